"""A run's title and totals, over two pages: its tale, and its roll."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.campaign.party.state import Ending, Run
from game.campaign.tale.telling import Chapter
from game.input.intents import Intent, Signal, Slot, Zoom
from game.text import tr
from game.ui.screens.chronicle import roll
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.paragraphs import lines_of
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import GRID, Size

WIDTH = 84 * GRID
HEAD = 18 * GRID
TAB = (17 * GRID, 4 * GRID)
LEADING = 21
LINES_A_STEP = 3


class Story(NamedTuple):
    title: str
    told: str
    """How it ended, in a line."""
    totals: str
    tale: Sequence[Chapter]


class Line(NamedTuple):
    text: str
    is_heading: bool = False


class Chronicle:
    def __init__(self, run: Run, story: Story) -> None:
        self._run, self._story = run, story
        self._lines, self._roll = list(_lines(story.tale))[1:], roll.roll_of(run)
        self.open(0)

    @property
    def height(self) -> float:
        """With room for the longer page."""
        return HEAD + max(len(self._lines) * LEADING, roll.HEAD + len(self._roll) * roll.PITCH)

    def open(self, page: int) -> None:
        self.page, self._in_view = page, 0
        self._scroll = Scroll(len(self._roll if page else self._lines))

    def handle(self, intent: Intent) -> bool:
        """Turn the page or scroll it, and say whether the intent was for that."""
        match intent:
            case Signal.NEXT | Signal.PREVIOUS:
                self.open(1 - self.page)
            case Slot(index) if index < 2:
                self.open(index)
            case Zoom(steps) if abs(steps) == 1:
                self.scroll(-steps)
            case Zoom(steps):
                self._in_view = self._scroll.wheel(steps, self._in_view)
            case _:
                return False
        return True

    def scroll(self, down: int) -> None:
        self._in_view = self._scroll.wheel(-down * (1 if self.page else LINES_A_STEP), self._in_view)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        story, (left, top) = self._story, area.topleft
        colour = theme.ACCENT if self._run.ending is Ending.WON else theme.BAD
        canvas.text(story.title, (left, top + 2 * GRID), Size.BANNER, colour, bold=True, width=WIDTH)
        canvas.text(story.told, (left, top + 6.5 * GRID), width=WIDTH)
        canvas.text(story.totals, (left, top + 9.25 * GRID), Size.SMALL, theme.MUTED, width=WIDTH)
        for index, name in enumerate((tr("The story"), tr("The party"))):
            tab = FRect((left + index * (TAB[0] + GRID), top + 12 * GRID), TAB)
            widgets.tab(canvas, tab, name, index == self.page)
            canvas.hotspot(tab, Slot(index))
        widgets.keycap(canvas, canvas.key_name(Signal.NEXT), (tab.right + GRID, tab.centery), "midleft")
        body = area.move_to(top=top + HEAD, height=area.height - HEAD)
        self._draw_roll(canvas, body) if self.page else self._draw_tale(canvas, body)

    def _draw_tale(self, canvas: Canvas, body: FRect) -> None:
        for place, index in enumerate(self._scroll.shown(int(body.height // LEADING), self._in_view)):
            text, is_heading = self._lines[index]
            at, colour = (
                (body.left, body.top + (place + 0.5) * LEADING),
                theme.ACCENT if is_heading else theme.NARRATION,
            )
            canvas.text(text, at, colour=colour, bold=is_heading, width=body.width)
        self._scroll.draw_bar(canvas, body)

    def _draw_roll(self, canvas: Canvas, body: FRect) -> None:
        roll.draw_headings(canvas, body)
        table = body.move_to(top=body.top + roll.HEAD, height=body.height - roll.HEAD)
        for place, index in enumerate(self._scroll.shown(int(table.height // roll.PITCH), self._in_view)):
            row = table.move_to(top=table.top + place * roll.PITCH, height=roll.PITCH)
            roll.draw_row(canvas, self._run, self._roll[index], row)
        self._scroll.draw_bar(canvas, table)


def _lines(tale: Sequence[Chapter]) -> Iterator[Line]:
    for heading, text in tale:
        yield Line("")
        if heading:
            yield Line(heading, is_heading=True)
        yield from map(Line, lines_of(text, WIDTH, Size.BODY))
