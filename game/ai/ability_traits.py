"""What sort of thing an ability or a prop does, read from its effects."""

from functools import lru_cache
from typing import NamedTuple

from game.content.abilities import Ability, Target
from game.content.effects import ChangeTerrain, Damage, GiveStatus, PlaceProp, Pull, Push
from game.content.props import PropType
from game.rules.ruleset import Ruleset


class Nature(NamedTuple):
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
def nature_of(rules: Ruleset, name: str) -> Nature:
    ability = rules.content.abilities[name]
    placed = (rules.content.props[each.prop] for each in ability.effects if isinstance(each, PlaceProp))
    prop = next(placed, None)
    burst = rules.content.abilities.get(prop.bursts) if prop and prop.rounds is not None else None
    return Nature(
        mean_damage(ability) + (mean_damage(burst) if burst else 0),
        ability.area + (burst.area if burst else 0),
        next((each for each in ability.effects if isinstance(each, Push | Pull)), None),
        ability.target is Target.TILE
        and any(
            isinstance(each, ChangeTerrain) and each.way not in (None, "none") for each in ability.effects
        ),
        prop,
        ability.hostile
        or ability.affects == "enemies"
        or bool(prop and (prop.entered or prop.stood_on or prop.bursts)),
    )


def mean_damage(ability: Ability) -> float:
    return sum(sum(each.amount.span) / 2 for each in ability.effects if isinstance(each, Damage))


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
