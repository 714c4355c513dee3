"""What the objective asks of a unit: how urgently to make for it, and what standing there is worth."""

from game.ai.estimates.board_arrays import Field
from game.ai.estimates.distance_fields import distances_to
from game.ai.situation import Situation
from game.level.grid import Tile, distance_squared, neighbours
from game.rules.model.units import REPORT, Unit
from game.rules.objectives import objective_tiles, rounds_needed
from game.terms import Objective, Side

# As shares of the unit's own worth.
ON_OBJECTIVE = 0.6
WAITING = 0.1
IN_THE_WAY = 0.3
VICTORY = 20.0

URGENT = 2.5
DESPERATE = 12.0
# In rounds. With fewer than these to spare before the deadline, a unit hurries, and then runs.
SPARE_ROUNDS = (3.5, 1.5)
NEAR_ENEMY = 6


def goal_tiles(situation: Situation) -> frozenset[Tile]:
    """Return where to stand for the objective. One stands beside a target, and not on it."""
    view = situation.view
    tiles = objective_tiles(view)
    if view.board.objective is Objective.SLAY:
        return frozenset(
            filter(view.board.standable, {*tiles, *(each for tile in tiles for each in neighbours(tile))})
        )
    return tiles


def urgency(situation: Situation, unit: Unit, tiles: frozenset[Tile]) -> float:
    """Return how much the objective matters to a unit that could attack; 0 if it is left to others."""
    view = situation.view
    objective = view.board.objective
    if view.side is Side.ENEMY:
        return URGENT if objective is Objective.HOLD and view.progress else 0.0
    haste = _haste(situation, unit, tiles)
    if objective is Objective.ESCAPE or (objective is Objective.ESCORT and unit.target):
        return haste or 1.0
    if objective is Objective.SLAY:
        return min(haste, URGENT)
    if objective is Objective.ESCORT or unit.name != _runner(situation, tiles):
        return 0.0
    if view.progress or haste:
        return max(URGENT, haste)
    return float(all(distance_squared(unit.tile, foe.tile) > NEAR_ENEMY**2 for foe in situation.foes))


def objective_value(situation: Situation, unit: Unit) -> float:
    """Return what standing on the objective is worth to a unit, as a share of its own worth."""
    view, tiles = situation.view, objective_tiles(situation.view)
    objective, friends = view.board.objective, view.friends_of(unit)
    carrying = objective is Objective.SCOUT and view.progress
    if objective in (Objective.ESCAPE, Objective.ESCORT) or carrying:
        if view.side is Side.ENEMY:
            return 0.0
        if tiles != view.board.exit:
            return ON_OBJECTIVE
        if not _must_leave(objective, unit):
            return -IN_THE_WAY
        waiting = any(each.tile not in tiles for each in friends if _must_leave(objective, each))
        return WAITING if waiting and not carrying else VICTORY
    if objective is Objective.SLAY or any(friend.tile in tiles for friend in friends):
        return 0.0
    contested = any(foe.tile in tiles for foe in situation.foes)
    if objective is Objective.SCOUT:
        return ON_OBJECTIVE * (not contested) if view.side is Side.PLAYER else WAITING
    if view.progress == rounds_needed(view.board) - 1 and view.side is Side.ENEMY:
        return VICTORY
    return ON_OBJECTIVE * (view.progress + (view.side is Side.PLAYER or contested))


def _must_leave(objective: Objective, unit: Unit) -> bool:
    if objective is Objective.SCOUT:
        return REPORT in unit.statuses
    return objective is Objective.ESCAPE or unit.target


def _turns_to(situation: Situation, unit: Unit, tiles: frozenset[Tile]) -> float:
    """Count the turns of dashing, or of whatever is the unit's fastest."""
    away: Field = distances_to(situation.arrays, situation.mobility(unit), tiles)
    fastest = situation.rules.move_limits(situation.view, situation.kind(unit).unit).halves
    return float(away[situation.arrays.cell(unit.tile)]) / max(fastest, 1)


def _haste(situation: Situation, unit: Unit, tiles: frozenset[Tile]) -> float:
    view = situation.view
    if view.board.deadline is None:
        return 0.0
    spare = view.board.deadline - view.round + 1 - _turns_to(situation, unit, tiles)
    hurry, run = SPARE_ROUNDS
    return DESPERATE if spare < run else URGENT if spare < hurry else 0.0


def _runner(situation: Situation, tiles: frozenset[Tile]) -> str:
    """Name whoever has the report, or else would reach the objective first."""
    carriers = [unit for unit in situation.own if REPORT in unit.statuses]
    return min(carriers or situation.own, key=lambda unit: _turns_to(situation, unit, tiles)).name
