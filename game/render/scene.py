"""Turns a stage and a viewport into a draw list: culls what stays put, and merges in what moves."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import inf

import numpy as np
import pygame

from game.level.board import Board
from game.level.grid import Tile
from game.render import items
from game.render.backlog import Backlog, paint_for
from game.render.camera import LEVEL, Spot, project, zooms_around
from game.render.cells import Ints
from game.render.dressing import Dressing
from game.render.figures import Figures, Placed, Row
from game.render.fog import Veils
from game.render.items import NO_SKETCH, Items, Kind, Recipes
from game.render.kit import Kit, kits_of
from game.render.layout import Land, Layout, Plan
from game.render.regions import Regions
from game.render.sheets import Sheets
from game.render.sprite_table import CODES_A_RECIPE, DrawList, SpriteTable, codes_of, sketch_codes
from game.render.stage import Figure, Stage, Tether
from game.render.terrain import beech, coasts, faces, pieces, springs, tops, ways
from game.render.viewport import Viewport

KEPT_BYTES = 100 << 20
"""Of sprites at the zoom in use. Each other zoom keeps a quarter as much."""
OTHER_KIT_BYTES = 14 << 20
"""Of parts at a zoom that is being painted ahead."""
IDLE_KIT_BYTES = 4 << 20
PARTS_FREED_AT_ONCE = 600
"""A far zoom has thousands, and freeing them all would take half a frame."""
STILL_ZOOM = 0.25
"""From this far out a ripple is less than a pixel, and water stands still."""
SKY_BEYOND = 8
"""How many levels past the board's corners the backdrop's gradient runs."""


class Scene:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self._sheets, self._kits = sheets, kits_of(sheets)
        sheets.boards += 1
        self.dressing = Dressing(board)
        self.recipes = Recipes()
        # Not bound methods, whose cycle would keep a dropped scene's sprites until the next full collection.
        self.layout = lru_cache(maxsize=4)(partial(_lay_out, self.dressing, self.recipes, sheets))
        self._tethers = lru_cache(maxsize=4)(partial(_lay_tethers, self.dressing, self.recipes, sheets))
        self._figures = Figures(self.dressing, sheets, self.recipes)
        self._veils = Veils(self.dressing)
        self._regions = Regions(self.dressing, self.recipes)
        self._tables: dict[float, SpriteTable] = {}
        self._zoom = self._drawn_zoom = 0.0
        self._last: tuple[object, DrawList] | None = None

    def favour(self, zoom: float) -> None:
        """Give most of the memory to one zoom, even if another is drawn until it is ready."""
        if zoom != self._zoom:
            self._zoom = zoom
            self._forget_far_zooms()
            self._trim_kits(IDLE_KIT_BYTES, zoom)

    def place(self, figures: Sequence[Figure], viewport: Viewport) -> dict[int, Placed]:
        return self._figures.place_all(figures, viewport.rotation, viewport.at_zoom_one(viewport.rect))

    def sky(self, viewport: Viewport) -> tuple[int, int]:
        """Return the rows of a picture between which the backdrop's gradient runs."""
        board, (_, top), zoom = self.dressing.board, viewport.origin, viewport.zoom
        corners = [Spot(x, y) for x in (0, board.columns) for y in (0, board.rows)]
        rows = [round(project(corner, viewport.rotation, zoom)[1]) for corner in corners]
        beyond = round(SKY_BEYOND * LEVEL * zoom)
        return top + min(rows) - beyond, top + max(rows) + beyond

    def draw_list(
        self, viewport: Viewport, stage: Stage, figures: Sequence[Placed], deadline: float
    ) -> DrawList:
        """Return the very list of the last call, if nothing has changed."""
        moving = _rows_of(figures)
        state = (
            viewport,
            stage.regions,
            stage.fog,
            stage.tethers,
            stage.faded,
            _tick(stage, viewport),
            moving,
        )
        if viewport.zoom != self._drawn_zoom:
            self._drawn_zoom = viewport.zoom
            self._forget_far_zooms()
        if not self._last or self._last[0] != state or not self._last[1].finished:
            rows = self._sorted(viewport, stage, moving)
            self._last = state, self._placed(rows, viewport, stage, deadline)
        return self._last[1]

    def list_later(
        self, viewport: Viewport, stage: Stage, figures: Sequence[Placed]
    ) -> tuple[Backlog, Callable[[], DrawList]]:
        """Return the painting that a list needs, and what makes the list once that is done."""
        rows, table = self._sorted(viewport, stage, _rows_of(figures)), self._table(viewport.zoom)
        codes = self._codes(rows, viewport, stage)
        return table.paint_ahead(codes), partial(table.place, rows, codes, viewport.origin, inf)

    def in_front(
        self, key: int, rect: pygame.Rect, viewport: Viewport, faded: frozenset[Tile], deadline: float
    ) -> DrawList:
        """Return the terrain and pieces near a rectangle that are drawn after a key, even out of view."""
        rows = self.layout(viewport.rotation).within(viewport.at_zoom_one(rect))
        rows = rows[(rows[:, items.KEY] > key) & (rows[:, items.KIND] <= Kind.PIECE)]
        return self._placed(rows, viewport, Stage(faded=faded), deadline)

    def paint_ahead(self, viewport: Viewport, stage: Stage) -> Backlog:
        """Return the work of making the sprites that a viewport would need."""
        self._trim_kits(IDLE_KIT_BYTES, viewport.zoom)
        codes = self._codes(self._in_view(viewport, stage), viewport, stage)
        return self._table(viewport.zoom).paint_ahead(codes)

    def sketch_ahead(self, viewport: Viewport, stage: Stage, figures: Sequence[Placed]) -> Backlog:
        """Return the work of making the figures and stand-ins, which no list can do without."""
        rows = self._in_view(viewport, stage, _rows_of(figures))
        rows = rows[rows[:, items.SKETCH] != NO_SKETCH]
        codes = sketch_codes(rows, self._codes(rows, viewport, stage))
        return self._table(viewport.zoom).paint_ahead(np.unique(codes))

    def sketch_all(self, zoom: float, rotation: int) -> None:
        paint_for(inf, self._table(zoom).paint_ahead(self.layout(rotation).sketches() * CODES_A_RECIPE))

    def _trim_kits(self, most_bytes: int, busy: float) -> None:
        for zoom, kit in self._kits.items():
            if zoom not in (self._zoom, busy):
                kit.made.trim(most_bytes, PARTS_FREED_AT_ONCE)

    def _sorted(self, viewport: Viewport, stage: Stage, moving: Sequence[Row]) -> Items:
        """Return a new list's items in the order of drawing, having made room for its sprites."""
        for zoom, table in self._tables.items():
            most = KEPT_BYTES if zoom == self._zoom else KEPT_BYTES // 4
            table.trim(most, stage.tick if zoom == viewport.zoom else None)
        self._trim_kits(OTHER_KIT_BYTES, self._zoom)
        rows = self._in_view(viewport, stage, moving)
        return rows.take(rows[:, items.KEY].argsort(kind="stable"), axis=0)

    def _in_view(self, viewport: Viewport, stage: Stage, moving: Sequence[Row] = ()) -> Items:
        area = viewport.at_zoom_one(viewport.rect)
        parts = [self.layout(viewport.rotation).within(area)]
        for number, region in enumerate(stage.regions):
            parts.append(self._regions.layout(region, viewport.rotation).within(area))
            # Fog spares regions, so their lamp is free to tell two that have swapped places apart.
            parts[-1][:, items.LAMP] = min(number, self.dressing.cells.count - 1)
        if stage.tethers:
            parts.append(self._tethers(stage.tethers, viewport.rotation).within(area))
        return np.concatenate([*parts, np.array(moving, np.int32).reshape(-1, items.COLUMNS)])

    def _codes(self, rows: Items, viewport: Viewport, stage: Stage) -> Ints:
        return codes_of(rows, self._veils.of(rows, stage, viewport.rotation), _tick(stage, viewport))

    def _placed(self, rows: Items, viewport: Viewport, stage: Stage, deadline: float) -> DrawList:
        return self._table(viewport.zoom).place(
            rows, self._codes(rows, viewport, stage), viewport.origin, deadline
        )

    def _table(self, zoom: float) -> SpriteTable:
        if zoom not in self._tables:
            self._forget_far_zooms()
            kit = self._kits.setdefault(zoom, Kit(self._sheets, zoom))
            self._tables[zoom] = SpriteTable(kit, self.recipes)
        return self._tables[zoom]

    def _forget_far_zooms(self) -> None:
        """They go whole: the gaps between a few small sprites that stayed would not fit larger ones."""
        for kept in (self._tables, self._kits):
            for far in kept.keys() - {self._drawn_zoom, *zooms_around(self._zoom)}:
                del kept[far]


def _rows_of(figures: Sequence[Placed]) -> list[Row]:
    return [row for each in figures for row in (each.base, each.body)]


def _tick(stage: Stage, viewport: Viewport) -> int:
    return stage.tick if viewport.zoom > STILL_ZOOM else 0


def _lay_out(dressing: Dressing, recipes: Recipes, sheets: Sheets, rotation: int) -> Layout:
    plan, land = Plan(recipes), Land(dressing, rotation)
    faces.lay(plan, land)
    tops.lay(plan, land)
    ways.lay(plan, land)
    pieces.lay(plan, land, sheets)
    coasts.lay(plan, land)
    springs.lay(plan, land)
    beech.lay(plan, land)
    return plan.finished()


def _lay_tethers(
    dressing: Dressing, recipes: Recipes, sheets: Sheets, tethers: tuple[Tether, ...], rotation: int
) -> Layout:
    plan = Plan(recipes)
    for tether in tethers:
        ways.lay_tether(plan, Land(dressing, rotation, dressing.cells.of_all([tether.lower])), tether, sheets)
    return plan.finished()
