"""The objectives, and when a battle is over."""

from collections.abc import Iterator

from game.battle.referee.state import State
from game.level.grid import Tile
from game.rules.model.events import Event, Progressed, Surveyed, Winner
from game.rules.objectives import DRAW_ROUNDS, HOLD_ROUNDS, LAST_ROUND
from game.terms import Objective, Side


def turn_results(state: State) -> Iterator[Event]:
    """Yield what the acting side's ending its turn achieves."""
    board, side = state.board, state.acting
    on_summit = _stands_in(state, side, board.summit)
    if on_summit != state.knowledge[side].surveying:
        yield Surveyed(side, on_summit)
    if board.objective is Objective.SCOUT and side is Side.PLAYER and on_summit and not state.progress:
        yield Progressed(1)
    if board.objective is Objective.HOLD and side is Side.ENEMY:
        held = _stands_in(state, Side.PLAYER, board.goal) and not _stands_in(state, Side.ENEMY, board.goal)
        if held or state.progress:
            yield Progressed(state.progress + 1 if held else 0)


def winner(state: State, round_over: bool = False) -> Winner | None:
    if not state.of_side(Side.PLAYER):
        return "enemy" if state.units else "draw"
    if not state.of_side(Side.ENEMY) or _objective_met(state):
        return "player"
    if round_over and (state.round - state.last_hurt >= DRAW_ROUNDS or state.round >= LAST_ROUND):
        return "draw"
    return None


def _objective_met(state: State) -> bool:
    if state.board.objective is Objective.SCOUT:
        return state.progress > 0 and _stands_in(state, Side.PLAYER, state.board.exit)
    return state.board.objective is Objective.HOLD and state.progress >= HOLD_ROUNDS


def _stands_in(state: State, side: Side, tiles: frozenset[Tile]) -> bool:
    return any(unit.tile in tiles for unit in state.of_side(side))
