"""Many battles of the opponent against itself, to tell whether a map is fair."""

import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from hashlib import blake2b
from multiprocessing import get_context
from pickle import dumps, loads
from typing import NamedTuple

from game.ai.commander import choose_order
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.events import Died, Stepped, Winner
from game.rules.registry import ruleset
from game.terms import Side

# Starting a worker and filling its caches costs about as much as this many battles.
BATTLES_PER_WORKER = 4
# Windows refuses any more.
MOST_WORKERS = 61
# The rules draw only a battle with no damage, so wounds that are healed as they come could go on for ever.
LONGEST_BATTLE = 300


class Record(NamedTuple):
    """How one battle went."""

    winner: Winner
    rounds: int
    stood: Counter[tuple[Side, Tile]]
    """How often a unit of each side ended its turn on each tile."""
    fell: Counter[tuple[Side, Tile]]


def battle_seeds(seed: int, battles: int) -> Iterator[int]:
    """Yield a seed for each battle. They are hashed, so that the runs of two seeds share no battle."""
    for number in range(battles):
        yield int.from_bytes(blake2b(f"battle {seed} {number}".encode(), digest_size=6).digest(), "big")


def play_out(board: Board, rules: str, seed: int) -> Record:
    referee = Referee(board, ruleset(rules), SeededDice(seed))
    stood: Counter[tuple[Side, Tile]] = Counter()
    while referee.state.winner is None and referee.state.round <= LONGEST_BATTLE:
        side = referee.state.acting
        while order := choose_order(referee.rules, referee.state.view(side)):
            referee.do(order)
        stood.update((side, unit.tile) for unit in referee.state.of_side(side))
        referee.end_turn()
    return Record(
        referee.state.winner or "draw",
        min(referee.state.round, LONGEST_BATTLE),
        stood,
        Counter(_falls(referee)),
    )


def simulate(board: Board, rules: str, seeds: Iterable[int], cores: int | None = None) -> Iterator[Record]:
    """Yield each seed's battle in order, using every core unless told how many."""
    seeds = list(seeds)
    workers = min(cores or usable_cores(), len(seeds) // BATTLES_PER_WORKER, MOST_WORKERS)
    if workers < 2:
        yield from (play_out(board, rules, seed) for seed in seeds)
        return
    # Spawned on every platform: a fork would copy whatever threads and displays this process has.
    with ProcessPoolExecutor(workers, get_context("spawn"), _ignore_interrupts) as pool:
        try:
            yield from pool.map(partial(_play_packed, dumps(board), rules), seeds)
        finally:
            pool.shutdown(cancel_futures=True)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _falls(referee: Referee) -> Iterator[tuple[Side, Tile]]:
    tiles = {name: unit.tile for name, unit in referee.start.units.items()}
    for event in referee.events:
        if isinstance(event, Stepped):
            tiles[event.unit] = event.tile
        elif isinstance(event, Died):
            yield referee.start.units[event.unit].side, tiles[event.unit]


def _ignore_interrupts() -> None:
    """Leave Ctrl+C to the parent, which stops the workers without a traceback from each."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_packed(packed: bytes, rules: str, seed: int) -> Record:
    return play_out(_unpacked(packed), rules, seed)


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Board:
    """Keep one Board in each worker, because all that is cached about a board is keyed by its identity."""
    board: Board = loads(packed)
    return board
