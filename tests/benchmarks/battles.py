"""Plays the opponent against itself on the shipped maps, under both rulesets, and prints a table.

python -m tests.benchmarks.battles
python -m tests.benchmarks.battles --battles 20 --rules own tor pit

It exits with 1 if a row misses a target: under 5% draws, and under a map's own rules (marked *) the
player winning 50 to 75%, in 6 to 15 rounds on a classic board. An error in any battle ends it.
"""

import os
import sys
from argparse import ArgumentParser
from statistics import mean

from game.assets import shipped_maps
from game.battle.simulation import battle_seeds, simulate
from game.battle.simulation_totals import Totals
from game.terms import BoardKind, RulesName
from game.tiled.read.loader import load_board


def cpu_seconds():
    """Count the workers' time too, once they have ended."""
    return sum(os.times()[:4])


def misses(board, rules, tally):
    own = rules == board.rules
    targets = {
        "draws": tally.rate("draw") < 0.05,
        "balance": not own or 0.5 <= tally.rate("player") <= 0.75,
        "length": not own or board.kind is not BoardKind.CLASSIC or 6 <= mean(tally.rounds) <= 15,
    }
    return [name for name, met in targets.items() if not met]


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=list(shipped_maps()))
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--rules", choices=["both", "own", "other"], default="both")
    parser.add_argument("--cores", type=int)
    given = parser.parse_args()

    print("| Map | Rules | Battles | Player | Enemy | Draw | Rounds | CPU s a battle | Misses |")
    print("|---|---|---|---|---|---|---|---|---|")
    missed = False
    for name in given.maps:
        board = load_board(shipped_maps()[name])
        for rules in RulesName:
            own = rules == board.rules
            if given.rules == ("other" if own else "own"):
                continue
            began = cpu_seconds()
            tally = Totals.of(simulate(board, rules, battle_seeds(0, given.battles), given.cores))
            cpu = (cpu_seconds() - began) / tally.battles
            rates = " | ".join(f"{tally.rate(outcome):.1%}" for outcome in ("player", "enemy", "draw"))
            failed = misses(board, rules, tally)
            missed |= bool(failed)
            print(
                f"| {name} | {rules}{'*' * own} | {tally.battles} | {rates} | {mean(tally.rounds):.1f} "
                f"| {cpu:.2f} | {', '.join(failed)} |",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
