"""Which enemies a side that coordinates should attack first: the most harmful, and those it can finish."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean

from game.ai.estimates.ability_summary import summary_of
from game.ai.estimates.board_arrays import BoardArrays
from game.ai.estimates.combat_tables import MAX_RISE, Kind, damage_per_hit
from game.ai.estimates.hit_fields import threat
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset

# A blade spends some of its turns walking.
BLADE_AT_WORK = 0.7
HARMLESS = 0.01
# A target counts for more or less as the harm that the side could still do it is over or under a share of
# its health. Much more than all of it is no better.
GANGING_UP = 0.45
USUAL_SHARE = 0.8
AMPLE_SHARE = 1.3


@lru_cache(maxsize=64)
def worths_by_harm(rules: Ruleset, kinds: tuple[Kind, ...]) -> dict[Kind, float]:
    """Share out some kinds' whole worth by the harm that each does in a turn to those it faces."""
    harm = {
        kind: HARMLESS + _harm(rules, kind, [each for each in kinds if each.unit.side is not kind.unit.side])
        for kind in kinds
    }
    scale = sum(kind.worth for kind in kinds) / sum(harm.values())
    return {kind: scale * each for kind, each in harm.items()}


def focus_fire_factor(
    arrays: BoardArrays, kinds: Mapping[str, Kind], target: Unit, attackers: Sequence[Unit]
) -> float:
    """Return a factor that favours a target which those yet to attack could finish between them."""
    if target.downed:
        return 1.0
    cell = arrays.cell(target.tile)
    harm = sum(
        threat(arrays, kinds[unit.name], unit.tile, not arrays.rules.stride(unit)).item(cell)
        * damage_per_hit(arrays.rules, kinds[unit.name], kinds[target.name])
        for unit in attackers
    )
    return 1 + GANGING_UP * (min(harm / target.health, AMPLE_SHARE) - USUAL_SHARE)


def _harm(rules: Ruleset, kind: Kind, targets: list[Kind]) -> float:
    """Return the share of a target's health that a kind takes in a turn, on open and level ground."""
    chance = kind.shots.item(0, MAX_RISE) if kind.reach else BLADE_AT_WORK * kind.blows.item(0, MAX_RISE)
    special = max(
        (summary_of(rules, each).damage / max(each.cooldown, 2) for each in kind.specials), default=0
    )
    return fmean(
        (chance * damage_per_hit(rules, kind, each) + special / 2) / each.unit.health
        for each in targets or [kind]
    )
