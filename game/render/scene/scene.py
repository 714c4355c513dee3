"""Everything on one board, as items: what stays put, and what a stage adds."""

from functools import lru_cache, partial

import numpy as np
import pygame

from game.level.board import Board
from game.level.grid import Tile
from game.render.props.all import lay_all
from game.render.scene import fog, items
from game.render.scene.figures import Figures
from game.render.scene.items import Items, Kind, Recipes
from game.render.scene.layout import ItemList, Layout, LayoutBuilder, TileBatch
from game.render.scene.prop_figures import PropFigures
from game.render.scene.regions import lay_region
from game.render.scene.tethers import lay_tether
from game.render.sprites.pixels import Bytes
from game.render.sprites.sheets import Sheets
from game.render.stage import Build, Fog, Region, Stage, Tether
from game.render.terrain.cell_tables import CellTables
from game.render.terrain.cells import Flags
from game.render.terrain.tile_art import TileArt


class Scene:
    def __init__(self, board: Board, sheets: Sheets, before: "Scene | None" = None) -> None:
        """`before` is the scene of the same board before a change. The two number their sprites alike."""
        self.art: TileArt = TileArt(board, before.art if before else None)
        art = self.art
        self.tables = CellTables(art)
        self.recipes: Recipes = before.recipes if before else Recipes()
        self.figures = Figures(art, sheets, self.recipes)
        self._props = PropFigures(art, sheets, self.recipes)
        # Not bound methods, whose cycle would keep a dropped scene until the next full collection.
        self.layout = lru_cache(maxsize=4)(partial(_lay_out, art, self.recipes, sheets))
        self._mark = lru_cache(maxsize=32)(partial(_lay_mark, art, self.recipes, sheets))
        self.marked = lru_cache(maxsize=8)(partial(_marked, art))

    def fog_thickness(self, shown: Fog) -> Bytes:
        return fog.thickness(self.marked(shown.lit), self.marked(shown.was_lit), shown.fade)

    def items_in(self, area: pygame.Rect, rotation: int, stage: Stage) -> Items:
        """Return, in the order of drawing, the items that may touch an area given in pixels at zoom 1."""
        lists = [
            self.layout(rotation).standing,
            *(self._mark(each, rotation) for each in (*stage.regions, *stage.tethers)),
        ]
        props = self._props.items_in(area, rotation, (*stage.debris, *stage.props))
        figures = self.figures.items_in(area, rotation, stage.figures)
        rows = np.concatenate([*(each.within(area) for each in lists), props, figures])
        if flat := frozenset(each.tile for each in stage.props if each.build is Build.FLAT):
            rows = rows[(rows[:, items.KIND] != Kind.LITTER) | ~self.marked(flat)[rows[:, items.OWNER]]]
        return rows.take(rows[:, items.KEY].argsort(kind="stable"), axis=0)


def _marked(art: TileArt, tiles: frozenset[Tile]) -> Flags:
    return art.cells.marked(filter(art.board.contains, tiles))


def _lay_out(art: TileArt, recipes: Recipes, sheets: Sheets, rotation: int) -> Layout:
    layout = LayoutBuilder(recipes)
    lay_all(layout, TileBatch(art, rotation), sheets)
    return layout.finished()


def _lay_mark(
    art: TileArt, recipes: Recipes, sheets: Sheets, mark: Region | Tether, rotation: int
) -> ItemList:
    layout = LayoutBuilder(recipes)
    if isinstance(mark, Region):
        lay_region(layout, art, mark, rotation)
    else:
        lay_tether(layout, TileBatch(art, rotation, art.cells.of_all([mark.lower])), mark, sheets)
    return layout.finished().standing
