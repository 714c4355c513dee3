"""Says where an enemy is hidden from the squad: at its start, and after its first move.

A line of sight is the same from either end, so each is drawn once, from whichever end has fewer tiles.
"""

from collections.abc import Sequence
from functools import cache, cached_property

from msgspec.structs import replace

from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.objects import Spawn
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.registry import RULESETS, ruleset
from game.terms import Role, RulesName, Side

# Out of sight is not enough behind a wall: nobody should be rushed before their first turn is over.
NEAREST_ENEMY = 8

Vantage = tuple[Tile, int]
"""A tile that a member could move to, and how far it would see from there."""


@cache
def _keenest(name: str, side: Side, role: Role, unit_type: str | None) -> Unit:
    """Return the furthest-sighted unit that a spawn could be under a ruleset."""
    rules = ruleset(name)
    types = [unit_type] if unit_type in rules.content.units else rules.content.defaults[side][role]
    units = (rules.new_unit("", side, each, (0, 0)) for each in types if each)
    return max(units, key=lambda unit: unit.profile.sight)


def _unit(name: str, spawn: Spawn, tile: Tile) -> Unit:
    return replace(_keenest(name, spawn.side, spawn.role, spawn.type), tile=tile)


def dash_of(member: Spawn) -> int:
    """Return the half-points of a member's longest move."""
    return 4 * _unit(RulesName.SQUAD, member, member.tile).profile.move


class Concealment:
    def __init__(self, board: Board, squad: Sequence[Spawn]) -> None:
        self._board, self._squad = board, squad
        self._ranges: dict[tuple[Side, Role, str | None, int], int] = {}

    def _range(self, spawn: Spawn, tile: Tile) -> int:
        """Return how far a unit on a tile would see, under whichever ruleset lets it see furthest."""
        key = spawn.side, spawn.role, spawn.type, self._board.height(tile)
        if key not in self._ranges:
            self._ranges[key] = max(
                ruleset(name).sight_range(self._board, _unit(name, spawn, tile)) for name in RULESETS
            )
        return self._ranges[key]

    def hides(self, enemy: Spawn, tile: Tile) -> bool:
        """Say whether an enemy on a tile would be well away from the squad, unseen and unseeing."""
        for member in self._squad:
            apart = distance_squared(tile, member.tile)
            sight = max(self._range(enemy, tile), self._range(member, member.tile))
            if apart < NEAREST_ENEMY**2 or (
                apart <= sight**2 and tile in tiles_seen(self._board, member.tile, sight)
            ):
                return False
        return True

    @cached_property
    def first_moves(self) -> list[Vantage]:
        """Where the members could be after one dash."""
        walks = {member: Walks(self._board, [member.tile], dash_of(member)) for member in self._squad}
        best: dict[Tile, int] = {}
        for member, walk in walks.items():
            for tile in walk.halves:
                best[tile] = max(best.get(tile, 0), self._range(member, tile))
        return list(best.items())

    def revealing(self, vantages: Sequence[Vantage], *tiles: Tile) -> list[Vantage]:
        """Return the vantages from which every one of some tiles is seen."""
        found = list(vantages)
        for tile in tiles:
            found = [(at, sight) for at, sight in found if distance_squared(at, tile) <= sight**2]
        for tile in tiles:
            if found:
                lines = tiles_seen(self._board, tile, max(sight for _, sight in found))
                found = [vantage for vantage in found if vantage[0] in lines]
        return found
