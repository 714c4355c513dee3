"""Keeps what floats over the board from piling up."""

from collections.abc import Iterable

from pygame import FRect

from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import Size

TAG_HEIGHT = 20
NUDGES = tuple((0, sign * step) for step in range(0, 64, 4) for sign in (1, -1))


class Spacing:
    """The places that are taken, in points. What comes first has first choice."""

    def __init__(self, taken: Iterable[FRect] = ()) -> None:
        self.taken = list(taken)

    def fit(self, rect: FRect, offsets: Iterable[Point]) -> FRect | None:
        """Take the first of some places that is free."""
        for offset in offsets:
            if (place := rect.move(offset)).collidelist(self.taken) < 0:
                self.taken.append(place)
                return place
        return None

    def force(self, rect: FRect, offsets: Iterable[Point] = NUDGES) -> FRect:
        """Take a free place if there is one, and else the one that was asked for."""
        if place := self.fit(rect, offsets):
            return place
        self.taken.append(rect)
        return rect

    def for_tag(self, canvas: Canvas, text: str, centre: Point) -> Point:
        """Return where to centre a tag, with or without an icon."""
        width = canvas.measure(text, Size.SMALL, bold=True) + 24
        return self.force(FRect(0, 0, width, TAG_HEIGHT + 2).move_to(center=centre)).center
