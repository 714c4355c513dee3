"""Draws a stage on a board, as a camera sees it."""

from math import inf

import pygame

from game.level.board import Board
from game.render.backlog import paint_for
from game.render.camera import Camera, Pixel
from game.render.composer import Composer
from game.render.easel import Easel
from game.render.foresight import Foresight
from game.render.frame import Frame
from game.render.lead import Lead
from game.render.scene import Scene
from game.render.sheets import Sheets
from game.render.stage import Stage
from game.render.viewport import Viewport, zoom_above, zoom_below

MOST_SHRUNK = 1.21
"""While a zoom is being painted, the last one stands in for it, unless it is this much larger."""
EASING_SHARE = 0.4
"""Of the time for painting, in a frame that a changing zoom has made dear already."""


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self._sheets = sheets
        self.set_board(board)

    def set_board(self, board: Board) -> None:
        """Draw a changed board of the same size from now on."""
        self.board = board
        self._scene = Scene(board, self._sheets)
        self._composer = Composer(self._scene)
        self._foresight = Foresight(self._scene, Lead(self._scene, self._composer))
        self._last_zoom = 0.0

    def prepare(self, camera: Camera) -> None:
        """Before the first picture, do what would hold up a later one: lay out and sketch all four sides."""
        width, height = (round(side * MOST_SHRUNK) for side in camera.size)
        self._composer.picture.reserve((width, height))
        for rotation in range(4):
            self._scene.sketch_all(zoom_above(camera.zoom), rotation)

    def paint_first(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Paint towards a first picture, without drawing it. Say if more may be left."""
        viewport = Viewport.of(camera, zoom_above(camera.zoom)).with_margins()
        self._scene.favour(viewport.zoom)
        return paint_for(seconds, self._scene.paint_ahead(viewport, stage))

    def warm(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Spend spare time on the sprites that the camera is about to need. Say if more are left."""
        return self._foresight.work(camera, stage, seconds)

    def draw(
        self, surface: pygame.Surface, camera: Camera, stage: Stage, seconds: float = inf, late: bool = False
    ) -> Frame:
        """Fill a surface of the camera's size. New sprites that take more than `seconds` get stand-ins.

        A frame that is `late` already shows the last picture again, unless the two before it did.
        """
        easel = Easel(surface)
        frame = self.draw_on(easel, camera, stage, seconds, late)
        easel.finished()
        return frame

    def draw_on(self, easel: Easel, camera: Camera, stage: Stage, seconds: float, late: bool) -> Frame:
        """Do the same without waiting for the pixels. The easel must be finished before any other call."""
        easing = seconds < inf and camera.zoom != self._last_zoom
        self._last_zoom = camera.zoom
        # Scaling up is blurred for a moment, but never means drawing more than a window's worth.
        wanted = zoom_below(camera.zoom) if easing else zoom_above(camera.zoom)
        self._scene.favour(wanted)
        if seconds == inf or not self._composer.makes_do(camera, seconds, late):
            seconds *= EASING_SHARE if easing else 1
            self._composer.compose(camera, stage, *self._ready_zoom(camera, stage, wanted, seconds))
        frame = self._composer.frame(camera, wanted)
        # Smoothing takes most of a frame, so it is not for a zoom that only stands in.
        smooth = not easing and camera.zoom != wanted
        _copy(self._composer.picture.surface.subsurface(frame.area), easel, camera.size, smooth)
        for each in frame.shown:
            if each.silhouette:
                rect = frame.in_window(each.rect)
                easel.blit(_scaled(each.silhouette, rect.size), rect.topleft)
        return frame

    def _ready_zoom(self, camera: Camera, stage: Stage, wanted: float, seconds: float) -> tuple[float, float]:
        """Return the zoom to draw at, and the time that is left for painting."""
        last = self._composer.showing.viewport if self._composer.showing else None
        if seconds == inf or last is None or last.zoom == wanted:
            return wanted, seconds
        if last.zoom > camera.zoom * MOST_SHRUNK:
            return wanted, 0
        work = self._scene.paint_ahead(Viewport.of(camera, wanted).with_margins(), stage)
        # That, or drawing every pixel afresh, is enough for one frame.
        return last.zoom if paint_for(seconds, work) else wanted, 0


def _scaled(source: pygame.Surface, size: Pixel) -> pygame.Surface:
    return source if source.size == size else pygame.transform.smoothscale(source, size)


def _copy(source: pygame.Surface, easel: Easel, size: Pixel, smooth: bool) -> None:
    target = easel.finished()
    alike = (source.get_masks(), source.get_bitsize()) == (target.get_masks(), target.get_bitsize())
    if not alike or size != target.size:
        target.blit(_scaled(source, size))
    elif source.size != size:
        (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, size, target)
    else:
        easel.cover(source)
