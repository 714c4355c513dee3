"""Tells from its outline whether a picture is a flat tile, a block or something that stands on one."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]

SLACK = 0.13
"""How ragged an edge may be and still count as straight, in cell heights."""


class Shape(NamedTuple):
    """The opaque part of a picture. Lengths are in cell widths across and cell heights down, from the middle
    of its cell. So the cell's own diamond has its corners half a unit away."""

    left: float
    right: float
    upper: float
    lower: float
    foot: float
    """How far down the middle of its base is."""
    spans: tuple[float, float, float, float]
    """If it lay flat, its least and greatest x on the board, and then y."""
    face: float | None
    """How far down the middle of its top face is, if it is a flat diamond or a block."""
    thickness: float
    likely_face: float | None
    """The same for anything solid enough to be a block, however worn its edges are."""

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    @property
    def is_cell_wide(self) -> bool:
        return 0.85 <= self.right - self.left <= 1.2

    @property
    def is_flat(self) -> bool:
        return self.face is not None and self.thickness < SLACK

    def fits_cell(self, right: float, down: float) -> bool:
        """Say whether it lies within its cell's diamond, once moved so far."""
        moves = (down + right, down + right, down - right, down - right)
        return all(abs(span + move) < 0.6 for span, move in zip(self.spans, moves, strict=True))


def shape_of(mask: Mask, box: tuple[float, float, float, float]) -> Shape | None:
    """Measure a mask that fills a box, given as left, top, width and height. Return None if it is empty."""
    rows, columns = np.nonzero(mask)
    if not len(rows):
        return None
    across, down = box[2] / mask.shape[1], box[3] / mask.shape[0]
    x, y = box[0] + (columns + 0.5) * across, box[1] + (rows + 0.5) * down
    left, right = float(x.min() - across / 2), float(x.max() + across / 2)
    upper, lower = float(y.min() - down / 2), float(y.max() + down / 2)
    width, middle = right - left, (left + right) / 2
    # The points of a diamond are often too thin to be drawn.
    width = 1 if abs(width - 1) <= 2.01 * across else width
    base = x[y > lower - width / 2]
    foot = lower - (float(np.ptp(base)) + across if len(base) else 0) / 2
    spans = float((y + x).min()), float((y + x).max()), float((y - x).min()), float((y - x).max())

    def filled(face: float) -> float:
        inside = np.count_nonzero(np.abs(x - middle) + np.abs(y - face) < 0.45 * width)
        return float(inside * across * down / (2 * (0.45 * width) ** 2))

    face, thickness = None, max(lower - upper - width, 0)
    if edges := _edges(mask[:, columns.min() : columns.max() + 1], across, down, box[1], lower):
        # The pixels of an outline reach a little past the true edge, both above and below.
        measured = max(edges[1] - edges[0] - down, 0)
        level = (edges[0] + edges[1] - measured) / 2
        if filled(level) > 0.85:
            face, thickness = level, measured
            if abs(upper + width / 2 - level) <= 1.01 * down:
                face, thickness = upper + width / 2, max(lower - upper - width, 0)
    likely = upper + width / 2 if face is None and filled(upper + width / 2) > 0.8 else face
    return Shape(left, right, upper, lower, min(foot, lower), spans, face, thickness, likely)


def _edges(mask: Mask, across: float, down: float, top: float, lower: float) -> tuple[float, float] | None:
    """Return how far down a block's side corners are: those of its top, and those of its base.

    Only the outer quarters are looked at, as something may stand on the middle of its top.
    """
    height, width = mask.shape
    insets = np.arange(width // 24, max(width // 4, width // 24 + 1))
    sides = np.stack([mask[::-1, insets], mask[::-1, width - 1 - insets]])
    first = sides.argmax(axis=1)
    # The lowest run of pixels in each column, so that a bough above it does not count.
    ended = ~sides & (np.arange(height)[:, None] > first[:, None])
    last = np.where(ended.any(axis=1), ended.argmax(axis=1), height)
    slant = (insets + 0.5) * across
    tops, bases = top + (height - last) * down + slant, top + (height - first) * down - slant
    slack = max(SLACK * width * across, 1.01 * down)
    low, high = np.sort(tops, axis=None)[[tops.size // 5, -1 - tops.size // 5]]
    base = float(np.median(bases))
    comes_to_a_point = abs(lower - base - width * across / 2) < 2 * slack
    return (float(np.median(tops)), base) if high - low <= slack and comes_to_a_point else None
