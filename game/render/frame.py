"""One drawn frame, and what is under a pixel of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.level.grid import Tile
from game.render.camera import Pixel
from game.render.scene.chunk import Chunk, Drawn
from game.render.scene.items import Kind
from game.render.scene.picture import Shown
from game.render.scene.silhouettes import OPAQUE
from game.render.scene.viewport import Viewport
from game.render.terrain.cells import Cells

FAINT = 40
"""Enough alpha to pick a piece: a faded one must still be met, or it would flicker out of the veil."""


class Pick(NamedTuple):
    tile: Tile
    unit: str | None = None
    veil: frozenset[Tile] = frozenset()
    """The tiles whose pieces were looked through."""


@dataclass(frozen=True)
class Frame:
    viewport: Viewport
    chunks: Sequence[tuple[Chunk, Sequence[Drawn]]]
    """Each with the sprites that it showed."""
    figures: Sequence[Shown]
    """The living and the solid props, from back to front."""
    cells: Cells

    def pick(self, pixel: Pixel, through: frozenset[Tile] = frozenset()) -> Pick | None:
        """Return what is drawn at a pixel. Pieces are looked through where they hide a tile of `through`."""
        point = self.viewport.from_window(pixel)
        if shown := self._figure_at(point):
            return Pick(shown.tile, shown.figure.name if shown.figure else None)
        pieces: list[Tile] = []
        for kind, tile in self._terrain_at(point):
            if kind == Kind.PIECE:
                pieces.append(tile)
            elif not pieces or tile in through:
                return Pick(tile, None, frozenset(pieces))
            else:
                break
        return Pick(pieces[0]) if pieces else None

    def _figure_at(self, point: Pixel) -> Shown | None:
        # Silhouettes are drawn over everything, so they come first.
        for each in reversed(self.figures):
            if each.silhouette and _alpha(each.silhouette, each.rect, point):
                return each
        return next(
            (each for each in reversed(self.figures) if _alpha(each.body, each.rect, point) > OPAQUE),
            None,
        )

    def _terrain_at(self, point: Pixel) -> Iterator[tuple[int, Tile]]:
        for chunk, drawn in self.chunks:
            if chunk.rect.collidepoint(point):
                pixel = point[0] - chunk.rect.x, point[1] - chunk.rect.y
                for each in reversed(drawn):
                    least = FAINT if each.kind == Kind.PIECE else OPAQUE
                    if each.kind <= Kind.PIECE and _alpha(each.surface, each.rect, pixel) > least:
                        yield each.kind, self.cells.tile(each.owner)
                if (cell := chunk.cell_at(pixel)) >= 0:
                    yield Kind.SOLID, self.cells.tile(cell)


def _alpha(surface: pygame.Surface, rect: pygame.Rect, point: Pixel) -> int:
    return surface.get_at((point[0] - rect.x, point[1] - rect.y)).a if rect.collidepoint(point) else 0
