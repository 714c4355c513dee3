"""Whether one side has any answer to a unit or a prop on a given tile."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.check.reachability import Reachability
from game.content.abilities import Ability
from game.content.effects import ChangeTerrain, Damage, PlaceProp, Pull
from game.content.library import Content
from game.content.props import PropType
from game.level.board import Board
from game.level.grid import Tile, distance_squared, neighbours
from game.level.rooms import rooms_at
from game.rules.abilities.targeting import why_not_at
from game.rules.abilities.terrain import area_tiles, changes
from game.rules.abilities.ways import heads
from game.rules.geometry.sight import tiles_seen
from game.rules.model.options import Option
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.ruleset import TileChoice
from game.terms import Side

# Sight grows with height, and an attacker may stand higher than it starts.
SIGHT_MARGIN = 3


class Attackers:
    """A side's units, whose movement may be limited by an altered copy of the board."""

    def __init__(self, reachability: Reachability, side: Side, movement_board: Board | None = None) -> None:
        self._reachability, self._side = reachability, side
        self._rules, self._board = reachability.rules, reachability.board
        self._movement_board = movement_board or reachability.board
        self._ground: dict[str, frozenset[Tile]] = {}
        self._kinds: dict[str, list[Unit]] = {}
        for unit in reachability.units[side]:
            self._kinds.setdefault(f"{unit.type} {unit.profile.sight}", []).append(unit)
        self._order = sorted(self._kinds, key=lambda kind: self._kinds[kind][0].profile.ranged is None)

    def come_near(self, tiles: set[Tile]) -> bool:
        beside = {other for tile in tiles for other in neighbours(tile)}
        return any(not beside.isdisjoint(self._ground_of(kind)) for kind in self._order)

    def can_strike(self, tile: Tile) -> bool:
        """Say whether a unit of the other side could be hurt on a tile, or dragged off it."""
        return self.can_harm(replace(self._reachability.units[self._side.opponent][0], tile=tile))

    def can_harm(self, victim: Unit | Prop) -> bool:
        at_victim = TileChoice(lambda *_: [victim.tile], 1)
        for kind in self._order:
            attacker = self._kinds[kind][0]
            answers = {*self._rules.attacks(attacker)}
            answers |= {
                each.id for each in self._abilities(attacker) if _dislodges(self._rules.content, each)
            }
            # Lines are symmetric, so these are all the tiles from which the victim could be seen.
            in_view = tiles_seen(self._board, victim.tile, attacker.profile.sight + SIGHT_MARGIN)
            stands = (in_view & self._ground_of(kind)) - {victim.tile}
            for stand in sorted(stands, key=lambda stand: distance_squared(stand, victim.tile)):
                there = replace(attacker, tile=stand)
                options = self._rules.actions(
                    self._reachability.view(self._board, there, victim), there, at_victim
                )
                if any(
                    self._lands(option, there, victim.tile) for option in options if option.action in answers
                ):
                    return True
        return False

    def _lands(self, option: Option, attacker: Unit, tile: Tile) -> bool:
        """One that a unit aims at itself is offered whether or not its area takes anyone in."""
        area = self._rules.ability(attacker, option.action).area
        return option.tile != attacker.tile or tile in area_tiles(self._rules, self._board, option.tile, area)

    def can_build_up_to(self, tiles: Collection[Tile]) -> bool:
        """Say whether any of them can make a way of its own that leads on to some tiles."""
        beside = {other for tile in tiles for other in neighbours(tile)}
        return any(
            top in tiles
            for kind in self._order
            for ability in self._abilities(self._kinds[kind][0])
            if ability.has(ChangeTerrain) and not ability.given_to
            for stand in beside & self._ground_of(kind)
            for top in self._tops_built(replace(self._kinds[kind][0], tile=stand), ability)
        )

    def _tops_built(self, unit: Unit, ability: Ability) -> Iterator[Tile]:
        view = self._reachability.view(self._board, unit)
        builds = [each for each in ability.effects if isinstance(each, ChangeTerrain) and each.way]
        for aim in filter(self._board.is_ground, (unit.tile, *neighbours(unit.tile)) if builds else ()):
            if not why_not_at(self._rules, view, unit, ability, aim, None):
                for build in builds:
                    for state in changes(self._rules, self._board, build, unit.tile, aim, ability.area):
                        yield from heads(self._board, state) if state.tile == unit.tile else ()

    def _abilities(self, unit: Unit) -> list[Ability]:
        return self._rules.abilities(unit)

    def _ground_of(self, kind: str) -> frozenset[Tile]:
        if kind not in self._ground:
            self._ground[kind] = self._reachability.reach_of(self._kinds[kind], self._movement_board)
        return self._ground[kind]


@lru_cache(maxsize=2)
def _party_of(reachability: Reachability) -> Attackers:
    return Attackers(reachability, Side.PLAYER)


def can_fight(reachability: Reachability, target: Unit | Prop) -> bool:
    """Say whether the party can get to an enemy or a prop, or hit it, or have it come to them."""
    reach = reachability.reach(Side.PLAYER)
    if target.tile in reach or _party_of(reachability).can_harm(target):
        return True
    # One who sleeps stays where it is until its room is entered.
    rooms = rooms_at(reachability.board, [target.tile]) if reachability.board.explore else set()
    wakes = not rooms or not rooms.isdisjoint(rooms_at(reachability.board, reach))
    return (
        isinstance(target, Unit)
        and wakes
        and not reach.isdisjoint(reachability.reach_of([target], reachability.board))
    )


def _dislodges(content: Content, ability: Ability) -> bool:
    """Say whether an ability hurts, drags, or leaves something that hurts whoever stays where they are."""
    placed = (content.props[each.prop] for each in ability.effects if isinstance(each, PlaceProp))
    return ability.has(Damage | Pull) or any(
        _hurts(content, kind.bursts) or is_hazard(content, kind) for kind in placed
    )


def is_hazard(content: Content, kind: PropType) -> bool:
    """Say whether a prop hurts whoever ends a turn on it."""
    return _hurts(content, kind.stood_on)


def _hurts(content: Content, ability: str) -> bool:
    return ability in content.abilities and content.abilities[ability].has(Damage)
