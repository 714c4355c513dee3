"""Chooses where each wave of reinforcements arrives."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt

from game.generate.encounter.missions import Wave
from game.generate.encounter.roster import Muster
from game.generate.rng import Rng
from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.objects import Layer
from game.rules.abilities.spawning import nearest_free

# In half-points of walking: how far from its entry a wave spreads, and the most for each tile it is away.
SPREAD = 12
LONGEST_WALK = 4
# In tiles: how deep a ring of entries is.
RING = 3
AT_AN_EDGE = 3
# A wave for the objective should not arrive in the lap of a squad that has hardly left its start.
CLEAR_OF_START = 7


class WavePlanner:
    def __init__(self, board: Board, rng: Rng, start: Tile, focus: Tile, road: Sequence[Tile]) -> None:
        """`road` is the way from the objective to the exit."""
        self._board, self._rng, self._start, self._focus, self._road = board, rng, start, focus, road
        self._entries: list[Tile] = []
        self._rings: dict[tuple[Tile, int], list[Tile]] = {}

    def arrivals(
        self, waves: Sequence[Wave], muster: Muster, taken: set[Tile]
    ) -> Iterator[tuple[int, Layer]]:
        for number, wave in enumerate(waves, 1):
            self._entries.append(self._entry(wave))
            around = Walks(self._board, self._entries[-1:], SPREAD + 4 * wave.size).halves
            free = (tile for tile in around if tile not in taken and tile not in self._board.ways)
            members = zip(muster.group(wave.size, wave.troops), free, strict=False)
            spawns = tuple(replace(member, tile=tile) for member, tile in members)
            taken.update(spawn.tile for spawn in spawns)
            yield wave.round, Layer(f"wave {number}", spawns)

    def _entry(self, wave: Wave) -> Tile:
        if wave.at == "road":
            return self._road[len(self._road) * 2 // 3]
        if wave.at == "behind":
            near = Walks(self._board, [self._start], SPREAD).halves
            return max(near, key=lambda tile: (tile[1], -near[tile]))
        centre = self._start if wave.at == "start" else self._focus
        if (centre, wave.away) not in self._rings:
            self._rings[centre, wave.away] = self._ring(centre, wave.away)
        return max(self._rings[centre, wave.away], key=self._worth)

    def _ring(self, centre: Tile, away: int) -> list[Tile]:
        """Return the tiles about so far from a centre, and not much further on foot."""
        # A prop may stand on the centre itself.
        walks = Walks(
            self._board, [nearest_free(self._board, centre, ()) or centre], LONGEST_WALK * away
        ).halves
        apart = {tile: isqrt(distance_squared(tile, centre)) for tile in walks}
        outer = min(away, max(apart.values()))
        return [tile for tile in walks if outer - RING < apart[tile] <= outer]

    def _worth(self, tile: Tile) -> tuple[bool, float]:
        """Prefer the board's edge, and a side that the last two waves did not come from."""
        board = self._board
        at_edge = tile[0] in (0, board.columns - 1) or tile[1] in (0, board.rows - 1)
        others = self._entries[-2:] or [self._start]
        apart = min(abs(tile[0] - x) + abs(tile[1] - y) for x, y in others)
        clear = distance_squared(tile, self._start) >= CLEAR_OF_START**2
        return clear, apart + AT_AN_EDGE * at_edge + 4 * self._rng.fraction()
