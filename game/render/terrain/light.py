"""Light on the terrain: a tint for each level, cast shadows, cloud and firelight, gloom and lit rims."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import MAX_HEIGHT
from game.render.camera import Pixel
from game.render.sprites.pixels import Bytes, Field, Pixels, as_pixels, as_surface, channel, mix, pack, step
from game.render.sprites.sprite import Sprite
from game.render.terrain.atmosphere import Atmosphere
from game.render.terrain.cell_tables import DAYLIGHT, HEIGHT, PER_LEVEL
from game.render.terrain.plan import Plan, shadow_reach

# The sizes of the table of light. Its first axis is the level, where 0 is the slab under the board.
LEVELS, GLOWS, SHADES, RELIEFS = MAX_HEIGHT + 2, 64, 16, 32
FLAT = 20
"""The relief of open ground. Less is in a nook, and more on a rim."""
SHADOW_STEPS = (4, 2)
FIRE = (1.15, 0.62, 0.12)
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
    height = mix(atmosphere.low, atmosphere.high, (np.asarray(level) - 1) / MAX_HEIGHT)
    return np.asarray(height * mix(sun, atmosphere.shade, clouded) + fire)


@lru_cache(maxsize=2)
def _table(atmosphere: Atmosphere) -> Pixels:
    level, glow, shade, relief = np.ogrid[:LEVELS, :GLOWS, :SHADES, :RELIEFS]
    light = 128 * tints(atmosphere, np.maximum(level, 1), glow * 256 // GLOWS, shade / (SHADES - 1))
    shape = mix(mix((1, 1, 1), GLOOM, step(relief, FLAT, 0)), RIM, step(relief, FLAT, RELIEFS - 1))
    return pack(light * shape).ravel()


def light_of(atmosphere: Atmosphere, level: Any, glow: Bytes, shade: Bytes, relief: NDArray[Any]) -> Pixels:
    """Return the light for `illuminate`. The arguments are arrays that broadcast to the shape of `shade`."""
    index = (level * np.uint16(GLOWS) + (glow >> 2)) * np.uint16(SHADES) + shade
    return _table(atmosphere).take(index.astype(np.intp) * RELIEFS + relief)


def shadow_heights(plan: Plan, cast: Iterable[tuple[pygame.Surface, Pixel]]) -> Bytes:
    """Return the height that shadow reaches up to at each pixel. The sun is due left, so it runs along rows."""
    reach, across, area = shadow_reach(plan.context, plan.tables), SHADOW_STEPS[0], plan.area
    wider = pygame.Rect(area.left - reach, area.top, area.width + reach + 1, area.height + 1)
    _, level = plan.outline(wider, SHADOW_STEPS)
    fall = across * PER_LEVEL / (plan.context.level * plan.tables.atmosphere.shadow_length)
    fallen = np.arange(level.shape[1], dtype=np.float32) * np.float32(fall)
    heights = np.maximum.accumulate(level * np.uint8(PER_LEVEL) + fallen, axis=1) - fallen
    coarse = np.ascontiguousarray(heights[:, reach // across :] + 0.5, np.uint32)
    surface = pygame.transform.smoothscale(as_surface(coarse), area.size)
    for shadow, (x, y) in cast:
        surface.blit(shadow, (x - area.x, y - area.y), special_flags=pygame.BLEND_RGB_MAX)
    return channel(surface, 0)


def long_shadow(sprite: Sprite, length: float) -> Sprite:
    """Lay a sprite's silhouette on the ground, away from the sun."""
    surface, (x, y) = sprite
    standing = surface.subsurface(0, 0, surface.width, min(max(y, 1), surface.height))
    size = max(round(standing.height * length), 1), max(surface.width // 2, 1)
    # Shrinking it first softens it.
    small = pygame.transform.smoothscale(
        pygame.transform.rotate(standing, -90), (size[0] // 4 + 1, size[1] // 2 + 1)
    )
    return Sprite(pygame.transform.smoothscale(small, size), (round((standing.height - y) * length), x // 2))


def as_shadow_heights(shadow: Sprite, height: int) -> Sprite:
    """Return a shadow as `shadow_heights` takes it, so that it falls on no ground higher than its own."""
    alpha = as_pixels(shadow.surface) >> 28
    heights = np.ascontiguousarray((alpha * 13 // 15 + (height + 1) * PER_LEVEL) * (alpha > 0), np.uint32)
    return Sprite(as_surface(heights), shadow.anchor)


def shade_of(shadow: Bytes, height: Bytes) -> Bytes:
    return np.minimum(np.maximum(shadow, height) - height, SHADES - 1)


def relief_of(plan: Plan, level: Bytes, gridded: NDArray[np.bool_]) -> NDArray[np.int16]:
    """Return how far each pixel of the tops is out on a rim, or in under a cliff."""
    rise = (level * np.uint8(PER_LEVEL)).astype(np.int16) - plan.field(HEIGHT) - 1
    relief: NDArray[np.int16] = (rise.clip(-26, 0) * 3 >> 3) + (rise.clip(0, 24) >> 3) + FLAT
    relief -= plan.cut(plan.patterns.grid) * gridded
    if plan.lowest < plan.highest:
        for pixels in {1, min(max(plan.context.pixels(3), 1), 3)}:
            rim = np.zeros(level.shape, np.bool_)
            rim[pixels + 1 :] = level[pixels + 1 :] > level[: -pixels - 1]
            rim[:-pixels] |= level[:-pixels] > level[pixels:]
            rim[:, 2 * pixels :] |= level[:, 2 * pixels :] > level[:, : -2 * pixels]
            relief += rim * np.int16(5)
    return relief.clip(0, RELIEFS - 1)
