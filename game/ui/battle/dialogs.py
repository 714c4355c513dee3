"""The dialogs that interrupt a battle."""

from collections.abc import Callable, Sequence

from game.input.intents import Signal
from game.render.playback.still import SIDE_COLOURS
from game.rules.objectives import DRAW_ROUNDS, HOLD_ROUNDS
from game.rules.ruleset import Ruleset
from game.terms import Objective, Side
from game.ui.battle.player_seat import Seat
from game.ui.screen import Context, Go, Screen, Transition
from game.ui.screens.dialog import Dialog
from game.ui.screens.help import HelpScreen
from game.ui.screens.settings import settings
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Divider, Entry, Note, Row
from game.ui.toolkit.menu import Button, Menu
from game.ui.toolkit.theme import Size

Then = Callable[[], Transition]

DEAF_SECONDS = 0.6


def pause(context: Context, battle: Screen, rules: Ruleset, own: Sequence[Button], note: str) -> Dialog:
    """`own` are the buttons that belong to what the battle is part of."""
    buttons = [
        Button("Resume", lambda: battle),
        *own,
        Button("How to play", lambda: HelpScreen(context, battle, rules)),
        Button("Settings", lambda: settings(context, battle)),
        Button("Leave for the title screen", lambda: Go.TITLE),
        Button("Quit", lambda: Go.QUIT),
    ]
    # The note promises an autosave.
    rows = [] if context.save_writer.trouble else [Note(note)]
    return Dialog("Paused", rows, Menu(context.sound, buttons), battle, back=lambda: battle)


def end_turn_warning(context: Context, battle: Screen, seat: Seat, end_turn: Then) -> Dialog:
    turn = seat.rules.wording.turn
    note = Note(
        f"{_listed(seat.orders.ready)} can still act.", colour=theme.TEXT, size=Size.BODY, most_lines=3
    )
    menu = Menu(context.sound, [Button(f"End the {turn}", end_turn), Button("Go back", lambda: battle)])
    return Dialog(f"End the {turn}?", [note], menu, battle, back=lambda: battle, shortcut=Signal.END_TURN)


def curtain(context: Context, rules: Ruleset, side: Side, begin: Then) -> Dialog:
    """Hide the board while two people change places."""
    name = rules.wording.sides[side]
    note = Note(f"The board is hidden. Hand over to whoever leads the {name}.", size=Size.BODY)
    menu = Menu(context.sound, [Button("Ready", begin)])
    return Dialog(
        f"{name} to play", [note], menu, under=None, colour=SIDE_COLOURS[side], deaf_seconds=DEAF_SECONDS
    )


def result(context: Context, battle: Screen, seat: Seat, buttons: Sequence[Button]) -> Dialog:
    view, sides = seat.view, seat.rules.wording.sides
    if view.winner in (None, "draw"):
        title, colour, story = "Draw", theme.TEXT, f"Nobody was hurt for {DRAW_ROUNDS} rounds."
    else:
        winner = Side(view.winner)
        title = f"{sides[winner]} win" if seat.hotseat else "Victory" if winner is seat.side else "Defeat"
        colour, story = (
            (theme.ACCENT if winner is seat.side or seat.hotseat else theme.BAD),
            _how(seat, winner),
        )
    rows: list[Row] = [
        Note(story, colour=theme.TEXT, size=Size.BODY),
        Divider(),
        Entry("Rounds", str(view.round)),
    ]
    rows += [
        Entry(f"{sides[side]} fallen", str(sum(unit.side is side for unit in view.fallen))) for side in Side
    ]
    if lost := [unit.name for unit in view.fallen if unit.side is seat.side]:
        rows.append(Note(f"{_listed(lost)} did not come back.", "skull", most_lines=2))
    return Dialog(
        title,
        rows,
        Menu(context.sound, buttons),
        battle,
        colour=colour,
        size=Size.BANNER,
        deaf_seconds=DEAF_SECONDS,
    )


def _how(seat: Seat, winner: Side) -> str:
    view, sides = seat.view, seat.rules.wording.sides
    if winner is Side.PLAYER and view.board.objective is Objective.HOLD and view.progress >= HOLD_ROUNDS:
        return f"The {sides[winner]} held their ground."
    home = any(unit.side is Side.PLAYER and unit.tile in view.board.exit for unit in view.units.values())
    if view.board.objective is Objective.SCOUT and view.progress and home:
        return f"The {sides[winner]} scouted the landmark, and brought word back."
    return f"No {sides[winner.opponent]} are left."


def _listed(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
