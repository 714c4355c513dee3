"""Shots and blows."""

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.traits import Stat
from game.content.units import Weapon, WeaponKind
from game.level.board import Board
from game.level.grid import in_line, squares_apart
from game.rules.abilities.modifiers import Use
from game.rules.content_rules import SHOOT
from game.rules.model.chance import Check, Purpose
from game.rules.model.events import Acted, Gait, StatusSet, Stepped
from game.rules.model.options import Attempt, Effect, Harm, Option, Refusal, Ruling
from game.rules.model.units import REVEALED, Unit
from game.rules.model.view import View
from game.rules.refusals import why_levels_apart, why_out_of_range, why_unseen
from game.rules.ruleset import Payment, Ruleset
from game.rules.squad.aim import aim_check
from game.rules.squad.cover import cover_against
from game.terms import Cover
from game.text import tr

MELEE_LEVELS = 1
LEAST_HIT = 1
SPEAR_REACH = 2
CRITICAL_DAMAGE = 2


def attack(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, target: Unit, step: Stepped | None
) -> Ruling:
    """Rule on one weapon against one target. A reaction to a `step` costs nothing."""
    shooting = ability.id == SHOOT
    weapon = unit.profile.ranged if shooting else unit.profile.melee
    if weapon is None:
        return Refusal(ability.id, tr("{unit} has no such weapon.", unit=unit.name))
    use = Use(rules, view, ability.id, unit, target, step is not None)
    reason = (
        (None if step else rules.why_unable(view, unit, ability))
        or (None if shooting else _why_out_of_reach(use, weapon))
        or why_unseen(view.board, unit, rules.sight_range(view.board, unit), target)
        or why_out_of_range(unit, weapon.range if shooting else None, target.tile)
    )
    if reason:
        return Refusal(ability.id, reason)
    cover = cover_from(view.board, unit, target, step) if shooting else None
    check = aim_check(use, cover)
    harm = use.with_extra_damage(Harm(target.name, replace(weapon.damage, least=LEAST_HIT)))
    payment = Payment((), "") if step else rules.payment(view, unit, ability)
    effects = (
        *payment.effects,
        StatusSet(unit.name, REVEALED, on=True),
        Acted(unit.name, ability.id, target.tile, target.name, step is not None),
        Attempt(unit.name, check, success=(_wound(unit, harm, 0 if cover else weapon.critical),)),
    )
    return Option(
        unit.name,
        ability.id,
        target.tile,
        effects,
        target.name,
        check=check,
        price=payment.price,
        ends_turn=True,
        attack=True,
    )


def cover_from(board: Board, attacker: Unit, target: Unit, step: Stepped | None) -> Cover | None:
    """Return a target's cover. One who is shot while on a ladder has none."""
    return None if step and step.gait is Gait.LADDER else cover_against(board, target.tile, attacker.tile)


def _wound(unit: Unit, harm: Harm, critical: int) -> Effect:
    if not critical:
        return harm
    worse = replace(harm.amount, bonus=harm.amount.bonus + CRITICAL_DAMAGE)
    return Attempt(
        unit.name,
        Check.percent(Purpose.CRITICAL, {"exposed": critical}),
        success=(replace(harm, amount=worse, critical=True),),
        failure=(harm,),
    )


def _why_out_of_reach(use: Use, weapon: Weapon) -> str | None:
    here, there = use.unit.tile, use.other.tile
    apart = squares_apart(here, there)
    if weapon.kind is WeaponKind.SPEAR:
        if apart > 1 and not (apart == SPEAR_REACH and in_line(here, there)):
            return tr("Out of reach: a spear strikes a neighbour, or 2 tiles in a straight line.")
    elif apart > 1:
        return tr("Out of reach: move next to the target first.")
    above = use.rules.levels_above(use.view.board, here, there)
    return why_levels_apart(above, MELEE_LEVELS + use.total(Stat.LEVELS))
