"""The words and icons for things that every ruleset shares."""

from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.actions import Action
from game.rules.model.options import Option
from game.rules.model.units import Status
from game.rules.model.view import View
from game.rules.objectives import HOLD_ROUNDS
from game.rules.ruleset import Wording
from game.terms import Objective, Side

STATUSES = {
    Status.OVERWATCH: ("overwatch", "On overwatch"),
    Status.HUNKERED: ("hunker", "Hunkered"),
    Status.PINNED: ("pinned", "Pinned"),
    Status.PRONE: ("prone", "Prone"),
    Status.ROPE: ("rope", "Carries the Rope"),
}
"""The icon and the name of each status that the player is shown."""

_VERBS = {
    Action.MOVE: "Walk",
    Action.MELEE: "Strike",
    Action.SPELL: "Bolt",
    Action.COLLECT: "Collect the Rope",
}


def action_name(action: Action) -> str:
    return _VERBS.get(action, action.value.capitalize())


def option_title(option: Option) -> str:
    return f"{action_name(option.action)} {option.target or ''}".strip()


def way_name(board: Board, tile: Tile) -> str:
    """Return the name, which is also the icon, of the way that a tile counts as."""
    return "stairs" if tile in board.looks.stairs else board.way(tile) or "move"


def move_cost(wording: Wording, cost: float) -> str:
    return f"{cost:g} {wording.move_cost.removesuffix('s') if cost == 1 else wording.move_cost}"


def turn_name(wording: Wording, view: View, hotseat: bool) -> str:
    if view.acting is view.side and not hotseat:
        return f"Your {wording.turn}"
    return f"{wording.sides[view.acting]}\N{RIGHT SINGLE QUOTATION MARK} {wording.turn}"


def objective(wording: Wording, view: View) -> str:
    board, foes = view.board, wording.sides[view.side.opponent]
    place = board.landmark.kind.replace("_", " ") if board.landmark else "landmark"
    ours = view.side is Side.PLAYER
    if board.objective is Objective.SCOUT:
        if not ours:
            return (
                f"Keep the {foes} from the exit"
                if view.progress
                else f"Keep the {foes} from scouting the {place}"
            )
        return (
            "Bring any unit to the exit"
            if view.progress
            else f"Scout the {place}: end a {wording.turn} at the flag"
        )
    if board.objective is Objective.HOLD:
        held = f"{view.progress} of {HOLD_ROUNDS} rounds"
        return f"Hold the marked ground: {held}" if ours else f"Break the hold on the marked ground: {held}"
    return f"Defeat all the {foes}"
