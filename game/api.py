"""Highground for scripts: bots, balance studies and map tools. It needs no display.

    board = load_board("maps/tor.tmx")
    battle = Battle(board, rules="squad", seed=1)
    while battle.winner is None:
        battle.play_ai()

The names in `__all__`, with the attributes that docs/api.md lists, are kept working in every release.
"""

from collections.abc import Mapping
from dataclasses import replace
from operator import index
from os import PathLike
from pathlib import Path
from types import MappingProxyType

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.record import record_battle, resume_battle
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.events import Event, Winner
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.registry import ruleset
from game.rules.vision import unit_sight
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.labels import Label
from game.saves.store import read_battle, read_label, write_save
from game.terms import Side
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board

__all__ = ["Battle", "MapError", "SaveError", "load_board"]


class Battle:
    """A battle on a board, under the map's own rules unless others are named."""

    def __init__(
        self, board: Board, rules: str | None = None, seed: int = 0, difficulty: str = "normal"
    ) -> None:
        if not isinstance(board, Board):
            raise TypeError(f"a Battle needs a board from load_board(), not {board!r}")
        # Dice hash the seed's text, in which 1.0 would differ from 1.
        dice, chosen = SeededDice(index(seed)), ruleset(board.rules if rules is None else rules, board.pack)
        self._take_up(Referee(board, chosen, dice, difficulty=_difficulty(difficulty)))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Battle":
        """Open a save, from a script or from the window. Raises SaveError for a bad one."""
        battle = cls.__new__(cls)
        game, record = read_battle(Path(path))
        battle._take_up(resume_battle(record), record.hotseat, (game, read_label(Path(path))))
        return battle

    def _take_up(
        self, referee: Referee, hotseat: bool = False, loaded: tuple[Game, Label] | None = None
    ) -> None:
        self._referee, self._hotseat, self._loaded = referee, hotseat, loaded
        self._boards = referee.start.board, referee.board
        """The ground as it was last asked for, and the same with its map's spawns and pack."""

    def save(self, path: str | PathLike[str]) -> None:
        """Write the battle whole or not at all. Raises SaveError rather than replace what is no good save."""
        record = record_battle(self._referee, self._hotseat)
        if self._loaded:
            # What a window's save holds beside the battle is carried over, so saving it back loses nothing.
            game, label = self._loaded
            write_save(Path(path), game._replace(battle=record), label.name, label.picture)
        else:
            write_save(Path(path), Game(record))

    @property
    def side(self) -> str:
        """Who acts now: "player" or "enemy"."""
        return self._referee.state.acting.value

    @property
    def round(self) -> int:
        return self._referee.state.round

    @property
    def winner(self) -> Winner | None:
        return self._referee.state.winner

    @property
    def units(self) -> Mapping[str, Unit]:
        """Every living unit by name, hidden or not, as it is now."""
        return MappingProxyType(self._referee.state.units)

    @property
    def board(self) -> Board:
        """The board as it is now, without fog."""
        now, first = self._referee.state.board, self._referee.board
        if now is not self._boards[0]:
            self._boards = now, replace(now, spawns=first.spawns, props=first.props, pack=first.pack)
        return self._boards[1]

    @property
    def props(self) -> Mapping[Tile, str]:
        """The type of the prop on each tile, without fog. Of two, it gives the one that fills the tile."""
        props = sorted(self._referee.state.props.values(), key=lambda prop: (prop.solid, not prop.smoke))
        return MappingProxyType({prop.tile: prop.type for prop in props})

    @property
    def dialogue(self) -> list[tuple[str, str]]:
        """What has been said so far, as (speaker, text). Narration has an empty speaker."""
        return [(line.speaker, line.text) for line in self._referee.state.dialogue]

    def sight(self, name: str) -> frozenset[Tile]:
        """Return the tiles on which a unit would see an enemy."""
        unit, referee = self.units[name], self._referee
        return unit_sight(referee.rules, referee.state.board, unit) if unit.active else frozenset()

    def options(self, name: str) -> list[Option]:
        """Return every order that a unit may be given now, judged by what its side knows."""
        return self._referee.options(name)

    def do(self, option: Option) -> list[Event]:
        """Carry out an option and return its events. Raises ValueError if it is no longer legal."""
        if not isinstance(option, Option):
            raise TypeError(f"do() needs one of the orders from options(), not {option!r}")
        return self._referee.do(option)

    def suggest(self, difficulty: str = "normal") -> Option | None:
        """Return the AI's next order for the acting side, or None if it would end the turn."""
        state = self._referee.state
        return choose_order(self._referee.rules, state.view(state.acting), _difficulty(difficulty))

    def end_turn(self) -> None:
        self._referee.end_turn()

    def play_ai(self) -> None:
        """Let the built-in AI play the rest of the acting side's turn, and end it."""
        referee = self._referee
        side = referee.state.acting
        difficulty = referee.difficulty if side is Side.ENEMY else Difficulty.NORMAL
        while order := choose_order(referee.rules, referee.state.view(side), difficulty):
            referee.do(order)
        referee.end_turn()


def _difficulty(name: str) -> Difficulty:
    if name not in tuple(Difficulty):
        raise ValueError(f"there is no difficulty called {name!r}: use {', '.join(Difficulty)}")
    return Difficulty(name)
