"""Blows and missiles."""

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.dice import Amount
from game.content.traits import Stat
from game.content.units import Weapon
from game.level.grid import squares_apart
from game.rules.abilities.modifiers import Use
from game.rules.content_rules import SHOOT
from game.rules.dungeon.dice import hit_check
from game.rules.dungeon.pinning import why_pinned
from game.rules.model.chance import Check
from game.rules.model.events import Acted, StatusSet, Stepped
from game.rules.model.options import Attempt, Effects, Harm, Option, Refusal, Ruling
from game.rules.model.units import PRONE, REVEALED, Unit
from game.rules.model.view import View
from game.rules.refusals import why_levels_apart, why_out_of_range, why_unseen
from game.rules.ruleset import Payment, Ruleset
from game.terms import Side
from game.text import tr

MELEE_LEVELS = 1
PRONE_BONUS = 2
HITS_WORSE_ON, HITS_MATCH_ON, HITS_MASTER_ON = 3, 4, 5
# The order in which a blow sweeps round its striker.
CLOCKWISE = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def melee_check(use: Use) -> Check:
    own, theirs = use.unit.profile.skill, use.other.profile.skill
    difficulty = HITS_WORSE_ON if theirs < own else HITS_MATCH_ON if theirs <= 2 * own else HITS_MASTER_ON
    return hit_check(
        difficulty, _modifiers(use) | ({PRONE: PRONE_BONUS} if PRONE in use.other.statuses else {})
    )


def missile_check(use: Use) -> Check:
    return hit_check(use.unit.profile.shoots_on, _modifiers(use))


def _modifiers(use: Use) -> dict[str, int]:
    above = use.rules.levels_above(use.view.board, use.unit.tile, use.other.tile)
    height = (above > 0) - (above < 0)
    return {"height": height, **use.named(Stat.HIT, height)}


def damage(attacker: Unit, weapon: Weapon, target: Unit) -> Amount:
    resisted = target.profile.toughness + target.profile.armour
    return replace(weapon.damage, bonus=weapon.damage.bonus + attacker.profile.strength - resisted)


def attack(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, target: Unit, step: Stepped | None
) -> Ruling:
    """Rule on one weapon against one target. A reaction to a `step` costs nothing."""
    shooting = ability.id == SHOOT
    weapon = unit.profile.ranged if shooting else unit.profile.melee
    if weapon is None:
        return Refusal(ability.id, tr("{unit} has no such weapon.", unit=unit.name))
    use = Use(rules, view, ability.id, unit, target, step is not None)
    unable = None if step else rules.why_unable(view, unit, ability)
    if reason := unable or (_why_no_shot(use, weapon) if shooting else _why_out_of_reach(use)):
        return Refusal(ability.id, reason)
    if shooting:
        harm = use.with_extra_damage(Harm(target.name, damage(unit, weapon, target)))
        attempt = Attempt(unit.name, missile_check(use), success=(harm,))
    else:
        attempt = _blow(use, weapon, _sweep(use) if unit.side is Side.PLAYER else [])
    payment = Payment((), "") if step else rules.payment(view, unit, ability)
    effects: Effects = (
        *payment.effects,
        StatusSet(unit.name, REVEALED, on=True),
        Acted(unit.name, ability.id, target.tile, target.name, step is not None),
        attempt,
    )
    return Option(
        unit.name,
        ability.id,
        target.tile,
        effects,
        target.name,
        check=attempt.check,
        price=payment.price,
        ends_turn=True,
        attack=True,
    )


def _blow(use: Use, weapon: Weapon, onward: list[Unit]) -> Attempt:
    """Return one blow. If it kills an unhurt target, it is rolled again at the first of `onward`."""
    unit, target = use.unit, use.other
    carried: Effects = ()
    if onward and target.health == target.profile.health:
        following, *rest = onward
        carried = (
            Acted(unit.name, use.ability, following.tile, following.name),
            _blow(use._replace(other=following), weapon, rest),
        )
    harm = use.with_extra_damage(Harm(target.name, damage(unit, weapon, target), on_kill=carried))
    return Attempt(unit.name, melee_check(use), success=(harm,))


def _sweep(use: Use) -> list[Unit]:
    """Return the other enemies in a figure's reach, clockwise from its target."""
    (x, y), first = use.unit.tile, use.other

    def bearing(foe: Unit) -> int:
        return CLOCKWISE.index((foe.tile[0] - x, foe.tile[1] - y))

    others = [
        foe
        for foe in use.view.foes_of(use.unit)
        if foe.name != first.name
        and squares_apart(foe.tile, (x, y)) == 1
        and not _why_out_of_reach(use._replace(other=foe))
    ]
    return sorted(others, key=lambda foe: (bearing(foe) - bearing(first)) % len(CLOCKWISE))


def _why_no_shot(use: Use, weapon: Weapon) -> str | None:
    return (
        why_pinned(use.view, use.unit)
        or _why_unseen(use)
        or why_out_of_range(use.unit, weapon.range, use.other.tile)
    )


def _why_out_of_reach(use: Use) -> str | None:
    if squares_apart(use.unit.tile, use.other.tile) != 1:
        return tr("Out of reach: move next to the target first.")
    above = use.rules.levels_above(use.view.board, use.unit.tile, use.other.tile)
    return why_levels_apart(above, MELEE_LEVELS + use.total(Stat.LEVELS)) or _why_unseen(use)


def _why_unseen(use: Use) -> str | None:
    return why_unseen(use.view.board, use.unit, use.rules.sight_range(use.view.board, use.unit), use.other)
