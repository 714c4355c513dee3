"""Fires triggers, and carries out what they do."""

from collections.abc import Iterable

from game.ai.difficulty import Difficulty
from game.battle.referee.dice import Dice
from game.battle.referee.resolver import Resolver
from game.battle.referee.state import State
from game.battle.referee.triggers import layers
from game.battle.referee.triggers.conditions import Watcher
from game.level.board import Board
from game.level.firing_order import FiringQueue
from game.level.layers import after_firing, changed_tiles
from game.level.objects import Trigger
from game.rules.abilities.effects import next_to_break
from game.rules.model import events as ev
from game.rules.model.options import Land
from game.rules.model.units import REPORT
from game.rules.objectives import SURVIVE_ROUNDS
from game.rules.ruleset import Ruleset
from game.terms import Objective, Side, When


class TriggerResolver(Resolver):
    def __init__(self, rules: Ruleset, dice: Dice, difficulty: Difficulty, state: State) -> None:
        super().__init__(rules, dice, difficulty, state)
        self._triggers = state.script.source.triggers
        self._watcher = Watcher(rules, state.script.source)
        self._declared_winner: Side | None = None
        """By a trigger's `end`, until the rest of what is happening is settled."""

    def _record(self, event: ev.Event) -> None:
        if self._triggers:
            self._watcher.note(self.state, event)
        super()._record(event)

    def _record_all(self, events: Iterable[ev.Event]) -> None:
        for event in list(events):
            self._record(event)

    def _break_props(self) -> None:
        while breaking := next_to_break(self.rules, self.state.truth()):
            self._resolve(breaking)

    def _fire_triggers(self, round_begins: bool = False) -> None:
        """Fire all that the latest events have set off, and all that those set off in turn."""
        if not self._triggers:
            return
        if round_begins:
            self._watcher.note_round(self.state.round)
        self._watcher.note_units_in_view(self.state)
        queue = FiringQueue(self._triggers)
        queue.add(self._watcher.take(self.state))
        while (number := queue.pop(self.state.script.fired, self.state.script.off)) is not None:
            self._record(ev.Fired(number))
            self._fire(self._triggers[number])
            queue.add(self._watcher.take(self.state))

    def _fire(self, trigger: Trigger) -> None:
        silent = {unit.name for unit in self.state.truth().fallen if unit.side is Side.PLAYER}
        if trigger.when is When.DEATH:
            silent.difference_update(trigger.subjects)
        self._record_all(ev.Said(speaker, text) for speaker, text in trigger.say if speaker not in silent)
        if after_firing(self.state.script.off, trigger) != self.state.script.off:
            self._switch_layers(trigger)
            self._break_props()
        if trigger.objective:
            self._change_objective(trigger.objective)
        if trigger.next:
            self._record(ev.NextChosen(trigger.next))
        self._declared_winner = self._declared_winner or trigger.end

    def _switch_layers(self, trigger: Trigger) -> None:
        """Hide and show as one change, so that nobody falls between an old bridge and a new one."""
        before, script, source = self.state, self.state.script, self.state.script.source
        off = after_firing(script.off, trigger)
        was_absent, absent = source.absent(script.off), source.absent(off)
        # No line of sight is drawn until everyone has ground to stand on.
        self._sight_held, first = True, len(self.events)
        self._record(ev.LayersChanged(changed_tiles(source, script.off, off), trigger.show, trigger.hide))
        ground_changed = self.state.board is not before.board
        gone = [source.layers[number] for number in absent - was_absent]
        self._record_all(layers.departures(self.rules, before, gone))
        if ground_changed:
            self._clear_lost_ground(before.board)
        self._sight_held = False
        self._update_sight()
        moved = [each for each in self.events[first:] if isinstance(each, ev.Stepped)]
        self._resolve(tuple(Land(each.unit) for each in moved if self.state.truth().props_at(each.tile)))
        for number in sorted(was_absent - absent):
            layer, is_new = source.layers[number], number in script.awaited
            for spawn in layer.spawns:
                if is_new or spawn.name in script.units_away:
                    self._record_all(layers.unit_arrival(self.rules, self.difficulty, self.state, spawn))
            props = [prop for prop in layer.props if is_new or prop.key in script.props_away]
            self._record_all(layers.prop_arrivals(self.rules, self.state, props) if props else ())

    def _clear_lost_ground(self, old: Board) -> None:
        for displaced in (layers.displaced_units, layers.displaced_props, layers.loosened_tethers):
            self._record_all(displaced(self.state, old))

    def _change_objective(self, objective: Objective) -> None:
        state, rounds = self.state, self.state.script.source.rounds
        if objective is Objective.SURVIVE:
            # The rounds to survive are counted from this one.
            rounds = state.round - 1 + (rounds or SURVIVE_ROUNDS)
        carriers = (unit for unit in state.units.values() if REPORT in unit.statuses)
        self._record_all(ev.StatusSet(unit.name, REPORT, on=False) for unit in carriers)
        self._record_all(ev.PropRemoved(prop.id) for prop in state.props.values() if prop.type == REPORT)
        self._record(ev.ObjectiveChanged(objective, rounds))
