"""Places the units: the squad at its start, and the enemy in groups that cannot see it."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle

from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.generate.walking import walking_steps
from game.level.board import Board, Spawn
from game.level.grid import Tile, distance_squared, neighbours
from game.rules.registry import RULESETS, ruleset
from game.rules.vision import unit_sees
from game.terms import Role, Side
from game.text import tr

SQUAD = (
    ("Bram", Role.FIGHTER),
    ("Wren", Role.SHOOTER),
    ("Pip", Role.SCOUT),
    ("Maud", Role.CASTER),
    ("Edda", Role.LANCER),
    ("Ash", Role.SHOOTER),
)
# Every group has a ranged weapon, so that no perch is safe from it. The first guards the objective.
GROUPS = (
    (Role.SHOOTER, Role.BRUTE, Role.CASTER),
    (Role.SHOOTER, Role.CRAWLER, Role.FIGHTER),
    (Role.SCOUT, Role.LANCER, Role.FIGHTER),
    (Role.SHOOTER, Role.FIGHTER, Role.LANCER),
)
ENEMY_NAMES = ("Rook", "Knuckle", "Murk", "Sleet", "Grub", "Skitter", "Snipe", "Thorn", "Gall", "Cinder")
# In half-points of walking from a group's post.
GROUP_SPREAD = 8
# Out of sight is not enough behind a wall: nobody should be rushed before their first turn is over.
NEAREST_ENEMY = 8


def place_squad(board: Board, rng: Rng, start: Tile, size: int) -> list[Spawn]:
    """Stand the squad in loose order around the start."""
    routes = walking_steps(board).reach(start, 2 * GROUP_SPREAD)

    nearest = {
        tile: route.halves + 6 * abs(board.height(tile) - board.height(start)) + 3 * rng.fraction()
        for tile, route in sorted(routes.items())
        if tile not in board.ways
    }
    tiles = [start]
    while len(tiles) < size:
        # Neighbours would hide each other from one camera side or another.
        touching = {other for tile in tiles for other in neighbours(tile)}
        tiles.append(min(nearest, key=lambda tile: (tile in touching, nearest[tile])))
        del nearest[tiles[-1]]
    front_first = sorted(tiles, key=lambda tile: (tile[1], tile[0]))
    return [
        Spawn(name, Side.PLAYER, role, tile) for (name, role), tile in zip(SQUAD, front_first, strict=False)
    ]


def post_enemies(
    board: Board, rng: Rng, squad: Sequence[Spawn], posts: Sequence[Tile], strength: int
) -> list[Spawn]:
    """Share enemies out among the posts. Each takes the best tile that the squad is hidden from."""
    enemies: list[Spawn] = []
    names = _names()
    for index, (post, roles) in enumerate(zip(posts, cycle(GROUPS))):
        members = (strength - len(enemies) + len(posts) - index - 1) // (len(posts) - index)
        for role in roles[:members]:
            name = next(names)
            taken = [spawn.tile for spawn in enemies]
            choices = (
                Spawn(name, Side.ENEMY, role, tile)
                for tile in _best_first(board, rng, post, role, squad[0].tile, taken)
            )
            hidden = next((spawn for spawn in choices if _is_hidden_from(board, spawn, squad)), None)
            if hidden is None:
                raise GenerateError(
                    tr("the board is too small to hide the squad from the enemy: use a larger size")
                )
            enemies.append(hidden)
            # A group that had to fall back from its post gathers on its leader.
            post = hidden.tile if role is roles[0] else post
    return enemies


def _names() -> Iterator[str]:
    for number in count(1):
        yield from (name if number == 1 else f"{name} {number}" for name in ENEMY_NAMES)


def _best_first(
    board: Board, rng: Rng, post: Tile, role: Role, threat: Tile, taken: Sequence[Tile]
) -> Iterator[Tile]:
    """Yield the free tiles near a post, best first, and then all the others, nearest first."""
    table = walking_steps(board)
    routes = table.reach(post, GROUP_SPREAD)

    def score(tile: Tile) -> float:
        shields = ruleset(board.rules).cover_around(board, tile)
        covered = any(dx * (threat[0] - tile[0]) + dy * (threat[1] - tile[1]) > 0 for dx, dy in shields)
        perch = board.height(tile) * (4 if role is Role.SHOOTER else 0)
        huddled = any(distance_squared(tile, other) <= 2 for other in taken)
        walk = routes[tile].halves if tile in routes else 0
        return 4 * covered + perch - 5 * huddled - walk / 2 + rng.fraction()

    def free(tiles: Sequence[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile not in taken and tile not in board.ways]

    yield from sorted(free([post, *sorted(routes)]), key=score, reverse=True)
    yield from free(table.connected(post))


def _is_hidden_from(board: Board, enemy: Spawn, squad: Sequence[Spawn]) -> bool:
    """Say whether an enemy is well away from the squad, and sees none of it under any ruleset."""
    if any(distance_squared(enemy.tile, member.tile) < NEAREST_ENEMY**2 for member in squad):
        return False
    return not any(
        unit_sees(rules, board, unit, member.tile)
        for rules in map(ruleset, RULESETS)
        for unit in rules.recruit([enemy])
        for member in squad
    )
