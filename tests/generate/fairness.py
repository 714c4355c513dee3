"""What every generated or shipped board must hold. It uses the rules, and nothing from the generator."""

from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np
from msgspec import structs

from game.check.checks import check_board
from game.level.grid import STRAIGHT, distance_squared, neighbours, squares_apart
from game.level.objects import Spawn
from game.level.scenery import scenery
from game.rules.registry import RULESETS, ruleset
from game.rules.vision import unit_sight
from game.terms import LANDMARK_OF, Role, Side

RISE = {"ramp": 1, "ledge": 1, "ladder": 2}
CONTENT = ruleset("squad").content


def faults(board):
    """Return a line for each thing that is wrong with a board."""
    ground = (_crawl,) if board.explore else (_walking, _props, _objective)
    checks = (_heights, _art, _ways, _forces, _first_move, _landmark, _audit, *ground)
    return [fault for check in checks for fault in check(board)]


def side(board, name):
    return [spawn for spawn in board.spawns if spawn.side == name]


def props_of(board, *types):
    return [prop.tile for prop in board.props if prop.type in types]


def _audit(board):
    return [finding.message for finding in check_board(board)]


def _heights(board):
    rows, columns = np.nonzero(board.heights == 4)
    top = set(zip(columns.tolist(), rows.tolist(), strict=True))
    if board.kind != "big":
        if top or board.landmark:
            yield "height 4 or a landmark on a board that is not big"
    elif not board.landmark or board.landmark.kind != LANDMARK_OF[board.biome]:
        yield "not the biome's landmark"
    elif not top or not top <= board.landmark.tiles:
        yield "height 4 is missing, or outside the landmark"


def _art(board):
    known = scenery()
    for tile, piece in board.looks.pieces.items():
        if known.pieces[piece] != board.covers.get(tile):
            yield f"the {piece} at {tile} does not give the cover that it shows"
    for tile, ground in board.looks.grounds.items():
        if known.grounds[ground].liquid and tile not in board.blocked:
            yield f"the {ground} at {tile} can be walked on"


def _landings(board, foot):
    wanted = board.height(foot) + RISE[board.ways[foot]]
    return [top for top in neighbours(foot, STRAIGHT) if board.standable(top) and board.height(top) == wanted]


def _ways(board):
    for foot, way in board.ways.items():
        if not board.standable(foot) or not _landings(board, foot):
            yield f"the {way} at {foot} leads nowhere"
        for x, y in _landings(board, foot) if way == "ramp" and board.biome != "dungeon" else ():
            if (2 * foot[0] - x, 2 * foot[1] - y) in board.blocked:
                yield f"the ramp at {foot} ends in a pool"


def _walking(board):
    """Everywhere can be walked to and back from, so no jump can strand anyone either."""
    start = side(board, Side.PLAYER)[0].tile
    for name, rules in ((name, ruleset(name)) for name in RULESETS):
        (walker,) = rules.recruit([Spawn("Walker", Side.PLAYER, Role.FIGHTER, start)])
        steps = rules.steps(board, walker)
        reached = set(steps.connected(start))
        if cut_off := sorted(set(board.standable_tiles()) - reached):
            yield f"under {name} rules nobody reaches {cut_off[:4]}"
        for foot in board.ways:
            if any(
                bool(steps.halves(foot, top)) != bool(steps.halves(top, foot)) for top in neighbours(foot)
            ):
                yield f"under {name} rules the way at {foot} goes in one direction only"


@lru_cache(32)
def with_doors_open(board):
    solid = frozenset(props_of(board, "chest", "great_chest", "boulder", "keg"))
    return board.with_props(solid, frozenset(), frozenset())


def _crawl(board):
    """All that must be done takes only walking, and the best treasure takes more."""
    field, rules, start = with_doors_open(board), ruleset("dungeon"), side(board, Side.PLAYER)[0].tile
    needed = {*(spawn.tile for spawn in board.spawns), *props_of(board, "door")}
    for name in RULESETS:
        reached = set(ruleset(name).walking(field).connected(start))
        if cut_off := sorted(needed - reached) or (reached.isdisjoint(board.goal) and sorted(board.goal)):
            yield f"under {name} rules nobody reaches {cut_off[:4]}"
    steps = rules.walking(field)
    walked = set(steps.connected(start))
    for chest in props_of(board, "great_chest"):
        if any(tile in walked and not rules.levels_above(board, tile, chest) for tile in neighbours(chest)):
            yield f"stairs lead to the great chest at {chest}"
    safe = set(walked)
    for tile in sorted(set(field.standable_tiles()) - walked, key=board.height):
        if any(
            other in safe and board.height(other) < board.height(tile) for other in neighbours(tile, STRAIGHT)
        ):
            safe.update(steps.connected(tile))
    if stranded := sorted(set(field.standable_tiles()) - safe):
        yield f"nobody walks or jumps back from {stranded[:4]}"
    if [spawn.side for spawn in board.spawns if spawn.target] != ["enemy"] * (board.objective == "slay"):
        yield f"the wrong units are marked to {board.objective}"


