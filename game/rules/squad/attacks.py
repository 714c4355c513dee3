"""Shots and blows."""

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import in_line, squares_apart
from game.level.terms import Cover
from game.rules.actions import Action
from game.rules.chance import Check, Purpose
from game.rules.events import Acted, StatusSet
from game.rules.obstacles import why_out_of_range, why_unseen
from game.rules.options import Attempt, Effect, Harm, Option, Refusal, Ruling
from game.rules.squad.aim import aim_check, sight_range
from game.rules.squad.cover import cover_against
from game.rules.squad.turn import ENDS_TURN, finish, why_spent
from game.rules.units import Status, Unit, Weapon, WeaponKind

MELEE_LEVELS = 1
SPEAR_REACH = 2
CRITICAL_DAMAGE = 2


def attacks_on(board: Board, unit: Unit, target: Unit) -> list[Ruling]:
    """Rule on each of a unit's weapons against one target."""
    rulings: list[Ruling] = []
    if gun := unit.profile.ranged:
        reason = (
            why_spent(unit) or _why_unseen(board, unit, target) or why_out_of_range(unit, gun.range, target)
        )
        cover = cover_against(board, target.tile, unit.tile)
        rulings.append(Refusal(Action.SHOOT, reason) if reason else attack(board, unit, gun, target, cover))
    if arm := unit.profile.melee:
        reason = (
            why_spent(unit) or _why_out_of_reach(board, unit, arm, target) or _why_unseen(board, unit, target)
        )
        rulings.append(Refusal(Action.MELEE, reason) if reason else attack(board, unit, arm, target, None))
    return rulings


def attack(
    board: Board, unit: Unit, weapon: Weapon, target: Unit, cover: Cover | None, reaction: bool = False
) -> Option:
    action = Action.SHOOT if weapon.kind.ranged else Action.MELEE
    check = aim_check(board, unit, target, cover, reaction)
    effects = (
        StatusSet(unit.name, Status.OVERWATCH, on=False) if reaction else finish(unit),
        StatusSet(unit.name, Status.REVEALED, on=True),
        Acted(unit.name, action, target.tile, target.name, reaction),
        Attempt(unit.name, check, success=(_wound(unit, weapon, target, cover),)),
    )
    return Option(
        unit.name, action, target.tile, effects, target.name, check=check, price=ENDS_TURN, ends_turn=True
    )


def _wound(unit: Unit, weapon: Weapon, target: Unit, cover: Cover | None) -> Effect:
    damage = replace(weapon.damage, least=1)
    if cover or not weapon.critical:
        return Harm(target.name, damage)
    return Attempt(
        unit.name,
        Check.percent(Purpose.CRITICAL, exposed=weapon.critical),
        success=(Harm(target.name, replace(damage, bonus=damage.bonus + CRITICAL_DAMAGE), critical=True),),
        failure=(Harm(target.name, damage),),
    )


def _why_unseen(board: Board, unit: Unit, target: Unit) -> str | None:
    return why_unseen(board, unit, sight_range(board, unit), target)


def _why_out_of_reach(board: Board, unit: Unit, weapon: Weapon, target: Unit) -> str | None:
    apart = squares_apart(unit.tile, target.tile)
    if weapon.kind is WeaponKind.SPEAR:
        if apart > 1 and not (apart == SPEAR_REACH and in_line(unit.tile, target.tile)):
            return "Out of reach: a spear strikes a neighbour, or 2 tiles in a straight line."
    elif apart > 1:
        return "Out of reach: move next to the target first."
    levels = abs(board.height(unit.tile) - board.height(target.tile))
    if levels > MELEE_LEVELS:
        return f"Out of reach: {levels} levels apart, and a blow reaches {MELEE_LEVELS}."
    return None
