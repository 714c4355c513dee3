"""Measures how many of their events two expeditions share. Run `uv run python -m tests.benchmarks.events`."""

from itertools import combinations
from statistics import mean

from game.terms import RulesName
from tests.campaign.expedition.meetings import events_met, shared

SEEDS = range(1001, 1061)

if __name__ == "__main__":
    for rules in RulesName:
        runs = [events_met(rules, seed) for seed in SEEDS]
        shares = [shared(*pair) for pair in combinations(runs, 2)]
        print(
            f"{rules}: {mean(map(len, runs)):.1f} events a run, {len(set().union(*runs))} in all; "
            f"two runs share {mean(shares):.0%}, "
            f"and {mean(share >= 0.5 for share in shares):.1%} of pairs half or more"
        )
