"""Fills the rooms' posts with Monsters, to a budget of threat that is the same for every seed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice, zip_longest
from math import sqrt

from game.generate.dungeon.balconies import Balcony, undisturbed
from game.generate.dungeon.designs import Purpose
from game.generate.dungeon.floor_plan import FloorPlan
from game.generate.dungeon.rooms import Room
from game.generate.dungeon.settings import settings
from game.generate.encounter.roster import UNPLACED, numbered
from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.objects import Spawn
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Side
from game.text import tr

DRAWS_PER_ROOM = 6
USUAL_ROOMS_ON_THE_WAY = 2
SPARE_POST = Spawn("", Side.ENEMY, Role.FIGHTER, UNPLACED)


def post_monsters(
    rng: Rng, board: Board, plan: FloorPlan, balconies: Sequence[Balcony], boss: bool, foes: int | None
) -> list[Spawn]:
    """`foes` is a number of Monsters to have in place of the budget, each the default type of its role."""
    # The final chamber comes first, so that it is never left empty.
    rooms = sorted(plan.rooms[1:], key=lambda room: -room.depth)
    ground = {room: plan.standing_room(room) for room in rooms}
    posts = {
        room: list(_posts(room, ground[room], boss, undisturbed(board, balconies, room))) for room in rooms
    }
    monsters = list(_to_budget(rng, posts)) if foes is None else _to_number(rng, posts, ground, foes)
    # Only a shooter is sure of an answer to a Warrior on a perch.
    if not any(monster.role is Role.SHOOTER for monster in monsters) and not monsters[-1].target:
        monsters[-1] = replace(monsters[-1], role=Role.SHOOTER, type=None)
    names = numbered(rng.shuffled(settings().names))
    return [monster if monster.target else replace(monster, name=next(names)) for monster in monsters]


def threat_of(monster: Spawn) -> int:
    """A type that the settings leave out counts as the worst of its role."""
    costs = {**settings().threat, **settings().boss_threat}
    return costs.get(monster.type or "") or max(costs[name] for name in _types(monster.role))


def _posts(room: Room, ground: Sequence[Tile], boss: bool, suits: Callable[[Tile], bool]) -> Iterator[Spawn]:
    """Yield a room's posts, each on the nearest tile that suits, in the map's order after the boss."""
    free = list(ground)
    for post in sorted(room.design.spawns(Side.ENEMY), key=lambda post: not post.target)[: len(free)]:
        free.sort(key=partial(distance_squared, room.at(post.tile)))
        free.remove(tile := next(filter(suits, free), free[0]))
        kept = replace(post, type=None, target=False) if post.target and not boss else post
        yield replace(kept, tile=tile)


def _to_budget(rng: Rng, posts: dict[Room, list[Spawn]]) -> Iterator[Spawn]:
    # A group does harm as the square of its threat, so a longer dungeon costs the party about the same.
    on_the_way = max(USUAL_ROOMS_ON_THE_WAY, max(room.depth for room in posts) - 1)
    room_threat = round(settings().room_threat * sqrt(USUAL_ROOMS_ON_THE_WAY / on_the_way))
    for room, places in posts.items():
        budget = settings().final_threat if room.design.purpose is Purpose.FINAL else room_threat
        draws = [_draw(rng, places, budget) for _ in range(DRAWS_PER_ROOM)]
        yield from min(draws, key=lambda draw: abs(draw[0]))[1]


def _draw(rng: Rng, posts: Sequence[Spawn], left: int) -> tuple[int, list[Spawn]]:
    """Fill the first post, and each that brings the group nearer its budget. Return what is left too."""
    group: list[Spawn] = []
    for post in posts:
        monster = post if post.type else replace(post, type=rng.pick(_types(post.role)))
        if (threat := threat_of(monster)) < 2 * left or not group:
            group.append(monster)
            left -= threat
    return left, group


def _to_number(
    rng: Rng, posts: dict[Room, list[Spawn]], ground: dict[Room, list[Tile]], foes: int
) -> list[Spawn]:
    """Take two posts from the final chamber and one from each other room in turn, then any free ground."""
    taken = {post.tile for places in posts.values() for post in places}
    spare = (
        [replace(SPARE_POST, tile=tile) for tile in rng.shuffled(ground[room]) if tile not in taken]
        for room in posts
    )
    final, *others = posts.values()
    in_turn = chain(*zip_longest(final[::2], final[1::2], *others), *zip_longest(*spare))
    monsters = [
        post if post.target else replace(post, type=None) for post in islice(filter(None, in_turn), foes)
    ]
    if not 0 < len(monsters) == foes:
        raise GenerateError(tr("the dungeon has no room for {foes} Monsters: use a larger size", foes=foes))
    return monsters


@cache
def _types(role: Role) -> tuple[str, ...]:
    units = ruleset(RulesName.DUNGEON).content.units
    return tuple(name for name in settings().threat if units[name][Side.ENEMY].role is role)
