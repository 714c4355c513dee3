"""What repeats across the ground at one zoom: which tile each pixel shows, and the noise that roughens it.

A look-up table holds `ZONES * tile + zone` for each pixel, where zone 0 is the body of the tile and the
others are the halves of its corners. Looking a little aside, by some noise, makes a straight edge wander,
and handing a corner to the neighbours rounds it.
"""

from functools import cache, lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.sprites.pixels import Field, step

TEXTURE_PHASES = 8
"""Textures and noise repeat after this many half tiles, across and down the screen."""
ZONES = 9
EROSION = 0.05
"""How far a cliff's edge wanders, in tiles, as a standard deviation."""
CORNER_RADIUS = 0.44
GRID_DEPTH = 15
HALF = (slice(None, None, 2), slice(None, None, 2))
"""Takes an array at half resolution, which is enough for light and for the borders of grounds."""


@cache
def noise(seed: int, *octaves: tuple[float, float]) -> Field:
    """Return one period of noise at zoom 1, with deviation 1. An octave is a size in pixels and a weight."""
    height, width = TEXTURE_PHASES * HALF_HEIGHT, TEXTURE_PHASES * HALF_WIDTH
    # The ground is foreshortened by half.
    squared = ((np.fft.fftfreq(height)[:, None] / 2) ** 2 + np.fft.rfftfreq(width) ** 2).astype(np.float32)
    spectrum = np.sum(
        [weight * size * np.exp(-np.minimum(squared * size**2, 30)) for size, weight in octaves], axis=0
    )
    spectrum[0, 0] = 0
    real, imaginary = np.random.default_rng(seed).random((2, *squared.shape), np.float32) - 0.5
    field = np.fft.irfft2(spectrum * (real + 1j * imaginary))
    return np.asarray(field / field.std(), np.float32)


class Patterns:
    def __init__(self, half_width: int, half_height: int, stride: int, widest: int) -> None:
        """Tiles are numbered in rows of `stride`, and no area that is asked for is wider than `widest`."""
        self.width, self.height = TEXTURE_PHASES * half_width, TEXTURE_PHASES * half_height
        self._stride, self._widest = stride, widest
        across = (np.arange(self.width, dtype=np.float32) + 0.5) / (2 * half_width)
        # A row runs through the side corners of the tiles, or a slit would show between their cliffs.
        down = np.arange(self.height, dtype=np.float32)[:, None] / (2 * half_height)
        x, y = down + across, down - across

        sway = [self._fitted(noise(seed, (70, 1), (22, 0.3), (7, 0.06))) for seed in (1, 2)]
        self.tiles = self._look_up(x, y, None)
        self.eroded = self._look_up(x + EROSION * sway[0], y + EROSION * sway[1], CORNER_RADIUS)
        # A line along the back edges of each tile.
        inside = np.minimum(x - np.rint(x), y - np.rint(y)) + 0.5
        line = GRID_DEPTH * min(half_height / 16, 1)
        self.grid = self._widened(~((inside < 0.7 / half_height) * np.uint32(0x010101 * round(line))))
        """What to multiply the ground by."""
        self.swell = self._widened(_bytes(sway[0]))
        self.glints = self._widened((step(self._fitted(_streaks()), 1.75, 2.9) * 15).astype(np.uint8))
        """How bright a ripple can get at each pixel, from 0 to 15."""

        rags = [self._fitted(noise(seed, (90, 1), (20, 0.55), (5, 0.4))) for seed in (3, 4)]
        self.fringe = self._widened(_bytes(rags[0]))
        x, y = x[HALF] + 0.07 * sway[1][HALF], y[HALF] + 0.07 * sway[0][HALF]
        first, second = (0.11 * each[HALF] for each in rags)
        self.ragged = [self._look_up(x + first, y + second, 0), self._look_up(x - second, y + first, 0)]
        """Two ways for grounds to spread over each other, at half resolution. Their average is soft."""

    def cut(self, table: NDArray[Any], area: pygame.Rect, steps: tuple[int, int] = (1, 1)) -> NDArray[Any]:
        """Return a pattern at every so many pixels of an area, which is measured from tile (0, 0)."""
        coarseness = self.height // len(table)
        rows = np.arange(area.top, area.bottom, steps[1]) % self.height // coarseness
        left = area.left % self.width // coarseness
        return table[rows, left : left + area.width // coarseness : steps[0] // coarseness]

    def at(self, table: NDArray[Any], area: pygame.Rect, pixels: NDArray[np.intp]) -> NDArray[Any]:
        """Return a pattern at some of an area's pixels, which are counted along its rows."""
        rows, columns = np.divmod(pixels, area.width)
        return np.asarray(table[(rows + area.top) % self.height, columns + area.left % self.width])

    def look_up(
        self, table: NDArray[np.int32], area: pygame.Rect, first: tuple[int, int], steps: tuple[int, int]
    ) -> NDArray[np.int32]:
        """Return the same of a look-up table, with tiles numbered from `first`."""
        periods = np.arange(area.top, area.bottom, steps[1], dtype=np.int32)[:, None] // self.height
        shift = self._shift(area.left // self.width, periods) - (first[1] * self._stride + first[0])
        part = self.cut(table, area, steps)
        part += shift if table is self.tiles else shift * ZONES
        return part

    def _shift(self, across: Any, down: Any) -> Any:
        """Return what so many periods add to a tile's number."""
        return ((down - across) * self._stride + down + across) * (TEXTURE_PHASES // 2)

    def _look_up(self, x: NDArray[Any], y: NDArray[Any], radius: float | None) -> NDArray[np.int32]:
        """Corners are rounded to a radius, or with 0 cut straight. With None, there are no zones."""
        column, row, zones = np.rint(x), np.rint(y), 1 if radius is None else ZONES
        period = ((row * self._stride + column) * zones).astype(np.int32)
        if radius is not None:
            x, y = x - column, y - row
            if radius:
                out_x, out_y = np.abs(x) - (0.5 - radius), np.abs(y) - (0.5 - radius)
                in_corner = (out_x > 0) & (out_y > 0) & (out_x * out_x + out_y * out_y > radius**2)
            else:
                in_corner = np.abs(x) + np.abs(y) > 0.5
            # In the order of DIAGONAL.
            corner = ((x < 0) ^ (y < 0)).view(np.uint8) + (y < 0) * np.uint8(2)
            period += (2 * corner + 1 + (np.abs(y) > np.abs(x))) * in_corner
        table = self._widened(period)
        table += self._shift(np.arange(table.shape[1], dtype=np.int32) // period.shape[1], 0) * zones
        return table

    def _fitted(self, field: Field) -> Field:
        rows = np.arange(self.height) * len(field) // self.height
        return np.asarray(field.take(np.arange(self.width) * field.shape[1] // self.width, axis=1)[rows])

    def _widened(self, period: NDArray[Any]) -> NDArray[Any]:
        return widened(period, self._widest * period.shape[1] // self.width + 1)


patterns = lru_cache(maxsize=1)(Patterns)


def widened(period: NDArray[Any], more: int) -> NDArray[Any]:
    """Carry a repeating array on for some more columns."""
    whole, rest = divmod(more, period.shape[1])
    return np.concatenate([*[period] * (1 + whole), period[:, :rest]], axis=1)


def _streaks() -> Field:
    """Return noise that is drawn out sideways, as ripples are."""
    rows = noise(5, (30, 1), (12, 0.35))
    return np.concatenate([rows[::2]] * 2)


def _bytes(field: Field) -> NDArray[np.uint8]:
    """Return noise from 0 to 31."""
    return (step(field, -2.5, 2.5) * 31).astype(np.uint8)
