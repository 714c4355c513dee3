"""Notices which triggers' conditions come about."""

from collections.abc import Iterator

from game.battle.referee.state import State
from game.level.board import Board
from game.level.firing_order import Condition, by_condition
from game.level.grid import Tile
from game.rules.model import events as ev
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sees
from game.terms import Side, When


class Watcher:
    """Is told of every event. It keeps nothing between orders, so undo and saves can ignore it."""

    def __init__(self, rules: Ruleset, source: Board) -> None:
        self._rules, self._triggers, self._by_condition = rules, source.triggers, by_condition(source)
        self._props_to_see = {
            key for when, key in self._by_condition if when is When.SEEN and isinstance(key, int)
        }
        self._met: list[Condition] = []
        self._moved: set[str | int] = set()
        self._opened: int | None = None
        self._looked_from: object = None

    def forget(self) -> None:
        self._met, self._moved, self._opened, self._looked_from = [], set(), None, None

    def note(self, state: State, event: ev.Event) -> None:
        """`state` is as it was before the event."""
        script = state.script
        match event:
            case ev.Stepped(unit=mover) | ev.PropMoved(prop=mover):
                self._moved.add(mover)
            case ev.Died():
                self._met.append((When.DEATH, script.source_of(state.units[event.unit])))
            case ev.Spotted(side=Side.PLAYER, known=True):
                self._met.append((When.SEEN, script.source_of(state.units[event.unit])))
            case ev.Spawned() if event.unit.side is Side.PLAYER:
                self._met.append((When.SEEN, script.source_of(event.unit)))
            case ev.Opened() if event.prop in script.links:
                self._opened = event.prop
                self._met.append((When.OPEN, script.links[event.prop]))
            case ev.PropRemoved() if event.prop == self._opened:
                self._opened = None
            case ev.PropRemoved() if event.prop in script.links:
                self._met.append((When.DEATH, script.links[event.prop]))

    def note_round(self, round_: int) -> None:
        self._met += [(When.START, None)] if round_ == 1 else []
        self._met.append((When.ROUND, round_))

    def note_units_in_view(self, state: State) -> None:
        """A trigger that had to wait for another sees whoever is in view already."""
        known = (unit for name, unit in state.units.items() if state.knows(Side.PLAYER, name))
        self._met += [(When.SEEN, state.script.source_of(unit)) for unit in known]

    def take(self, state: State) -> list[int]:
        """Return the triggers whose conditions have come about since it was last asked."""
        met = [*self._met, *((When.SEEN, key) for key in self._props_in_sight(state))]
        found = [number for condition in met for number in self._by_condition.get(condition, ())]
        for mover in self._moved:
            found += self._entered(state, mover)
        self._met, self._moved = [], set()
        return found

    def _entered(self, state: State, mover: str | int) -> Iterator[int]:
        tile: Tile
        watching: list[int] = []
        if isinstance(mover, int) and mover in state.script.links:
            tile = state.props[mover].tile
            watching += self._by_condition.get((When.ENTER, state.script.links[mover]), ())
        elif isinstance(mover, str) and (unit := state.units.get(mover)) and not unit.downed:
            tile, anyone = unit.tile, self._by_condition.get((When.ENTER, None), ())
            watching += self._by_condition.get((When.ENTER, state.script.source_of(unit)), ())
            watching += (number for number in anyone if self._triggers[number].side is unit.side)
        return (number for number in watching if self._triggers[number].covers(tile))

    def _props_in_sight(self, state: State) -> Iterator[str | int]:
        """Props are known without being seen. One counts as seen when an enemy on its tile would be."""
        looked_from = state.board, state.units, state.script.links
        if not self._props_to_see or looked_from == self._looked_from:
            return
        self._looked_from = looked_from
        eyes = [unit for unit in state.of_side(Side.PLAYER) if unit.active]
        for subject, key in state.script.links.items():
            if isinstance(subject, int) and key in self._props_to_see:
                tile = state.props[subject].tile
                in_sight = any(unit_sees(self._rules, state.board, unit, tile) for unit in eyes)
                if in_sight and tile not in state.hidden_from(Side.PLAYER):
                    yield key
