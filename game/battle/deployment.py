"""Placing the player's units before the first round."""

from dataclasses import replace

from msgspec import structs

from game.battle.session import Session
from game.battle.squad_choice import with_both_sides
from game.level.board import Board
from game.level.grid import Tile
from game.rules.default_forces import deploy_tiles
from game.rules.model.view import View
from game.rules.objectives import objective_tiles
from game.rules.registry import ruleset
from game.rules.ruleset import Ruleset
from game.rules.vision import side_sight
from game.terms import Side
from game.text import tr

WALK_POINTS = 3


def start_zone(rules: Ruleset, view: View, starts: list[Tile]) -> frozenset[Tile]:
    """Return the free ground within a short walk of some tiles, apart from the objective's.

    Only ground in sight counts. So no hidden enemy stands in the zone, and none leaves a gap in it.
    """
    steps = rules.walking(view.board)
    enemies = {unit.tile for unit in view.units.values() if unit.side is not view.side}
    near = set(starts).union(*(steps.reach(start, 2 * WALK_POINTS, enemies) for start in starts))
    taken = {unit.tile for unit in view.units.values()}.difference(starts)
    taken.update(prop.tile for prop in view.props.values())
    return side_sight(rules, view).intersection(near) - taken - objective_tiles(view)


class Deployment:
    """What the player knows stays as it is from the map's own places, wherever the units are put."""

    def __init__(self, board: Board, rules: str | None = None) -> None:
        self.rules = ruleset(rules or board.rules, board.pack)
        self._board = with_both_sides(board, self.rules)
        self._opening = Session(self._board, rules).view(Side.PLAYER)
        self._starts = {
            spawn.name: spawn.tile
            for spawn in self._board.spawns
            if spawn.side is Side.PLAYER and not spawn.target and spawn.name in self._opening.units
        }
        zone = self._opening.board.deploy
        if zone:
            self._starts = {name: tile for name, tile in self._starts.items() if tile in zone}
        self.places = dict(self._starts)
        """The tile of each unit that may be moved. One to escort may not, nor one outside a deploy zone."""
        starts = list(self._starts.values())
        if zone:
            self.zone = frozenset([*starts, *zone.intersection(deploy_tiles(self._board))])
        else:
            # Units are put down before any trigger has laid new ground.
            self.zone = frozenset(
                filter(self._board.is_ground, start_zone(self.rules, self._opening, starts))
            )
        self.seen = side_sight(self.rules, self._opening)

    @property
    def view(self) -> View:
        units = self._opening.units
        moved = {name: structs.replace(units[name], tile=tile) for name, tile in self.places.items()}
        return structs.replace(self._opening, units={**units, **moved})

    @property
    def board(self) -> Board:
        """The board to fight on."""
        spawns = (replace(each, tile=self.places.get(each.name, each.tile)) for each in self._board.spawns)
        return replace(self._board, spawns=tuple(spawns))

    def unit_at(self, tile: Tile | None) -> str | None:
        """Name the movable unit on a tile."""
        return next((name for name, place in self.places.items() if place == tile), None)

    def place(self, name: str, tile: Tile) -> str | None:
        """Move a unit, changing places with whoever is there. Return the reason, if it cannot be done."""
        moves = {name: tile}
        if other := self.unit_at(tile):
            moves[other] = self.places[name]
        for who, where in moves.items():
            # The map may start a unit outside the zone, as on the objective. Only that unit may stand there.
            if where not in self.zone and where != self._starts[who]:
                return tr("{name} must start inside the outline.", name=who)
        self.places |= moves
        return None

    def reset(self) -> None:
        self.places = dict(self._starts)
