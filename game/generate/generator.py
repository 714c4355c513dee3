"""The generator's entry point: makes a board from a biome, a kind of board and a seed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from game.generate.briefings import briefing_for, title_for
from game.generate.draft import BoardDraft
from game.generate.dungeon.layout import lay_out as lay_out_dungeon
from game.generate.errors import GenerateError
from game.generate.forces import place_squad, post_enemies
from game.generate.outdoors.layout import lay_out as lay_out_outdoors
from game.generate.rng import Rng
from game.level.board import Board
from game.level.grid import Tile
from game.level.looks import Looks
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind, Objective, RulesName
from game.text import tr, tr_noop

T = TypeVar("T")

USUAL_SIZE = {BoardKind.CLASSIC: 24, BoardKind.PLACE: 26, BoardKind.CAMP: 26, BoardKind.BIG: 46}
LEAST_SIZE = {BoardKind.CLASSIC: 18, BoardKind.PLACE: 22, BoardKind.CAMP: 22, BoardKind.BIG: 40}
GREATEST_SIZE = 512
ITS_LANDMARK = {
    LandmarkKind.TOR: tr_noop("its tor"),
    LandmarkKind.MESA: tr_noop("its mesa"),
    LandmarkKind.SEA_STACK: tr_noop("its sea stack"),
    LandmarkKind.HOT_SPRING: tr_noop("its hot spring"),
    LandmarkKind.FALLEN_BEECH: tr_noop("its fallen beech"),
}


def kinds_of(biome: Biome) -> tuple[BoardKind, ...]:
    """Return the kinds of board that a biome has, its default first."""
    small = (BoardKind.CLASSIC, BoardKind.PLACE, BoardKind.CAMP)
    return (BoardKind.BIG, *small) if biome in LANDMARK_OF else small


def generate(biome: Biome, kind: BoardKind | None = None, seed: int = 0, size: int | None = None) -> Board:
    """Make a square board. The same arguments give the same board on every platform."""
    biome = Biome(biome)
    kind = kinds_of(biome)[0] if kind is None else BoardKind(kind)
    size = USUAL_SIZE[kind] if size is None else size
    _check_arguments(biome, kind, size)

    rng = Rng(f"board {biome} {kind} {size} {seed}")
    draft = BoardDraft(biome, size, rng)
    indoors = biome is Biome.DUNGEON
    setup = lay_out_dungeon(draft, kind) if indoors else lay_out_outdoors(draft, kind)

    terrain = draft.board()
    squad = place_squad(terrain, rng, setup.start, 6 if setup.landmark else 5)
    strength = 2 * len(setup.posts) + (1 if setup.landmark else 2)
    enemies = post_enemies(terrain, rng, squad, setup.posts, strength)
    objective = Objective.SCOUT if setup.landmark else Objective.HOLD if setup.goal else Objective.ROUT
    board = replace(
        terrain,
        spawns=(*squad, *enemies),
        landmark=setup.landmark,
        rooms=setup.rooms,
        goal=setup.goal,
        exit=setup.exit,
        title=title_for(draft, setup),
        kind=kind,
        rules=RulesName.DUNGEON if indoors else RulesName.SQUAD,
        objective=objective,
    )
    board = replace(board, briefing=briefing_for(board, board.rules))
    return _mirrored(board) if rng.chance(0.5) else board


def _check_arguments(biome: Biome, kind: BoardKind, size: int) -> None:
    if kind not in kinds_of(biome):
        raise GenerateError(
            tr(
                "the {biome} has no landmark, so no {kind} board: use classic, place or camp",
                biome=biome,
                kind=kind,
            )
        )
    if size < LEAST_SIZE[kind]:
        least = LEAST_SIZE[kind]
        if kind is BoardKind.BIG:
            raise GenerateError(
                tr(
                    "a big board of size {size} is too small for {landmark}: use {least} or more",
                    size=size,
                    landmark=tr(ITS_LANDMARK[LANDMARK_OF[biome]]),
                    least=least,
                )
            )
        raise GenerateError(
            tr(
                "a {kind} board of size {size} is too small for both sides: use {least} or more",
                kind=kind,
                size=size,
                least=least,
            )
        )
    if size > GREATEST_SIZE:
        raise GenerateError(
            tr(
                "size {size} is past the limit for a map: use {greatest_size} or less",
                size=size,
                greatest_size=GREATEST_SIZE,
            )
        )


def _mirrored(board: Board) -> Board:
    """Swap x and y. That flips the board left to right on screen, and keeps its front to the camera."""

    def tiles(zone: Iterable[Tile]) -> frozenset[Tile]:
        return frozenset((y, x) for x, y in zone)

    def keys(table: Mapping[Tile, T]) -> dict[Tile, T]:
        return {(y, x): value for (x, y), value in table.items()}

    return replace(
        board,
        heights=board.heights.T.copy(),
        ways=keys(board.ways),
        covers=keys(board.covers),
        blocked=tiles(board.blocked),
        spawns=tuple(replace(spawn, tile=(spawn.tile[1], spawn.tile[0])) for spawn in board.spawns),
        landmark=board.landmark and replace(board.landmark, tiles=tiles(board.landmark.tiles)),
        rooms=tuple(map(tiles, board.rooms)),
        goal=tiles(board.goal),
        exit=tiles(board.exit),
        looks=Looks(keys(board.looks.grounds), keys(board.looks.pieces), tiles(board.looks.stairs)),
    )
