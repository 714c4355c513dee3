"""Sums up the runs that expeditions.py has played under one ruleset."""

from collections import defaultdict
from itertools import combinations
from statistics import mean, median

LEFT_WITH = ("supplies", "wounds", "promotions")


def report(rules, runs):
    sensible = [run for run in runs if run["camp"] == "sensible"]
    any_camp = [run for run in runs if run["difficulty"] == "normal"]
    normal = [run for run in any_camp if run["camp"] == "sensible"]
    print(f"{rules}: {len(runs)} runs, {mean(run['seconds'] for run in runs):.0f} s of CPU each")
    _rates("Won, by difficulty", sensible, lambda run: [run["difficulty"]])
    _rates("Won on Normal, by choices at camp", any_camp, lambda run: [run["camp"]])
    _rates("Won on Normal, by starting party", normal, lambda run: [run["party"]])
    _rates("Won on Normal, by the branches drawn at the start", normal, lambda run: set(run["branches"]))
    _rates(
        "Lost someone for good in the first battle",
        runs,
        lambda run: [run["difficulty"]],
        lambda run: run["battles"][0]["deaths"] > 0,
    )
    if whole := [run for run in sensible if run["won"]]:
        _length(whole)
        _events(whole)
    for name in ("leg", "objective", "region"):
        _battles([each for run in normal for each in run["battles"]], name)


def _share(flags):
    """With Wilson's 95% interval, which holds for few runs and for shares near 0 or 1."""
    hits, count, z = sum(flags), len(flags), 1.96
    middle, spread = hits + z**2 / 2, z * (hits * (count - hits) / count + z**2 / 4) ** 0.5
    low, high = (abs(100 * (middle + way * spread) / (count + z**2)) for way in (-1, 1))
    return f"{hits:3} of {count:3} {hits / count:4.0%} ({low:3.0f} to {high:3.0f})"


def _rates(title, runs, groups_of, happened=lambda run: run["won"]):
    groups = defaultdict(list)
    for run in runs:
        for group in groups_of(run):
            groups[group].append(happened(run))
    print(f"  {title}")
    for group, flags in sorted(groups.items()):
        print(f"    {group:22} {_share(flags)}")


def _length(runs):
    rounds = sorted(sum(each["rounds"] for each in run["battles"]) for run in runs)
    battles = mean(len(run["battles"]) for run in runs)
    print(f"  A won run: {battles:.1f} battles, {median(rounds):.0f} rounds ({rounds[0]} to {rounds[-1]})")


def _events(runs):
    """Of each two runs with different seeds, the share is of the one that met fewer."""
    met = [(run["seed"], set(run["events"])) for run in runs if run["events"]]
    shared = [
        len(one & other) / min(len(one), len(other))
        for (seed, one), (other_seed, other) in combinations(met, 2)
        if seed != other_seed
    ]
    if shared:
        each = mean(len(events) for _, events in met)
        print(f"  A won run meets {each:.1f} events. Two share {mean(shared):.0%}, at most {max(shared):.0%}")


def _battles(battles, name):
    print(f"  Battles on Normal, by {name}: won, deaths, rounds; and after it,", ", ".join(LEFT_WITH))
    for value in sorted({each[name] for each in battles}):
        some = [each for each in battles if each[name] == value]
        means = (f"{mean(each[part] for each in some):5.1f}" for part in ("deaths", "rounds", *LEFT_WITH))
        print(f"    {value:<22} {_share([each['outcome'] == 'won' for each in some])}", *means)
