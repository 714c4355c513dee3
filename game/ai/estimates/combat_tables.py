"""What each kind of unit can do, found by trying its orders on a practice ground.

The opponent knows no ruleset's formulas. It asks the ruleset once for the odds at every rise, distance
and cover, and then weighs whole boards at a time from the answers.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import sqrt

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.estimates.ability_summary import is_stance, summary_of
from game.content.abilities import Ability, Target
from game.content.effects import Damage, Pull, Push
from game.content.units import Profile
from game.level.board import Board
from game.level.grid import Tile
from game.level.objects import Spawn
from game.rules.abilities.targeting import attacks_on
from game.rules.forecast import at_turn_start, prospects
from game.rules.model.options import Option
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Attack, Ruleset
from game.terms import Cover, Role, Side, Way

MAX_RISE = 3
"""The rules treat any greater difference of height as this one."""
RISES = range(-MAX_RISE, MAX_RISE + 1)
COVERS = (None, Cover.HALF, Cover.FULL)
MELEE_SPANS = (1, 2)
LONGEST_SHOT = 15
TARGET = "target"


@dataclass(frozen=True, eq=False)
class Kind:
    """All the units of one side, profile and gear. Compared by identity, to key caches cheaply."""

    unit: Unit
    """One of them as its turn starts."""
    blows: NDArray[np.float32]
    """The chance to hit in melee, by [span - 1, levels above the target + MAX_RISE]."""
    shots: NDArray[np.float32]
    """The chance to hit from afar, by [index in COVERS, levels above the target + MAX_RISE]."""
    reach: int
    """How far it shoots or casts: 0 if it cannot, and LONGEST_SHOT if as far as it sees."""
    usual: str
    """The id of the attack that it makes most."""
    worth: float
    """Its weight in a fight: how long it lasts and how hard it hits count alike."""

    specials: tuple[Ability, ...]
    """Its abilities whose worth depends on more than these tables say."""
    supports: bool
    """Whether any of them is aimed at friends."""
    striking_distance: float
    """At most how far off it can attack after a stride, which along a diagonal is longer."""


def kind_of(rules: Ruleset, unit: Unit) -> Kind:
    return _measured(rules, unit.side, unit.profile, unit.statuses & _gear(rules))


@lru_cache(maxsize=8)
def _gear(rules: Ruleset) -> frozenset[str]:
    """Return the items that change their carrier's numbers for good."""
    items = rules.content.items.items()
    return frozenset(name for name, item in items if item.changes_numbers)


@lru_cache(maxsize=16)
def typical_shooter(rules: Ruleset, side: Side) -> Kind:
    """Return what to suppose of an enemy that is out of sight: an ordinary shooter."""
    return kind_of(rules, rules.recruit([Spawn("stranger", side, Role.SHOOTER, (0, 0))])[0])


@lru_cache(maxsize=512)
def _measured(rules: Ruleset, side: Side, profile: Profile, gear: frozenset[str]) -> Kind:
    unit = Unit("recruit", side, profile, (0, 0), profile.health, gear, meters={Meter.RESERVE: profile.power})
    alone = View(board=_ground(0, (1, 0), None), side=side, acting=side, units={unit.name: unit})
    unit = at_turn_start(rules, alone, side).units[unit.name]
    basics = _basic_attacks(rules, unit)
    # Its own defences must not count against it.
    dummy = replace(unit, statuses=frozenset(), profile=replace(profile, promotions=frozenset(), traits=()))

    def chance(melee: bool, rise: int, tile: Tile, cover: Cover | None = None) -> float:
        if not any(each.melee == melee for each in basics.values()):
            return 0.0
        _, attacks = _attacks(rules, _ground(rise, tile, cover), unit, dummy, tile)
        return max((each.chance for each in attacks if basics[each.action].melee == melee), default=0.0)

    furthest = min(profile.sight, LONGEST_SHOT)
    reach = next((span for span in range(furthest, 1, -1) if chance(False, 0, (span, 0))), 0)
    blows = [[chance(True, rise, (span, 0)) for rise in RISES] for span in MELEE_SPANS]
    shots = [[chance(False, rise, (2, 2 * (reach > 2)), cover) for rise in RISES] for cover in COVERS]
    specials = tuple(
        ability
        for ability in rules.abilities(unit)
        if ability.effects
        and not ability.given_to
        and not is_stance(rules, ability)
        and (ability.id not in basics or ability.area or ability.has(Push | Pull))
    )
    reach = LONGEST_SHOT if 0 < reach == furthest else reach
    return Kind(
        unit,
        np.array(blows, dtype=np.float32),
        np.array(shots, dtype=np.float32),
        reach,
        next((name for name, each in basics.items() if each.melee != bool(reach)), ""),
        sqrt(profile.health * max(_usual_damage(profile, basics), _special_damage(rules, specials), 1)),
        specials,
        any(ability.target is Target.FRIEND for ability in specials),
        1.5 * rules.move_of(unit)
        + max(
            reach,
            *MELEE_SPANS,
            *(each.reach(1) + each.area for each in specials if summary_of(rules, each).against_enemies),
        ),
    )


