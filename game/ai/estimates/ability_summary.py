"""What sort of thing an ability or a prop does, read from its effects."""

from functools import lru_cache
from typing import NamedTuple

from game.content.abilities import Ability, Target
from game.content.effects import ChangeTerrain, Damage, GiveStatus, Halt, PlaceProp, Pull, Push
from game.content.props import PropType
from game.rules.ruleset import Ruleset


class AbilitySummary(NamedTuple):
    damage: float
    """Its mean on the level, with that of any prop that it places and that bursts."""
    area: int
    """How far from its target it matters."""
    force: Push | Pull | None
    builds_ways: bool
    places: PropType | None
    against_enemies: bool
    """Whether it is best aimed at them, and not at friends."""


@lru_cache(maxsize=1024)
def summary_of(rules: Ruleset, ability: Ability) -> AbilitySummary:
    placed = (rules.content.props[each.prop] for each in ability.effects if isinstance(each, PlaceProp))
    prop = next(placed, None)
    burst = rules.content.abilities.get(prop.bursts) if prop and prop.rounds is not None else None
    changes = [each for each in ability.effects if isinstance(each, ChangeTerrain)]
    builds = ability.target is Target.TILE and any(each.way not in (None, "none") for each in changes)
    ruins = not builds and any(each.rise < 0 or each.cover in ("none", "break") for each in changes)
    harmful_prop = bool(prop and (prop.entered or prop.stood_on or prop.bursts))
    return AbilitySummary(
        mean_damage(ability) + (mean_damage(burst) if burst else 0),
        ability.area + (burst.area if burst else 0),
        next((each for each in ability.effects if isinstance(each, Push | Pull)), None),
        builds,
        prop,
        ability.hostile or ability.affects == "enemies" or harmful_prop or ruins,
    )


def mean_damage(ability: Ability) -> float:
    return sum(each.amount.midpoint for each in ability.effects if isinstance(each, Damage))


def only_halts(rules: Ruleset, prop: PropType | None) -> bool:
    """Say whether a prop ends the walk of whoever steps on it, and does no damage."""
    ability = rules.content.abilities.get(prop.entered) if prop else None
    return bool(ability and ability.has(Halt) and not ability.has(Damage))


def is_stance(rules: Ruleset, ability: Ability) -> bool:
    """Say whether an ability only readies its user for the enemy's turn."""
    statuses = rules.content.statuses
    return (
        ability.target is Target.SELF
        and not ability.area
        and all(
            isinstance(each, GiveStatus)
            and (statuses[each.status].stance or statuses[each.status].reacts_with)
            for each in ability.effects
        )
    )
