"""Many battles of the opponent against itself, to tell whether a map is fair."""

import os
import signal
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import blake2b
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.events import Died, Downed, Spawned, Stepped, Winner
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
    actions: Counter[str]
    """How often each was ordered, by either side."""


def battle_seeds(seed: int, battles: int) -> Iterator[int]:
    """Yield a seed for each battle. They are hashed, so that the runs of two seeds share no battle."""
    for number in range(battles):
        yield int.from_bytes(blake2b(f"battle {seed} {number}".encode(), digest_size=6).digest(), "big")


def play_out(board: Board, rules: str, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Record:
    """The difficulty is the enemy's. The player's side is always played at Normal."""
    referee = Referee(board, ruleset(rules, board.pack), SeededDice(seed), difficulty=difficulty)
    stood: Counter[tuple[Side, Tile]] = Counter()
    actions: Counter[str] = Counter()
    while referee.state.winner is None and referee.state.round <= LONGEST_BATTLE:
        side = referee.state.acting
        skill = difficulty if side is Side.ENEMY else Difficulty.NORMAL
        while order := choose_order(referee.rules, referee.state.view(side), skill):
            actions[order.action] += 1
            referee.do(order)
        stood.update((side, unit.tile) for unit in referee.state.standing(side))
        referee.end_turn()
    rounds = min(referee.state.round, LONGEST_BATTLE)
    return Record(referee.state.winner or "draw", rounds, stood, Counter(_falls(referee)), actions)


def simulate(
    board: Board,
    rules: str,
    seeds: Iterable[int],
    cores: int | None = None,
    difficulty: Difficulty = Difficulty.NORMAL,
) -> Iterator[Record]:
    """Yield each seed's battle in order, using every core unless told how many."""
    seeds = list(seeds)
    workers = min(cores or usable_cores(), len(seeds) // BATTLES_PER_WORKER, MOST_WORKERS)
    if workers < 2:
        yield from (play_out(board, rules, seed, difficulty) for seed in seeds)
        return
    # The board goes to each worker once, because all that is cached about it is keyed by its identity.
    # Spawned on every platform: a fork would copy whatever threads and displays this process has.
    with ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (board,)) as pool:
        try:
            yield from pool.map(partial(_play_in_worker, rules, difficulty), seeds)
        finally:
            pool.shutdown(cancel_futures=True)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _falls(referee: Referee) -> Iterator[tuple[Side, Tile]]:
    places = {name: (unit.side, unit.tile) for name, unit in referee.start.units.items()}
    fallen: dict[str, tuple[Side, Tile]] = {}
    for event in referee.events:
        if isinstance(event, Stepped):
            places[event.unit] = places[event.unit][0], event.tile
        elif isinstance(event, Spawned):
            places[event.unit.name] = event.unit.side, event.unit.tile
        elif isinstance(event, Died | Downed) and places[event.unit] != fallen.get(event.unit):
            # One who dies of being downed has been counted there already.
            fallen[event.unit] = places[event.unit]
            yield places[event.unit]


_worker_board: Board


def _start_worker(board: Board) -> None:
    global _worker_board
    _worker_board = board
    # Ctrl+C is left to the parent, which stops the workers without a traceback from each.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, which would wait for their next battle for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(rules: str, difficulty: Difficulty, seed: int) -> Record:
    return play_out(_worker_board, rules, seed, difficulty)
