"""Where each side can get to under one ruleset. It asks the rules, and knows none of them itself."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.rules.default_forces import with_default_forces
from game.rules.geometry.paths import StepTable
from game.rules.model.events import MeterSet
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side


class Reachability:
    def __init__(self, board: Board, rules: Ruleset) -> None:
        self.board = board
        self.rules = rules
        recruits = rules.recruit(with_default_forces(board, rules))
        self.units = {
            side: [self._at_turn_start(unit) for unit in recruits if unit.side is side] for side in Side
        }
        """Default forces included, each as its turn begins."""
        self._reach: dict[Side, frozenset[Tile]] = {}

    def reach(self, side: Side) -> frozenset[Tile]:
        """Return the tiles that any unit of a side can get to by any means, given time."""
        if side not in self._reach:
            self._reach[side] = self.reach_of(self.units[side], self.board)
        return self._reach[side]

    def reach_of(self, units: Iterable[Unit], board: Board) -> frozenset[Tile]:
        """Return where some units can get to on this board, or on one with a few tiles changed."""
        walking_alike: dict[StepTable, list[Unit]] = {}
        for unit in units:
            walking_alike.setdefault(self.rules.steps(board, unit), []).append(unit)
        return frozenset().union(*(self._flood_fill(board, *group) for group in walking_alike.items()))

    def actions(self, board: Board, unit: Unit, *others: Unit) -> list[Option]:
        """Return what a unit could do, besides walking, if only these were on the board."""
        units = {each.name: each for each in (unit, *others)}
        return self.rules.actions(View(board=board, side=unit.side, acting=unit.side, units=units), unit)

    def _at_turn_start(self, unit: Unit) -> Unit:
        view = View(board=self.board, side=unit.side, acting=unit.side, units={unit.name: unit})
        refills = {
            each.meter: each.value for each in self.rules.start_turn(view) if isinstance(each, MeterSet)
        }
        return replace(unit, meters={**unit.meters, **refills})

    def _flood_fill(self, board: Board, steps: StepTable, units: Sequence[Unit]) -> set[Tile]:
        climbers = list(
            {(unit.type, unit.statuses, unit.profile.initiative): unit for unit in units}.values()
        )
        unreached = set(board.standable_tiles())
        reached: set[Tile] = set()
        starts = [unit.tile for unit in units]
        edges: list[Tile] = []
        while starts or edges:
            if not starts:
                starts = self._crossings(board, climbers, edges.pop(), unreached)
            elif (start := starts.pop()) in unreached:
                region = steps.connected(start)
                reached.update(region)
                unreached.difference_update(region)
                edges += _bordering(region, unreached)
        return reached

    def _crossings(self, board: Board, units: Sequence[Unit], tile: Tile, unreached: set[Tile]) -> list[Tile]:
        """Return new ground that a jump, a climb or the like leads to from a tile."""
        wanted = unreached.intersection(neighbours(tile))
        found: list[Tile] = []
        for unit in units:
            if wanted.issubset(found):
                break
            found += [option.tile for option in self.actions(board, replace(unit, tile=tile)) if option.path]
        return found


def _bordering(region: list[Tile], unreached: set[Tile]) -> list[Tile]:
    """Return the tiles of a region that may lie next to unreached ground."""
    if len(region) <= len(unreached):
        return region
    beside = {other for tile in unreached for other in neighbours(tile)}
    return [tile for tile in region if tile in beside]
