"""What happens as a side's phase starts and ends."""

from game.rules.dungeon import rope
from game.rules.dungeon.dice import ONE_DIE
from game.rules.dungeon.pinning import forfeit_escape, pinned_at
from game.rules.model.events import EscapeSet, MeterSet, StatusSet
from game.rules.model.options import Effect, Effects, Refill
from game.rules.model.units import Meter, Status
from game.rules.model.view import View
from game.terms import Role, Side


def start_phase(view: View) -> Effects:
    effects: list[Effect] = []
    if view.side is Side.PLAYER:
        # Rolled even with no caster in sight, so that the roll gives away no hidden one.
        casters = tuple(unit.name for unit in view.units.values() if unit.role is Role.CASTER)
        effects.append(Refill(view.side, casters, Meter.POWER, ONE_DIE))
    for unit in view.own:
        effects += [
            MeterSet(unit.name, Meter.SQUARES, unit.profile.move),
            MeterSet(unit.name, Meter.ACTIONS, 1),
        ]
        if Status.PRONE in unit.statuses:
            effects.append(StatusSet(unit.name, Status.PRONE, on=False))
        if pinned_at(view, unit, unit.tile):
            effects.append(MeterSet(unit.name, Meter.ESCAPES, 1))
    return tuple(effects)


def end_phase(view: View) -> Effects:
    return (
        *(EscapeSet(unit.name, None) for unit in view.own if unit.escaped_from),
        *(forfeit_escape(unit) for unit in view.own if unit.left(Meter.ESCAPES)),
        *rope.end_of_phase(view),
    )
