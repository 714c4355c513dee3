"""What a ruleset must answer. Nothing outside the rulesets asks which one it has."""

from collections.abc import Hashable, Mapping, Sequence
from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from game.level.board import Board, Spawn
from game.level.grid import Tile
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable
from game.rules.model.actions import Action
from game.rules.model.events import Event, Gait, Stepped
from game.rules.model.options import Effects, Option, Refusal
from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.terms import Cover, RulesName, Side, Way


class Aimed(Enum):
    """What the player must choose after choosing an ability."""

    NOTHING = auto()
    UNIT = auto()
    TILE = auto()


class Ability(Struct, frozen=True):
    """One button of a unit's action bar."""

    action: Action
    label: str
    hint: str
    aimed: Aimed
    refusal: str
    """What to say while the unit has no option with this action."""


class Gauge(Struct, frozen=True):
    label: str
    left: int
    most: int


class Wording(Struct, frozen=True):
    """How a ruleset speaks to the player."""

    title: str
    sides: Mapping[Side, str]
    turn: str
    move_cost: str
    """The plural unit of a move's cost."""
    shows_dice: bool
    has_cover: bool
    ways: Mapping[Way, str]
    """What each way does, in a few words."""
    primer: tuple[tuple[str, str, str], ...]
    """The rules in brief: an icon, a heading and a sentence or two."""


class Ruleset(Hashable, Protocol):
    """A ruleset turns views into options. It keeps no state and holds no dice.

    The referee gives the methods under "Refereeing" a view with every unit in it.
    """

    name: RulesName
    wording: Wording
    ways: frozenset[Way]
    """The kinds of way that anyone can use."""
    horde: float
    """What an expedition multiplies its enemies by, since some rosters' are weaker than others'."""

    def recruit(self, spawns: Sequence[Spawn]) -> list[Unit]: ...

    def promotions(self, unit: Unit) -> Mapping[Perk, Promotion]:
        """Return the perks that would be of use to a unit, whether it has them or not."""

    # The board

    def sight_range(self, board: Board, unit: Unit) -> int: ...

    def steps(self, board: Board, unit: Unit) -> StepTable:
        """Return what each step costs the unit on foot."""

    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait: ...

    def cover_around(self, board: Board, tile: Tile) -> Mapping[Tile, Cover]:
        """Return the cover that a unit would have on a tile, by the direction it lies in."""

    # Orders. These do not ask whose turn it is, so that either side's threats can be weighed.

    def moves(self, view: View, unit: Unit) -> list[Option]:
        """Return one `move` for each tile in reach."""

    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        """Return the routes of `moves`, at less cost. Without `dash`, only those within the unit's stride."""

    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        """Return the bounds on any one move, for paths other than the cheapest."""

    def stride(self, unit: Unit) -> int:
        """Return the half-points of movement that a unit has left to spend before an attack."""

    def actions(self, view: View, unit: Unit) -> list[Option]:
        """Return every other option."""

    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        """Explain each order that a player pointing at a tile might expect, and is not offered."""

    def abilities(self, view: View, unit: Unit) -> list[Ability]: ...

    def gauges(self, view: View, unit: Unit) -> list[Gauge]: ...

    def statistics(self, unit: Unit) -> Mapping[str, str]:
        """Return the numbers on a unit's card."""

    # Refereeing

    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        """Return the move that takes a given legal path: one with waypoints, or one cut short."""

    def halts_at(self, view: View, unit: Unit, tile: Tile) -> bool:
        """Say whether entering a tile ends a walk."""

    def reactions(self, view: View, step: Stepped) -> list[Option]:
        """Return what the enemy does about a step that has just been walked."""

    def settle(self, view: View) -> list[Event]:
        """Return what follows from where everyone now stands."""

    def start_turn(self, view: View) -> Effects: ...

    def end_turn(self, view: View) -> Effects: ...


def options_of(rules: Ruleset, view: View, unit: Unit) -> list[Option]:
    """Return every order that a unit may be given now."""
    if view.winner is not None or unit.side is not view.acting:
        return []
    return rules.moves(view, unit) + rules.actions(view, unit)
