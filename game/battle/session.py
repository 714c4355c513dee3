"""One battle, as the window sees it: views in, orders out."""

from collections.abc import Sequence

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.record import BattleRecord, record_battle, resume_battle
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.battle.seen_events import SeenEvent, witnessed
from game.battle.undo import undo_obstacle
from game.level.board import Board
from game.rules.model.events import UnitFact
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.registry import ruleset
from game.terms import Side


class Session:
    def __init__(
        self,
        board: Board,
        rules: str | None = None,
        seed: int = 0,
        difficulty: Difficulty = Difficulty.NORMAL,
        hotseat: bool = False,
        units: Sequence[Unit] | None = None,
    ) -> None:
        """Begin a battle, with the map's units unless others are given."""
        chosen = ruleset(board.rules if rules is None else rules, board.pack)
        self._take_up(Referee(board, chosen, SeededDice(seed), units, difficulty), hotseat)

    @classmethod
    def resume(cls, record: BattleRecord) -> "Session":
        session = cls.__new__(cls)
        session._take_up(resume_battle(record), record.hotseat)
        session.resumed = True
        return session

    def _take_up(self, referee: Referee, hotseat: bool) -> None:
        self._referee = referee
        self.board = referee.board
        """As its map gave it. A view holds it as it is now."""
        self.rules = referee.rules
        self.difficulty = referee.difficulty
        self.hotseat = hotseat
        self.resumed = False
        """Whether it was taken up from a save, even one from before the first order."""
        self._told = dict.fromkeys(Side, (0, referee.start))

    def record(self) -> BattleRecord:
        return record_battle(self._referee, self.hotseat)

    @property
    def acting(self) -> Side:
        return self._referee.state.acting

    @property
    def under_way(self) -> bool:
        """Whether any order has been given."""
        return bool(self._referee.orders)

    def view(self, side: Side) -> View:
        return self._referee.state.view(side)

    def do(self, option: Option) -> None:
        self._referee.do(option)

    def end_turn(self) -> None:
        self._referee.end_turn()

    def advice(self) -> Option | None:
        """Return the AI's next order for the acting side, or None when it would end the turn."""
        return choose_order(self.rules, self.view(self.acting), self.difficulty)

    @property
    def undo_obstacle(self) -> str | None:
        """Why the acting side cannot take back its last order; None when it can."""
        referee = self._referee
        last = referee.events[referee.orders[-1] :] if referee.orders else ()
        return undo_obstacle(last, self.view(self.acting), self.rules.content)

    def undo(self) -> str | None:
        """Take back the acting side's last order, and return whose it was."""
        if obstacle := self.undo_obstacle:
            raise ValueError(obstacle)
        referee = self._referee
        undone = referee.events[referee.orders[-1] :]
        referee.take_back()
        for side, (told, _) in self._told.items():
            if told > len(referee.events):
                self._told[side] = (len(referee.events), referee.state)
        return next((event.unit for event in undone if isinstance(event, UnitFact)), None)

    def news(self, side: Side) -> list[SeenEvent]:
        """Return what a side has seen since it was last asked."""
        told, state = self._told[side]
        seen_events, state = witnessed(state, self._referee.events[told:], side)
        self._told[side] = (len(self._referee.events), state)
        return seen_events
