"""Makes a dungeon to explore: plans it, builds it, and stocks it with a party, Monsters and treasure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from game.generate.draft import BoardDraft
from game.generate.dungeon.balconies import Balcony, find_balconies, let_monsters_sleep
from game.generate.dungeon.building import build
from game.generate.dungeon.designs import ROOMS, Design, Purpose, load_designs
from game.generate.dungeon.floor_plan import FloorPlan, Outline, draw_plan
from game.generate.dungeon.monsters import post_monsters
from game.generate.dungeon.rooms import Room
from game.generate.dungeon.settings import settings
from game.generate.encounter.roster import DUNGEON_PARTY, default_types, named_squad
from game.generate.errors import GenerateError
from game.generate.rng import Rng
from game.level.board import Board
from game.level.objects import PropSpawn, Spawn
from game.terms import BoardKind, Objective, Side
from game.text import tr, tr_noop

# A board of the least size has one guarded room, and another for each few tiles of its side.
LEAST_SIZE, TILES_PER_ROOM = 18, 4
MOST_GUARDED_ROOMS = 14
LEAST_FOES_PER_ROOM = 3
TRIES_PER_OUTLINE = 80
PLANS_COMPARED = 2

MISSING = {
    Purpose.ENTRANCE: tr_noop("{folder}: no room has player units, to be the entrance: add one"),
    Purpose.GUARDED: tr_noop("{folder}: every room is an entrance or a final chamber: add another"),
    Purpose.FINAL: tr_noop("{folder}: no room has a target and suits a {kind} board: add one"),
}


def make_crawl(
    draft: BoardDraft, kind: BoardKind, objective: Objective, squad: Sequence[str] | None, foes: int | None
) -> Board:
    """Return the board, with its final chamber's title."""
    rng = draft.rng
    guarded = min(1 + (draft.size - LEAST_SIZE) // TILES_PER_ROOM, MOST_GUARDED_ROOMS)
    if foes is not None:
        guarded = min(guarded, max(1, foes // LEAST_FOES_PER_ROOM - 1))
    plan, balconies = _choose_plan(rng, draft.size, _designs_for(kind), guarded)
    board = build(draft, plan, balconies)
    if not let_monsters_sleep(board, plan, balconies):
        balconies = []
        board = build(BoardDraft(draft.biome, draft.size, rng), plan, balconies)
    final = next(room for room in plan.rooms if room.design.purpose is Purpose.FINAL)
    props = (*board.props, *_props(plan.rooms))
    monsters = post_monsters(
        Rng(f"monsters {rng.fraction()}"), board, plan, balconies, objective is Objective.SLAY, foes
    )
    goal = final.design.board.goal or {spawn.tile for spawn in final.design.board.spawns if spawn.target}
    return replace(
        board,
        spawns=(*_party(plan.rooms[0], squad), *monsters),
        props=props,
        goal=frozenset(map(final.at, goal & final.design.walkable) if objective is Objective.HOLD else ()),
        title=final.design.board.title,
        explore=True,
    )


def _designs_for(kind: BoardKind) -> dict[Purpose, tuple[Design, ...]]:
    suited = [
        design
        for design in load_designs()
        if design.purpose is not Purpose.FINAL or kind in (BoardKind.CLASSIC, design.board.kind)
    ]
    designs = {purpose: tuple(each for each in suited if each.purpose is purpose) for purpose in Purpose}
    for purpose, found in designs.items():
        if not found:
            raise GenerateError(tr(MISSING[purpose], folder=ROOMS, kind=kind))
    return designs


def _outline(guarded: int) -> Outline:
    """Half of the first four rooms lie on loops, and a third of the rest."""
    looping = min(guarded // 2, (guarded + 2) // 3)
    return Outline(guarded - looping, (2,) * (looping > 1) + (1,) * (looping - 2 * (looping > 1)))


def _choose_plan(
    rng: Rng, size: int, designs: Mapping[Purpose, tuple[Design, ...]], guarded: int
) -> tuple[FloorPlan, list[Balcony]]:
    """Return the first plan that has a balcony, of the first few that have as many guarded rooms as fit."""
    # Chosen once, or the smallest chamber would end most dungeons.
    final = {**designs, Purpose.FINAL: (rng.pick(designs[Purpose.FINAL]),)}
    for outline in map(_outline, range(guarded, -1, -1)):
        plans = []
        for _ in range(TRIES_PER_OUTLINE):
            if plan := draw_plan(rng, size, final, outline):
                plans.append((plan, find_balconies(plan)))
                if plans[-1][1] or len(plans) == PLANS_COMPARED:
                    break
        if plans:
            return plans[-1]
    raise GenerateError(
        tr("the kit's rooms do not fit a dungeon of size {size}: use a larger size", size=size)
    )


def _party(entrance: Room, squad: Sequence[str] | None) -> list[Spawn]:
    """The party names only roles, so that each ruleset fills them with its own types."""
    members = named_squad(squad or default_types(DUNGEON_PARTY))
    marked = [spawn.tile for spawn in entrance.design.spawns(Side.PLAYER)]
    places = [*marked, *sorted(entrance.design.walkable.difference(marked))]
    if len(places) < len(members):
        raise GenerateError(
            tr("the entrance {title} is too small for the party", title=entrance.design.board.title)
        )
    return [
        replace(member, type=None, tile=entrance.at(tile))
        for member, tile in zip(members, places, strict=False)
    ]


def _props(rooms: Sequence[Room]) -> Iterator[PropSpawn]:
    for room in rooms:
        for prop in room.design.board.props:
            if prop.type != settings().door:
                yield replace(prop, tile=room.at(prop.tile))
