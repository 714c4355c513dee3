"""The six-sided die, and the checks that are made with it."""

from game.rules.model.chance import Amount, Check, Purpose

D6 = 6
ONE_DIE = Amount(dice=1, sides=D6)
# A rolled 1 fails, whatever is added to it.
LEAST_NEEDED = 2


def hit_check(difficulty: int, **modifiers: int) -> Check:
    """Return a roll to hit, which a 6 always passes."""
    needs = min(max(difficulty - sum(modifiers.values()), LEAST_NEEDED), D6)
    return Check(Purpose.HIT, D6, needs, {name: by for name, by in modifiers.items() if by}, difficulty)


def initiative_check(purpose: Purpose, initiative: int, difficulty: int, **bonuses: int) -> Check:
    """Return an Initiative Check. It may need more than the die can show."""
    modifiers = {"initiative": initiative} | {name: by for name, by in bonuses.items() if by}
    return Check(purpose, D6, max(difficulty - sum(modifiers.values()), LEAST_NEEDED), modifiers, difficulty)


def plain_check(purpose: Purpose, needs: int) -> Check:
    return Check(purpose, D6, needs, difficulty=needs)
