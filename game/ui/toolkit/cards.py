"""Cards: panels that are as tall as the rows they hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from game.input.intents import Intent, Signal
from game.render.stage import Colour
from game.text import tr
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size

PADDING = 1.5 * GRID
LINE = 18
ICON_ROOM = 3 * GRID


class Row(Protocol):
    def height(self, canvas: Canvas, width: float) -> float: ...

    def draw(self, canvas: Canvas, rect: FRect) -> None: ...


@dataclass(frozen=True)
class Heading:
    text: str
    figure: str = ""
    icon: str | None = None
    colour: Colour = theme.TEXT
    intent: Intent | None = None
    figure_colour: Colour = theme.ACCENT
    figure_size: Size = Size.HEADING

    def height(self, canvas: Canvas, width: float) -> float:
        return 3.5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        taken = canvas.text(
            self.figure, rect.midright, self.figure_size, self.figure_colour, bold=True, anchor="midright"
        )
        left = _after_icon(canvas, rect, self.icon, 20, self.colour)
        room = rect.right - left - taken - GRID
        canvas.text(self.text, (left, rect.centery), Size.BODY, self.colour, bold=True, width=room)
        if self.intent:
            canvas.hotspot(rect, self.intent)


@dataclass(frozen=True)
class Entry:
    """A name on the left and its value on the right."""

    name: str
    value: str
    colour: Colour = theme.TEXT
    name_colour: Colour = theme.MUTED

    def height(self, canvas: Canvas, width: float) -> float:
        return LINE

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        taken = canvas.text(self.value, rect.midright, Size.SMALL, self.colour, bold=True, anchor="midright")
        canvas.text(self.name, rect.midleft, Size.SMALL, self.name_colour, width=rect.width - taken - GRID)


@dataclass(frozen=True)
class Note:
    text: str
    icon: str | None = None
    colour: Colour = theme.MUTED
    size: Size = Size.SMALL
    most_lines: int = 6

    def height(self, canvas: Canvas, width: float) -> float:
        return len(self._lines(canvas, width)) * self._leading + 2

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        left = _after_icon(canvas, rect.move_to(height=self._leading), self.icon, 16, self.colour)
        for index, line in enumerate(self._lines(canvas, rect.width)):
            canvas.text(line, (left, rect.top + (index + 0.5) * self._leading), self.size, self.colour)

    @property
    def _leading(self) -> float:
        return self.size + 4

    def _lines(self, canvas: Canvas, width: float) -> tuple[str, ...]:
        return canvas.wrap(self.text, width - (ICON_ROOM if self.icon else 0), self.size, self.most_lines)


@dataclass(frozen=True)
class Divider:
    def height(self, canvas: Canvas, width: float) -> float:
        return GRID + 1

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(FRect(rect.left, rect.centery, rect.width, 1), theme.EDGE, corner=0)


@dataclass(frozen=True)
class ConfirmOrCancel:
    def height(self, canvas: Canvas, width: float) -> float:
        return 5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        split = rect.width * 0.55
        confirm = FRect(rect.left, rect.top + GRID, split - GRID / 2, 4 * GRID)
        cancel = FRect(rect.left + split + GRID / 2, confirm.top, rect.width - split - GRID / 2, 4 * GRID)
        widgets.button(canvas, confirm, tr("Confirm"), Signal.CONFIRM, "check", primary=True)
        widgets.button(canvas, cancel, tr("Cancel"), Signal.CANCEL, "cross")


def card_rect(canvas: Canvas, rows: Sequence[Row], width: float, **place: tuple[float, float]) -> FRect:
    """Return the space that a card takes, placed by one of a rectangle's anchors."""
    height = sum(row.height(canvas, width - 2 * PADDING) for row in rows) + 2 * GRID
    return FRect(0, 0, width, height).move_to(**place)


def draw_card(
    canvas: Canvas, rows: Sequence[Row], rect: FRect, solid: bool = True, accent: bool = False
) -> None:
    canvas.panel(rect, edge=theme.ACCENT if accent else theme.EDGE, solid=solid)
    draw_rows(canvas, rows, rect.inflate(-2 * PADDING, -2 * GRID))


def draw_rows(canvas: Canvas, rows: Sequence[Row], area: FRect) -> float:
    """Draw rows down from the top of an area, and return where they end."""
    top = area.top
    for row in rows:
        height = row.height(canvas, area.width)
        row.draw(canvas, FRect(area.left, top, area.width, height))
        top += height
    return top


def _after_icon(canvas: Canvas, rect: FRect, icon: str | None, side: float, colour: Colour) -> float:
    if icon is None:
        return rect.left
    canvas.icon(icon, (rect.left + side / 2, rect.centery), side, colour)
    return rect.left + max(ICON_ROOM, side + GRID)
