"""Carries out orders: checks that they are legal, rolls their dice and records what happens."""

from collections.abc import Sequence
from functools import reduce

from game.battle.referee import fog, victory
from game.battle.referee.dice import Dice
from game.battle.referee.state import Knowledge, State, apply
from game.level.board import Board
from game.rules.default_forces import with_default_forces
from game.rules.model import events as ev
from game.rules.model.actions import Action
from game.rules.model.chance import Amount, Purpose
from game.rules.model.options import Attempt, Effects, Harm, Mend, Option, Refill, Walk
from game.rules.model.units import Status, Unit
from game.rules.ruleset import Ruleset, options_of
from game.terms import Side

_CHANGES_SIGHT = (ev.Stepped, ev.Died, ev.Surveyed, ev.StatusSet, ev.TurnBegan)


class Referee:
    def __init__(self, board: Board, rules: Ruleset, dice: Dice, units: Sequence[Unit] | None = None) -> None:
        """Begin a battle, with the map's units unless others are given."""
        self.rules = rules
        self.dice = dice
        forces = rules.recruit(with_default_forces(board, rules)) if units is None else units
        by_name = {unit.name: unit for unit in forces}
        self.start = self.state = State(board, by_name, dict.fromkeys(Side, Knowledge()))
        self.events: list[ev.Event] = []
        """All that has happened. Applied to `start` in order, they give `state`."""
        self.orders: list[int] = []
        """Where in `events` each order begins. Ending a turn is one."""
        self._begin_turn(Side.PLAYER, 1)

    @classmethod
    def resumed(
        cls,
        rules: Ruleset,
        dice: Dice,
        start: State,
        events: Sequence[ev.Event],
        orders: Sequence[int],
        state: State,
    ) -> "Referee":
        referee = cls.__new__(cls)
        referee.rules, referee.dice, referee.start, referee.state = rules, dice, start, state
        referee.events, referee.orders = list(events), list(orders)
        return referee

    def options(self, name: str) -> list[Option]:
        unit = self.state.units.get(name)
        return options_of(self.rules, self.state.view(unit.side), unit) if unit else []

    def do(self, option: Option) -> list[ev.Event]:
        """Carry out an order that is on offer, at the terms it was offered on."""
        current = next((each for each in self._like(option) if _same_terms(each, option)), None)
        if current is None:
            raise ValueError(f"{option!r} is no longer legal")
        self.orders.append(first := len(self.events))
        if current.path:
            self._travel(current)
        else:
            self._resolve(current.effects)
        self._settle()
        return self.events[first:]

    def _like(self, option: Option) -> list[Option]:
        """Return the options that an order could be, without building the unit's hundreds of moves."""
        unit = self.state.units.get(option.unit)
        if unit is None or unit.side is not self.state.acting or self.state.winner is not None:
            return []
        view = self.state.view(unit.side)
        if option.action != Action.MOVE:
            return self.rules.actions(view, unit)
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
            if Status.REVEALED in unit.statuses:
                self._record(ev.StatusSet(unit.name, Status.REVEALED, on=False))
        self._resolve(self.rules.start_turn(self.state.truth()))
        self._settle()

    def _settle(self, round_over: bool = False) -> None:
        self._resolve(tuple(self.rules.settle(self.state.truth())))
        if winner := victory.winner(self.state, round_over):
            self._record(ev.BattleEnded(winner))

    def _travel(self, option: Option) -> None:
        """Carry out an order that moves someone, as far as hidden enemies let it go."""
        truth = self.state.truth()
        mover = truth.units[option.target or option.unit]
        walking = option.action is Action.MOVE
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
        if taken:
            self._resolve(self.rules.move_along(truth, mover, option.path[:taken]).effects)
        # Whoever is walked into is found out, or the same order would be offered again.
        if blocker and mover.name in self.state.units:
            self._record(ev.StatusSet(blocker.name, Status.REVEALED, on=True))
        self._resolve((ev.Interrupted(mover.name),))

    def _resolve(self, effects: Effects) -> None:
        for effect in effects:
            if isinstance(effect, Refill):
                total = self._roll(effect.amount, Purpose.POWER, effect.side, None)
                self._resolve(tuple(ev.MeterSet(name, effect.meter, total) for name in effect.units))
            elif not isinstance(effect, Walk | Attempt | Harm | Mend | ev.UnitFact):
                self._record(effect)
            elif unit := self.state.units.get(effect.unit):
                self._befall(unit, effect)

    def _befall(self, unit: Unit, effect: Walk | Attempt | Harm | Mend | ev.Event) -> None:
        match effect:
            case Walk():
                self._walk(effect)
            case Attempt():
                checked = ev.Checked(unit.name, effect.check, self.dice.roll(effect.check.sides))
                self._record(checked)
                self._resolve(effect.success if checked.passed else effect.failure)
            case Harm():
                damage = self._roll(effect.amount, Purpose.DAMAGE, unit.side, unit.name)
                self._record(ev.Hurt(unit.name, damage, effect.critical))
                if damage >= unit.health:
                    self._resolve((ev.Died(unit.name), *effect.on_kill))
            case Mend():
                healing = self._roll(effect.amount, Purpose.HEALING, unit.side, unit.name)
                self._record(ev.Healed(unit.name, min(healing, unit.profile.health - unit.health)))
            case _:
                self._record(effect)

    def _walk(self, walk: Walk) -> None:
        for tile in walk.path:
            unit = self.state.units[walk.unit]
            step = ev.Stepped(
                unit.name, unit.tile, tile, self.rules.gait(self.state.board, unit, unit.tile, tile)
            )
            self._record(step)
            for reaction in self.rules.reactions(self.state.truth(), step):
                self._resolve(reaction.effects)
                if unit.name not in self.state.units:
                    return

    def _roll(self, amount: Amount, purpose: Purpose, side: Side, unit: str | None) -> int:
        faces = tuple(self.dice.roll(amount.sides) for _ in range(amount.dice))
        total = amount.total(sum(faces))
        self._record(ev.Rolled(side, unit, purpose, amount.sides, faces, total))
        return total

    def _record(self, event: ev.Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)
        if isinstance(event, _CHANGES_SIGHT):
            for side in Side:
                for sighting in list(fog.sightings(self.rules, self.state, side)):
                    self._record(sighting)


def _same_terms(a: Option, b: Option) -> bool:
    return (a.tile, a.action, a.target, a.cost, a.check) == (b.tile, b.action, b.target, b.cost, b.check)
