"""One battle, as the window and the scripts see it: views in, orders out."""

from typing import NamedTuple

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.level.board import Board
from game.level.terms import Side
from game.play.handicap import handicapped
from game.referee.dice import SeededDice
from game.referee.fog import witnesses
from game.referee.referee import Referee
from game.referee.state import apply
from game.rules.events import Event
from game.rules.options import Option
from game.rules.registry import ruleset
from game.rules.view import View


class Beat(NamedTuple):
    """An event that a side saw, with that side's view before and after it."""

    event: Event
    before: View
    after: View


class Session:
    def __init__(
        self,
        board: Board,
        rules: str | None = None,
        seed: int = 0,
        difficulty: Difficulty = Difficulty.NORMAL,
    ) -> None:
        self.board = board
        self._difficulty = difficulty
        self.rules = ruleset(board.rules if rules is None else rules)
        self._referee = Referee(handicapped(board, self.rules, difficulty), self.rules, SeededDice(seed))
        self._told = dict.fromkeys(Side, (0, self._referee.start))

    @property
    def acting(self) -> Side:
        return self._referee.state.acting

    def view(self, side: Side) -> View:
        return self._referee.state.view(side)

    def do(self, option: Option) -> None:
        self._referee.do(option)

    def end_turn(self) -> None:
        self._referee.end_turn()

    def advice(self) -> Option | None:
        """Return the AI's next order for the acting side, or None when it would end the turn."""
        return choose_order(self.rules, self.view(self.acting), self._difficulty)

    def news(self, side: Side) -> list[Beat]:
        """Return what a side has seen since it was last asked."""
        told, state = self._told[side]
        beats = []
        for event in self._referee.events[told:]:
            before, state = state, apply(state, event)
            if witnesses(before, side, event):
                beats.append(Beat(event, before.view(side), state.view(side)))
        self._told[side] = (len(self._referee.events), state)
        return beats
