"""What happens as a side's phase starts and ends."""

from msgspec.structs import replace

from game.rules.abilities.statuses import end_stances
from game.rules.content_rules import ContentRules
from game.rules.dungeon import rope
from game.rules.dungeon.dice import ONE_DIE
from game.rules.dungeon.pinning import forfeit_escape, pinned_at
from game.rules.model.events import EscapeSet, MeterSet, StatusSet
from game.rules.model.options import Effect, Effects, Refill
from game.rules.model.units import PRONE, Meter
from game.rules.model.view import View
from game.terms import Side


def power_roll(rules: ContentRules, view: View) -> Refill:
    """It is rolled even with no caster in sight, so that it gives away no hidden one."""
    casters = tuple(unit.name for unit in view.units.values() if rules.uses_power(unit) and not unit.downed)
    return Refill(Side.PLAYER, casters, Meter.POWER, ONE_DIE)


def start_phase(rules: ContentRules, view: View) -> Effects:
    effects: list[Effect] = []
    for unit in view.own:
        standing = replace(unit, statuses=unit.statuses - {each.status for each in end_stances(rules, unit)})
        effects += [
            MeterSet(unit.name, Meter.SQUARES, rules.move_of(standing)),
            MeterSet(unit.name, Meter.ACTIONS, 1),
        ]
        if PRONE in unit.statuses:
            effects.append(StatusSet(unit.name, PRONE, on=False))
        if pinned_at(view, unit, unit.tile):
            effects.append(MeterSet(unit.name, Meter.ESCAPES, 1))
    return tuple(effects)


def end_phase(rules: ContentRules, view: View) -> Effects:
    return (
        *(EscapeSet(unit.name, None) for unit in view.own if unit.escaped_from),
        *(forfeit_escape(unit) for unit in view.own if unit.left(Meter.ESCAPES)),
        *rope.end_of_phase(rules, view),
    )
