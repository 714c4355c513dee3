"""Which units and props are yet to arrive."""

from collections.abc import Iterator

from game.battle.referee.state import Script, State
from game.level.firing_order import FiringQueue, by_condition
from game.level.layers import after_firing, with_groups
from game.level.objects import Layer, Spawn
from game.rules.model.events import Announced, Arrival
from game.terms import When


def due(state: State, last_round: int | None = None) -> Iterator[Spawn]:
    """Yield the units that will arrive in later rounds, if nothing but `round` triggers fires until then."""
    script, source = state.script, state.script.source
    if not script.awaited and not script.units_away:
        return
    conditions, fired, off, awaited = by_condition(source), set(script.fired), script.off, script.awaited
    if last_round is None:
        last_round = max((trigger.round for trigger in source.triggers), default=0)
    for round_ in range(state.round + 1, last_round + 1):
        queue, before = FiringQueue(source.triggers), off
        queue.add(conditions.get((When.ROUND, round_), ()))
        while (number := queue.pop(fired, off)) is not None:
            fired.add(number)
            off = after_firing(off, source.triggers[number])
        if off != before:
            absent = source.absent(off)
            for number in sorted(source.absent(before) - absent):
                spawns = source.layers[number].spawns
                yield from (each for each in spawns if number in awaited or each.name in script.units_away)


def announcement(state: State) -> Iterator[Announced]:
    if (arrivals := _next_wave(state)) or state.arrivals:
        yield Announced(arrivals)


def revised_announcement(state: State) -> Iterator[Announced]:
    """A trigger may have added to next round's wave, brought it on early, or called it off."""
    if (arrivals := _next_wave(state)) != state.arrivals:
        yield Announced(arrivals, revised=True)


def _next_wave(state: State) -> tuple[Arrival, ...]:
    return tuple(Arrival(spawn.side, spawn.tile) for spawn in due(state, state.round + 1))


def may_come(script: Script) -> Iterator[Layer]:
    """Yield the layers that have never been present, and that triggers which have yet to fire would show."""
    source = script.source
    if script.awaited:
        unfired = (each for number, each in enumerate(source.triggers) if number not in script.fired)
        stuck = script.off.difference(*(trigger.show for trigger in unfired))
        yield from (
            source.layers[each] for each in script.awaited if stuck.isdisjoint(with_groups(source, each))
        )
