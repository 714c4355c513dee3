"""Loading, checking and playing a map with 500 triggers, beside one with 50."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.api import Battle
from game.check.checks import check_map
from game.tiled.read.loader import read_map
from tests.benchmarks.speed.rows import against, timed
from tests.scripted_maps import foe, friend, move, next_round, tiles, trigger, write, zone

SIDE, ROUNDS, RUNS = 24, 10, 5
COUNTS = (500, 50)


def chain(count):
    """Each comes after the one that follows it in the file."""
    for number in range(count):
        yield trigger(
            "start",
            f"t{number}",
            say=f"Wren: Line {number}.",
            after=f"t{number + 1}" if number + 1 < count else "",
        )


def gates(count):
    """Of every five, two close and open a gate of their own, and three only speak."""
    for number in range(count // 5):
        cell, round_ = 4 * SIDE + 3 * number, 1 + number % ROUNDS
        yield tiles("." * cell + "+" + "." * (SIDE**2 - cell - 1), f"gate {number}")
        yield trigger("round", f"close {number}", round=round_, show=f"gate {number}")
        yield trigger("enter", at=(0, 0, SIDE, 2), after=f"close {number}", hide=f"gate {number}")
        yield trigger("enter", at=(number % SIDE, 1), say="Wren: Here.")
        yield trigger("seen", unit="Wren", after=f"close {number}", say="A gate falls.")
        yield trigger("death", unit="Grub", say="Grub: Oh.")


def play(board):
    battle = Battle(board, seed=1)
    for round_ in range(ROUNDS):
        move(battle, "Wren", round_, 1)
        next_round(battle)


def costs(clock, path):
    # Each run has a board of its own, and so no cache from the last.
    loaded = read_map(path)
    return (
        timed(clock, read_map, path),
        timed(clock, check_map, loaded),
        timed(clock, play, read_map(path).board),
    )


def triggers(clock):
    rows, ground = [], " ".join(["0" * SIDE] * SIDE)
    fixed = friend("Wren", 0), foe("Grub", SIDE - 1, SIDE - 1), zone("goal", 0, SIDE - 1)
    for name, parts in (("in one chain", chain), ("with 100 gates", gates)):
        with TemporaryDirectory() as scratch:
            paths = [
                write(Path(scratch), ground, *fixed, *parts(count), objective="hold").rename(
                    f"{scratch}/{count}.tmx"
                )
                for count in COUNTS
            ]
            runs = [[costs(clock, path) for path in paths] for _ in range(RUNS)]
        for index, work in enumerate(("Loading", "Checking", f"Playing {ROUNDS} rounds of")):
            many, few = (median(run[size][index] for run in runs) for size in range(2))
            rows.append(against(f"{work} 500 triggers {name}", many, "a tenth", few, 12))
    return rows
