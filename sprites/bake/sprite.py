"""A finished picture and its anchor."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]


class Sprite(NamedTuple):
    pixels: Pixels
    """Rows of RGBA, not premultiplied."""
    anchor: tuple[int, int]

    def trimmed(self) -> "Sprite":
        """Drop the clear border."""
        rows, columns = np.nonzero(self.pixels[..., 3])
        if not len(rows):
            return Sprite(np.zeros((1, 1, 4), np.uint8), (0, 0))
        top, left = int(rows.min()), int(columns.min())
        pixels = self.pixels[top : rows.max() + 1, left : columns.max() + 1]
        return Sprite(pixels, (self.anchor[0] - left, self.anchor[1] - top))


def downsample(premultiplied: NDArray[np.floating], samples: int) -> Pixels:
    """Average squares of premultiplied samples from 0 to 1 into ordinary RGBA pixels."""
    phases = [premultiplied[y::samples, x::samples] for y in range(samples) for x in range(samples)]
    mean = np.sum(phases, axis=0) / samples**2
    mean[..., :3] /= np.maximum(mean[..., 3:], 1e-6)
    pixels: Pixels = np.rint(np.clip(mean, 0, 1) * 255).astype(np.uint8)
    return pixels
