"""Who matters most in this fight, for a side that looks further than the next blow."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from game.ai.board_arrays import BoardArrays
from game.ai.combat_tables import MAX_RISE, Kind, damage_per_hit
from game.ai.hit_fields import threat
from game.rules.model.units import Unit
from game.rules.model.view import View

# A blade spends some of its turns walking.
BLADE_AT_WORK = 0.7
HARMLESS = 0.01
# A target counts for more or less as the harm that the side could still do it is over or under a share of
# its health. Much more than all of it is no better.
GANGING_UP = 0.7
USUAL_SHARE = 0.8
AMPLE_SHARE = 1.3


def menaces(arrays: BoardArrays, view: View, kinds: Mapping[str, Kind]) -> dict[str, float]:
    """Share out the units' whole worth by the harm that each does in a turn to those it faces."""
    harm = {
        unit.name: HARMLESS + _harm(arrays, kinds[unit.name], [kinds[foe.name] for foe in view.foes_of(unit)])
        for unit in view.units.values()
    }
    scale = sum(kind.worth for kind in kinds.values()) / sum(harm.values())
    return {name: scale * each for name, each in harm.items()}


def ripeness(
    arrays: BoardArrays, kinds: Mapping[str, Kind], target: Unit, attackers: Sequence[Unit]
) -> float:
    """Return a factor that favours a target which those yet to attack could finish between them."""
    cell = arrays.cell(target.tile)
    harm = sum(
        threat(arrays, kinds[unit.name], unit.tile, not arrays.rules.stride(unit)).item(cell)
        * damage_per_hit(arrays.rules, kinds[unit.name], kinds[target.name])
        for unit in attackers
    )
    return 1 + GANGING_UP * (min(harm / target.health, AMPLE_SHARE) - USUAL_SHARE)


def _harm(arrays: BoardArrays, kind: Kind, targets: list[Kind]) -> float:
    """Return the share of a target's health that a kind takes in a turn, on open and level ground."""
    chance = kind.shots.item(0, MAX_RISE) if kind.reach else BLADE_AT_WORK * kind.blows.item(0, MAX_RISE)
    return chance * fmean(
        damage_per_hit(arrays.rules, kind, each) / each.unit.health for each in targets or [kind]
    )
