"""Lays out every sort of prop."""

from game.render.props import air, beech, cladding, coasts, own_tiles, pieces, rubble, springs, ways
from game.render.scene.layout import LayoutBuilder, TileBatch
from game.render.sprites.sheets import Sheets


def lay_all(layout: LayoutBuilder, land: TileBatch, sheets: Sheets) -> None:
    rubble.lay(layout, land)
    cladding.lay(layout, land)
    own_tiles.lay(layout, land)
    ways.lay(layout, land)
    pieces.lay(layout, land, sheets)
    coasts.lay(layout, land)
    springs.lay(layout, land)
    beech.lay(layout, land)
    air.lay(layout, land)
