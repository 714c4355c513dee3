"""What is in the air: shafts of sunlight, wisps of mist, torches and the halos of fires, and snow."""

from functools import cache

import numpy as np
import pygame

from game.render.camera import Camera
from game.render.props import cut_walls
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Field, stencil, step
from game.render.sprites.sprite import Sprite, scaled
from game.render.stage import Colour
from game.render.terrain.atmosphere import atmospheres
from game.render.terrain.cell_tables import FIRES, torches
from game.render.walls import WALL_TOP

SHAFTS_IN_1000 = 34
SUNLIGHT = (255, 240, 170)
WISPS_IN_1000 = 150
"""Where the mist is as thick as it can be."""
FLAME = (255, 176, 80)
TORCH_SCALE = 0.6
"""A torch is a small brazier."""
FLAKES = 260
COARSENESS = 4
"""These are all soft, so they are worked out at one in so many pixels."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art, air = land.art, atmospheres()[land.art.board.biome]
    luck = art.cells.luck(25) % 1000
    if air.weather == "shafts":
        glades = land.only(
            land.read(art.standable & (luck < SHAFTS_IN_1000) & (art.cells.patches(7.5, 21) > 0.42))
        )
        layout.add(SHAFTS, glades, glades.read(luck) % 3)
        layout.add(SUNSPOTS, glades)
    if air.mist > 0.3:
        hollows = land.only(land.read((art.height == 0) & (luck < WISPS_IN_1000 * air.mist)))
        layout.add(WISPS, hollows, air.mist_colour, hollows.read(luck) % 3)
    if air.underground:
        layout.add(HALOS, land.on([tile for tile, name in art.pieces.items() if name in FIRES]))
        walls = TileBatch(art, land.rotation, torches(art))
        top = cut_walls.LOWERED * cut_walls.hide_a_floor(walls) - WALL_TOP
        layout.add(TORCHES, walls, nudge=(0, top))
        layout.add(HALOS, walls, nudge=(0, top + 20))


def _grid(reach: Reach) -> tuple[Field, Field]:
    y, x = np.mgrid[-reach.up : reach.down : COARSENESS, -reach.beside : reach.beside : COARSENESS].astype(
        np.float32
    )
    return x, y


def _soft(context: PaintContext, reach: Reach, share: np.ndarray, colour: Colour) -> Sprite:
    size = max(context.pixels(2 * reach.beside), 1), max(context.pixels(reach.up + reach.down), 1)
    surface = pygame.transform.smoothscale(stencil(share, (0, 0), colour).surface, size)
    return Sprite(surface, (context.pixels(reach.beside), context.pixels(reach.up)))


def shaft(context: PaintContext, variant: int) -> Sprite:
    x, y = _grid(SHAFTS.reach)
    across = x - y * 0.62
    rays = 0.72 + 0.28 * np.sin(across / (7 + variant) + variant * 2) * np.cos(across / 19)
    beam = step(np.abs(across), 58 + 12 * variant, 24) * rays
    return _soft(context, SHAFTS.reach, beam * step(y, -440, -170) * step(y, 24, -70) * 0.46, SUNLIGHT)


def sunspot(context: PaintContext) -> Sprite:
    x, y = _grid(SUNSPOTS.reach)
    return _soft(context, SUNSPOTS.reach, step(np.hypot(x, 2 * y), 90, 20) ** 1.5 * 0.55, SUNLIGHT)


def wisp(context: PaintContext, colour: Colour, variant: int) -> Sprite:
    x, y = _grid(WISPS.reach)
    y += 16 + 7 * np.sin(x / 47 + variant * 2.1) + 3 * np.sin(x / 17 + variant)
    return _soft(context, WISPS.reach, step(np.hypot(x / 170, y / 28), 1, 0.1) ** 1.6 * 0.42, colour)


def halo(context: PaintContext) -> Sprite:
    x, y = _grid(HALOS.reach)
    return _soft(context, HALOS.reach, step(np.hypot(x, y + 48), 92, 0) ** 2.2 * 0.5, FLAME)


def torch(context: PaintContext, frame: int) -> Sprite:
    return scaled(context.sheets.frame("pieces/brazier", f"0/0/{frame}"), context.zoom * TORCH_SCALE)


def draw_snow(surface: pygame.Surface, camera: Camera, time: float) -> None:
    """Draw flakes over the whole window. The larger are nearer, so they move faster."""
    across, down, near = _flakes()
    (left, top), size = camera.origin, max(surface.height / 1080, 0.5)
    x = across * surface.width + (left + 30 * time + 14 * np.sin(time * 0.9 + down * 40)) * (0.7 + near)
    y = down * surface.height + (top + 34 * time * size) * (0.7 + near)
    pictures = [_flake(round((2 + 5 * each**3) * size) + 1) for each in near.tolist()]
    surface.fblits(
        zip(
            pictures,
            zip((x % surface.width).tolist(), (y % surface.height).tolist(), strict=True),
            strict=True,
        )
    )


@cache
def _flakes() -> Field:
    return np.random.default_rng(1).random((3, FLAKES), np.float32)


@cache
def _flake(side: int) -> pygame.Surface:
    y, x = (np.mgrid[:side, :side] + 0.5) / side - 0.5
    return stencil(step(np.hypot(x, y), 0.55, 0.15) * 0.85, (0, 0)).surface


SHAFTS = Layer(shaft, Order.AIR, Kind.MARK, Reach(356, 440, 24))
SUNSPOTS = Layer(sunspot, Order.DECAL, Kind.GROUND, Reach(92, 48, 48))
WISPS = Layer(wisp, Order.AIR, Kind.MARK, Reach(172, 56, 24))
TORCHES = Layer(torch, Order.FIGURE, Kind.MARK, Reach(40, 80, 24), frames=8)
HALOS = Layer(halo, Order.RING, Kind.MARK, Reach(96, 144, 48))
"""Behind the fire, which would look like a ghost through it."""
