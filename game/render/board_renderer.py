"""Draws a stage on a board, as a camera sees it."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np
import pygame

from game.level.board import Board
from game.render import items
from game.render.camera import LEVEL, ZOOM_STEPS, Camera, Pixel, Spot, project
from game.render.figures import Figures, Placed
from game.render.frame import Frame, Shown
from game.render.items import Kind
from game.render.kit import EIGHTHS
from game.render.picture import Picture
from game.render.scene import Scene, at_zoom_one
from game.render.sheets import Sheets
from game.render.silhouettes import silhouette
from game.render.sprite_table import DrawList
from game.render.stage import Stage

DRAWN_ZOOMS = (1 / EIGHTHS, *ZOOM_STEPS)
"""Any other zoom is drawn at the next of these and scaled down."""
KEPT_SILHOUETTES = 1024
SKY_BEYOND = 8
"""How many levels past the board's corners the backdrop's gradient runs."""


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self.board = board
        self._scene = Scene(board, sheets)
        self._figures = Figures(self._scene.dressing, sheets, self._scene.recipes)
        self._picture = Picture()
        self._silhouettes: OrderedDict[tuple[object, ...], pygame.Surface | None] = OrderedDict()
        self._warming: tuple[object, Iterator[None]] = (None, iter(()))

    def prepare(self) -> None:
        """Lay the board out from all four sides now, so that no later turn of the camera waits for it."""
        for rotation in range(4):
            self._scene.layout(rotation)

    def warm(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Spend spare time on the sprites that the next turn or zoom would need. Say if more are left."""
        deadline = time.perf_counter() + seconds
        if self._warming[0] != (camera, stage.fog):
            paint = partial(self._scene.paint_ahead, stage=stage)
            self._warming = (camera, stage.fog), chain.from_iterable(map(paint, _next_cameras(camera)))
        return any(time.perf_counter() >= deadline for _ in self._warming[1])

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage) -> Frame:
        """Paint the whole surface, which is of the camera's size."""
        zoom = next((step for step in DRAWN_ZOOMS if step >= camera.zoom - 1e-6), DRAWN_ZOOMS[-1])
        width, height = (max(round(side * zoom / camera.zoom), 1) for side in camera.size)
        drawing = Camera((width, height), camera.focus, zoom, camera.rotation % 4)
        placed = self._figures.place_all(
            stage.figures, drawing.rotation, at_zoom_one(pygame.Rect(0, 0, width, height), drawing)
        )
        drawn = self._scene.draw_list(drawing, stage, list(placed.values()))
        self._picture.update(
            drawn, drawing.size, drawing.origin, self._sky(drawing), (zoom, drawing.rotation)
        )
        shown = self._shown(drawn, placed, drawing, stage)

        frame = Frame(
            drawn, shown, self._scene.dressing.cells, (width / camera.size[0], height / camera.size[1])
        )
        _copy(self._picture.surface, surface, camera.size)
        for each in shown:
            if each.silhouette:
                rect = frame.in_window(each.rect)
                surface.blit(_scaled(each.silhouette, rect.size), rect)
        return frame

    def _sky(self, camera: Camera) -> tuple[int, int]:
        corners = [Spot(x, y) for x in (0, self.board.columns) for y in (0, self.board.rows)]
        rows = [round(project(corner, camera.rotation, camera.zoom)[1]) for corner in corners]
        beyond, origin = round(SKY_BEYOND * LEVEL * camera.zoom), camera.origin[1]
        return origin + min(rows) - beyond, origin + max(rows) + beyond

    def _shown(self, drawn: DrawList, placed: dict[int, Placed], camera: Camera, stage: Stage) -> list[Shown]:
        bodies = np.flatnonzero(drawn.rows[:, items.KIND] == Kind.FIGURE)
        numbers, corners = drawn.rows[bodies, items.OWNER].tolist(), drawn.boxes[:2, bodies].T.tolist()
        shown = []
        for number, body, corner in zip(numbers, drawn.surfaces[bodies].tolist(), corners, strict=True):
            figure, row, _ = placed[number]
            rect = body.get_rect(topleft=corner)
            key = (row[: items.FRAMES], figure.side, camera.zoom, camera.rotation, stage.faded)
            if figure.solid and key not in self._silhouettes:
                nearer = self._scene.in_front(row[items.KEY], rect, camera, stage.faded)
                self._silhouettes[key] = silhouette(body, rect, nearer, figure.side)
                if len(self._silhouettes) > KEPT_SILHOUETTES:
                    self._silhouettes.popitem(last=False)
            shown.append(Shown(figure, rect, body, self._silhouettes[key] if figure.solid else None))
        return shown


def _scaled(source: pygame.Surface, size: Pixel) -> pygame.Surface:
    return source if source.size == size else pygame.transform.smoothscale(source, size)


def _copy(source: pygame.Surface, target: pygame.Surface, size: Pixel) -> None:
    alike = (source.get_masks(), source.get_bitsize()) == (target.get_masks(), target.get_bitsize())
    if alike and source.size != size == target.size:
        pygame.transform.smoothscale(source, size, target)
    else:
        target.blit(_scaled(source, size))


def _next_cameras(camera: Camera) -> list[Camera]:
    """Return the cameras that one order could lead to, if this one is at rest on a step."""
    if camera.zoom not in ZOOM_STEPS:
        return []
    step = ZOOM_STEPS.index(camera.zoom)
    turned = [replace(camera, rotation=(camera.rotation + turn) % 4) for turn in (1, -1)]
    # Zooming about the cursor also pans, and easing out first shows more at this zoom.
    wider = replace(camera, size=(math.ceil(camera.size[0] * 1.15), math.ceil(camera.size[1] * 1.15)))
    zoomed = [replace(wider, zoom=zoom) for zoom in ZOOM_STEPS[max(step - 1, 0) : step + 2]]
    return [*turned, *(replace(each, rotation=camera.rotation % 4) for each in zoomed)]
