"""A lesson as its file describes it."""

from enum import StrEnum, auto
from functools import cache

from msgspec import Struct, toml

from game.assets import MAPS
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.options import Option
from game.rules.model.view import View
from game.rules.ruleset import Ruleset, options_of
from game.tiled.read.loader import load_board

FOLDER = MAPS / "lessons"


class Tool(StrEnum):
    CAMERA = auto()
    HEIGHTS = auto()
    THREAT = auto()


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    unit: str
    action: str
    tile: Tile | None = None
    target: str | None = None

    def among(self, rules: Ruleset, view: View) -> Option | None:
        """Return the option that this describes, if the rules offer it."""
        unit = view.units.get(self.unit)
        return next(filter(self._describes, options_of(rules, view, unit) if unit else ()), None)

    def _describes(self, option: Option) -> bool:
        return (
            option.action == self.action
            and self.tile in (None, option.tile)
            and self.target in (None, option.target)
        )


class BaseStep(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, tag_field="kind"):
    text: str
    """The explanation."""
    task: str
    """What to do, on one line."""
    passed: str = ""
    failed: str = ""
    """What to say next, by how the step's first roll went."""


class GiveOrder(BaseStep, frozen=True, tag="give"):
    order: Order


class WalkParty(BaseStep, frozen=True, tag="walk_party"):
    unit: str
    """Who is selected."""
    door: Tile
    """Where the party gathers, and what it opens."""


class EndTurn(BaseStep, frozen=True, tag="end_turn"):
    enemy: tuple[Order, ...] = ()
    """All that the enemy does in its turn."""


class SelectUnit(BaseStep, frozen=True, tag="select"):
    unit: str


class PointAt(BaseStep, frozen=True, tag="point"):
    unit: str


class UseTool(BaseStep, frozen=True, tag="use"):
    tool: Tool


Step = GiveOrder | WalkParty | EndTurn | SelectUnit | PointAt | UseTool


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    """The name of its map, which is also its id in the settings file."""
    title: str
    closing: str
    steps: tuple[Step, ...]
    extra: bool = False
    """Whether it goes beyond the basics. Such lessons come last."""

    def board(self) -> Board:
        return load_board(FOLDER / f"{self.name}.tmx")

    def tiles(self, board: Board) -> set[Tile]:
        """Return where the orders lead, and where those who give or suffer them start."""
        starts = {spawn.tile for spawn in board.all_spawns if spawn.name in self.cast}
        doors = {step.door for step in self.steps if isinstance(step, WalkParty)}
        return starts | doors | {order.tile for order in self._orders() if order.tile}

    @property
    def cast(self) -> set[str]:
        """The names of those who give or suffer its orders."""
        return {name for order in self._orders() for name in (order.unit, order.target) if name}

    def _orders(self) -> list[Order]:
        orders = [step.order for step in self.steps if isinstance(step, GiveOrder)]
        return orders + [order for step in self.steps if isinstance(step, EndTurn) for order in step.enemy]


class _Course(Struct, forbid_unknown_fields=True):
    lessons: tuple[Lesson, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    return toml.decode((FOLDER / "lessons.toml").read_bytes(), type=_Course).lessons
