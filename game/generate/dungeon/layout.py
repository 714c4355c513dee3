"""Lays out a dungeon: rooms on several levels, and corridors that loop between them."""

from dataclasses import dataclass
from itertools import pairwise, product

from game.generate import stamps
from game.generate.battle_setup import BattleSetup
from game.generate.connectivity import connect_all_ground
from game.generate.draft import HIGHEST_LAND, WAY_FOR_RISE, BoardDraft
from game.generate.dungeon.furnishing import furnish
from game.generate.errors import GenerateError
from game.generate.shapes import Shape, bounds, box, grown, middle, nearest_tile
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours
from game.terms import BoardKind, Way
from game.text import tr

# The least that a room, its wall and the gap to the next take up.
CELL = 8
LOOP_CHANCE = 0.45
# The chance that two rooms open into each other along their whole width, as one hall on two levels.
HALL_CHANCE = 0.22
MOST_POSTS = 8


@dataclass(frozen=True)
class Room:
    floor: Shape
    height: int

    @property
    def centre(self) -> Tile:
        return nearest_tile(middle(self.floor))


def lay_out(draft: BoardDraft, kind: BoardKind) -> BattleSetup:
    rng = draft.rng
    stamp = None if kind is BoardKind.CLASSIC else rng.pick(stamps.stamps_for(draft.biome, kind))
    # The far corner's room is the largest, and takes the set piece with a path around it.
    hall = max(stamp.columns, stamp.rows) + 2 if stamp else 0
    if draft.size < hall + CELL + 1:
        raise GenerateError(
            tr(
                "the {kind} stamp leaves no room for a second room: use size {least} or more",
                kind=kind,
                least=hall + CELL + 1,
            )
        )
    draft.heights.clear()
    rooms = _dig_rooms(draft, hall, HIGHEST_LAND - (int(stamp.heights.max()) if stamp else 1))
    corridors: Shape = set()
    for one, other in _links(draft, rooms):
        corridors |= _dig_corridor(draft, rooms[one], rooms[other])
    draft.clear |= grown(corridors, 1, STRAIGHT)
    _build_walls(draft)

    first, last = rooms[max(rooms)], rooms[0, 0]
    draft.clear |= bounds([first.centre], 1)
    placement = stamps.placement_at(rng, stamp, last.centre) if stamp else None
    if placement:
        stamps.apply_stamp(draft, placement)
    plain = [first.floor, last.floor] if placement else [first.floor]
    furnish(draft, (room.floor for room in rooms.values()), plain)
    connect_all_ground(draft, first.centre)
    draft.stairs |= {tile for tile, way in draft.ways.items() if way is Way.RAMP}

    return BattleSetup(
        first.centre,
        tuple(_post(draft, room) for room in _guarded_rooms(draft, rooms)),
        goal=frozenset(placement.goal if placement else ()),
        rooms=tuple(frozenset(room.floor) for room in rooms.values()),
        subject=stamp.title if stamp else "",
    )


