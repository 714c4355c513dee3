"""The effects that an ability lists. Each class is one value of the key `do`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.dice import Amount
from game.content.fields import ItemId, Positive, PropId, Rise, Signed, StatusId, Title, UnitId
from game.terms import Side

Distance = Annotated[int, Meta(ge=1, le=32)]


class _Effect(Struct, frozen=True, tag_field="do"):
    pass


class Damage(_Effect, frozen=True, tag="damage"):
    amount: Amount
    per_level: Signed = 0
    per_descent: Signed = 0
    """Added for each level from where the user began its turn down to the victim."""
    less: tuple[Literal["toughness", "armour"], ...] = ()
    """The victim's numbers that are taken off it."""


class Heal(_Effect, frozen=True, tag="heal"):
    amount: Amount


class Revive(_Effect, frozen=True, tag="revive"):
    amount: Amount


class Push(_Effect, frozen=True, tag="push"):
    tiles: Distance = 1


class Pull(_Effect, frozen=True, tag="pull"):
    tiles: Distance = 1


class ThrowBack(_Effect, frozen=True, tag="throw_back"):
    """In a reaction to a step up, a push back the way that it came."""


class Halt(_Effect, frozen=True, tag="halt"):
    """Ends the walk that set it off."""


class StepBack(_Effect, frozen=True, tag="step_back"):
    """The user walks straight away from its target."""

    tiles: Distance = 1


class GiveStatus(_Effect, frozen=True, tag="status"):
    status: StatusId
    rounds: Positive = 1


class GiveAction(_Effect, frozen=True, tag="action"):
    """One more action, which a unit can be given once a turn."""


class SpawnUnit(_Effect, frozen=True, tag="spawn"):
    unit: UnitId
    side: Side | None = None
    """Which it joins, if not the user's."""
    names: tuple[Title, ...] = ()
    """It takes one of these, while any is free, rather than a number."""


class PlaceProp(_Effect, frozen=True, tag="place"):
    prop: PropId


class RemoveProp(_Effect, frozen=True, tag="remove"):
    """Takes away the prop that it is aimed at."""


class OpenProp(_Effect, frozen=True, tag="open"):
    """Opens the prop that it is aimed at."""


class HandOver(_Effect, frozen=True, tag="hand_over"):
    item: ItemId


class ChangeTerrain(_Effect, frozen=True, tag="terrain"):
    rise: Rise = 0
    way: Literal["none", "ramp", "ledge", "ladder"] | None = None
    cover: Literal["none", "half", "full", "break"] | None = None
    on: Literal["target", "user"] = "target"


UnitEffect = Damage | Heal | Revive | Push | Pull | ThrowBack | Halt | GiveStatus | GiveAction | HandOver
"""Applied to each unit that an ability reaches."""
TileEffect = SpawnUnit | ChangeTerrain | PlaceProp | RemoveProp | OpenProp | StepBack
"""Applied once, where an ability is aimed."""
