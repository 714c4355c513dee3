"""The checks that are made with the six-sided die."""

from collections.abc import Mapping

from game.content.dice import Amount
from game.content.traits import Stat
from game.rules.abilities.modifiers import Use
from game.rules.model.chance import D6, LEAST_NEEDED, Check, Purpose

ONE_DIE = Amount(dice=1, sides=D6)


def hit_check(difficulty: int, modifiers: Mapping[str, int]) -> Check:
    """Return a roll to hit, which a 6 always passes."""
    needs = min(max(difficulty - sum(modifiers.values()), LEAST_NEEDED), D6)
    return Check(Purpose.HIT, D6, needs, {name: by for name, by in modifiers.items() if by}, difficulty)


def ability_check(use: Use, difficulty: int, **modifiers: int) -> Check | None:
    """Return the check for a fixed rule, or None for a figure that is spared it."""
    if use.total(Stat.NO_ROLL):
        return None
    return Check.for_ability(use.ability, difficulty, modifiers | use.named(Stat.ROLL))
