"""Turns a stage and a camera into a draw list: culls what stays put, and merges in what moves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
import pygame

from game.level.board import Board
from game.level.grid import Tile
from game.render import items
from game.render.camera import Camera, zooms_around
from game.render.cells import Ints
from game.render.dressing import Dressing
from game.render.figures import Placed
from game.render.fog import Veils
from game.render.items import Items, Kind, Recipes
from game.render.kit import Kit
from game.render.layout import Land, Layout, Plan
from game.render.regions import Regions
from game.render.sheets import Sheets
from game.render.sprite_table import DrawList, SpriteTable, codes_of
from game.render.stage import Stage
from game.render.terrain import beech, faces, landmarks, pieces, tops, ways

TICKS_A_SECOND = 8
"""How often water, fire and steam move on."""
KEPT_BYTES = 72 << 20
"""Of sprites at the zoom in use. Each other zoom keeps a third as much."""
IDLE_KIT_BYTES = 4 << 20


class Scene:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self._sheets = sheets
        self.dressing = Dressing(board)
        self.recipes = Recipes()
        # Not bound methods, whose cycle would keep a dropped scene's sprites until the next full collection.
        self.layout = lru_cache(maxsize=4)(partial(_lay_out, self.dressing, self.recipes, sheets))
        self._rope = lru_cache(maxsize=4)(partial(_lay_rope, self.dressing, self.recipes))
        self._veils = Veils(self.dressing)
        self._regions = Regions(self.dressing, self.recipes)
        self._tables: dict[float, SpriteTable] = {}
        self._zoom = self._drawn_zoom = 0.0
        self._last: tuple[object, DrawList] | None = None

    def favour(self, zoom: float) -> None:
        """Give most of the memory to one zoom, even if another is drawn until it is ready."""
        if zoom != self._zoom:
            self._zoom = zoom
            self._trim_idle_kits(zoom)

    def draw_list(self, camera: Camera, stage: Stage, figures: Sequence[Placed], seconds: float) -> DrawList:
        """Return the very list of the last call, if nothing has changed."""
        moving = [row for each in figures for row in (each.base, each.body)]
        state = (camera, stage.regions, stage.fog, stage.rope, stage.faded, tick_of(stage), moving)
        self._drawn_zoom = camera.zoom
        if not self._last or self._last[0] != state or not self._last[1].finished:
            for zoom, table in self._tables.items():
                table.trim(KEPT_BYTES if zoom == self._zoom else KEPT_BYTES // 3)
            parts = [*self._in_view(camera, stage), np.array(moving, np.int32).reshape(-1, items.COLUMNS)]
            rows = np.concatenate(parts)
            rows = rows.take(rows[:, items.KEY].argsort(kind="stable"), axis=0)
            self._last = state, self._placed(rows, camera, stage, seconds)
        return self._last[1]

    def in_front(
        self, key: int, rect: pygame.Rect, camera: Camera, faded: frozenset[Tile], seconds: float
    ) -> DrawList:
        """Return the terrain and pieces near a rectangle that are drawn after a key, even out of view."""
        rows = self.layout(camera.rotation).within(at_zoom_one(rect, camera))
        rows = rows[(rows[:, items.KEY] > key) & (rows[:, items.KIND] <= Kind.PIECE)]
        return self._placed(rows, camera, Stage(faded=faded), seconds)

    def paint_ahead(self, camera: Camera, stage: Stage) -> Iterator[None]:
        """Return the work of making the sprites that a camera would need."""
        self._trim_idle_kits(camera.zoom)
        codes = self._codes(np.concatenate(self._in_view(camera, stage)), camera, stage)
        return self._table(camera.zoom).paint_ahead(codes)

    def _trim_idle_kits(self, busy: float) -> None:
        for zoom, kit in self._sheets.kits.items():
            if zoom not in (self._zoom, busy):
                kit.made.trim(IDLE_KIT_BYTES)

    def _in_view(self, camera: Camera, stage: Stage) -> list[Items]:
        area = at_zoom_one(pygame.Rect((0, 0), camera.size), camera)
        parts = [self.layout(camera.rotation).within(area)]
        for number, region in enumerate(stage.regions):
            parts.append(self._regions.layout(region, camera.rotation).within(area))
            # Fog spares regions, so their lamp is free to tell two that have swapped places apart.
            parts[-1][:, items.LAMP] = min(number, self.dressing.cells.count - 1)
        if stage.rope:
            parts.append(self._rope(stage.rope, camera.rotation).within(area))
        return parts

    def _codes(self, rows: Items, camera: Camera, stage: Stage) -> Ints:
        return codes_of(rows, self._veils.of(rows, stage, camera.rotation), tick_of(stage))

    def _placed(self, rows: Items, camera: Camera, stage: Stage, seconds: float) -> DrawList:
        return self._table(camera.zoom).place(rows, self._codes(rows, camera, stage), camera.origin, seconds)

    def _table(self, zoom: float) -> SpriteTable:
        if zoom not in self._tables:
            kits = self._sheets.kits
            # Far zooms go whole: the gaps between a few small sprites that stayed would not fit larger ones.
            for kept in (self._tables, kits):
                for far in kept.keys() - {zoom, self._drawn_zoom, *zooms_around(self._zoom)}:
                    del kept[far]
            self._tables[zoom] = SpriteTable(kits.setdefault(zoom, Kit(self._sheets, zoom)), self.recipes)
        return self._tables[zoom]


def tick_of(stage: Stage) -> int:
    return int(stage.time * TICKS_A_SECOND)


def _lay_out(dressing: Dressing, recipes: Recipes, sheets: Sheets, rotation: int) -> Layout:
    plan, land = Plan(recipes), Land(dressing, rotation)
    faces.lay(plan, land)
    tops.lay(plan, land)
    ways.lay(plan, land)
    pieces.lay(plan, land, sheets)
    landmarks.lay(plan, land)
    beech.lay(plan, land)
    return plan.finished()


def _lay_rope(dressing: Dressing, recipes: Recipes, rope: tuple[Tile, Tile], rotation: int) -> Layout:
    plan = Plan(recipes)
    ways.lay_rope(plan, Land(dressing, rotation, dressing.cells.of_all(rope[:1])), *rope)
    return plan.finished()


def at_zoom_one(rect: pygame.Rect, camera: Camera) -> pygame.Rect:
    """Return the area, measured from tile (0, 0), that a part of the window shows."""
    left, top = camera.origin
    area = pygame.Rect(*(side / camera.zoom for side in (rect.x - left, rect.y - top, *rect.size)))
    return area.inflate(4, 4)
