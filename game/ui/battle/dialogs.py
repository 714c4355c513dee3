"""The dialogs that interrupt a battle."""

from collections.abc import Callable, Sequence

from game.analysis.hazards import hazards
from game.analysis.sleepers import is_calm
from game.input.intents import Signal
from game.render.playback.resting import SIDE_COLOURS
from game.rules.abilities.items import haul
from game.rules.abilities.statuses import turns_left
from game.rules.model.units import DOWNED
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import and_list, tr, trn
from game.ui.battle.hud.labels import in_harms_way
from game.ui.battle.hud.news import GOLD_ICON
from game.ui.battle.hud.objectives import why_it_ended
from game.ui.battle.player_seat import Seat
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.dialog import Dialog
from game.ui.screens.help import HelpScreen
from game.ui.screens.settings import settings
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Entry, Heading, Note, Row
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

Then = Callable[[], Transition]

DEAF_SECONDS = 0.6


def pause(context: Context, battle: Screen, rules: Ruleset, own: Sequence[Button], note: str) -> Dialog:
    """`own` are the buttons that belong to what the battle is part of."""
    buttons = [
        Button(tr("Resume"), lambda: battle),
        *own,
        Button(tr("How to play"), lambda: HelpScreen(context, battle, rules)),
        Button(tr("Codex"), lambda: CodexScreen(context, battle, rules)),
        Button(tr("Settings"), lambda: settings(context, battle)),
        Button(tr("Leave for the title screen"), lambda: Go.TITLE),
        Button(tr("Quit"), lambda: Go.QUIT),
    ]
    # The note promises an autosave.
    rows = [] if context.save_writer.trouble else [Note(note)]
    return Dialog(tr("Paused"), rows, Menu(context.sound, buttons), battle, back=lambda: battle)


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
                names=and_list(dying),
            ),
            "downed",
        ),
        (exposed, in_harms_way(exposed), "warning"),
        (
            [] if stirred else ready,
            trn("{names} can still act.", "{names} can still act.", len(ready), names=and_list(ready)),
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


def curtain(context: Context, rules: Ruleset, side: Side, begin: Then) -> Dialog:
    """Hide the board while two people change places."""
    texts = rules.wording.sides[side]
    note = Note(tr(texts.hand_over), size=Size.BODY)
    menu = Menu(context.sound, [Button(tr("Ready"), begin)])
    return Dialog(
        tr(texts.to_play),
        [note],
        menu,
        under=None,
        colour=SIDE_COLOURS[side],
        deaf_seconds=DEAF_SECONDS,
    )


def _treasure_rows(seat: Seat) -> list[Row]:
    """Only a party that wins, or gets away with a draw, brings anything home."""
    view = seat.view
    if view.side is not Side.PLAYER or not (view.board.explore or seat.chests_opened):
        return []
    rows: list[Row] = [Entry(tr("Rooms found"), str(len(view.board.rooms)))] if view.board.explore else []
    rows += [Entry(tr("Chests opened"), str(seat.chests_opened)), Entry(tr("Gold found"), str(view.gold))]
    if view.winner in ("player", "draw"):
        treasure = haul(seat.rules, view)
        rows.append(Entry(tr("Worth of items carried"), str(treasure - view.gold)))
        rows.append(Heading(tr("Treasure"), str(treasure), GOLD_ICON, theme.ACCENT))
    return [*rows, Divider()]


def result(context: Context, battle: Screen, seat: Seat, buttons: Sequence[Button]) -> Dialog:
    view, sides = seat.view, seat.rules.wording.sides
    title, colour = tr("Draw"), theme.TEXT
    if view.winner not in (None, "draw"):
        winner = Side(view.winner)
        title = (
            tr(sides[winner].win) if seat.hotseat else tr("Victory") if winner is seat.side else tr("Defeat")
        )
        colour = theme.ACCENT if winner is seat.side or seat.hotseat else theme.BAD
    rows: list[Row] = [
        Note(why_it_ended(seat.rules.wording, view), colour=theme.TEXT, size=Size.BODY),
        Divider(),
        Entry(tr("Rounds"), str(view.round)),
    ]
    rows += _treasure_rows(seat)
    downed = [unit for unit in view.units.values() if unit.downed]
    fallen = [*view.fallen, *(unit for unit in downed if unit.side != view.winner)]
    rows += [Entry(tr(sides[side].fallen), str(sum(unit.side is side for unit in fallen))) for side in Side]
    if saved := [unit.name for unit in downed if unit.side == view.winner]:
        text = trn(
            "The win saves {names}, who was downed.",
            "The win saves {names}, who were downed.",
            len(saved),
            names=and_list(saved),
        )
        rows.append(Note(text, "revive", theme.GOOD, most_lines=2))
    if lost := [unit.name for unit in fallen if unit.side is seat.side]:
        text = trn(
            "{names} did not come back.", "{names} did not come back.", len(lost), names=and_list(lost)
        )
        rows.append(Note(text, "skull", most_lines=2))
    return Dialog(
        title,
        rows,
        Menu(context.sound, buttons),
        battle,
        colour=colour,
        size=Size.BANNER,
        deaf_seconds=DEAF_SECONDS,
    )
