"""What painters work with at one zoom, and a bounded cache of what they have made."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, scaled, size_of
from game.render.sprites.store import Store

Made = TypeVar("Made")

KEPT_BYTES = 56 << 20


class PaintContext:
    def __init__(self, sheets: Sheets, zoom: float, level_pixels: int = LEVEL) -> None:
        self.sheets = sheets
        self.zoom = zoom
        self.half_width, self.half_height = self.pixels(HALF_WIDTH), self.pixels(HALF_HEIGHT)
        self.level = max(self.pixels(level_pixels), 1)
        self._made: Store[Any] = Store(KEPT_BYTES, _bytes_of)

    def pixels(self, at_zoom_one: float) -> int:
        return round(at_zoom_one * self.zoom)

    def get(self, painter: Callable[..., Made], *arguments: Hashable) -> Made:
        """Return `painter(self, *arguments)`, which is shared: copy it before drawing on it."""
        made: Made = self._made.get((painter, arguments), painter, self, *arguments)
        return made

    def frame(self, sheet: str, name: str) -> Sprite:
        return self.get(sheet_frame, sheet, name)


paint_context = lru_cache(maxsize=1)(PaintContext)
"""Boards share the context of the last zoom, since what it holds comes from the sheets alone."""


def sheet_frame(context: PaintContext, sheet: str, name: str) -> Sprite:
    return scaled(context.sheets.frame(sheet, name), context.zoom)


def _bytes_of(made: Any) -> int:
    return size_of(made) if isinstance(made, Sprite) else int(made.nbytes)
