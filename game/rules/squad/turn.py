"""A unit's two actions."""

from game.rules.model.events import Event, MeterSet, StatusSet
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View

ACTIONS_A_TURN = 2
ENDS_TURN = "ends the turn"


def why_spent(unit: Unit) -> str | None:
    return None if unit.left(Meter.ACTIONS) else f"{unit.name} has no actions left."


def finish(unit: Unit) -> MeterSet:
    return MeterSet(unit.name, Meter.ACTIONS, 0)


def refresh(view: View) -> tuple[Event, ...]:
    """Give the acting side its actions, and end the stances that it took last turn."""
    events: list[Event] = []
    for unit in view.own:
        events.append(MeterSet(unit.name, Meter.ACTIONS, ACTIONS_A_TURN))
        stances = (Status.OVERWATCH, Status.HUNKERED)
        events += [StatusSet(unit.name, stance, on=False) for stance in stances if stance in unit.statuses]
    return tuple(events)
