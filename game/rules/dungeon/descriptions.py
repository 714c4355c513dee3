"""What Dungeon tells the player: the buttons of its fixed rules, and its cards."""

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.dice import Amount
from game.rules.abilities.tooltips import plain_button, weapon_numbers
from game.rules.content_rules import MELEE, SHOOT
from game.rules.dungeon import budget, climbing, levitation, pinning, rope
from game.rules.model.chance import D6, Check
from game.rules.model.options import Refusal, Ruling
from game.rules.model.units import PINNED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Gauge, Ruleset
from game.text import tr, trn


def fixed_button(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton | None:
    name, lacking = ability.id, tr(ability.refusal)
    if name in (SHOOT, MELEE):
        return (_missile if name == SHOOT else _blow)(rules, view, unit, ability)
    if name == budget.LEVITATE:
        price = budget.power_payment(rules, view, unit, ability).price
        refusal = levitation.why_no_levitation(rules, view, unit) or lacking
        return plain_button(ability, refusal, tr("The caster, or a Warrior in sight."), price)
    if name == climbing.JUMP:
        check = climbing.jump_check(rules, view, unit)
        refusal = climbing.why_no_jump(view, unit, check) or lacking
        return plain_button(ability, refusal, tr("Go down any drop for 1 square."), _risk(check))
    if name == climbing.CLIMB:
        check, most = climbing.climb_check(rules, view, unit), climbing.climb_levels(rules, view, unit)
        fact = trn(
            "Go up {count} level for a whole move.", "Go up 1 to {count} levels for a whole move.", most
        )
        return plain_button(
            ability, climbing.why_no_climb(rules, view, unit, check) or lacking, fact, _risk(check)
        )
    if name == pinning.ESCAPE:
        fact = tr(
            "Roll {needs}+ to break free of those who pin you, for this phase.", needs=unit.profile.escapes_on
        )
        button = plain_button(
            ability, _reason(pinning.escape(rules, view, unit)), fact, tr("One try a phase.")
        )
        return button if PINNED in unit.statuses else None
    return (
        _use_rope(rules, view, unit, ability) if name == rope.ROPE else _collect(rules, view, unit, ability)
    )


def gauges(rules: Ruleset, unit: Unit, has_power: bool) -> list[Gauge]:
    found = [Gauge(tr("Squares"), unit.left(Meter.SQUARES), rules.move_of(unit))]
    if has_power:
        found.append(Gauge(tr("Power"), unit.left(Meter.POWER), D6))
        found.append(Gauge(tr("Reserve"), unit.left(Meter.RESERVE), unit.profile.power))
    return found


def numbers(rules: Ruleset, unit: Unit) -> dict[str, str]:
    profile = unit.profile
    return {
        tr("Move"): str(rules.move_of(unit)),
        tr("Skill"): str(profile.skill),
        **({tr("Shooting"): f"{profile.shoots_on}+"} if profile.ranged else {}),
        tr("Initiative"): str(climbing.initiative(rules, unit)),
        tr("Escape"): f"{profile.escapes_on}+",
        tr("Toughness"): f"{profile.toughness}+{profile.armour}"
        if profile.armour
        else str(profile.toughness),
        **weapon_numbers(profile, lambda weapon: _dice(weapon.damage, profile.strength)),
    }


def _missile(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton:
    profile, bow = unit.profile, unit.profile.ranged
    assert bow is not None
    values = {
        "weapon": tr(bow.title),
        "needs": profile.shoots_on,
        "damage": _dice(bow.damage, profile.strength),
    }
    if bow.range:
        fact = trn(
            "{weapon}: hits an enemy within {count} tile on {needs}+, for {damage} less its toughness.",
            "{weapon}: hits an enemy within {count} tiles on {needs}+, for {damage} less its toughness.",
            bow.range,
            **values,
        )
        lacking = trn("No enemy is within {count} tile.", "No enemy is within {count} tiles.", bow.range)
    else:
        fact = tr("{weapon}: hits an enemy in sight on {needs}+, for {damage} less its toughness.", **values)
        lacking = tr("No enemy is in sight.")
    refusal = budget.why_spent(unit) or pinning.why_pinned(view, unit) or lacking
    return plain_button(ability, refusal, fact, rules.payment(view, unit, ability).price)


def _blow(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton:
    profile, arm = unit.profile, unit.profile.melee
    assert arm is not None
    fact = tr(
        "{weapon}: strikes a neighbour within 1 level, for {damage} less its toughness.",
        weapon=tr(arm.title),
        damage=_dice(arm.damage, profile.strength),
    )
    traits = (rules.content.traits[name] for name in profile.traits)
    more = [
        tr(each.hint) for each in traits if any(MELEE in modifier.abilities for modifier in each.modifiers)
    ]
    refusal = budget.why_spent(unit) or tr("No enemy is in reach.")
    return plain_button(ability, refusal, fact, *more, rules.payment(view, unit, ability).price)


def _use_rope(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton:
    if cost := rope.own_cost(rules, view, unit):
        fact = trn(
            "Go up or down 1 level for {count} square, with no roll.",
            "Go up or down 1 level for {count} squares, with no roll.",
            cost,
        )
    else:
        fact = tr("Go up or down 1 level for a whole move, with no roll.")
    tied = rope.tied(view)
    lacking = (
        tr("There is no free tile at its other end.")
        if tied
        else tr("There is no free tile 1 level up or down.")
    )
    warning = rope.warning(rules, view, view.units.get(tied.carrier, unit) if tied else unit)
    return plain_button(ability, rope.why_no_rope(rules, view, unit) or lacking, fact, warning)


def _collect(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton | None:
    if rope.tied(view) is None:
        return None
    facts = [tr("Take the Rope back now, from beside either end, for free.")]
    if check := rope.collect_check(rules, view, unit):
        facts.append(tr("It breaks unless you roll {needs}+.", needs=check.needs))
    return plain_button(ability, _reason(rope.collect(rules, view, unit)), *facts)


def _risk(check: Check | None) -> str:
    if check is None:
        return tr("It needs no roll.")
    return tr("Roll {needs}+, or take d6 wounds and lie prone.", needs=check.needs)


def _reason(ruling: Ruling) -> str:
    return ruling.reason if isinstance(ruling, Refusal) else ""


def _dice(amount: Amount, strength: int = 0) -> str:
    return replace(amount, bonus=amount.bonus + strength).notation
