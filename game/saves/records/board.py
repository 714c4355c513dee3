"""A board as a save holds it, so that a battle needs no map file."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game.level.board import HOLE, MAX_HEIGHT, Board, Landmark
from game.level.grid import Tile
from game.level.looks import LEVEL_PIXELS, MOST_LEVEL_PIXELS, Looks
from game.level.objects import Layer, PropSpawn, Spawn, Trigger, Zone
from game.level.paint import Paint
from game.saves.records.images import SavedImage
from game.saves.records.units import Count, Record, SavedAppearance, SavedBehaviour
from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, RulesName, Side, Way, When
from game.text import tr
from game.tiled.limits import MAX_ROUND, MAX_SIDE

Cells = tuple[Annotated[int, Meta(ge=0)], ...]
"""Tiles, each as `y * columns + x`."""
HeightRow = Annotated[str, Meta(pattern=rf"^[.0-{MAX_HEIGHT}]+\Z", max_length=MAX_SIDE)]
Pixels = Annotated[int, Meta(gt=0)]
Mark = TypeVar("Mark", bound=Hashable)


class SavedLooks(Record, frozen=True):
    grounds: dict[str, Cells]
    pieces: dict[str, Cells]
    stairs: Cells
    images: tuple[tuple[tuple[SavedImage, ...], Cells], ...]
    cell_size: tuple[Pixels, Pixels]
    isometric: bool
    level_pixels: Annotated[int, Meta(gt=0, le=MOST_LEVEL_PIXELS)] = LEVEL_PIXELS


class SavedSpawn(Record, frozen=True):
    name: str
    side: Side
    role: Role
    tile: Tile
    overrides: dict[str, int] = {}
    items: dict[str, bool] = {}
    type: str | None = None
    target: bool = False
    behaviour: SavedBehaviour | None = None
    appearance: SavedAppearance | None = None
    promotions: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    wounds: Count = 0
    nameless: bool = False


class SavedPropSpawn(Record, frozen=True):
    type: str
    tile: Tile
    target: bool = False
    key: Count = 0


class SavedTrigger(Record, frozen=True):
    name: str
    round: Count = 0
    when: When = When.ROUND
    area: tuple[Count, Count, Count, Count] = (0, 0, 0, 0)
    side: Side = Side.PLAYER
    subjects: tuple[str | Count, ...] = ()
    after: tuple[Count, ...] = ()
    within: tuple[Count, ...] = ()
    say: tuple[tuple[str, str], ...] = ()
    show: tuple[Count, ...] = ()
    hide: tuple[Count, ...] = ()
    objective: Objective | None = None
    end: Side | None = None
    next: str = ""


class SavedLayer(Record, frozen=True):
    name: str
    spawns: tuple[SavedSpawn, ...] = ()
    props: tuple[SavedPropSpawn, ...] = ()
    group: Count | None = None


class SavedPaint(Record, frozen=True):
    layer: Count | None = None
    height: Annotated[int, Meta(ge=0, le=MAX_HEIGHT)] | None = None
    way: Way | None = None
    stairs: bool = False
    cover: Cover | None = None
    blocked: bool | None = None
    ground: str | None = None
    piece: str | None = None
    images: tuple[SavedImage, ...] = ()
    hides_images: bool = False


class SavedZone(Record, frozen=True):
    kind: Literal["goal", "exit", "room", "landmark"]
    cells: Cells
    layer: Count | None = None
    landmark: LandmarkKind | None = None


class SavedBoard(Record, frozen=True):
    title: str
    briefing: str
    kind: BoardKind
    biome: Biome
    rules: RulesName
    objective: Objective
    heights: Annotated[tuple[HeightRow, ...], Meta(min_length=1, max_length=MAX_SIDE)]
    """A digit for each tile, or a full stop for a hole."""
    ways: dict[Way, Cells]
    covers: dict[Cover, Cells]
    blocked: Cells
    spawns: tuple[SavedSpawn, ...]
    landmark: tuple[LandmarkKind, Cells] | None
    rooms: tuple[Cells, ...]
    goal: Cells
    exit: Cells
    ledges_everywhere: bool
    origin: Tile
    looks: SavedLooks
    props: tuple[SavedPropSpawn, ...] = ()
    triggers: tuple[SavedTrigger, ...] = ()
    layers: tuple[SavedLayer, ...] = ()
    paints: tuple[SavedPaint, ...] = ()
    stacks: tuple[tuple[tuple[Count, ...], Cells], ...] = ()
    """Each is some of `paints`, by their places, and the cells that have those."""
    zones: tuple[SavedZone, ...] = ()
    rounds: Count | None = None
    deadline: Count | None = None
    explore: bool = False
    deploy: Cells = ()
    awaits_party: bool = False
    next: str = ""
    next_if_lost: str = ""
    player_name: str = ""
    enemy_name: str = ""


# A battle is saved after every order, and always with the board that it started on.
@lru_cache(maxsize=1)
def save_board(board: Board) -> SavedBoard:
    grid, looks = _Grid(board.columns, board.rows), board.looks
    images = tuple(
        (tuple(map(SavedImage.of, stack)), cells) for stack, cells in grid.grouped(looks.images).items()
    )
    paints, stacks = _save_stacks(board, grid)
    return SavedBoard(
        title=board.title,
        briefing=board.briefing,
        player_name=board.player_name,
        enemy_name=board.enemy_name,
        kind=board.kind,
        biome=board.biome,
        rules=board.rules,
        objective=board.objective,
        heights=tuple(
            "".join("." if each == HOLE else str(each) for each in row) for row in board.heights.tolist()
        ),
        ways=grid.grouped(board.ways),
        covers=grid.grouped(board.covers),
        blocked=grid.cells(board.blocked),
        spawns=msgspec.convert(board.spawns, tuple[SavedSpawn, ...], from_attributes=True),
        landmark=(board.landmark.kind, grid.cells(board.landmark.tiles)) if board.landmark else None,
        rooms=tuple(map(grid.cells, board.rooms)),
        goal=grid.cells(board.goal),
        exit=grid.cells(board.exit),
        ledges_everywhere=board.ledges_everywhere,
        origin=board.origin,
        props=msgspec.convert(board.props, tuple[SavedPropSpawn, ...], from_attributes=True),
        triggers=msgspec.convert(board.triggers, tuple[SavedTrigger, ...], from_attributes=True),
        layers=msgspec.convert(board.layers, tuple[SavedLayer, ...], from_attributes=True),
        paints=paints,
        stacks=stacks,
        zones=tuple(
            SavedZone(each.kind, grid.cells(each.tiles), each.layer, each.landmark) for each in board.zones
        ),
        rounds=board.rounds,
        deadline=board.deadline,
        explore=board.explore,
        deploy=grid.cells(board.deploy),
        awaits_party=board.awaits_party,
        next=board.next,
        next_if_lost=board.next_if_lost,
        looks=SavedLooks(
            grid.grouped(looks.grounds),
            grid.grouped(looks.pieces),
            grid.cells(looks.stairs),
            images,
            looks.cell_size,
            looks.isometric,
            looks.level_pixels,
        ),
    )


def load_board(record: SavedBoard) -> Board:
    """Raises ValueError if the record describes no board."""
    if len(set(map(len, record.heights))) > 1:
        raise ValueError(tr("the board's rows differ in length"))
    grid, looks = _Grid(len(record.heights[0]), len(record.heights)), record.looks
    arriving: list[SavedSpawn | SavedPropSpawn] = [*record.props]
    for layer in record.layers:
        arriving += [*layer.spawns, *layer.props]
    _check_numbers(record)
    if not all(0 <= each.tile[0] < grid.columns and 0 <= each.tile[1] < grid.rows for each in arriving):
        raise ValueError(tr("something lies off the board"))
    images = {tuple(map(SavedImage.image, stack)): cells for stack, cells in looks.images}
    return Board(
        title=record.title,
        briefing=record.briefing,
        player_name=record.player_name,
        enemy_name=record.enemy_name,
        kind=record.kind,
        biome=record.biome,
        rules=record.rules,
        objective=record.objective,
        heights=np.array([[HOLE if each == "." else int(each) for each in row] for row in record.heights]),
        ways=grid.spread(record.ways),
        covers=grid.spread(record.covers),
        blocked=grid.tiles(record.blocked),
        spawns=msgspec.convert(record.spawns, tuple[Spawn, ...], from_attributes=True),
        landmark=Landmark(record.landmark[0], grid.tiles(record.landmark[1])) if record.landmark else None,
        rooms=tuple(map(grid.tiles, record.rooms)),
        goal=grid.tiles(record.goal),
        exit=grid.tiles(record.exit),
        ledges_everywhere=record.ledges_everywhere,
        origin=record.origin,
        props=msgspec.convert(record.props, tuple[PropSpawn, ...], from_attributes=True),
        triggers=msgspec.convert(record.triggers, tuple[Trigger, ...], from_attributes=True),
        layers=msgspec.convert(record.layers, tuple[Layer, ...], from_attributes=True),
        stacks=_load_stacks(record, grid),
        zones=tuple(
            Zone(each.kind, grid.tiles(each.cells), each.layer, each.landmark) for each in record.zones
        ),
        rounds=record.rounds,
        deadline=record.deadline,
        explore=record.explore,
        deploy=grid.tiles(record.deploy),
        awaits_party=record.awaits_party,
        next=record.next,
        next_if_lost=record.next_if_lost,
        looks=Looks(
            grid.spread(looks.grounds),
            grid.spread(looks.pieces),
            grid.tiles(looks.stairs),
            grid.spread(images),
            looks.cell_size,
            looks.isometric,
            looks.level_pixels,
        ),
    )


def _save_stacks(
    board: Board, grid: "_Grid"
) -> tuple[tuple[SavedPaint, ...], tuple[tuple[tuple[int, ...], Cells], ...]]:
    # Cells that are painted alike share one stack, and hashing each one's pictures would be slow.
    distinct = {id(stack): stack for stack in board.stacks.values()}
    places: dict[Paint, int] = {}
    numbered = {
        key: tuple(places.setdefault(paint, len(places)) for paint in stack)
        for key, stack in distinct.items()
    }
    paints = (
        msgspec.structs.replace(SavedPaint(**each._asdict()), images=tuple(map(SavedImage.of, each.images)))
        for each in places
    )
    stacks = grid.grouped({tile: numbered[id(stack)] for tile, stack in board.stacks.items()})
    return tuple(paints), tuple(stacks.items())


def _load_stacks(record: SavedBoard, grid: "_Grid") -> dict[Tile, tuple[Paint, ...]]:
    paints = [
        Paint(**msgspec.structs.asdict(each))._replace(images=tuple(map(SavedImage.image, each.images)))
        for each in record.paints
    ]
    return grid.spread({tuple(paints[place] for place in places): cells for places, cells in record.stacks})


def _check_numbers(record: SavedBoard) -> None:
    layers = [number for each in record.triggers for number in (*each.show, *each.hide, *each.within)]
    lists: list[tuple[Iterable[int], int]] = [
        (layers, len(record.layers)),
        ((each.round for each in record.triggers), MAX_ROUND + 1),
        ((number for each in record.triggers for number in each.after), len(record.triggers)),
        ((place for places, _ in record.stacks for place in places), len(record.paints)),
        # A group comes before what is in it, so none is inside itself.
        *(([each.group], number) for number, each in enumerate(record.layers) if each.group is not None),
    ]
    if any(number >= count for numbers, count in lists for number in numbers):
        raise ValueError(tr("its triggers and layers do not agree"))


class _Grid(Struct):
    columns: int
    rows: int

    def cells(self, tiles: Iterable[Tile]) -> Cells:
        return tuple(sorted(y * self.columns + x for x, y in tiles))

    def tiles(self, cells: Cells) -> frozenset[Tile]:
        if cells and max(cells) >= self.columns * self.rows:
            raise ValueError(tr("something lies off the board"))
        return frozenset((cell % self.columns, cell // self.columns) for cell in cells)

    def grouped(self, marks: Mapping[Tile, Mark]) -> dict[Mark, Cells]:
        groups: dict[Mark, list[Tile]] = {}
        for tile, mark in marks.items():
            groups.setdefault(mark, []).append(tile)
        return {mark: self.cells(tiles) for mark, tiles in groups.items()}

    def spread(self, groups: Mapping[Mark, Cells]) -> dict[Tile, Mark]:
        return {tile: mark for mark, cells in groups.items() for tile in self.tiles(cells)}
