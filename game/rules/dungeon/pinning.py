"""Who pins whom, and breaking free."""

from game.level.board import Board
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.abilities.modifiers import Use
from game.rules.dungeon.budget import halt, why_no_squares, why_spent
from game.rules.dungeon.dice import ability_check
from game.rules.dungeon.levels import level
from game.rules.model.events import Acted, EscapeSet, Event, MeterSet, StatusSet
from game.rules.model.options import Attempt, Option, Refusal, Ruling
from game.rules.model.units import PINNED, PRONE, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr

ESCAPE = "escape"
SEES_NEIGHBOURS = 2
"""The least sight that takes in all eight."""


def _holds(board: Board, foe: Unit, unit: Unit, tile: Tile) -> bool:
    return (
        squares_apart(foe.tile, tile) == 1
        and PRONE not in foe.statuses
        and not foe.downed
        and level(board, foe.tile) == level(board, tile)
        # A pin by an enemy that the figure cannot see would give that enemy away.
        and distance_squared(foe.tile, tile) <= unit.profile.sight**2
    )


def pins(board: Board, foe: Unit, unit: Unit, tile: Tile) -> bool:
    """Say whether an enemy would pin a figure on a tile."""
    # Enemies keep still in its phase, so those who hold the tile of its escape are those it broke from.
    return _holds(board, foe, unit, tile) and not (
        unit.escaped_from and _holds(board, foe, unit, unit.escaped_from)
    )


def pinned_at(view: View, unit: Unit, tile: Tile) -> bool:
    x, y = tile
    # Asked for every figure after every order, and most enemies are nowhere near.
    near = (foe for foe in view.foes_of(unit) if abs(foe.tile[0] - x) <= 1 and abs(foe.tile[1] - y) <= 1)
    return any(pins(view.board, foe, unit, tile) for foe in near)


def is_pinned(view: View, unit: Unit) -> bool:
    # A figure on a tile that is only being weighed does not have the status yet.
    return PINNED in unit.statuses or pinned_at(view, unit, unit.tile)


def why_pinned(view: View, unit: Unit) -> str | None:
    if not is_pinned(view, unit):
        return None
    if unit.left(Meter.ESCAPES):
        return tr("{unit} is pinned: escape first.", unit=unit.name)
    return tr("{unit} is pinned.", unit=unit.name)


def why_rooted(view: View, unit: Unit) -> str | None:
    """Say why a figure cannot leave its tile by its own effort, if so."""
    return why_spent(unit) or why_pinned(view, unit) or why_no_squares(unit)


def escape(rules: Ruleset, view: View, unit: Unit) -> Ruling:
    if reason := why_spent(unit):
        return Refusal(ESCAPE, reason)
    if not unit.left(Meter.ESCAPES):
        return Refusal(ESCAPE, tr("Only a figure that starts its phase pinned may try, and only once."))
    check = ability_check(Use(rules, view, ESCAPE, unit, unit), unit.profile.escapes_on)
    free = EscapeSet(unit.name, unit.tile)
    effects = (
        forfeit_escape(unit),
        Acted(unit.name, ESCAPE, unit.tile),
        Attempt(unit.name, check, success=(free,)) if check else free,
    )
    return Option(unit.name, ESCAPE, unit.tile, effects, check=check, price=tr("One try a phase."))


def forfeit_escape(unit: Unit) -> MeterSet:
    return MeterSet(unit.name, Meter.ESCAPES, 0)


def repin(rules: Ruleset, view: View) -> list[Event]:
    """Work out every pin afresh."""
    events: list[Event] = []
    for unit in view.units.values():
        pinned = not unit.downed and pinned_at(view, unit, unit.tile)
        if pinned == (PINNED in unit.statuses):
            continue
        events.append(StatusSet(unit.name, PINNED, on=pinned))
        # Moving into a pin ends the move for good, even if a friend then lifts the pin.
        if pinned and unit.side is view.acting and not rules.is_fresh(unit) and unit.left(Meter.SQUARES):
            events.append(halt(unit))
        if not pinned and unit.left(Meter.ESCAPES):
            events.append(forfeit_escape(unit))
    return events
