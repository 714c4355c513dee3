"""Promotions. Each changes how one unit uses height, in a way that its ruleset decides."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

from msgspec import Struct


class Perk(StrEnum):
    """Saves hold these names: never remove one."""

    EAGLE_EYE = auto()
    PLUNGING_SHOT = auto()
    FALLING_BLOW = auto()
    STORMER = auto()
    KING_OF_THE_HILL = auto()
    DEAD_GROUND = auto()
    MOUNTAINEER = auto()
    SOFT_LANDING = auto()
    LOOKOUT = auto()
    ROPEMASTER = auto()
    UPDRAUGHT = auto()

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Promotion(Struct, frozen=True):
    """A perk as one ruleset tells of it."""

    icon: str
    brief: str
    """A word or two, for a unit's card."""
    text: str


def card_lines(perks: Iterable[Perk], promotions: Mapping[Perk, Promotion]) -> dict[str, str]:
    return {perk.label: promotions[perk].brief for perk in sorted(perks) if perk in promotions}
