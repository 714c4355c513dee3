"""Sea stacks: pillars in the surf, the tallest of them a tower with an arch."""

import numpy as np

from game.level.board import MAX_HEIGHT
from game.level.grid import STRAIGHT, Tile
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.terrain.cells import Ints
from game.render.terrain.tile_art import TileArt

SURF, STACKS = "terrain/surf", "terrain/stacks"
FRAMES = 16
VARIANTS = 3
PILLARS = 2
ARCH_SPAN = 3
TOWERS_APART = 5
SPRAY_LIGHT = 2
"""Spray is lit as this level is, since the lowest would turn it grey."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    towers = _towers(art)
    pillars = land.only(land.read(art.stack & ~art.cells.marked(towers)))
    turn = (pillars.read(art.cells.luck(3)) + land.rotation) % 4
    _lay_rock(layout, pillars, pillars.height, pillars.read(art.cells.luck(2)) % PILLARS, turn)
    layout.add(ON_WATER, pillars, STACKS, "foam/pillar", level=pillars.floor)
    variant = pillars.read(art.cells.luck(7)) % VARIANTS
    layout.add(SURGE, pillars, SURF, "spray", variant, level=pillars.floor, nudge=(0, 26), light=SPRAY_LIGHT)
    for tile in towers:
        _lay_tower(layout, land, tile)


def _towers(art: TileArt) -> list[Tile]:
    """Return one tile of the greatest height from each group of stacks."""
    towers: list[Tile] = []
    for x, y in map(art.cells.tile, np.flatnonzero(art.stack & (art.height == MAX_HEIGHT)).tolist()):
        if all(max(abs(x - a), abs(y - b)) >= TOWERS_APART for a, b in towers):
            towers.append((x, y))
    return towers


def _arch(art: TileArt, tower: Tile) -> tuple[int, Tile] | None:
    """Return the heading with the most open water for an arch, and the tile that it comes down on."""

    def is_open(tile: Tile) -> bool:
        return tile in art.board.blocked and art.board.height(tile) == 0 and tile not in art.board.covers

    arches = []
    for heading, (dx, dy) in enumerate(STRAIGHT):
        span = [(tower[0] + dx * n, tower[1] + dy * n) for n in range(1, ARCH_SPAN + 1)]
        if all(map(is_open, span)):
            room = sum(is_open((x + dy * n, y + dx * n)) for x, y in span for n in (-2, -1, 1, 2))
            room += sum(is_open((tower[0] + dx * n, tower[1] + dy * n)) for n in range(4, 8))
            arches.append((room, heading, span[-1]))
    return max(arches)[1:] if arches else None


def _lay_tower(layout: LayoutBuilder, land: TileBatch, tile: Tile) -> None:
    tower, arch = land.on([tile]), _arch(land.art, tile)
    turn = ((arch[0] if arch else 0) + land.rotation) % 4
    _lay_rock(layout, tower, "arched" if arch else "tower", turn)
    layout.add(ON_WATER, tower, STACKS, "foam/tower", level=tower.floor)
    # The sea breaks on the side away from the arch, which it would otherwise fill.
    away = 1 if turn in (1, 2) else -1
    for variant, (aside, down) in enumerate(((92, 8), (60, 42), (6, 58))):
        nudge = (aside * away, down)
        layout.add(SURGE, tower, SURF, "breaker", variant, level=tower.floor, nudge=nudge, light=SPRAY_LIGHT)
        layout.add(GULLS, tower, SURF, "gull", variant)
    if arch:
        leg = land.on([arch[1]])
        layout.add(ROCK, leg, STACKS, land.art.biome.face, "leg", turn, lamp=tower.at)
        layout.add(ON_WATER, leg, STACKS, "foam/pillar")
        layout.add(SURGE, leg, SURF, "spray", 1, nudge=(0, 26), light=SPRAY_LIGHT)


def _lay_rock(layout: LayoutBuilder, rocks: TileBatch, *name: str | int | Ints) -> None:
    face = rocks.art.biome.face
    layout.add(ROCK, rocks, STACKS, face, *name, level=rocks.floor)
    layout.add(ON_WATER, rocks, STACKS, face, *name, "reflection", level=rocks.floor)


ROCK = Layer(frame, Order.PIECE, Kind.PIECE, Reach(128, 540, 80), casts=True)
ON_WATER = Layer(frame, Order.DECAL, Kind.WATER, Reach(260, 160, 400))
SURGE = Layer(frame, Order.AIR, Kind.TRIM, Reach(96, 190, 32), FRAMES)
GULLS = Layer(frame, Order.AIR, Kind.TRIM, Reach(176, 280, 16), FRAMES)
