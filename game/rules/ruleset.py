"""What a ruleset must answer. Nothing outside the rulesets asks which one it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.content.abilities import Ability
from game.content.library import Content
from game.content.traits import Modifier, Promotion, Stat, Trait
from game.level.board import Board
from game.level.grid import Tile
from game.level.objects import Spawn
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable
from game.rules.model.chance import Check
from game.rules.model.events import Event, Gait, MeterSet, Stepped
from game.rules.model.options import Effects, Option, Refusal, Ruling
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.wording import Wording
from game.terms import Cover, RulesName, Side, Way


class ActionButton(Struct, frozen=True):
    """One button of a unit's action bar. Its text is translated."""

    action: str
    label: str
    icon: str
    hint: str
    facts: tuple[str, ...]
    """Its range, numbers and cost, a sentence each."""
    refusal: str
    """What to say while the unit has no option with this action."""
    badge: str = ""
    """The rounds that it must wait, or the charges that it has left."""


class Gauge(Struct, frozen=True):
    label: str
    left: int
    most: int


class Bonuses(NamedTuple):
    """The sum of a unit's traits, statuses, items and promotions."""

    traits: tuple[Trait, ...]
    move: int
    sight: int
    initiative: int
    fall: int
    footing: int
    modifiers: Mapping[Stat, Sequence[tuple[Trait, Modifier]]]
    changed: Mapping[str, Ability]
    """The abilities that they change, as they leave them."""


class Attack(NamedTuple):
    """An ability that does damage of its own, as opposed to one that only pushes or hinders."""

    ability: Ability
    melee: bool
    reach: int | None
    """At most how far from its user it hurts; None for as far as the user sees."""


class TileChoice(NamedTuple):
    """Which tiles to aim abilities at, for a caller that has no use for the hundreds that there may be."""

    tiles: Callable[[View, Unit, Ability], Iterable[Tile]]
    """The best first."""
    most: int


NO_TILES = TileChoice(lambda view, unit, ability: (), 0)


class Payment(NamedTuple):
    effects: Effects
    price: str
    is_last: bool = False
    """Whether it takes the last of the turn, although the ability does not end it."""
    cooldown: int = 0
    """The least that the rules give it."""


