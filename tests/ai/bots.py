"""Simple players to measure the opponent against, and the symmetric boards to do it on."""

from functools import cache, lru_cache, partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.level.board import Board
from game.level.grid import STRAIGHT, distance_squared
from game.level.objects import Spawn
from game.rules.forecast import prospects
from game.rules.objectives import objective_tiles
from game.rules.ruleset import options_of
from game.terms import Cover, Role, Side, Way
from tests.floods import halves_to

FORCE = (Role.FIGHTER, Role.SHOOTER, Role.SCOUT, Role.CASTER, Role.SHOOTER)
SIDE = 20
BASIC = {"shoot", "melee", "overwatch", "hunker", "heal", "rally", "shove"}
STAIRLESS = ("jump", "rope", "levitate", "climb")


def opponent(difficulty):
    return partial(choose_order, difficulty=difficulty)


def random_bot(seed):
    """Gives any legal order to each unit that can still attack or move, until none can."""
    rng = Random(seed)

    def choose(rules, view):
        for unit in view.own:
            if options := options_of(rules, view, unit):
                return rng.choice(options)
        return None

    return choose


def rusher(spawns):
    """Takes its best attack, or else runs at the nearest enemy, stopping short of a dash to strike."""

    def choose(rules, view):
        for unit in view.own if view.winner is None else ():
            if order := _best_attack(rules, view, unit) or _run(rules, view, unit, spawns):
                return order
        return None

    return choose


def camper(rules, view):
    """Never moves. It attacks what it can, and otherwise keeps watch."""
    for unit in view.own if view.winner is None else ():
        watch = next((option for option in rules.actions(view, unit) if option.action == "overwatch"), None)
        if order := _best_attack(rules, view, unit) or watch:
            return order
    return None


def runner(rules, view):
    """Never attacks. Everyone dashes for the objective or, with none, away from the nearest enemy."""
    for unit in view.own if view.winner is None else ():
        routes, goals = rules.routes(view, unit, dash=True), objective_tiles(view)
        if goals:
            steps = rules.steps(view.board, unit)
            goal = min(
                goals, key=lambda tile: (view.unit_at(tile) is not None, distance_squared(tile, unit.tile))
            )
            away = _halves_to(view.board, steps, goal)
            score = {tile: 0 if tile in goals else away[tile[::-1]] for tile in (unit.tile, *routes)}
        else:
            foes = [foe.tile for foe in view.foes_of(unit)]
            score = {
                tile: -min((distance_squared(tile, foe) for foe in foes), default=0)
                for tile in (unit.tile, *routes)
            }
        if (tile := min(score, key=score.get)) != unit.tile:
            return rules.move_along(view, unit, routes[tile].path)
    return None


def only(profile, allowed):
    return replace(profile, abilities=tuple(filter(allowed, profile.abilities)))


def limited_to(allowed, difficulty=Difficulty.NORMAL):
    """The opponent, with only those of its abilities that a test of their ids allows."""

    limit = cache(partial(only, allowed=allowed))

    def choose(rules, view):
        units = {**view.units, **{unit.name: replace(unit, profile=limit(unit.profile)) for unit in view.own}}
        return choose_order(rules, replace(view, units=units), difficulty)

    return choose


barred = limited_to(lambda name: name not in STAIRLESS)


def _best_attack(rules, view, unit):
    # A shove over level ground hurts nobody, and so has no prospect.
    attacks = [
        (prospect.death, prospect.expected, option)
        for option in rules.actions(view, unit)
        if option.attack and (prospect := prospects(rules, view, option).get(option.target))
    ]
    return max(attacks, key=lambda each: each[:2])[2] if attacks else None


def _run(rules, view, unit, spawns):
    board = view.board
    # One stride at a time, so that it never dashes past an attack that it could have made.
    routes = rules.routes(view, unit, dash=False) or rules.routes(view, unit, dash=True)
    if not routes:
        return None
    leads = [foe.tile for foe in view.foes_of(unit)] or list(view.last_seen.values())
    # With no lead it tours the enemy's starting places, which is more than the opponent is told.
    starts = [spawn.tile for spawn in spawns if spawn.side is not unit.side]
    tour = [starts[0], *(spawn.tile for spawn in spawns if spawn.side is unit.side)][:2]
    goal = min(leads, key=partial(distance_squared, unit.tile), default=tour[view.quiet_rounds // 6 % 2])
    away = _halves_to(board, rules.steps(board, unit), goal)
    nearest = min(routes, key=lambda tile: away[tile[::-1]])
    if away[nearest[::-1]] < away[unit.tile[::-1]]:
        return rules.move_along(view, unit, routes[nearest].path)
    return None


_halves_to = lru_cache(maxsize=8192)(halves_to)


def fight(board, rules, seed, player, enemy):
    """Play a battle out between two bots, and return its referee."""
    referee = Referee(board, rules, SeededDice(seed))
    while referee.state.winner is None:
        side = referee.state.acting
        bot = player if side is Side.PLAYER else enemy
        while order := bot(rules, referee.state.view(side)):
            referee.do(order)
        referee.end_turn()
    return referee


class EvenForces:
    """A ruleset in which both sides have the player's numbers for each role."""

    def __init__(self, rules):
        for name in dir(rules):
            if not name.startswith("_") and name != "recruit":
                setattr(self, name, getattr(rules, name))
        self._recruit = rules.recruit

    def recruit(self, spawns):
        models = self._recruit([Spawn(each.name, Side.PLAYER, each.role, each.tile) for each in spawns])
        return [
            replace(unit, profile=model.profile, health=model.health, meters=model.meters)
            for unit, model in zip(self._recruit(spawns), models, strict=True)
        ]


def symmetric_board(seed):
    """Return a board of terraces and cover that is the same after half a turn, forces included."""
    rng = Random(seed)

    def both(tile):
        return tile, (SIDE - 1 - tile[0], SIDE - 1 - tile[1])

    heights = np.zeros((SIDE, SIDE), dtype=int)
    for height in (1, 1, 2):
        x, y = rng.randrange(1, SIDE - 6), rng.randrange(4, SIDE // 2 - 1)
        heights[y : y + rng.randint(3, 4), x : x + rng.randint(3, 5)] = height
    heights = np.maximum(heights, heights[::-1, ::-1])

    ways, covers = {}, {}
    for tile in ((x, y) for y in range(2, SIDE // 2) for x in range(1, SIDE - 1)):
        rise = max(heights[tile[1] + dy, tile[0] + dx] for dx, dy in STRAIGHT) - heights[tile[::-1]]
        if rise > 0 and rng.random() < 0.3:
            ways.update(dict.fromkeys(both(tile), Way.RAMP if rise == 1 else Way.LADDER))
        elif rng.random() < 0.1:
            covers.update(dict.fromkeys(both(tile), rng.choice((Cover.HALF, Cover.HALF, Cover.FULL))))

    left = rng.randrange(2, SIDE - 2 - len(FORCE))
    spawns = [
        Spawn(f"{side} {number}", side, role, tile)
        for number, role in enumerate(FORCE)
        for side, tile in zip(Side, both((left + number, 0)), strict=True)
    ]
    return Board(heights, ways, covers, spawns=tuple(spawns))
