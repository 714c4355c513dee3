"""The log's panel."""

from game.battle.seen_events import SeenEvent
from game.input.intents import Signal
from game.rules.ruleset import Ruleset
from game.text import catalogue, tr
from game.ui.battle.hud.log_lines import Line, Narrator
from game.ui.battle.hud.panels.controls import COLUMN_WIDTH
from game.ui.language import note_genders
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import LINE, PADDING, Note, Row, card_rect, draw_rows
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import keycap, keycap_width

MOST_SHOWN = 100
FEWEST_LINES = 3
"""That one entry may take."""
SHORT_HEIGHT = 10 * GRID
WIDEST_KEY = 6 * GRID


class Log:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.expanded = False
        self.clear()

    @property
    def lines(self) -> list[Line]:
        if self._language is not catalogue():
            history = self._history
            self.clear()
            for each in history:
                self.tell(each)
        return self._lines

    def clear(self) -> None:
        self._narrator, self._language = Narrator(self._rules), catalogue()
        self._lines: list[Line] = []
        self._history: list[SeenEvent | str] = []
        """To tell again in another language."""

    def tell(self, what: SeenEvent | str) -> None:
        """Add an event, or a message that is not yet translated."""
        self._history.append(what)
        if isinstance(what, str):
            self._lines.append(Line(tr(what)))
        else:
            note_genders((unit.name, unit.profile.appearance) for unit in what.after.units.values())
            self._lines += self._narrator.lines_for(what)

    def draw(self, canvas: Canvas, bottomright: Point, most_height: float) -> None:
        """Draw as many of the latest lines as fit."""
        height = most_height if self.expanded else min(SHORT_HEIGHT, most_height)
        _draw_lines(canvas, self.lines[-MOST_SHOWN:], bottomright, height, self.expanded)


@cached_panel
def _draw_lines(
    canvas: Canvas, lines: list[Line], bottomright: Point, most_height: float, expanded: bool
) -> None:
    key = canvas.key_name(Signal.LOG)
    room, beside = most_height - 2 * GRID, min(keycap_width(canvas, key), WIDEST_KEY)
    head: list[Row] = (
        [Note(tr("{key} opens the whole log.", key=key), colour=theme.FAINT)] if expanded else []
    )
    width = COLUMN_WIDTH - beside - 2 * PADDING
    room -= sum(row.height(canvas, width) for row in head)
    notes: list[Row] = []
    most_lines = max(int(room // LINE), FEWEST_LINES)
    for line in reversed(lines):
        note = Note(line.text, colour=line.colour, most_lines=most_lines)
        room -= note.height(canvas, width)
        if room < 0:
            break
        notes.insert(0, note)
    if not notes:
        return
    notes = head + notes
    text = card_rect(canvas, notes, COLUMN_WIDTH - beside, bottomright=bottomright).move(-beside, 0)
    rect = text.move_to(width=COLUMN_WIDTH)
    canvas.panel(rect)
    draw_rows(canvas, notes, text.inflate(-2 * PADDING, -2 * GRID))
    keycap(canvas, key, (rect.right - GRID, rect.top + GRID), "topright", widest=WIDEST_KEY)
    canvas.hotspot(rect, Signal.LOG)
