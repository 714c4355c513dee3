"""Fields of the chance to hit: from where a target can be attacked, and what an enemy threatens."""

import numpy as np
from numpy.typing import NDArray

from game.ai.estimates.board_arrays import BoardArrays, Cells, Field, cached_per_board, lines, sight_by_height
from game.ai.estimates.combat_tables import MAX_RISE, Kind
from game.content.abilities import Condition
from game.content.traits import Stat
from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, STRAIGHT, Tile
from game.rules.model.units import Unit

# A shot that needs a move first counts for less, so that cover against the shooter's present tile matters.
SHOT_AFTER_MOVING = 0.8
SHOT_AFTER_ANY_MOVE = 0.95
# One who can shoot or cast hits less hard with a blade.
SIDEARM = 0.6
_MELEE_OFFSETS = np.array([*AROUND, *((2 * dx, 2 * dy) for dx, dy in STRAIGHT)])
_MELEE_SPANS = np.abs(_MELEE_OFFSETS).max(axis=1) - 1
COMPASS = np.array(AROUND) / np.hypot(*np.array(AROUND).T)[:, None]
# Indexed by a difference of heights, negative ones from the end.
_RISE_COLUMN = np.clip([*range(MAX_HEIGHT + 2), *range(-MAX_HEIGHT - 1, 0)], -MAX_RISE, MAX_RISE) + MAX_RISE


@cached_per_board
def chances_against(arrays: BoardArrays, kind: Kind, target: Tile) -> Field:
    """Return a kind's best chance to hit a target from each tile."""
    field, cell = arrays.blank(), arrays.cell(target)
    if kind.reach:
        cells, bearing, distance_squared = lines(arrays, target)
        reach = np.minimum(sight_by_height(arrays, kind), kind.reach)[arrays.heights[cells]]
        chances = kind.shots[
            arrays.cover[bearing, cell], _RISE_COLUMN[arrays.levels[cells] - arrays.levels[cell]]
        ]
        field[cells] = chances * (distance_squared <= reach**2)
    _, posts, spans = _melee_pairs(arrays, np.array([cell]))
    chances = kind.blows[spans, _RISE_COLUMN[arrays.levels[posts] - arrays.levels[cell]]]
    field[posts] = np.where(chances, chances * (SIDEARM if kind.reach else 1), field[posts])
    field[cell] = 0
    field *= arrays.standable
    return field


@cached_per_board
def reachable_cells(arrays: BoardArrays, kind: Kind, tile: Tile, held: bool) -> Cells:
    """Return the cells from which a unit could act in its next turn."""
    stride = 0 if held else arrays.rules.stride(kind.unit)
    return arrays.cells([tile, *arrays.rules.steps(arrays.board, kind.unit).reach(tile, stride)])


@cached_per_board
def threat(arrays: BoardArrays, kind: Kind, tile: Tile, held: bool) -> Field:
    """Return the chance that an enemy hits each tile in its next turn. One that is `held` stays put."""
    posts, field = reachable_cells(arrays, kind, tile, held), arrays.blank()
    if kind.reach:
        for post in sample_cells(arrays, posts):
            np.maximum(field, _shots_from(arrays, kind, arrays.tile(post)), out=field)
        field *= SHOT_AFTER_MOVING
        np.maximum(field, _shots_from(arrays, kind, tile), out=field)
    if kind.blows.any():
        origins, struck, spans = _melee_pairs(arrays, posts)
        rises = _RISE_COLUMN[arrays.levels[origins] - arrays.levels[struck]]
        np.maximum.at(field, struck, kind.blows[spans, rises])
    return field


@cached_per_board
def exact_threat(arrays: BoardArrays, kind: Kind, tile: Tile, held: bool) -> Field:
    """Return the threat with no short cut: a shooter fires from every tile that it can reach."""
    field = threat(arrays, kind, tile, held).copy()
    if held or not kind.reach:
        return field
    for post in reachable_cells(arrays, kind, tile, held).tolist():
        cells, chances = _shots(arrays, kind, arrays.tile(post))
        field[cells] = np.maximum(field[cells], SHOT_AFTER_ANY_MOVE * chances)
    return field


@cached_per_board
def _shots_from(arrays: BoardArrays, kind: Kind, tile: Tile) -> Field:
    field = arrays.blank()
    cells, chances = _shots(arrays, kind, tile)
    field[cells] = chances
    return field


@cached_per_board
def _shots(arrays: BoardArrays, kind: Kind, tile: Tile) -> tuple[NDArray[np.int32], Field]:
    """Return the cells in line of a tile, and the chance to hit each from it."""
    cells, bearing, distance_squared = lines(arrays, tile)
    cell = arrays.cell(tile)
    reach = min(sight_by_height(arrays, kind)[arrays.heights[cell]], kind.reach)
    chances = kind.shots[
        arrays.cover[8 - bearing, cells], _RISE_COLUMN[arrays.levels[cell] - arrays.levels[cells]]
    ]
    return cells, chances * (distance_squared <= reach**2)


def sample_cells(arrays: BoardArrays, posts: Cells) -> set[int]:
    """Pick the few tiles that stand for all a shooter can reach: the furthest each way, favouring height."""
    outward = COMPASS @ np.stack([arrays.columns[posts], arrays.rows[posts]]) + 2 * arrays.levels[posts]
    return set(posts[outward.argmax(axis=1)].tolist())


def _melee_pairs(arrays: BoardArrays, cells: Cells) -> tuple[Cells, Cells, NDArray[np.intp]]:
    """Pair some cells with each cell that a blade or spear might reach, and the span between them."""
    board = arrays.board
    columns = arrays.columns[cells, None] + _MELEE_OFFSETS[:, 0]
    rows = arrays.rows[cells, None] + _MELEE_OFFSETS[:, 1]
    inside = (columns >= 0) & (columns < board.columns) & (rows >= 0) & (rows < board.rows)
    which, offset = np.nonzero(inside)
    return cells[which], (rows * board.columns + columns)[inside], _MELEE_SPANS[offset]


def defences(arrays: BoardArrays, target: Unit, ability: str, cells: Cells) -> Field | float:
    """Return what a target's own modifiers add to the chance of an attack on it from each of some cells."""
    total: Field | float = 0.0
    for _, modifier in arrays.rules.bonuses(target).modifiers.get(Stat.BE_HIT, ()):
        if modifier.per or (modifier.abilities and ability not in modifier.abilities):
            continue
        above = arrays.levels[arrays.cell(target.tile)] - arrays.levels[cells]
        (dx, dy), (x, y) = target.facing, target.tile
        facing = dx * (arrays.columns[cells] - x) + dy * (arrays.rows[cells] - y)
        tests = {
            Condition.ABOVE: above > 0,
            Condition.BELOW: above < 0,
            Condition.NOT_BELOW: above >= 0,
            Condition.OTHER_IN_FRONT: (facing > 0) | (not (dx or dy)),
        }
        applies = np.ones(len(cells), dtype=np.float32)
        for condition in modifier.when:
            applies *= tests.get(condition, False)
        total = total + applies * (modifier.by * arrays.rules.chance_per_point)
    return total
