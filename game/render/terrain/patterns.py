"""What repeats across the ground at one zoom: which tile each pixel shows, and the noise that roughens it.

A look-up table holds `ZONES * tile + zone` for each pixel, where zone 0 is the body of the tile and the
others are its corners. Looking a little aside, by some noise, makes a straight edge wander, and handing a
corner to the neighbours rounds it.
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
ZONES = 5
EROSION = 0.05
"""How far a cliff's edge wanders, in tiles, as a standard deviation."""
CORNER_RADIUS = 0.44
GRID_DEPTH = 2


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
        self._stride, self._columns = stride, np.arange(self.width + widest)
        across = (np.arange(self.width, dtype=np.float32) + 0.5) / half_width
        down = (np.arange(self.height, dtype=np.float32)[:, None] + 0.5) / half_height
        x, y = (down + across) / 2, (down - across) / 2

        sway = [self._fitted(noise(seed, (70, 1), (22, 0.3), (7, 0.08))) for seed in (1, 2)]
        rags = [self._fitted(noise(seed, (90, 1), (20, 0.55), (4, 0.5))) for seed in (3, 4)]
        self.tiles = self._look_up(x, y, None)
        self.eroded = self._look_up(x + EROSION * sway[0], y + EROSION * sway[1], CORNER_RADIUS)
        x, y = x + 0.07 * sway[1], y + 0.07 * sway[0]
        self.ragged = [
            self._look_up(x + 0.11 * rags[0], y + 0.11 * rags[1], 0),
            self._look_up(x - 0.11 * rags[1], y + 0.11 * rags[0], 0),
        ]
        """Two ways for grounds to spread over each other. Their average is soft."""

        # A line along the back edges of each tile.
        x, y = (down + across) / 2 + 0.5, (down - across) / 2 + 0.5
        inside = np.minimum(x - np.floor(x), y - np.floor(y)) * half_height
        self.grid = self._widened((inside < 0.7) * np.uint8(GRID_DEPTH if half_height > 8 else 1))
        self.fringe = self._widened(_bytes(rags[0]))
        self.swell = self._widened(_bytes(sway[0]))
        self.glints = self._widened((step(self._fitted(_streaks()), 1.45, 2.6) * 15).astype(np.uint8))
        """How bright a ripple can get at each pixel, from 0 to 15."""

    def cut(self, table: NDArray[Any], area: pygame.Rect, steps: tuple[int, int] = (1, 1)) -> NDArray[Any]:
        """Return a pattern over an area, which is measured from tile (0, 0)."""
        left, rows = area.left % self.width, np.arange(area.top, area.bottom, steps[1])
        return table[rows % self.height, left : left + area.width : steps[0]]

    def look_up(
        self,
        table: NDArray[np.int32],
        area: pygame.Rect,
        first: tuple[int, int],
        steps: tuple[int, int] = (1, 1),
    ) -> NDArray[np.intp]:
        """Return a look-up table over an area, with tiles numbered from `first`."""
        periods = np.arange(area.top, area.bottom, steps[1])[:, None] // self.height
        shift = self._shift(area.left // self.width, periods) - (first[1] * self._stride + first[0]) * ZONES
        return np.asarray(self.cut(table, area, steps) + shift)

    def _shift(self, across: Any, down: Any) -> Any:
        """Return what so many periods add to a look-up."""
        return ((down - across) * self._stride + down + across) * (TEXTURE_PHASES // 2 * ZONES)

    def _look_up(self, x: Field, y: Field, radius: float | None) -> NDArray[np.int32]:
        """Corners are rounded to a radius, or with 0 are cut straight from the middle of each side."""
        column, row = np.rint(x), np.rint(y)
        table = ((row * self._stride + column) * ZONES).astype(np.int32)
        if radius is not None:
            x, y = x - column, y - row
            if radius:
                out_x, out_y = np.abs(x) - (0.5 - radius), np.abs(y) - (0.5 - radius)
                in_corner = (out_x > 0) & (out_y > 0) & (out_x * out_x + out_y * out_y > radius**2)
            else:
                in_corner = np.abs(x) + np.abs(y) > 0.5
            # In the order of DIAGONAL.
            corner = ((x < 0) ^ (y < 0)).view(np.uint8) + (y < 0) * np.uint8(2)
            table += (corner + 1) * in_corner
        table = self._widened(table)
        table += self._shift(self._columns // self.width, 0).astype(np.int32)
        return table

    def _fitted(self, field: Field) -> Field:
        rows = np.arange(self.height) * len(field) // self.height
        return field[rows].take(np.arange(self.width) * field.shape[1] // self.width, axis=1)

    def _widened(self, period: NDArray[Any]) -> NDArray[Any]:
        return np.concatenate([period] * -(-len(self._columns) // self.width), axis=1)[
            :, : len(self._columns)
        ]


patterns = lru_cache(maxsize=2)(Patterns)


def _streaks() -> Field:
    """Return noise that is drawn out sideways, as ripples are."""
    rows = noise(5, (30, 1), (12, 0.35))
    return np.concatenate([rows[::2]] * 2)


def _bytes(field: Field) -> NDArray[np.uint8]:
    """Return noise from 0 to 31."""
    return (step(field, -2.5, 2.5) * 31).astype(np.uint8)
