"""Ground textures, cut to tiles and spread over one another."""

from typing import NamedTuple

import pygame

from game.render import canvas
from game.render.canvas import NOISE_PHASES
from game.render.dressing import FIRST_LIQUID, GROUNDS
from game.render.kit import Kit, stencil, step
from game.render.sheets import Sprite, blank

GROUND_BITS = 5
SUNLIGHT = (255, 236, 150)
PALENESS = (0, 18, 42, 66, 88)
"""How much of the sunlight's colour each level takes, out of 255."""
# These are pale already, and only have their low ground dimmed.
PALE_GROUNDS = ("snow", "salt", "travertine", "sand")
LOW_LIGHT = ((220, 219, 222), (234, 232, 232), (245, 243, 241), (252, 251, 249), (255, 255, 255))
GLOOM = (178, 174, 190), (206, 200, 206), (230, 223, 220), (246, 240, 232), (255, 252, 244)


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


def _lowest(kit: Kit, ground: int) -> Sprite:
    return Sprite(canvas.repeated(kit, kit.sheets.frame(sheet_of(ground), "texture").surface), (0, 0))


def texture(kit: Kit, ground: int, level: int) -> Sprite:
    sprite = kit.get(_lowest, ground).copy()
    name = GROUNDS[ground]
    if name in PALE_GROUNDS:
        sprite.surface.fill(LOW_LIGHT[level], special_flags=pygame.BLEND_RGB_MULT)
    elif name in ("flagstone", "cobbles", "carpet"):
        sprite.surface.fill(GLOOM[level], special_flags=pygame.BLEND_RGB_MULT)
    elif ground < FIRST_LIQUID:
        sprite.surface.fill(LOW_LIGHT[level], special_flags=pygame.BLEND_RGB_MULT)
        haze = blank(sprite.surface.size)
        haze.fill((*SUNLIGHT, PALENESS[level]))
        sprite.surface.blit(haze)
    return sprite


def cut(kit: Kit, ground: int, patch: Patch) -> Sprite:
    whole = kit.get(texture, ground, patch.level).surface
    area = canvas.window(kit, patch.across, patch.down, patch.wide)
    return Sprite(whole.subsurface(area).copy(), canvas.anchor(kit, patch.wide))


def mingled(kit: Kit, around: list[int], patch: Patch) -> Sprite:
    lowest, *others = sorted(set(around))
    sprite = cut(kit, lowest, patch)
    for ground in others:
        pattern = sum(1 << bit for bit, each in enumerate(around) if each >= ground)
        layer = cut(kit, ground, patch)
        layer.stamp(kit.get(_spread, pattern, *patch.noise), pygame.BLEND_RGBA_MULT)
        sprite.stamp(layer)
    return sprite


def _spread(kit: Kit, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    ragged = canvas.noise(kit, across, down, wide)[0]
    field = kit.get(canvas.presence, pattern, wide) + 0.38 * ragged
    return stencil(step(field, 0.39, 0.61), canvas.anchor(kit, wide))
