"""Gives a march's orders one at a time, until it is over or something happens."""

from collections import deque
from collections.abc import Iterable

from game.analysis.hazards import hazards
from game.analysis.march import March
from game.battle.seen_events import SeenEvent
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.model.options import MOVE, Option
from game.rules.model.units import PINNED
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset
from game.text import tr
from game.ui.battle.hud.labels import in_harms_way

HASTE = 3.5
"""How much faster than usual the party is seen to walk."""

_BOOKKEEPING = ev.TurnBegan | ev.MeterSet | ev.EscapeSet | ev.Granted | ev.Searched | ev.Checked


class Marching:
    def __init__(self, rules: Ruleset, march: March) -> None:
        self._rules = rules
        self.orders = deque(march.orders)
        self.party = len(march.paths) > 1 or march.rounds > 0
        """Whether it is more than one unit's walk in one turn."""

    def obstacle(self, view: View) -> str | None:
        """Say why the next order must not be given. The plan knew nothing of the dice."""
        if order := self.orders[0]:
            return None if _is_legal(self._rules, view, order) else tr("The way is no longer open.")
        exposed = [unit.name for unit in view.own if unit.tile in hazards(self._rules, view, unit)]
        return in_harms_way(exposed) if exposed else None


def _is_legal(rules: Ruleset, view: View, order: Option) -> bool:
    unit = view.units.get(order.unit)
    if unit is None or not unit.active:
        return False
    if order.action == MOVE:
        return rules.move_limits(view, unit).allows(order.path)
    return any(
        (each.action, each.tile) == (order.action, order.tile) for each in rules.actions(view, unit, NO_TILES)
    )


def anything_happens(seen_events: Iterable[SeenEvent]) -> bool:
    return not all(map(_is_routine, seen_events))


def _is_routine(seen: SeenEvent) -> bool:
    """Whatever is not listed here stops a march, so a new kind of event errs on the safe side."""
    before = seen.before
    match event := seen.event:
        case ev.Stepped():
            return before.units[event.unit].side is before.side and event.gait not in ev.FORCED
        case ev.StatusSet():
            # Whatever gives one a status, such as a trap, is an event of its own.
            return before.units[event.unit].side is before.side and event.status != PINNED
        case ev.Hurt() if event.status:
            # The player knew of the poison when setting out, and is stopped only once it is a danger.
            unit = seen.after.units[event.unit]
            return unit.side is before.side and 2 * unit.health > unit.profile.health
        case ev.Acted():
            return any(unit.name == event.unit for unit in before.own)
        case ev.Rolled():
            # A jump or a climb that fails is stopped by its wounds.
            return event.purpose is Purpose.POWER or event.side is before.side
        case ev.Spotted() if event.known:
            return event.unit in before.last_seen and not seen.after.units[event.unit].active
        case ev.Spotted():
            return True
        case ev.TetherSet():
            return not event.gone
    return isinstance(event, _BOOKKEEPING)
