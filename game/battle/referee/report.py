"""The scouts' report, as it passes from a carrier who has fallen to a friend."""

from collections.abc import Iterable, Iterator

from game.battle.referee.state import State
from game.level.grid import squares_apart
from game.level.objects import PropSpawn
from game.rules.abilities.props import set_out
from game.rules.model.events import Event, PropRemoved, StatusSet
from game.rules.model.units import REPORT, Unit
from game.rules.ruleset import Ruleset
from game.terms import Objective, Side


def given_to_fastest(units: Iterable[Unit]) -> StatusSet:
    return StatusSet(max(units, key=lambda unit: unit.profile.move).name, REPORT, on=True)


def dropped(rules: Ruleset, state: State) -> Iterator[Event]:
    """Leave the report where its carrier has fallen."""
    if state.board.objective is not Objective.SCOUT or not state.progress:
        return
    carriers = [
        unit
        for unit in (*state.knowledge[Side.PLAYER].fallen, *state.units.values())
        if REPORT in unit.statuses
    ]
    lying = any(prop.type == REPORT for prop in state.props.values())
    if carriers and not lying and not any(unit.health for unit in carriers):
        yield from (StatusSet(unit.name, REPORT, on=False) for unit in carriers if unit.name in state.units)
        yield from set_out(rules, state.truth(), [PropSpawn(REPORT, carriers[-1].tile)])


def taken(rules: Ruleset, state: State) -> Iterator[Event]:
    """Give a dropped report to a friend who is beside it, within 1 level."""
    for prop in (prop for prop in state.props.values() if prop.type == REPORT):
        near = [
            unit
            for unit in state.standing(Side.PLAYER)
            if squares_apart(unit.tile, prop.tile) <= 1
            and abs(rules.levels_above(state.board, unit.tile, prop.tile)) <= 1
        ]
        if near:
            yield PropRemoved(prop.id)
            yield given_to_fastest(near)
