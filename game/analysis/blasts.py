"""The ground that an enemy could blast without a roll, by aiming at any tile near it."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.analysis.background_tasks import Work
from game.content.abilities import Ability, Roll, Target
from game.content.effects import Damage, PlaceProp
from game.level.board import Board
from game.level.caching import per_board
from game.rules.abilities.targeting import why_not_now
from game.rules.abilities.terrain import AREA_LEVELS
from game.rules.geometry.sight import coordinates_seen
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

STANCES_A_PAUSE = 6
DIAGONAL = 1.5
"""Every neighbour is within a range of 1."""


def blast_chances(rules: Ruleset, view: View, stances: list[tuple[Unit, float]]) -> Work[NDArray[np.float64]]:
    """Return the chance for each tile, as [y, x]. A stance is where the enemy could be, and how likely."""
    board = view.board
    best = np.zeros(board.heights.shape)
    for ability in map(rules.content.abilities.__getitem__, stances[0][0].abilities if stances else ()):
        if (area := _area(rules, ability)) is None:
            continue
        levels, aims = _levels(board, rules), np.zeros(best.shape)
        for count, (foe, arrives) in enumerate(stances, 1):
            if why_not_now(rules, view, foe, ability) is None:
                x, y = coordinates_seen(board, foe.tile, rules.sight_range(board, foe))
                above = (rules.level(board, foe.tile) - levels[y, x]).clip(0)
                reach = np.maximum(ability.range + ability.range_per_level * above, DIAGONAL)
                within = np.hypot(x - foe.tile[0], y - foe.tile[1]) <= reach
                np.maximum.at(aims, (y[within], x[within]), arrives)
            if count % STANCES_A_PAUSE == 0:
                yield
        around, levels_around = np.pad(aims, area), np.pad(levels, area)
        for dy, dx in product(range(2 * area + 1), repeat=2):
            shifted = np.s_[dy : dy + board.rows, dx : dx + board.columns]
            np.maximum(
                best, around[shifted] * (abs(levels_around[shifted] - levels) <= AREA_LEVELS), out=best
            )
    return best


def _area(rules: Ruleset, ability: Ability) -> int | None:
    """Return how far from its aim an ability does damage: its own, or that of a prop that bursts at once."""
    if ability.target is not Target.TILE or ability.roll is not Roll.NONE:
        return None
    content = rules.content
    placed = (content.props[each.prop] for each in ability.effects if isinstance(each, PlaceProp))
    bursts = [content.abilities[kind.bursts] for kind in placed if kind.bursts and kind.rounds == 0]
    areas = [ability.area + burst.area for burst in bursts if burst.has(Damage)]
    if ability.area and ability.has(Damage) and ability.affects != "friends":
        areas.append(ability.area)
    return max(areas, default=None)


@per_board(2)
def _levels(board: Board, rules: Ruleset) -> NDArray[np.int64]:
    return np.array([[rules.level(board, (x, y)) for x in range(board.columns)] for y in range(board.rows)])
