"""The kinds of board that random battles are fought on. Each is made from a seed and a ruleset's name."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.assets import MAPS, shipped_campaign, shipped_maps
from game.generate.generator import generate, kinds_of
from game.level.board import Board
from game.level.grid import neighbours
from game.level.objects import PropSpawn
from game.rules.builds import all_promotions
from game.rules.registry import ruleset
from game.terms import Biome, Side
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board
from tests.battle.random_crawls import random_crawl
from tests.battle.triggers.random_maps import random_map
from tests.packs import EVERYTHING, pack_of
from tests.strategies import CLUTTER, ROUGHNESS, peopled, terrain, with_furniture


def _bare(rng, least_side, most_side, level=False):
    while True:
        columns, rows = (rng.randint(least_side, most_side) for _ in range(2))
        board = terrain(rng, columns, rows, rng.choice(ROUGHNESS), rng.choice(CLUTTER))
        if level:
            board = Board(np.full((rows, columns), 2))
        if board.standable_mask.sum() >= 2:
            return peopled(rng, board, rng.randint(2, 10), rng.choice(({}, {}, {"sight": 1}, {"sight": 3})))


def _outfitted(rng, board, name):
    """Give each unit any type, items and traits, and some of the promotions that it could come by."""
    rules = ruleset(name)
    content = rules.content

    def some(names, most):
        return tuple(rng.sample(sorted(names), rng.randint(0, min(most, len(names)))))

    def outfit(spawn):
        kind = rng.choice(sorted(content.units))
        unit = rules.new_unit(spawn.name, spawn.side, kind, spawn.tile)
        return replace(
            spawn,
            type=kind,
            items=dict.fromkeys(some(content.items, 4), True),
            traits=some(content.traits, 2),
            promotions=some(all_promotions(rules, unit), 8),
        )

    layers = tuple(replace(layer, spawns=tuple(map(outfit, layer.spawns))) for layer in board.layers)
    return replace(board, spawns=tuple(map(outfit, board.spawns)), layers=layers)


def rough_ground(rng, rules):
    return _outfitted(rng, with_furniture(rng, _bare(rng, 2, 9), sorted(ruleset(rules).content.props)), rules)


def rough_crawl(rng, rules):
    """Rough ground that is cut into rooms and strewn with doors and chests."""
    # Some random events need a level floor.
    board = _bare(rng, 6, 12, level=rng.random() < 0.4)
    free = sorted(set(board.standable_tiles()) - {spawn.tile for spawn in board.spawns})
    kinds = ("door", "door", "chest", "great_chest")
    # Random play seldom walks up to anything, so most of it lies at the party's feet.
    near = {tile for spawn in board.spawns if spawn.side is Side.PLAYER for tile in neighbours(spawn.tile)}
    places = (tile for tile in free if rng.random() < (0.6 if tile in near else 0.15))
    props = tuple(PropSpawn(rng.choice(kinds), tile) for tile in places)
    corners = product(range(0, board.columns, 4), range(0, board.rows, 4))
    squares = (product(range(x, x + 3), range(y, y + 3)) for x, y in corners)
    rooms = tuple(frozenset(filter(board.contains, tiles)) for tiles in squares)
    return _outfitted(rng, replace(board, explore=True, rooms=rooms, props=props), rules)


def a_packs_units(rng, rules):
    """They have every kind of effect, some of which the game's own content uses under one ruleset only."""
    board = with_furniture(rng, _bare(rng, 3, 7))
    spawns = tuple(replace(spawn, type="wizard") for spawn in board.spawns)
    return replace(board, spawns=spawns, pack=pack_of(EVERYTHING))


def three_rooms(rng, rules):
    return _outfitted(rng, random_crawl(rules, rng.getrandbits(32)), rules)


def random_triggers(rng, rules):
    with TemporaryDirectory() as folder:
        while True:
            try:
                return load_board(random_map(rng, Path(folder)))
            except MapError:
                continue


def generated(rng, rules):
    biome = rng.choice(list(Biome))
    return generate(biome, rng.choice(kinds_of(biome)), rng.randrange(10**6))


def shipped(rng, rules):
    paths = [*shipped_maps().values(), *shipped_campaign().glob("*.tmx"), *(MAPS / "lessons").glob("*.tmx")]
    return load_board(rng.choice(sorted(paths)))


SHARES = {
    rough_ground: 10,
    random_triggers: 5,
    rough_crawl: 4,
    three_rooms: 3,
    a_packs_units: 1,
    generated: 1,
    shipped: 1,
}
