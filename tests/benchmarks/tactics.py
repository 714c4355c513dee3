"""Measures, on generated Squad boards, how much abilities, falls and props decide.

python -m tests.benchmarks.tactics [--battles 120] [--first 20000] [play barred hard runner camper repeater]

Boards take each outdoor biome and kind in turn, with the objective, faction and squad that their seed gives.
`barred` and `hard` play every board twice, once from each side, so that its own bias cancels.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from statistics import fmean

from game.ai.difficulty import Difficulty
from game.generate.generator import generate
from game.rules.model import events as ev
from game.rules.registry import ruleset
from game.terms import LANDMARK_OF, BoardKind, Side
from tests.ai.bots import BASIC, camper, fight, limited_to, opponent, runner

NORMAL = opponent(Difficulty.NORMAL)
PLACES = [(biome, kind) for kind in BoardKind for biome in LANDMARK_OF]


@lru_cache(maxsize=1)
def board_of(seed):
    # 13 shares no factor with the 48 places, so a short run has some of every kind and biome.
    return generate(*PLACES[seed * 13 % len(PLACES)], seed)


def play(seed):
    board = board_of(seed)
    referee = fight(board, ruleset("squad"), seed, NORMAL, NORMAL)
    events = referee.events
    orders = Counter(each.action for each in events if isinstance(each, ev.Acted) and not each.reaction)
    return board.objective, referee.state.winner, referee.state.round, orders, set(_harms(referee))


def _harms(referee):
    """Yield "fall" and "prop" for the damage that each does, or "placed" for an ability's prop."""
    cause, own = None, {prop.id for prop in referee.start.props.values()}
    own_types = {prop.type for prop in referee.start.props.values()}
    for event in referee.events:
        match event:
            case ev.Stepped(gait=ev.Gait.PUSHED_OFF) | ev.Dropped():
                cause = "fall"
            case ev.PropMoved() | ev.PropRemoved() if isinstance(event, ev.PropMoved) or event.burst:
                cause = "prop" if event.prop in own else "placed"
            case ev.Trapped():
                cause = "prop" if event.prop in own_types else "placed"
            case ev.Acted() | ev.TurnBegan():
                cause = None
            case ev.Hurt(status="") if cause and event.amount:
                yield cause


def report_play(results):
    orders = sum((each[3] for each in results), Counter())
    new = Counter({name: count for name, count in orders.items() if name not in BASIC})
    commonest, count = new.most_common(1)[0]
    print(f"New abilities: {new.total() / orders.total():.1%} of {orders.total()} orders other than moves")
    print(f"Kinds used: {len(new)}. The commonest, {commonest}, is {count / new.total():.1%} of them")
    print(dict(orders.most_common()))
    for title, causes in (
        ("a fall or a prop", {"fall", "prop", "placed"}),
        ("a fall or one of the map's own props", {"fall", "prop"}),
        ("a fall", {"fall"}),
    ):
        share = fmean(bool(causes & each[4]) for each in results)
        print(f"Battles in which {title} does damage: {share:.1%}")
    by_objective = defaultdict(list)
    for objective, winner, rounds, *_ in results:
        by_objective[objective].append((winner, rounds))
    for objective, battles in sorted(by_objective.items()):
        winners = Counter(winner for winner, _ in battles)
        print(
            f"{objective}: won {winners['player']} and drew {winners['draw']} of {len(battles)}, "
            f"in {fmean(rounds for _, rounds in battles):.1f} rounds"
        )


def duel(name, number):
    """Return the objective, and whether the stronger player wins. Two numbers share a board."""
    seed, swapped = divmod(number, 2)
    bots = (opponent(Difficulty.HARD), NORMAL) if name == "hard" else (NORMAL, limited_to(BASIC.__contains__))
    board = board_of(seed)
    winner = fight(board, ruleset("squad"), seed, *(bots[::-1] if swapped else bots)).state.winner
    return board.objective, winner == list(Side)[swapped]


def lazy(name, seed):
    """Return the objective, and whether a bot with one idea wins it."""
    board, rules = board_of(seed), ruleset("squad")
    if name == "repeater":
        # One of the squad's own abilities, taken in turn, is the only one that any of them uses.
        squad = rules.recruit([spawn for spawn in board.spawns if spawn.side is Side.PLAYER])
        own = sorted(
            {each for unit in squad for each in unit.abilities if rules.content.abilities[each].hostile}
            - BASIC
        )
        own = [each for each in own if not rules.content.abilities[each].given_to]
        bot = limited_to({own[seed % len(own)]}.__contains__)
    else:
        bot = {"runner": runner, "camper": camper}[name]
    return board.objective, fight(board, rules, seed, bot, NORMAL).state.winner == "player"


def report_wins(name, results):
    played, won = Counter(each for each, _ in results), Counter(each for each, wins in results if wins)
    parts = ", ".join(f"{each} {won[each]}/{played[each]}" for each in sorted(played))
    print(f"{name}: wins {won.total() / played.total():.1%} of {played.total()} ({parts})", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=["play", "barred", "hard", "runner", "camper", "repeater"])
    parser.add_argument("--battles", type=int, default=120)
    parser.add_argument("--first", type=int, default=20_000)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    seeds = range(given.first, given.first + given.battles)
    with ProcessPoolExecutor(given.jobs) as pool:
        for row in given.rows:
            if row == "play":
                report_play(list(pool.map(play, seeds)))
            elif row in ("barred", "hard"):
                numbers = range(2 * given.first, 2 * given.first + given.battles)
                report_wins(row, list(pool.map(partial(duel, row), numbers, chunksize=2)))
            else:
                report_wins(row, list(pool.map(partial(lazy, row), seeds)))
