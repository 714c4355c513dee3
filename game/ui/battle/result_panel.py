"""The panel beside a battle's result, which tells each unit's statistics a page at a time."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.battle.statistics import POINTS, BattleStats, UnitStats
from game.input.intents import Nudge
from game.level.names import unit_title
from game.render.playback.resting import SIDE_COLOURS
from game.terms import Side
from game.text import sentences, tr, tr_name
from game.ui.battle.result_lines import fate_line, stat_sentences
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size

WIDTH = 70 * GRID
PADDING = 2.5 * GRID
HEADING = 5 * GRID
PITCH, WIDEST_PITCH = 7.25 * GRID, 9.5 * GRID
FACE = 6 * GRID
MOST_ROWS = 8
MOST_LINES = 2


class StatsPage(NamedTuple):
    side: Side
    units: Sequence[UnitStats]


class StatsPanel:
    def __init__(self, battle: BattleStats, names: Mapping[Side, str], winner: str | None) -> None:
        """`names` holds the sides to tell of, in order."""
        self._names, self._winner = names, winner
        self.pages = [page for side in names for page in _pages(battle, side)]
        self._page = 0
        self.size = WIDTH, 2 * PADDING + HEADING + PITCH * max(len(page.units) for page in self.pages)

    def turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self.pages)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.SOLID_PANEL)
        area, (side, units) = rect.inflate(-2 * PADDING, -2 * PADDING), self.pages[self._page]
        name, at = self._names[side], (area.left, area.top + 2 * GRID)
        canvas.text(name, at, Size.HEADING, SIDE_COLOURS[side], bold=True, width=area.width / 2)
        if len(self.pages) > 1:
            more = FRect(0, 0, 22 * GRID, 4 * GRID).move_to(topright=area.topright)
            label = tr("Page {page} of {pages}", page=self._page + 1, pages=len(self.pages))
            widgets.button(canvas, more, label, Nudge(1, 0), "speed")
        pitch = min((area.height - HEADING) / max(len(units), 1), WIDEST_PITCH)
        for index, stats in enumerate(units):
            self._draw_unit(
                canvas, stats, FRect(area.left, area.top + HEADING + index * pitch, area.width, pitch)
            )

    def _draw_unit(self, canvas: Canvas, stats: UnitStats, row: FRect) -> None:
        unit = stats.unit
        # In a lesson that ends before its battle does, nobody who is downed is lost.
        won = self._winner in (unit.side, None)
        lost = stats.dead or (unit.downed and not won)
        canvas.box(row.move_to(height=1), theme.EDGE, corner=0)
        face = FRect(0, 0, FACE, FACE).move_to(midleft=row.midleft)
        canvas.box(face, theme.RAISED, corner=4)
        canvas.portrait(unit.profile, face, dim=lost)
        if lost:
            canvas.icon("skull", (face.right - GRID, face.bottom - GRID), 16, theme.BAD)
        left = face.right + 1.5 * GRID
        room, told = row.right - left, stat_sentences(stats)
        while len(told) > 1 and len(canvas.wrap(sentences(*told), room, Size.SMALL)) > MOST_LINES:
            told.pop()
        lines = canvas.wrap(sentences(*told), room, Size.SMALL, MOST_LINES)
        y = row.centery - len(lines) * GRID
        fate = fate_line(stats, won)
        colour = theme.BAD if lost else theme.GOOD if fate else theme.FAINT
        aside = fate or unit_title(unit.profile.title)
        taken = canvas.text(aside, (row.right, y), Size.SMALL, colour, anchor="midright", width=0.7 * room)
        canvas.text(tr_name(unit.name), (left, y), bold=True, width=room - taken - GRID)
        for index, line in enumerate(lines, 1):
            canvas.text(line, (left, y + 1 + index * 2 * GRID), Size.SMALL, theme.MUTED)


def _pages(battle: BattleStats, side: Side) -> list[StatsPage]:
    """Whoever did most comes first, and the pages are of even length."""
    units = sorted(
        (stats for stats in battle.units.values() if stats.unit.side is side),
        key=lambda stats: -sum(stats.counts[stat] * points for stat, points in POINTS.items()),
    )
    if not units:
        return [StatsPage(side, [])]
    length = ceil(len(units) / ceil(len(units) / MOST_ROWS))
    return [StatsPage(side, units[at : at + length]) for at in range(0, len(units), length)]
