"""Measures, on generated dungeons, how the party fares and how much the ways without stairs matter.

python -m tests.benchmarks.crawls [--first 30000] [--dungeons 100] [--battles 8] [--jobs 2] [--barred]

Normal plays both sides. With `--barred`, the party may not jump, climb, use the Rope or Levitate.
"""

from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from time import process_time
from typing import NamedTuple

from game.ai.commander import choose_order
from game.battle.simulation import battle_seeds
from game.generate.generator import generate
from game.rules.abilities.items import haul
from game.rules.registry import ruleset
from game.terms import Biome, Side
from tests.ai.bots import STAIRLESS, barred, fight

FAIR = (0.25, 0.9)


class Crawl(NamedTuple):
    winner: str
    rounds: int
    gold: int
    """What is brought home, items at their worth included: nothing, unless the battle is won."""
    orders: Counter
    """The party's."""
    items_used: int
    seconds: float


def crawl(board, seed, stairs_only):
    rules, orders, items_used = ruleset(board.rules), Counter(), []
    bot = barred if stairs_only else choose_order

    def party(rules, view):
        if order := bot(rules, view):
            action = order.action.partition(":")[0]
            orders[action] += 1
            items_used.append(order.action == action and action in view.units[order.unit].granted)
        return order

    began = process_time()
    state = fight(board, rules, seed, party, choose_order).state
    gold = haul(rules, state.view(Side.PLAYER)) * (state.winner == "player")
    return Crawl(state.winner, state.round, gold, orders, sum(items_used), process_time() - began)


def play(battles, stairs_only, seed):
    board = generate(Biome.DUNGEON, seed=seed)
    return [crawl(board, each, stairs_only) for each in battle_seeds(seed, battles)]


def report(title, dungeons):
    """`dungeons` holds each seed's crawls."""
    crawls = [each for played in dungeons.values() for each in played]
    orders, winners = (
        sum((each.orders for each in crawls), Counter()),
        Counter(each.winner for each in crawls),
    )
    rates = {seed: fmean(each.winner == "player" for each in played) for seed, played in dungeons.items()}
    unfair = {seed: f"{rate:.0%}" for seed, rate in rates.items() if not FAIR[0] <= rate <= FAIR[1]}
    drawn = [seed for seed, played in dungeons.items() if any(each.winner == "draw" for each in played)]
    rounds = [each.rounds for each in crawls]
    print(f"{title}: {len(crawls)} battles on {len(dungeons)} dungeons")
    print(f"  Won {winners['player'] / len(crawls):.1%}, drawn {winners['draw'] / len(crawls):.1%} {drawn}")
    print(f"  Dungeons won {FAIR[0]:.0%} to {FAIR[1]:.0%} of the time: {1 - len(unfair) / len(rates):.1%}")
    print(f"  The others: {unfair}")
    print(f"  Stairless ways a battle: {sum(orders[way] for way in STAIRLESS) / len(crawls):.1f}")
    for way in STAIRLESS:
        share = fmean(way in each.orders for each in crawls)
        print(f"    {way}: in {share:.1%} of battles, {orders[way] / len(crawls):.1f} a battle")
    print(f"  Rounds: mean {fmean(rounds):.1f}, median {median(rounds):.0f}, most {max(rounds)}")
    print(f"  Gold brought home: {fmean(each.gold for each in crawls):.0f} a battle", end=", ")
    print(f"{sum(each.gold for each in crawls) / max(winners['player'], 1):.0f} a win")
    print(f"  Items used a battle: {fmean(each.items_used for each in crawls):.1f}")
    print(f"  Seconds of CPU a battle: {fmean(each.seconds for each in crawls):.1f}")
    print(f"  Orders: {dict(orders.most_common())}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=30_000)
    parser.add_argument("--dungeons", type=int, default=100)
    parser.add_argument("--battles", type=int, default=8, help="on each dungeon")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--barred", action="store_true")
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.dungeons)
    with ProcessPoolExecutor(given.jobs) as pool:
        played = pool.map(partial(play, given.battles, given.barred), seeds)
        report("Barred" if given.barred else "Free", dict(zip(seeds, played, strict=True)))
