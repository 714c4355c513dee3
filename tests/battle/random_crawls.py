"""Small random dungeons that hold any of the game's Warriors, Monsters, items and props."""

from dataclasses import replace
from random import Random

import numpy as np

from game.content.packs import built_in
from game.level.board import Board
from game.level.objects import PropSpawn, Spawn
from game.terms import Cover, Role, RulesName, Side, Way

SIDE = 5
"""Of a room. Three lie in a row, with a wall between each two."""
ROOMS = tuple(
    frozenset((x, y) for x in range(left, left + SIDE) for y in range(SIDE))
    for left in range(0, 3 * (SIDE + 1), SIDE + 1)
)
PROPS = ("chest", "chest", "great_chest", "keg", "boulder", "web", "cracked_floor", "rubble", "hot_pool")


def random_crawl(rules, seed, last_room_seed=None):
    """Return a dungeon whose party starts in its first room. Its last room can be drawn apart."""
    rng, content = Random(seed), built_in(RulesName(rules))
    heights = np.zeros((SIDE, 3 * SIDE + 2), np.int8)
    ways, covers, spawns, props = {}, {}, [], []
    for x in (SIDE, 2 * SIDE + 1):
        gap = rng.randrange(SIDE)
        covers |= {(x, y): Cover.FULL for y in range(SIDE) if y != gap}
        # Most walls are too tall to see over.
        heights[:, x] = rng.choice([0, 2, 2, 2])
        heights[gap, x] = 0
        props.append(PropSpawn("door", (x, gap)))
    for number, room in enumerate(ROOMS):
        own = Random(last_room_seed) if number == 2 and last_room_seed is not None else rng
        tiles = own.sample(sorted(room), len(room))
        for x, y in tiles:
            # The ground by the walls is low, so that every door can be reached.
            heights[y, x] = own.choice([0, 0, 0, 0, 0, 1, 1, 2]) if 0 < x % (SIDE + 1) < SIDE - 1 else 0
        ways |= {tiles.pop(): own.choice([Way.RAMP, Way.RAMP, Way.LADDER]) for _ in range(own.randrange(5))}
        covers |= {tiles.pop(): own.choice(list(Cover)) for _ in range(own.randrange(2))}
        props += [PropSpawn(own.choice(PROPS), tiles.pop()) for _ in range(own.randrange(4))]
        side = Side.ENEMY if number else Side.PLAYER
        for count in range(own.randint(1, 3) if number else 3):
            spawns.append(_figure(content, own, f"{'PMN'[number]}{count}", side, tiles.pop()))
    return Board(heights, ways, covers, spawns=tuple(spawns), props=tuple(props), rooms=ROOMS, explore=True)


def _figure(content, rng, name, side, tile):
    types = [kind for kind, by_side in content.units.items() if by_side[side].downs is (side is Side.PLAYER)]
    spawn = Spawn(name, side, Role.FIGHTER, tile, type=rng.choice(types))
    if side is Side.ENEMY:
        return spawn
    items = [item for item in content.items if rng.random() < 0.2]
    return replace(spawn, overrides={"health": 30, "power": 12}, items=dict.fromkeys(items, True))


def pressing_on(referee, rng):
    """Return a random order that tends towards doors, chests and the far end. None ends the turn."""
    state = referee.state
    names = [unit.name for unit in state.view(state.acting).own]
    options = next(filter(None, map(referee.options, rng.sample(names, len(names)))), [])
    if not options or rng.random() < 0.15:
        return None
    actions = sorted({option.action.partition(":")[0] for option in options})
    keen = [action for action in ("open", "move") if action in actions and rng.random() < 0.5]
    action = keen[0] if keen else rng.choice(actions)
    options = [option for option in options if option.action.partition(":")[0] == action]
    if action == "move" and state.acting is Side.PLAYER:
        return max(rng.choices(options, k=4), key=lambda option: option.tile[0])
    return rng.choice(options)
