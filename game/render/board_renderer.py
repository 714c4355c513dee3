"""Draws a stage on a board: culls the static list, merges in what moves, and blits it all at once."""

import math
from collections import OrderedDict
from dataclasses import replace
from functools import lru_cache

import numpy as np
import pygame

from game.level.board import Board
from game.level.grid import Tile
from game.render import backdrop, items
from game.render.camera import ZOOM_STEPS, Camera, project
from game.render.dressing import Dressing
from game.render.figures import Figures, Placed
from game.render.fog import Veils
from game.render.frame import Frame, Shown
from game.render.items import Items, Kind, Recipes
from game.render.kit import EIGHTHS, Kit
from game.render.layout import Land, Layout, Plan
from game.render.regions import Regions
from game.render.sheets import Sheets
from game.render.silhouettes import silhouette
from game.render.sprite_table import DrawList, SpriteTable
from game.render.stage import Stage
from game.render.terrain import beech, faces, landmarks, pieces, tops, ways

DRAWN_ZOOMS = (1 / EIGHTHS, *ZOOM_STEPS)
"""Any other zoom is drawn at the next of these and scaled down."""
TICKS_A_SECOND = 8
"""How often water, fire and steam move on."""
FIGURE_REACH = 200
KEPT_ZOOMS = 3
KEPT_SILHOUETTES = 1024


