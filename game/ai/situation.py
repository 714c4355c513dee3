"""One side's reading of its view, shared by every step of choosing an order."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import inf

from game.ai.difficulty import Skill
from game.ai.estimates.aiming import promising_tiles
from game.ai.estimates.board_arrays import Field, arrays_of
from game.ai.estimates.building import can_build, fallen_ways, wall_items
from game.ai.estimates.combat_tables import MAX_RISE, Kind, damage_per_hit, kind_of, ramps_lift
from game.ai.estimates.distance_fields import (
    WHOLE_MOVE_HALVES,
    Crossings,
    Link,
    Mobility,
    crossings_of,
    links_through,
)
from game.ai.estimates.disturbance import undisturbed, waking_doors
from game.ai.estimates.hazards import prop_damage
from game.ai.estimates.hit_fields import threat
from game.ai.estimates.priorities import focus_fire_factor, worths_by_harm
from game.content.effects import Halt, OpenProp
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.abilities.props import affects, as_user
from game.rules.model.options import Option
from game.rules.model.units import ASLEEP, PINNED, REPORT, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

# Every quiet round makes a side bolder, and so does a long battle, so that no stand-off lasts.
BOLDNESS_PER_QUIET_ROUND = 0.35
BOLDNESS_PER_ROUND = 0.03
VITAL = 2.0
"""How much more a unit is worth if the objective hangs on it."""
NEAREST = 6
"""How many of either side a unit takes account of."""
KILL = 0.8
"""What a death costs at full focus, as a share of the unit's worth."""
# How much worse it is to have a unit downed, or killed, with more fights to come.
DOWNED_EARLY = 2.0
LOST_EARLY = 4.0
FIGHTS_TO_COME = 8.0
BETWEEN_FIGHTS = 12.0
# A defender takes any risk to get at an enemy who will not come, once the battle's rounds and twice its quiet
# rounds add up to this. Quiet rounds alone would not do: its own fall ends them, and would call it back.
LONG_WAIT = 36


