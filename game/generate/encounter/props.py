"""Places props where the fighting will be. None stands on a way or beside one, or cuts any ground off."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from game.generate.encounter.enemies import drop_beside
from game.generate.encounter.missions import tables
from game.generate.rng import Rng
from game.generate.shapes import Shape, connected_parts, disc, grown, is_chokepoint, spaced
from game.level.board import Board
from game.level.grid import AROUND, STRAIGHT, Tile, distance_squared, neighbours, squares_apart
from game.level.objects import PropSpawn
from game.rules.registry import ruleset
from game.terms import LandmarkKind, RulesName

ROLLING_APART = 4
POOLS_APART = 3
# The least high ground that is given cover: its height, and its tiles.
HIGH_GROUND, SMALLEST_TERRACE = 2, 8
TILES_PER_GABION = 24
MOST_GABIONS = 2


class PropPlacer:
    def __init__(self, board: Board, rng: Rng, keep_clear: Shape) -> None:
        self._board, self._rng, self._table = board, rng, tables().props
        self._types = ruleset(RulesName.SQUAD).content.props
        self._clear = keep_clear | grown(board.ways, 1, STRAIGHT)
        self._heights = {tile: board.height(tile) for tile in board.standable_tiles()}
        """The ground that no solid prop has taken."""
        self.props: list[PropSpawn] = []

    def board(self) -> Board:
        """Return the ground as a battle would have it, with the props in the way."""
        solid = frozenset(prop.tile for prop in self.props if self._types[prop.type].health)
        cover = frozenset(prop.tile for prop in self.props if self._types[prop.type].cover)
        return self._board.with_props(solid, cover, frozenset())

    def _fits(self, tile: Tile) -> bool:
        heights = self._heights
        if tile not in heights or tile in self._clear:
            return False
        return not is_chokepoint(tile, lambda other: heights.get(other) == heights[tile])

    def _place_first(self, prop: str, tiles: Iterable[Tile], target: bool = False) -> Tile | None:
        tile = next(filter(self._fits, tiles), None)
        if tile is not None:
            del self._heights[tile]
            self.props.append(PropSpawn(prop, tile, target))
        return tile

    def _around(self, post: Tile, radius: float) -> list[Tile]:
        """Return the tiles near a post: those of its height first, and then the nearest."""
        height = self._board.height(post)
        tiles = self._rng.shuffled(sorted(disc(post, radius) - {post}))
        return sorted(tiles, key=lambda tile: (self._heights.get(tile) != height, squares_apart(tile, post)))

    def add_target(self, post: Tile) -> None:
        def open_to_attack(tile: Tile) -> bool:
            return sum(self._heights.get(other) == self._heights.get(tile) for other in neighbours(tile)) > 3

        prop = self._table.targets[self._board.kind]
        if tile := self._place_first(prop, filter(open_to_attack, self._around(post, 6)), target=True):
            self._clear |= grown([tile])

    def add_keg(self, post: Tile) -> None:
        self._place_first(self._table.explosive, self._around(post, 3))

    def add_rolling(self, traffic: Counter[Tile]) -> None:
        """Put boulders and kegs where they would roll down across the most traffic."""
        near = sorted(grown(traffic, 2) & self._heights.keys())
        runs = [
            (worth + self._rng.fraction(), tile, behind)
            for tile in near
            if self._heights[tile] and self._fits(tile)
            for worth, behind in self._runs(tile, traffic)
        ]
        wanted = min(self._table.rolling_per_ten * self._board.columns // 10, len(runs))
        props = cycle(self._table.rolling)
        crowded: Shape = set()
        for _, tile, behind in sorted(runs, reverse=True):
            if wanted and tile not in crowded and behind in self._heights and self._fits(tile):
                self._place_first(next(props), [tile])
                self._clear.add(behind)
                crowded |= disc(tile, ROLLING_APART)
                wanted -= 1

    def _runs(self, tile: Tile, traffic: Counter[Tile]) -> Iterator[tuple[float, Tile]]:
        """Yield the worth of each way that a prop could be heaved, and where one would stand to do it."""
        heights, top = self._heights, self._heights[tile]
        rolls = self._types[self._table.rolling[0]].rolls
        for dx, dy in AROUND:
            behind = (tile[0] - dx, tile[1] - dy)
            if heights.get(behind) != top:
                continue
            worth, height = 0.0, top
            for step in range(1, rolls + 1):
                there = (tile[0] + step * dx, tile[1] + step * dy)
                # It should be seen to stand at an edge, or just back from the head of a ramp.
                if heights.get(there, top + 1) > height or (step > 1 and heights[there] == top):
                    break
                height = heights[there]
                worth += traffic[there] * min(top - height, 2) * (0.6 if dx and dy else 1)
            if worth:
                yield worth, behind

    def add_cover(self, threats: Sequence[Tile]) -> None:
        """Put gabions on the rims of high ground that has too little cover, towards the nearest threat."""
        board, levels = self._board, sorted(set(self._heights.values()))
        for height in (level for level in levels if level >= HIGH_GROUND):
            pieces = {tile for tile in board.covers if board.height(tile) == height}
            for terrace in connected_parts(tile for tile, level in self._heights.items() if level == height):
                if len(terrace) >= SMALLEST_TERRACE:
                    self._fortify(terrace, pieces, threats)

    def _fortify(self, terrace: Shape, pieces: Shape, threats: Sequence[Tile]) -> None:
        sheltered = grown(pieces & grown(terrace, 1, STRAIGHT), 2)
        bare = sorted(terrace - sheltered)
        wanted = min(len(bare) // TILES_PER_GABION + (not sheltered), MOST_GABIONS)
        bare.sort(
            key=lambda tile: (
                not drop_beside(self._board, tile),
                min(distance_squared(tile, threat) for threat in threats),
            )
        )
        for _ in range(wanted):
            if placed := self._place_first(self._table.cover, bare):
                bare = [tile for tile in bare if squares_apart(tile, placed) > 2]

    def add_pools(self) -> None:
        """Let a hot spring spill on to its terraces, under the rims that people can be pushed from."""
        board, landmark = self._board, self._board.landmark
        if landmark is None or landmark.kind is not LandmarkKind.HOT_SPRING:
            return
        springs = {tile for tile in landmark.tiles & board.blocked if board.height(tile)}
        wet = [
            tile
            for tile in sorted(grown(springs, 2) & landmark.tiles - board.summit)
            if self._heights.get(tile) and tile not in self._clear
        ]
        for tile in spaced(self._rng, wet, POOLS_APART):
            self.props.append(PropSpawn(self._table.pool, tile))
            self._clear.add(tile)
