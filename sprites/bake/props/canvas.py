"""Painting for what has no hard surface: smoke, fire, spray and sparks.

Positions are in pixels at zoom 1 from the anchor, with y running down.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from sprites.bake.material import rgb
from sprites.bake.space import PIXELS_PER_UNIT, Point, vector, view_axes
from sprites.bake.sprite import Sprite, downsample
from sprites.bake.terrain.fields import Field, chance_for, ramp, rough_noise, smooth

REACH = 288
"""How far the canvas runs from the anchor."""
NOISE_SIZE = 512
STEP = 5
Spot = tuple[float, float]


def on_screen(point: Point) -> Spot:
    x, y, _ = (view_axes() @ vector(point) * PIXELS_PER_UNIT).tolist()
    return x, y


def on_ground(bearing: float, out: float, up: float = 0) -> Spot:
    """Return the spot `up` pixels over the ground, `out` from the anchor. The viewer is at bearing 90."""
    return out * math.cos(math.radians(bearing)), out * math.sin(math.radians(bearing)) / 2 - up


@cache
def _billows() -> Field:
    return rough_noise(chance_for("billows"), (NOISE_SIZE, NOISE_SIZE), 15, 15, octaves=3)


class Canvas:
    def __init__(self, zoom: float = 1) -> None:
        self._zoom = zoom
        self._middle = round(REACH * zoom)
        self._pixels = np.zeros((2 * self._middle, 2 * self._middle, 4))

    def _window(self, spot: Spot, reach: float) -> tuple[Field, Field, Field]:
        """Return the pixels near a spot, and how far right of it and below it each is."""
        x, y = (self._middle + value * self._zoom for value in spot)
        reach = reach * self._zoom + 2
        columns, rows = (np.arange(int(at - reach), int(at + reach) + 1) for at in (x, y))
        right, down = np.meshgrid((columns + 0.5 - x) / self._zoom, (rows + 0.5 - y) / self._zoom)
        return self._pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], right, down

    @staticmethod
    def _cover(pixels: Field, colour: Field, alpha: Field) -> None:
        pixels *= 1 - alpha[..., None]
        pixels[..., :3] += colour * alpha[..., None]
        pixels[..., 3] += alpha

    def paste(self, sprite: Sprite, opacity: float = 1) -> None:
        left, top = (self._middle - at for at in sprite.anchor)
        height, width = sprite.pixels.shape[:2]
        values = sprite.pixels / 255
        self._cover(
            self._pixels[top : top + height, left : left + width], values[..., :3], values[..., 3] * opacity
        )

    def puff(
        self,
        spot: Spot,
        radius: float,
        colours: Sequence[str],
        seed: int,
        *,
        opacity: float = 1,
        softness: float = 0.45,
        heat: float | None = None,
    ) -> None:
        """A billow lit from the upper left. Its colours run from dark to light, or with `heat` to hot."""
        pixels, right, down = self._window(spot, radius * 1.5)
        u, v = right / radius, down / radius
        rows, columns = (v * 56 + seed * 97).astype(int), (u * 56 + seed * 211).astype(int)
        lumps, beyond = (
            _billows()[(rows + step) % NOISE_SIZE, (columns + step) % NOISE_SIZE] for step in (0, 5)
        )
        inside = 1 - np.hypot(u, v) + 0.11 * lumps
        light = -0.6 * u - 1.0 * v + 0.45 * (beyond - lumps)
        value = light if heat is None else heat + 0.16 * light + 0.5 * inside
        self._cover(pixels, ramp(value, *colours), smooth(inside, 0, softness) * opacity)

    def glow(self, spot: Spot, radius: float, colour: str, opacity: float, squash: float = 1) -> None:
        pixels, right, down = self._window(spot, radius)
        self._cover(
            pixels, np.array(rgb(colour)), smooth(np.hypot(right, down / squash), radius, 0) * opacity
        )

    def stroke(self, spots: Sequence[Spot], widths: Sequence[float], colour: str, opacity: float = 1) -> None:
        """A line whose width passes through evenly spaced values."""
        points = np.array(spots, float)
        middle = (points.min(0) + points.max(0)) / 2
        pixels, right, down = self._window(tuple(middle), np.ptp(points, axis=0).max() / 2 + max(widths))
        here, path = right + 1j * down, (points - middle) @ (1, 1j)
        radii = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(widths)), widths) / 2
        depth = np.full(here.shape, -9.0)
        for n in range(len(path) - 1):
            along = path[n + 1] - path[n] or 1e-6
            share = np.clip(((here - path[n]) / along).real, 0, 1)
            radius = radii[n] + (radii[n + 1] - radii[n]) * share
            depth = np.maximum(depth, radius - np.abs(here - path[n] - share * along))
        self._cover(pixels, np.array(rgb(colour)), np.clip(depth * self._zoom + 0.5, 0, 1) * opacity)

    def glint(self, spot: Spot, size: float) -> None:
        x, y = spot
        self.glow(spot, size, "fff2b0", 0.7)
        for dx, dy in ((size, 0), (0, size)):
            self.stroke([(x - dx, y - dy), spot, (x + dx, y + dy)], (0, 2.5, 0), "ffffff")

    def fade(self, opacity: float) -> None:
        """Thin all that has been painted, as one layer."""
        self._pixels *= opacity

    def sprite(self) -> Sprite:
        pixels = downsample(self._pixels, 1)
        # Steps too fine to see, which make the file far smaller.
        pixels = (np.rint(pixels / STEP) * STEP).astype(np.uint8)
        pixels[pixels[..., 3] == 0] = 0
        return Sprite(pixels, (self._middle, self._middle)).trimmed()
