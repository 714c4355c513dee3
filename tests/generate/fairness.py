"""What every generated or shipped board must hold. It uses the rules, and nothing from the generator."""

from itertools import combinations

import numpy as np

from game.check.checks import check_board
from game.level.board import Spawn
from game.level.grid import STRAIGHT, neighbours, squares_apart
from game.level.scenery import scenery
from game.rules.registry import RULESETS, ruleset
from game.rules.vision import unit_sight
from game.terms import LANDMARK_OF, Role, Side

RISE = {"ramp": 1, "ledge": 1, "ladder": 2}


def faults(board):
    """Return a line for each thing that is wrong with a board."""
    checks = (_heights, _art, _ways, _walking, _forces, _objective, _landmark, _audit)
    return [fault for check in checks for fault in check(board)]


def side(board, name):
    return [spawn for spawn in board.spawns if spawn.side == name]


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


def _forces(board):
    squad, enemies = side(board, Side.PLAYER), side(board, Side.ENEMY)
    if len({spawn.tile for spawn in board.spawns if board.standable(spawn.tile)}) != len(board.spawns):
        yield "a unit has no standable tile of its own"
    if len({spawn.name for spawn in board.spawns}) != len(board.spawns):
        yield "two units share a name"
    if any(squares_apart(one.tile, other.tile) < 2 for one, other in combinations(squad, 2)):
        yield "the squad hides itself from the camera"
    if not any(enemy.role == "shooter" for enemy in enemies):
        yield "the enemy has no answer to a perch"
    for name, rules in ((name, ruleset(name)) for name in RULESETS):
        for enemy in rules.recruit(enemies):
            if unit_sight(rules, board, enemy) & {member.tile for member in squad}:
                yield f"under {name} rules {enemy.name} sees the start"


def _objective(board):
    if (board.objective == "scout") != (board.kind == "big"):
        yield "a big board, and only a big board, is there to be scouted"
    for objective, zone in (("scout", board.exit), ("hold", board.goal)):
        if board.objective == objective and not any(map(board.standable, zone)):
            yield f"nowhere to {objective}"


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
