"""Draws a stage on a board, as a camera sees it."""

from collections.abc import Sequence

import pygame

from game.level.board import Board
from game.render.camera import Camera
from game.render.frame import Frame
from game.render.props.air import draw_snow
from game.render.scene.chunk import Chunk
from game.render.scene.draw_list import Sprites
from game.render.scene.picture import Picture
from game.render.scene.scene import Scene
from game.render.scene.viewport import Viewport, zoom_above
from game.render.sprites.paint_context import paint_context
from game.render.sprites.sheets import Sheets
from game.render.stage import Stage


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self.board, self._sheets = board, sheets
        self._scene = Scene(board, sheets)
        self._picture: Picture | None = None

    def set_board(self, board: Board) -> None:
        """Draw a changed board of the same size, biome and height of a level from now on."""
        self.board, self._scene = board, Scene(board, self._sheets, self._scene)
        if self._picture:
            self._picture.change(self._scene)

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage, zooming: bool = False) -> Frame:
        """Fill a surface of the camera's size. While `zooming`, what is painted already is scaled."""
        picture, air = self._picture, self._scene.tables.atmosphere
        if zooming and picture and picture.rotation == camera.rotation % 4:
            viewport = Viewport.of(camera, picture.zoom)
            chunks = [chunk for chunk in picture.chunks.values() if chunk.rect.colliderect(viewport.area)]
            picture.compose(chunks, stage)
            surface.fill(pygame.Color(air.sky[0]).lerp(air.sky[1], 0.5))
            for chunk in chunks:
                place = viewport.to_window(chunk.rect)
                surface.blit(pygame.transform.scale(chunk.picture, place.size), place)
        else:
            picture = self._picture = self._picture_at(zoom_above(camera.zoom), camera.rotation % 4)
            viewport = Viewport.of(camera, picture.zoom)
            chunks = picture.paint(viewport.area)
            picture.compose(chunks, stage)
            _blit_chunks(surface, viewport, chunks)
        for each in picture.figures:
            if each.silhouette:
                place = viewport.to_window(each.rect)
                surface.blit(_scaled(each.silhouette, place.size), place)
        if air.weather == "snow":
            draw_snow(surface, camera, stage.time)
        return Frame(
            viewport, [(chunk, chunk.drawn) for chunk in chunks], picture.figures, self._scene.art.cells
        )

    def _picture_at(self, zoom: float, rotation: int) -> Picture:
        last, scene = self._picture, self._scene
        if last and last.zoom == zoom:
            return last if last.rotation == rotation else Picture(scene, last.sprites, rotation)
        context = paint_context(self._sheets, zoom, self.board.looks.level_pixels)
        return Picture(scene, Sprites(context, scene.recipes, scene.tables.atmosphere), rotation)


def _blit_chunks(surface: pygame.Surface, viewport: Viewport, chunks: Sequence[Chunk]) -> None:
    area = viewport.area
    target = surface if area.size == viewport.window else pygame.Surface(area.size, 0, 32)
    target.fblits([(chunk.picture, (chunk.rect.x - area.x, chunk.rect.y - area.y)) for chunk in chunks])
    if target is not surface:
        surface.blit(_scaled(target, viewport.window))


def _scaled(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return source if source.size == size else pygame.transform.smoothscale(source, size)
