"""What one attack would do to one unit, as the rules' own forecast has it."""

from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.threat.ground import COLLIDES
from game.content.abilities import Ability, Condition, Roll
from game.content.effects import Damage
from game.rules.abilities import conditions
from game.rules.abilities.effects import of_ability
from game.rules.abilities.pushes import COLLISION
from game.rules.forecast import prospects
from game.rules.health_odds import Health
from game.rules.model.options import Apply, Attempt, Effects, Harm, Option, offered
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

TAKEN_AS_MET = frozenset(
    {
        Condition.BESIDE_FRIEND,
        Condition.ALONE,
        Condition.OTHER_IN_FRONT,
        Condition.OTHER_OFF_WAYS,
        Condition.OTHER_OFF_LADDERS,
        Condition.OTHER_BARE,
        Condition.OTHER_EMPTY,
        Condition.OTHER_JOINED,
        Condition.OTHER_ON_LADDER,
        Condition.OTHER_PINNED_BY_FRIEND,
    }
)
"""What an ability may require of the very tile, or of where others stand. This errs towards danger."""


class AttackOdds(NamedTuple):
    action: str
    chance: float
    least: int
    most: int
    """The span of a hit's damage, a critical hit and a fall included."""
    left: Health
    """The victim's health afterwards, misses included."""
    falls: bool = False


def duel(view: View, foe: Unit, victim: Unit) -> View:
    return replace(view, units={each.name: each for each in (foe, victim) if each.name}, props={})


def weapon_odds(rules: Ruleset, view: View, foe: Unit, ability: Ability, victim: Unit) -> AttackOdds | None:
    options = offered(rules.fixed_rulings(view, foe, ability, [victim]))
    return odds_of(rules, view, options[0], victim) if options else None


def meets_conditions(rules: Ruleset, view: View, foe: Unit, ability: Ability, other: Unit) -> bool:
    return all(
        each in TAKEN_AS_MET or conditions.holds(rules, view, each, foe, other) for each in ability.requires
    )


def damage_of(user: Unit, ability: Ability, victim: Unit) -> Effects:
    damage = (each for each in ability.effects if isinstance(each, Damage))
    return tuple(Apply(victim.name, user, ability.id, each, None, None) for each in damage)


def effects_odds(
    rules: Ruleset, view: View, user: Unit, ability: Ability, victim: Unit, ending: int
) -> AttackOdds | None:
    """`ending` is that of the ability's push. One that does no damage counts only if it ends in a fall."""
    effects = damage_of(user, ability, victim)
    if ending > COLLIDES:
        effects += rules.fall(victim, ending - COLLIDES)
    elif ending == COLLIDES and effects:
        effects += (Harm(victim.name, COLLISION),)
    check = None
    if ability.roll is Roll.ATTACK:
        check = rules.hit_check(view, user, ability, victim, None)
    elif ability.roll is Roll.DIE:
        check, _ = of_ability(rules, view, user, ability, victim.tile, victim, None)
    effects = (Attempt(user.name, check, effects),) if check else effects
    blow = odds_of(rules, view, Option(user.name, ability.id, victim.tile, effects, check=check), victim)
    return blow and blow._replace(falls=ending > COLLIDES)


def odds_of(rules: Ruleset, view: View, option: Option, victim: Unit) -> AttackOdds | None:
    found = prospects(rules, view, option).get(victim.name)
    if found is None or not option.chance:
        return None
    return AttackOdds(
        option.action, option.chance, found.least, max(found.most, found.critical_most), found.left
    )
