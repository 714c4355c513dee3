"""Takes single things out of the game's own renderer and sheets, at the game's size."""

from collections.abc import Callable
from functools import cache

import numpy as np
import pygame
from PIL import Image

from game.level.board import Board
from game.level.grid import Tile
from game.level.looks import Looks
from game.level.scenery import scenery
from game.render import items
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.items import KEY_PER_LEVEL, Kind, Order
from game.render.sheets import Sheets
from game.render.sprite import blank
from game.render.stage import Stage
from game.terms import Biome, Way
from game.tiled.catalogue import is_liquid

SIZE = (512, 512)
"""Of every still. Its middle is the spot that the thing stands on."""
MIDDLE = (SIZE[0] // 2, SIZE[1] // 2)
HOME = Biome.HIGHLAND
"""Dresses whatever belongs to no biome."""
CENTRE = (1, 1)
PASSING = (Order.SCATTER % KEY_PER_LEVEL, Order.AIR % KEY_PER_LEVEL)
"""Litter and steam, which would be repeated on every tile."""


@cache
def _sheets() -> Sheets:
    return Sheets()


def column(ground: str, height: int) -> Image.Image:
    """Take the near corner of a small plateau, whose top joins up with its like and whose sides show."""
    heights = np.full((2, 2), height, dtype=np.int8)
    tiles = [(x, y) for x in range(2) for y in range(2)]
    blocked = frozenset(tiles if is_liquid(ground) else ())
    board = Board(heights, blocked=blocked, biome=_home_of(ground), looks=Looks(dict.fromkeys(tiles, ground)))
    return _render(board, height, lambda kind, _: kind in (Kind.TOP, Kind.SOLID, Kind.TRIM))


def _home_of(ground: str) -> Biome:
    """Return the biome that makes most of a ground, whose rock it is shown on."""
    lists = {biome: (*dress.grounds, dress.liquid) for biome, dress in scenery().biomes.items()}
    homes = [biome for biome in (HOME, *lists) if ground in lists[biome]]
    return min(homes, key=lambda biome: lists[biome].index(ground), default=HOME)


def way(name: str, rise: Tile) -> Image.Image:
    kind = Way.RAMP if name == "stairs" else Way(name)
    heights = np.zeros((3, 3), dtype=np.int8)
    heights[CENTRE[1] + rise[1], CENTRE[0] + rise[0]] = 2 if kind is Way.LADDER else 1
    grounds = {(x, y): "dirt" for x in range(3) for y in range(3)}
    looks = Looks(grounds, stairs=frozenset([CENTRE] if name == "stairs" else []))
    board = Board(heights, ways={CENTRE: kind}, biome=HOME, looks=looks)
    return _render(board, 0, lambda kind, order: kind == Kind.SOLID and order != Order.FACE)


def _render(board: Board, height: int, is_wanted: Callable[[int, int], bool]) -> Image.Image:
    """Draw a small board, and keep some of the items of its middle tile."""
    camera = Camera(SIZE, Spot(*CENTRE, height), 1.0)
    frame = BoardRenderer(board, _sheets()).draw(blank(SIZE), camera, Stage())
    still = Image.new("RGBA", SIZE)
    for index, row in enumerate(frame.drawn.rows.tolist()):
        kind, order = row[items.KIND], row[items.KEY] % KEY_PER_LEVEL
        is_passing = kind == Kind.TRIM and order in PASSING
        if frame.cells.tile(row[items.OWNER]) == CENTRE and is_wanted(kind, order) and not is_passing:
            # pygame blends the renderer's run-length sprites only onto what is opaque.
            still.alpha_composite(_as_image(frame.drawn.surfaces[index]), frame.drawn.rect(index).topleft)
    return still


def piece(name: str) -> Image.Image:
    sheet = f"pieces/{name}"
    # Tiled cannot join a wall to its neighbours, so it gets the piece that has an arm for each.
    frame = "join/15" if _sheets().has(sheet, "join/15") else "0/0"
    return sprite(sheet, f"{frame}/shadow", frame)


def sprite(sheet: str, *frames: str) -> Image.Image:
    surface = blank(SIZE)
    for name in frames:
        found = _sheets().frame(sheet, name)
        surface.blit(found.surface, found.rect_at(MIDDLE))
    return _as_image(surface)


def _as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
