"""The party's Rope: tying it, sharing it and getting it back."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.level.board import Spawn
from game.level.grid import Tile
from game.rules.dungeon.budget import ALL_MOVEMENT, halt, squares, why_not_fresh, why_prone
from game.rules.dungeon.climbing import why_no_landing
from game.rules.dungeon.dice import plain_check
from game.rules.dungeon.levels import levels_up
from game.rules.dungeon.pinning import why_rooted
from game.rules.model.actions import Action
from game.rules.model.chance import Check, Purpose
from game.rules.model.events import Acted, Gait, MeterSet, Rope, RopeSet, StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Option, Refusal, Ruling
from game.rules.model.perks import Perk
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View
from game.terms import Side

ROPE_LEVELS = 1
SURVIVES_ON = 3
ROPEMASTER_SQUARES = 1


def first_carrier(spawns: Sequence[Spawn]) -> str | None:
    """Name the Warrior that a map gives the Rope to, or else the first that it does not deny it."""
    warriors = [spawn for spawn in spawns if spawn.side is Side.PLAYER]
    given = [spawn.name for spawn in warriors if spawn.rope]
    return next(iter(given or [spawn.name for spawn in warriors if spawn.rope is None]), None)


def carrier_of(view: View) -> Unit | None:
    """Return whoever has the Rope untied."""
    return next((unit for unit in view.units.values() if Status.ROPE in unit.statuses), None)


def use_rope(view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on taking the Rope to one of a Warrior's `walls_around`."""
    rise = levels_up(view.board, unit.tile, tile)
    if abs(rise) > ROPE_LEVELS:
        return Refusal(Action.ROPE, f"That is {abs(rise)} levels, and the Rope spans {ROPE_LEVELS}.")
    if reason := why_no_rope(view, unit) or why_no_landing(view, unit, tile):
        return Refusal(Action.ROPE, reason)
    lower, upper = (unit.tile, tile) if rise > 0 else (tile, unit.tile)
    tying: Effects
    if view.rope is None:
        tied = Rope(lower, upper, unit.side, unit.name)
        tying = (StatusSet(unit.name, Status.ROPE, on=False), RopeSet(unit.side, tied))
    elif (view.rope.lower, view.rope.upper) == (lower, upper):
        tying = () if view.rope.used else (RopeSet(unit.side, replace(view.rope, used=True)),)
    else:
        return Refusal(Action.ROPE, "The Rope is tied to another tile.")
    cost, price, payment = unit.profile.move, ALL_MOVEMENT, halt(unit)
    if unit.has(Perk.ROPEMASTER):
        cost, price = ROPEMASTER_SQUARES, squares(ROPEMASTER_SQUARES)
        payment = MeterSet(unit.name, Meter.SQUARES, unit.left(Meter.SQUARES) - cost)
    effects = (payment, *tying, Stepped(unit.name, unit.tile, tile, Gait.ROPE))
    return Option(unit.name, Action.ROPE, tile, effects, cost=cost, path=(tile,), price=price)


def why_no_rope(view: View, unit: Unit) -> str | None:
    reason = _why_not_at_hand(view, unit) or why_rooted(view, unit)
    return reason or (None if unit.has(Perk.ROPEMASTER) else why_not_fresh(unit))


def collect(view: View, unit: Unit) -> Ruling:
    if view.rope is None:
        return Refusal(Action.COLLECT, "The Rope is not tied.")
    if reason := why_prone(unit) or _why_not_at_hand(view, unit):
        return Refusal(Action.COLLECT, reason)
    hauling = _haul_in(unit, keeper=view.units.get(view.rope.carrier, unit))
    effects = (Acted(unit.name, Action.COLLECT, unit.tile), *hauling)
    return Option(unit.name, Action.COLLECT, unit.tile, effects, check=collect_check(unit), price="free")


def collect_check(unit: Unit) -> Check | None:
    return None if unit.has(Perk.ROPEMASTER) else plain_check(Purpose.ROPE, SURVIVES_ON)


def end_of_phase(view: View) -> Effects:
    """Leave the Rope hanging if it was used in this phase, and otherwise collect it."""
    rope = view.rope
    if rope is None or rope.side is not view.side:
        return ()
    if rope.used:
        return (RopeSet(rope.side, replace(rope, used=False)),)
    carrier = view.units.get(rope.carrier)
    return _haul_in(carrier, keeper=carrier) if carrier else (RopeSet(rope.side, None, gone=True),)


def _haul_in(collector: Unit, keeper: Unit) -> Effects:
    coiled = (RopeSet(collector.side, None), StatusSet(keeper.name, Status.ROPE, on=True))
    if check := collect_check(collector):
        return (Attempt(collector.name, check, coiled, failure=(RopeSet(collector.side, None, gone=True),)),)
    return coiled


def _why_not_at_hand(view: View, unit: Unit) -> str | None:
    if view.rope:
        return None if unit.tile in (view.rope.lower, view.rope.upper) else "The Rope is tied elsewhere."
    if Status.ROPE in unit.statuses:
        return None
    carrier = carrier_of(view)
    return f"{carrier.name} carries the Rope." if carrier else "The party has no Rope."
