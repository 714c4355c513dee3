"""What each of content's conditions means, and what to say when an ability requires one that is not met."""

from game.content.abilities import Condition
from game.content.traits import Status
from game.rules.model.units import REVEALED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way
from game.text import tr_noop

REFUSALS = {
    Condition.ABOVE: tr_noop("{unit} must stand above {target}."),
    Condition.BELOW: tr_noop("{unit} must stand below {target}."),
    Condition.OFF_LADDER: tr_noop("Nobody can do that from a ladder's tile."),
    Condition.REACTING: tr_noop("It can be used only as a reaction."),
    Condition.OTHER_HURT: tr_noop("{target} is unhurt."),
    Condition.OTHER_RAN: tr_noop("{target} has not spent the whole turn moving."),
    Condition.OTHER_ROLE: tr_noop("It does not work on one of the same trade."),
    Condition.OTHER_PINNED_BY_FRIEND: tr_noop("A friend must be pinning {target}."),
}


def holds(
    rules: Ruleset, view: View, condition: Condition, unit: Unit, other: Unit, reacting: bool = False
) -> bool:
    match condition:
        case Condition.ABOVE:
            return rules.levels_above(view.board, unit.tile, other.tile) > 0
        case Condition.BELOW:
            return rules.levels_above(view.board, unit.tile, other.tile) < 0
        case Condition.OFF_LADDER:
            return view.board.way(unit.tile) is not Way.LADDER
        case Condition.REACTING:
            return reacting
        case Condition.OTHER_HURT:
            return other.health < other.profile.health
        case Condition.OTHER_RAN:
            in_stance = any(isinstance(each, Status) and each.stance for each in rules.bonuses(other).traits)
            return not (other.left(Meter.ACTIONS) or in_stance or REVEALED in other.statuses)
        case Condition.OTHER_ROLE:
            return other.role is not unit.role
        case Condition.OTHER_PINNED_BY_FRIEND:
            return any(rules.pins(view.board, friend, other.tile) for friend in view.friends_of(unit))