def _spans(draft: BoardDraft, hall: int) -> list[tuple[int, int]]:
    """Cut one axis into the stretches that rooms may fill, leaving a wall and a gap between each two."""
    first_cut = hall + 4 if hall else 0
    cells = max(1 if hall else 2, (draft.size + 3 - first_cut) // CELL)
    cuts = [first_cut + (draft.size + 3 - first_cut) * index // cells for index in range(cells + 1)]
    for index in range(1, cells):
        if cuts[index] - cuts[index - 1] > CELL:
            cuts[index] -= draft.rng.whole(0, 1)
    return [(low + 1, high - 4) for low, high in pairwise([0, *cuts] if hall else cuts)]


def _dig_rooms(draft: BoardDraft, hall: int, top: int) -> dict[Tile, Room]:
    rng = draft.rng
    spans = _spans(draft, hall)
    rooms: dict[Tile, Room] = {}
    for (column, (left, right)), (row, (back, front)) in product(enumerate(spans), repeat=2):
        if 0 < column + row < 2 * len(spans) - 2:
            # Trimming at most a tile from each end keeps neighbours overlapping enough for a corridor.
            left, right = _trimmed(draft, left, right)
            back, front = _trimmed(draft, back, front)
        # Floors fall towards the camera, so that no room hides the one behind it.
        slope = 2.4 * (1 - (column + row) / (2 * len(spans) - 2))
        height = min(top, max(0, round(slope + rng.between(-0.9, 0.7))))
        rooms[column, row] = room = Room(box(left, back, right, front), height)
        draft.heights.update(dict.fromkeys(sorted(room.floor), height))
    return rooms


def _trimmed(draft: BoardDraft, low: int, high: int) -> tuple[int, int]:
    low += high - low > 4 and draft.rng.chance(0.35)
    high -= high - low > 4 and draft.rng.chance(0.35)
    return low, high


def _links(draft: BoardDraft, rooms: dict[Tile, Room]) -> list[tuple[Tile, Tile]]:
    """Link every room to one behind it, which makes a tree, and many to both, which makes loops."""
    links = []
    for x, y in rooms:
        behind = draft.rng.shuffled(cell for cell in ((x - 1, y), (x, y - 1)) if cell in rooms)
        both = (x, y) == max(rooms) or draft.rng.chance(LOOP_CHANCE)
        links += [(cell, (x, y)) for cell in behind[: 1 + both]]
    return links


def _dig_corridor(draft: BoardDraft, back: Room, front: Room) -> Shape:
    """Dig a corridor two wide at the lower room's height, with stairs or ladders up to the other."""
    axis = 0 if max(back.floor)[0] < min(front.floor)[0] else 1
    shared = sorted({tile[1 - axis] for tile in back.floor} & {tile[1 - axis] for tile in front.floor})
    lane = draft.rng.pick(shared[1:-2] or shared[:-1])
    begin, end = max(back.floor)[axis] + 1, min(front.floor)[axis] - 1

    def strip(first: int, last: int) -> Shape:
        return box(begin, first, end, last) if axis == 0 else box(first, begin, last, end)

    corridor = strip(lane, lane + 1)
    dug = strip(shared[0], shared[-1]) if draft.rng.chance(HALL_CHANCE) else corridor
    lower, higher = sorted((back, front), key=lambda room: room.height)
    draft.heights.update(dict.fromkeys(sorted(dug), lower.height))
    draft.paint(dug, "flagstone")
    draft.paint(corridor, draft.recipe.track)
    for foot, landing in list(draft.feet(higher.floor & grown(corridor))):
        if foot in corridor:
            draft.add_way(foot, landing, WAY_FOR_RISE[higher.height - lower.height])
    return corridor


def _build_walls(draft: BoardDraft) -> None:
    """Wall the far sides of every floor. The near sides stay open, so that the camera sees in."""
    floors = dict(draft.heights)
    for (x, y), height in floors.items():
        for tile in ((x - 1, y), (x, y - 1), (x - 1, y - 1)):
            if tile not in floors:
                draft.heights[tile] = max(draft.height(tile), height)
                hides_a_floor = any(other in floors for other in neighbours(tile, ((-1, 0), (0, -1))))
                draft.pieces[tile] = "low_wall" if hides_a_floor else "wall"
                draft.grounds[tile] = "flagstone"
                draft.settled.add(tile)


def _guarded_rooms(draft: BoardDraft, rooms: dict[Tile, Room]) -> list[Room]:
    """Return the far room, then others at even stages of the way to it, to the left and right in turn."""
    last = max(rooms)[0]
    outposts = min(max(2, last), MOST_POSTS - 1)
    left = draft.rng.chance(0.5)
    cells = [(0, 0)]
    for index in range(outposts):
        stage = last - 1 - index * last // outposts
        cells.append((stage, stage + 1) if index % 2 == left else (stage + 1, stage))
    return [rooms[cell] for cell in cells]


def _post(draft: BoardDraft, room: Room) -> Tile:
    ground = filter(draft.standable, room.floor)
    return min(ground, key=lambda tile: (distance_squared(tile, room.centre), tile))
