"""A battle at one moment, with all its past: what a save is written from, and a replay plays."""

from msgspec import Struct

from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.battle.referee.state import State
from game.level.board import Board
from game.rules.model.events import Event
from game.rules.ruleset import Ruleset


class BattleRecord(Struct, frozen=True):
    """Nothing in it changes, so another thread may write it while the battle goes on."""

    rules: Ruleset
    difficulty: Difficulty
    hotseat: bool
    seed: int
    rolled: int
    """How many dice the seed has given."""
    board: Board
    """As its map gave it."""
    start: State
    events: tuple[Event, ...]
    orders: tuple[int, ...]
    """Where in `events` each order begins."""
    present: State


def record_battle(referee: Referee, hotseat: bool = False) -> BattleRecord:
    assert isinstance(referee.dice, SeededDice)
    return BattleRecord(
        rules=referee.rules,
        difficulty=referee.difficulty,
        hotseat=hotseat,
        seed=referee.dice.seed,
        rolled=referee.dice.rolled,
        board=referee.board,
        start=referee.start,
        events=tuple(referee.events),
        orders=tuple(referee.orders),
        present=referee.state,
    )


def resume_battle(record: BattleRecord) -> Referee:
    dice = SeededDice(record.seed, record.rolled)
    referee = Referee.unstarted(record.board, record.rules, dice, record.difficulty, record.start)
    referee.state, referee.events, referee.orders = record.present, list(record.events), list(record.orders)
    return referee
