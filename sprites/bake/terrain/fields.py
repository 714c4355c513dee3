"""Seamless noise and the arithmetic of pictures. Fields are indexed [y, x]; pictures add RGB, 0 to 1."""

from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sprites.bake.material import rgb
from sprites.bake.sprite import Sprite, downsample

Field = NDArray[np.floating[Any]]
Size = tuple[int, int]
"""Rows and columns."""
Chance = np.random.Generator


def chance_for(name: str) -> Chance:
    return np.random.default_rng(crc32(name.encode()))


def blurred(field: Field, across: float, down: float | None = None) -> Field:
    """Blur with a Gaussian that wraps round the edges."""
    rows, columns = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])[None, :]
    spread = (columns * across) ** 2 + (rows * (across if down is None else down)) ** 2
    return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-2 * np.pi**2 * spread), field.shape)


def noise(chance: Chance, size: Size, across: float, down: float | None = None) -> Field:
    """Return noise of unit variance whose blobs have about these radii in pixels."""
    field = blurred(chance.standard_normal(size), across, down)
    return np.asarray((field - field.mean()) / field.std())


def rough_noise(chance: Chance, size: Size, across: float, down: float, octaves: int = 4) -> Field:
    field = np.sum(
        [noise(chance, size, across / 2**n, down / 2**n) * 0.58**n for n in range(octaves)], axis=0
    )
    return np.asarray(field / field.std())


def smooth(value: ArrayLike, low: float, high: float) -> Field:
    share = np.clip((np.asarray(value) - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def ramp(value: ArrayLike, *colours: str) -> Field:
    """Colour values from -1 to 1."""
    stops = np.array([rgb(colour) for colour in colours])
    places = np.linspace(-1, 1, len(colours))
    return np.stack([np.interp(np.asarray(value, float), places, channel) for channel in stops.T], axis=-1)


def coat(picture: Field, colour: str | Field, share: ArrayLike) -> Field:
    over = np.array(rgb(colour)) if isinstance(colour, str) else colour
    return np.asarray(picture + (over - picture) * np.asarray(share)[..., None])


def cells(
    chance: Chance, x: Field, y: Field, across: int, down: int, jitter: float = 0.42
) -> tuple[Field, Field, Field]:
    """Split a wrapping plane, with x and y from 0 to 1, among scattered points.

    Return the distance to the nearest border, to the nearest point, and a number from -1 to 1 for that point.
    """
    offsets, values = (
        chance.uniform(-jitter, jitter, (2, down, across)),
        chance.uniform(-1, 1, (down, across)),
    )
    x, y = x * across, y * down
    left, top = np.floor(x).astype(int), np.floor(y).astype(int)
    nearest, second, value = np.full(x.shape, 9.0), np.full(x.shape, 9.0), np.zeros(x.shape)
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            row, column = (top + dy) % down, (left + dx) % across
            apart = np.hypot(
                left + dx + 0.5 + offsets[0][row, column] - x, top + dy + 0.5 + offsets[1][row, column] - y
            )
            value = np.where(apart < nearest, values[row, column], value)
            second = np.minimum(second, np.maximum(apart, nearest))
            nearest = np.minimum(nearest, apart)
    return (second - nearest) / 2, nearest, value


def finished(
    picture: Field, samples: int, anchor: tuple[int, int] = (0, 0), alpha: Field | None = None
) -> Sprite:
    cover = np.ones(picture.shape[:2]) if alpha is None else alpha
    premultiplied = np.dstack([np.clip(picture, 0, 1) * cover[..., None], cover])
    return Sprite(downsample(premultiplied, samples), anchor)


def mist(alpha: Field, anchor: tuple[int, int]) -> Sprite:
    return finished(np.ones((*alpha.shape, 3)), 1, anchor, alpha * (alpha > 0.025)).trimmed()
