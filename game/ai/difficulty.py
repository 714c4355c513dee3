"""How well the opponent plays. It never changes the dice, nor what the opponent knows."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()
