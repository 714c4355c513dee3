"""Changes to the ground, and what they do to those who stand on it."""

from itertools import product

import numpy as np

from game.content.effects import ChangeTerrain
from game.level.board import HOLE, MAX_HEIGHT, Board, TileState
from game.level.grid import Tile
from game.rules.abilities.spawning import nearest_free
from game.rules.abilities.ways import heads
from game.rules.model.events import Dropped, Gait, PropRemoved, Stepped, TerrainChanged
from game.rules.model.options import Effect, Effects, Land
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Cover, Way

AREA_LEVELS = 1
BROKEN = {Cover.FULL: Cover.HALF, Cover.HALF: None, None: None}


def area_tiles(rules: Ruleset, board: Board, centre: Tile, area: int) -> list[Tile]:
    """Return the ground within so many tiles of a centre along both axes, and within 1 level of it."""
    span = range(-area, area + 1)
    square = ((centre[0] + dx, centre[1] + dy) for dy, dx in product(span, span))
    return [
        tile
        for tile in square
        if board.height(tile) != HOLE and abs(rules.levels_above(board, tile, centre)) <= AREA_LEVELS
    ]


def changes(
    rules: Ruleset, board: Board, change: ChangeTerrain, user: Tile, target: Tile, area: int
) -> tuple[TileState, ...]:
    """Return the tiles that a change would alter, as it would leave them."""
    tiles = [user] if change.on == "user" else area_tiles(rules, board, target, area)
    states = [_changed(board.tile_state(tile), change) for tile in tiles if _can_change(board, tile)]
    if change.way not in (None, "none"):
        heights = {state.tile: state.height for state in states}

        def leads_up(foot: TileState) -> bool:
            """A way is built only where it leads somewhere: from the user's tile, to the target's."""
            tops = heads(board, foot, heights)
            return target in tops if change.on == "user" else bool(tops)

        states = [each if leads_up(each) else each._replace(way=board.ways.get(each.tile)) for each in states]
    return tuple(state for state in states if state != board.tile_state(state.tile))


def reshape(rules: Ruleset, view: View, states: tuple[TileState, ...]) -> Effects:
    if not states:
        return ()
    board = view.board
    after, taken = board.changed(states), {unit.tile for unit in view.units.values()}
    results: list[Effect] = [TerrainChanged(states)]
    results += [
        PropRemoved(prop.id) for prop in view.props.values() if prop.solid and not after.is_ground(prop.tile)
    ]
    for unit in view.units.values():
        if not after.is_ground(unit.tile):
            refuge = _refuge(after, unit.tile, taken)
            if refuge is None:
                return ()
            taken.add(refuge)
            levels = after.height(unit.tile) - after.height(refuge)
            results.append(
                Stepped(unit.name, unit.tile, refuge, Gait.PUSHED_OFF if levels > 0 else Gait.PUSHED)
            )
            results += rules.fall(unit, levels) if levels > 0 else ()
            results += [Land(unit.name)] if view.props_at(refuge) else ()
        elif (levels := board.height(unit.tile) - after.height(unit.tile)) > 0:
            results += [Dropped(unit.name, levels), *rules.fall(unit, levels)]
    return tuple(results)


def _refuge(board: Board, tile: Tile, taken: set[Tile]) -> Tile | None:
    """Nobody is lifted up a cliff while there is room at their own height or below."""
    higher = zip(*np.nonzero(board.height(tile) < board.heights.T), strict=True)
    return nearest_free(board, tile, {*taken, *higher}) or nearest_free(board, tile, taken)


def _can_change(board: Board, tile: Tile) -> bool:
    """Height 4 belongs to landmarks, and a sea stack's top is blocked: neither is ever made or unmade.

    Nor does the ground change under a shut door, which would leave it out of reach.
    """
    return board.height(tile) != MAX_HEIGHT and tile not in board.blocked and tile not in board.opaque


def _changed(state: TileState, change: ChangeTerrain) -> TileState:
    way, cover = state.way, state.cover
    if change.way:
        way = None if change.way == "none" else Way(change.way)
    if change.cover == "break":
        cover = BROKEN[cover]
    elif change.cover:
        cover = None if change.cover == "none" else Cover(change.cover)
    return TileState(state.tile, min(max(state.height + change.rise, 0), MAX_HEIGHT - 1), way, cover)
