"""Chooses ground textures and places trees, rocks and other cover, to suit the terrain."""

from game.generate.draft import BoardDraft
from game.generate.shapes import Shape, disc, grown, spaced, without_spurs
from game.level.grid import STRAIGHT, Tile, neighbours

PATCH_SHARE = 0.3
LANE_LENGTH = 4
TREES_APART = 1.5
LONE_TREES_APART = 7
HIDDEN_BY_A_TREE = ((-1, 0), (0, -1), (-1, -1), (-2, -1), (-1, -2), (-2, -2))
# No open ground is further than this from a piece, so that there is always cover within a move.
COVER_WITHIN = 3.2


def decorate(draft: BoardDraft, view: Shape) -> None:
    """Add grounds and cover to the open land. No tree goes in `view`, where it would hide the action."""
    land = {tile for tile in draft.heights if draft.standable(tile) and tile not in draft.finished}
    woods = _woods(draft, land - view)
    water = {tile for tile in draft.blocked if draft.heights[tile] == 0}
    beach = grown(water, 3 if draft.recipe.sea else 1, STRAIGHT)
    shore = {tile for tile in beach & land if draft.heights[tile] == 0}
    _paint(draft, woods, shore)
    _line_tracks(draft, land)
    _plant(draft, woods - shore, TREES_APART)
    _plant(draft, land - view - shore - grown(woods, 2), LONE_TREES_APART)
    recipe = draft.recipe
    for tile in spaced(draft.rng, shore & grown(water), 4.5):
        _clump(draft, tile, recipe.waterside, shore)
    for tile in spaced(draft.rng, {tile for tile in land if _slope_at(draft, tile) < 0}, 5):
        draft.place(tile, recipe.rock)
    for tile in spaced(draft.rng, {tile for tile in land if _slope_at(draft, tile) > 1}, 6):
        _clump(draft, tile, recipe.rock, land)
    _break_up_open_ground(draft, land)


def _slope_at(draft: BoardDraft, tile: Tile) -> int:
    """Return the greatest rise beside a tile, or failing one the greatest drop, as a negative."""
    rises = [
        draft.heights[other] - draft.heights[tile]
        for other in neighbours(tile, STRAIGHT)
        if other in draft.heights
    ]
    return max(rises) if max(rises) > 0 else min(rises)


def _woods(draft: BoardDraft, land: Shape) -> Shape:
    """Choose the wooded share of the land, leaning to the far side, where trees hide least."""
    growth = draft.rng.noise(6)
    ranked = sorted(land, key=lambda tile: (growth(tile) + 0.22 * sum(tile) / draft.size, tile))
    return without_spurs(set(ranked[: int(len(ranked) * draft.recipe.woods)]))


def _paint(draft: BoardDraft, woods: Shape, shore: Shape) -> None:
    recipe = draft.recipe
    drifts, weathering = draft.rng.noise(4.5), draft.rng.noise(3)
    patches = without_spurs({tile for tile in draft.heights if drifts(tile) < PATCH_SHARE})
    for tile, height in draft.heights.items():
        if tile in draft.grounds:
            continue
        if tile in draft.tracks:
            ground = recipe.track
        elif tile in shore:
            ground = recipe.shore
        elif height > 1 and _slope_at(draft, tile) < 0 and weathering(tile) < 0.17 * height:
            ground = recipe.bare
        elif tile in woods:
            ground = recipe.floor
        elif tile in patches and height < 2:
            ground = recipe.patch
        else:
            ground = recipe.levels[min(height, len(recipe.levels) - 1)]
        draft.grounds[tile] = ground


def _plant(draft: BoardDraft, ground: Shape, gap: float) -> None:
    trees = draft.recipe.trees
    stands = draft.rng.noise(7)
    for tile in spaced(draft.rng, ground, gap):
        if not any(other in draft.ways for other in neighbours(tile, HIDDEN_BY_A_TREE)):
            draft.place(tile, trees[int(stands(tile) * len(trees))])


def _line_tracks(draft: BoardDraft, land: Shape) -> None:
    """Run short walls and hedges near the tracks, to advance from one to the next."""
    verge = (grown(draft.tracks, 3) - draft.tracks) & land
    for x, y in spaced(draft.rng, verge, 6):
        for dx, dy in draft.rng.shuffled(STRAIGHT):
            lane = [(x + dx * along, y + dy * along) for along in range(draft.rng.whole(3, LANE_LENGTH))]
            level = all(draft.height(tile) == draft.heights[x, y] for tile in grown(lane, 1, STRAIGHT))
            if level and land.issuperset(lane) and draft.clear.isdisjoint(lane):
                for tile in lane:
                    draft.place(tile, draft.recipe.lane)
                break


def _clump(draft: BoardDraft, centre: Tile, piece: str, within: Shape) -> None:
    beside = draft.rng.shuffled(neighbours(centre))[: draft.rng.whole(0, 2)]
    for tile in (centre, *beside):
        if tile in within:
            draft.place(tile, piece)


def _break_up_open_ground(draft: BoardDraft, land: Shape) -> None:
    reach = disc((0, 0), COVER_WITHIN)
    for x, y in draft.rng.shuffled(sorted(land - draft.clear)):
        if not any((x + dx, y + dy) in draft.pieces for dx, dy in reach):
            _clump(draft, (x, y), draft.rng.pick(draft.recipe.shrubs), land)
