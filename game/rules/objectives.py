"""What the player is fighting for just now."""

from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.units import REPORT
from game.rules.model.view import View
from game.terms import Objective, Side

HOLD_ROUNDS = 3
SURVIVE_ROUNDS = 8
DRAW_ROUNDS = 20
LAST_ROUND = 1000
"""Content can heal as fast as it harms, so even a battle with damage is drawn at last."""


def rounds_needed(board: Board) -> int:
    """Return how long the player must hold, or survive."""
    return board.rounds or (SURVIVE_ROUNDS if board.objective is Objective.SURVIVE else HOLD_ROUNDS)


def objective_tiles(view: View) -> frozenset[Tile]:
    """Return where the player's side must go next. To rout or to survive, there is no such place."""
    board = view.board
    match board.objective:
        case Objective.SCOUT:
            dropped = frozenset(prop.tile for prop in view.props.values() if prop.type == REPORT)
            return (dropped or board.exit) if view.progress else board.summit
        case Objective.HOLD:
            return board.goal
        case Objective.ESCAPE | Objective.ESCORT:
            return board.exit
        case Objective.SLAY:
            known = [prop.tile for prop in view.props.values() if prop.target]
            known += [unit.tile for unit in view.units.values() if unit.target and unit.side is Side.ENEMY]
            # Until one is seen, a goal shows where the map's author says to look.
            return frozenset(known) or board.goal
    return frozenset()
