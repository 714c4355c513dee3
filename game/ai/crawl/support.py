"""Healing and other support that the party gives its own between fights."""

from game.ai.situation import Situation
from game.ai.values.effect_values import outcome
from game.ai.values.option_values import best, best_strike
from game.content.abilities import Target
from game.content.effects import GiveStatus, Heal
from game.rules.abilities.targeting import is_used_up
from game.rules.forecast import after_success
from game.rules.model.options import Option


def support_order(situation: Situation) -> Option | None:
    """Return the best of what the party can do where it has stopped, such as to heal."""
    view = situation.view
    return best(best_strike(situation, view, situation.actions(unit)) for unit in situation.own).order


def needs_rest(situation: Situation) -> bool:
    """Say whether someone is badly hurt, and a healer could mend that given a round or two."""
    abilities = situation.rules.content.abilities
    return any(2 * unit.health <= unit.profile.health for unit in situation.own) and any(
        ability.target is Target.FRIEND and ability.has(Heal) and not is_used_up(unit, ability)
        for unit in situation.own
        for ability in map(abilities.__getitem__, unit.profile.abilities)
    )


def with_best_odds(situation: Situation, risky: Option) -> Option:
    """Return an order that betters the odds of another and costs nothing that lasts, or else that other."""
    rules, view = situation.rules, situation.view
    if risky.chance == 1 or needs_rest(situation):
        return risky
    for aid in (option for unit in situation.own for option in situation.actions(unit)):
        if (
            not aid.ends_turn
            and (aid.target or aid.unit) == risky.unit
            and rules.content.abilities[aid.action].has(GiveStatus)
            and outcome(situation, view, aid) >= 0
        ):
            after = after_success(rules, view, aid)
            again = situation.actions(after.units[risky.unit], after)
            if any(
                each.path == risky.path and each.action == risky.action and each.chance > risky.chance
                for each in again
            ):
                return aid
    return risky
