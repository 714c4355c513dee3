"""Fog of war: the same sprites, dimmer and cooler."""

import numpy as np
import pygame

from game.level.grid import DIAGONAL, Tile
from game.render import canvas, items
from game.render.cells import Flags, Ints
from game.render.dressing import Dressing
from game.render.items import Items, Kind
from game.render.kit import Kit, stencil, step
from game.render.sheets import Sprite
from game.render.stage import Fog, Stage

# A veil is how dark a sprite is (two bits), the corners where light spills onto it (four), and SEE_THROUGH.
DARKEST = 3
CORNER_SHIFT = 2
SEE_THROUGH = 1 << 6
VEILS = 1 << 7

NIGHT = (92, 108, 168)
NIGHT_ALPHA = 150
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
    """Works out each item's veil, and remembers the last fog, which seldom changes."""

    def __init__(self, dressing: Dressing) -> None:
        self._dressing = dressing
        self._for: tuple[object, ...] = ()
        self._darkness = self._feathered = np.zeros(dressing.cells.count, np.int64)

    def of(self, rows: Items, stage: Stage, rotation: int) -> Ints:
        owners, kinds = rows[:, items.OWNER], rows[:, items.KIND]
        if stage.fog:
            self._update(stage.fog, rotation)
            veils = np.minimum(self._darkness[owners], self._darkness[rows[:, items.LAMP]])
            veils = np.where(kinds == Kind.TOP, self._feathered[owners], veils * (kinds < Kind.MARK))
        else:
            veils = np.zeros(len(rows), np.int64)
        if stage.faded:
            veils += SEE_THROUGH * (self._marked(stage.faded)[owners] & (kinds == Kind.PIECE))
        return veils

    def _marked(self, tiles: frozenset[Tile]) -> Flags:
        return self._dressing.cells.marked(filter(self._dressing.board.contains, tiles))

    def _update(self, fog: Fog, rotation: int) -> None:
        faded = round(min(max(fog.fade, 0), 1) * DARKEST)
        wanted = (fog.lit, fog.was_lit, faded, rotation)
        if wanted == self._for:
            return
        self._for = wanted
        cells, floor = self._dressing.cells, self._dressing.floor
        self._darkness = (
            DARKEST - self._marked(fog.lit) * faded - self._marked(fog.was_lit) * (DARKEST - faded)
        )
        self._feathered = self._darkness.copy()
        bright = self._darkness <= 1
        edge = np.flatnonzero(cells.grown(bright) & ~bright)
        for bit, (dx, dy) in enumerate(DIAGONAL):
            others = [edge + cells.offset(side, rotation) for side in ((dx, 0), (0, dy), (dx, dy))]
            spills = np.any([bright[other] & (floor[other] == floor[edge]) for other in others], axis=0)
            self._feathered[edge] += spills << (CORNER_SHIFT + bit)
