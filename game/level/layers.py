"""The board as its map would be with some layers, or without them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from game.level.board import HOLE, Board, Landmark
from game.level.caching import per_board
from game.level.grid import Tile
from game.level.objects import Layer, Trigger
from game.level.paint import Cell, stacked
from game.terms import Way

Mark = TypeVar("Mark")


def with_waves(board: Board, waves: Iterable[tuple[int, Layer]]) -> Board:
    """Return the board with layers that arrive in the given rounds, in place of any triggers."""
    waves = list(waves)
    triggers = (Trigger(layer.name, round_, show=(number,)) for number, (round_, layer) in enumerate(waves))
    return replace(board, layers=tuple(layer for _, layer in waves), triggers=tuple(triggers))


def after_firing(off: frozenset[int], trigger: Trigger) -> frozenset[int]:
    """Return the layers that are switched off once a trigger has hidden its own, and then shown its own."""
    return off.union(trigger.hide).difference(trigger.show) if trigger.hide or trigger.show else off


def with_groups(source: Board, number: int | None) -> Iterator[int]:
    """Yield a layer, and the groups around it that triggers show or hide."""
    while number is not None:
        yield number
        number = source.layers[number].group


def relaid(source: Board, now: Board, before: frozenset[int], after: frozenset[int]) -> Board:
    """Return the present board once other layers are switched off. `source` is as the map gave it."""
    return now.successor((relaid, before, after), partial(_relaid, source, now, before, after))


def _relaid(source: Board, now: Board, before: frozenset[int], after: frozenset[int]) -> Board:
    was_absent, absent = source.absent(before), source.absent(after)
    cells = {
        # Where only the look changes, what the battle has done to the ground stays.
        tile: _as_battle_left(now, tile, new) if new.plays_like(old) else new
        for tile, (old, new) in changed_cells(source, was_absent, absent).items()
    }
    switched = was_absent ^ absent
    zones = zones_without(source, absent) if any(zone.layer in switched for zone in source.zones) else {}
    return with_cells(now, cells, **zones) if cells or zones else now


def changed_cells(source: Board, was_absent: Set[int], absent: Set[int]) -> dict[Tile, tuple[Cell, Cell]]:
    """Return the cells that differ with other layers absent, as they were and as they become."""
    changes: dict[int, tuple[Cell, Cell]] = {}
    changed = {}
    for tile in {tile for number in was_absent ^ absent for tile in _painted(source).get(number, ())}:
        # Cells that are painted alike share one stack.
        stack = source.stacks[tile]
        if id(stack) not in changes:
            changes[id(stack)] = stacked(stack, was_absent), stacked(stack, absent)
        old, new = changes[id(stack)]
        if old != new:
            changed[tile] = old, new
    return changed


@per_board(1)
def _painted(source: Board) -> Mapping[int | None, list[Tile]]:
    tiles = defaultdict(list)
    for tile, stack in source.stacks.items():
        for paint in stack:
            tiles[paint.layer].append(tile)
    return tiles


def _as_battle_left(now: Board, tile: Tile, cell: Cell) -> Cell:
    _, height, way, cover = now.tile_state(tile)
    return cell._replace(
        height=None if height == HOLE else height,
        way=way,
        cover=cover,
        stairs=cell.stairs and way is Way.RAMP,
        piece=cell.piece if cover is cell.cover else None,
    )


def zones_without(source: Board, absent: Set[int]) -> dict[str, Any]:
    """Return a board's fields that hold its zones."""
    present = [zone for zone in source.zones if zone.layer not in absent]
    return {
        "goal": frozenset().union(*(zone.tiles for zone in present if zone.kind == "goal")),
        "exit": frozenset().union(*(zone.tiles for zone in present if zone.kind == "exit")),
        "rooms": tuple(zone.tiles for zone in present if zone.kind == "room"),
        "landmark": next((Landmark(zone.landmark, zone.tiles) for zone in present if zone.landmark), None),
    }


def with_cells(board: Board, cells: Mapping[Tile, Cell], **others: Any) -> Board:
    heights, looks = board.heights.copy(), board.looks
    for (x, y), cell in cells.items():
        heights[y, x] = HOLE if cell.height is None else cell.height

    def marks(old: Mapping[Tile, Mark], part: str) -> dict[Tile, Mark]:
        kept = dict(old)
        for tile, cell in cells.items():
            if mark := getattr(cell, part):
                kept[tile] = mark
            else:
                kept.pop(tile, None)
        return kept

    def marked(old: frozenset[Tile], part: str) -> frozenset[Tile]:
        return old.difference(cells).union(tile for tile, cell in cells.items() if getattr(cell, part))

    return replace(
        board,
        heights=heights,
        ways=marks(board.ways, "way"),
        covers=marks(board.covers, "cover"),
        blocked=marked(board.blocked, "blocked"),
        looks=replace(
            looks,
            grounds=marks(looks.grounds, "ground"),
            pieces=marks(looks.pieces, "piece"),
            stairs=marked(looks.stairs, "stairs"),
            images=marks(looks.images, "images"),
        ),
        **others,
    )


def changed_tiles(source: Board, before: frozenset[int], after: frozenset[int]) -> tuple[Tile, ...]:
    """Return the tiles whose ground, look or zones differ once other layers are switched off."""
    was_absent, absent = source.absent(before), source.absent(after)
    switched = was_absent ^ absent
    zones = (zone.tiles for zone in source.zones if zone.layer in switched)
    return tuple(sorted(set(changed_cells(source, was_absent, absent)).union(*zones)))