class Situation:
    """What is worked out once for an order: prices of wounds and deaths, options, and ways of moving."""

    def __init__(self, rules: Ruleset, view: View, skill: Skill) -> None:
        self.rules, self.view, self.skill = rules, view, skill
        self.arrays = arrays_of(rules, view.board, skill.prizes_height and ramps_lift(rules))
        awake = [unit for unit in view.units.values() if ASLEEP not in unit.statuses]
        self._kinds = {unit.name: kind_of(rules, unit) for unit in awake}
        self._stakes: dict[tuple[Kind, str], float] = {}
        self._worths: dict[str, float] = {}
        self._choice = promising_tiles(rules)
        self.own = view.own
        self.foes = [unit for unit in awake if unit.side is not view.side and not unit.downed]
        self._actions: dict[str, list[Option]] = {}
        self.frugality = _frugality(view, self.foes)
        """How much dearer than usual it holds what does not come back: a caster's reserve, and items."""
        self.in_the_open = not rules.wording.has_cover
        """Whether nothing gives cover, so that a stance is worth only what the enemies in reach make it."""
        # A crawl is many short fights, and not one long one.
        self._rounds = 0 if view.board.explore else view.round
        self.boldness = (1 + BOLDNESS_PER_QUIET_ROUND * view.quiet_rounds) * (
            1 + BOLDNESS_PER_ROUND * self._rounds
        )

    def kind(self, unit: Unit) -> Kind:
        return self._kinds.get(unit.name) or kind_of(self.rules, unit)

    def actions(self, unit: Unit, view: View | None = None) -> list[Option]:
        """Return a unit's options but its moves, in the real view or a supposed one."""
        if view is not None:
            return self.rules.actions(view, unit, self._choice)
        if unit.name not in self._actions:
            self._actions[unit.name] = self.rules.actions(self.view, unit, self._choice)
        return self._actions[unit.name]

    def openers(self, unit: Unit) -> list[Option]:
        """Return a unit's options to open a prop."""
        abilities = self.rules.content.abilities
        beside = not self.shut.isdisjoint(neighbours(unit.tile))
        return [each for each in self.actions(unit) if abilities[each.action].has(OpenProp)] if beside else []

    def is_held(self, unit: Unit) -> bool:
        """Say whether a unit will have to act from where it stands."""
        return PINNED in unit.statuses or not self.rules.move_of(unit)

    def hazards(self, side: Side) -> Field:
        props = (prop for prop in self.view.props.values() if self.foes or not prop.solid)
        return prop_damage(self.arrays, tuple(props), side)

    def is_fresh(self, unit: Unit) -> bool:
        """Say whether a unit has all of its movement left."""
        return self.rules.is_fresh(unit)

    def wound_price(self, unit: Unit) -> float:
        """Return what each point of a unit's health is worth. The last few are worth the most."""
        focus = self.skill.focus
        return self._worth(unit) / (focus * unit.health + (1 - focus) * unit.profile.health)

    def _worth(self, unit: Unit) -> float:
        if unit.name not in self._worths:
            worth = self.kind(unit).worth
            if self.skill.coordinates and self.foes and unit.name in self._kinds:
                worth = self._worths_by_harm[self.kind(unit)]
                if unit.side is not self.view.side:
                    attackers = nearest([each for each in self.own if each.left(Meter.ACTIONS)], unit.tile)
                    worth *= focus_fire_factor(self.arrays, self._kinds, unit, attackers)
            self._worths[unit.name] = worth * (VITAL if unit.target or REPORT in unit.statuses else 1)
        return self._worths[unit.name]

    def stake(self, attacker: Kind, target: Unit) -> float:
        """Estimate what one hit takes from a target's side, with the chance that it kills."""
        if (attacker, target.name) not in self._stakes:
            self._stakes[attacker, target.name] = self._stake(attacker, target)
        return self._stakes[attacker, target.name]

    def _stake(self, attacker: Kind, target: Unit) -> float:
        damage = damage_per_hit(self.rules, attacker, self.kind(target))
        # Rough: none while the mean damage is under two thirds of the health, and certain from four thirds.
        death = min(max(1.5 * (damage + 0.5) / (target.health + 0.5) - 1, 0), 1)
        return min(damage, target.health) * self.wound_price(target) + death * self.death_price(target)

    def threats_to(self, unit: Unit) -> Iterator[tuple[Unit, float, float]]:
        """Yield each enemy that could attack a unit next turn, how likely it is to, and its odds."""
        for foe in nearest(self.foes, unit.tile):
            odds = threat(self.arrays, self.kind(foe), foe.tile, not self.rules.move_of(foe))
            if chance := odds.item(self.arrays.cell(unit.tile)):
                # It is taken to attack whoever is nearest.
                others = (each for each in self.own if each.name != unit.name)
                apart = squares_apart(foe.tile, unit.tile)
                rivals = sum(squares_apart(foe.tile, each.tile) <= apart for each in others)
                yield foe, 1 / (1 + rivals), chance

    def death_price(self, unit: Unit) -> float:
        """Return what losing a unit costs, over and above its health."""
        needed_later = self.frugality > 1 and unit.side is self.view.side
        stakes = (DOWNED_EARLY if unit.can_be_downed else LOST_EARLY) if needed_later else 1
        return stakes * KILL * self.skill.focus * self._worth(unit)

    def mobility(self, unit: Unit, helper: Unit | None = None) -> Mobility:
        """Return a unit's ways of getting about, crossing walls as it could itself, or as a helper could."""
        crosser = helper or unit
        builds, crossings = helper is None and can_build(self.rules, unit), Crossings()
        if builds or self.rules.crosses_walls(crosser):
            spare = self._spare(unit) if self.rules.crosses_walls(crosser) else inf
            crossings = crossings_of(
                self.arrays, self.kind(crosser), self.climbing_gear(crosser), spare, builds
            )
        return Mobility(
            self.rules.steps(self.view.board, unit),
            crossings,
            self._links,
            self._plugged_ladders,
        )

    def climbing_gear(self, unit: Unit) -> frozenset[str]:
        """Return a unit's items that may take it over a wall, and that its kind does not allow for."""
        return unit.statuses & wall_items(self.rules)

    def _spare(self, unit: Unit) -> float:
        """Return the health that a unit may spend on a wall. Only a defender out of fire can wait."""
        waited = self._rounds + 2 * self.view.quiet_rounds
        if unit.side is Side.PLAYER or self.view.progress or waited >= LONG_WAIT:
            return inf
        cell = self.arrays.cell(unit.tile)
        fire = (threat(self.arrays, self.kind(foe), foe.tile, True)[cell] for foe in self.foes)
        return inf if any(fire) else unit.health // 2

    @cached_property
    def height_edge(self) -> float:
        """How much likelier the side is to hit from a level above than from below, if it prizes that."""
        if not self.skill.prizes_height:
            return 0.0
        odds = [table[0] for kind in {*map(self.kind, self.own)} for table in (kind.blows, kind.shots)]
        return float(max(each.item(MAX_RISE + 1) - each.item(MAX_RISE - 1) for each in odds))

    @cached_property
    def traps(self) -> frozenset[Tile]:
        """The tiles on which a prop would halt one of the side's."""
        content = self.rules.content
        return frozenset(
            prop.tile
            for prop in self.view.props.values()
            if (ability := content.abilities.get(content.props[prop.type].entered))
            and ability.has(Halt)
            and affects(ability, as_user(prop).side, self.view.side)
        )

    @cached_property
    def _worths_by_harm(self) -> Mapping[Kind, float]:
        return worths_by_harm(self.rules, tuple(dict.fromkeys(self._kinds.values())))

    @cached_property
    def sleepers(self) -> list[Unit]:
        """The enemies who are known and asleep. They are not among `foes`."""
        units = self.view.units.values()
        return [unit for unit in units if unit.side is not self.view.side and ASLEEP in unit.statuses]

    @cached_property
    def shut(self) -> frozenset[Tile]:
        """The tiles of the props that the side could open."""
        tiles = frozenset(prop.tile for prop in self.view.props.values() if prop.shut)
        abilities = self.rules.content.abilities
        opens = tiles and any(abilities[name].has(OpenProp) for unit in self.own for name in unit.abilities)
        return tiles if opens else frozenset()

    @cached_property
    def undisturbed(self) -> frozenset[Tile]:
        return undisturbed(self.rules, self.view)

    @cached_property
    def waking_doors(self) -> frozenset[Tile]:
        return waking_doors(self.view, self.undisturbed)

    def openings(self, tiles: frozenset[Tile]) -> tuple[Link, ...]:
        return links_through(self.arrays, tiles) if tiles else ()

    @cached_property
    def _links(self) -> tuple[Link, ...]:
        tethers = ((tether.lower, tether.upper) for tether in self.view.tethers)
        ways = (*tethers, *fallen_ways(self.rules, self.view))
        both_ways = (ends for one, other in ways for ends in ((one, other), (other, one)))
        # One fight at a time is enough.
        doors = self.shut - self.waking_doors if self.shut and self.foes else self.shut
        return *((*ends, WHOLE_MOVE_HALVES) for ends in both_ways), *self.openings(doors)

    @cached_property
    def _plugged_ladders(self) -> tuple[tuple[int, int], ...]:
        return tuple(foe.tile for foe in self.foes if foe.tile in self.arrays.ladder_tops)


def _frugality(view: View, foes: Sequence[Unit]) -> float:
    if not view.board.explore or view.side is Side.ENEMY or any(foe.target for foe in foes):
        return 1.0
    return FIGHTS_TO_COME if foes else BETWEEN_FIGHTS


def nearest(units: Sequence[Unit], tile: Tile, most: int = NEAREST) -> list[Unit]:
    """Return the few that are nearest, so that the work for one unit does not grow with the armies."""
    x, y = tile
    return sorted(units, key=lambda unit: (unit.tile[0] - x) ** 2 + (unit.tile[1] - y) ** 2)[:most]
