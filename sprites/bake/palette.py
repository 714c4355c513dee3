"""Indexed colour, which makes a sheet about a third of the size.

Pillow's only quantiser for RGBA is an octree, which bands on smooth shading, so this one is k-means.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sprites.bake.space import Floats
from sprites.bake.sprite import Pixels

ROUNDS = 10
MOST_SAMPLES = 12_000
CHUNK = 8192


def _premultiplied(colours: Pixels) -> Floats:
    values = colours.astype(np.float64)
    values[:, :3] *= values[:, 3:] / 255
    return values


def nearest(values: Floats, centres: Floats) -> NDArray[np.intp]:
    lengths = (centres**2).sum(1)
    chunks = np.split(values, range(CHUNK, len(values), CHUNK))
    return np.concatenate([(lengths - 2 * chunk @ centres.T).argmin(1) for chunk in chunks])


def _centres(values: Floats, counts: NDArray[np.intp], wanted: int) -> Floats:
    every = len(values) // MOST_SAMPLES + 1
    # The square root stops large flat areas from crowding out a small bright detail.
    values, weights = values[::every], np.sqrt(counts[::every])
    seeds, gaps = [], np.full(len(values), 1e9)
    for _ in range(min(wanted, len(values))):
        seeds.append(values[(gaps * weights).argmax()])
        gaps = np.minimum(gaps, ((values - seeds[-1]) ** 2).sum(1))
    centres = np.array(seeds)
    for _ in range(ROUNDS):
        owners = nearest(values, centres)
        totals = np.bincount(owners, weights, len(centres))
        sums = np.column_stack([np.bincount(owners, weights * column, len(centres)) for column in values.T])
        centres[totals > 0] = sums[totals > 0] / totals[totals > 0, None]
    return centres


def palette_for(values: Floats, wanted: int) -> Floats:
    """Return at most `wanted` rows that stand for many, of any number of channels from 0 to 255."""
    some = values[:: len(values) // (20 * MOST_SAMPLES) + 1]
    distinct, counts = np.unique((some / 3).round() * 3, axis=0, return_counts=True)
    return _centres(distinct, counts, wanted)


def indexed(pixels: Pixels, colours: int) -> Image.Image:
    """Return the picture in at most `colours` colours. Clear stays clear and opaque stays opaque."""
    if not 3 <= colours <= 256:
        raise ValueError(f"a palette holds 3 to 256 colours, not {colours}")
    codes = np.ascontiguousarray(pixels).view(np.uint32)[..., 0]
    opaque = pixels[..., 3] == 255
    partial = (pixels[..., 3] > 0) & ~opaque
    share = np.clip(partial.sum() / max((partial | opaque).sum(), 1), 0.08, 0.5) if partial.any() else 0
    for_partial = int(np.ceil((colours - 1) * share)) if opaque.any() else colours - 1

    indices, palette = np.zeros(codes.shape, np.uint8), np.zeros((1, 4))
    for mask, wanted in ((partial, for_partial), (opaque, colours - 1 - for_partial)):
        if mask.any():
            distinct, which, counts = np.unique(codes[mask], return_inverse=True, return_counts=True)
            values = _premultiplied(distinct.view(np.uint8).reshape(-1, 4))
            centres = _centres(values, counts, wanted)
            indices[mask] = len(palette) + nearest(values, centres)[which]
            centres[:, :3] *= 255 / centres[:, 3:]
            palette = np.vstack([palette, centres])
    image = Image.fromarray(indices)
    image.putpalette(np.rint(palette).clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return image