class Ruleset(ABC):
    """A ruleset turns views into options, by its fixed rules and its content. It holds no dice.

    The referee gives the methods under "Refereeing" a view with every unit in it.
    """

    name: RulesName
    content: Content
    common_abilities: tuple[Ability, ...]
    """Those that units have whatever their type."""
    wording: Wording
    ways: frozenset[Way]
    """The kinds of way that anyone can use."""
    least_hit: int
    """The least damage that a hit does."""
    chance_per_point: float
    """What a modifier of 1 adds to the chance of a hit."""

    # Units

    @abstractmethod
    def recruit(self, spawns: Sequence[Spawn]) -> list[Unit]: ...

    @abstractmethod
    def new_unit(self, name: str, side: Side, unit_type: str, tile: Tile) -> Unit:
        """Return an unhurt unit, with nothing to spend until its side's turn starts."""

    @abstractmethod
    def bonuses(self, unit: Unit) -> Bonuses: ...

    @abstractmethod
    def promotions(self, unit: Unit) -> Mapping[str, Promotion]:
        """Return the promotions that would be of use to a unit, whether it has them or not."""

    def ability(self, unit: Unit, name: str) -> Ability:
        """Return an ability as one unit has it, which its traits, items and promotions may have changed."""
        return self.bonuses(unit).changed.get(name) or self.content.abilities[name]

    def abilities(self, unit: Unit) -> list[Ability]:
        changed, plain = self.bonuses(unit).changed, self.content.abilities
        return [changed.get(name) or plain[name] for name in unit.abilities]

    def move_of(self, unit: Unit) -> int:
        return max(0, unit.profile.move + self.bonuses(unit).move)

    # The board

    @abstractmethod
    def level(self, board: Board, tile: Tile) -> int:
        """Return the height that a tile counts as in a fight."""

    def levels_above(self, board: Board, tile: Tile, other: Tile) -> int:
        return self.level(board, tile) - self.level(board, other)

    @abstractmethod
    def sight_range(self, board: Board, unit: Unit) -> int: ...

    @abstractmethod
    def walking(self, board: Board) -> StepTable:
        """Return what each step costs an ordinary unit."""

    @abstractmethod
    def steps(self, board: Board, unit: Unit) -> StepTable:
        """Return what each step costs the unit on foot."""

    @abstractmethod
    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait: ...

    def cover_around(self, board: Board, tile: Tile) -> Mapping[Tile, Cover]:
        """Return the cover that a unit would have on a tile, by the direction it lies in."""
        return {}

    def pins(self, board: Board, unit: Unit, enemy: Unit) -> bool:
        return False

    # Orders. These do not ask whose turn it is, so that either side's threats can be weighed.

    @abstractmethod
    def moves(self, view: View, unit: Unit) -> list[Option]:
        """Return one `move` for each tile in reach."""

    @abstractmethod
    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        """Return the routes of `moves`, at less cost. Without `dash`, only those within the unit's stride."""

    @abstractmethod
    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        """Return the bounds on any one move, for paths other than the cheapest."""

    @abstractmethod
    def stride(self, unit: Unit) -> int:
        """Return the half-points of movement that a unit has left to spend before an attack."""

    @abstractmethod
    def is_fresh(self, unit: Unit) -> bool:
        """Say whether a unit has all of its movement left."""

    @abstractmethod
    def actions(self, view: View, unit: Unit, choice: TileChoice | None = None) -> list[Option]:
        """Return every option but the moves."""

    @abstractmethod
    def rulings_on(self, view: View, unit: Unit, other: Unit) -> list[Ruling]:
        """Rule on each ability that a unit could aim at another unit, or at that one's tile."""

    @abstractmethod
    def attacks(self, unit: Unit) -> Mapping[str, Attack]:
        """Return those of a unit's abilities that do damage, by their ids."""

    def crosses_walls(self, unit: Unit) -> bool:
        """Say whether a unit has any order but walking that takes itself or a friend to another tile."""
        return False

    @abstractmethod
    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        """Explain each order that a player pointing at a tile might expect, and is not offered."""

    # What the player reads

    @abstractmethod
    def buttons(self, view: View, unit: Unit) -> list[ActionButton]: ...

    @abstractmethod
    def gauges(self, view: View, unit: Unit) -> list[Gauge]: ...

    @abstractmethod
    def statistics(self, unit: Unit) -> Mapping[str, str]:
        """Return the numbers on a unit's card."""

    @abstractmethod
    def move_cost(self, cost: float) -> str: ...

    # What abilities ask of the fixed rules

    @abstractmethod
    def why_unable(self, view: View, unit: Unit, ability: Ability) -> str | None:
        """Say why a unit cannot pay for an ability, or is in no state to use it."""

    @abstractmethod
    def payment(self, view: View, unit: Unit, ability: Ability) -> Payment: ...

    @abstractmethod
    def hit_check(
        self, view: View, unit: Unit, ability: Ability, target: Unit, step: Stepped | None
    ) -> Check:
        """Return the roll to hit. In a reaction, `step` is what set it off."""

    @abstractmethod
    def fixed_rulings(
        self, view: View, unit: Unit, ability: Ability, others: Iterable[Unit], step: Stepped | None = None
    ) -> Iterable[Ruling]:
        """Rule on a fixed-rule ability: at each of some units or, if it is not aimed at units, at all."""

    @abstractmethod
    def fall(self, unit: Unit, levels: int, /) -> Effects:
        """Return what a fall does to a unit."""

    def on_move_changed(self, unit: Unit, by: int) -> tuple[MeterSet, ...]:
        """Return what follows from a status or an item that changes a unit's `move` in mid-turn."""
        return ()

    # Refereeing

    @abstractmethod
    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        """Return the move that takes a given legal path: one with waypoints, or one cut short."""

    def halts_at(self, view: View, unit: Unit, tile: Tile) -> bool:
        """Say whether entering a tile ends a walk."""
        return False

    @abstractmethod
    def reactions(self, view: View, step: Stepped) -> list[Option]:
        """Return what the enemy does about a step that has just been walked."""

    @abstractmethod
    def settle(self, view: View) -> list[Event]:
        """Return what follows from where everyone now stands, and what they carry."""

    def start_round(self, view: View) -> Effects:
        """Return what comes before the player's turn."""
        return ()

    @abstractmethod
    def start_turn(self, view: View) -> Effects: ...

    @abstractmethod
    def end_turn(self, view: View) -> Effects: ...


def options_of(rules: Ruleset, view: View, unit: Unit) -> list[Option]:
    """Return every order that a unit may be given now."""
    if view.winner is not None or unit.side is not view.acting or not unit.active:
        return []
    return rules.moves(view, unit) + rules.actions(view, unit)
