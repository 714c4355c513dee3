"""Where tufts and pebbles may lie."""

import pygame
import pytest

from game.render.props import pieces
from game.render.scene import items
from game.render.scene.layout import LayoutBuilder, TileBatch
from game.render.terrain.tile_art import TileArt
from tests.render.drawing import SHEETS
from tests.sketch import sketch_board


def rows_with_scatter(*rows):
    art = TileArt(sketch_board("\n".join(f"{tile} " * 40 for tile in rows)))
    layout = LayoutBuilder(items.Recipes())
    pieces.lay(layout, TileBatch(art, 0), SHEETS)
    laid = layout.finished().standing.within(pygame.Rect(-9000, -9000, 18000, 18000))
    return {art.cells.tile(cell)[1] for cell in laid[:, items.OWNER].tolist()}


@pytest.mark.parametrize(("foot", "top"), [("0/", "1"), ("0=", "1"), ("0^", "1"), ("0#", "2")])
def test_nothing_grows_on_a_way_or_on_the_rim_that_it_marks(foot, top):
    assert rows_with_scatter("0", "0", top, top) == {0, 1, 2, 3}
    assert rows_with_scatter("0", foot, top, top) == {0, 3}
