"""The immutable board that both rulesets play on."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from game.content.library import Pack
from game.level.grid import Tile
from game.level.looks import Looks
from game.level.objects import Layer, PropSpawn, Spawn, Trigger, Zone
from game.level.paint import Paint
from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, RulesName, Way

HOLE = -1
MAX_HEIGHT = 4

Mark = TypeVar("Mark")


class TileState(NamedTuple):
    """All about one tile that a battle can change."""

    tile: Tile
    height: int
    way: Way | None
    cover: Cover | None


@dataclass(frozen=True)
class Landmark:
    kind: LandmarkKind
    tiles: frozenset[Tile]


# Compared by identity, so that a board can key the caches of what is worked out from it.
@dataclass(frozen=True, eq=False)
class Board:
    heights: NDArray[np.int8]
    """Indexed [y, x]. Signed, so that a difference of heights never wraps."""
    ways: Mapping[Tile, Way] = field(default_factory=dict)
    covers: Mapping[Tile, Cover] = field(default_factory=dict)
    blocked: frozenset[Tile] = frozenset()
    spawns: tuple[Spawn, ...] = ()
    landmark: Landmark | None = None
    rooms: tuple[frozenset[Tile], ...] = ()
    goal: frozenset[Tile] = frozenset()
    exit: frozenset[Tile] = frozenset()
    title: str = ""
    briefing: str = ""
    player_name: str = ""
    enemy_name: str = ""
    """Both are empty for the ruleset's own names."""
    kind: BoardKind = BoardKind.CLASSIC
    biome: Biome = Biome.STEPPE
    rules: RulesName = RulesName.SQUAD
    objective: Objective = Objective.ROUT
    ledges_everywhere: bool = False
    looks: Looks = field(default_factory=Looks)
    origin: Tile = (0, 0)
    """Where Tiled shows tile (0, 0). Only an infinite map has another."""
    pack: Pack | None = None
    """The author's pack that its map belongs to."""
    props: tuple[PropSpawn, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    layers: tuple[Layer, ...] = ()
    stacks: Mapping[Tile, tuple[Paint, ...]] = field(default_factory=dict)
    """All that is painted on each cell that one of `layers` paints, lowest first."""
    zones: tuple[Zone, ...] = ()
    """All of the map's, if one of `layers` holds any."""
    rounds: int | None = None
    """How long to hold or to survive; None for the objective's usual number."""
    deadline: int | None = None
    """The round at whose end the player has lost."""
    explore: bool = False
    """Whether its rooms are unknown to the player until they are opened or seen."""
    deploy: frozenset[Tile] = frozenset()
    """Where a campaign's party starts."""
    awaits_party: bool = False
    """Whether it is meant for a party from an earlier battle, which has not been put on it."""
    next: str = ""
    next_if_lost: str = ""
    """The maps that follow it in a campaign, as its author wrote them. See `content/links.py`."""
    obstacles: frozenset[Tile] = frozenset()
    barricades: frozenset[Tile] = frozenset()
    smoke: frozenset[Tile] = frozenset()
    opaque: frozenset[Tile] = frozenset()
    """In a battle, the tiles that its props fill, give half cover from, hide with smoke, and wall off."""

    def __post_init__(self) -> None:
        heights = np.array(self.heights, dtype=np.int8)
        heights.flags.writeable = False
        object.__setattr__(self, "heights", heights)
        object.__setattr__(self, "ways", MappingProxyType(dict(self.ways)))
        object.__setattr__(self, "covers", MappingProxyType(dict(self.covers)))

    def __reduce__(self) -> tuple[Any, ...]:
        # Mapping proxies do not pickle, and worker processes are sent boards.
        parts: dict[str, Any] = {part.name: getattr(self, part.name) for part in fields(self)}
        parts.update(ways=dict(self.ways), covers=dict(self.covers))
        return partial(Board, **parts), ()

    @cached_property
    def columns(self) -> int:
        return int(self.heights.shape[1])

    @cached_property
    def rows(self) -> int:
        return int(self.heights.shape[0])

    @cached_property
    def terrain(self) -> "Board":
        """The board without its units' starting places and its triggers, which would give the future away."""
        return replace(self, spawns=(), props=(), triggers=(), layers=(), stacks={}, zones=(), pack=None)

    @cached_property
    def off_at_start(self) -> frozenset[int]:
        """The layers that are switched off as a battle starts: all that any trigger shows."""
        return frozenset(number for trigger in self.triggers for number in trigger.show)

    def absent(self, off: Set[int]) -> frozenset[int]:
        """Return the layers that are switched off, or inside a group that is."""
        absent = set(off)
        for number, layer in enumerate(self.layers):
            if layer.group in absent:
                absent.add(number)
        return frozenset(absent)

    @cached_property
    def late_layers(self) -> tuple[Layer, ...]:
        return tuple(self.layers[number] for number in sorted(self.absent(self.off_at_start)))

    @property
    def late_spawns(self) -> tuple[Spawn, ...]:
        return tuple(spawn for layer in self.late_layers for spawn in layer.spawns)

    @property
    def all_spawns(self) -> tuple[Spawn, ...]:
        """The units that start on it, and then those that may arrive later."""
        return (*self.spawns, *self.late_spawns)

    @property
    def all_props(self) -> tuple[PropSpawn, ...]:
        return (*self.props, *(prop for layer in self.late_layers for prop in layer.props))

    def tile_state(self, tile: Tile) -> TileState:
        return TileState(tile, self.height(tile), self.ways.get(tile), self.covers.get(tile))

    def changed(self, tiles: tuple[TileState, ...]) -> "Board":
        """Return the board with some tiles changed."""
        # The referee and the window apply the same events. Given one object, they share its caches.
        if board := self._successors.get(tiles):
            return board
        heights = self.heights.copy()
        for (x, y), height, _, _ in tiles:
            heights[y, x] = height
        ways = {**self.ways, **{each.tile: each.way for each in tiles}}
        covers = {**self.covers, **{each.tile: each.cover for each in tiles}}
        looks = replace(
            self.looks,
            pieces={
                tile: art
                for tile, art in self.looks.pieces.items()
                if covers.get(tile) is self.covers.get(tile)
            },
            stairs=frozenset(tile for tile in self.looks.stairs if ways.get(tile) is Way.RAMP),
        )
        board = self._successors[tiles] = replace(
            self,
            heights=heights,
            ways={tile: way for tile, way in ways.items() if way},
            covers={tile: cover for tile, cover in covers.items() if cover},
            looks=looks,
        )
        return board

    def with_props(
        self,
        obstacles: frozenset[Tile],
        barricades: frozenset[Tile],
        smoke: frozenset[Tile],
        opaque: frozenset[Tile] = frozenset(),
    ) -> "Board":
        key = obstacles, barricades, smoke, opaque
        if key == (self.obstacles, self.barricades, self.smoke, self.opaque):
            return self
        board = self._successors.get(key)
        if board is None:
            board = self._successors[key] = replace(
                self, obstacles=obstacles, barricades=barricades, smoke=smoke, opaque=opaque
            )
        return board

    def without(self, tiles: frozenset[Tile]) -> "Board":
        """Return the board with holes in place of some tiles, and no trace of what was on them."""
        if board := self._successors.get(tiles) if tiles else self:
            return board

        def kept(marks: Mapping[Tile, Mark]) -> dict[Tile, Mark]:
            return {tile: mark for tile, mark in marks.items() if tile not in tiles}

        zones = ("blocked", "goal", "exit", "deploy", "obstacles", "barricades", "smoke", "opaque")
        # Until some of a landmark's top is known, its highest known step would pass for the top.
        looks, landmark = self.looks, self.landmark if self.summit - tiles else None
        # An unknown room's walls may be known, but not that they are a room's.
        rooms = (room - tiles for room in self.rooms)
        board = self._successors[tiles] = replace(
            self,
            heights=np.where(self.mask(tiles), HOLE, self.heights),
            ways=kept(self.ways),
            covers=kept(self.covers),
            rooms=tuple(room for room in rooms if any(map(self.is_floor, room))),
            landmark=landmark and replace(landmark, tiles=landmark.tiles - tiles),
            looks=replace(
                looks,
                grounds=kept(looks.grounds),
                pieces=kept(looks.pieces),
                images=kept(looks.images),
                stairs=looks.stairs - tiles,
            ),
            **{zone: getattr(self, zone) - tiles for zone in zones},
        )
        return board

    def successor(self, change: Hashable, make: Callable[[], "Board"]) -> "Board":
        """Return one and the same board to all who make the same change, so that they share its caches."""
        return self._successors.get(change) or self._successors.setdefault(change, make())

    @cached_property
    def _successors(self) -> "WeakValueDictionary[object, Board]":
        return WeakValueDictionary()

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.columns and 0 <= tile[1] < self.rows

    def height(self, tile: Tile) -> int:
        """Return a tile's height, which is HOLE off the board too."""
        return self.heights.item(tile[1], tile[0]) if self.contains(tile) else HOLE

    def standable(self, tile: Tile) -> bool:
        return self.is_ground(tile) and tile not in self.obstacles

    def is_ground(self, tile: Tile) -> bool:
        """Say whether a tile is standable, or would be but for a prop."""
        return self.height(tile) != HOLE and tile not in self.blocked and tile not in self.covers

    def is_floor(self, tile: Tile) -> bool:
        """Say whether a tile is ground with no shut door on it."""
        return self.is_ground(tile) and tile not in self.opaque

    def way(self, tile: Tile) -> Way | None:
        """Return the way that a tile counts as, painted or not."""
        return self.ways.get(tile, Way.LEDGE if self.ledges_everywhere else None)

    def standable_tiles(self) -> Iterator[Tile]:
        rows, columns = np.nonzero(self.standable_mask)
        return zip(columns.tolist(), rows.tolist(), strict=True)

    def mask(self, tiles: Iterable[Tile]) -> NDArray[np.bool_]:
        """Return an array like `heights` that is true on the given tiles."""
        marked = np.zeros(self.heights.shape, dtype=np.bool_)
        for x, y in tiles:
            marked[y, x] = True
        return marked

    @cached_property
    def standable_mask(self) -> NDArray[np.bool_]:
        filled = self.mask([*self.blocked, *self.covers, *self.obstacles])
        standable: NDArray[np.bool_] = (self.heights != HOLE) & ~filled
        standable.flags.writeable = False
        return standable

    @cached_property
    def summit(self) -> frozenset[Tile]:
        """The landmark's highest standable ground, from which it is scouted."""
        ground = [tile for tile in self.landmark.tiles if self.is_ground(tile)] if self.landmark else []
        top = max(map(self.height, ground), default=HOLE)
        return frozenset(tile for tile in ground if self.height(tile) == top)
