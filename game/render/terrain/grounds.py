"""Ground textures, cut to tiles and spread over one another."""

from typing import NamedTuple

import numpy as np
import pygame

from game.render import canvas
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, Pixel
from game.render.canvas import NOISE_PHASES
from game.render.dressing import FIRST_BUILT, GROUNDS
from game.render.kit import Field, Kit
from game.render.sprite import Sprite, blank, copied

GROUND_BITS = 5
BORDER = 0.22
"""How much of a tile it takes for one ground to give way to the next."""
RAGGED = 0.38
_CLEAR, _OPAQUE = np.float32(0), np.float32(255)
# Ground gets paler as it rises. Each table has a colour for each level.
SUNLIT = tuple((255, 240, 140, alpha) for alpha in (0, 26, 50, 72, 92))
BLEACHED = tuple((255, 240, 218, alpha) for alpha in (0, 24, 48, 70, 90))
GROWING = ("grass", "meadow", "dry_grass", "heath", "moss", "leaf_litter")
# These are pale already, so their low ground is dimmed instead.
PALE = ("snow", "salt", "travertine", "sand")
DIMMED = ((222, 222, 228), (234, 233, 236), (244, 243, 243), (251, 250, 249), (255, 255, 255))
LAID = ("flagstone", "cobbles", "carpet")
GLOOMY = ((194, 188, 192), (218, 210, 206), (236, 228, 218), (248, 243, 235), (255, 255, 250))


class Patch(NamedTuple):
    """Where in a texture a tile lies, and whether its sprite has margins."""

    level: int
    across: int
    down: int
    wide: bool

    @property
    def noise(self) -> tuple[int, int, bool]:
        return self.across % NOISE_PHASES, self.down % NOISE_PHASES, self.wide


def sheet_of(ground: int) -> str:
    return f"terrain/ground_{GROUNDS[ground]}"


def texture(kit: Kit, ground: int, level: int, area: pygame.Rect, anchor: Pixel) -> Sprite:
    """Return a part of a ground's texture, as it looks at a level."""
    lowest = kit.get(canvas.repeated, sheet_of(ground), "texture").surface
    return _raised(kit, Sprite(copied(lowest.subsurface(area)), anchor), ground, level)


def swatch(kit: Kit, ground: int, level: int) -> Sprite:
    """Return one tile's worth of a ground, without scaling the whole of its texture."""
    corner = kit.sheets.frame(sheet_of(ground), "texture").surface.subsurface(
        0, 0, 2 * HALF_WIDTH, 2 * HALF_HEIGHT
    )
    return _raised(
        kit, Sprite(pygame.transform.scale(corner, canvas.size(kit)), canvas.anchor(kit)), ground, level
    )


def _raised(kit: Kit, sprite: Sprite, ground: int, level: int) -> Sprite:
    name = GROUNDS[ground]
    if name in PALE or name in LAID:
        sprite.surface.fill((DIMMED if name in PALE else GLOOMY)[level], special_flags=pygame.BLEND_RGB_MULT)
    elif ground < FIRST_BUILT and level:
        paint = (SUNLIT if name in GROWING else BLEACHED)[level]
        sprite.surface.blit(kit.get(_haze, paint, sprite.surface.size).surface)
    return sprite


def _haze(kit: Kit, paint: tuple[int, ...], size: Pixel) -> Sprite:
    haze = blank(size)
    haze.fill(paint)
    return Sprite(haze, (0, 0))


def cut(kit: Kit, ground: int, patch: Patch) -> Sprite:
    area = canvas.window(kit, patch.across, patch.down, patch.wide)
    return texture(kit, ground, patch.level, area, canvas.anchor(kit, patch.wide))


def mingled(kit: Kit, around: list[int], patch: Patch) -> Sprite:
    lowest, *others = sorted(set(around))
    sprite = cut(kit, lowest, patch)
    for ground in others:
        pattern = sum(1 << bit for bit, each in enumerate(around) if each >= ground)
        layer = cut(kit, ground, patch)
        alpha = kit.get(_presence, pattern, patch.wide) + kit.get(_raggedness, *patch.noise)
        pygame.surfarray.pixels_alpha(layer.surface).T[:] = alpha.clip(_CLEAR, _OPAQUE, out=alpha)
        sprite.stamp(layer)
    return sprite


def _presence(kit: Kit, pattern: int, wide: bool) -> Field:
    """Return a ground's alpha, before it is made ragged and clipped."""
    return (canvas.presence(kit, pattern, wide) - (1 - BORDER) / 2) * np.float32(255 / BORDER)


def _raggedness(kit: Kit, across: int, down: int, wide: bool) -> Field:
    return np.asarray(canvas.noise(kit, across, down, wide)[0] * (RAGGED * 255 / BORDER))
