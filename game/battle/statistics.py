"""What each unit did in a battle, and each side's best turn, read from its events alone."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.battle.attribution import Attribution
from game.battle.record import BattleRecord
from game.battle.referee.apply import apply
from game.battle.referee.state import State
from game.rules.model import events as ev
from game.rules.model.units import DOWNED, REPORT, Unit
from game.terms import Side


class Stat(Enum):
    FELLED = auto()
    """Enemies killed or downed."""
    DAMAGE = auto()
    """Health that enemies really lost."""
    THROWN = auto()
    """Enemies sent over an edge."""
    HEALED = auto()
    REVIVED = auto()
    CHESTS = auto()
    DOORS = auto()
    TARGETS = auto()
    """Marked props destroyed."""
    SUMMIT = auto()
    REPORT = auto()
    WOUNDS = auto()
    """Health that it lost itself."""
    STEPS = auto()


# What makes a turn worth watching again.
POINTS = {
    Stat.FELLED: 8,
    Stat.DAMAGE: 1,
    Stat.THROWN: 5,
    Stat.HEALED: 1,
    Stat.REVIVED: 6,
    Stat.CHESTS: 4,
    Stat.TARGETS: 8,
    Stat.SUMMIT: 6,
    Stat.REPORT: 6,
}


class Fate(NamedTuple):
    """How a unit was last downed or killed."""

    round: int
    by: str | None
    """Whose doing it was, if another unit's."""
    fell: bool
    cause: str
    """The untranslated title of the status, prop or event that did it, if one did."""


@dataclass
class UnitStats:
    unit: Unit
    """As the battle has left it."""
    counts: Counter[Stat] = field(default_factory=Counter)
    slain: list[str] = field(default_factory=list)
    """The bosses and marked targets among those that it felled."""
    fate: Fate | None = None
    dead: bool = False
    left_in: int | None = None
    """The round in which it left with its layer, unless it came back."""


class Turn(NamedTuple):
    round: int
    orders: range
    """Counted as a replay's are."""


