"""Fog of war: the same sprites, dimmer and cooler."""

from functools import lru_cache

import numpy as np
import pygame

from game.level.grid import DIAGONAL, Tile
from game.render import canvas, items
from game.render.cells import Flags, Ints
from game.render.dressing import Dressing
from game.render.items import Items, Kind
from game.render.kit import Kit, stencil, step
from game.render.sprite import Sprite
from game.render.stage import Stage

# A veil is how dark a sprite is (two bits), the corners where light spills onto it (four), and SEE_THROUGH.
DARKEST = 3
CORNER_SHIFT = 2
SEE_THROUGH = 1 << 6
VEILS = 1 << 7

NIGHT = (122, 136, 196)
NIGHT_ALPHA = 146
FADED_ALPHA = 84


def veiled(kit: Kit, plain: Sprite, veil: int) -> Sprite:
    """Return a new sprite."""
    sprite = plain.copy()
    if darkness := veil & DARKEST:
        night = Sprite(pygame.transform.grayscale(plain.surface), plain.anchor)
        night.surface.fill((*NIGHT, NIGHT_ALPHA * darkness // DARKEST), special_flags=pygame.BLEND_RGBA_MULT)
        if corners := veil % SEE_THROUGH >> CORNER_SHIFT:
            night.stamp(kit.get(_feather, corners), pygame.BLEND_RGBA_MULT)
        sprite.stamp(night)
    if veil & SEE_THROUGH:
        sprite.surface.fill((255, 255, 255, FADED_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def _feather(kit: Kit, corners: int) -> Sprite:
    x, y = np.clip(kit.get(canvas.plane, True), -0.5, 0.5)
    lit = [(0.5 + x * dx) * (0.5 + y * dy) for bit, (dx, dy) in enumerate(DIAGONAL) if corners >> bit & 1]
    dark = step(np.sum(lit, axis=0), 1, 0.3)
    # Never fully clear, so that a gap of one unseen tile still shows.
    return stencil(
        np.maximum(dark, 0.6 * step(np.maximum(np.abs(x), np.abs(y)), 0.5, 0.1)), canvas.anchor(kit, True)
    )


class Veils:
    """Works out each item's veil, and remembers recent fogs, which seldom change."""

    def __init__(self, dressing: Dressing) -> None:
        self._dressing = dressing
        self._marked = lru_cache(maxsize=4)(self._mark)
        self._grids = lru_cache(maxsize=4)(self._shade)

    def of(self, rows: Items, stage: Stage, rotation: int) -> Ints:
        owners, kinds = rows[:, items.OWNER], rows[:, items.KIND]
        veils = np.zeros(len(rows), np.int64)
        if stage.fog:
            darkness, feathered = self._grids(
                stage.fog.lit, stage.fog.was_lit, round(min(max(stage.fog.fade, 0), 1) * DARKEST), rotation
            )
            # Clipped, because the owners of what fog spares need not be cells.
            veils = np.minimum(
                darkness.take(owners, mode="clip"), darkness.take(rows[:, items.LAMP], mode="clip")
            )
            veils = np.where(
                kinds == Kind.TOP, feathered.take(owners, mode="clip"), veils * (kinds < Kind.MARK)
            )
        if stage.faded:
            veils += SEE_THROUGH * (
                self._marked(stage.faded).take(owners, mode="clip") & (kinds == Kind.PIECE)
            )
        return veils

    def _mark(self, tiles: frozenset[Tile]) -> Flags:
        return self._dressing.cells.marked(filter(self._dressing.board.contains, tiles))

    def _shade(
        self, lit: frozenset[Tile], was_lit: frozenset[Tile], faded: int, rotation: int
    ) -> tuple[Ints, Ints]:
        """Return each cell's darkness, and the same with the corners that light spills over."""
        cells, floor = self._dressing.cells, self._dressing.floor
        darkness = DARKEST - self._marked(lit) * faded - self._marked(was_lit) * (DARKEST - faded)
        feathered, bright = darkness.copy(), darkness <= 1
        edge = np.flatnonzero(cells.grown(bright) & ~bright)
        for bit, (dx, dy) in enumerate(DIAGONAL):
            others = [edge + cells.offset(side, rotation) for side in ((dx, 0), (0, dy), (dx, dy))]
            spills = np.any([bright[other] & (floor[other] == floor[edge]) for other in others], axis=0)
            feathered[edge] += spills << (CORNER_SHIFT + bit)
        return darkness, feathered
