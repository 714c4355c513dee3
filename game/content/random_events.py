"""The definition of a random event: what a Power roll of 1 brings on a map that is explored."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.content.fields import AbilityId, Icon, Positive, Prose, Title

LONG_QUIET = 12
"""After this many quiet rounds every round brings an event, so that a party cannot wait for a draw."""


class Where(StrEnum):
    """The tile that an event falls on. All but the first are free tiles that a Warrior sees, not far off."""

    WARRIOR = auto()
    NEAR = auto()
    ABOVE = auto()
    BELOW = auto()
    WALL = auto()
    """Beside a full-cover piece, or at the foot of a cliff."""


class RandomEvent(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    """What the player is told."""
    icon: Icon = "ability"
    at: Where = Where.NEAR
    clear: Annotated[int, Meta(ge=0, le=3)] = 0
    """How far around its tile the ground must be level and bare, so that changing it cuts no way."""
    ability: AbilityId
    """Used on that tile, as a prop's is."""
    weight: Annotated[int, Meta(ge=0, le=100)] = 1
    """How likely it is, against the others that have a place. With 0 it never comes."""
    from_round: Positive = 1
    once: bool = False
    """Whether it comes no more than once in a battle."""
