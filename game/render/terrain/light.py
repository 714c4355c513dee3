"""Light on the terrain: a tint for each level, cast shadows, cloud and firelight, gloom and lit rims."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import MAX_HEIGHT
from game.render.camera import Pixel
from game.render.sprites.pixels import (
    Bytes,
    Field,
    Pixels,
    as_pixels,
    as_surface,
    channel,
    doubled,
    mix,
    pack,
    step,
)
from game.render.sprites.sprite import Sprite
from game.render.terrain.atmosphere import Atmosphere
from game.render.terrain.cell_tables import DAYLIGHT, HEIGHT, PER_LEVEL
from game.render.terrain.plan import Plan, shadow_reach

# The sizes of the table of light. Its first axis is the level, where 0 is the slab under the board.
LEVELS, GLOWS, SHADES, RELIEFS = MAX_HEIGHT + 2, 64, 16, 32
FLAT = 20
"""The relief of open ground. Less is in a nook, and more on a rim."""
SHADOW_STEPS = (4, 2)
SHADOW_THINS = 0.8
LEVEL_SHARES = np.array([0, 0, 0.23, 0.46, 0.72, 1])
"""How far each level's tint is from `low` to `high`. Each step is about the same ratio."""
FIRE = (1.05, 0.58, 0.1)
RIM = (1.3, 1.26, 1.1)
GLOOM = (0.42, 0.46, 0.58)


def tints(atmosphere: Atmosphere, level: Any, glow: Any, shade: Any = 0) -> Field:
    """Return what colours are multiplied by. `glow` is from 0 to 255, and `shade` from 0 to 1."""
    glow = np.asarray(glow)[None]
    clouded = 1 - (1 - np.asarray(shade, np.float32)) * (1 - 0.55 * step(glow, DAYLIGHT, 0)[0])
    sun = mix(
        atmosphere.sun, np.array(atmosphere.sun) * (1.09, 1.06, 1.0), step(glow, DAYLIGHT, DAYLIGHT + 30)[0]
    )
    fire = mix((0, 0, 0), FIRE, step(glow, DAYLIGHT + 24, 255)[0])
    height = mix(atmosphere.low, atmosphere.high, LEVEL_SHARES[level])
    return np.asarray(height * mix(sun, atmosphere.shade, clouded) + fire * (1.3 - 0.5 * height[..., :1]))


@lru_cache(maxsize=2)
def _table(atmosphere: Atmosphere) -> Pixels:
    level, glow, shade, relief = np.ogrid[:LEVELS, :GLOWS, :SHADES, :RELIEFS]
    light = 128 * tints(atmosphere, level, glow * 256 // GLOWS, shade / (SHADES - 1))
    shape = mix(mix((1, 1, 1), GLOOM, step(relief, FLAT, 0)), RIM, step(relief, FLAT, RELIEFS - 1))
    return pack(light * shape).ravel()


def light_of(atmosphere: Atmosphere, level: Any, glow: Bytes, shade: Bytes, relief: NDArray[Any]) -> Pixels:
    """Return the light for `illuminate`. The arguments are arrays that broadcast to the shape of `shade`."""
    index = (level * np.uint16(GLOWS) + (glow >> 2)) * np.uint16(SHADES) + shade
    return np.asarray(_table(atmosphere).take(index.astype(np.int32) * RELIEFS + relief))


def shadow_heights(plan: Plan, cast: Iterable[tuple[pygame.Surface, Pixel]]) -> Bytes:
    """Return how high shadow reaches, at half resolution. The sun is due left, so shadows run along rows."""
    reach, (across, down), area = shadow_reach(plan.context, plan.tables), SHADOW_STEPS, plan.area
    wider = pygame.Rect(area.left - reach, area.top, area.width + reach + across, area.height)
    _, level = plan.outline(wider, SHADOW_STEPS)
    fall = across * PER_LEVEL / (plan.context.level * plan.tables.atmosphere.shadow_length)
    # Counted from tile (0, 0), so that every chunk rounds it alike.
    fallen = np.floor(np.arange(wider.left // across, wider.right // across) * fall)
    fallen = (fallen - fallen[0]).astype(np.int32)
    heights = np.maximum.accumulate(level * np.uint8(PER_LEVEL) + fallen, axis=1) - fallen
    coarse = np.ascontiguousarray(heights[:, reach // across :]).view(np.uint32)
    surface = pygame.transform.smoothscale(as_surface(coarse), (area.width // 2, area.height // down))
    surface.fblits(
        [(shadow, ((x - area.x) // 2, (y - area.y) // 2)) for shadow, (x, y) in cast], pygame.BLEND_RGB_MAX
    )
    return channel(surface, 0)


def long_shadow(sprite: Sprite, length: float, scale: float = 1) -> Sprite:
    """Lay a sprite's silhouette on the ground, away from the sun. Its anchor is that at a `scale` of 1."""
    surface, (x, y) = sprite
    standing = surface.subsurface(0, 0, surface.width, min(max(y, 1), surface.height))
    width, height = standing.height * length, surface.width / 2
    # Shrinking it first softens it.
    small = pygame.transform.smoothscale(
        pygame.transform.rotate(standing, -90), (width / 4 + 1, height / 2 + 1)
    )
    laid = pygame.transform.smoothscale(small, (width * scale + 1, height * scale + 1))
    return Sprite(laid, (round((standing.height - y) * length), x // 2))


def cast_by(sprite: Sprite, length: float, height: int) -> Sprite:
    """Return a shadow as `shadow_heights` takes it, so that it falls on no ground higher than its own."""
    shadow = long_shadow(sprite, length, 0.5)
    # It thins towards its tip, or a tall thing's would end like a slab.
    thinning = (1 - SHADOW_THINS * np.linspace(0, 1, shadow.surface.width) ** 3) * 256
    alpha = (as_pixels(shadow.surface) >> 24) * thinning.astype(np.uint32) >> 12
    heights = np.ascontiguousarray((alpha * 13 // 15 + (height + 1) * PER_LEVEL) * (alpha > 0), np.uint32)
    return Sprite(as_surface(heights), shadow.anchor)


def shade_of(shadow: Bytes, height: Bytes) -> Bytes:
    return np.minimum(np.maximum(shadow, height) - height, SHADES - 1)


def on_tops(plan: Plan, level: Bytes, glow: Bytes, shadow: Bytes) -> Pixels:
    """Return the light on the flat ground. The arguments are at half resolution."""
    height = level * np.uint8(PER_LEVEL)
    # Ground is gloomy where its surroundings are higher on average, and bright where they are lower.
    around = plan.field(HEIGHT)
    under, over = np.maximum(around, height) - height, height - np.minimum(around, height)
    relief = FLAT + (np.minimum(over, 24) >> 3) - (np.minimum(under, 26) * np.uint8(3) >> 3)
    return as_pixels(doubled(light_of(plan.tables.atmosphere, level, glow, shade_of(shadow, height), relief)))