def _basic_attacks(rules: Ruleset, unit: Unit) -> Mapping[str, Attack]:
    """Return the attacks that a unit can make in every round or, if it has none, all that it has."""
    attacks = rules.attacks(unit)
    return {name: each for name, each in attacks.items() if not each.ability.limited} or attacks


def _usual_damage(profile: Profile, basics: Mapping[str, Attack]) -> float:
    amounts = [weapon.damage for weapon in (profile.melee, profile.ranged) if weapon] or [
        effect.amount
        for each in basics.values()
        for effect in each.ability.effects
        if isinstance(effect, Damage)
    ]
    return max((amount.midpoint for amount in amounts), default=1)


def _special_damage(rules: Ruleset, specials: tuple[Ability, ...]) -> float:
    return max((summary_of(rules, each).damage for each in specials), default=0)


@lru_cache(maxsize=1024)
def damage_per_hit(rules: Ruleset, attacker: Kind, target: Kind) -> float:
    """Return the mean damage when one kind hits an unhurt unit of another."""
    most = 0.0
    for tile in ((1, 0), (2, 2)):
        view, attacks = _attacks(rules, _ground(0, tile, None), attacker.unit, target.unit, tile)
        for attack in attacks:
            if prospect := prospects(rules, view, attack).get(TARGET):
                most = max(most, prospect.expected / attack.chance)
    return most


@lru_cache(maxsize=8)
def ramps_lift(rules: Ruleset) -> bool:
    """Say whether one who stands on a ramp attacks as if from higher ground."""
    unit, tile = typical_shooter(rules, Side.ENEMY).unit, (2, 2)
    flat = _ground(0, tile, None)
    boards = flat, Board(flat.heights, {unit.tile: Way.RAMP})
    level, lifted = (
        max((each.chance for each in _attacks(rules, board, unit, unit, tile)[1]), default=0)
        for board in boards
    )
    return lifted > level


def _attacks(rules: Ruleset, board: Board, unit: Unit, like: Unit, tile: Tile) -> tuple[View, list[Option]]:
    target = replace(like, name=TARGET, side=unit.side.opponent, tile=tile)
    view = View(board=board, side=unit.side, acting=unit.side, units={unit.name: unit, TARGET: target})
    basics = _basic_attacks(rules, unit)
    return view, [option for option in attacks_on(rules, view, unit, target) if option.action in basics]


@cache
def _ground(rise: int, target: Tile, cover: Cover | None) -> Board:
    """Return a board on which (0, 0) stands `rise` levels over a target, with a clear line between."""
    x, y = target
    heights = np.zeros((y + 1, x + 1), dtype=np.int8)
    heights[0, 0] = max(rise, 0)
    piece = (x - 1, y)
    for column, row in (target, piece) if cover else (target,):
        heights[row, column] = max(-rise, 0)
    return Board(heights, covers={piece: cover} if cover else {})
