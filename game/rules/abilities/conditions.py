"""What each of content's conditions means, and what to say when an ability requires one that is not met."""

from game.content.abilities import HIGH, Condition
from game.content.traits import Status
from game.level.grid import Tile, squares_apart
from game.rules.abilities.ways import has_way, is_joined, ways_ending_at
from game.rules.model.units import REVEALED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way
from game.text import tr_noop

REFUSALS = {
    Condition.ABOVE: tr_noop("{unit} must stand above {target}."),
    Condition.BELOW: tr_noop("{unit} must stand below {target}."),
    Condition.NOT_BELOW: tr_noop("{unit} must not stand below {target}."),
    Condition.OFF_LADDER: tr_noop("Nobody can do that from a ladder's tile."),
    Condition.ON_HIGH: tr_noop("{unit} must stand at height 2 or more."),
    Condition.WOUNDED: tr_noop("{unit} must be at half health or less."),
    Condition.BESIDE_FRIEND: tr_noop("{unit} must have a friend on a neighbouring tile."),
    Condition.ALONE: tr_noop("{unit} must have no friend within 2 tiles."),
    Condition.REACTING: tr_noop("It can be used only as a reaction."),
    Condition.OTHER_HURT: tr_noop("{target} is unhurt."),
    Condition.OTHER_RAN: tr_noop("{target} has not spent the whole turn moving."),
    Condition.OTHER_ROLE: tr_noop("It does not work on one of the same trade."),
    Condition.OTHER_PINNED_BY_FRIEND: tr_noop("A friend must be pinning {target}."),
    Condition.OTHER_IN_FRONT: tr_noop("{unit} is facing away from {target}."),
    Condition.OTHER_ON_LADDER: tr_noop("There is no ladder there."),
    Condition.OTHER_OFF_WAYS: tr_noop("That would spoil a way up."),
    Condition.OTHER_OFF_LADDERS: tr_noop("That would block a ladder."),
    Condition.OTHER_BARE: tr_noop("It needs bare ground, with no way, piece or prop on it."),
    Condition.OTHER_EMPTY: tr_noop("{target} is standing there."),
    Condition.OTHER_JOINED: tr_noop("{unit} must stand on the same level, or on stairs to it."),
}
OF_PLACE = frozenset(Condition) - {
    Condition.WOUNDED,
    Condition.BESIDE_FRIEND,
    Condition.ALONE,
    Condition.REACTING,
    Condition.OTHER_HURT,
    Condition.OTHER_RAN,
    Condition.OTHER_ROLE,
    Condition.OTHER_PINNED_BY_FRIEND,
}
"""Those that ask only where the two are."""
COMPANY = 2
"""A unit with a friend this near is not alone."""


def holds(
    rules: Ruleset, view: View, condition: Condition, unit: Unit, other: Unit, reacting: bool = False
) -> bool:
    if condition in OF_PLACE:
        return holds_at(rules, view, condition, unit, other.tile)
    match condition:
        case Condition.WOUNDED:
            return 2 * unit.health <= unit.profile.health
        case Condition.BESIDE_FRIEND:
            return any(squares_apart(each.tile, unit.tile) == 1 for each in view.friends_of(unit))
        case Condition.ALONE:
            return all(squares_apart(each.tile, unit.tile) > COMPANY for each in view.friends_of(unit))
        case Condition.OTHER_HURT:
            return other.health < other.profile.health
        case Condition.OTHER_RAN:
            in_stance = any(isinstance(each, Status) and each.stance for each in rules.bonuses(other).traits)
            return not (other.left(Meter.ACTIONS) or in_stance or REVEALED in other.statuses)
        case Condition.OTHER_ROLE:
            return other.role is not unit.role
        case Condition.OTHER_PINNED_BY_FRIEND:
            return any(rules.pins(view.board, friend, other) for friend in view.friends_of(unit))
    return reacting


def holds_at(rules: Ruleset, view: View, condition: Condition, unit: Unit, tile: Tile) -> bool:
    """Judge a condition that is `OF_PLACE`."""
    board = view.board
    match condition:
        case Condition.OFF_LADDER:
            return board.way(unit.tile) is not Way.LADDER
        case Condition.ON_HIGH:
            return board.height(unit.tile) >= HIGH
        case Condition.OTHER_IN_FRONT:
            (dx, dy), (x, y) = unit.facing, unit.tile
            return not (dx or dy) or dx * (tile[0] - x) + dy * (tile[1] - y) > 0
        case Condition.OTHER_ON_LADDER:
            return board.ways.get(tile) is Way.LADDER
        case Condition.OTHER_OFF_WAYS:
            return not (has_way(board, tile) or ways_ending_at(rules, view, tile))
        case Condition.OTHER_OFF_LADDERS:
            return Way.LADDER not in ways_ending_at(rules, view, tile)
        case Condition.OTHER_BARE:
            lying = any(not prop.smoke for prop in view.props_at(tile))
            return board.standable(tile) and not lying and not has_way(board, tile)
        case Condition.OTHER_EMPTY:
            return view.unit_at(tile) is None
        case Condition.OTHER_JOINED:
            return is_joined(rules, board, unit.tile, tile)
    above = rules.levels_above(board, unit.tile, tile)
    return {Condition.ABOVE: above > 0, Condition.BELOW: above < 0, Condition.NOT_BELOW: above >= 0}[
        condition
    ]