def _forces(board):
    squad, enemies = side(board, Side.PLAYER), side(board, Side.ENEMY)
    everyone = board.all_spawns
    free = {spawn.tile for spawn in everyone if board.standable(spawn.tile)} - {p.tile for p in board.props}
    if len(free) != len(everyone):
        yield "a unit has no standable tile of its own"
    if len({spawn.name for spawn in everyone}) != len(everyone):
        yield "two units share a name"
    types = ruleset(board.rules).content.units
    if any(spawn.type and types[spawn.type][spawn.side].role != spawn.role for spawn in everyone):
        yield "a unit's role is not its type's"
    if any(squares_apart(one.tile, other.tile) < 2 for one, other in combinations(squad, 2)):
        yield "the squad hides itself from the camera"
    if not any(enemy.role == "shooter" for enemy in enemies):
        yield "the enemy has no answer to a perch"
    doors = frozenset(props_of(board, "door"))
    board = board.with_props(doors, frozenset(), frozenset(), doors) if doors else board
    for name, rules in ((name, ruleset(name)) for name in RULESETS):
        for enemy in rules.recruit(enemies):
            if unit_sight(rules, board, enemy) & {member.tile for member in squad}:
                yield f"under {name} rules {enemy.name} sees the start"
        for member in rules.recruit(squad):
            if unit_sight(rules, board, member) & {enemy.tile for enemy in enemies}:
                yield f"under {name} rules {member.name} starts with an enemy in sight"


def _first_move(board):
    rules, enemies = ruleset("squad"), [enemy.tile for enemy in side(board, Side.ENEMY)]
    for member in rules.recruit(side(board, Side.PLAYER)) if board.rules == "squad" else ():
        for tile in rules.steps(board, member).reach(member.tile, 4 * member.profile.move):
            moved = structs.replace(member, tile=tile)
            in_range = (
                max(distance_squared(tile, at) for at in enemies) <= rules.sight_range(board, moved) ** 2
            )
            if tile in board.summit or (in_range and unit_sight(rules, board, moved).issuperset(enemies)):
                yield f"{member.name} reveals every enemy with a first move to {tile}"
                break


def with_solid_props(board):
    solid = frozenset(prop.tile for prop in board.props if CONTENT.props[prop.type].health)
    return board.with_props(solid, frozenset(), frozenset())


def _props(board):
    if not board.props:
        return
    tiles = [prop.tile for prop in board.props]
    if len(set(filter(board.standable, tiles))) < len(tiles):
        yield "a prop has no ground of its own"
    ways = {*board.ways, *(top for foot in board.ways for top in _landings(board, foot))}
    if plugged := sorted((ways | board.exit) & set(tiles)):
        yield f"a prop plugs the way at {plugged}"
    field = with_solid_props(board)
    reached = set(ruleset("squad").walking(field).connected(board.spawns[0].tile))
    if cut_off := sorted(set(field.standable_tiles()) - reached):
        yield f"props cut off {cut_off[:4]}"


def _objective(board):
    objective, squad = board.objective, side(board, Side.PLAYER)
    rounds = [trigger.round for trigger in board.triggers]
    if not all(layer.spawns for layer in board.layers):
        yield "a wave is empty"
    if objective == "scout" and board.kind != "big":
        yield "only a big board is there to be scouted"
    zone, least = {
        "scout": (board.exit, 1),
        "hold": (board.goal, 3),
        "slay": (board.goal, 1),
        "escape": (board.exit, len(squad)),
        "escort": (board.exit, 1),
    }.get(objective, ((), 0))
    if sum(map(with_solid_props(board).standable, zone)) < least:
        yield f"nowhere to {objective}"
    marked = {spawn.side for spawn in board.spawns if spawn.target}
    if marked != {"slay": {"enemy"}, "escort": {"player"}}.get(objective, set()):
        yield f"the wrong units are marked to {objective}"
    if objective in ("slay", "escape") and not board.deadline:
        yield "no deadline"
    if objective != "rout" and board.rules == "squad" and not rounds:
        yield "no wave"
    if objective in ("hold", "survive") and any(later - one > 1 for one, later in pairwise(sorted(rounds))):
        yield "a round between two waves may be empty"
    if objective == "scout" and board.summit.isdisjoint(enemy.tile for enemy in side(board, Side.ENEMY)):
        yield "nobody guards the summit"


def _landmark(board):
    if not board.landmark:
        return
    kind = board.landmark.kind
    ground = [tile for tile in board.landmark.tiles if board.standable(tile)]
    lowest, *heights = sorted({board.height(tile) for tile in ground})
    expected = {"mesa": [2, 4], "sea_stack": [1, 2, 3]}.get(kind, [1, 2, 3, 4])
    if lowest != 0 or heights != expected:
        yield f"the {kind} has steps at {heights} over {lowest}"
    for height in heights:
        yield from _step(board, {tile for tile in ground if board.height(tile) == height}, height)
    if kind == "mesa" and {way for tile, way in board.ways.items() if tile in ground} != {"ladder"}:
        yield "the mesa is not climbed by ladders alone"
    if kind == "sea_stack" and any(
        board.height(tile) == 4 and tile not in board.blocked for tile in board.landmark.tiles
    ):
        yield "the sea stack's top is not blocked"
    highest = {tile for tile in board.standable_tiles() if board.height(tile) >= max(heights, default=0)}
    if kind == "sea_stack" and highest != board.summit:
        yield "other ground is as high as the lookout"


def _step(board, step, height):
    """Two ways count as on different sides only if they face differently and lie differently too."""
    centre = np.mean(sorted(step), axis=0)

    def quarter(foot):
        dx, dy = foot - centre
        return (np.sign(dx), 0) if abs(dx) > abs(dy) else (0, np.sign(dy))

    climbs = [
        (foot, (top[0] - foot[0], top[1] - foot[1]))
        for foot in board.ways
        for top in _landings(board, foot)
        if top in step
    ]
    if not any(
        facing != other_facing
        and quarter(foot) != quarter(other)
        and max(abs(foot[0] - other[0]), abs(foot[1] - other[1])) >= 3
        for (foot, facing), (other, other_facing) in combinations(climbs, 2)
    ):
        yield f"the step at {height} lacks two spread ways up"
    if all(board.ways[foot] == "ledge" for foot, _ in climbs):
        yield f"the step at {height} has no ramp or ladder"
