"""Finds a ruleset by name. The only module outside the rulesets that imports them."""

from collections.abc import Callable
from functools import lru_cache

from game.content.library import Content, Pack
from game.content.packs import content_of
from game.rules.dungeon.ruleset import Dungeon
from game.rules.ruleset import Ruleset
from game.rules.squad.ruleset import Squad
from game.terms import RulesName

RULESETS: dict[str, Callable[[Content], Ruleset]] = {RulesName.SQUAD: Squad, RulesName.DUNGEON: Dungeon}


def ruleset(name: str, pack: Pack | None = None) -> Ruleset:
    """Return a ruleset with the built-in content, and a pack's over it."""
    if name not in RULESETS:
        raise ValueError(f"there are no rules called {name!r}: use {' or '.join(RULESETS)}")
    return ruleset_with(content_of(RulesName(name), pack))


# What the AI works out is cached by ruleset, so the same content must give the same one.
@lru_cache(maxsize=8)
def ruleset_with(content: Content) -> Ruleset:
    return RULESETS[content.rules](content)
