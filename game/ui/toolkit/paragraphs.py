"""An author's text, whole and with its line breaks."""

from dataclasses import dataclass

from pygame import FRect

from game.render.stage import Colour
from game.ui.toolkit import fonts, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import Size

FULLEST = 0.96
"""The share of the width that a line may fill. Type does not grow quite evenly with the window."""


def lines_of(text: str, width: float, size: Size) -> list[str]:
    """Wrap text alike in any window, so that a reader keeps their place. Paragraphs have one empty line."""
    lines: list[str] = []
    for part in map(str.strip, text.strip().splitlines()):
        if part or lines[-1]:
            lines += fonts.wrapped(part, size, False, round(width * FULLEST), len(part) + 1)
    return lines


@dataclass(frozen=True)
class Paragraphs:
    """A row of a card."""

    text: str
    colour: Colour = theme.TEXT
    size: Size = Size.SMALL

    def height(self, canvas: Canvas, width: float) -> float:
        return sum(map(self._leading, lines_of(self.text, width, self.size))) + 2

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        top = rect.top
        for line in lines_of(self.text, rect.width, self.size):
            canvas.text(
                line, (rect.left, top + self._leading(line) / 2), self.size, self.colour, width=rect.width
            )
            top += self._leading(line)

    def _leading(self, line: str) -> float:
        return self.size + 4 if line else self.size / 2
