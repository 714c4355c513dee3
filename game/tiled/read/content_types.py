"""What a map takes from content: the types of its units and props, and the items that units carry."""

from collections.abc import Collection, Mapping

from game.content.library import Pack
from game.content.packs import content_of
from game.content.traits import Item
from game.content.units import Profile
from game.level.board import Board
from game.terms import RulesName, Side
from game.text import tr
from game.tiled.errors import quoted
from game.tiled.read.parse.values import Properties, fold, is_unset, nearest_name


def id_meant(text: str, known: Collection[str]) -> str | None:
    """Return the id that an author means. "Great Chest", "great-chest" and "GreatChest" are `great_chest`."""
    if fold(text) in known:
        return fold(text)
    letters = _letters(text)
    return next((name for name in known if _letters(name) == letters), None) if letters else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def items(pack: Pack | None) -> dict[str, Item]:
    """Return the items of every ruleset."""
    return {name: item for rules in RulesName for name, item in content_of(rules, pack).items.items()}


def item_properties(properties: Properties, known: Mapping[str, Item]) -> dict[str, Item]:
    """Return those of a unit's properties that name an item, by its id or its title, each with its item."""
    # A bad value for a starting item refuses the map, so only its exact id counts: `_rope` is not `rope`.
    others = [item for item in known.values() if not item.starts]
    spellings = {_letters(item.title): item for item in others} | {_letters(item.id): item for item in others}
    found = {
        name: known.get(name) or spellings.get(_letters(name))
        for name in properties
        if _letters(name) or name in known
    }
    return {name: item for name, item in found.items() if item}


def unit_type(properties: Properties, side: Side, board: Board) -> Profile | None:
    """Return the type that a unit names, under the map's own rules if they have it."""
    text = properties.get("unit_type", "")
    for rules in sorted(RulesName, key=lambda each: each is not board.rules) if text else ():
        types = content_of(rules, board.pack).units
        if name := id_meant(text, types):
            return types[name][side]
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
    solid = {kind.id for kind in kinds if kind.solid}
    return {kind.id: kind.id in solid for kind in kinds}


def prop_type_fault(properties: Properties, known: Collection[str]) -> str:
    name = properties["prop_type"]
    return tr(
        'its prop_type {name} is not defined. Use one that is, such as "{nearest}"',
        name=quoted(name),
        nearest=nearest_name(name, known),
    )
