"""A battle as a save holds it: facts, so that no change to the rules or the rosters alters its past."""

from collections.abc import Mapping
from functools import reduce
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.ai.difficulty import Difficulty
from game.battle.board_record import BoardRecord, rebuild_board, record_board
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.battle.referee.state import Knowledge, State, apply
from game.level.board import Board
from game.rules.model.events import Event, Rope, Stepped, Winner
from game.rules.model.units import Unit
from game.rules.registry import ruleset
from game.terms import RulesName, Side

Count = Annotated[int, Meta(ge=0)]


class Moment(Struct, frozen=True):
    """A `State` without its board."""

    units: Mapping[str, Unit]
    knowledge: Mapping[Side, Knowledge]
    acting: Side
    round: Count
    rope: Rope | None
    progress: Count
    last_hurt: Count
    winner: Winner | None

    @classmethod
    def of(cls, state: State) -> "Moment":
        return cls(**{name: value for name, value in asdict(state).items() if name != "board"})

    def on(self, board: Board) -> State:
        return State(board, **asdict(self))


class BattleRecord(Struct, frozen=True):
    rules: RulesName
    difficulty: Difficulty
    hotseat: bool
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]+\Z")]
    """As text, because a seed may be longer than JSON's numbers."""
    rolled: Count
    """How many dice the seed has given."""
    board: BoardRecord
    start: Moment
    events: tuple[Event, ...]
    orders: tuple[Count, ...]
    """Where in `events` each order begins."""
    present: Moment


def record_battle(referee: Referee, difficulty: Difficulty, hotseat: bool) -> BattleRecord:
    assert isinstance(referee.dice, SeededDice)
    return BattleRecord(
        rules=referee.rules.name,
        difficulty=difficulty,
        hotseat=hotseat,
        seed=str(referee.dice.seed),
        rolled=referee.dice.rolled,
        board=record_board(referee.state.board),
        start=Moment.of(referee.start),
        events=tuple(referee.events),
        orders=tuple(referee.orders),
        present=Moment.of(referee.state),
    )


def resume_battle(record: BattleRecord) -> Referee:
    board = rebuild_board(record.board)
    return Referee.resumed(
        ruleset(record.rules),
        SeededDice(int(record.seed), record.rolled),
        record.start.on(board),
        record.events,
        record.orders,
        record.present.on(board),
    )


def check_battle(record: BattleRecord) -> None:
    """Raise ValueError unless the battle's parts agree with each other."""
    referee = resume_battle(record)
    board, present = referee.state.board, referee.state
    for state in (referee.start, present):
        _check_state(state)
    if list(record.orders) != sorted(record.orders) or max(record.orders, default=0) > len(record.events):
        raise ValueError("its orders are out of order")
    if any(isinstance(event, Stepped) and not board.standable(event.tile) for event in record.events):
        raise ValueError("a unit steps where nobody can stand")
    try:
        replayed = reduce(apply, record.events, referee.start)
    except KeyError as error:
        raise ValueError(f"an event names {error}, who is not there") from None
    if (replayed.units, replayed.round, replayed.winner) != (present.units, present.round, present.winner):
        raise ValueError("its events do not lead to its present")


def _check_state(state: State) -> None:
    if set(state.knowledge) != set(Side):
        raise ValueError("a side is missing")
    if len({unit.tile for unit in state.units.values()}) < len(state.units):
        raise ValueError("two units share a tile")
    for name, unit in state.units.items():
        if name != unit.name or not state.board.standable(unit.tile):
            raise ValueError(f"{name!r} is out of place")
