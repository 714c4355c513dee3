"""Fills a dungeon's rooms with platforms, pillars, water and props."""

from collections.abc import Collection, Iterable
from itertools import cycle

from game.generate import stamps
from game.generate.draft import BoardDraft
from game.generate.shapes import Shape, bounds, box, grown, inner, middle, nearest_tile, spaced
from game.terms import BoardKind, Way

GREAT_ROOM = 56


def furnish(draft: BoardDraft, floors: Iterable[Shape], plain: Collection[Shape]) -> None:
    """Give each room a feature, except the plain ones. Features go in rotation, so that neighbours differ."""
    purposes = cycle(draft.rng.shuffled((_gallery, _gallery, _colonnade, _cistern, _stamp_room, _stamp_room)))
    for floor in floors:
        if floor not in plain:
            next(purposes)(draft, floor)
        _add_details(draft, floor)


def _add_details(draft: BoardDraft, floor: Shape) -> None:
    """Add pillars to a large room, a brazier and clutter to the corners, and worn patches to the floor."""
    rng = draft.rng
    if len(floor) >= GREAT_ROOM and floor.isdisjoint(draft.finished):
        _colonnade(draft, floor)
    (left, back), (right, front) = min(floor), max(floor)
    draft.place((left, back), "brazier")
    for corner in ((left, front), (right, back), (right, front)):
        if rng.chance(0.6):
            draft.place(corner, rng.pick(draft.recipe.shrubs))
    wear = rng.noise(3)
    for tile in floor - draft.grounds.keys():
        draft.grounds[tile] = draft.recipe.patch if wear(tile) < 0.25 else "flagstone"


def _gallery(draft: BoardDraft, floor: Shape) -> None:
    """Raise a platform against a far wall, with stairs up to it."""
    (left, back), (right, front) = min(floor), max(floor)
    strips = draft.rng.shuffled((box(left, back, right, back + 1), box(left, back, left + 1, front)))
    doors = grown(floor & draft.clear, 1, ((0, 1), (1, 0)))
    strip = next((strip for strip in strips if strip.isdisjoint(doors)), None)
    if strip is None:
        _stamp_room(draft, floor)
        return
    height = draft.heights[left, back] + 1
    draft.level(strip, height)
    for wall in grown(strip) & draft.settled & draft.pieces.keys():
        draft.heights[wall] = max(draft.heights[wall], height)
    draft.paint(inner(bounds(strip, 1)) & inner(floor), "carpet")
    feet = [pair for pair in draft.feet(strip) if pair[0] in inner(floor)]
    draft.add_way(*feet[len(feet) // 2], Way.RAMP)
    draft.place(max(strip), "statue" if draft.rng.chance(0.4) else "chest")


def _colonnade(draft: BoardDraft, floor: Shape) -> None:
    """Stand pillars either side of a carpet."""
    (left, back), (right, front) = min(floor), max(floor)
    if right - left >= front - back:
        aisle = box(left, back + 2, right, front - 2)
        pillars = [(x, y) for x in range(left + 1, right, 3) for y in (back + 1, front - 1)]
    else:
        aisle = box(left + 2, back, right - 2, front)
        pillars = [(x, y) for y in range(back + 1, front, 3) for x in (left + 1, right - 1)]
    draft.paint(aisle, "carpet")
    for tile in pillars:
        draft.place(tile, "pillar")


def _cistern(draft: BoardDraft, floor: Shape) -> None:
    """Fill the middle with water."""
    basin = inner(floor)
    basin = inner(basin) if len(inner(basin)) >= 4 else basin
    draft.block(basin, "water")
    draft.settled |= basin
    for tile in spaced(draft.rng, floor - grown(basin), 4):
        draft.place(tile, "barrels")


def _stamp_room(draft: BoardDraft, floor: Shape) -> None:
    centre = nearest_tile(middle(floor))
    for stamp in draft.rng.shuffled(stamps.stamps_for(draft.biome, BoardKind.CLASSIC)):
        placement = stamps.placement_at(draft.rng, stamp, centre)
        if inner(floor).issuperset(placement.sources) and stamps.fits(draft, placement):
            stamps.apply_stamp(draft, placement)
            return
    _colonnade(draft, floor)
