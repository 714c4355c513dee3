"""The values that each of the game's properties takes, for judging one before it is read in earnest."""

from collections.abc import Collection, Mapping
from functools import cache

from game.content.packs import built_in
from game.level.board import MAX_HEIGHT
from game.level.scenery import scenery
from game.terms import RulesName
from game.text import or_list, tr
from game.tiled.catalogue import BIOME_ART
from game.tiled.limits import MAX_ROUND
from game.tiled.property_types import UNSET, choices
from game.tiled.read.parse.values import BOOLEANS, LONGEST_LIST, WHOLE_NUMBER, fold, is_unset

OVERRIDES = {
    "health": range(1, 1_000_001),
    "move": range(100),
    "sight": range(129),
    "aim": range(1001),
    "initiative": range(1001),
    "power": range(1001),
}
NUMBERS = {
    "height": range(MAX_HEIGHT + 1),
    **dict.fromkeys(("round", "rounds", "deadline"), range(1, MAX_ROUND + 1)),
    **OVERRIDES,
}
SWITCHES = ("blocked", "explore", "target")
FROM_CONTENT = ("unit_type", "prop_type")
"""A pack adds to these lists, so they are judged only once it has been read."""


@cache
def words() -> Mapping[str, Collection[str]]:
    """Return what each property that takes a word from a fixed list may be."""
    lists = {name: values for name, values in choices().items() if name not in FROM_CONTENT}
    lists |= {"ground": (BIOME_ART, *scenery().grounds), "piece": (BIOME_ART, *scenery().pieces)}
    return {name: [word for word in values if word != UNSET] for name, values in lists.items()}


@cache
def switches() -> frozenset[str]:
    """Return the properties that are true or false. Each of the game's starting items is one."""
    return frozenset(SWITCHES).union(*(built_in(rules).starting_items for rules in RulesName))


def is_restricted(name: str) -> bool:
    return name in NUMBERS or name in switches() or name in words() or name in FROM_CONTENT


def accepts(name: str, text: str) -> bool:
    """Whether a property may have a value. One that takes any text, or that is not the game's, may."""
    if is_unset(text):
        return True
    if name in NUMBERS:
        match = WHOLE_NUMBER.fullmatch(text.strip())
        return match is not None and int(match[1]) in NUMBERS[name]
    if name in switches():
        return fold(text) in BOOLEANS
    return name not in words() or fold(text) in words()[name]


def accepted_values(name: str) -> str:
    """Describe the values of a property that does not accept every one."""
    if name in NUMBERS:
        return tr("a whole number from {least} to {most}", least=NUMBERS[name][0], most=NUMBERS[name][-1])
    if name in switches():
        return tr("true or false")
    listed = words()[name]
    return or_list(listed) if len(listed) <= LONGEST_LIST else tr("a name from the game's art")
