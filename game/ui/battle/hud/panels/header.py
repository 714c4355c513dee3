"""The top of the screen: the round, whose turn it is, and the objective."""

from pygame import FRect

from game.render.playback.resting import SIDE_COLOURS
from game.rules.model.units import Meter
from game.rules.model.view import View
from game.rules.objectives import DRAW_ROUNDS
from game.rules.wording import Wording
from game.text import tr, trn
from game.ui.battle.hud import labels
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


@cached_panel
def draw_header(canvas: Canvas, wording: Wording, view: View, hotseat: bool) -> None:
    turn, objective = labels.turn_name(wording, view, hotseat), labels.objective(wording, view)
    warning = _warning_of_a_draw(view)
    upper = canvas.measure(turn, bold=True) + GRID + canvas.measure(warning, Size.SMALL) + PADDING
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
    at = (rect.right - PADDING, rect.top + 17)
    if warning:
        canvas.text(warning, at, Size.SMALL, theme.BAD, anchor="midright", width=at[0] - left - taken - GRID)
    elif powers := [unit.left(Meter.POWER) for unit in view.own if Meter.POWER in unit.meters]:
        taken = canvas.text(
            tr("Power {power}", power=max(powers)),
            at,
            Size.BODY,
            theme.OTHER_WAYS,
            bold=True,
            anchor="midright",
        )
        canvas.icon("power", (at[0] - taken - 12, at[1]), 16, theme.OTHER_WAYS)
    canvas.icon("flag", (left + 7, rect.top + 39), 14, theme.ACCENT)
    canvas.text(objective, (left + 20, rect.top + 39), width=rect.right - left - 4 * GRID)


def _warning_of_a_draw(view: View) -> str:
    rounds = DRAW_ROUNDS - view.quiet_rounds
    if rounds > DRAW_WARNING_ROUNDS:
        return ""
    return trn("A draw in {count} unless blood is drawn", "A draw in {count} unless blood is drawn", rounds)
