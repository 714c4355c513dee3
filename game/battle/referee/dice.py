"""The battle's dice."""

from hashlib import blake2b
from typing import Protocol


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
