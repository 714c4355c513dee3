"""Keeps a board's picture up to date, doing no more in one frame than the frame has time for."""

from collections.abc import Iterator
from math import inf, prod
from time import perf_counter
from typing import NamedTuple

import numpy as np

from game.render import items
from game.render.backlog import paint_for
from game.render.camera import Camera
from game.render.figures import Placed
from game.render.frame import Frame, Shown
from game.render.items import Kind
from game.render.picture import SLIGHT_COST, Picture
from game.render.scene import Scene
from game.render.silhouettes import Silhouettes
from game.render.sprite_table import DrawList
from game.render.stage import Stage
from game.render.viewport import Viewport

SILHOUETTES_SHARE = 0.25
"""Of the time for painting, and on top of it, or they would flicker whenever the ground was busy."""
HELD_SHARE = 1.4
"""Of the same, in a frame that shows the last picture again."""
HELD_TICKS = 3
"""An unfinished picture is redrawn at one tick of the water in so many."""
LED_TICKS = 2
"""How many ticks the picture of a pan may trail by."""
MOST_SKIPPED = 2
FEW_SPRITES = 8
LONG_LIST = 8000
"""With more items than this, finding what has changed is a task of its own."""
REDRAWING_SECONDS = 0.003
"""How long past the time for painting a frame may go on drawing a picture afresh."""


class Draft(NamedTuple):
    camera: Camera
    stage: Stage
    viewport: Viewport
    placed: dict[int, Placed]
    drawn: DrawList


