"""Where each side can get to under one ruleset. It asks the rules, and knows none of them itself."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace as with_fields

from msgspec.structs import replace

from game.content.effects import OpenProp
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.level.rooms import hidden_tiles, unknown_rooms
from game.rules.abilities.props import new_prop
from game.rules.abilities.ways import restorable_ways
from game.rules.default_forces import with_default_forces
from game.rules.geometry.paths import StepTable
from game.rules.model.events import MeterSet
from game.rules.model.props import Prop, board_under
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset, TileChoice
from game.terms import Side


class Reachability:
    """A fallen ladder counts as raised, and a prop as broken or open, unless the party cannot open it."""

    def __init__(self, board: Board, rules: Ruleset, passed_through: frozenset[Tile] = frozenset()) -> None:
        """`passed_through` is where the player gets to while triggers change the ground's heights."""
        self.rules, self._passed_through = rules, passed_through
        self.props = [
            new_prop(kind, number, spawn.tile, 1, target=spawn.target)
            for number, spawn in enumerate(board.all_props, start=1)
            if (kind := rules.content.props.get(spawn.type))
        ]
        """Those that these rules have, with those that arrive later."""
        self.bare = self._with_ways_restored(board)
        """The board with no prop in the way."""
        self.shut = board_under(self.bare, (prop for prop in self.props if prop.shut))
        """The board with every door and chest shut."""
        starters = [self._at_turn_start(unit) for unit in rules.recruit(with_default_forces(board, rules))]
        no_items = dict.fromkeys(rules.content.items, False)
        late = [
            self._at_turn_start(*rules.recruit([with_fields(spawn, items=no_items)]))
            for spawn in board.late_spawns
        ]
        self.starters = {side: [unit for unit in starters if unit.side is side] for side in Side}
        """Default forces included, each as its turn begins."""
        self.units = {side: [unit for unit in (*starters, *late) if unit.side is side] for side in Side}
        """The starters, and those that arrive later."""
        self.unknown = unknown_rooms(board, (unit.tile for unit in self.starters[Side.PLAYER]))
        self.hidden = hidden_tiles(self.shut, self.unknown)
        """The rooms that the party starts without knowing, and their tiles, on which enemies sleep."""
        self._reach: dict[Side, frozenset[Tile]] = {}
        self.board = self._opened_by(self.units[Side.PLAYER])
        """The board once the party has opened all that it can. Monsters open nothing, but follow."""

    def with_party(self, party: Iterable[Unit], reopen: bool = True) -> "Reachability":
        """Return the same for another party. Without `reopen`, doors stay as this one left them."""
        other = copy(self)
        other.units = {**self.units, Side.PLAYER: list(party)}
        other._reach = {}
        other.board = other._opened_by(other.units[Side.PLAYER]) if reopen else self.board
        return other

    def _opened_by(self, party: Sequence[Unit]) -> Board:
        waiting = {prop.tile: prop for prop in self.props if prop.shut}
        if not waiting or not party:
            return self.shut
        steps, through = (self.rules.steps(board, party[0]) for board in (self.shut, self.bare))
        kinds, unreached = _unlike(party), set(self.shut.standable_tiles())
        starts, opened = [unit.tile for unit in party], list[Tile]()
        while starts or opened:
            stands = sorted(self._flood_fill(self.shut, steps, starts, party, unreached).union(opened))
            starts, opened = [], []
            for stand in stands:
                for tile in neighbours(stand):
                    if tile in waiting and any(self._opens(unit, stand, waiting[tile]) for unit in kinds):
                        opened.append(waiting.pop(tile).tile)
            for tile in opened:
                starts += [*through.steps_from(tile), *self._crossings(self.bare, kinds, tile, unreached)]
        return board_under(self.bare, waiting.values())

    def _opens(self, unit: Unit, stand: Tile, prop: Prop) -> bool:
        there = replace(unit, tile=stand)
        view = self.view(self.shut, there, prop)
        options = self.rules.actions(view, there, TileChoice(lambda *_: [prop.tile], 1))
        return any(self.rules.content.abilities[option.action].has(OpenProp) for option in options)

    def _with_ways_restored(self, board: Board) -> Board:
        view = View(
            board=board,
            side=Side.PLAYER,
            acting=Side.PLAYER,
            units={},
            props={each.id: each for each in self.props},
        )
        ways = restorable_ways(self.rules, view)
        return with_fields(board, ways={**board.ways, **ways}) if ways else board

    def reach(self, side: Side) -> frozenset[Tile]:
        """Return the tiles that any unit of a side can get to by any means, given time."""
        if side not in self._reach:
            self._reach[side] = self.reach_of(self.units[side], self.board)
            if side is Side.PLAYER:
                self._reach[side] |= self._passed_through
        return self._reach[side]

    def reach_from(self, board: Board, tiles: Sequence[Tile]) -> frozenset[Tile]:
        """Return where the party could get to from some tiles of another board, with no prop in the way."""
        board, party = self._with_ways_restored(board), self.units[Side.PLAYER]
        walks = {self.rules.steps(board, unit) for unit in _unlike(party)}
        return frozenset().union(*(self._flood_fill(board, steps, list(tiles), party) for steps in walks))

    def reach_of(self, units: Iterable[Unit], board: Board) -> frozenset[Tile]:
        """Return where some units can get to on this board, or on one with a few tiles changed."""
        walking_alike: dict[StepTable, list[Unit]] = {}
        for unit in units:
            walking_alike.setdefault(self.rules.steps(board, unit), []).append(unit)
        return frozenset().union(
            *(
                self._flood_fill(board, steps, [unit.tile for unit in group], group)
                for steps, group in walking_alike.items()
            )
        )

    def cut_off(self, units: Iterable[Unit], tiles: frozenset[Tile]) -> Iterator[Unit]:
        """Yield the units that cannot get to any of some tiles, even with their friends' help."""
        arrives: dict[StepTable, dict[Tile, bool]] = {}
        for unit in (unit for unit in units if unit.tile not in tiles):
            steps = self.rules.steps(self.board, unit)
            known = arrives.setdefault(steps, {})
            if unit.tile not in known:
                reach = self._flood_fill(self.board, steps, [unit.tile], self.units[unit.side])
                known |= dict.fromkeys(steps.connected(unit.tile), not reach.isdisjoint(tiles))
            if not (known[unit.tile] or self._passed_through) or not self.rules.move_of(unit):
                yield unit

    def view(self, board: Board, unit: Unit, other: Unit | Prop | None = None) -> View:
        """Return a unit's view on its turn, if only it and one other thing were on the board."""
        units = {each.name: each for each in (unit, other) if isinstance(each, Unit)}
        props = {other.id: other} if isinstance(other, Prop) else {}
        return View(board=board, side=unit.side, acting=unit.side, units=units, props=props)

    def _at_turn_start(self, unit: Unit) -> Unit:
        view = self.view(self.bare, unit)
        refills = {
            each.meter: each.value for each in self.rules.start_turn(view) if isinstance(each, MeterSet)
        }
        return replace(unit, meters={**unit.meters, **refills})

    def _flood_fill(
        self,
        board: Board,
        steps: StepTable,
        starts: list[Tile],
        units: Sequence[Unit],
        unreached: set[Tile] | None = None,
    ) -> set[Tile]:
        """Return the tiles that it gets to. Given the `unreached` of an earlier fill, it carries that on."""
        climbers = _unlike(filter(self.rules.crosses_walls, units))
        unreached = set(board.standable_tiles()) if unreached is None else unreached
        reached: set[Tile] = set()
        edges: list[Tile] = []
        while starts or edges:
            if not starts:
                starts = self._crossings(board, climbers, edges.pop(), unreached)
            elif (start := starts.pop()) in unreached:
                region = steps.connected(start)
                reached.update(region)
                unreached.difference_update(region)
                edges += _bordering(region, unreached) if climbers else ()
        return reached

    def _crossings(self, board: Board, units: Sequence[Unit], tile: Tile, unreached: set[Tile]) -> list[Tile]:
        """Return new ground that a jump, a climb or the like leads to from a tile."""
        wanted = unreached.intersection(neighbours(tile))
        found: list[Tile] = []
        for unit in units:
            if wanted.issubset(found):
                break
            there = replace(unit, tile=tile)
            options = self.rules.actions(self.view(board, there), there, NO_TILES)
            found += [option.tile for option in options if option.path]
        return found


def _unlike(units: Iterable[Unit]) -> list[Unit]:
    """Return one of each kind of unit that could have other options than the rest."""
    return list({(unit.type, unit.statuses, unit.profile.initiative): unit for unit in units}.values())


def _bordering(region: list[Tile], unreached: set[Tile]) -> list[Tile]:
    """Return the tiles of a region that may lie next to unreached ground."""
    if len(region) <= len(unreached):
        return region
    beside = {other for tile in unreached for other in neighbours(tile)}
    return [tile for tile in region if tile in beside]
