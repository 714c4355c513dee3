"""Random legal play, to the end of each battle. Usage: python -m tests.soak.battles [BATTLES] [SEED]"""

import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from game.battle.record import record_battle, resume_battle
from game.battle.replay import Replay
from game.generate.generator import generate, kinds_of
from game.level.grid import neighbours
from game.level.objects import PropSpawn
from game.rules.model.events import Explored, Found, Happened
from game.saves.format import Game, decode, encode
from game.saves.records.battle import save_battle
from game.terms import Biome, RulesName, Side
from tests.battle.referee.random_play import random_order, start
from tests.strategies import board_views, seeds

GENERATED_SHARE = 0.2
CRAWL_SHARE = 0.3
"""Of the boards, those that are random ones to be explored."""
CRAWL_EVENTS = {Explored: "rooms found", Found: "chests opened", Happened: "events"}
# Far beyond the longest battle seen, so reaching it means that one does not end.
MOST_ROUNDS = 3000


@st.composite
def crawls(draw):
    """Draw a random board that is cut into rooms and strewn with doors and chests, and is to be explored."""
    board, rng = draw(board_views(min_side=6, max_side=12, max_units=5)), Random(draw(seeds))
    free = sorted(set(board.standable_tiles()) - {spawn.tile for spawn in board.spawns})
    kinds = ("door", "door", "chest", "great_chest")
    # Random play seldom walks up to anything, so most of it lies at the party's feet.
    near = {tile for spawn in board.spawns if spawn.side is Side.PLAYER for tile in neighbours(spawn.tile)}
    places = (tile for tile in free if rng.random() < (0.6 if tile in near else 0.15))
    props = tuple(PropSpawn(rng.choice(kinds), tile) for tile in places)
    corners = product(range(0, board.columns, 4), range(0, board.rows, 4))
    squares = (product(range(x, x + 3), range(y, y + 3)) for x, y in corners)
    rooms = tuple(frozenset(filter(board.contains, tiles)) for tiles in squares)
    return replace(board, explore=True, rooms=rooms, props=props)


def play_to_the_end(board, rules, dice):
    referee, rng = start(board, rules, dice), Random(dice)
    while referee.state.winner is None:
        assert referee.state.round < MOST_ROUNDS, "the battle does not end"
        names = [unit.name for unit in referee.state.of_side(referee.state.acting)]
        options = next(filter(None, map(referee.options, rng.sample(names, len(names)))), [])
        order = random_order(options, rng)
        referee.do(order) if order else referee.end_turn()
        tiles = [unit.tile for unit in referee.state.units.values()]
        assert len(set(tiles)) == len(tiles), "two units share a tile"
        assert all(map(referee.state.board.standable, tiles)), "a unit stands where nobody can"
    check_the_save(referee)
    return referee


def check_the_save(referee):
    record = record_battle(referee)
    loaded = decode(Path("soak"), encode(Game(record))).battle
    assert save_battle(loaded) == save_battle(record)
    replay, present = Replay(loaded), resume_battle(loaded).state
    for side in replay.sides:
        last, saved = replay.scenes(side)[-1].view, present.view(side)
        assert (last.units, last.fallen, last.tethers) == (saved.units, saved.fallen, saved.tethers)
        assert (last.round, last.winner, last.progress) == (saved.round, saved.winner, saved.progress)


def soak(battles, first_seed):
    """Play each board under both rulesets, and return what was played."""
    totals, rng, boards = Counter(), Random(first_seed), battles // len(RulesName)
    generated, explored = round(boards * GENERATED_SHARE), round(boards * CRAWL_SHARE)

    def play(kind, board, dice):
        for rules in RulesName:
            referee = play_to_the_end(board, rules, dice)
            totals.update({"battles": 1, kind: 1, referee.state.winner: 1, "orders": len(referee.orders)})
            totals["longest"] = max(totals["longest"], referee.state.round)
            totals.update(CRAWL_EVENTS[kind] for kind in map(type, referee.events) if kind in CRAWL_EVENTS)

    def play_drawn(kind, strategy, count):
        @seed(first_seed)
        @settings(
            max_examples=count,
            phases=[Phase.generate],
            deadline=None,
            database=None,
            derandomize=False,
            suppress_health_check=list(HealthCheck),
        )
        @given(board=strategy, dice=seeds)
        def play_each(board, dice):
            play(kind, board, dice)

        play_each()

    play_drawn("random boards", board_views(max_side=12, max_units=5), boards - generated - explored)
    play_drawn("random crawls", crawls(), max(explored, 1))
    for _ in range(generated):
        biome, number = rng.choice(list(Biome)), rng.randrange(10**6)
        kind = rng.choice(kinds_of(biome))
        try:
            play("generated boards", generate(biome, kind, number), number)
        except Exception as error:
            error.add_note(f"on {biome} {kind}, seed {number}")
            raise
    return totals


if __name__ == "__main__":
    battles, first_seed = (*map(int, sys.argv[1:]), *(5000, 1)[len(sys.argv) - 1 :])
    print(dict(soak(battles, first_seed)))
