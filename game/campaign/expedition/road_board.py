"""A stretch of the road as a board: a small country with a model of each stop, for the map."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.campaign.expedition.road import is_known
from game.campaign.expedition.state import BattleStop, EventStop, Expedition, Stop, TraderStop
from game.generate.draft import BoardDraft
from game.generate.outdoors.recipes import recipes
from game.generate.rng import Rng
from game.generate.shapes import box, disc, grown, nearest_tile, spaced, without_spurs
from game.level.board import MAX_HEIGHT, Board
from game.level.grid import Tile, distance_squared
from game.level.scenery import scenery
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind

Place = tuple[int, int]
"""A leg and a lane."""
START: Place = (-1, 0)

# In tiles across the screen (x - y), and down it (x + y).
LEG_PITCH = 8
LANE_PITCH = 14
BORDER = 16
SHORE = 6.2
TERRACES = 3
# What the party has not seen is drawn as this, so that the map gives nothing away.
UNKNOWN = Biome.STEPPE
# Each model is the heights and pieces behind its stop's tile.
MODELS: dict[object, dict[Tile, tuple[int, str]]] = {
    EventStop: {(-1, -1): (0, "cairn"), (-2, 0): (0, "log"), (-1, -3): (0, "dead_tree")},
    TraderStop: {(-2, -2): (0, "tent"), (-2, 0): (0, "crates"), (0, -2): (0, "barrels")},
    BoardKind.CLASSIC: {
        **dict.fromkeys(box(-3, -2, -1, -1), (1, "")), (-3, -2): (2, ""), (-2, -2): (2, ""),
    },
    BoardKind.PLACE: {
        **dict.fromkeys(box(-3, -3, -1, -1), (1, "")),
        (-3, -1): (1, "standing_stone"), (-1, -3): (1, "standing_stone"), (-3, -3): (1, "statue"),
    },
    BoardKind.CAMP: {
        (-2, 0): (0, "tent"), (0, -2): (0, "tent"), (-2, -2): (0, "hut"), (-1, -1): (0, "campfire"),
    },
    BoardKind.BIG: {
        **dict.fromkeys(box(-2, -2, 0, 0) - {(0, 0)}, (1, "")),
        **dict.fromkeys(box(-2, -2, -1, -1), (3, "")),
    },
    Biome.DUNGEON: {
        **dict.fromkeys(box(-3, -3, -1, -1), (1, "")),
        (-3, -1): (1, "pillar"), (-1, -3): (1, "pillar"), (-3, -3): (1, "wall"), (-3, -2): (1, "wall"),
        (-2, -3): (1, "wall"), (-2, -2): (1, "brazier"),
    },
}  # fmt: skip
CROWNS = {
    LandmarkKind.TOR: "tor_stack",
    LandmarkKind.MESA: "hoodoo",
    LandmarkKind.SEA_STACK: "sea_crag",
    LandmarkKind.HOT_SPRING: "sinter_chimney",
    LandmarkKind.FALLEN_BEECH: "root_plate",
}


class Country(NamedTuple):
    board: Board
    places: dict[Place, Tile]
    known: frozenset[Tile]


def links(expedition: Expedition) -> Iterator[tuple[Place, Place]]:
    """Yield each way from one place to the next."""
    yield from ((START, (0, lane)) for lane in range(len(expedition.road[0])))
    for leg, stops in enumerate(expedition.road):
        yield from (((leg, lane), (leg + 1, on)) for lane, stop in enumerate(stops) for on in stop.onward)


def is_shown(expedition: Expedition, place: Place) -> bool:
    leg, lane = place
    return is_known(expedition, leg) and not expedition.is_shut(expedition.road[leg][lane])


def country_of(expedition: Expedition, stretch: int) -> Country:
    """Its first place is where the stretch begins: the start, or the end of the stretch before."""
    road, legs = expedition.road, expedition.legs_of(stretch)
    length = len(legs) * LEG_PITCH // 2
    first, home = (legs[0] - 1, 0), (BORDER, BORDER + length)
    places = {first: home} | {
        (leg, lane): _tile(home, leg - legs[0], lane - (len(road[leg]) - 1) / 2)
        for leg in legs
        for lane in range(len(road[leg]))
    }
    shown = {
        place: road[place[0]][place[1]] for place in places if place != first and is_shown(expedition, place)
    }
    draft = BoardDraft(Biome.HIGHLAND, 2 * BORDER + length, Rng(f"country {expedition.seed} {stretch}"))
    owners = _share_out(draft, places)
    biomes = {place: stop.biome for place, stop in shown.items()} | {first: road[max(first[0], 0)][0].biome}
    drifts = draft.rng.noise(3)
    for tile, owner in owners.items():
        recipe = recipes()[biomes.get(owner, UNKNOWN)]
        # The land climbs towards the stretch's end.
        draft.heights[tile] = (owner[0] - first[0]) * TERRACES // (len(legs) + 1)
        draft.grounds[tile] = recipe.patch if drifts(tile) < 0.3 else recipe.levels[0]
    for origin, end in (link for link in links(expedition) if places.keys() >= set(link)):
        for tile in _track(places[origin], places[end]):
            draft.clear.add(tile)
            if tile in owners and not expedition.is_shut(road[end[0]][end[1]]):
                draft.grounds[tile] = recipes()[biomes.get(owners[tile], UNKNOWN)].track
    for place, stop in shown.items():
        _model(draft, places[place], stop)
    shelter = ("tent", "campfire") if stretch else ("hut", "fence")
    draft.pieces |= dict(zip([(home[0] - 2, home[1]), (home[0] - 1, home[1] - 2)], shelter, strict=True))
    for x, y in places.values():
        draft.clear |= disc((x + 1, y + 1), 2.9)
    _plant(draft, {tile: biomes.get(owner, UNKNOWN) for tile, owner in owners.items()})
    return Country(draft.board(), places, frozenset(tile for tile in owners if owners[tile] in biomes))


def _tile(home: Tile, leg: int, lanes_down: float) -> Tile:
    across, down = (leg + 1) * LEG_PITCH, lanes_down * LANE_PITCH
    return home[0] + int((down + across) // 2), home[1] + int((down - across) // 2)


def _share_out(draft: BoardDraft, places: dict[Place, Tile]) -> dict[Tile, Place]:
    """Cut the coast, and give each tile of the land to its nearest place, along ragged borders."""
    east, south, coast = (draft.rng.noise(3.5) for _ in range(3))
    owners = {}
    for tile in sorted(set().union(*(disc((x - 1, y - 1), SHORE + 1) for x, y in places.values()))):
        near = nearest_tile((tile[0] + 3 * east(tile) - 0.5, tile[1] + 3 * south(tile) - 0.5))
        apart, owner = min((distance_squared(near, at), place) for place, at in places.items())
        if tile in draft.heights and apart < (SHORE + 2 * coast(tile) - 1) ** 2:
            owners[tile] = owner
    land = without_spurs(set(owners))
    draft.heights = dict.fromkeys(sorted(land), 0)
    return {tile: owner for tile, owner in owners.items() if tile in land}


def _track(origin: Tile, end: Tile) -> set[Tile]:
    steps = 2 * max(abs(end[0] - origin[0]), abs(end[1] - origin[1]))
    return {
        nearest_tile(
            (origin[0] + (end[0] - origin[0]) * step / steps, origin[1] + (end[1] - origin[1]) * step / steps)
        )
        for step in range(steps + 1)
    }


def _model(draft: BoardDraft, at: Tile, stop: Stop) -> None:
    kind = stop.kind if isinstance(stop, BattleStop) else type(stop)
    recipe, base = recipes()[stop.biome], draft.heights[at]
    for (dx, dy), (rise, piece) in (MODELS.get(stop.biome) or MODELS[kind]).items():
        tile, height = (at[0] + dx, at[1] + dy), min(base + rise, MAX_HEIGHT)
        draft.heights[tile], draft.grounds[tile] = height, recipe.levels[rise]
        draft.clear.add(tile)
        if piece:
            draft.pieces[tile] = piece
    if kind is BoardKind.BIG:
        draft.pieces[at[0] - 1, at[1] - 1] = CROWNS[LANDMARK_OF[stop.biome]] if stop.onward else "brazier"


def _plant(draft: BoardDraft, biomes: dict[Tile, Biome]) -> None:
    for tile in spaced(draft.rng, biomes.keys() - draft.clear - draft.pieces.keys(), 1.5):
        recipe, luck = recipes()[biomes[tile]], draft.rng.fraction()
        pool = set(product((tile[0], tile[0] + 1), (tile[1], tile[1] + 1)))
        wet = recipe.sea or recipe.river == 1
        if tile in draft.blocked:
            continue
        free = pool <= biomes.keys() - draft.clear - draft.pieces.keys()
        if wet and luck > 0.6 and free and len({draft.heights[each] for each in pool}) == 1:
            draft.block(pool, scenery().biomes[biomes[tile]].liquid)
        elif luck < recipe.woods + 0.25 and not grown([tile]) & draft.blocked:
            draft.pieces[tile] = draft.rng.pick(recipe.trees)
        elif luck < 0.75:
            draft.pieces[tile] = draft.rng.pick(recipe.shrubs)
