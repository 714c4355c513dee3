"""What Squad tells the player: its weapons' buttons and its cards."""

from game.content.abilities import Ability
from game.content.units import WeaponKind
from game.rules.abilities.tooltips import amount_text, plain_button, weapon_numbers
from game.rules.content_rules import LONGEST_BLOW, SHOOT
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Gauge, Ruleset
from game.rules.squad.turn import ACTIONS_A_TURN
from game.text import tr, trn


def weapon_button(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> ActionButton:
    weapon = unit.profile.ranged if ability.id == SHOOT else unit.profile.melee
    assert weapon is not None
    numbers = {"weapon": tr(weapon.title), "damage": amount_text(rules, weapon.damage)}
    lacking = tr("No enemy is in reach.")
    if ability.id != SHOOT and weapon.kind is WeaponKind.SPEAR:
        fact = tr(
            "{weapon}: {damage} damage to an enemy up to 2 tiles away in line. Ignores cover.", **numbers
        )
    elif ability.id != SHOOT:
        fact = tr("{weapon}: {damage} damage to an enemy on a neighbouring tile. Ignores cover.", **numbers)
    elif weapon.range:
        fact = trn(
            "{weapon}: {damage} damage to an enemy within {count} tile.",
            "{weapon}: {damage} damage to an enemy within {count} tiles.",
            weapon.range,
            **numbers,
        )
        lacking = trn("No enemy is within {count} tile.", "No enemy is within {count} tiles.", weapon.range)
    else:
        fact = tr("{weapon}: {damage} damage to an enemy in sight.", **numbers)
        lacking = tr("No enemy is in sight.")
    refusal = rules.why_unable(view, unit, ability) or lacking
    return plain_button(ability, refusal, fact, rules.payment(view, unit, ability).price)


def gauges(unit: Unit, has_tonics: bool) -> list[Gauge]:
    found = [Gauge(tr("Actions"), unit.left(Meter.ACTIONS), ACTIONS_A_TURN)]
    if has_tonics:
        found.append(Gauge(tr("Tonics"), unit.left(Meter.RESERVE), unit.profile.power))
    return found


def numbers(rules: Ruleset, unit: Unit) -> dict[str, str]:
    profile, bonuses = unit.profile, rules.bonuses(unit)
    reach = LONGEST_BLOW if profile.melee and profile.melee.kind is WeaponKind.SPEAR else 1
    return {
        tr("Move"): str(rules.move_of(unit)),
        tr("Sight"): str(max(0, profile.sight + bonuses.sight)),
        tr("Aim"): str(profile.aim + sum(trait.aim for trait in bonuses.traits)),
        **weapon_numbers(profile, lambda weapon: amount_text(rules, weapon.damage), reach),
    }
