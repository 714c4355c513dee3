"""Posts the enemy's groups: on rims and behind cover, and out of the squad's sight."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.generate.encounter.concealment import Concealment
from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.generate.walking import Walks, walking_steps
from game.level.board import Board
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours
from game.level.objects import Spawn
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Way
from game.text import tr

# In half-points of walking from a group's post.
GROUP_SPREAD = 8
# What a tile is worth to whoever stands on it. A half-point of walking from the post costs a half.
COVERED = 4
PERCHED = 4
BY_A_DROP = (0, 3, 11)
BY_A_KEG = 4
HUDDLED = -5


class Group(NamedTuple):
    post: Tile
    members: Sequence[Spawn]
    ground: frozenset[Tile] = frozenset()
    """What its first two members stand on, if they can: a summit or a goal."""


def drop_beside(board: Board, tile: Tile) -> int:
    """Return the longest fall, of 2 levels at most, that a straight push from a tile could end in."""
    height = board.height(tile)
    drops = (
        height - board.height(other)
        for other in neighbours(tile, STRAIGHT)
        if board.height(other) < height and board.standable(other) and board.way(other) is not Way.RAMP
    )
    return min(max(drops, default=0), 2)


class Posting:
    """Places enemies one by one. `board` has its solid props, and `taken` is where else nobody may stand."""

    def __init__(
        self,
        board: Board,
        rng: Rng,
        concealment: Concealment,
        threat: Tile,
        taken: frozenset[Tile] = frozenset(),
        kegs: frozenset[Tile] = frozenset(),
        spread: int = GROUP_SPREAD,
    ) -> None:
        self._board, self._rng, self._concealment = board, rng, concealment
        self._threat, self._taken, self._kegs = threat, taken, kegs
        self._spread = spread
        self.enemies: list[Spawn] = []

    def add(self, group: Group) -> None:
        post = group.post
        for index, member in enumerate(group.members):
            tile = next(self.hidden_tiles(member, post, group.ground if index < 2 else frozenset()), None)
            if tile is None:
                raise GenerateError(
                    tr("the board is too small to hide the squad from the enemy: use a larger size")
                )
            self.enemies.append(replace(member, tile=tile))
            # A group that had to fall back from its post gathers on its leader.
            post = post if index else tile

    def keep_one_unseen(self, fixed: frozenset[Tile]) -> bool:
        """Move enemies, those on `fixed` last, until no first move reveals them all. Say if it worked."""
        sight, enemies = self._concealment, self.enemies
        order = sorted(range(len(enemies)), key=lambda index: (enemies[index].tile in fixed, -index))
        for index in order:
            enemy = enemies[index]
            vantages = sight.revealing(
                sight.first_moves, *(each.tile for each in enemies if each is not enemy)
            )
            fewest = len(sight.revealing(vantages, enemy.tile))
            for tile in self.hidden_tiles(enemy, enemy.tile) if fewest else ():
                if (left := len(sight.revealing(vantages, tile))) < fewest:
                    fewest, enemies[index] = left, replace(enemy, tile=tile)
                if not fewest:
                    break
            if not fewest:
                return True
        return False

    def hidden_tiles(self, enemy: Spawn, post: Tile, ground: frozenset[Tile] = frozenset()) -> Iterator[Tile]:
        """Yield the free, hidden tiles near a post, best first, and then all the others, nearest first."""
        board, others = self._board, [other.tile for other in self.enemies]
        walks = Walks(board, [post], self._spread).halves

        def score(tile: Tile) -> tuple[bool, float]:
            east, south = self._threat[0] - tile[0], self._threat[1] - tile[1]
            shields = ruleset(RulesName.SQUAD).cover_around(board, tile)
            return tile in ground, (
                COVERED * any(dx * east + dy * south > 0 for dx, dy in shields)
                + PERCHED * board.height(tile) * (enemy.role is Role.SHOOTER)
                + BY_A_DROP[drop_beside(board, tile)]
                + BY_A_KEG * (not self._kegs.isdisjoint(neighbours(tile)))
                + HUDDLED * any(distance_squared(tile, other) <= 2 for other in others)
                - walks.get(tile, self._spread) / 2
                + self._rng.fraction()
            )

        def suits(tile: Tile) -> bool:
            free = tile not in others and tile not in self._taken and tile not in board.ways
            return free and board.standable(tile) and self._concealment.hides(enemy, tile)

        yield from sorted(filter(suits, sorted({*walks, *ground})), key=score, reverse=True)
        yield from filter(suits, walking_steps(board).connected(post))
