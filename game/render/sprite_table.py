"""Finished sprites at one zoom, in arrays that numpy can index."""

from collections.abc import Iterator
from itertools import repeat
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
from game.render.sheets import Sprite

FRAME_CODES = 32
"""Code 0 is a sprite that stands still, and n + 1 is frame n of one that moves."""
EVICTED_AT_ONCE = 96
# Large odd numbers. Sums of their multiples wrap round, and two items all but never share one.
MIX = np.array([pow(0x9E3779B97F4A7C15, n + 1, 1 << 63) for n in range(items.COLUMNS + 1)], np.int64)


class DrawList(NamedTuple):
    """Items in the order of drawing, each with its surface and its place on screen."""

    rows: Items
    surfaces: NDArray[np.object_]
    boxes: Ints
    """Four rows: left, top, right and bottom."""
    marks: Ints
    """The same in two lists for an item that looks the same and has not moved on the board."""

    def blit(self, target: pygame.Surface, area: pygame.Rect) -> None:
        indices = self.touching(area)
        # A lazy zip: a list of tuples would set off the garbage collector.
        corners = zip(self.boxes[0, indices].tolist(), self.boxes[1, indices].tolist(), strict=True)
        target.fblits(zip(self.surfaces[indices].tolist(), corners, strict=True))

    def touching(self, area: pygame.Rect) -> Ints:
        left, top, right, bottom = self.boxes
        across = (left < area.right) & (right > area.left)
        return np.flatnonzero(across & (top < area.bottom) & (bottom > area.top))

    def rect(self, index: int) -> pygame.Rect:
        left, top, right, bottom = self.boxes[:, index].tolist()
        return pygame.Rect(left, top, right - left, bottom - top)


def codes_of(rows: Items, veils: Ints, tick: int) -> Ints:
    """Return a number for the sprite that each item shows."""
    frames = rows[:, items.FRAMES]
    moving = (frames > 1).nonzero()[0]
    codes = rows[:, items.RECIPE] * np.int64(FRAME_CODES * VEILS) + veils
    codes[moving] += (tick % frames[moving] + 1) * VEILS
    return codes


class SpriteTable:
    def __init__(self, kit: Kit, recipes: Recipes) -> None:
        self._kit = kit
        self._recipes = recipes
        self._slots: dict[int, int] = {}
        self._free: list[int] = []
        self._surfaces = np.empty(0, np.object_)
        self._boxes = np.empty((4, 0), np.int64)
        self._codes = np.empty(0, np.int64)
        self._last_used = np.empty(0, np.int64)
        self._clock = 0
        self._bytes = 0

    def place(self, rows: Items, codes: Ints, origin: Pixel) -> DrawList:
        wanted = codes.tolist()
        slots = np.fromiter(map(self._slots.get, wanted, repeat(-1)), np.int64, len(wanted))
        for index in (slots < 0).nonzero()[0].tolist():
            slots[index] = self._slot(wanted[index])
        self._last_used[slots] = self._clock
        eighths, unit = round(self._kit.zoom * EIGHTHS), EIGHTHS * EIGHTHS
        boxes = self._boxes.take(slots, axis=1)
        boxes[::2] += (rows[:, items.X] * eighths + unit // 2) // unit + origin[0]
        boxes[1::2] += (rows[:, items.Y] * eighths + unit // 2) // unit + origin[1]
        return DrawList(rows, self._surfaces[slots], boxes, rows @ MIX[1:] + codes * MIX[0])

    def paint_ahead(self, codes: Ints) -> Iterator[None]:
        """Make the sprites for some codes, pausing after each one that was missing."""
        for code in codes.tolist():
            missing, slot = code not in self._slots, self._slot(code)
            self._last_used[slot] = self._clock
            if missing:
                yield

    def trim(self, most_bytes: int) -> None:
        """Forget the sprites that have gone unused the longest, but none used since the last trim."""
        while self._bytes > most_bytes:
            stale = np.flatnonzero((self._last_used < self._clock) & (self._codes >= 0))
            if not len(stale):
                break
            for slot in stale[np.argsort(self._last_used[stale])[:EVICTED_AT_ONCE]].tolist():
                self._bytes -= size_of(self._sprite(slot))
                del self._slots[int(self._codes[slot])]
                self._surfaces[slot], self._codes[slot] = None, -1
                self._free.append(slot)
        self._clock += 1

    def _slot(self, code: int) -> int:
        if code not in self._slots:
            sprite = self._painted(code)
            if not self._free:
                self._grow()
            slot = self._slots[code] = self._free.pop()
            self._surfaces[slot], self._codes[slot] = sprite.surface, code
            (x, y), (width, height) = sprite.anchor, sprite.surface.size
            self._boxes[:, slot] = -x, -y, width - x, height - y
            self._bytes += size_of(sprite)
        return self._slots[code]

    def _sprite(self, slot: int) -> Sprite:
        left, top = self._boxes[:2, slot].tolist()
        return Sprite(self._surfaces[slot], (-left, -top))

    def _painted(self, code: int) -> Sprite:
        rest, veil = divmod(code, VEILS)
        if code - veil in self._slots:
            plain = self._sprite(self._slots[code - veil])
        else:
            number, frame_code = divmod(rest, FRAME_CODES)
            painter, arguments = self._recipes[number]
            plain = painter(self._kit, *arguments, *([frame_code - 1] if frame_code else []))
        return veiled(self._kit, plain, veil) if veil else plain

    def _grow(self) -> None:
        had = len(self._codes)
        more = max(had, 1024)
        self._surfaces = np.concatenate([self._surfaces, np.empty(more, np.object_)])
        self._boxes = np.pad(self._boxes, ((0, 0), (0, more)))
        self._codes = np.pad(self._codes, (0, more), constant_values=-1)
        self._last_used = np.pad(self._last_used, (0, more))
        self._free.extend(range(had, had + more))
