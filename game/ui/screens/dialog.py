"""A panel of words and choices in the middle of the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect

from game.input.intents import Choose, Intent, Nudge, Pan, Signal
from game.render.stage import Colour
from game.ui.screen import Screen, Transition
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Row, draw_rows
from game.ui.toolkit.menu import ROW_PITCH, Menu
from game.ui.toolkit.theme import GRID, MARGIN, Size

WIDTH = 52 * GRID
PADDING = 3 * GRID
FEWEST_ROWS = 3
MOST_SHRINKING = 0.85
"""A dialog shrinks to this share, if that keeps its whole menu in view."""
BLACKOUT = (12, 15, 23)


class Aside(Protocol):
    """A second panel, on a dialog's right."""

    @property
    def size(self) -> tuple[float, float]: ...

    def turn(self, by: int) -> None:
        """Show another of its pages."""

    def draw(self, canvas: Canvas, rect: FRect) -> None: ...


def backdrop(screen: Screen) -> Screen:
    """Return what to draw behind a panel that was opened from a screen. One panel shows at a time."""
    return backdrop(screen.under) if isinstance(screen, Dialog) and screen.under else screen


@dataclass
class Dialog:
    title: str
    rows: Sequence[Row]
    menu: Menu
    under: Screen | None
    """What shows dimly behind. With None, nothing does."""
    back: Callable[[], Transition] | None = None
    colour: Colour = theme.TEXT
    size: Size = Size.LARGE
    shortcut: Signal | None = None
    """A signal that presses the first button."""
    deaf_seconds: float = 0.0
    """How long it ignores presses, which may have been meant for skipping what came before."""
    aside: Aside | None = None

    def handle(self, intent: Intent) -> Transition:
        if self.deaf_seconds > 0:
            return None
        if intent in (Signal.BACK, Signal.CANCEL, Signal.MENU):
            return self.back() if self.back else None
        if self.aside and isinstance(intent, Pan | Nudge) and not intent.down:
            self.aside.turn(intent.right)
            return None
        return self.menu.handle(Choose(0) if intent is self.shortcut else intent)

    def update(self, seconds: float) -> Transition:
        self.deaf_seconds -= seconds
        return self.under.idle(seconds) if self.under else None

    def idle(self, seconds: float) -> Transition:
        return self.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.under:
            backdrop(self.under).draw(canvas)
        canvas.shade(theme.SHADE if self.under else BLACKOUT)
        inner, heading = WIDTH - 2 * PADDING, self.size + 2 * GRID

        def without_menu() -> float:
            return heading + sum(row.height(canvas, inner) for row in self.rows) + 2 * PADDING - GRID

        aside = FRect((0, 0), self.aside.size if self.aside else (0, 0))
        beside = aside.width and aside.width + GRID
        least = without_menu() + self.menu.height_within(FEWEST_ROWS * ROW_PITCH + GRID) + 1
        # The margin allows for lines that wrap differently once they are smaller.
        whole = without_menu() + self.menu.least_height + GRID
        if (whole + 2 * MARGIN) * MOST_SHRINKING <= canvas.area.height:
            least = max(least, whole)
        canvas = canvas.holding(WIDTH + beside, max(least, aside.height))
        menu_height = self.menu.height_within(canvas.area.height - 2 * MARGIN - without_menu())
        panel = FRect(0, 0, WIDTH, max(without_menu() + menu_height, aside.height))
        panel.center = canvas.area.centerx - beside / 2, canvas.area.centery
        if self.aside:
            self.aside.draw(canvas, FRect(panel.right + GRID, panel.top, aside.width, panel.height))
        canvas.panel(panel, theme.SOLID_PANEL)
        area = panel.inflate(-2 * PADDING, -2 * PADDING)
        canvas.text(
            self.title, (area.left, area.top + self.size / 2), self.size, self.colour, bold=True, width=inner
        )
        top = draw_rows(canvas, self.rows, area.move(0, heading))
        self.menu.draw(canvas, FRect(area.left, top, inner, menu_height))
