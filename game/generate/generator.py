"""The generator's entry point: makes a board from a biome, a kind of board and a seed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from game.generate.briefings import briefing_for
from game.generate.draft import BoardDraft
from game.generate.dungeon.crawl import make_crawl
from game.generate.encounter.missions import Mission, missions_for
from game.generate.encounter.roster import draw_squad
from game.generate.encounter.staging import Staging
from game.generate.errors import GenerateError
from game.generate.factions import faction_of, factions
from game.generate.outdoors.layout import lay_out
from game.generate.rng import Rng
from game.generate.titles import title_for
from game.level.board import Board
from game.level.grid import Tile
from game.level.looks import Looks
from game.level.objects import PropSpawn, Spawn
from game.rules.registry import ruleset
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind, Objective, RulesName
from game.text import or_list, tr, tr_noop

T = TypeVar("T")
Placed = TypeVar("Placed", Spawn, PropSpawn)

USUAL_SIZE = {BoardKind.CLASSIC: 24, BoardKind.PLACE: 26, BoardKind.CAMP: 26, BoardKind.BIG: 46}
USUAL_DUNGEON_SIZE = 30
LEAST_SIZE = {BoardKind.CLASSIC: 18, BoardKind.PLACE: 22, BoardKind.CAMP: 22, BoardKind.BIG: 40}
GREATEST_SIZE = 512
LARGEST_SQUAD = 6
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


def objectives_of(biome: Biome, kind: BoardKind) -> tuple[Objective, ...]:
    """Return the objectives that suit a kind of board, which seeds take in turn but in the dungeon."""
    if biome == Biome.DUNGEON:
        return Objective.SLAY, Objective.ROUT, Objective.HOLD
    return tuple(missions_for(kind))


def generate(
    biome: Biome,
    kind: BoardKind | None = None,
    seed: int = 0,
    size: int | None = None,
    objective: Objective | None = None,
    faction: str | None = None,
    squad: Sequence[str] | None = None,
    *,
    foes: int | None = None,
    mission: Mission | None = None,
) -> Board:
    """Make a square board. The same arguments give the same board on every platform.

    The land depends on the first four, and the props on the objective too. `squad` is Squad unit types, of
    which the dungeon takes only the roles; it has no faction. `foes` is how many enemies start on the board.
    `mission` replaces the usual one of an outdoor board, and its objective need not be one of the usual.
    """
    biome = Biome(biome)
    kind = kinds_of(biome)[0] if kind is None else BoardKind(kind)
    home = faction_of(biome)
    if size is None:
        size = USUAL_SIZE[kind] if home else USUAL_DUNGEON_SIZE
    _check_arguments(biome, kind, size)
    suited = (mission.objective,) if mission else objectives_of(biome, kind)
    objective = suited[seed % len(suited) if home else 0] if objective is None else Objective(objective)
    _check_choices(suited, objective, faction, squad)

    key = f"{biome} {kind} {size} {seed}"
    draft = BoardDraft(biome, size, Rng(f"board {key}"))
    enemy = factions()[faction] if home and faction else home
    if enemy:
        setup = lay_out(draft, kind)
        title = title_for(draft, setup.subject, setup.landmark)
        ground = replace(draft.board(), landmark=setup.landmark, title=title, kind=kind, objective=objective)
        squad = squad or draw_squad(Rng(f"squad {key}"), kind is BoardKind.BIG)
        board = Staging(ground, setup, mission or missions_for(kind)[objective], key).board(
            enemy, squad, foes
        )
    else:
        board = make_crawl(draft, kind, objective, squad, foes)
        title = title_for(draft, "" if kind is BoardKind.CLASSIC else board.title)
        board = replace(board, title=title, kind=kind, rules=RulesName.DUNGEON, objective=objective)
    board = replace(board, briefing=briefing_for(board, board.rules, enemy))
    return _mirrored(board) if draft.rng.chance(0.5) else board


def _check_choices(
    suited: Sequence[Objective], objective: Objective, faction: str | None, squad: Sequence[str] | None
) -> None:
    if objective not in suited:
        raise GenerateError(
            tr(
                "the objective {objective} does not suit this board: use {suited}",
                objective=objective,
                suited=or_list(suited),
            )
        )
    if faction is not None and faction not in factions():
        raise GenerateError(
            tr("there is no faction {faction}: use {known}", faction=faction, known=or_list(list(factions())))
        )
    if squad is not None and not 1 <= len(squad) <= LARGEST_SQUAD:
        raise GenerateError(tr("a squad has from 1 to {most} members", most=LARGEST_SQUAD))
    for unit_type in squad or ():
        if unit_type not in ruleset(RulesName.SQUAD).content.units:
            raise GenerateError(tr("there is no unit type {unit_type}", unit_type=unit_type))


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

    def moved(things: Iterable[Placed]) -> tuple[Placed, ...]:
        return tuple(replace(thing, tile=(thing.tile[1], thing.tile[0])) for thing in things)

    return replace(
        board,
        heights=board.heights.T.copy(),
        ways=keys(board.ways),
        covers=keys(board.covers),
        blocked=tiles(board.blocked),
        spawns=moved(board.spawns),
        props=moved(board.props),
        layers=tuple(replace(each, spawns=moved(each.spawns)) for each in board.layers),
        landmark=board.landmark and replace(board.landmark, tiles=tiles(board.landmark.tiles)),
        rooms=tuple(map(tiles, board.rooms)),
        goal=tiles(board.goal),
        exit=tiles(board.exit),
        looks=Looks(keys(board.looks.grounds), keys(board.looks.pieces), tiles(board.looks.stairs)),
    )
