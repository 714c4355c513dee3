"""Blows and missiles."""

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import squares_apart
from game.rules.dungeon.budget import ENDS_TURN, finish, why_spent
from game.rules.dungeon.dice import hit_check
from game.rules.dungeon.levels import levels_up
from game.rules.dungeon.pinning import holds, why_pinned
from game.rules.model.actions import Action
from game.rules.model.chance import Amount, Check
from game.rules.model.events import Acted, StatusSet
from game.rules.model.options import Attempt, Effects, Harm, Option, Refusal, Ruling
from game.rules.model.perks import Perk
from game.rules.model.units import Status, Unit, Weapon
from game.rules.model.view import View
from game.rules.refusals import why_out_of_range, why_unseen
from game.terms import Side

MELEE_LEVELS = 1
LONG_MELEE_LEVELS = 2
PRONE_BONUS = 2
HITS_WORSE_ON, HITS_MATCH_ON, HITS_MASTER_ON = 3, 4, 5
# The order in which a blow sweeps round its striker.
CLOCKWISE = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def height_modifiers(board: Board, attacker: Unit, target: Unit) -> dict[str, int]:
    rise = levels_up(board, attacker.tile, target.tile)
    if rise < 0:
        return {"height": 1, Perk.DEAD_GROUND.value: -2 * target.has(Perk.DEAD_GROUND)}
    if rise > 0:
        return {
            "height": -1,
            Perk.STORMER.value: 2 * attacker.has(Perk.STORMER),
            Perk.KING_OF_THE_HILL.value: -1 * target.has(Perk.KING_OF_THE_HILL),
        }
    return {}


def from_above(board: Board, attacker: Unit, perk: Perk, target: Unit, harm: Harm) -> Harm:
    """Add the die that a perk gives against a lower enemy."""
    if attacker.has(perk) and levels_up(board, attacker.tile, target.tile) < 0:
        return harm.plus(perk.label, dice=1)
    return harm


def melee_check(board: Board, attacker: Unit, target: Unit) -> Check:
    own, theirs = attacker.profile.skill, target.profile.skill
    return hit_check(
        HITS_WORSE_ON if theirs < own else HITS_MATCH_ON if theirs <= 2 * own else HITS_MASTER_ON,
        **height_modifiers(board, attacker, target),
        prone=PRONE_BONUS if Status.PRONE in target.statuses else 0,
    )


def damage(attacker: Unit, weapon: Weapon, target: Unit) -> Amount:
    resisted = target.profile.toughness + target.profile.armour
    return replace(weapon.damage, bonus=weapon.damage.bonus + attacker.profile.strength - resisted)


def shoot(view: View, unit: Unit, weapon: Weapon, target: Unit) -> Ruling:
    reason = (
        why_spent(unit)
        or why_pinned(view, unit)
        or why_unseen(view.board, unit, unit.profile.sight, target)
        or why_out_of_range(unit, weapon.range, target)
    )
    if reason:
        return Refusal(Action.SHOOT, reason)
    check = hit_check(unit.profile.shoots_on, **height_modifiers(view.board, unit, target))
    harm = Harm(target.name, damage(unit, weapon, target))
    harm = from_above(view.board, unit, Perk.PLUNGING_SHOT, target, harm)
    return _attack(unit, Action.SHOOT, target, Attempt(unit.name, check, success=(harm,)))


def melee(view: View, unit: Unit, weapon: Weapon, target: Unit) -> Ruling:
    if reason := why_spent(unit) or _why_out_of_reach(view.board, unit, target):
        return Refusal(Action.MELEE, reason)
    onward = _sweep(view, unit, target) if unit.side is Side.PLAYER else []
    return _attack(unit, Action.MELEE, target, _blow(view, unit, weapon, target, onward))


def _attack(unit: Unit, action: Action, target: Unit, attempt: Attempt) -> Option:
    effects: Effects = (
        *finish(unit),
        StatusSet(unit.name, Status.REVEALED, on=True),
        Acted(unit.name, action, target.tile, target.name),
        attempt,
    )
    return Option(
        unit.name,
        action,
        target.tile,
        effects,
        target.name,
        check=attempt.check,
        price=ENDS_TURN,
        ends_turn=True,
    )


def _blow(view: View, unit: Unit, weapon: Weapon, target: Unit, onward: list[Unit]) -> Attempt:
    """Return one blow. If it kills an unhurt target, it is rolled again at the first of `onward`."""
    carried: Effects = ()
    if onward and target.health == target.profile.health:
        following, *rest = onward
        carried = (
            Acted(unit.name, Action.MELEE, following.tile, following.name),
            _blow(view, unit, weapon, following, rest),
        )
    harm = Harm(target.name, damage(unit, weapon, target), on_kill=carried)
    harm = from_above(view.board, unit, Perk.FALLING_BLOW, target, harm)
    if unit.profile.backstab and any(
        holds(view.board, friend, target.tile) for friend in view.friends_of(unit)
    ):
        harm = harm.plus("A friend pins it", dice=unit.profile.backstab)
    return Attempt(unit.name, melee_check(view.board, unit, target), success=(harm,))


def _sweep(view: View, unit: Unit, first: Unit) -> list[Unit]:
    """Return the other enemies in a figure's reach, clockwise from the first."""

    def bearing(foe: Unit) -> int:
        return CLOCKWISE.index((foe.tile[0] - unit.tile[0], foe.tile[1] - unit.tile[1]))

    others = [
        foe
        for foe in view.foes_of(unit)
        if foe.name != first.name and not _why_out_of_reach(view.board, unit, foe)
    ]
    return sorted(others, key=lambda foe: (bearing(foe) - bearing(first)) % len(CLOCKWISE))


def _why_out_of_reach(board: Board, unit: Unit, target: Unit) -> str | None:
    if squares_apart(unit.tile, target.tile) != 1:
        return "Out of reach: move next to the target first."
    rise = levels_up(board, unit.tile, target.tile)
    reach = LONG_MELEE_LEVELS if unit.has(Perk.STORMER if rise > 0 else Perk.FALLING_BLOW) else MELEE_LEVELS
    if abs(rise) > reach:
        return f"Out of reach: {abs(rise)} levels apart, and a blow reaches {reach}."
    return why_unseen(board, unit, unit.profile.sight, target)
