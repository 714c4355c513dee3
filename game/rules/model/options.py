"""An order that may be given, with all that can come of it.

The HUD prints an option, the AI scores it and the referee rolls it, so they cannot disagree.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.level.grid import Tile
from game.rules.model.actions import Action
from game.rules.model.chance import Amount, Check
from game.rules.model.events import Event
from game.rules.model.units import Meter
from game.terms import Side


class Walk(Struct, frozen=True):
    """Steps along a path, with the enemy's reactions between them."""

    unit: str
    path: tuple[Tile, ...]


class Attempt(Struct, frozen=True):
    unit: str
    check: Check
    success: "Effects" = ()
    failure: "Effects" = ()


class Harm(Struct, frozen=True):
    unit: str
    amount: Amount
    critical: bool = False
    on_kill: "Effects" = ()
    extras: tuple[tuple[str, Amount], ...] = ()
    """What the amount has beyond the weapon's own, and why."""

    def plus(self, reason: str, dice: int = 0, bonus: int = 0) -> "Harm":
        own = self.amount
        amount = replace(own, dice=own.dice + dice, bonus=own.bonus + bonus)
        return replace(self, amount=amount, extras=(*self.extras, (reason, Amount(dice, own.sides, bonus))))


class Mend(Struct, frozen=True):
    unit: str
    amount: Amount


class Refill(Struct, frozen=True):
    """One roll for a side, whose total each of some units gets in a meter."""

    side: Side
    units: tuple[str, ...]
    meter: Meter
    amount: Amount


Effect = Walk | Attempt | Harm | Mend | Refill | Event
"""An event among effects is certain, unless its unit has died by then."""
Effects = tuple[Effect, ...]


class Option(Struct, frozen=True):
    unit: str
    action: Action
    tile: Tile
    effects: Effects
    target: str | None = None
    cost: float = 0
    check: Check | None = None
    """Its first roll."""
    path: tuple[Tile, ...] = ()
    """The tiles that someone enters: the target if there is one, else the unit."""
    price: str = ""
    """What it uses up, as the player reads it."""
    ends_turn: bool = False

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
            f"Option(unit={self.unit!r}, action={str(self.action)!r}, tile={self.tile}, "
            f"target={self.target!r}, cost={self.cost}, chance={self.chance:.2f})"
        )


class Refusal(Struct, frozen=True):
    """Why an order is not offered."""

    action: Action
    reason: str


Ruling = Option | Refusal


def offered(rulings: Iterable[Ruling]) -> list[Option]:
    return [ruling for ruling in rulings if isinstance(ruling, Option)]


def refused(rulings: Iterable[Ruling]) -> list[Refusal]:
    return [ruling for ruling in rulings if isinstance(ruling, Refusal)]