class BoardRenderer:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self.board = board
        self._sheets = sheets
        self._dressing = Dressing(board)
        self._recipes = Recipes()
        self._veils = Veils(self._dressing)
        self._regions = Regions(self._dressing, self._recipes)
        self._figures = Figures(self._dressing, sheets, self._recipes)
        self._layout = lru_cache(maxsize=4)(self._lay_out)
        self._rope = lru_cache(maxsize=4)(self._lay_rope)
        self._table = lru_cache(maxsize=KEPT_ZOOMS)(self._new_table)
        self._backdrop = lru_cache(maxsize=1)(backdrop.backdrop)
        self._silhouettes: OrderedDict[tuple[object, ...], pygame.Surface | None] = OrderedDict()

    def prepare(self) -> None:
        """Lay the board out from all four sides now, so that no later turn of the camera waits for it."""
        for rotation in range(4):
            self._layout(rotation)

    def draw(self, surface: pygame.Surface, camera: Camera, stage: Stage) -> Frame:
        """Paint the whole surface."""
        camera = replace(camera, rotation=camera.rotation % 4)
        zoom = next((step for step in DRAWN_ZOOMS if step >= camera.zoom - 1e-6), DRAWN_ZOOMS[-1])
        if math.isclose(zoom, camera.zoom, abs_tol=1e-6):
            if surface.size != camera.size or not backdrop.is_hidden(self.board, camera):
                surface.blit(self._backdrop(surface.size))
            return self._draw_board(surface, replace(camera, zoom=zoom), stage)

        width, height = (max(round(side * zoom / camera.zoom), 1) for side in camera.size)
        larger = pygame.Surface((width, height), 0, 32)
        pygame.transform.scale(self._backdrop(surface.size), larger.size, larger)
        frame = self._draw_board(larger, replace(camera, zoom=zoom, size=larger.size), stage)
        surface.blit(pygame.transform.smoothscale(larger, camera.size))
        return replace(frame, scale=(width / camera.size[0], height / camera.size[1]))

    def _draw_board(self, surface: pygame.Surface, camera: Camera, stage: Stage) -> Frame:
        area = _at_zoom_one(surface.get_rect(), camera)
        layouts = [self._layout(camera.rotation)]
        layouts += [self._regions.layout(region, camera.rotation) for region in stage.regions]
        if stage.rope:
            layouts.append(self._rope(stage.rope, camera.rotation))
        placed = self._place_figures(stage, camera, area)
        moving = np.array([row for each in placed for row in (each.base, each.body)], np.int32)
        rows = np.concatenate([*(each.within(area) for each in layouts), moving.reshape(-1, items.COLUMNS)])
        drawn = self._listed(rows.take(rows[:, items.KEY].argsort(kind="stable"), axis=0), camera, stage)
        drawn.blit(surface)

        shown = self._show_figures(drawn, placed, camera, stage)
        surface.fblits([(each.silhouette, each.rect) for each in shown if each.silhouette])
        self._table(camera.zoom).end_frame()
        return Frame(drawn, shown, self._dressing.cells)

    def _listed(self, rows: Items, camera: Camera, stage: Stage) -> DrawList:
        veils = self._veils.of(rows, stage, camera.rotation)
        return self._table(camera.zoom).place(rows, veils, int(stage.time * TICKS_A_SECOND), camera.origin)

    def _place_figures(self, stage: Stage, camera: Camera, area: pygame.Rect) -> list[Placed]:
        near = area.inflate(2 * FIGURE_REACH, 2 * FIGURE_REACH)
        in_view = [each for each in stage.figures if near.collidepoint(project(each.at, camera.rotation, 1))]
        # The fallen come first, so that whoever stands on their tile is drawn over them.
        in_view.sort(key=lambda figure: figure.solid)
        return [self._figures.place(figure, camera.rotation, n) for n, figure in enumerate(in_view)]

    def _show_figures(
        self, drawn: DrawList, placed: list[Placed], camera: Camera, stage: Stage
    ) -> list[Shown]:
        bodies = np.flatnonzero(drawn.rows[:, items.KIND] == Kind.FIGURE)
        boxes = zip(*(side[bodies].tolist() for side in drawn[2:]), strict=True)
        shown = []
        for number, body, box in zip(
            drawn.rows[bodies, items.LAMP].tolist(), drawn.surfaces[bodies], boxes, strict=True
        ):
            figure, rect = placed[number].figure, pygame.Rect(box)
            outline = self._silhouette(placed[number], body, rect, camera, stage) if figure.solid else None
            shown.append(Shown(figure, rect, body, outline))
        return shown

    def _silhouette(
        self, placed: Placed, body: pygame.Surface, rect: pygame.Rect, camera: Camera, stage: Stage
    ) -> pygame.Surface | None:
        side = placed.figure.side
        key = (*placed.body[: items.FRAMES], side, camera.zoom, camera.rotation, stage.faded)
        if key not in self._silhouettes:
            rows = self._layout(camera.rotation).within(_at_zoom_one(rect, camera))
            rows = rows[(rows[:, items.KEY] > placed.body[items.KEY]) & (rows[:, items.KIND] <= Kind.PIECE)]
            # Without fog or time, which the key leaves out.
            nearer = self._listed(rows, camera, Stage(faded=stage.faded))
            self._silhouettes[key] = silhouette(body, rect, nearer, side)
            if len(self._silhouettes) > KEPT_SILHOUETTES:
                self._silhouettes.popitem(last=False)
        return self._silhouettes[key]

    def _lay_out(self, rotation: int) -> Layout:
        plan, land = Plan(self._recipes), Land(self._dressing, rotation)
        faces.lay(plan, land)
        tops.lay(plan, land)
        ways.lay(plan, land)
        pieces.lay(plan, land, self._sheets)
        landmarks.lay(plan, land)
        beech.lay(plan, land)
        return plan.finished()

    def _lay_rope(self, rope: tuple[Tile, Tile], rotation: int) -> Layout:
        plan = Plan(self._recipes)
        ways.lay_rope(plan, Land(self._dressing, rotation, self._dressing.cells.of_all(rope[:1])), *rope)
        return plan.finished()

    def _new_table(self, zoom: float) -> SpriteTable:
        return SpriteTable(Kit(self._sheets, zoom), self._recipes)


def _at_zoom_one(rect: pygame.Rect, camera: Camera) -> pygame.Rect:
    """Return the area, measured from tile (0, 0), that a part of the window shows."""
    left, top = camera.origin
    area = pygame.Rect(*(side / camera.zoom for side in (rect.x - left, rect.y - top, *rect.size)))
    return area.inflate(4, 4)