class Composer:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.picture = Picture()
        self._silhouettes = Silhouettes(scene)
        self.showing: Draft | None = None
        self._shown: list[Shown] = []
        self._waiting: tuple[Draft, Iterator[None]] | None = None
        """A list that is not on show yet, and the work of drawing it."""
        self._behind = False
        """Whether the last frame did without a new list."""
        self._skipped = 0
        """How many frames running were too late to do anything at all."""
        self._painting = False
        """Whether sprites are still owed to the picture on show."""
        self.led = False
        """Set between two frames by whoever will bring the water's next tick, which may then trail."""
        self.asked_at = 0.0
        """When the last frame began, by `perf_counter`."""
        self.version = 0
        """Goes up with each picture that is begun or shown."""

    def makes_do(self, camera: Camera, seconds: float, late: bool) -> bool:
        """Say whether this frame does without a new list. It may go on drawing an earlier one."""
        usable = self.showing is not None and self.showing.camera.size == camera.size
        self._skipped = self._skipped + 1 if usable and late and self._skipped < MOST_SKIPPED else 0
        self._behind = self._skipped > 0 or (usable and self._waiting is not None)
        if self._behind and not self._skipped:
            self._go_on(seconds, seconds)
        return self._behind

    def compose(self, camera: Camera, stage: Stage, zoom: float, seconds: float) -> None:
        started, showing = perf_counter(), self.showing
        self._waiting, self._behind, self.asked_at = None, False, started
        viewport, led, self.led = Viewport.of(camera, zoom), self.led, False
        if seconds < inf:
            around = showing if showing and showing.viewport.holds(viewport) else None
            if around and self._serves(around, stage, seconds, led):
                self.showing = around._replace(camera=camera)
                return
            viewport = around.viewport if around and led else viewport.with_margins()
        self.version += 1
        placed = self._scene.place(stage.figures, viewport)
        may_wait = seconds < inf and showing is not None and showing.camera.size == camera.size
        if may_wait and self._sketches_first(viewport, stage, placed, seconds):
            self._behind = True
            return
        drawn = self._scene.draw_list(viewport, stage, list(placed.values()), started + seconds)
        draft = Draft(camera, stage, viewport, placed, drawn)
        if may_wait and len(drawn.rows) > LONG_LIST and perf_counter() > started + seconds:
            self._waiting = draft, self._compared_later(draft)
            return
        repair = self.picture.repair_for(drawn, viewport)
        self._waiting = draft, self.picture.make(repair, self._scene.sky(viewport))
        left = started + seconds - perf_counter()
        if not may_wait or repair.cost < SLIGHT_COST:
            self._go_on(inf, seconds)
        # A touch-up cannot be left half done, so a large one does not start late.
        elif left >= (-REDRAWING_SECONDS if repair.shift is None else seconds / 2):
            self._go_on(left, seconds)

    def frame(self, camera: Camera, wanted_zoom: float) -> Frame:
        """Return the picture as a camera sees it, or as its own did if that one has left it."""
        assert self.showing is not None
        own_camera, _, viewport, _, drawn = self.showing
        seen = Viewport.of(camera, viewport.zoom)
        finished = drawn.finished and viewport.zoom == wanted_zoom
        if not viewport.holds(seen):
            camera, seen, finished = own_camera, Viewport.of(own_camera, viewport.zoom), False
        finished &= not (self._silhouettes.owed or self._waiting or self._behind)
        cells = self._scene.dressing.cells
        return Frame(drawn, self._shown, cells, camera, viewport.place_of(seen), finished)

    def _serves(self, showing: Draft, stage: Stage, seconds: float, led: bool) -> bool:
        """Say whether the picture on show will do again. If it is unfinished, paint towards the next."""
        if showing.drawn.finished:
            behind = stage.tick - showing.stage.tick
            trails = led and 0 < behind <= LED_TICKS and stage.idles_from(showing.stage)
            current = stage == showing.stage and not self.picture.spoilt
            return (current or trails) and not self._silhouettes.owed
        # New sprites land all over the picture, so showing each few at once would leave no time to paint.
        held = stage.tick // HELD_TICKS == showing.stage.tick // HELD_TICKS
        if self._painting and held and stage.idles_from(showing.stage):
            self._painting = paint_for(seconds * HELD_SHARE, showing.drawn.owed)
            return True
        return False

    def _sketches_first(
        self, viewport: Viewport, stage: Stage, placed: dict[int, Placed], seconds: float
    ) -> bool:
        """Say whether the frame has gone on the figures and stand-ins of a large new view."""
        old = self.showing
        if old is None or old.viewport.looks_like(viewport) or prod(old.camera.size) < SLIGHT_COST:
            return False
        backlog = self._scene.sketch_ahead(viewport, stage, list(placed.values()))
        if many := len(backlog) > FEW_SPRITES:
            paint_for(seconds + REDRAWING_SECONDS, backlog)
        return many

    def _compared_later(self, draft: Draft) -> Iterator[None]:
        repair = self.picture.repair_for(draft.drawn, draft.viewport)
        yield
        yield from self.picture.make(repair, self._scene.sky(draft.viewport))

    def _go_on(self, left: float, seconds: float) -> None:
        assert self._waiting is not None
        draft, work = self._waiting
        if not paint_for(left + REDRAWING_SECONDS, work):
            self._waiting = None
            self.show(draft, seconds)

    def show(self, draft: Draft, seconds: float) -> None:
        _, stage, viewport, placed, drawn = self.showing = draft
        self._painting = not drawn.finished
        self.version += 1
        self._silhouettes.begin(viewport, seconds * SILHOUETTES_SHARE)
        bodies = np.flatnonzero(drawn.rows[:, items.KIND] == Kind.FIGURE)
        numbers, corners = drawn.rows[bodies, items.OWNER].tolist(), drawn.boxes[:2, bodies].T.tolist()
        self._shown = []
        for number, body, corner in zip(numbers, drawn.surfaces[bodies].tolist(), corners, strict=True):
            each, rect = placed[number], body.get_rect(topleft=corner)
            hidden = self._silhouettes.of(each, body, rect, stage.faded) if each.figure.solid else None
            self._shown.append(Shown(each.figure, rect, body, hidden))
