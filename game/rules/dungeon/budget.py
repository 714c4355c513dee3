"""What a figure may spend in its phase: its squares, and then one attack."""

from game.rules.model.events import MeterSet
from game.rules.model.units import Meter, Status, Unit

ENDS_TURN = "ends the turn"
ALL_MOVEMENT = "all movement"


def why_prone(unit: Unit) -> str | None:
    return f"{unit.name} is prone until the next phase." if Status.PRONE in unit.statuses else None


def why_spent(unit: Unit) -> str | None:
    return why_prone(unit) or (None if unit.left(Meter.ACTIONS) else f"{unit.name} has acted in this phase.")


def why_no_squares(unit: Unit) -> str | None:
    return why_spent(unit) or (None if unit.left(Meter.SQUARES) else f"{unit.name} has no squares left.")


def has_moved(unit: Unit) -> bool:
    return unit.left(Meter.SQUARES) < unit.profile.move


def why_not_fresh(unit: Unit) -> str | None:
    """Say why a figure cannot pay for a move that takes all its movement, if so."""
    return f"It takes a whole move, and {unit.name} has already moved." if has_moved(unit) else None


def halt(unit: Unit) -> MeterSet:
    return MeterSet(unit.name, Meter.SQUARES, 0)


def finish(unit: Unit) -> tuple[MeterSet, ...]:
    return halt(unit), MeterSet(unit.name, Meter.ACTIONS, 0)


def squares(count: int) -> str:
    return "1 square" if count == 1 else f"{count} squares"
