"""The screen from which a party sets out: a story and a menu, beside a fire."""

from pygame import FRect

from game.input.intents import Intent
from game.ui.screen import Go, Screen, Transition
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.widgets import LEAVING
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row, draw_rows
from game.ui.toolkit.menu import Menu
from game.ui.toolkit.theme import GRID, MARGIN, Size

LEFT = 7 * GRID
COLUMN = 42 * GRID
STORY_LINES = 7


class StartScreen:
    """A subclass sets these."""

    _back: Screen | Go
    _menu: Menu
    _fireside: Fireside
    _title: str
    _story: str
    _byline = ""

    def handle(self, intent: Intent) -> Transition:
        return self._back if intent in LEAVING else self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        self._fireside.draw(canvas, (1 + (LEFT + COLUMN) / area.width) / 2)
        canvas.fade_from_left(2 * LEFT + COLUMN + 24 * GRID)
        rows: list[Row] = [Note(self._byline, colour=theme.ACCENT, most_lines=1)] if self._byline else []
        rows.append(Note(self._story, colour=theme.TEXT, size=Size.BODY, most_lines=STORY_LINES))
        words = max(sum(row.height(canvas, COLUMN) for row in rows) + GRID, 9.5 * GRID)
        top = max(
            area.centery - (words + self._menu.height(canvas, COLUMN)) / 2 - 3 * GRID, MARGIN + 3 * GRID
        )
        canvas.text(self._title, (LEFT - 2, top), Size.BANNER, bold=True, width=area.width - 2 * LEFT)
        draw_rows(canvas, rows, FRect(LEFT, top + 4.5 * GRID, COLUMN, 0))
        self._menu.draw(canvas, FRect(LEFT, top + 4.5 * GRID + words, COLUMN, 0))
