"""The grounds' textures, and which of them each pixel shows."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import Pixel
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import (
    OPAQUE_BITS,
    Pixels,
    as_pixels,
    as_surface,
    average,
    blend,
    illuminate,
    pack,
    with_alphas,
)
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, copied
from game.render.terrain.atmosphere import USUAL_SATURATION
from game.render.terrain.cell_tables import APART, GROUND_BITS
from game.render.terrain.patterns import widened
from game.render.terrain.plan import Plan
from game.render.terrain.tile_art import FIRST_LIQUID, GROUNDS

Grounds = NDArray[np.uint8]

MIDDLE_GREY = 146
EVENED = 0.38
"""How far every ground's brightness is drawn towards the middle, so that light and dark mean height."""
BRIGHTEST = 194
"""For any channel of a ground, which leaves the light of the highest levels room to show."""
QUIETED = 0.2
"""How much of a texture's contrast is taken out, so that what stands on it is noticed first."""
_GROUND = np.uint16((1 << GROUND_BITS) - 1)


def sheet_of(ground: int) -> str:
    return f"terrain/ground_{GROUNDS[ground]}"


def choose(plan: Plan, owner: NDArray[np.int32]) -> list[Grounds]:
    """Return two grounds for each pixel at half resolution, which differ along the borders of grounds."""
    codes, by_zone = plan.local(plan.tables.ground), plan.by_zone(plan.tables.corner_grounds)
    chosen = []
    for nth, table in enumerate(plan.patterns.ragged):
        # Each from another of the four pixels, which smooths the straight edges of built floors.
        own = codes.take(owner[nth::2, nth::2])
        difference = by_zone.take(plan.look_up_half(table)) ^ own
        difference *= (difference <= _GROUND) & (own < APART << GROUND_BITS)
        chosen.append(((own ^ difference) & _GROUND).astype(np.uint8))
    return chosen


def paint(plan: Plan, chosen: list[Grounds]) -> Pixels:
    area, both = plan.area, np.stack(chosen)
    rows, left = np.arange(area.top, area.bottom) % plan.patterns.height, area.left % plan.patterns.width

    def cut(ground: int, part: slice) -> NDArray[np.uint64]:
        """Return some rows of a texture, with each two by two pixels under one entry of `chosen`."""
        wide = plan.context.get(_repeated, ground, plan.tables.atmosphere.saturation, area.width)
        return wide[rows.reshape(-1, 2)[part], left : left + area.width].view(np.uint64)

    # Every fourth row is enough to tell the commonest, which is laid everywhere first.
    commonest = int(np.bincount(both[0, ::4].ravel()).argmax())
    layers = [cut(commonest, slice(None))]
    others = np.flatnonzero(np.bincount(both[both != commonest])).tolist()
    layers += [layers[0].copy()] * bool(others)
    for ground in others:
        shown = both == ground
        first, last = np.flatnonzero(shown.any(axis=(0, 2)))[[0, -1]]
        part = slice(first, last + 1)
        pixels = cut(ground, part)
        for layer, where in zip(layers, shown, strict=True):
            np.copyto(layer[part], pixels, where=where[part, None])
    tops = [layer.view(np.uint32).reshape(area.height, area.width) for layer in layers]
    return average(*tops) if others else tops[0]


def texture(context: PaintContext, ground: int, area: pygame.Rect, anchor: Pixel) -> Sprite:
    """Return a part of a ground's texture, for a prop that is made of it."""
    pixels = context.get(_repeated, ground, USUAL_SATURATION, 0)
    return Sprite(as_surface(pixels[area.top : area.bottom, area.left : area.right].copy()), anchor)


def _graded(sheets: Sheets, ground: int, saturation: float) -> pygame.Surface:
    surface = copied(sheets.frame(sheet_of(ground), "texture").surface)
    if ground >= FIRST_LIQUID:
        return surface
    pixels = as_pixels(surface).copy()
    blend(
        pixels, with_alphas(as_pixels(pygame.transform.grayscale(surface)), np.array(255 * (1 - saturation)))
    )
    mean = pygame.Color(pygame.transform.average_color(as_surface(pixels)))
    blend(pixels, np.full_like(pixels, pack(mean[:3], round(255 * QUIETED))))
    gain = min((MIDDLE_GREY / max(mean.grayscale().r, 1)) ** EVENED, BRIGHTEST / max(*mean[:3], 1))
    illuminate(pixels, np.full_like(pixels, pack([128 * gain] * 3)))
    return as_surface(pixels)


def _repeated(context: PaintContext, ground: int, saturation: float, more: int) -> Pixels:
    graded = context.sheets.derived(_graded, ground, saturation)
    scaled = pygame.transform.smoothscale(
        graded, (context.pixels(graded.width), context.pixels(graded.height))
    )
    return widened(as_pixels(scaled) | OPAQUE_BITS, more)
