"""What it costs a party to cross a wall, and how each of them had best do it.

Prices are in half-points of walking, so that a wall can be weighed against the way round.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.estimates.board_arrays import BoardArrays, cached_per_board
from game.ai.estimates.combat_tables import Kind
from game.ai.estimates.distance_fields import WALLS, Crossings, sorts_on
from game.ai.estimates.wall_moves import Means, Wall, WallMove, wall_moves
from game.rules.geometry.paths import StepTable
from game.rules.ruleset import Ruleset

ROUND = 8
STEP = 2
HEALTH_POINT = 5
"""A round's chance of an event costs the party a point or two, and healing is scarce."""
# Harm counts for this many times as much to one whom a fall could down.
FRAILTY = 5
FRAIL_HEALTH = 6
LIFT = 4
"""For the healing that the round's Power would otherwise have bought."""
WAIT_FOR_POWER = ROUND
RESERVE_POINT = 10
SET_UP = {Means.TETHER: STEP, Means.BUILD: ROUND}
"""Paid once for all who cross: a tether may break, and a way that is built uses up an item or a charge."""
LEFT_BEHIND = 400


class Traveller(NamedTuple):
    """All about a unit that its prices depend on."""

    kind: Kind
    items: frozenset[str]
    frail: bool


class Price(NamedTuple):
    time: float
    """The others cross meanwhile, so a group takes only as long as its slowest."""
    cost: float

    @property
    def total(self) -> float:
        return self.time + self.cost


class Crossing(NamedTuple):
    halves: float
    moves: tuple[WallMove | None, ...]
    """For each of the group; None for one who has no way over."""


def price_now(move: WallMove, frail: bool) -> Price:
    """Price a move that is on offer."""
    tries = 1 if move.arrives else 1 / move.chance
    harm = tries * move.harm * HEALTH_POINT * (FRAILTY if frail else 1)
    if move.means is Means.LIFT:
        return Price(0, LIFT)
    time = tries * ROUND if move.stops else STEP + (1 - move.chance) * ROUND / 2
    return Price(time, harm + STEP * (move.means is not Means.OWN))


def price_ahead(move: WallMove, frail: bool) -> Price:
    """Price a move at a wall that has yet to be reached. The rest of that turn is lost, if it needs one."""
    time, cost = price_now(move, frail)
    return Price(time + ROUND / 2 * move.stops, cost + WAIT_FOR_POWER * (move.means is Means.LIFT))


@lru_cache(maxsize=512)
def best_crossing(
    rules: Ruleset, group: tuple[Traveller, ...], helpers: tuple[Traveller, ...], wall: Wall, tied: bool
) -> Crossing:
    """Return the cheapest way to get a group over. `tied` says that a helper's tether hangs there."""
    own = [wall_moves(rules, each.kind, each.items, wall) for each in group]
    lent = [move for each in helpers for move in wall_moves(rules, each.kind, each.items, wall)]
    common = [move for move in lent if move.means is Means.LIFT or (tied and move.means is Means.TETHER)]
    alone = [[*(move for move in moves if move.means is Means.OWN), *common] for moves in own]
    return min(_crossings(group, own, alone, tied), key=lambda crossing: crossing.halves)


def _crossings(
    group: tuple[Traveller, ...], own: list[tuple[WallMove, ...]], alone: list[list[WallMove]], tied: bool
) -> Iterator[Crossing]:
    """Yield the crossing in which each shifts for itself, and those in which one makes a way for all."""
    yield _cheapest(group, alone, 0)
    for first, moves in enumerate(() if tied else own):
        for shared in (move for move in moves if move.means in SET_UP):
            choices = [[shared] if index == first else [*each, shared] for index, each in enumerate(alone)]
            yield _cheapest(group, choices, SET_UP[shared.means])


def _cheapest(group: tuple[Traveller, ...], choices: list[list[WallMove]], set_up: int) -> Crossing:
    moves = [
        min(offered, key=lambda move: price_ahead(move, each.frail).total, default=None)
        for each, offered in zip(group, choices, strict=True)
    ]
    prices = [
        price_ahead(move, each.frail) if move else Price(0, LEFT_BEHIND)
        for each, move in zip(group, moves, strict=True)
    ]
    halves = max(price.time for price in prices) + sum(price.cost for price in prices) + set_up
    return Crossing(halves, tuple(moves))


@cached_per_board
def crossings_for(
    arrays: BoardArrays, steps: StepTable, group: tuple[Traveller, ...], helpers: tuple[Traveller, ...]
) -> Crossings:
    """Price each sort of wall on a board that any of a group can cross."""
    found = (
        (sort, best_crossing(arrays.rules, group, helpers, WALLS[sort], False))
        for sort in sorts_on(arrays, steps)
    )
    return tuple((sort, round(crossing.halves)) for sort, crossing in found if any(crossing.moves))
