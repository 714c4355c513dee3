"""How often the AI wins a whole expedition, with the tests' plain policy at camp."""

from argparse import ArgumentParser
from collections import Counter
from time import process_time

from game.campaign.party.state import Ending
from game.terms import RulesName
from tests.campaign.expedition.steward import journey


def measure(rules, seeds):
    wins, lost_on, began = 0, Counter(), process_time()
    for seed in seeds:
        start = process_time()
        *_, last = stages = list(journey(rules, seed))
        wins += last.ending is Ending.WON
        lost_on.update([] if last.ending is Ending.WON else [last.leg])
        battles = " ".join(
            f"{result.outcome[0]}{result.rounds}/{len(stage.party)}"
            for result, stage in zip(last.battles, stages[1:], strict=True)
        )
        fallen = len(last.members) - len(last.party)
        print(
            f"{rules} {seed:3} {last.ending:4} {fallen:2} fell {process_time() - start:5.1f} s  {battles}",
            flush=True,
        )
    print(f"{rules}: won {wins} of {len(seeds)} in {process_time() - began:.0f} s of CPU")
    print("  lost in battle " + ", ".join(f"{leg}: {count}" for leg, count in sorted(lost_on.items())))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, epilog="A battle reads: outcome, rounds / party after it.")
    parser.add_argument("--rules", choices=list(RulesName))
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    asked = parser.parse_args()
    for name in [asked.rules] if asked.rules else RulesName:
        measure(name, range(asked.first, asked.first + asked.count))
