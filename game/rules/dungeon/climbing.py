"""Jumping down and climbing up, with no stairway and no Rope."""

from game.content.traits import Stat
from game.level.grid import Tile
from game.rules.abilities.modifiers import Use
from game.rules.abilities.traps import on_arrival
from game.rules.dungeon.budget import finish, halt, squares_price, why_not_fresh
from game.rules.dungeon.dice import ONE_DIE, ability_check
from game.rules.dungeon.levels import levels_up, room_has_stairway
from game.rules.dungeon.movement import why_too_narrow
from game.rules.dungeon.pinning import why_rooted
from game.rules.model.chance import D6, Check
from game.rules.model.events import Acted, Gait, MeterSet, StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Harm, Option, Refusal, Ruling
from game.rules.model.units import PRONE, Meter, Unit
from game.rules.model.view import View
from game.rules.refusals import why_not_free
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import tr

JUMP, CLIMB = "jump", "climb"
JUMP_DIFFICULTY = 7
JUMP_SQUARES = 1
CLIMB_DIFFICULTY = 9
CLIMB_LEVELS = 1


def jump(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on a jump to a lower one of a figure's `walls_around`."""
    check = jump_check(rules, view, unit)
    if reason := why_no_jump(view, unit, check) or why_no_landing(view, unit, tile):
        return Refusal(JUMP, reason)
    landing = Stepped(unit.name, unit.tile, tile, Gait.JUMP)
    mishap = (Stepped(unit.name, unit.tile, tile, Gait.FALL), *fall(unit))
    effects = (
        MeterSet(unit.name, Meter.SQUARES, unit.left(Meter.SQUARES) - JUMP_SQUARES),
        Attempt(unit.name, check, success=(landing,), failure=mishap) if check else landing,
        *on_arrival(view, unit, tile),
    )
    price = squares_price(JUMP_SQUARES)
    return Option(unit.name, JUMP, tile, effects, cost=JUMP_SQUARES, check=check, path=(tile,), price=price)


def climb(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> Ruling:
    """Rule on a climb to a higher one of a figure's `walls_around`."""
    rise, most = levels_up(view.board, unit.tile, tile), climb_levels(rules, view, unit)
    if rise > most:
        return Refusal(
            CLIMB, tr("That is {rise} levels up, and a climb reaches {most}.", rise=rise, most=most)
        )
    check = climb_check(rules, view, unit)
    if reason := why_no_climb(rules, view, unit, check) or why_no_landing(view, unit, tile):
        return Refusal(CLIMB, reason)
    arrival = Stepped(unit.name, unit.tile, tile, Gait.CLIMB), *on_arrival(view, unit, tile)
    outcome: Effects = (Attempt(unit.name, check, arrival, fall(unit)),) if check else arrival
    effects = (halt(unit), Acted(unit.name, CLIMB, tile), *outcome)
    cost, price = rules.move_of(unit), tr("All movement.")
    return Option(unit.name, CLIMB, tile, effects, cost=cost, check=check, path=(tile,), price=price)


def initiative(rules: Ruleset, unit: Unit) -> int:
    return max(0, unit.profile.initiative + rules.bonuses(unit).initiative)


def jump_check(rules: Ruleset, view: View, unit: Unit) -> Check | None:
    return ability_check(
        Use(rules, view, JUMP, unit, unit), JUMP_DIFFICULTY, initiative=initiative(rules, unit)
    )


def climb_check(rules: Ruleset, view: View, unit: Unit) -> Check | None:
    use = Use(rules, view, CLIMB, unit, unit)
    return ability_check(use, CLIMB_DIFFICULTY, initiative=initiative(rules, unit))


def climb_levels(rules: Ruleset, view: View, unit: Unit) -> int:
    return CLIMB_LEVELS + Use(rules, view, CLIMB, unit, unit).total(Stat.LEVELS)


def why_no_jump(view: View, unit: Unit, check: Check | None) -> str | None:
    return _why_stairs(view, unit) or _why_hopeless(check) or why_rooted(view, unit)


def why_no_climb(rules: Ruleset, view: View, unit: Unit, check: Check | None) -> str | None:
    return why_no_jump(view, unit, check) or why_not_fresh(rules, unit)


def why_no_landing(view: View, mover: Unit, tile: Tile) -> str | None:
    """Say why a figure cannot be got onto a neighbouring tile by any means, if so."""
    return why_not_free(view, tile) or why_too_narrow(view.board, mover.tile, tile)


def fall(unit: Unit) -> Effects:
    return Harm(unit.name, ONE_DIE), StatusSet(unit.name, PRONE, on=True), *finish(unit)


def _why_stairs(view: View, unit: Unit) -> str | None:
    if unit.side is Side.ENEMY and room_has_stairway(view.board, unit.tile):
        return tr("In a room with a stairway, Monsters take the stairs.")
    return None


def _why_hopeless(check: Check | None) -> str | None:
    if check is None or check.needs <= D6:
        return None
    numbers = {"initiative": check.modifiers["initiative"], "difficulty": check.difficulty}
    return tr("With Initiative {initiative}, even a 6 falls short of {difficulty}.", **numbers)
