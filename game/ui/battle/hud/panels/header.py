"""The top of the screen: the round, whose turn it is, and the objective."""

from collections.abc import Iterator

from pygame import FRect

from game.render.playback.resting import SIDE_COLOURS
from game.render.stage import Colour
from game.rules.model.units import Meter
from game.rules.model.view import View
from game.rules.objectives import DRAW_ROUNDS
from game.rules.wording import Wording
from game.terms import Side
from game.text import tr, trn
from game.ui.battle.hud import labels, objectives
from game.ui.battle.hud.news import GOLD_ICON
from game.ui.battle.hud.panels.controls import COLUMN_WIDTH, HELD_WIDTH
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import PADDING
from game.ui.toolkit.theme import GRID, MARGIN, Size

HEADER_SIZE = (52 * GRID, 7 * GRID)
"""The least. It widens for a long objective, as far as the columns on either side allow."""
TEXT_LEFT = 10.5 * GRID
DRAW_WARNING_ROUNDS = 5
DEADLINE_WARNING_ROUNDS = 3
COUNTER_ROOM = 4 * GRID
"""For its icon, and the gap to the next."""


@cached_panel
def draw_header(canvas: Canvas, wording: Wording, view: View, hotseat: bool) -> None:
    turn, objective = labels.turn_name(wording, view, hotseat), objectives.task(wording, view)
    counters = list(_counters(view))
    upper = canvas.measure(turn, bold=True) + PADDING
    upper += sum(canvas.measure(text, Size.SMALL, bold=True) + COUNTER_ROOM for text, _, _ in counters)
    wanted = TEXT_LEFT + max(upper, canvas.measure(objective) + 4 * GRID) + 1
    widest = canvas.area.width - 2 * (MARGIN + COLUMN_WIDTH + HELD_WIDTH + GRID)
    width = max(HEADER_SIZE[0], min(wanted, widest))
    rect = FRect(0, 0, width, HEADER_SIZE[1]).move_to(midtop=(canvas.area.centerx, MARGIN))
    canvas.panel(rect)
    counter = rect.left + 4.5 * GRID
    canvas.text(tr("ROUND"), (counter, rect.top + 14), Size.TINY, theme.MUTED, bold=True, anchor="center")
    canvas.text(str(view.round), (counter, rect.top + 35), Size.LARGE, bold=True, anchor="center")
    canvas.box(FRect(rect.left + 9 * GRID, rect.top + GRID, 1, rect.height - 2 * GRID), theme.EDGE, corner=0)
    left = rect.left + TEXT_LEFT
    taken = canvas.text(turn, (left, rect.top + 17), Size.BODY, SIDE_COLOURS[view.acting], bold=True)
    right, y = rect.right - PADDING, rect.top + 17
    for text, icon, colour in counters:
        room = right - left - taken - COUNTER_ROOM
        if room >= 4 * GRID:
            right -= canvas.text(
                text, (right, y), Size.SMALL, colour, bold=True, anchor="midright", width=room
            )
            canvas.icon(icon, (right - 11, y), 15, colour)
            right -= COUNTER_ROOM
    canvas.icon("flag", (left + 7, rect.top + 39), 14, theme.ACCENT)
    canvas.text(objective, (left + 20, rect.top + 39), width=rect.right - left - 4 * GRID)


def _counters(view: View) -> Iterator[tuple[str, str, Colour]]:
    """Yield the text, icon and colour of each, from the right."""
    deadline, draw = objectives.rounds_to_deadline(view), DRAW_ROUNDS - view.quiet_rounds
    if draw <= DRAW_WARNING_ROUNDS and draw < (deadline or DRAW_ROUNDS):
        text = trn("A draw in {count} unless blood is drawn", "A draw in {count} unless blood is drawn", draw)
        yield text, "warning", theme.BAD
    elif deadline:
        text = (
            tr("Last round") if deadline == 1 else trn("{count} round left", "{count} rounds left", deadline)
        )
        yield text, "deadline", theme.BAD if deadline <= DEADLINE_WARNING_ROUNDS else theme.MUTED
    if powers := [unit.left(Meter.POWER) for unit in view.own if Meter.POWER in unit.meters]:
        yield tr("Power {power}", power=max(powers)), "power", theme.OTHER_WAYS
    if view.gold or (view.board.explore and view.side is Side.PLAYER):
        yield trn("{count} gold", "{count} gold", view.gold), GOLD_ICON, theme.ACCENT
