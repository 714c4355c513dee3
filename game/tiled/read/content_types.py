"""What a map takes from content: the types of its units and props, and the items that units carry."""

from collections.abc import Collection

from game.content.library import Pack
from game.content.packs import content_of
from game.content.units import Profile
from game.level.board import Board
from game.terms import RulesName, Side
from game.text import tr
from game.tiled.errors import quoted
from game.tiled.read.parse.values import Properties, fold, is_unset, nearest_name


def item_names(pack: Pack | None) -> list[str]:
    """Return the items of every ruleset. A unit's property of that name says whether it carries one."""
    return [name for rules in RulesName for name in content_of(rules, pack).items]


def unit_type(properties: Properties, side: Side, board: Board) -> Profile | None:
    """Return the type that a unit names, under the map's own rules if they have it."""
    name = fold(properties.get("unit_type", ""))
    for rules in sorted(RulesName, key=lambda each: each is not board.rules) if name else ():
        if profiles := content_of(rules, board.pack).units.get(name):
            return profiles[side]
    return None


def unit_type_fault(properties: Properties, board: Board) -> str | None:
    name = properties.get("unit_type", "")
    if is_unset(name) or unit_type(properties, Side.PLAYER, board):
        return None
    known = sorted({each for rules in RulesName for each in content_of(rules, board.pack).units})
    nearest = nearest_name(name, known)
    return tr(
        'its unit_type {name} is not defined. Did you mean "{nearest}"?', name=quoted(name), nearest=nearest
    )


def prop_types(pack: Pack | None) -> dict[str, bool]:
    """Return the prop types of every ruleset, and whether each fills its tile under any of them."""
    kinds = [kind for rules in RulesName for kind in content_of(rules, pack).props.values()]
    solid = {kind.id for kind in kinds if kind.health}
    return {kind.id: kind.id in solid for kind in kinds}


def prop_type_fault(properties: Properties, known: Collection[str]) -> str:
    name = properties["prop_type"]
    return tr(
        'its prop_type {name} is not defined. Use one that is, such as "{nearest}"',
        name=quoted(name),
        nearest=nearest_name(name, known),
    )
