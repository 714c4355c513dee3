"""When statuses begin and end, and the damage that they do."""

from game.content.traits import Status
from game.rules.model.events import Died, Downed, StatusSet
from game.rules.model.options import Effect, Effects, Harm
from game.rules.model.units import DOWNED, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

DOWNED_TURNS = 3


def give(rules: Ruleset, view: View, unit: Unit, name: str, rounds: int) -> Effects:
    """Give a status for some whole turns of its bearer's."""
    status, had = rules.content.statuses[name], name in unit.statuses
    if status.stance or (had and name not in unit.timers):
        until = None
    else:
        until = next_turn(view, unit.side) + rounds - 1
    faster = rules.on_move_changed(unit, status.move) if status.move and not had else ()
    return StatusSet(unit.name, name, True, until), *faster


def next_turn(view: View, side: Side) -> int:
    """Return the round in which a side's next turn starts."""
    return view.round if side is Side.ENEMY and view.acting is Side.PLAYER else view.round + 1


def turns_left(view: View, unit: Unit, status: str) -> int:
    """Count the turns of a unit's that a timed status has yet to last through, one under way included."""
    first = view.round if unit.side is view.acting else next_turn(view, unit.side)
    return unit.timers[status] - first + 1


def end_stances(rules: Ruleset, unit: Unit) -> list[StatusSet]:
    held = rules.bonuses(unit).traits
    return [
        StatusSet(unit.name, each.id, on=False) for each in held if isinstance(each, Status) and each.stance
    ]


def at_no_health(rules: Ruleset, view: View, unit: Unit) -> Effects:
    if not unit.can_be_downed:
        return (Died(unit.name),)
    ended = [StatusSet(unit.name, name, on=False) for name in unit.timers]
    return *end_stances(rules, unit), *ended, Downed(unit.name, next_turn(view, unit.side) + DOWNED_TURNS - 1)


def as_turn_starts(rules: Ruleset, view: View) -> Effects:
    effects: list[Effect] = []
    for unit in view.own:
        effects += end_stances(rules, unit)
        for status in rules.bonuses(unit).traits:
            if isinstance(status, Status) and status.damage:
                effects.append(Harm(unit.name, status.damage, status=status.id))
    return tuple(effects)


def as_turn_ends(view: View) -> Effects:
    return tuple(
        Died(unit.name) if name == DOWNED else StatusSet(unit.name, name, on=False)
        for unit in view.units.values()
        if unit.side is view.side
        for name, last in unit.timers.items()
        if last <= view.round
    )
