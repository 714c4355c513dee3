"""Puts the Dungeon rules together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from game.level.board import Board, Spawn
from game.level.grid import Tile, squares_apart
from game.rules.dungeon import (
    attacks,
    climbing,
    descriptions,
    levels,
    movement,
    phases,
    pinning,
    rope,
    spells,
)
from game.rules.dungeon.promotions import suited_to
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable
from game.rules.model.actions import Action
from game.rules.model.events import Event, Gait, Stepped
from game.rules.model.options import Effects, Option, Refusal, Ruling, offered, refused
from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View
from game.rules.roster import enlist, read_roster
from game.rules.ruleset import Ability, Gauge
from game.terms import Cover, Role, RulesName, Side, Way


class Dungeon:
    name = RulesName.DUNGEON
    wording = descriptions.WORDING
    ways = frozenset({Way.RAMP, Way.LADDER})
    horde = 1.2

    def recruit(self, spawns: Sequence[Spawn]) -> list[Unit]:
        roster = read_roster(Path(__file__).with_name("roster.toml"))
        wallcrawlers = cycle([roster, read_roster(Path(__file__).with_name("rats.toml"))])
        carrier = rope.first_carrier(spawns)
        units = []
        for spawn in spawns:
            unit = enlist(next(wallcrawlers) if levels.is_wallcrawler(spawn) else roster, spawn)
            units.append(replace(unit, statuses=frozenset({Status.ROPE})) if unit.name == carrier else unit)
        return units

    def promotions(self, unit: Unit) -> Mapping[Perk, Promotion]:
        return suited_to(unit)

    def sight_range(self, board: Board, unit: Unit) -> int:
        return unit.profile.sight

    def steps(self, board: Board, unit: Unit) -> StepTable:
        return levels.steps(board, unit)

    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait:
        return levels.gait(board, origin, tile)

    def cover_around(self, board: Board, tile: Tile) -> Mapping[Tile, Cover]:
        return {}

    def moves(self, view: View, unit: Unit) -> list[Option]:
        return movement.moves(view, unit)

    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        return movement.routes(view, unit)

    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        return movement.move_limits(view, unit)

    def stride(self, unit: Unit) -> int:
        return movement.stride(unit)

    def actions(self, view: View, unit: Unit) -> list[Option]:
        return offered([*_own_actions(view, unit), *_free_actions(view, unit)])

    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        if other := view.unit_at(tile):
            return refused(_towards(view, unit, other))
        found = [Refusal(Action.MOVE, movement.why_no_move(view, unit, tile))]
        if rise := levels.walls_around(view.board, unit).get(tile):
            found += refused(_across(view, unit, tile, rise))
            if unit.side is Side.PLAYER:
                found += _why_nobody_levitates(view, unit, tile)
        options = self.moves(view, unit) + self.actions(view, unit)
        on_offer = {option.action for option in options if option.tile == tile}
        return [refusal for refusal in found if refusal.action not in on_offer]

    def abilities(self, view: View, unit: Unit) -> list[Ability]:
        return descriptions.abilities(view, unit)

    def gauges(self, view: View, unit: Unit) -> list[Gauge]:
        return descriptions.gauges(unit)

    def statistics(self, unit: Unit) -> Mapping[str, str]:
        return descriptions.statistics(unit)

    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        route = Route(levels.steps(view.board, unit).path_halves(unit.tile, path), path)
        return movement.move(unit, route, into_pin=pinning.pinned_at(view, unit, path[-1]))

    def halts_at(self, view: View, unit: Unit, tile: Tile) -> bool:
        return pinning.pinned_at(view, unit, tile)

    def reactions(self, view: View, step: Stepped) -> list[Option]:
        return []

    def settle(self, view: View) -> list[Event]:
        return pinning.repin(view)

    def start_turn(self, view: View) -> Effects:
        return phases.start_phase(view)

    def end_turn(self, view: View) -> Effects:
        return phases.end_phase(view)


def _own_actions(view: View, unit: Unit) -> Iterator[Ruling]:
    """Rule on what a figure may do until it attacks. What plainly cannot be offered is skipped, for speed."""
    if not unit.left(Meter.ACTIONS):
        return
    reach = unit.profile.sight if unit.profile.ranged or unit.role is Role.CASTER else 1
    for other in view.units.values():
        if squares_apart(unit.tile, other.tile) <= reach:
            yield from _towards(view, unit, other)
    if unit.left(Meter.SQUARES):
        for tile, rise in levels.walls_around(view.board, unit).items():
            yield from _across(view, unit, tile, rise)
    if unit.left(Meter.ESCAPES):
        yield pinning.escape(unit)


def _free_actions(view: View, unit: Unit) -> Iterator[Ruling]:
    """Rule on what a Warrior may do before or after its attack."""
    if spells.can_levitate(unit) and not spells.why_no_levitation(unit):
        for warrior in (unit, *view.friends_of(unit)):
            for tile in levels.walls_around(view.board, warrior):
                yield spells.levitate(view, unit, warrior, tile)
    if view.rope and view.rope.side is unit.side:
        yield rope.collect(view, unit)


def _towards(view: View, unit: Unit, other: Unit) -> Iterator[Ruling]:
    """Rule on everything that one figure could do to another, or to itself, in place of its attack."""
    caster = unit.role is Role.CASTER
    if other.side is unit.side:
        if caster:
            yield spells.heal(view.board, unit, other)
        return
    if caster:
        yield spells.bolt(view.board, unit, other)
    if unit.profile.ranged:
        yield attacks.shoot(view, unit, unit.profile.ranged, other)
    if unit.profile.melee:
        yield attacks.melee(view, unit, unit.profile.melee, other)


def _across(view: View, unit: Unit, tile: Tile, rise: int) -> Iterator[Ruling]:
    """Rule on each way for a figure to get itself to a neighbour on another level."""
    yield climbing.climb(view, unit, tile) if rise > 0 else climbing.jump(view, unit, tile)
    if unit.side is Side.PLAYER:
        yield rope.use_rope(view, unit, tile)


def _why_nobody_levitates(view: View, warrior: Unit, tile: Tile) -> list[Refusal]:
    """Say why no caster in the party can float a Warrior to a tile, if none can."""
    casters = [unit for unit in (warrior, *view.friends_of(warrior)) if spells.can_levitate(unit)]
    if not casters:
        return [Refusal(Action.LEVITATE, "The party has no caster.")]
    rulings = [spells.levitate(view, caster, warrior, tile) for caster in casters]
    return [] if offered(rulings) else refused(rulings)[:1]
