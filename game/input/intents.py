"""Intents: the player's input, in a form that is the same for mouse, keyboard and gamepad."""

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from game.render.camera import Pixel


class Signal(Enum):
    """An intent with no data, such as a bound key or a button sends."""

    CONFIRM = auto()
    CANCEL = auto()
    BACK = auto()
    """Cancel; or with nothing to cancel, open the menu."""
    NEXT = auto()
    PREVIOUS = auto()
    NEXT_ENEMY = auto()
    END_TURN = auto()
    UNDO = auto()
    ROTATE_LEFT = auto()
    ROTATE_RIGHT = auto()
    CENTRE = auto()
    MENU = auto()
    HELP = auto()
    CODEX = auto()
    LOG = auto()
    SPEED = auto()
    INSPECT = auto()
    THREAT = auto()
    CUTAWAY = auto()
    WAYPOINT = auto()
    FULLSCREEN = auto()


@dataclass(frozen=True)
class PointerMoved:
    pixel: Pixel


@dataclass(frozen=True)
class PointerLeft:
    """The pointer is off the board."""

    over: "Intent | None" = None
    """What a click would do where it is now."""


@dataclass(frozen=True)
class Click:
    pixel: Pixel


@dataclass(frozen=True)
class Drag:
    right: int
    down: int


@dataclass(frozen=True)
class Zoom:
    steps: int
    about: Pixel | None = None
    """None for the middle of the window."""


@dataclass(frozen=True)
class Pan:
    """A press that pans the camera in a battle, and moves the focus in a menu."""

    right: int
    down: int


@dataclass(frozen=True)
class Nudge:
    """A press that moves the tile cursor in a battle, and the focus in a menu."""

    right: int
    down: int
    aslant: tuple[int, int] | None = field(default=None, compare=False)
    """From a stick: the step on the board that looks like the way it leans."""


@dataclass(frozen=True)
class Slot:
    """One of the action bar's buttons, from 0."""

    index: int


@dataclass(frozen=True)
class Select:
    unit: str


@dataclass(frozen=True)
class ShowItem:
    """One of the selected unit's items."""

    item: str


@dataclass(frozen=True)
class Choose:
    """A row of a menu or of a shortlist of orders. `turn` steps a row that holds a value; 0 only points."""

    index: int
    turn: int = 1


@dataclass(frozen=True)
class FilesDropped:
    """Files that were dragged onto the window together."""

    paths: tuple[Path, ...]


Intent = (
    Signal
    | PointerMoved
    | PointerLeft
    | Click
    | Drag
    | Zoom
    | Pan
    | Nudge
    | Slot
    | Select
    | ShowItem
    | Choose
    | FilesDropped
)