class BattleStats:
    def __init__(self, record: BattleRecord) -> None:
        self.units = {name: UnitStats(unit) for name, unit in record.start.units.items()}
        self._content, self._attribution = record.rules.content, Attribution()
        self._falling: set[str] = set()
        self._last_hits: dict[str, Fate] = {}
        """What last hurt each unit."""
        self._cause = ""
        self._points: Counter[Side] = Counter()
        """Of the turn that is being read."""
        self._best: dict[Side, tuple[int, Turn]] = {}
        state = opening = record.start
        bounds, first = [0, *record.orders, len(record.events)], 1
        for order, (start, stop) in enumerate(pairwise(bounds)):
            for event in record.events[start:stop]:
                self._attribution.follow(event, state.units)
                self._count(state, event)
                state = apply(state, event)
            if order and (state.acting is not opening.acting or order == len(record.orders)):
                self._close(Turn(opening.round, range(first, order + 1)))
                opening, first = state, order + 1
        for name, unit in state.units.items():
            self.units[name].unit = unit

    def total(self, side: Side, stat: Stat) -> int:
        return sum(each.counts[stat] for each in self.units.values() if each.unit.side is side)

    def best_turn(self, sides: list[Side]) -> Turn | None:
        """Return the turn in which one of some sides did most, or None if none did anything."""
        found = [self._best[side] for side in sides if side in self._best]
        return max(found, key=lambda each: each[0])[1] if found else None

    def _close(self, turn: Turn) -> None:
        for side, points in self._points.items():
            # Of two equal turns, the later decided more.
            if points and (side not in self._best or points >= self._best[side][0]):
                self._best[side] = points, turn
        self._points.clear()

    def _credit(self, name: str, stat: Stat, amount: int = 1) -> None:
        self.units[name].counts[stat] += amount
        self._points[self.units[name].unit.side] += POINTS.get(stat, 0) * amount

    def _actor(self, side: Side) -> str | None:
        """Name whose doing the present event is, if that is one of a side."""
        actor = self._attribution.actor
        return actor if actor and self.units[actor].unit.side is side else None

    def _count(self, state: State, event: ev.Event) -> None:
        """`state` is as it was before the event."""
        match event:
            case ev.Left(unit=name):
                self.units[name].left_in = state.round
            case ev.UnitFact():
                self._count_for(state, state.units[event.unit], event)
            case ev.Spawned(unit=unit):
                self.units.setdefault(unit.name, UnitStats(unit)).left_in = None
            case ev.TurnBegan():
                self._cause, self._falling = "", set()
            case ev.Happened(event=name):
                self._cause = self._content.events[name].title
            case ev.PropMoved(prop=number):
                self._cause = self._content.props[state.props[number].type].title
            case ev.PropRemoved(prop=number, burst=burst):
                if burst:
                    self._cause = self._content.props[state.props[number].type].title
                if state.props[number].target and (actor := self._actor(Side.PLAYER)):
                    self._credit(actor, Stat.TARGETS)
            case _:
                self._count_objective(state, event)

    def _count_objective(self, state: State, event: ev.Event) -> None:
        match event:
            case ev.Surveyed(side=side, on=True):
                for unit in state.standing(side):
                    if unit.tile in state.board.summit and not self.units[unit.name].counts[Stat.SUMMIT]:
                        self._credit(unit.name, Stat.SUMMIT)
            case ev.BattleEnded(winner="player"):
                for unit in state.standing(Side.PLAYER):
                    if REPORT in unit.statuses and unit.tile in state.board.exit:
                        self._credit(unit.name, Stat.REPORT)

    def _count_for(self, state: State, unit: Unit, event: ev.UnitFact) -> None:
        foe, friend = self._actor(unit.side.opponent), self._actor(unit.side)
        match event:
            case ev.Acted():
                self._cause, self._falling = "", set()
            case ev.Trapped(prop=kind):
                self._cause = self._content.props[kind].title
                self._falling.discard(unit.name)
            case ev.Stepped(gait=ev.Gait.PUSHED_OFF | ev.Gait.FALL) | ev.Dropped():
                self._falling.add(unit.name)
                if foe and not unit.downed:
                    self._credit(foe, Stat.THROWN)
            case ev.Stepped(gait=gait) if gait not in ev.FORCED:
                self._cause, self._falling = "", set()
                self._credit(unit.name, Stat.STEPS)
            case ev.Hurt():
                self._hurt(state, unit, event, foe)
            case ev.Healed(amount=amount) if friend and unit.health:
                self._credit(friend, Stat.HEALED, amount)
            case ev.StatusSet(status=status, on=False) if status == DOWNED and friend:
                self._credit(friend, Stat.REVIVED)
            case ev.Opened(prop=number) if state.props[number].opaque:
                self._credit(unit.name, Stat.DOORS)
            case ev.Opened(prop=number) if self._content.props[state.props[number].type].is_chest:
                self._credit(unit.name, Stat.CHESTS)
            case ev.Downed() | ev.Died():
                self._felled(unit, foe, dead=isinstance(event, ev.Died))

    def _felled(self, unit: Unit, foe: str | None, dead: bool) -> None:
        stats = self.units[unit.name]
        stats.unit, stats.dead, stats.fate = unit, dead, self._last_hits.get(unit.name)
        # One who dies of lying downed was counted when it fell.
        if foe and not unit.downed:
            self._credit(foe, Stat.FELLED)
            if dead and (unit.target or unit.profile.boss):
                self.units[foe].slain.append(unit.name)

    def _hurt(self, state: State, unit: Unit, event: ev.Hurt, foe: str | None) -> None:
        lost, actor = min(event.amount, unit.health), self._attribution.actor
        self._credit(unit.name, Stat.WOUNDS, lost)
        if foe:
            self._credit(foe, Stat.DAMAGE, lost)
        cause = self._content.statuses[event.status].title if event.status else self._cause
        fell = unit.name in self._falling
        self._falling.discard(unit.name)
        self._last_hits[unit.name] = Fate(state.round, None if actor == unit.name else actor, fell, cause)
