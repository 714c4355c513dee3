"""The objectives, and when a battle is over."""

from collections.abc import Iterator, Sequence

from game.battle.referee import report
from game.battle.referee.state import State
from game.battle.referee.triggers import schedule
from game.level.grid import Tile
from game.rules.model.events import BattleEnded, Event, Progressed, Surveyed
from game.rules.model.units import REPORT, Unit
from game.rules.objectives import DRAW_ROUNDS, LAST_ROUND, rounds_needed
from game.terms import Objective, Side


def turn_results(state: State) -> Iterator[Event]:
    """Yield what the acting side's ending its turn achieves."""
    board, side = state.board, state.acting
    on_summit = [unit for unit in _standing_in(state, side, board.summit) if unit.active]
    if bool(on_summit) != state.knowledge[side].surveying:
        yield Surveyed(side, bool(on_summit))
    scouting = board.objective is Objective.SCOUT and side is Side.PLAYER and not state.progress
    if scouting and _is_held(state, board.summit):
        yield report.given_to_fastest(on_summit)
        yield Progressed(1)
    if board.objective is Objective.HOLD and side is Side.ENEMY:
        held = _is_held(state, board.goal)
        if held or state.progress:
            yield Progressed(state.progress + 1 if held else 0)


def verdict(state: State, start: State, round_over: bool) -> BattleEnded | None:
    player, enemy = (_fights_on(state, side) for side in Side)
    if not player:
        return BattleEnded("enemy" if enemy else "draw", "rout")
    lost_one = any(unit.target and unit.side is Side.PLAYER for unit in state.knowledge[Side.PLAYER].fallen)
    if state.board.objective is Objective.ESCORT and lost_one:
        return BattleEnded("enemy", "escort")
    if state.board.objective is Objective.SLAY:
        met = _has_targets(start) and not _has_targets(state)
    else:
        met = _objective_met(state, round_over)
    if met or not enemy:
        return BattleEnded("player", "objective" if met else "rout")
    if round_over and state.round >= (state.board.deadline or LAST_ROUND + 1):
        return BattleEnded("enemy", "deadline")
    if round_over and (state.round - state.last_hurt >= DRAW_ROUNDS or state.round >= LAST_ROUND):
        return BattleEnded("draw", "stalemate")
    return None


def _fights_on(state: State, side: Side) -> bool:
    if state.standing(side) or any(spawn.side is side for spawn in schedule.due(state)):
        return True
    # A side that waits in ambush, and has never been on the board, is not yet routed.
    met = (*state.units.values(), *state.knowledge[side].fallen, *state.script.units_away.values())
    waiting = (spawn for layer in schedule.may_come(state.script) for spawn in layer.spawns)
    return all(unit.side is not side for unit in met) and any(spawn.side is side for spawn in waiting)


def _has_targets(state: State) -> bool:
    """One that has left with its layer has not been destroyed."""
    script = state.script
    away = (prop for layer in script.source.layers for prop in layer.props if prop.key in script.props_away)
    enemies = (*state.standing(Side.ENEMY), *script.units_away.values())
    return (
        any(unit.target and unit.side is Side.ENEMY for unit in enemies)
        or any(prop.target for prop in state.props.values())
        or any(prop.target for prop in away)
        or any(prop.target for layer in schedule.may_come(script) for prop in layer.props)
        or _target_may_come(state, Side.ENEMY)
    )


def _target_may_come(state: State, side: Side) -> bool:
    waiting = (spawn for layer in schedule.may_come(state.script) for spawn in layer.spawns)
    return any(spawn.target and spawn.side is side for spawn in waiting)


def _objective_met(state: State, round_over: bool) -> bool:
    board, party = state.board, state.standing(Side.PLAYER)
    match board.objective:
        case Objective.SCOUT:
            return any(REPORT in unit.statuses and unit.tile in board.exit for unit in party)
        case Objective.HOLD:
            return state.progress >= rounds_needed(board)
        case Objective.SURVIVE:
            return round_over and state.round >= rounds_needed(board)
        case Objective.ESCAPE:
            return _all_in(party, board.exit)
        case Objective.ESCORT:
            escorted = [unit for unit in state.of_side(Side.PLAYER) if unit.target]
            return _all_in(escorted, board.exit) and not _target_may_come(state, Side.PLAYER)
    return False


def _all_in(units: Sequence[Unit], tiles: frozenset[Tile]) -> bool:
    return bool(units) and all(unit.tile in tiles for unit in units)


def _is_held(state: State, tiles: frozenset[Tile]) -> bool:
    return bool(_standing_in(state, Side.PLAYER, tiles)) and not _standing_in(state, Side.ENEMY, tiles)


def _standing_in(state: State, side: Side, tiles: frozenset[Tile]) -> list[Unit]:
    return [unit for unit in state.standing(side) if unit.tile in tiles]
