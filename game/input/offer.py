"""What the selected unit is offered at each tile."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.exposure import preference
from game.analysis.footholds import Footholds, footholds
from game.analysis.hazards import dangers_of, traps
from game.analysis.itinerary import Itinerary
from game.analysis.march import March, is_trapped, marches_to, may_march, needs_a_yes, places_for, shut_prop
from game.analysis.route_planner import RoutePlanner, first_leg
from game.content.abilities import Ability, Target
from game.content.effects import OpenProp
from game.input.approaches import Approaches
from game.level.grid import Tile, squares_apart
from game.rules.abilities import targeting
from game.rules.abilities.props import targets
from game.rules.model.options import MOVE, Option, Refusal, refused
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import or_list, tr


class Journey(NamedTuple):
    """A route that takes more than one order."""

    way: Itinerary
    first_leg: Option


class Offer:
    def __init__(self, rules: Ruleset, view: View, unit: Unit, by_unit: Mapping[str, list[Option]]) -> None:
        self._rules, self._view, self.unit = rules, view, unit
        self._own = self.options = [*self._round_traps(by_unit[unit.name])]
        self.approaches = Approaches(rules, view, unit, self.options)
        self._from_friends = [
            option
            for name, options in by_unit.items()
            if name != unit.name
            for option in options
            if option.target == unit.name and option.path
        ]
        self._marches: dict[Tile, list[March]] = {}
        self._journeys: dict[Tile, list[Journey]] = {}
        self.waypoints: list[Option] = []
        """The move to each waypoint, by way of those before it."""

    def at(self, tile: Tile) -> list[Option]:
        """Return what the unit can do to whoever or whatever is on a tile, and then its ways there.

        Being lifted by a friend's spell is one of those ways.
        """
        name, occupant = self.unit.name, self._view.unit_at(tile)
        there = [option for option in (*self.options, *self._from_friends) if option.tile == tile]
        if occupant and occupant.downed:
            return [option for option in there if option.target == occupant.name]
        if occupant and occupant.side is not self.unit.side:
            attacks = (option for option in there if option.attack)
            return sorted(attacks, key=lambda option: preference(self._rules, self.unit, option))
        ways = [option for option in there if option.mover == name]
        ways.sort(key=lambda each: (each.action != MOVE, each.unit != name, -each.chance))
        on_props = {ability.id for ability in self._for_props_at(tile)}
        return [*(option for option in there if option.action in on_props), *ways]

    def after_a_walk(self, tile: Tile) -> list[Option]:
        """Return what only a walk would let the unit do to the enemy, or the downed friend, on a tile.

        That is nothing if its usual attack reaches from where it stands.
        """
        other, here = self._view.unit_at(tile), self.at(tile)
        if other is None or targeting.target_kind(self.unit, other) not in (Target.ENEMY, Target.DOWNED):
            return []
        if here and (other.downed or not any(self.kind_of(here[0]))):
            return []
        found = self.approaches.actions_on(other).values()
        lacking = [each for each in found if each.action not in {option.action for option in here}]
        wanted = (each for each in lacking if each.attack or other.downed)
        return sorted(wanted, key=lambda option: preference(self._rules, self.unit, option))

    def kind_of(self, attack: Option) -> tuple[bool, bool]:
        """Order attacks as `preference` does, but without regard to their odds."""
        return preference(self._rules, self.unit, attack)[:2]

    def at_once(self, tile: Tile) -> Option | March | None:
        """Return what one click on a tile gives, with no need to confirm: a safe walk, opening or march."""
        rules, view = self._rules, self._view
        match self.at(tile), self.marches_to(tile):
            case [walk], _ if walk.action == MOVE:
                return None if any(danger.certain for danger in dangers_of(rules, view, walk)) else walk
            case [only], _ if rules.content.abilities[only.action].has(OpenProp):
                return None if is_trapped(rules, view, tile) else only
            case _, [march, *_]:
                return None if needs_a_yes(rules, view, march) else march
        return None

    def refusals_at(self, tile: Tile) -> list[Refusal]:
        on_offer = {option.action for option in self.at(tile)}
        refusals = self._blaming_smoke(lambda view: self._refusals(view, tile))
        if self.waypoints and any(option.tile == tile and option.action == MOVE for option in self._own):
            refusals = [Refusal(MOVE, tr("That is too far by way of the waypoints.")), *refusals]
        return [refusal for refusal in refusals if refusal.action not in on_offer]

    def why_not_aimed_at(self, action: str, tile: Tile) -> list[Refusal]:
        """Say why an ability that is aimed at the ground does not reach a tile."""
        ability, other = self._rules.ability(self.unit, action), self._view.unit_at(tile)
        return self._blaming_smoke(
            lambda view: refused([targeting.ruling(self._rules, view, self.unit, ability, tile, other)])
        )

    def _refusals(self, view: View, tile: Tile) -> list[Refusal]:
        rules, unit, occupant = self._rules, self.unit, view.unit_at(tile)
        if occupant and targeting.target_kind(unit, occupant) is Target.DOWNED:
            own = rules.abilities(unit)
            return self._why_none(
                view, [each for each in own if each.target is Target.DOWNED], tile, occupant
            )
        on_props = self._why_none(view, self._for_props_at(tile), tile, None)
        if self._for_props_at(tile) and tile in view.board.obstacles:
            return on_props
        return [*rules.refusals(view, unit, tile), *on_props]

    def _why_none(
        self, view: View, abilities: list[Ability], tile: Tile, other: Unit | None
    ) -> list[Refusal]:
        """Give each reason once."""
        unit, found = self.unit, dict[str, Refusal]()
        by_hand = [each for each in abilities if each.furthest == 1 < squares_apart(unit.tile, tile)]
        for ability in abilities:
            for refusal in refused([targeting.ruling(self._rules, view, unit, ability, tile, other)]):
                reason = refusal.reason
                if ability in by_hand:
                    titles = or_list(tr(each.title) for each in by_hand)
                    reason = (
                        tr("Move beside {unit} to use {abilities}.", unit=other.name, abilities=titles)
                        if other
                        else tr("Move beside it to use {abilities}.", abilities=titles)
                    )
                found.setdefault(reason, Refusal(ability.id, reason))
        return list(found.values())

    def _for_props_at(self, tile: Tile) -> list[Ability]:
        """Return the unit's abilities that work on a prop there, whether or not they reach it."""
        rules, view = self._rules, self._view
        if not view.props_at(tile) or view.unit_at(tile):
            return []
        return [
            ability
            for ability in rules.abilities(self.unit)
            if ability.target is Target.PROP
            and any(each.tile == tile for each in targets(rules, view, ability))
        ]

    def _blaming_smoke(self, rule: Callable[[View], list[Refusal]]) -> list[Refusal]:
        """Reword each refusal that would not be given in clear air."""
        refusals = rule(self._view)
        if not (refusals and self._view.board.smoke):
            return refusals
        anyway = {refusal.reason for refusal in rule(self._in_clear_air)}
        smoke = tr("Smoke blocks the line. It can be seen over from higher ground.")
        blamed = [Refusal(each.action, smoke) for each in refusals if each.reason not in anyway]
        return blamed[:1] + [each for each in refusals if each.reason in anyway]

    @cached_property
    def _in_clear_air(self) -> View:
        board = self._view.board
        return replace(
            self._view, board=board.with_props(board.obstacles, board.barricades, frozenset(), board.opaque)
        )

    @cached_property
    def footholds(self) -> list[Footholds]:
        return list(footholds(self._rules, self._view, self.unit))

    def is_far(self, tile: Tile) -> bool:
        """Say whether a tile is free ground, or holds something to open, that no one order reaches."""
        view = self._view
        free = view.board.standable(tile) and not view.unit_at(tile)
        able = bool(self.options) or (view.own_turn and may_march(view))
        return (free or shut_prop(view, tile) is not None) and able and not (self.waypoints or self.at(tile))

    def marches_to(self, tile: Tile) -> list[March]:
        """Return the marches to a far tile."""
        if not self.is_far(tile):
            return []
        if tile not in self._marches:
            self._marches[tile] = marches_to(self._rules, self._view, self.unit, tile)
        return self._marches[tile]

    def why_no_march(self) -> Refusal:
        """Only ways that can be started now are offered, so a unit that has moved may yet have one."""
        name = self.unit.name
        if self._rules.is_fresh(self.unit):
            return Refusal(
                MOVE, tr("{unit} cannot walk there. Look for a door, or a way over the wall.", unit=name)
            )
        return Refusal(
            MOVE,
            tr("{unit} cannot walk there, and has already moved. Try again with a whole move.", unit=name),
        )

    def journeys_to(self, tile: Tile) -> list[Journey]:
        """Return the unit's own ways to a far tile."""
        if not self._wants_journeys(tile):
            return []
        if tile not in self._journeys:
            ways = self._planner.to(*places_for(self._rules, self._view, self.unit, tile))
            legs = ((way, first_leg(self._rules, self._view, self.unit, way)) for way in ways)
            self._journeys[tile] = [Journey(way, leg) for way, leg in legs if leg]
        return self._journeys[tile]

    @cached_property
    def _planner(self) -> RoutePlanner:
        return RoutePlanner(self._rules, self._view, self.unit)

    def _wants_journeys(self, tile: Tile) -> bool:
        at_hand = self.unit.tile in places_for(self._rules, self._view, self.unit, tile) or any(
            march.opener and not march.rounds for march in self.marches_to(tile)
        )
        return self.is_far(tile) and bool(self.options) and not at_hand

    def add_waypoint(self, tile: Tile) -> Refusal | None:
        move = next((option for option in self.at(tile) if option.action == MOVE), None)
        if move is None:
            return Refusal(MOVE, tr("A waypoint must be a tile that the unit can walk to."))
        if move not in self.waypoints:
            self.waypoints.append(move)
            self._reroute()
        return None

    def drop_waypoint(self) -> bool:
        if not self.waypoints:
            return False
        self.waypoints.pop()
        self._reroute()
        return True

    def _reroute(self) -> None:
        self.options = self._own
        if self.waypoints:
            rules, view, unit, last = self._rules, self._view, self.unit, self.waypoints[-1]
            onward = [
                rules.move_along(view, unit, path)
                for _, path in rules.move_limits(view, unit).routes(last.path).values()
            ]
            self.options = [
                last,
                *self._round_traps(onward, last.path),
                *(option for option in self._own if option.action != MOVE),
            ]
        self.approaches = Approaches(self._rules, self._view, self.unit, self.options)

    def _round_traps(self, options: list[Option], after: tuple[Tile, ...] = ()) -> Iterator[Option]:
        """Yield the options, with each walk led round the known traps where that costs no more."""
        rules, view, unit = self._rules, self._view, self.unit
        limits, trapped = rules.move_limits(view, unit), traps(rules, view, unit)
        clear = limits._replace(barred=(*limits.barred, *trapped)).routes(after) if trapped else {}
        for option in options:
            if option.action == MOVE and option.tile in clear and not trapped.isdisjoint(option.path):
                detour = rules.move_along(view, unit, clear[option.tile].path)
                yield detour if detour.cost == option.cost else option
            else:
                yield option
