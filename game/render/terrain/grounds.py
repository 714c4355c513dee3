"""The grounds' textures, and which of them each pixel shows."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import Pixel
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import OPAQUE_BITS, Pixels, as_pixels, average
from game.render.sprites.sprite import Sprite, blank, copied, resized
from game.render.terrain.cell_tables import APART, GROUND_BITS
from game.render.terrain.plan import Plan
from game.render.terrain.tile_art import FIRST_LIQUID, GROUNDS

Grounds = NDArray[np.uint16]

MIDDLE_GREY = 140
EVENED = 0.45
"""How far every ground's brightness is drawn towards the middle, so that light and dark mean height."""
QUIETED = 0.2
"""How much of a texture's contrast is taken out, so that what stands on it is noticed first."""
_GROUND = np.uint16((1 << GROUND_BITS) - 1)


def sheet_of(ground: int) -> str:
    return f"terrain/ground_{GROUNDS[ground]}"


def choose(plan: Plan, owner: NDArray[np.intp]) -> list[Grounds]:
    """Return two grounds for each pixel, which differ along the borders between grounds."""
    own, by_zone = plan.local(plan.tables.ground).take(owner), plan.by_zone(plan.tables.corner_grounds)
    mingles = own < APART << GROUND_BITS
    chosen = []
    for table in plan.patterns.ragged:
        difference = by_zone.take(plan.look_up(table)) ^ own
        difference *= (difference <= _GROUND) & mingles
        chosen.append((own ^ difference) & _GROUND)
    return chosen


def paint(plan: Plan, chosen: list[Grounds]) -> Pixels:
    area, (width, height) = plan.area, (plan.patterns.width, plan.patterns.height)
    rows, left = np.arange(area.top, area.bottom) % height, area.left % width
    first, second = chosen
    lowest, highest = min(first.min(), second.min()), max(first.max(), second.max())
    layers: list[Pixels] = []
    for ground in range(lowest, highest + 1):
        shown = [first == ground, second == ground]
        if shown[0].any() or shown[1].any():
            wide = plan.context.get(_repeated, ground, plan.tables.atmosphere.saturation, area.width)
            pixels = wide[rows, left : left + area.width]
            if not layers:
                layers = [pixels, pixels.copy()]
                continue
            for layer, where in zip(layers, shown, strict=True):
                np.copyto(layer, pixels, where=where)
    return average(*layers)


def texture(context: PaintContext, ground: int, area: pygame.Rect, anchor: Pixel) -> Sprite:
    """Return a part of a ground's texture, for a prop that is made of it."""
    return Sprite(copied(context.get(_graded, ground, 0.9).surface.subsurface(area)), anchor)


def _graded(context: PaintContext, ground: int, saturation: float) -> Sprite:
    baked = context.sheets.frame(sheet_of(ground), "texture").surface
    surface = resized(baked, (context.pixels(baked.width), context.pixels(baked.height)))
    if ground >= FIRST_LIQUID:
        return Sprite(surface, (0, 0))
    grey, wash = pygame.transform.grayscale(surface), blank(surface.size)
    grey.set_alpha(round(255 * (1 - saturation)))
    surface.blit(grey)
    mean = pygame.Color(pygame.transform.average_color(surface))
    wash.fill((*mean[:3], round(255 * QUIETED)))
    surface.blit(wash)
    gain = (MIDDLE_GREY / max(mean.grayscale().r, 1)) ** EVENED
    wash.fill([min(round(128 * gain), 255)] * 3)
    wash.blit(surface, special_flags=pygame.BLEND_RGB_MULT)
    wash.blit(copied(wash), special_flags=pygame.BLEND_RGB_ADD)
    return Sprite(wash, (0, 0))


def _repeated(context: PaintContext, ground: int, saturation: float, more: int) -> Pixels:
    period = as_pixels(_graded(context, ground, saturation).surface) | OPAQUE_BITS
    return np.concatenate(
        [*[period] * (1 + more // period.shape[1]), period[:, : more % period.shape[1]]], axis=1
    )
