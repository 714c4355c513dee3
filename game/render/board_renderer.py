"""Draws a stage on a board, as a camera sees it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

import pygame

from game.level.board import Board
from game.render import walls
from game.render.camera import Camera
from game.render.frame import Frame
from game.render.ground import same_ground
from game.render.props.air import draw_snow
from game.render.scene.chunk import Chunk
from game.render.scene.draw_list import Sprites
from game.render.scene.new_room import NewRoomLayer
from game.render.scene.picture import Picture
from game.render.scene.scene import Scene
from game.render.scene.viewport import Viewport, zoom_above
from game.render.sprites.paint_context import paint_context
from game.render.sprites.sheets import Sheets
from game.render.stage import NewRoom, Stage
from game.render.terrain.atmosphere import atmospheres


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self.board, self._sheets = board, sheets
        self._scenes: dict[int, Scene] = {}
        """By rotation. They differ only where walls are cut down."""
        self._picture: Picture | None = None
        self._before: BoardRenderer | None = None
        """What drew the board before its last change, kept while a new room comes down on that."""
        self._laying: NewRoomLayer | None = None

    def set_board(self, board: Board) -> None:
        """Draw a changed board of the same size, biome and height of a level from now on."""
        self._before = self._laying = None
        self._before, self.board, self._scenes = copy(self), board, {}
        if self._picture:
            self._picture = self._picture.changed(self._scene_at(self._picture.rotation))

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage, zooming: bool = False) -> Frame:
        """Fill a surface of the camera's size. While `zooming`, what is painted already is scaled."""
        if stage.new_room:
            return self._draw_laying(surface, camera, stage, stage.new_room, zooming)
        self._before = self._laying = None
        picture, air = self._picture, atmospheres()[self.board.biome]
        if zooming and picture and picture.rotation == camera.rotation % 4:
            viewport = Viewport.of(camera, picture.zoom)
            chunks = [chunk for chunk in picture.chunks.values() if chunk.rect.colliderect(viewport.area)]
            picture.compose(chunks, stage)
            surface.fill(pygame.Color(air.sky[0]).lerp(air.sky[1], 0.5))
            _stretch_chunks(surface, viewport, chunks)
        else:
            zoom = zoom_above(camera.painted_zoom or camera.zoom)
            picture = self._picture = self._picture_at(zoom, camera.rotation % 4)
            viewport = Viewport.of(camera, picture.zoom)
            chunks = picture.paint(viewport.area)
            picture.compose(chunks, stage)
            if camera.painted_zoom and camera.zoom < picture.zoom:
                # The camera is drawing back for a moment, and smoothing so large a picture doubles a frame.
                _stretch_chunks(surface, viewport, chunks)
            else:
                _blit_chunks(surface, viewport, chunks)
        for overlay, rect in picture.overlays:
            place = viewport.to_window(rect)
            surface.blit(_scaled(overlay, place.size), place)
        if air.weather == "snow":
            draw_snow(surface, camera, stage.time)
        return Frame(
            viewport, [(chunk, chunk.drawn) for chunk in chunks], picture.figures, picture.scene.art.cells
        )

    def _draw_laying(
        self, surface: pygame.Surface, camera: Camera, stage: Stage, room: NewRoom, zooming: bool
    ) -> Frame:
        """Draw the board as it was, which is also what is picked, and a new room over that."""
        if not (self._before and self._laying and self._laying.tiles == room.tiles):
            bare = self.board.without(room.tiles)
            if self._before is None or not (room.over_old_board or same_ground(self._before.board, bare)):
                self._before = BoardRenderer(bare, self._sheets)
            self._laying = NewRoomLayer(room.tiles)
        frame = self._before.draw(surface, camera, replace(stage, new_room=None), zooming)
        self._picture = self._picture_at(frame.viewport.zoom, camera.rotation % 4)
        self._laying.draw(surface, frame.viewport, self._picture, stage, room)
        return frame

    def _scene_at(self, rotation: int) -> Scene:
        if rotation not in self._scenes:
            board = walls.lowered(self.board, rotation)
            alike = next((each for each in self._scenes.values() if each.art.board is board), None)
            last = self._picture.scene if self._picture else None
            self._scenes[rotation] = alike or Scene(board, self._sheets, last)
        return self._scenes[rotation]

    def _picture_at(self, zoom: float, rotation: int) -> Picture:
        last, scene = self._picture, self._scene_at(rotation)
        if last and last.zoom == zoom:
            return last if last.rotation == rotation else Picture(scene, last.sprites, rotation)
        context = paint_context(self._sheets, zoom, self.board.looks.level_pixels)
        return Picture(scene, Sprites(context, scene.recipes, scene.tables.atmosphere), rotation)


def _stretch_chunks(surface: pygame.Surface, viewport: Viewport, chunks: Sequence[Chunk]) -> None:
    for chunk in chunks:
        place = viewport.to_window(chunk.rect)
        surface.blit(pygame.transform.scale(chunk.picture, place.size), place)


def _blit_chunks(surface: pygame.Surface, viewport: Viewport, chunks: Sequence[Chunk]) -> None:
    area = viewport.area
    target = surface if area.size == viewport.window else pygame.Surface(area.size, 0, 32)
    target.fblits([(chunk.picture, (chunk.rect.x - area.x, chunk.rect.y - area.y)) for chunk in chunks])
    if target is not surface:
        surface.blit(_scaled(target, viewport.window))


def _scaled(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return source if source.size == size else pygame.transform.smoothscale(source, size)
