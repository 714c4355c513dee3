"""Turns a floor plan into terrain: floors, corridors, doorways, balconies and the walls round them all."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.generate.draft import BoardDraft
from game.generate.dungeon.balconies import Balcony
from game.generate.dungeon.floor_plan import FloorPlan, Link
from game.generate.dungeon.rooms import Box, Room
from game.generate.dungeon.settings import settings
from game.generate.shapes import grown
from game.generate.stamps import copy_tile
from game.level.board import Board
from game.level.grid import Tile, squares_apart
from game.level.objects import PropSpawn
from game.terms import Way

WALL, PARAPET, MASONRY = "wall", "low_wall", "flagstone"


def build(draft: BoardDraft, plan: FloorPlan, balconies: Sequence[Balcony]) -> Board:
    """Return the board with its rooms and doors."""
    draft.heights.clear()
    for room in plan.rooms:
        _lay_room(draft, room)
    corridors = [_lay_corridor(draft, link, box) for link in plan.links if (box := link.corridor)]
    doors = {site.ahead(1): site.height for link in plan.links for site in link}
    draft.heights.update(doors)
    draft.paint(doors, draft.recipe.track)
    for balcony in balconies:
        draft.heights.update(dict.fromkeys(balcony.box.tiles(), balcony.height))
        draft.paint(balcony.box.tiles(), MASONRY)
        draft.pieces[balcony.parapet] = PARAPET
    passages = [*corridors, *((balcony.box, balcony.height) for balcony in balconies)]
    floors = [(room.sources, room.design.top + room.lift) for room in plan.rooms]
    _build_walls(draft, [*floors, *((box.tiles(), top) for box, top in passages)])
    # Passages count as rooms, since ground outside every room would be known from the start.
    boxes = *(room.box for room in plan.rooms), *(box for box, _ in passages)
    return replace(
        draft.board(),
        rooms=tuple(frozenset(box.tiles()) for box in boxes),
        props=tuple(PropSpawn(settings().door, tile) for tile in doors),
    )


def _lay_room(draft: BoardDraft, room: Room) -> None:
    for tile, source in room.sources.items():
        draft.heights[tile] = room.height(tile)
        copy_tile(draft, room.design.board, source, tile, {})


def _lay_corridor(draft: BoardDraft, link: Link, box: Box) -> tuple[Box, int]:
    """Lay a floor whose stairs start at its lower door, and return it with its greatest height."""
    low, high = sorted(link, key=lambda site: site.height)
    for tile in box.tiles():
        along = squares_apart(tile, low.tile) - 2
        draft.heights[tile] = min(low.height + along, high.height)
        draft.grounds[tile] = draft.recipe.track
        if draft.heights[tile] < high.height:
            draft.ways[tile] = Way.RAMP
            draft.stairs.add(tile)
    return box, high.height


def _build_walls(draft: BoardDraft, floors: Iterable[tuple[Iterable[Tile], int]]) -> None:
    """Stand each floor's walls as high as its highest ground, so that nobody sees in or out over them."""
    walls: dict[Tile, int] = {}
    for tiles, top in floors:
        for tile in sorted(grown(set(tiles)) - draft.heights.keys()):
            walls[tile] = max(top, walls.get(tile, 0))
    draft.heights.update(walls)
    draft.pieces.update(dict.fromkeys(walls, WALL))
    draft.paint(walls, MASONRY)
