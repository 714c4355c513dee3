"""Finished sprites at one zoom, in arrays that numpy can index."""

from collections import deque
from collections.abc import Iterator
from itertools import repeat
from time import perf_counter
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render import items
from game.render.backlog import Backlog, paint_for
from game.render.camera import Pixel
from game.render.cells import Ints
from game.render.fog import DARKEST, VEILS, veiled
from game.render.items import NO_SKETCH, Items, Kind, Recipes
from game.render.kit import EIGHTHS, Kit, size_of
from game.render.sprite import Sprite, blank

FRAME_CODES = 32
"""Code 0 is a sprite that stands still, and n + 1 is frame n of one that moves."""
CODES_A_RECIPE = FRAME_CODES * VEILS
EMPTY = 0
"""The slot of a sprite with no pixels."""
EVICTED_AT_ONCE = 96
MOST_TRIMS_A_TICK = 16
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
    finished: bool = True
    """False if some items show a stand-in, for want of time to paint them."""
    owed: Iterator[None] = iter(())
    """The work of painting those, which a later list will show."""

    def blit(self, target: pygame.Surface, area: pygame.Rect) -> None:
        indices = self.touching(area)
        # A lazy zip: a list of tuples would set off the garbage collector.
        corners = zip(*self.boxes[:2].take(indices, axis=1).tolist(), strict=True)
        target.fblits(zip(self.surfaces.take(indices).tolist(), corners, strict=True))

    def touching(self, area: pygame.Rect) -> Ints:
        left, top, right, bottom = self.boxes
        across = (left < area.right) & (right > area.left)
        indices: Ints = (across & (top < area.bottom) & (bottom > area.top)).nonzero()[0]
        return indices

    def rect(self, index: int) -> pygame.Rect:
        left, top, right, bottom = self.boxes[:, index].tolist()
        return pygame.Rect(left, top, right - left, bottom - top)


def codes_of(rows: Items, veils: Ints, tick: int) -> Ints:
    """Return a number for the sprite that each item shows."""
    frames = rows[:, items.FRAMES]
    moving = (frames > 1).nonzero()[0]
    codes = rows[:, items.RECIPE] * np.int64(CODES_A_RECIPE) + veils
    codes[moving] += (tick % frames[moving] + 1) * VEILS
    return codes


def sketch_codes(rows: Items, codes: Ints) -> Ints:
    """Return the codes of the stand-ins for items that have them."""
    return rows[:, items.SKETCH] * np.int64(CODES_A_RECIPE) + (codes & DARKEST)


