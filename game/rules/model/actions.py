"""The names of orders."""

from enum import StrEnum, auto


class Action(StrEnum):
    MOVE = auto()
    SHOOT = auto()
    MELEE = auto()
    OVERWATCH = auto()
    HUNKER = auto()
    HEAL = auto()
    RALLY = auto()
    SPELL = auto()
    ESCAPE = auto()
    JUMP = auto()
    CLIMB = auto()
    ROPE = auto()
    COLLECT = auto()
    LEVITATE = auto()


ATTACKS = frozenset({Action.SHOOT, Action.MELEE, Action.SPELL})
