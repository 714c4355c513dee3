"""What the player is fighting for just now."""

from game.level.grid import Tile
from game.rules.model.view import View
from game.terms import Objective

HOLD_ROUNDS = 3
DRAW_ROUNDS = 20
LAST_ROUND = 1000
"""Content can heal as fast as it harms, so even a battle with damage is drawn at last."""


def objective_tiles(view: View) -> frozenset[Tile]:
    """Return where the player's side must go next. A rout has no such place."""
    board = view.board
    if board.objective is Objective.SCOUT:
        return board.exit if view.progress else board.summit
    return board.goal if board.objective is Objective.HOLD else frozenset()
