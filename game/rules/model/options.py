"""An order that may be given, with all that can come of it.

The HUD prints an option, the AI scores it and the referee rolls it, so they cannot disagree.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.content.dice import Amount
from game.content.effects import Damage, Push, TileEffect, UnitEffect
from game.level.grid import Tile
from game.rules.model.chance import D6, Check
from game.rules.model.events import Event, Stepped
from game.rules.model.units import Meter, Unit
from game.terms import Side

MOVE = "move"
"""The one action that is no ability."""


class Walk(Struct, frozen=True):
    """Steps along a path, with the enemy's reactions between them."""

    unit: str
    path: tuple[Tile, ...]


class Attempt(Struct, frozen=True):
    unit: str
    check: Check
    success: "Effects" = ()
    failure: "Effects" = ()
    against: str | None = None


class Harm(Struct, frozen=True):
    unit: str
    amount: Amount
    critical: bool = False
    on_kill: "Effects" = ()
    extras: tuple[tuple[str, Amount], ...] = ()
    """What the amount has beyond the weapon's own, each with its reason."""
    status: str = ""

    def plus(self, reason: str, dice: int = 0, bonus: int = 0) -> "Harm":
        own = self.amount
        amount = replace(own, dice=own.dice + dice, sides=own.sides or D6, bonus=own.bonus + bonus)
        return replace(
            self, amount=amount, extras=(*self.extras, (reason, Amount(dice, amount.sides, bonus)))
        )


class Mend(Struct, frozen=True):
    unit: str
    amount: Amount


class Refill(Struct, frozen=True):
    """One roll for a side, whose total each of some units gets in a meter."""

    side: Side
    units: tuple[str, ...]
    meter: Meter
    amount: Amount


class Loot(Struct, frozen=True):
    """Rolls for what a unit finds: some gold, and one of some items."""

    unit: str
    gold: Amount | None
    items: tuple[str, ...]


class Apply(Struct, frozen=True):
    """One of an ability's effects, on one unit."""

    unit: str
    user: Unit
    """As it was when it acted, in case it does not live to see the end."""
    ability: str
    effect: UnitEffect
    source: Tile | None
    """What a push is away from, if that is not the user."""
    step: Stepped | None = None


class ApplyToProp(Struct, frozen=True):
    prop: int
    effect: Damage | Push
    source: Tile


class ApplyToTile(Struct, frozen=True):
    """One of the effects that an ability has once, where it is aimed."""

    user: Unit
    ability: str
    effect: TileEffect
    tile: Tile


class Land(Struct, frozen=True):
    """What the props on a tile do to a unit that has come there other than by a move."""

    unit: str
    forced: bool = True


class Expire(Struct, frozen=True):
    """A prop's time is up, unless it has been broken or renewed by then."""

    prop: int


class Spread(Struct, frozen=True):
    """An ability's effects on whoever, and whatever, is in its area."""

    user: Unit
    ability: str
    tile: Tile
    step: Stepped | None = None
    """What set it off, if it is a reaction."""


Deferred = Apply | ApplyToProp | ApplyToTile | Expire | Land | Spread
"""These depend on what has gone before. A forecast expands them by its view, the referee by the truth."""
Effect = Walk | Attempt | Harm | Mend | Loot | Refill | Deferred | Event
"""An event among effects is certain, unless its unit has died by then."""
Effects = tuple[Effect, ...]


class Option(Struct, frozen=True):
    unit: str
    action: str
    tile: Tile
    effects: Effects
    target: str | None = None
    cost: float = 0
    check: Check | None = None
    """Its first roll."""
    path: tuple[Tile, ...] = ()
    """The tiles that someone enters willingly: the target if there is one, else the unit."""
    price: str = ""
    """What it uses up, as the player reads it."""
    ends_turn: bool = False
    attack: bool = False

    @property
    def chance(self) -> float:
        return self.check.chance if self.check else 1.0

    @property
    def modifiers(self) -> Mapping[str, int]:
        return self.check.modifiers if self.check else {}

    @property
    def mover(self) -> str | None:
        return (self.target or self.unit) if self.path else None

    def __hash__(self) -> int:
        return hash((self.unit, self.action, self.tile, self.target))

    def __repr__(self) -> str:
        return (
            f"Option(unit={self.unit!r}, action={self.action!r}, tile={self.tile}, "
            f"target={self.target!r}, cost={self.cost}, chance={self.chance:.2f})"
        )


class Refusal(Struct, frozen=True):
    """Why an order is not offered."""

    action: str
    reason: str


Ruling = Option | Refusal


def offered(rulings: Iterable[Ruling]) -> list[Option]:
    return [ruling for ruling in rulings if isinstance(ruling, Option)]


def refused(rulings: Iterable[Ruling]) -> list[Refusal]:
    return [ruling for ruling in rulings if isinstance(ruling, Refusal)]
