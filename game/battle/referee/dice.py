"""The battle's dice."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Protocol, TypeVar

Drawn = TypeVar("Drawn")


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class SeededDice:
    """Each face is a hash of the seed and a count, so a stream is the same on every platform."""

    def __init__(self, seed: int, rolled: int = 0) -> None:
        self.seed = seed
        self.rolled = rolled

    def roll(self, sides: int) -> int:
        digest = blake2b(f"dice {self.seed} {self.rolled}".encode(), digest_size=16).digest()
        self.rolled += 1
        return int.from_bytes(digest, "big") % sides + 1


def pick(dice: Dice, choices: Sequence[Drawn]) -> Drawn:
    return choices[dice.roll(len(choices)) - 1] if len(choices) > 1 else choices[0]
