"""Carries out orders: checks that they are legal, and runs the turns."""

from collections.abc import Sequence
from functools import reduce

from game.ai.difficulty import Difficulty
from game.battle.handicap import handicapped
from game.battle.referee import exploration, random_events, report, victory
from game.battle.referee.apply import apply
from game.battle.referee.dice import Dice
from game.battle.referee.state import State, opening_state
from game.battle.referee.triggers import layers, schedule
from game.battle.referee.triggers.firing import TriggerResolver
from game.content.random_events import LONG_QUIET
from game.level.board import Board
from game.rules.abilities.props import set_out
from game.rules.default_forces import with_default_forces
from game.rules.model import events as ev
from game.rules.model.chance import Purpose
from game.rules.model.options import MOVE, Option
from game.rules.model.units import REVEALED, Unit
from game.rules.ruleset import Ruleset, TileChoice, options_of
from game.terms import Side


class Referee(TriggerResolver):
    """Applied to `start` in order, its `events` give its `state`."""

    def __init__(
        self,
        board: Board,
        rules: Ruleset,
        dice: Dice,
        units: Sequence[Unit] | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> None:
        """Begin a battle, with the map's units unless others are given."""
        forces = rules.recruit(with_default_forces(board, rules)) if units is None else units
        forces = [handicapped(unit, difficulty) for unit in forces]
        placed = set_out(rules, opening_state(board, forces).truth(), board.props)
        start = opening_state(board, forces, [each.prop for each in placed])
        self._set_up(board, rules, dice, difficulty, start)
        self._resolve(tuple(layers.links(board.props, placed)))
        self._begin_turn(Side.PLAYER, 1)

    @classmethod
    def unstarted(
        cls, board: Board, rules: Ruleset, dice: Dice, difficulty: Difficulty, start: State
    ) -> "Referee":
        """Return a referee in whose battle nothing has happened yet, to be given a saved past."""
        referee = cls.__new__(cls)
        referee._set_up(board, rules, dice, difficulty, start)
        return referee

    def _set_up(self, board: Board, rules: Ruleset, dice: Dice, difficulty: Difficulty, start: State) -> None:
        super().__init__(rules, dice, difficulty, start)
        self.board, self.start = board, start
        """The board is as its map gave it. The state holds it as it is now."""
        self.orders: list[int] = []
        """Where in `events` each order begins. Ending a turn is one."""

    def options(self, name: str) -> list[Option]:
        unit = self.state.units.get(name)
        return options_of(self.rules, self.state.view(unit.side), unit) if unit else []

    def do(self, option: Option) -> list[ev.Event]:
        """Carry out an order that is on offer, at the terms it was offered on."""
        current = next((each for each in self._candidates(option) if _same_terms(each, option)), None)
        if current is None:
            raise ValueError(f"{option!r} is no longer legal")
        self.orders.append(first := len(self.events))
        if current.path:
            self._travel(current)
        else:
            self._resolve(current.effects)
        self._settle()
        return self.events[first:]

    def _candidates(self, option: Option) -> list[Option]:
        """Return the options that an order could be, without building the unit's hundreds of moves."""
        unit = self.state.units.get(option.unit)
        if (
            unit is None
            or not unit.active
            or unit.side is not self.state.acting
            or self.state.winner is not None
        ):
            return []
        view = self.state.view(unit.side)
        if option.action != MOVE:
            return self.rules.actions(view, unit, TileChoice(lambda *_: [option.tile], 1))
        move_limits = self.rules.move_limits(view, unit)
        if move_limits.allows(option.path):
            return [self.rules.move_along(view, unit, option.path)]
        route = move_limits.routes().get(option.tile)
        return [self.rules.move_along(view, unit, route.path)] if route else []

    def end_turn(self) -> list[ev.Event]:
        if self.state.winner is not None:
            return []
        self.orders.append(first := len(self.events))
        side = self.state.acting
        self._resolve(self.rules.end_turn(self.state.truth()))
        self._resolve(tuple(victory.turn_results(self.state)))
        self._settle(round_over=side is Side.ENEMY)
        if self.state.winner is None:
            self._begin_turn(side.opponent, self.state.round + (side is Side.ENEMY))
        return self.events[first:]

    def take_back(self) -> None:
        """Forget the last order, which must have rolled no dice."""
        del self.events[self.orders.pop() :]
        self.state = reduce(apply, self.events, self.start)

    def _begin_turn(self, side: Side, round_: int) -> None:
        self._record(ev.TurnBegan(side, round_))
        for unit in self.state.of_side(side):
            if REVEALED in unit.statuses:
                self._record(ev.StatusSet(unit.name, REVEALED, on=False))
        if side is Side.PLAYER:
            self._fire_triggers(round_begins=True)
            if self._declared_winner:
                self._settle()
                return
            self._resolve(tuple(schedule.announcement(self.state)))
            self._start_round()
        self._resolve(self.rules.start_turn(self.state.truth()))
        self._settle()

    def _start_round(self) -> None:
        first = len(self.events)
        self._resolve(self.rules.start_round(self.state.truth()))
        rolls = (each for each in self.events[first:] if isinstance(each, ev.Rolled))
        rolled_event = any(
            each.purpose is Purpose.POWER and each.total == random_events.EVENT_ROLL for each in rolls
        )
        if self.board.explore and (rolled_event or self.state.quiet_rounds >= LONG_QUIET):
            self._resolve(random_events.draw(self.rules, self.state, self.dice))

    def _settle(self, round_over: bool = False) -> None:
        self._break_props()
        fired = self.state.script.fired
        self._fire_triggers()
        if self.state.script.fired is not fired:
            self._resolve(tuple(schedule.revised_announcement(self.state)))
        latest = self.events[self.orders[-1] if self.orders else 0 :]
        self._resolve(tuple(exploration.waking(self.rules, self.state, latest, self._doors_opened)))
        self._doors_opened.clear()
        self._resolve(tuple(report.dropped(self.rules, self.state)))
        self._resolve(tuple(report.taken(self.rules, self.state)))
        self._resolve(tuple(self.rules.settle(self.state.truth())))
        self._watcher.forget()
        if self._declared_winner:
            self._record(
                ev.BattleEnded("player" if self._declared_winner is Side.PLAYER else "enemy", "trigger")
            )
            self._declared_winner = None
        elif ended := victory.verdict(self.state, self.start, round_over):
            self._record(ended)

    def _travel(self, option: Option) -> None:
        """Carry out an order that moves someone, as far as hidden enemies let it go."""
        truth = self.state.truth()
        mover = truth.units[option.target or option.unit]
        walking = option.action == MOVE
        blocker, taken = None, 0
        for count, tile in enumerate(option.path, 1):
            occupant = truth.unit_at(tile)
            if occupant and occupant.side is not mover.side:
                blocker = occupant
                break
            if occupant is None:
                taken = count
            if walking and self.rules.halts_at(truth, mover, tile):
                break
        if taken == len(option.path):
            self._resolve(option.effects)
            return
        first = len(self.events)
        if taken:
            self._resolve(self.rules.move_along(truth, mover, option.path[:taken]).effects)
        # A reaction on the way may have stopped the mover sooner, or cleared the way.
        now = self.state.units
        arrived = mover.name in now and now[mover.name].tile == (mover.tile, *option.path)[taken]
        stopped = any(isinstance(event, ev.Halted | ev.Downed) for event in self.events[first:])
        if stopped or not arrived or (blocker and self.state.truth().unit_at(blocker.tile) is None):
            return
        # Whoever is walked into is found out, or the same order would be offered again.
        if blocker:
            self._resolve((ev.StatusSet(blocker.name, REVEALED, on=True),))
        self._resolve((ev.Interrupted(mover.name),))


def _same_terms(a: Option, b: Option) -> bool:
    return (a.tile, a.action, a.target, a.cost, a.check) == (b.tile, b.action, b.target, b.cost, b.check)
