"""Measures the opponent's strength against simple bots, or the time that it thinks for.

python -m tests.benchmarks.opponent [--battles 200] [random rusher easy hard]
python -m tests.benchmarks.opponent --speed | --crowds

Strength is measured on ten symmetric boards with even forces. Each seed is played from both sides.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from itertools import cycle, product
from time import process_time

from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.generate.generator import generate
from game.level.grid import distance_squared
from game.level.objects import Spawn
from game.rules.registry import ruleset
from game.terms import Objective, Role, RulesName, Side
from tests.ai.bots import EvenForces, fight, opponent, random_bot, rusher, symmetric_board

BOARDS = 10
RIVALS = {
    "random": lambda seed, _: random_bot(seed),
    "rusher": lambda _, board: rusher(board.spawns),
    "easy": lambda *_: opponent(Difficulty.EASY),
    "hard": lambda *_: opponent(Difficulty.HARD),
}
UNITS_A_SIDE = 12
# Enough for a hard opponent to tire of its ambush, and fight.
TIMED_TURNS = 24


def pairing(rules, rival, battles):
    """Count the middle difficulty's wins, losses and draws."""
    boards = [symmetric_board(seed) for seed in range(BOARDS)]
    results = Counter()
    for number in range(battles):
        seed, swapped = divmod(number, 2)
        board = boards[number * BOARDS // battles]
        bots = [opponent(Difficulty.NORMAL), rival(number, board)]
        winner = fight(board, rules, seed, *(reversed(bots) if swapped else bots)).state.winner
        results["drawn" if winner == "draw" else "won" if winner == list(Side)[swapped] else "lost"] += 1
    return results


def strength(rivals, battles):
    print("| Rules | Normal against | Won | Lost | Drawn |\n|---|---|---|---|---|")
    for name in RulesName:
        rules = EvenForces(ruleset(name))
        for rival in rivals:
            results = pairing(rules, RIVALS[rival], battles)
            shares = " | ".join(f"{results[each] / battles:.1%}" for each in ("won", "lost", "drawn"))
            print(f"| {name} | {rival} | {shares} |", flush=True)


def pitched_battle(terrain, units=UNITS_A_SIDE):
    """Put two large forces 16 tiles apart on a board, as a new one that no cache has seen."""
    start = terrain.spawns[0].tile
    rules = ruleset(RulesName.DUNGEON)
    ground = rules.steps(terrain, rules.recruit(terrain.spawns)[0]).connected(start)
    facing = min(ground, key=lambda tile: abs(distance_squared(tile, start) - 16**2))
    spawns = []
    for side, centre in zip(Side, (start, facing), strict=True):
        free = (tile for tile in ground if all(tile != spawn.tile for spawn in spawns))
        tiles = sorted(free, key=lambda tile: distance_squared(tile, centre))[:units]
        spawns += [
            Spawn(f"{side} {tile}", side, role, tile) for tile, role in zip(tiles, cycle(Role), strict=False)
        ]
    return replace(terrain, spawns=tuple(spawns), objective=Objective.ROUT, triggers=(), deadline=None)


def slowest_turn(board, rules, bot):
    referee, slowest = Referee(board, rules, SeededDice(0)), 0
    for _ in range(TIMED_TURNS):
        thought = 0
        while True:
            view = referee.state.view(referee.state.acting)
            began = process_time()
            order = bot(rules, view)
            thought += process_time() - began
            if order is None:
                break
            referee.do(order)
        slowest = max(slowest, thought)
        if referee.state.winner:
            break
        referee.end_turn()
    return slowest


def speed():
    print(f"The slowest of the first {TIMED_TURNS} turns of {UNITS_A_SIDE} units, in seconds of CPU")
    print(f"| Board | Rules | rusher (baseline) | {' | '.join(Difficulty)} |\n|{'---|' * 6}")
    for size in (48, 256):
        terrain = generate("highland", seed=1, size=size)
        bots = [rusher(pitched_battle(terrain).spawns), *map(opponent, Difficulty)]
        for name in RulesName:
            times = (slowest_turn(pitched_battle(terrain), ruleset(name), bot) for bot in bots)
            print(f"| {size}x{size} | {name} | {' | '.join(f'{each:.2f}' for each in times)} |", flush=True)


def crowds():
    print("Hard's slowest turn, in seconds of CPU")
    print("| Rules | Seed | 10 units | 100 units | Ratio |\n|---|---|---|---|---|")
    for name, seed in product(RulesName, (1, 2, 3)):
        terrain, rules, bot = (
            generate("highland", seed=seed, size=48),
            ruleset(name),
            opponent(Difficulty.HARD),
        )
        # The first run pays for the combat tables.
        _, few, many = (slowest_turn(pitched_battle(terrain, units), rules, bot) for units in (7, 5, 50))
        print(f"| {name} | {seed} | {few:.3f} | {many:.2f} | {many / few:.1f} |", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=list(RIVALS))
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--speed", action="store_true")
    parser.add_argument("--crowds", action="store_true")
    given = parser.parse_args()
    if given.speed:
        speed()
    elif given.crowds:
        crowds()
    else:
        strength(given.rivals, given.battles)
