"""One drawn frame, and what is under a pixel of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.level.grid import Tile
from game.render import items
from game.render.camera import Camera, Pixel
from game.render.cells import Cells
from game.render.items import Kind
from game.render.silhouettes import OPAQUE
from game.render.sprite_table import DrawList
from game.render.stage import Figure

FAINT = 40
"""Enough alpha to pick a piece: a faded one must still be met, or it would flicker out of the veil."""


class Pick(NamedTuple):
    tile: Tile
    unit: str | None = None
    veil: frozenset[Tile] = frozenset()
    """The tiles whose pieces were looked through."""


class Shown(NamedTuple):
    """A figure that is in the picture."""

    figure: Figure
    rect: pygame.Rect
    body: pygame.Surface
    silhouette: pygame.Surface | None


@dataclass(frozen=True)
class Frame:
    drawn: DrawList
    shown: Sequence[Shown]
    """From back to front."""
    cells: Cells
    camera: Camera
    """What the picture was shown by. While a new picture is drawn, it trails the one asked for."""
    area: pygame.Rect
    """The part of the picture that fills the window. Between zoom steps it is another size."""
    finished: bool
    """False if time ran out, and drawing it again would add detail."""

    def in_window(self, drawn: pygame.Rect) -> pygame.Rect:
        moved = drawn.move(-self.area.x, -self.area.y)
        if self.area.size == self.camera.size:
            return moved
        (x, y), (left, top, width, height) = self._scale, moved
        return pygame.Rect(round(left / x), round(top / y), round(width / x), round(height / y))

    def pick(self, pixel: Pixel, through: frozenset[Tile] = frozenset()) -> Pick | None:
        """Return what is drawn at a pixel. Pieces are looked through where they hide a tile of `through`."""
        (x, y), (left, top) = self._scale, self.area.topleft
        point = left + math.floor((pixel[0] + 0.5) * x), top + math.floor((pixel[1] + 0.5) * y)
        if figure := self._figure_at(point):
            return Pick((round(figure.at.x), round(figure.at.y)), figure.name)
        pieces: list[Tile] = []
        for kind, tile in self._terrain_at(point):
            if kind == Kind.PIECE:
                pieces.append(tile)
            elif not pieces or tile in through:
                return Pick(tile, None, frozenset(pieces))
            else:
                break
        return Pick(pieces[0]) if pieces else None

    @property
    def _scale(self) -> tuple[float, float]:
        return self.area.width / self.camera.size[0], self.area.height / self.camera.size[1]

    def _figure_at(self, point: Pixel) -> Figure | None:
        under = [each for each in reversed(self.shown) if each.figure.solid and each.rect.collidepoint(point)]
        # Silhouettes are drawn over everything, so they come first.
        for each in under:
            if each.silhouette and _alpha(each.silhouette, each.rect, point):
                return each.figure
        return next((each.figure for each in under if _alpha(each.body, each.rect, point) > OPAQUE), None)

    def _terrain_at(self, point: Pixel) -> Iterator[tuple[int, Tile]]:
        drawn = self.drawn
        for index in reversed(drawn.touching(pygame.Rect(point, (1, 1))).tolist()):
            kind, owner = drawn.rows[index, [items.KIND, items.OWNER]].tolist()
            if kind > Kind.PIECE:
                continue
            if _alpha(drawn.surfaces[index], drawn.rect(index), point) > (
                FAINT if kind == Kind.PIECE else OPAQUE
            ):
                yield kind, self.cells.tile(owner)


def _alpha(surface: pygame.Surface, rect: pygame.Rect, point: Pixel) -> int:
    return surface.get_at((point[0] - rect.x, point[1] - rect.y)).a
