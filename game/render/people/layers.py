"""A sheet of layers, whose pixels are entries in a palette that each person tints differently."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import Pixel

KEEP = 0
"""The entry for a pixel that a layer leaves as it is."""


class Layer(NamedTuple):
    entries: NDArray[np.uint8]
    """By row, then column."""
    anchor: Pixel

    def rect_at(self, spot: Pixel) -> pygame.Rect:
        return pygame.Rect((spot[0] - self.anchor[0], spot[1] - self.anchor[1]), self.entries.shape[::-1])


class LayerSheet:
    def __init__(self, index: Path) -> None:
        described = json.loads(index.read_bytes())
        self._places: dict[str, list[int]] = described["frames"]
        self.palette = np.array(described["palette"], np.uint8)
        self._entries = pygame.surfarray.pixels2d(pygame.image.load(index.with_suffix(".png"))).T
        self.bytes = self._entries.size

    def layer(self, name: str) -> Layer | None:
        if name not in self._places:
            return None
        x, y, width, height, anchor_x, anchor_y = self._places[name]
        return Layer(self._entries[y : y + height, x : x + width], (anchor_x, anchor_y))


def within(rect: pygame.Rect) -> tuple[slice, slice]:
    return slice(rect.top, rect.bottom), slice(rect.left, rect.right)
