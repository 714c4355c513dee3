"""Shots and blows."""

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import in_line, squares_apart
from game.rules.model.actions import Action
from game.rules.model.chance import Check, Purpose
from game.rules.model.events import Acted, StatusSet
from game.rules.model.options import Attempt, Effect, Effects, Harm, Option, Refusal, Ruling
from game.rules.model.perks import Perk
from game.rules.model.units import Status, Unit, Weapon, WeaponKind
from game.rules.refusals import why_out_of_range, why_unseen
from game.rules.squad.aim import aim_check, levels_above, sight_range
from game.rules.squad.cover import cover_against
from game.rules.squad.turn import ENDS_TURN, finish, why_spent
from game.terms import Cover

MELEE_LEVELS = 1
LONG_MELEE_LEVELS = 2
FALLING_DAMAGE = 3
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
    above = levels_above(board, unit, target) > 0
    harm = Harm(target.name, replace(weapon.damage, least=1))
    if above and action is Action.MELEE and unit.has(Perk.FALLING_BLOW):
        harm = harm.plus(Perk.FALLING_BLOW.label, bonus=FALLING_DAMAGE)
    hit: Effects = (_wound(unit, harm, 0 if cover else weapon.critical),)
    if above and reaction and unit.has(Perk.LOOKOUT):
        hit = (StatusSet(unit.name, Status.OVERWATCH, on=True), *hit)
    effects = (
        StatusSet(unit.name, Status.OVERWATCH, on=False) if reaction else finish(unit),
        StatusSet(unit.name, Status.REVEALED, on=True),
        Acted(unit.name, action, target.tile, target.name, reaction),
        Attempt(unit.name, check, success=hit),
    )
    return Option(
        unit.name, action, target.tile, effects, target.name, check=check, price=ENDS_TURN, ends_turn=True
    )


def _wound(unit: Unit, harm: Harm, critical: int) -> Effect:
    if not critical:
        return harm
    worse = replace(harm.amount, bonus=harm.amount.bonus + CRITICAL_DAMAGE)
    return Attempt(
        unit.name,
        Check.percent(Purpose.CRITICAL, exposed=critical),
        success=(replace(harm, amount=worse, critical=True),),
        failure=(harm,),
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
    above = levels_above(board, unit, target)
    reach = LONG_MELEE_LEVELS if unit.has(Perk.FALLING_BLOW if above > 0 else Perk.STORMER) else MELEE_LEVELS
    if abs(above) > reach:
        return f"Out of reach: {abs(above)} levels apart, and a blow reaches {reach}."
    return None
