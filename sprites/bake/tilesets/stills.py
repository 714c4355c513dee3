"""Takes single things out of the game's own renderer and sheets, at the game's size."""

from functools import cache
from unittest.mock import patch

import numpy as np
import pygame
from PIL import Image

from game.level.board import Board
from game.level.grid import Tile
from game.level.looks import Looks
from game.level.scenery import scenery
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.frame import Frame
from game.render.props import groves
from game.render.scene.items import Kind
from game.render.sprites.pixels import as_surface
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import blank
from game.render.stage import Stage
from game.render.terrain.atmosphere import atmospheres
from game.terms import Biome, Way
from game.tiled.catalogue import is_liquid
from sprites.bake.tilesets.frames import LEVEL, SHRINK

SIZE = (512, 512)
"""Of every still. Its middle is the spot that the thing stands on."""
MIDDLE = (SIZE[0] // 2, SIZE[1] // 2)
HOME = Biome.HIGHLAND
"""Dresses whatever belongs to no biome."""
CENTRE = (1, 1)
LEVEL_PIXELS = LEVEL * SHRINK


@cache
def _sheets() -> Sheets:
    return Sheets()


def column(ground: str, height: int) -> Image.Image:
    """Take the near corner of a small plateau, whose top joins up with its like and whose sides show."""
    heights = np.full((2, 2), height, dtype=np.int8)
    tiles = [(x, y) for x in range(2) for y in range(2)]
    blocked = frozenset(tiles if is_liquid(ground) else ())
    looks = Looks(dict.fromkeys(tiles, ground), level_pixels=LEVEL_PIXELS)
    board = Board(heights, blocked=blocked, biome=_home_of(ground), looks=looks)
    # Grounds of all biomes lie side by side in Tiled, so they share one light.
    with patch.dict(atmospheres(), {board.biome: atmospheres()[HOME]}):
        return _terrain(board, height)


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
    looks = Looks(grounds, stairs=frozenset([CENTRE] if name == "stairs" else []), level_pixels=LEVEL_PIXELS)
    board = Board(heights, ways={CENTRE: kind}, biome=HOME, looks=looks)
    return _props(board)


def _frame(board: Board, height: int) -> Frame:
    return BoardRenderer(board, _sheets()).draw(
        blank(SIZE), Camera(SIZE, Spot(*CENTRE, height), 1.0, level_pixels=LEVEL_PIXELS), Stage()
    )


def _terrain(board: Board, height: int) -> Image.Image:
    """Draw a small board, and keep the terrain of its middle tile."""
    frame, still = _frame(board, height), blank(SIZE)
    for chunk, _ in frame.chunks:
        own = chunk.terrain.colours * (chunk.cells() == frame.cells.of(CENTRE))
        still.blit(as_surface(own), frame.viewport.to_window(chunk.rect))
    return _as_image(still)


def _props(board: Board) -> Image.Image:
    """Draw a small board, and keep the props of its middle tile."""
    frame, still = _frame(board, 0), blank(SIZE)
    for chunk, drawn in frame.chunks:
        part = blank(chunk.rect.size)
        own = (each for each in drawn if each.owner == frame.cells.of(CENTRE))
        part.fblits([each[:2] for each in own if each.kind in (Kind.SOLID, Kind.TRIM)])
        still.blit(part, frame.viewport.to_window(chunk.rect))
    return _as_image(still)


def piece(name: str) -> Image.Image:
    sheet = f"pieces/{name}"
    # Tiled cannot join a wall to its neighbours, so it gets the piece that has an arm for each.
    frame = "join/15" if _sheets().has(sheet, "join/15") else "2/0" if name in groves.PIECES else "0/0"
    return sprite(sheet, f"{frame}/shadow", frame)


def sprite(sheet: str, *frames: str) -> Image.Image:
    surface = blank(SIZE)
    for name in frames:
        found = _sheets().frame(sheet, name)
        surface.blit(found.surface, found.rect_at(MIDDLE))
    return _as_image(surface)


def _as_image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
