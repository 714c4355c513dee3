"""The chance of each amount of health that a unit may be left with."""

from functools import lru_cache

from game.content.dice import Amount, odds

Health = tuple[tuple[int, float], ...]
"""Each amount with its chance, the least first."""


def at_zero(health: Health) -> float:
    return health[0][1] if health and not health[0][0] else 0.0


@lru_cache(maxsize=4096)
def changed(health: Health, amount: Amount, sign: int, most: int, revives: bool = False) -> Health:
    after: dict[int, float] = {}
    for left, chance in health:
        for total, share in odds(amount).items():
            result = min(max(left + sign * total, 0), most) if left or revives else 0
            after[result] = after.get(result, 0.0) + chance * share
    return tuple(sorted(after.items()))


@lru_cache(maxsize=4096)
def blended(one: Health, other: Health, chance: float) -> Health:
    after = {left: share * chance for left, share in one}
    for left, share in other:
        after[left] = after.get(left, 0.0) + share * (1 - chance)
    return tuple(sorted(after.items()))
