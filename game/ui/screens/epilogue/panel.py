"""A run's title and totals, over two pages: its story, and its party."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.campaign.epilogue.telling import Chapter
from game.campaign.party.state import Ending, Run
from game.input.intents import Intent, Signal, Slot, Zoom
from game.text import tr
from game.ui.screens.epilogue import party_table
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


class Epilogue(NamedTuple):
    title: str
    told: str
    """How it ended, in a line."""
    totals: str
    chapters: Sequence[Chapter]


class Line(NamedTuple):
    text: str
    is_heading: bool = False


class EpiloguePanel:
    def __init__(self, run: Run, epilogue: Epilogue) -> None:
        self._run, self._epilogue = run, epilogue
        self._lines, self._members = list(_lines(epilogue.chapters))[1:], party_table.members_in_order(run)
        self.open(0)

    @property
    def height(self) -> float:
        """With room for the longer page."""
        return HEAD + max(
            len(self._lines) * LEADING, party_table.HEAD + len(self._members) * party_table.PITCH
        )

    def open(self, page: int) -> None:
        self.page, self._in_view = page, 0
        self._scroll = Scroll(len(self._members if page else self._lines))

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
        epilogue, (left, top) = self._epilogue, area.topleft
        colour = theme.ACCENT if self._run.ending is Ending.WON else theme.BAD
        canvas.text(epilogue.title, (left, top + 2 * GRID), Size.BANNER, colour, bold=True, width=WIDTH)
        canvas.text(epilogue.told, (left, top + 6.5 * GRID), width=WIDTH)
        canvas.text(epilogue.totals, (left, top + 9.25 * GRID), Size.SMALL, theme.MUTED, width=WIDTH)
        for index, name in enumerate((tr("The story"), tr("The party"))):
            tab = FRect((left + index * (TAB[0] + GRID), top + 12 * GRID), TAB)
            widgets.tab(canvas, tab, name, index == self.page)
            canvas.hotspot(tab, Slot(index))
        widgets.keycap(canvas, canvas.key_name(Signal.NEXT), (tab.right + GRID, tab.centery), "midleft")
        body = area.move_to(top=top + HEAD, height=area.height - HEAD)
        self._draw_party(canvas, body) if self.page else self._draw_chapters(canvas, body)

    def _draw_chapters(self, canvas: Canvas, body: FRect) -> None:
        for place, index in enumerate(self._scroll.shown(int(body.height // LEADING), self._in_view)):
            text, is_heading = self._lines[index]
            at, colour = (
                (body.left, body.top + (place + 0.5) * LEADING),
                theme.ACCENT if is_heading else theme.NARRATION,
            )
            canvas.text(text, at, colour=colour, bold=is_heading, width=body.width)
        self._scroll.draw_bar(canvas, body)

    def _draw_party(self, canvas: Canvas, body: FRect) -> None:
        party_table.draw_headings(canvas, body)
        table = body.move_to(top=body.top + party_table.HEAD, height=body.height - party_table.HEAD)
        for place, index in enumerate(
            self._scroll.shown(int(table.height // party_table.PITCH), self._in_view)
        ):
            row = table.move_to(top=table.top + place * party_table.PITCH, height=party_table.PITCH)
            party_table.draw_row(canvas, self._run, self._members[index], row)
        self._scroll.draw_bar(canvas, table)


def _lines(chapters: Sequence[Chapter]) -> Iterator[Line]:
    for heading, text in chapters:
        yield Line("")
        if heading:
            yield Line(heading, is_heading=True)
        yield from map(Line, lines_of(text, WIDTH, Size.BODY))
