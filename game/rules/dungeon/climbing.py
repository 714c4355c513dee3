"""Jumping down and climbing up, with no stairway and no Rope."""

from game.level.grid import Tile
from game.rules.dungeon.budget import ALL_MOVEMENT, finish, halt, squares, why_not_fresh
from game.rules.dungeon.dice import D6, ONE_DIE, initiative_check
from game.rules.dungeon.levels import levels_up, room_has_stairway
from game.rules.dungeon.movement import TOO_NARROW
from game.rules.dungeon.pinning import why_rooted
from game.rules.geometry.paths import squeezes
from game.rules.model.actions import Action
from game.rules.model.chance import Check, Purpose
from game.rules.model.events import Acted, Gait, MeterSet, StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Harm, Option, Refusal, Ruling
from game.rules.model.perks import Perk
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View
from game.rules.refusals import why_not_free
from game.terms import Side

JUMP_DIFFICULTY = 7
JUMP_SQUARES = 1
CLIMB_DIFFICULTY = 9
CLIMB_LEVELS = 1
MOUNTAINEER_BONUS = 3
MOUNTAINEER_LEVELS = 2


def jump(view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on a jump to a lower one of a figure's `walls_around`."""
    check = jump_check(unit)
    if reason := why_no_jump(view, unit) or why_no_landing(view, unit, tile):
        return Refusal(Action.JUMP, reason)
    landing = Stepped(unit.name, unit.tile, tile, Gait.JUMP)
    fall = (Stepped(unit.name, unit.tile, tile, Gait.FALL), *_fall(unit))
    effects = (
        MeterSet(unit.name, Meter.SQUARES, unit.left(Meter.SQUARES) - JUMP_SQUARES),
        Attempt(unit.name, check, success=(landing,), failure=fall) if check else landing,
    )
    price = squares(JUMP_SQUARES)
    return Option(
        unit.name, Action.JUMP, tile, effects, cost=JUMP_SQUARES, check=check, path=(tile,), price=price
    )


def climb(view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on a climb to a higher one of a figure's `walls_around`."""
    check = climb_check(unit)
    rise = levels_up(view.board, unit.tile, tile)
    if rise > climb_levels(unit):
        return Refusal(Action.CLIMB, f"That is {rise} levels up, and a climb reaches {climb_levels(unit)}.")
    if reason := why_no_climb(view, unit) or why_no_landing(view, unit, tile):
        return Refusal(Action.CLIMB, reason)
    effects = (
        halt(unit),
        Acted(unit.name, Action.CLIMB, tile),
        Attempt(
            unit.name, check, success=(Stepped(unit.name, unit.tile, tile, Gait.CLIMB),), failure=_fall(unit)
        ),
    )
    cost = unit.profile.move
    return Option(
        unit.name, Action.CLIMB, tile, effects, cost=cost, check=check, path=(tile,), price=ALL_MOVEMENT
    )


def jump_check(unit: Unit) -> Check | None:
    if unit.has(Perk.SOFT_LANDING):
        return None
    return initiative_check(Purpose.JUMP, unit.profile.initiative, JUMP_DIFFICULTY)


def climb_check(unit: Unit) -> Check:
    bonus = MOUNTAINEER_BONUS * unit.has(Perk.MOUNTAINEER)
    return initiative_check(Purpose.CLIMB, unit.profile.initiative, CLIMB_DIFFICULTY, mountaineer=bonus)


def climb_levels(unit: Unit) -> int:
    return MOUNTAINEER_LEVELS if unit.has(Perk.MOUNTAINEER) else CLIMB_LEVELS


def why_no_jump(view: View, unit: Unit) -> str | None:
    return _why_stairs(view, unit) or _why_hopeless(unit, jump_check(unit)) or why_rooted(view, unit)


def why_no_climb(view: View, unit: Unit) -> str | None:
    return (
        _why_stairs(view, unit)
        or _why_hopeless(unit, climb_check(unit))
        or why_rooted(view, unit)
        or why_not_fresh(unit)
    )


def why_no_landing(view: View, mover: Unit, tile: Tile) -> str | None:
    """Say why a figure cannot be got onto a neighbouring tile by any means, if so."""
    return why_not_free(view, tile) or (TOO_NARROW if squeezes(view.board, mover.tile, tile) else None)


def _why_stairs(view: View, unit: Unit) -> str | None:
    if unit.side is Side.ENEMY and room_has_stairway(view.board, unit.tile):
        return "In a room with a stairway, Monsters take the stairs."
    return None


def _why_hopeless(unit: Unit, check: Check | None) -> str | None:
    if check and check.needs > D6:
        return f"With Initiative {unit.profile.initiative}, even a {D6} falls short of {check.difficulty}."
    return None


def _fall(unit: Unit) -> Effects:
    return Harm(unit.name, ONE_DIE), StatusSet(unit.name, Status.PRONE, on=True), *finish(unit)
