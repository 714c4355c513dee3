"""What one layer puts on a cell, and what the cell then is with some layers absent."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.level.looks import TileImage
from game.terms import Cover, Way

MAX_PICTURES_IN_CELL = 16


class Paint(NamedTuple):
    """None leaves a value to the layers below."""

    layer: int | None = None
    """Its place in `Board.layers`, or None if no trigger can take it off."""
    height: int | None = None
    way: Way | None = None
    stairs: bool = False
    cover: Cover | None = None
    blocked: bool | None = None
    ground: str | None = None
    piece: str | None = None
    images: tuple[TileImage, ...] = ()
    hides_images: bool = False
    """Whether it is drawn over all the images under it."""


class Cell(NamedTuple):
    height: int | None = None
    """None for a hole."""
    way: Way | None = None
    cover: Cover | None = None
    blocked: bool = False
    stairs: bool = False
    ground: str | None = None
    piece: str | None = None
    images: tuple[TileImage, ...] = ()

    @property
    def is_ground(self) -> bool:
        return self.height is not None and not self.cover and not self.blocked

    def plays_like(self, other: "Cell") -> bool:
        return self[:4] == other[:4]


def capped(images: tuple[TileImage, ...]) -> tuple[TileImage, ...]:
    """Return as many of a cell's pictures as it can hold: the lowest, and the top one."""
    if len(images) <= MAX_PICTURES_IN_CELL:
        return images
    return *images[: MAX_PICTURES_IN_CELL - 1], images[-1]


def stacked(paints: Iterable[Paint], absent: Container[int | None]) -> Cell:
    """Stack one cell's paints, lowest first, as the map's reader stacks whole layers."""
    present = [paint for paint in paints if paint.layer not in absent]
    images: tuple[TileImage, ...] = ()
    for paint in present:
        images = capped(paint.images if paint.hides_images else images + paint.images)
    present.reverse()
    cover = next((paint.cover for paint in present if paint.cover), None)
    way = None if cover else next((paint for paint in present if paint.way), None)
    return Cell(
        height=max((paint.height for paint in present if paint.height is not None), default=None),
        way=way.way if way else None,
        cover=cover,
        blocked=next((paint.blocked for paint in present if paint.blocked is not None), False),
        stairs=bool(way and way.stairs),
        ground=next((paint.ground for paint in present if paint.ground), None),
        piece=next((paint.piece for paint in present if paint.piece), None),
        images=images,
    )