class SpriteTable:
    def __init__(self, kit: Kit, recipes: Recipes) -> None:
        self._kit = kit
        self._recipes = recipes
        self._slots: dict[int, int] = {}
        self._free: list[int] = []
        self._surfaces = np.full(1, blank((0, 0)), np.object_)
        self._boxes = np.zeros((4, 1), np.int64)
        self._codes = np.full(1, -1, np.int64)
        self._last_used = np.zeros(1, np.int64)
        self._latest = np.empty(0, np.int64)
        """By recipe, the slot that it was last found or painted in, under any veil and at any frame."""
        self._clock = 0
        self._ticks: deque[tuple[int, int]] = deque(maxlen=FRAME_CODES)
        """The latest ticks, each with the clock at which it began."""
        self._bytes = 0

    def place(self, rows: Items, codes: Ints, origin: Pixel, deadline: float) -> DrawList:
        """Paint what is missing until a time on `perf_counter`, and make do with stand-ins for the rest."""
        slots = self._found(codes)
        missing = np.flatnonzero(slots == EMPTY)
        owed = Backlog(
            self._kit, self._paint, _most_needed_first(rows, codes, missing) if len(missing) else ()
        )
        if len(missing):
            paint_for(deadline - perf_counter(), owed)
            slots[missing] = self._found(codes[missing])
            missing = missing[slots[missing] == EMPTY]
        if len(missing):
            slots[missing] = self._stand_ins(rows[missing], codes[missing])
        eighths, unit = round(self._kit.zoom * EIGHTHS), EIGHTHS * EIGHTHS
        boxes = self._boxes.take(slots, axis=1)
        boxes[::2] += (rows[:, items.X] * eighths + unit // 2) // unit + origin[0]
        boxes[1::2] += (rows[:, items.Y] * eighths + unit // 2) // unit + origin[1]
        shown = self._codes.take(slots)
        marks = rows @ MIX[1:] + shown * MIX[0]
        return DrawList(rows, self._surfaces.take(slots), boxes, marks, np.array_equal(shown, codes), owed)

    def paint_ahead(self, codes: Ints) -> Backlog:
        """Return the work of making the sprites that are missing, one at a time."""
        return Backlog(self._kit, self._paint, codes[self._found(codes) == EMPTY].tolist())

    def trim(self, most_bytes: int, tick: int | None = None) -> None:
        """Forget the sprites that have gone unused the longest, but none used since the last trim.

        Given the water's `tick`, recent frames of what moves are spared too: the oldest is needed next.
        """
        if tick is None:
            self._ticks.clear()
        elif not self._ticks or self._ticks[-1][0] != tick:
            self._ticks.append((tick, self._clock))
        # The tick stands still when motion is reduced, and no other frame is coming then.
        ticking = self._ticks and self._clock - self._ticks[-1][1] < MOST_TRIMS_A_TICK
        while self._bytes > most_bytes:
            moves = self._codes % CODES_A_RECIPE >= VEILS
            spared_from = np.where(moves, self._ticks[0][1] if ticking else self._clock, self._clock)
            stale = np.flatnonzero((self._last_used < spared_from) & (self._codes >= 0))
            if not len(stale):
                break
            for slot in stale[np.argsort(self._last_used[stale])[:EVICTED_AT_ONCE]].tolist():
                self._bytes -= size_of(self._sprite(slot))
                del self._slots[int(self._codes[slot])]
                self._surfaces[slot], self._codes[slot] = None, -1
                self._free.append(slot)
        self._clock += 1

    def _found(self, codes: Ints) -> Ints:
        """Return each code's slot, or EMPTY, and note that it has been used."""
        if (short := len(self._recipes) - len(self._latest)) > 0:
            self._latest = np.pad(self._latest, (0, short + 1024), constant_values=EMPTY)
        recipes = codes // CODES_A_RECIPE
        # Most items look as they did a frame ago, or have never been painted, which spares the dictionary.
        slots: Ints = self._latest.take(recipes)
        changed = np.flatnonzero((self._codes.take(slots) != codes) & (slots != EMPTY))
        slots[changed] = list(map(self._slots.get, codes[changed].tolist(), repeat(EMPTY)))
        changed = changed[slots[changed] != EMPTY]
        self._latest[recipes[changed]] = slots[changed]
        self._last_used[slots] = self._clock
        return slots

    def _stand_ins(self, rows: Items, codes: Ints) -> Ints:
        """Return for each item the last look of its recipe, or else its sketch, or else nothing."""
        slots: Ints = self._latest.take(rows[:, items.RECIPE])
        slots[self._codes.take(slots) // CODES_A_RECIPE != rows[:, items.RECIPE]] = EMPTY
        sketched = (slots == EMPTY) & (rows[:, items.SKETCH] != NO_SKETCH)
        distinct, which = np.unique(sketch_codes(rows[sketched], codes[sketched]), return_inverse=True)
        for code in distinct.tolist():
            self._paint(code)
        slots[sketched] = self._found(distinct)[which]
        return slots

    def _paint(self, code: int) -> None:
        if code in self._slots:
            return
        sprite = self._painted(code)
        if not self._free:
            self._grow()
        slot = self._slots[code] = self._free.pop()
        self._surfaces[slot], self._codes[slot], self._last_used[slot] = sprite.surface, code, self._clock
        self._latest[code // CODES_A_RECIPE] = slot
        (x, y), (width, height) = sprite.anchor, sprite.surface.size
        self._boxes[:, slot] = -x, -y, width - x, height - y
        self._bytes += size_of(sprite)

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
            plain = painter(self._kit, *arguments, *([frame_code - 1] if frame_code else [])).trimmed()
        return veiled(self._kit, plain, veil) if veil else plain

    def _grow(self) -> None:
        had = len(self._codes)
        more = max(had, 1024)
        self._surfaces = np.concatenate([self._surfaces, np.empty(more, np.object_)])
        self._boxes = np.pad(self._boxes, ((0, 0), (0, more)))
        self._codes = np.pad(self._codes, (0, more), constant_values=-1)
        self._last_used = np.pad(self._last_used, (0, more))
        self._free.extend(range(had, had + more))


def _most_needed_first(rows: Items, codes: Ints, missing: Ints) -> list[int]:
    """Order codes: what matters and has no sketch to stand in for it, then the rest from the middle out."""
    places = rows[:, items.X : items.Y + 1]
    apart = np.abs(places[missing] - np.median(places[:: len(places) // 64 + 1], axis=0)).sum(axis=1)
    sketches = rows[missing, items.SKETCH]
    sketched = (sketches != NO_SKETCH) & (sketches != rows[missing, items.RECIPE])
    can_wait = sketched | (rows[missing, items.KIND] == Kind.TRIM)
    # Short numbers sort several times as fast.
    rank = (apart * (255 / (apart.max() + 1))).astype(np.int16) + np.int16(256) * can_wait
    ordered: list[int] = codes[missing[rank.argsort(kind="stable")]].tolist()
    return ordered
