"""What each kind of unit can do, found by trying its orders on a practice ground.

The opponent knows no ruleset's formulas. It asks the ruleset once for the odds at every rise, distance
and cover, and then weighs whole boards at a time from the answers.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import sqrt

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.precedence import give_way
from game.level.board import Board, Spawn
from game.level.grid import Tile
from game.rules.forecast import prospects
from game.rules.model.actions import ATTACKS, Action
from game.rules.model.events import MeterSet, UnitFact, changed_by
from game.rules.model.options import Option, Refill
from game.rules.model.units import Meter, Profile, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Cover, Role, Side, Way

MAX_RISE = 3
"""No rule tells a greater difference of height from this one."""
RISES = range(-MAX_RISE, MAX_RISE + 1)
COVERS = (None, Cover.HALF, Cover.FULL)
MELEE_SPANS = (1, 2)
LONGEST_SHOT = 15
TARGET = "target"


@dataclass(frozen=True, eq=False)
class Kind:
    """All the units of one side, role and profile. Compared by identity, to key caches cheaply."""

    unit: Unit
    """One of them as its turn starts."""
    blows: NDArray[np.float32]
    """The chance to hit in melee, by [span - 1, levels above the target + MAX_RISE]."""
    shots: NDArray[np.float32]
    """The chance to hit from afar, by [index in COVERS, levels above the target + MAX_RISE]."""
    reach: int
    """How far it shoots or casts: 0 if it cannot, and LONGEST_SHOT if as far as it sees."""
    worth: float
    """Its weight in a fight: how long it lasts and how hard it hits count alike."""

    @property
    def striking_distance(self) -> float:
        """At most how far off it can attack after a stride, which along a diagonal is longer."""
        return 1.5 * self.unit.profile.move + max(self.reach, *MELEE_SPANS)


def kind_of(rules: Ruleset, unit: Unit) -> Kind:
    return _measured(rules, unit.side, unit.role, unit.profile)


@cache
def stranger(rules: Ruleset, side: Side) -> Kind:
    """Return what to suppose of an enemy that is out of sight: an ordinary shooter."""
    return kind_of(rules, rules.recruit([Spawn("stranger", side, Role.SHOOTER, (0, 0))])[0])


@lru_cache(maxsize=512)
def _measured(rules: Ruleset, side: Side, role: Role, profile: Profile) -> Kind:
    meters = {Meter.RESERVE: profile.power}
    unit = _refreshed(rules, Unit("recruit", side, role, profile, (0, 0), profile.health, meters=meters))

    # Its own defensive perks must not count against it.
    dummy = replace(unit, profile=replace(profile, perks=frozenset()))

    def chance(melee: bool, rise: int, tile: Tile, cover: Cover | None = None) -> float:
        _, attacks = _attacks(rules, _ground(rise, tile, cover), unit, dummy, tile)
        return max((each.chance for each in attacks if (each.action is Action.MELEE) == melee), default=0.0)

    blows = [[chance(True, rise, (span, 0)) for rise in RISES] for span in MELEE_SPANS]
    shots = [[chance(False, rise, (2, 2), cover) for rise in RISES] for cover in COVERS]
    furthest = min(profile.sight, LONGEST_SHOT)
    reach = next((span for span in range(furthest, 1, -1) if chance(False, 0, (span, 0))), 0)
    damage = max((sum(arm.damage.span) / 2 for arm in (profile.melee, profile.ranged) if arm), default=1)
    return Kind(
        unit,
        np.array(blows, dtype=np.float32),
        np.array(shots, dtype=np.float32),
        LONGEST_SHOT if reach == furthest else reach,
        sqrt(profile.health * max(damage, 1)),
    )


@lru_cache(maxsize=4096)
def damage_per_hit(rules: Ruleset, attacker: Kind, target: Kind) -> float:
    """Return the mean damage when one kind hits an unhurt unit of another."""
    most = 0.0
    for tile in ((1, 0), (2, 2)):
        view, attacks = _attacks(rules, _ground(0, tile, None), attacker.unit, target.unit, tile)
        most = max([most, *(prospects(view, each)[TARGET].expected / each.chance for each in attacks)])
    return most


@cache
def ramps_lift(rules: Ruleset) -> bool:
    """Say whether one who stands on a ramp attacks as if from higher ground."""
    unit, tile = stranger(rules, Side.ENEMY).unit, (2, 2)
    flat = _ground(0, tile, None)
    boards = flat, Board(flat.heights, {unit.tile: Way.RAMP})
    level, lifted = (
        max(each.chance for each in _attacks(rules, board, unit, unit, tile)[1]) for board in boards
    )
    return lifted > level


def _refreshed(rules: Ruleset, unit: Unit) -> Unit:
    view = View(board=_ground(0, (1, 0), None), side=unit.side, acting=unit.side, units={unit.name: unit})
    for effect in rules.start_turn(view):
        if isinstance(effect, Refill) and unit.name in effect.units:
            unit = changed_by(unit, MeterSet(unit.name, effect.meter, effect.amount.span[1]))
        elif isinstance(effect, UnitFact):
            unit = changed_by(unit, effect)
    return unit


def _attacks(rules: Ruleset, board: Board, unit: Unit, like: Unit, tile: Tile) -> tuple[View, list[Option]]:
    give_way()
    target = replace(like, name=TARGET, side=unit.side.opponent, tile=tile)
    view = View(board=board, side=unit.side, acting=unit.side, units={unit.name: unit, TARGET: target})
    return view, [option for option in rules.actions(view, unit) if option.action in ATTACKS]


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
