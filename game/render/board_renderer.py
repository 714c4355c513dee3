"""Draws a stage on a board, as a camera sees it."""

from dataclasses import replace
from math import inf

import numpy as np
import pygame

from game.level.board import Board
from game.render import items
from game.render.camera import LEVEL, ZOOM_STEPS, Camera, Pixel, Spot, project
from game.render.figures import Figures, Placed
from game.render.foresight import Foresight
from game.render.frame import Frame, Shown
from game.render.items import Kind
from game.render.kit import EIGHTHS
from game.render.picture import Picture
from game.render.scene import Scene, at_zoom_one, tick_of
from game.render.sheets import Sheets
from game.render.silhouettes import Silhouettes
from game.render.sprite_table import DrawList, paint_for
from game.render.stage import Pose, Stage

DRAWN_ZOOMS = (1 / EIGHTHS, *ZOOM_STEPS)
"""Any other zoom is drawn at the next of these and scaled down."""
MOST_SHRUNK = 1.21
"""While a zoom is being painted, the last one stands in for it, unless it is this much larger."""
SILHOUETTES_SHARE = 0.25
"""Of the time for painting, and on top of it, or they would flicker whenever the ground was busy."""
EASING_SHARE = 0.4
"""Of the time for painting, in a frame that a changing zoom has made dear already."""
HELD_SHARE = 1.6
"""Of the same, in a frame that shows the last picture again."""
SKY_BEYOND = 8
"""How many levels past the board's corners the backdrop's gradient runs."""


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self.board = board
        self._scene = Scene(board, sheets)
        self._figures = Figures(self._scene.dressing, sheets, self._scene.recipes)
        self._picture = Picture()
        self._silhouettes = Silhouettes(self._scene)
        self._foresight = Foresight(self._scene)
        self._drawing: Camera | None = None
        self._last_zoom = 0.0
        self._rough: tuple[Camera, Stage, Frame] | None = None
        """The last frame and what it was of, while sprites are owed to it."""

    def prepare(self) -> None:
        """Lay the board out from all four sides now, so that no later turn of the camera waits for it."""
        for rotation in range(4):
            self._scene.layout(rotation)

    def paint_first(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Paint towards a first picture, without drawing it. Say if more may be left."""
        zoom = _drawn_zoom(camera.zoom, below=False)
        self._scene.favour(zoom)
        return paint_for(seconds, self._scene.paint_ahead(_at_zoom(camera, zoom), stage))

    def warm(self, camera: Camera, stage: Stage, seconds: float) -> bool:
        """Spend spare time on the sprites that the camera is about to need. Say if more are left."""
        return self._foresight.work(replace(camera, rotation=camera.rotation % 4), stage, seconds)

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage, seconds: float = inf) -> Frame:
        """Fill a surface of the camera's size. New sprites that take more than `seconds` get stand-ins."""
        easing = seconds < inf and camera.zoom != self._last_zoom
        rough, self._rough = self._rough, None
        # New sprites land all over the picture, so showing each few at once would leave no time to paint.
        if seconds < inf and rough and rough[:2] == (camera, _at_rest(stage)):
            frame = rough[2]
            self._rough = rough if paint_for(seconds * HELD_SHARE, frame.drawn.owed) else None
        else:
            frame = self._compose(camera, stage, seconds, easing)
        _copy(self._picture.surface, surface, camera.size, smooth=not easing)
        for each in frame.shown:
            if each.silhouette:
                rect = frame.in_window(each.rect)
                surface.blit(_scaled(each.silhouette, rect.size), rect)
        return frame

    def _compose(self, camera: Camera, stage: Stage, seconds: float, easing: bool) -> Frame:
        """Bring the picture up to date."""
        hurried, last = seconds < inf, self._drawing
        seconds *= EASING_SHARE if easing else 1
        # Zooming out in a hurry goes straight to the step that it is heading for.
        wanted = _drawn_zoom(camera.zoom, below=easing and camera.zoom < self._last_zoom)
        drawing = _at_zoom(camera, wanted)
        self._scene.favour(wanted)
        if hurried and last and (last.zoom, last.rotation) != (wanted, drawing.rotation):
            may_stay = wanted != last.zoom <= camera.zoom * MOST_SHRUNK
            if may_stay and paint_for(seconds, self._scene.paint_ahead(drawing, stage)):
                drawing = _at_zoom(camera, last.zoom)
            # That, or drawing every pixel afresh, is enough for one frame.
            seconds = 0
        self._drawing, self._last_zoom = drawing, camera.zoom
        area = at_zoom_one(pygame.Rect((0, 0), drawing.size), drawing)
        placed = self._figures.place_all(stage.figures, drawing.rotation, area)
        drawn = self._scene.draw_list(drawing, stage, list(placed.values()), seconds)
        self._picture.update(
            drawn, drawing.size, drawing.origin, self._sky(drawing), (drawing.zoom, drawing.rotation)
        )
        self._silhouettes.begin(drawing, seconds * SILHOUETTES_SHARE)
        shown = self._shown(drawn, placed, drawing, stage)

        scale = (drawing.size[0] / camera.size[0], drawing.size[1] / camera.size[1])
        finished = drawn.finished and drawing.zoom == wanted and not self._silhouettes.owed
        frame = Frame(drawn, shown, self._scene.dressing.cells, scale, finished)
        if not drawn.finished and drawing.zoom == wanted:
            self._rough = camera, _at_rest(stage), frame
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
            each, rect = placed[number], body.get_rect(topleft=corner)
            hidden = (
                self._silhouettes.of(each, body, rect, camera, stage.faded) if each.figure.solid else None
            )
            shown.append(Shown(each.figure, rect, body, hidden))
        return shown


def _at_rest(stage: Stage) -> Stage:
    """Return a stage without its breathing, which can wait for the water's next tick."""
    figures = tuple(replace(each, phase=0) if each.pose is Pose.IDLE else each for each in stage.figures)
    return replace(stage, figures=figures, time=tick_of(stage))


def _drawn_zoom(zoom: float, below: bool) -> float:
    if below:
        return max((step for step in DRAWN_ZOOMS if step <= zoom + 1e-6), default=DRAWN_ZOOMS[0])
    return min((step for step in DRAWN_ZOOMS if step >= zoom - 1e-6), default=DRAWN_ZOOMS[-1])


def _at_zoom(camera: Camera, zoom: float) -> Camera:
    """Return the camera that shows the same part of the board at another zoom."""
    width, height = (max(round(side * zoom / camera.zoom), 1) for side in camera.size)
    return Camera((width, height), camera.focus, zoom, camera.rotation % 4)


def _scaled(source: pygame.Surface, size: Pixel) -> pygame.Surface:
    return source if source.size == size else pygame.transform.smoothscale(source, size)


def _copy(source: pygame.Surface, target: pygame.Surface, size: Pixel, smooth: bool) -> None:
    alike = (source.get_masks(), source.get_bitsize()) == (target.get_masks(), target.get_bitsize())
    if not alike or size != target.size:
        target.blit(_scaled(source, size))
    elif source.size != size:
        (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, size, target)
    else:
        # SDL's own copy takes twice as long from the three columns in four that are not aligned.
        pygame.surfarray.pixels2d(target)[:] = pygame.surfarray.pixels2d(source)
