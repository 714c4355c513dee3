"""The party on the move: how it and each of its members get about, and the roads that they follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product, takewhile

import numpy as np

from game.ai.crawl.crossing import FRAIL_HEALTH, HEALTH_POINT, ROUND, STEP, Traveller, crossings_for
from game.ai.estimates.ability_summary import mean_damage
from game.ai.estimates.board_arrays import BoardArrays, Field, cached_per_board, lines
from game.ai.estimates.distance_fields import Link, Mobility, distances, distances_to, path_to, wall_between
from game.ai.estimates.exploration import SURELY_SEEN
from game.ai.estimates.wall_moves import Wall
from game.ai.situation import Situation
from game.content.effects import Halt
from game.level.grid import STRAIGHT, Tile, neighbours, squares_apart
from game.rules.abilities.props import affects, as_user
from game.rules.geometry.paths import StepTable
from game.rules.model.events import Tether
from game.rules.model.units import Unit

AT_HAND = 10
"""In squares: how near a tether must be for a route to count on it."""
WITHIN_CALL = 2 * ROUND
"""How far a helper walks to get a wall in sight."""
WAKING = 3 * ROUND
"""What it is worth to go round a room that may hold sleepers."""


@dataclass(frozen=True)
class Road:
    """The cheapest routes from everywhere to some tiles."""

    arrays: BoardArrays
    mobility: Mobility
    goal: frozenset[Tile]

    @cached_property
    def away(self) -> Field:
        return distances_to(self.arrays, self.mobility, self.goal)

    def halves_from(self, tile: Tile) -> float:
        return self.away.item(self.arrays.cell(tile))

    def path_from(self, tile: Tile) -> tuple[Tile, ...]:
        return path_to(self.arrays, self.mobility, self.goal, tile)

    def walls_from(self, tile: Tile) -> Iterator[tuple[Tile, Tile, Wall]]:
        """Yield each wall on the path from a tile, after the tiles before and beyond it."""
        for origin, end in pairwise(self.path_from(tile)):
            if wall := wall_between(self.arrays, self.mobility.steps, origin, end):
                yield origin, end, wall


@cached_per_board
def _to_sight_of(arrays: BoardArrays, steps: StepTable, tile: Tile) -> Field:
    """Return the walk to where a tile is in plain sight."""
    seen = lines(arrays, tile)
    posts = seen.cells[seen.distance_squared <= SURELY_SEEN**2].astype(np.intp)
    return distances(arrays, Mobility(steps), posts[arrays.standable[posts]])


@cached_per_board
def _entries(
    arrays: BoardArrays, undisturbed: frozenset[Tile], doors: frozenset[Tile]
) -> tuple[tuple[Tile, int], ...]:
    """Price the tiles by which sleepers are come upon. Up a wall is worst: the party arrives by ones."""
    board, tolls = arrays.board, dict.fromkeys(doors, WAKING)
    for tile in filter(board.standable, undisturbed):
        outside = (each for each in neighbours(tile, STRAIGHT) if each not in undisturbed)
        if rises := [
            arrays.rules.levels_above(board, tile, each) for each in outside if board.standable(each)
        ]:
            tolls[tile] = WAKING * (2 if max(rises) > 0 else 1)
    return tuple(sorted(tolls.items()))


class Party:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view
        self.members = situation.own
        self._steps = situation.rules.walking(self.view.board)
        self.travellers = {unit.name: self._traveller(unit) for unit in self.members}
        self.openings = situation.openings(situation.shut)
        self._links = (
            *self.openings,
            *(link for each in self.view.tethers for link in self.spans(each)),
        )
        self._together = self._mobility(self.members, self.members)

    def road_to(self, goal: frozenset[Tile]) -> Road:
        """Return the road that is cheapest for the whole party, which they all keep to."""
        return Road(self.situation.arrays, self._together, goal)

    def road_alone(self, unit: Unit, goal: Tile) -> Road:
        """Return the road of one who leaves the party for a while, with the help of those who are near."""
        return Road(
            self.situation.arrays, self._mobility([unit], self.helpers([unit], goal)), frozenset([goal])
        )

    def helpers(self, group: Sequence[Unit], tile: Tile) -> list[Unit]:
        """Return a group, and those others who could soon have a tile in sight."""
        names, cell = {unit.name for unit in group}, self.situation.arrays.cell
        return [
            unit
            for unit in self.members
            if unit.name in names or self.to_sight_of(tile).item(cell(unit.tile)) <= WITHIN_CALL
        ]

    def to_sight_of(self, tile: Tile) -> Field:
        return _to_sight_of(self.situation.arrays, self._steps, tile)

    def waited(self, unit: Unit) -> int:
        """Count the whole turns for which a unit has not left its tile."""
        stood = takewhile(lambda stands: unit.tile in stands, reversed(self.view.trail))
        return min(max(sum(1 for _ in stood) - 1, 0), self.view.quiet_rounds)

    def spans(self, tether: Tether) -> list[Link]:
        """Return the steps that a tether makes, either way: at its ends, and beside them."""
        board, level = self.view.board, self.situation.rules.level
        lower, upper = (
            [tile for tile in (end, *neighbours(end)) if level(board, tile) == level(board, end)]
            for end in (tether.lower, tether.upper)
        )
        return [
            (origin, end, ROUND + STEP)
            for foot, head in product(filter(board.standable, lower), filter(board.standable, upper))
            if head in neighbours(foot, STRAIGHT) and not self._steps.halves(foot, head)
            for origin, end in ((foot, head), (head, foot))
        ]

    def _traveller(self, unit: Unit) -> Traveller:
        """Whoever has tied a tether nearby is going to get it back."""
        tied = {
            tether.item
            for tether in self.view.tethers
            if tether.carrier == unit.name
            and any(squares_apart(each.tile, tether.lower) <= AT_HAND for each in self.members)
        }
        frail = unit.health <= FRAIL_HEALTH
        return Traveller(self.situation.kind(unit), self.situation.climbing_gear(unit) | tied, frail)

    def _mobility(self, group: Sequence[Unit], helpers: Sequence[Unit]) -> Mobility:
        crossers, lenders = (
            tuple(self.travellers[each.name] for each in units) for units in (group, helpers)
        )
        crossings = crossings_for(self.situation.arrays, self._steps, crossers, lenders)
        entries = _entries(self.situation.arrays, self.situation.undisturbed, self.situation.waking_doors)
        return Mobility(self._steps, crossings, self._links, tolls=(*self.tolls, *entries))

    @cached_property
    def tolls(self) -> tuple[tuple[Tile, int], ...]:
        """The tiles whose props do something to whoever steps there, with what it is worth to go round."""
        content = self.situation.rules.content
        return tuple(
            (prop.tile, round(HEALTH_POINT * mean_damage(ability)) + ROUND // 2 * (1 + ability.has(Halt)))
            for prop in self.view.props.values()
            if (ability := content.abilities.get(content.props[prop.type].entered))
            and affects(ability, as_user(prop).side, self.view.side)
        )
