"""A saved battle as scenes to watch. It applies the saved events, and runs no rules."""

from itertools import pairwise
from typing import NamedTuple

from game.battle.record import BattleRecord, resume_battle
from game.battle.seen_events import SeenEvent, witnessed
from game.rules.model.view import View
from game.terms import Side


class ReplayStep(NamedTuple):
    """What a side saw of one order, and its view afterwards."""

    order: int
    """Counted over both sides' orders, seen or not."""
    seen_events: list[SeenEvent]
    view: View


class Replay:
    def __init__(self, record: BattleRecord, watcher: Side | None = None) -> None:
        """Unless the `watcher` is named, it is the player or, of two people, the one whose turn it is."""
        self._referee = referee = resume_battle(record)
        self.board = referee.board
        self.rules = referee.rules
        present = referee.state
        playing = watcher or (present.acting if record.hotseat else Side.PLAYER)
        self.sides = list(Side) if present.winner else [playing]
        """Whose views may be watched. The other side's would spoil a battle that is still going on."""

    def scenes(self, side: Side) -> list[ReplayStep]:
        """Return the opening, then each order of which a side saw anything."""
        if side not in self.sides:
            raise ValueError("the other side's view is hidden until the battle is over")
        events, state = self._referee.events, self._referee.start
        scenes: list[ReplayStep] = []
        for order, (first, last) in enumerate(pairwise([0, *self._referee.orders, len(events)])):
            seen_events, state = witnessed(state, events[first:last], side)
            if seen_events or not scenes:
                scenes.append(ReplayStep(order, seen_events, state.view(side)))
        return scenes
