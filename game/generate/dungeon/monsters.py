"""Fills the rooms' posts with Monsters, to a budget of threat that is the same for every seed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice, zip_longest

from game.generate.dungeon.balconies import Balcony
from game.generate.dungeon.designs import Purpose
from game.generate.dungeon.floor_plan import FloorPlan
from game.generate.dungeon.rooms import Room
from game.generate.dungeon.settings import settings
from game.generate.encounter.roster import UNPLACED, numbered
from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.level.board import Spawn
from game.level.grid import Tile, squares_apart
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Side
from game.text import tr

DRAWS_PER_ROOM = 6
SPARE_POST = Spawn("", Side.ENEMY, Role.FIGHTER, UNPLACED)


def post_monsters(
    rng: Rng, plan: FloorPlan, balconies: Sequence[Balcony], boss: bool, foes: int | None
) -> list[Spawn]:
    """`foes` is a number of Monsters to have in place of the budget, each the default type of its role."""
    # The final chamber comes first, so that the other rooms make up for what it is over or under.
    rooms = sorted(plan.rooms[1:], key=lambda room: -room.depth)
    posts = {room: _posts(room, plan, balconies, boss) for room in rooms}
    monsters = list(_to_budget(rng, posts)) if foes is None else _to_number(rng, posts, foes)
    # Only a shooter is sure of an answer to a Warrior on a perch.
    if not any(monster.role is Role.SHOOTER for monster in monsters) and not monsters[-1].target:
        monsters[-1] = replace(monsters[-1], role=Role.SHOOTER, type=None)
    names = numbered(rng.shuffled(settings().names))
    return [monster if monster.target else replace(monster, name=next(names)) for monster in monsters]


def threat_of(monster: Spawn) -> int:
    """A type that the settings leave out counts as the worst of its role."""
    costs = {**settings().threat, **settings().boss_threat}
    return costs.get(monster.type or "") or max(costs[name] for name in _types(monster.role))


def _posts(room: Room, plan: FloorPlan, balconies: Sequence[Balcony], boss: bool) -> list[Spawn]:
    """Return the posts that may be filled, in the map's order but for the boss, which is first."""
    overlooks = [balcony.height for balcony in balconies if balcony.lower is room]

    def suits(tile: Tile) -> bool:
        blocks_door = any(squares_apart(tile, door.tile) <= 1 for door in plan.doors[room])
        return not blocks_door and all(room.height(tile) < height for height in overlooks)

    posts = [replace(post, tile=room.at(post.tile)) for post in room.design.spawns(Side.ENEMY)]
    leaders = [post if boss else replace(post, type=None, target=False) for post in posts if post.target]
    return [*leaders, *(post for post in posts if not post.target and suits(post.tile))]


def _to_budget(rng: Rng, posts: dict[Room, list[Spawn]]) -> Iterator[Spawn]:
    left = 0
    for room, places in posts.items():
        left += settings().final_threat if room.design.purpose is Purpose.FINAL else settings().room_threat
        draws = [_draw(rng, places, left) for _ in range(DRAWS_PER_ROOM)]
        left, group = min(draws, key=lambda draw: abs(draw[0]))
        yield from group


def _draw(rng: Rng, posts: Sequence[Spawn], left: int) -> tuple[int, list[Spawn]]:
    """Fill the first post, and each other that brings the group nearer its budget. Return what is left too."""
    group: list[Spawn] = []
    for post in posts:
        monster = post if post.type else replace(post, type=rng.pick(_types(post.role)))
        if (threat := threat_of(monster)) < 2 * left or not group:
            group.append(monster)
            left -= threat
    return left, group


def _to_number(rng: Rng, posts: dict[Room, list[Spawn]], foes: int) -> list[Spawn]:
    """Take a post from each room in turn, and then any free ground."""
    spare = (
        [replace(SPARE_POST, tile=tile) for tile in rng.shuffled(_free_ground(room, places))]
        for room, places in posts.items()
    )
    in_turn = chain(*zip_longest(*posts.values()), *zip_longest(*spare))
    monsters = [
        post if post.target else replace(post, type=None) for post in islice(filter(None, in_turn), foes)
    ]
    if not 0 < len(monsters) == foes:
        raise GenerateError(tr("the dungeon has no room for {foes} Monsters: use a larger size", foes=foes))
    return monsters


def _free_ground(room: Room, posts: Sequence[Spawn]) -> list[Tile]:
    board = room.design.board
    plain = room.design.walkable - board.ways.keys() - {prop.tile for prop in board.props}
    return sorted(set(map(room.at, plain)) - {post.tile for post in posts})


@cache
def _types(role: Role) -> tuple[str, ...]:
    units = ruleset(RulesName.DUNGEON).content.units
    return tuple(name for name in settings().threat if units[name][Side.ENEMY].role is role)
