"""Finished sprites at one zoom, ready to blit, in arrays that numpy can index."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render import items
from game.render.camera import Pixel
from game.render.cells import Ints
from game.render.fog import VEILS, veiled
from game.render.items import Items, Recipes
from game.render.kit import EIGHTHS, Kit, size_of

FRAME_CODES = 32
"""Code 0 is a sprite that stands still, and n + 1 is frame n of one that moves."""
KEPT_BYTES = 72 << 20
EVICTED_AT_ONCE = 96


class DrawList(NamedTuple):
    """Items in the order of drawing, each with its surface and its rectangle on screen."""

    rows: Items
    surfaces: NDArray[np.object_]
    left: Ints
    top: Ints
    width: Ints
    height: Ints

    def blit(self, target: pygame.Surface) -> None:
        # A lazy zip: a list of tuples would set off the garbage collector.
        corners = zip(self.left.tolist(), self.top.tolist(), strict=True)
        target.fblits(zip(self.surfaces.tolist(), corners, strict=True))

    def touching(self, area: pygame.Rect) -> list[int]:
        across = (self.left < area.right) & (self.left + self.width > area.left)
        down = (self.top < area.bottom) & (self.top + self.height > area.top)
        indices: list[int] = np.flatnonzero(across & down).tolist()
        return indices

    def rect(self, index: int) -> pygame.Rect:
        return pygame.Rect(*(int(side[index]) for side in (self.left, self.top, self.width, self.height)))


class SpriteTable:
    def __init__(self, kit: Kit, recipes: Recipes) -> None:
        self.kit = kit
        self._recipes = recipes
        self._slots: dict[int, int] = {}
        self._free: list[int] = []
        self._surfaces = np.empty(0, np.object_)
        self._boxes = np.empty((0, 4), np.int64)
        self._codes = np.empty(0, np.int64)
        self._last_used = np.empty(0, np.int64)
        self._clock = 0
        self._bytes = 0

    def place(self, rows: Items, veils: Ints, tick: int, origin: Pixel) -> DrawList:
        frames = rows[:, items.FRAMES]
        frame_codes = (tick % frames + 1) * (frames > 1)
        codes = (
            (rows[:, items.RECIPE].astype(np.int64) * FRAME_CODES + frame_codes) * VEILS + veils
        ).tolist()
        try:
            slots = self._look_up(codes)
        except KeyError:
            for code in set(codes).difference(self._slots):
                self._make(code)
            slots = self._look_up(codes)
        self._last_used[slots] = self._clock
        anchor_x, anchor_y, width, height = self._boxes.take(slots, axis=0).T
        eighths, unit = round(self.kit.zoom * EIGHTHS), EIGHTHS * EIGHTHS
        left = (rows[:, items.X] * eighths + (unit // 2 + origin[0] * unit)) // unit - anchor_x
        top = (rows[:, items.Y] * eighths + (unit // 2 + origin[1] * unit)) // unit - anchor_y
        return DrawList(rows, self._surfaces[slots], left, top, width, height)

    def end_frame(self) -> None:
        """Forget the sprites that have gone unused the longest, while there are too many."""
        while self._bytes > KEPT_BYTES:
            stale = np.flatnonzero((self._last_used < self._clock) & (self._codes >= 0))
            if not len(stale):
                break
            for slot in stale[np.argsort(self._last_used[stale])[:EVICTED_AT_ONCE]].tolist():
                self._bytes -= 4 * int(self._boxes[slot, 2:].prod())
                del self._slots[int(self._codes[slot])]
                self._surfaces[slot], self._codes[slot] = None, -1
                self._free.append(slot)
        self._clock += 1

    def _look_up(self, codes: list[int]) -> Ints:
        return np.fromiter(map(self._slots.__getitem__, codes), np.int64, len(codes))

    def _make(self, code: int) -> None:
        rest, veil = divmod(code, VEILS)
        number, frame_code = divmod(rest, FRAME_CODES)
        painter, arguments = self._recipes[number]
        plain = self.kit.get(painter, *arguments, *([frame_code - 1] if frame_code else []))
        sprite = veiled(self.kit, plain, veil)
        sprite.surface.set_alpha(255, pygame.RLEACCEL)
        if not self._free:
            self._grow()
        slot = self._slots[code] = self._free.pop()
        self._surfaces[slot], self._codes[slot] = sprite.surface, code
        self._boxes[slot] = (*sprite.anchor, *sprite.surface.size)
        self._bytes += size_of(sprite)

    def _grow(self) -> None:
        had = len(self._codes)
        more = max(had, 1024)
        self._surfaces = np.concatenate([self._surfaces, np.empty(more, np.object_)])
        self._boxes = np.pad(self._boxes, ((0, more), (0, 0)))
        self._codes = np.pad(self._codes, (0, more), constant_values=-1)
        self._last_used = np.pad(self._last_used, (0, more))
        self._free.extend(range(had, had + more))
