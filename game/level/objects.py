"""What a map places on its board: units, props, zones, triggers, and the layers that they switch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.content.appearance import Appearance
from game.level.behaviour import Behaviour
from game.level.grid import Tile
from game.terms import LandmarkKind, Objective, Role, Side, When


@dataclass(frozen=True)
class Spawn:
    """A unit as its map places it."""

    name: str
    side: Side
    role: Role
    tile: Tile
    overrides: Mapping[str, int] = field(default_factory=dict, hash=False)
    """Any of health, move, sight, aim, initiative and power, over the role's own."""
    items: Mapping[str, bool] = field(default_factory=dict, hash=False)
    """The items that the map gives it, or denies it."""
    type: str | None = None
    """None for its role's default."""
    target: bool = False
    """Whether it is one to slay or, on the player's side, to escort."""
    behaviour: Behaviour | None = None
    appearance: Appearance | None = None
    """Its own face and colours, unless its type has some."""
    promotions: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    wounds: int = 0
    """These three are what a member of a party brings from earlier battles."""
    nameless: bool = field(default=False, compare=False)
    """Whether the loader made its name up, so that it is not the same person from map to map."""


@dataclass(frozen=True)
class PropSpawn:
    """A prop as its map places it."""

    type: str
    tile: Tile
    target: bool = False
    key: int = 0
    """What triggers and layers know it by, or 0 if none needs to."""


@dataclass(frozen=True)
class Layer:
    """A layer or a group that a trigger shows or hides, without the other such layers inside it."""

    name: str
    spawns: tuple[Spawn, ...] = ()
    props: tuple[PropSpawn, ...] = ()
    group: int | None = None
    """The nearest such group around it, which comes before it in `Board.layers`."""


@dataclass(frozen=True)
class Zone:
    kind: Literal["goal", "exit", "room", "landmark"]
    tiles: frozenset[Tile]
    layer: int | None = None
    landmark: LandmarkKind | None = None


@dataclass(frozen=True)
class Trigger:
    """Triggers and layers are numbered by their places in the board's lists."""

    name: str
    round: int = 0
    when: When = When.ROUND
    area: tuple[int, int, int, int] = (0, 0, 0, 0)
    """The left, top, columns and rows to be entered."""
    side: Side = Side.PLAYER
    subjects: tuple[str | int, ...] = ()
    """The names of the units, and the keys of the props, that it watches. Any one of them fires it."""
    after: tuple[int, ...] = ()
    """One of these must have fired first."""
    within: tuple[int, ...] = ()
    """The layers that it lies in, none of which may be switched off."""
    say: tuple[tuple[str, str], ...] = ()
    """Each line's speaker, who is "" for narration, and its text."""
    show: tuple[int, ...] = ()
    hide: tuple[int, ...] = ()
    objective: Objective | None = None
    end: Side | None = None
    next: str = ""
    """A link to another map, as in `Board.next`."""

    def covers(self, tile: Tile) -> bool:
        left, top, columns, rows = self.area
        return 0 <= tile[0] - left < columns and 0 <= tile[1] - top < rows
