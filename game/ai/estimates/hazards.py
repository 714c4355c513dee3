"""Fields of the harm that the board holds: marked attacks, traps, kegs, and edges to be pushed over."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.ai.estimates.ability_summary import mean_damage, summary_of
from game.ai.estimates.board_arrays import BoardArrays, Field, cached_per_board, lines
from game.ai.estimates.combat_tables import Kind, typical_shooter
from game.ai.estimates.hit_fields import COMPASS, reachable_cells, sample_cells
from game.content.abilities import Condition, Roll, Target
from game.content.effects import ChangeTerrain, Pull
from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, Tile
from game.rules.abilities.props import affects, as_user
from game.rules.abilities.terrain import area_tiles
from game.rules.model.options import Harm
from game.rules.model.props import Prop
from game.rules.ruleset import Ruleset
from game.terms import Side

Levels = NDArray[np.int8]

# How often an enemy that is near sets off a keg.
SET_OFF = 0.35
# A push from afar needs the right angle, which the enemy may not find.
FROM_AFAR = 0.7


def harmed_tiles(arrays: BoardArrays, prop: Prop, side: Side) -> Iterator[tuple[Tile, float]]:
    """Yield each tile on which a prop would harm one of a side's, with the mean damage."""
    content = arrays.rules.content
    kind = content.props[prop.type]
    for name in filter(None, (kind.bursts, kind.entered, kind.stood_on)):
        ability = content.abilities[name]
        if affects(ability, as_user(prop).side, side):
            chance = SET_OFF / prop.health if name == kind.bursts and not prop.until else 1
            damage = mean_damage(ability) * chance
            if name == kind.stood_on and any(
                isinstance(each, ChangeTerrain) and each.rise < 0 for each in ability.effects
            ):
                damage += fall_damage(arrays.rules, typical_shooter(arrays.rules, side)).item(1)
            for tile in area_tiles(arrays.rules, arrays.board, prop.tile, ability.area):
                yield tile, damage


@cached_per_board
def prop_damage(arrays: BoardArrays, props: tuple[Prop, ...], side: Side) -> Field:
    """Return the damage that one of a side's can expect for ending its turn on each cell."""
    field = arrays.blank()
    for prop in props:
        for tile, damage in harmed_tiles(arrays, prop, side):
            field[arrays.cell(tile)] += damage
    return field


@lru_cache(maxsize=256)
def fall_damage(rules: Ruleset, kind: Kind) -> Field:
    """Return the mean damage to a kind from a fall of each number of levels."""
    falls = (rules.fall(kind.unit, levels) if levels else () for levels in range(MAX_HEIGHT + 1))
    means = [sum(each.amount.midpoint for each in fall if isinstance(each, Harm)) for fall in falls]
    return np.array(means, dtype=np.float32)


@cached_per_board
def forced_falls(arrays: BoardArrays, kind: Kind, tile: Tile, held: bool, ready: tuple[str, ...]) -> Levels:
    """Return the most levels that an enemy could send a unit down from each cell, in its next turn."""
    board, levels = arrays.board, np.zeros(arrays.size, dtype=np.int8)
    posts = reachable_cells(arrays, kind, tile, held)
    for name in ready:
        ability = arrays.rules.ability(kind.unit, name)
        force = summary_of(arrays.rules, ability).force
        if force is None:
            continue
        pulls, drops = isinstance(force, Pull), _drops(arrays, force.tiles)
        if ability.target is Target.SELF or ability.furthest <= 1:
            for direction, (dx, dy) in enumerate(AROUND):
                x, y = arrays.columns[posts] + dx, arrays.rows[posts] + dy
                inside = (x >= 0) & (x < board.columns) & (y >= 0) & (y < board.rows)
                cells, origins = (y * board.columns + x)[inside], posts[inside]
                cells = cells[np.abs(arrays.heights[cells] - arrays.heights[origins]) <= 1]
                way = AROUND.index((-dx, -dy)) if pulls else direction
                levels[cells] = np.maximum(levels[cells], drops[way, cells])
        else:
            east, south = arrays.columns - tile[0], arrays.rows - tile[1]
            reach = ability.reach(0) + (0 if held else FROM_AFAR * kind.unit.profile.move)
            cells = np.flatnonzero(east**2 + south**2 <= reach**2)
            along = COMPASS @ np.stack([east[cells], south[cells]])
            ways = along.argmin(axis=0) if pulls else along.argmax(axis=0)
            levels[cells] = np.maximum(levels[cells], drops[ways, cells])
    return levels


@cached_per_board
def sure_damage(arrays: BoardArrays, kind: Kind, tile: Tile, held: bool, ready: tuple[str, ...]) -> Field:
    """Return the most that an enemy could do on each cell in its next turn, by an ability with no roll."""
    field, posts = arrays.blank(), reachable_cells(arrays, kind, tile, held)
    for name in ready:
        ability = arrays.rules.ability(kind.unit, name)
        summary = summary_of(arrays.rules, ability)
        # A marked attack can be walked away from.
        if not summary.damage or ability.roll is not Roll.NONE or (summary.places and summary.places.rounds):
            continue
        close = ability.target is Target.SELF or ability.furthest <= 1
        for post in posts.tolist() if close else sample_cells(arrays, posts):
            if close:
                (x, y), span = arrays.tile(post), max(ability.area, 1)
                rows, columns = (slice(max(at - span, 0), at + span + 1) for at in (y, x))
                cells = np.arange(arrays.size).reshape(arrays.board.heights.shape)[rows, columns].ravel()
                cells = cells[np.abs(arrays.heights[cells] - arrays.heights[post]) <= 1]
            else:
                seen = lines(arrays, arrays.tile(post))
                above = np.maximum(arrays.heights[post] - arrays.heights[seen.cells], 0)
                reach = ability.range + summary.area + ability.range_per_level * above.astype(np.intp)
                cells = seen.cells[seen.distance_squared <= reach**2].astype(np.intp)
            if Condition.ABOVE in ability.requires:
                cells = cells[arrays.heights[cells] < arrays.heights[post]]
            field[cells] = np.maximum(field[cells], summary.damage)
    return field


@cached_per_board
def _drops(arrays: BoardArrays, tiles: int) -> Levels:
    """Return the levels fallen by [direction, cell], in a push of so many tiles over level ground."""
    board = arrays.board
    ground = np.pad(
        np.where(board.standable_mask, board.heights, MAX_HEIGHT + 1), tiles, constant_values=MAX_HEIGHT + 1
    )
    ramps = np.pad(arrays.ramps.reshape(board.heights.shape), tiles)
    drops = np.zeros((len(AROUND), board.rows, board.columns), dtype=np.int8)
    for direction, (dx, dy) in enumerate(AROUND):
        sliding = board.standable_mask.copy()
        for step in range(1, tiles + 1):
            top, left = tiles + dy * step, tiles + dx * step
            there = slice(top, top + board.rows), slice(left, left + board.columns)
            drop = board.heights - ground[there]
            falls = sliding & (drop > ramps[there])
            drops[direction][falls] = drop[falls]
            sliding &= drop == 0
    return drops.reshape(len(AROUND), -1)
