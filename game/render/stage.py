"""What is on the board in one frame, apart from the terrain."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.appearance import Appearance
from game.level.grid import Tile
from game.render.camera import Spot
from game.terms import Side

Colour = tuple[int, int, int]

TICKS_A_SECOND = 8
"""How often water, fire and steam move on."""


class Pose(StrEnum):
    IDLE = auto()
    WALK = auto()
    CLIMB = auto()
    JUMP = auto()
    ATTACK = auto()
    CAST = auto()
    HIT = auto()
    CROUCH = auto()
    PRONE = auto()
    DEATH = auto()


@dataclass(frozen=True)
class Figure:
    name: str
    look: str
    """The name of its sheet under sprites/figures."""
    side: Side
    at: Spot
    """Where its feet are."""
    heading: tuple[float, float] = (1, 0)
    """The direction it faces, in board axes."""
    pose: Pose = Pose.IDLE
    phase: float = 0.0
    """How far through its pose it is, from 0 to 1."""
    step: tuple[Tile, Tile] | None = None
    """The tiles that it is between, while it moves."""
    opacity: float = 1.0
    flash: bool = False
    ring: Colour | None = None
    """The colour of the ring at its feet."""
    solid: bool = True
    """False for the fallen, who are neither picked nor shown through terrain."""
    asleep: bool = False
    appearance: Appearance | None = None


class Build(StrEnum):
    """How a prop takes up its tile."""

    SOLID = auto()
    FLAT = auto()
    SMOKE = auto()
    OPEN = auto()
    """What is left of a door or a chest. It stands up, but fills nothing."""
    DEBRIS = auto()
    """Its broken pieces, lying flat."""


@dataclass(frozen=True)
class PropFigure:
    """A prop. It is kept apart from the figures, so that nothing takes it for a unit."""

    id: int
    look: str
    build: Build
    at: Spot
    step: tuple[Tile, Tile] | None = None
    """The tiles that it is between, while it rolls."""
    turns: float = 0.0
    """How far round it has rolled."""
    size: float = 1.0
    opacity: float = 1.0
    flash: bool = False
    passage: Tile | None = None
    """For a door, the direction in which one walks through it."""
    shut: bool = False
    """Whether it is still to be opened."""

    @property
    def tile(self) -> Tile:
        return round(self.at.x), round(self.at.y)


@dataclass(frozen=True)
class Region:
    """Tiles drawn on the ground as one tinted shape with an outline."""

    tiles: frozenset[Tile]
    colour: Colour
    fill: int = 48
    """The tint's alpha; 0 leaves the outline alone."""
    dashed: bool = False
    striped: bool = False
    """Bands of its colour and of black, which tell of danger to any eye."""


@dataclass(frozen=True)
class Fog:
    """The tiles that are lit, fading from those that were."""

    lit: frozenset[Tile]
    was_lit: frozenset[Tile] = frozenset()
    fade: float = 1.0


class Tether(NamedTuple):
    """Something that hangs between two neighbouring tiles."""

    look: str
    """What its frames' names begin with, in the fixtures sheet. One that the sheet lacks is not drawn."""
    lower: Tile
    upper: Tile


class NewRoom(NamedTuple):
    """Tiles of the board that are still being laid, with all that is on them."""

    tiles: frozenset[Tile]
    lift: float = 0.0
    """How many levels they have yet to come down."""
    opacity: float = 0.0
    over_old_board: bool = False
    """Whether they replace what was there, which shows until then, rather than fill holes."""


@dataclass(frozen=True)
class Stage:
    figures: tuple[Figure, ...] = ()
    regions: tuple[Region, ...] = ()
    """Later ones are drawn over earlier ones."""
    fog: Fog | None = None
    tethers: tuple[Tether, ...] = ()
    faded: frozenset[Tile] = frozenset()
    """Tiles whose piece is drawn see-through."""
    time: float = 0.0
    """Seconds, for what moves by itself."""
    props: tuple[PropFigure, ...] = ()
    new_room: NewRoom | None = None
    debris: tuple[PropFigure, ...] = ()

    @property
    def tick(self) -> int:
        return int(self.time * TICKS_A_SECOND)
