"""Finds a ruleset by name. The only module outside the rulesets that imports them."""

from game.rules.dungeon.ruleset import Dungeon
from game.rules.ruleset import Ruleset
from game.rules.squad.ruleset import Squad
from game.terms import RulesName

RULESETS: dict[str, Ruleset] = {RulesName.SQUAD: Squad(), RulesName.DUNGEON: Dungeon()}


def ruleset(name: str) -> Ruleset:
    try:
        return RULESETS[name]
    except KeyError:
        raise ValueError(f"there are no rules called {name!r}: use {' or '.join(RULESETS)}") from None
