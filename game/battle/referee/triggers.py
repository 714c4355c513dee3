"""Brings on the units and props that a map's triggers show, and gives a round's warning of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace as with_fields
from itertools import count

from game.battle.referee.state import State
from game.level.board import Spawn, Trigger
from game.rules.abilities.spawning import nearest_free
from game.rules.model.events import Announced, Arrival, Spawned
from game.rules.ruleset import Ruleset


def arrival(rules: Ruleset, state: State, spawn: Spawn) -> Iterator[Spawned]:
    """Yield a unit on its tile or the nearest free one, unless the board is full."""
    tile = nearest_free(state.board, spawn.tile, (unit.tile for unit in state.units.values()))
    # A unit that an ability has called up may have taken its name.
    taken = {*state.units, *(unit.name for unit in state.truth().fallen)}
    names = (spawn.name if number == 1 else f"{spawn.name} {number}" for number in count(1))
    if tile is not None:
        name = next(name for name in names if name not in taken)
        # The party has its starting items already.
        items = {**spawn.items, **dict.fromkeys(rules.content.starting_items, False)}
        yield Spawned(rules.recruit([with_fields(spawn, name=name, tile=tile, items=items)])[0])


def announcement(state: State, triggers: Sequence[Trigger]) -> Iterator[Announced]:
    arrivals = tuple(
        Arrival(spawn.side, spawn.tile)
        for trigger in triggers
        if trigger.round == state.round + 1
        for spawn in trigger.spawns
    )
    if arrivals or state.arrivals:
        yield Announced(arrivals)
