"""Times the generator, or sweeps many seeds for unfair boards.

python -m tests.benchmarks.generating
python -m tests.benchmarks.generating --sweep 200
"""

import sys
from argparse import ArgumentParser
from statistics import median
from time import process_time

from game.generate.generator import LEAST_SIZE, generate, kinds_of
from game.generate.stamps import load_kit
from game.generate.walking import walking_steps
from game.terms import LANDMARK_OF, Biome, BoardKind
from tests.floods import halves_from
from tests.generate.fairness import faults

SIZES = (48, 64, 128, 256)
DUNGEON_SIZES, DUNGEON_SEEDS = (None, 18, 24, 48), 40


def seconds(work, *arguments):
    began = process_time()
    result = work(*arguments)
    return process_time() - began, result


def flood(board):
    """The baseline, which is known to grow with the area: one search of the whole board."""
    return halves_from(board, walking_steps(board), board.spawns[0].tile)


def time_sizes():
    print(f"loading the kit, once: {seconds(load_kit)[0]:.2f} s")
    print("size  median s  slowest s  us a tile  one flood, us a tile")
    for size in SIZES:
        runs = [seconds(generate, biome, None, 1, size) for biome in LANDMARK_OF]
        times = [taken for taken, _ in runs]
        baseline = median(seconds(flood, board)[0] for _, board in runs)
        scale = 1e6 / size**2
        print(f"{size:4} {median(times):9.2f} {max(times):10.2f} {median(times) * scale:10.0f}", end="")
        print(f" {baseline * scale:10.1f}")


def time_dungeons():
    print(f"the first dungeon, which loads the room designs: {seconds(generate, Biome.DUNGEON)[0]:.2f} s")
    print("dungeon size  median ms  slowest ms")
    for size in DUNGEON_SIZES:
        times = [
            1000 * seconds(generate, Biome.DUNGEON, None, seed, size)[0] for seed in range(DUNGEON_SEEDS)
        ]
        print(f"{size or 'default':>12} {median(times):10.0f} {max(times):11.0f}")


def sweep(seeds, kind):
    """Check one kind of board in every biome. Odd seeds get the least size, which is the tightest."""
    unfair = 0
    for biome in Biome:
        made = kind if kind in kinds_of(biome) else kinds_of(biome)[0]
        for seed in range(seeds):
            size = LEAST_SIZE[made] if seed % 2 else None
            if found := faults(generate(biome, made, seed, size)):
                unfair += 1
                print(f"{biome} {made} seed {seed} size {size}: {'; '.join(found)}")
        print(f"{seeds} {made} {biome} boards checked; {unfair} unfair so far", flush=True)
    return unfair


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sweep", type=int, metavar="SEEDS")
    parser.add_argument("--board", type=BoardKind, help="the kind to sweep; default: each biome's own")
    given = parser.parse_args()
    if given.sweep:
        sys.exit(bool(sweep(given.sweep, given.board)))
    time_sizes()
    time_dungeons()
