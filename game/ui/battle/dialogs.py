"""The dialogs that interrupt a battle."""

from collections.abc import Callable, Sequence

from game.analysis.hazards import hazards
from game.analysis.sleepers import is_calm
from game.input.intents import Signal
from game.render.playback.resting import SIDE_COLOURS
from game.rules.abilities.statuses import turns_left
from game.rules.model.units import DOWNED
from game.rules.ruleset import Ruleset
from game.rules.wording import SideTexts
from game.terms import Side
from game.text import name_list, tr, trn
from game.ui.battle import briefing
from game.ui.battle.hud.labels import in_harms_way
from game.ui.battle.player_seat import Seat
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.help import HelpScreen
from game.ui.screens.settings import settings
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

Then = Callable[[], Transition]
Buttons = Callable[[Screen], Sequence[Button]]
"""Makes a menu's buttons, given the menu, for whatever they open to go back to."""

DEAF_SECONDS = 0.6


def pause(context: Context, under: Screen, rules: Ruleset, own: Buttons, note: str) -> Dialog:
    """`own` gives the buttons that belong to what the battle is part of."""
    # The note promises an autosave.
    rows = [] if context.save_writer.trouble else [Note(note)]
    dialog = Dialog(tr("Paused"), rows, Menu(context.sound, []), under, back=lambda: under)

    def reopened() -> Screen:
        """Only the screen below can word its own part of this menu."""
        fresh = under.handle(Signal.MENU)
        if not isinstance(fresh, Dialog):
            return dialog
        fresh.menu.focus = dialog.menu.focus
        return fresh

    buttons = [
        Button(tr("Resume"), lambda: under),
        *own(dialog),
        Button(tr("How to play"), lambda: HelpScreen(context, dialog, rules)),
        Button(tr("Codex"), lambda: CodexScreen(context, dialog, rules)),
        Button(tr("Settings"), lambda: settings(context, dialog, reopened)),
        Button(tr("Leave for the title screen"), lambda: Go.TITLE),
        Button(tr("Quit"), lambda: Go.QUIT),
    ]
    dialog.menu = Menu(context.sound, buttons)
    return dialog


def load_button() -> Button:
    return Button(tr("Load"), lambda: Go.SAVES)


def briefing_button(menu: Screen, seat: Seat) -> Button:
    return Button(tr("Briefing"), lambda: briefing.panel(menu, seat))


def end_turn_warnings(seat: Seat) -> list[Row]:
    """Return the reasons to think again before ending the turn."""
    view, ready = seat.view, seat.orders.ready
    # With no enemy to attack nearly everyone can still act, so only a party that has not stirred is told.
    stirred = is_calm(view) and not all(map(seat.rules.is_fresh, view.own))
    downed = (unit for unit in view.units.values() if unit.side is view.side and unit.downed)
    dying = [unit.name for unit in downed if turns_left(view, unit, DOWNED) <= 1]
    exposed = [name for name in ready if view.units[name].tile in hazards(seat.rules, view, view.units[name])]
    warnings = (
        (
            dying,
            trn(
                "{names} will die unless revived now.",
                "{names} will die unless revived now.",
                len(dying),
                names=name_list(dying),
            ),
            "downed",
        ),
        (exposed, in_harms_way(exposed), "warning"),
        (
            [] if stirred else ready,
            trn("{names} can still act.", "{names} can still act.", len(ready), names=name_list(ready)),
            None,
        ),
    )
    return [
        Note(text, icon, theme.BAD if icon else theme.TEXT, Size.BODY, most_lines=3)
        for names, text, icon in warnings
        if names
    ]


def end_turn_warning(context: Context, battle: Screen, seat: Seat, end_turn: Then) -> Dialog:
    turn, rows = seat.rules.wording.turn, end_turn_warnings(seat)
    menu = Menu(
        context.sound,
        [Button(tr(turn.end_answer), end_turn), Button(tr("Go back"), lambda: battle)],
    )
    return Dialog(tr(turn.end_question), rows, menu, battle, back=lambda: battle, shortcut=Signal.END_TURN)


def curtain(context: Context, texts: SideTexts, side: Side, begin: Then) -> Dialog:
    """Hide the board while two people change places."""
    note = Note(texts.hand_over, size=Size.BODY)
    menu = Menu(context.sound, [Button(tr("Ready"), begin)])
    return Dialog(
        texts.to_play,
        [note],
        menu,
        under=None,
        colour=SIDE_COLOURS[side],
        deaf_seconds=DEAF_SECONDS,
    )
