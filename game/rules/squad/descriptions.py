"""What Squad tells the player: its weapons' buttons, its cards and its rules in brief."""

from game.content.abilities import Ability
from game.content.units import WeaponKind
from game.rules.abilities.tooltips import amount_text, plain_button
from game.rules.content_rules import SHOOT
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Gauge, Ruleset, Wording
from game.rules.squad.turn import ACTIONS_A_TURN
from game.terms import Side, Way
from game.text import tr, tr_noop, trn

WORDING = Wording(
    title=tr_noop("Squad"),
    sides={Side.PLAYER: tr_noop("Rangers"), Side.ENEMY: tr_noop("Raiders")},
    turn=tr_noop("turn"),
    shows_dice=False,
    has_cover=True,
    ways={
        Way.RAMP: tr_noop("1 level, at no extra cost"),
        Way.LEDGE: tr_noop("1 level, taken straight: 3 points up, 1.5 down"),
        Way.LADDER: tr_noop("2 levels for 2 points. No overwatch from here"),
    },
    primer=(
        (
            "move",
            tr_noop("Two actions"),
            tr_noop("Move inside the blue line and you can still act. Amber ends the turn."),
        ),
        (
            "height",
            tr_noop("Height"),
            tr_noop("+10 to hit for each level above the target, up to 20. You see further, too."),
        ),
        ("ramp", tr_noop("Ramps"), tr_noop("Join ground 1 level apart, at no extra cost.")),
        (
            "ledge",
            tr_noop("Ledges"),
            tr_noop("Signs or footholds. 1 level, taken straight: 3 points up and 1.5 down."),
        ),
        (
            "ladder",
            tr_noop("Ladders"),
            tr_noop("2 levels for 2 points. No cover on one, and no overwatch from its foot."),
        ),
        (
            "cover_half",
            tr_noop("Cover"),
            tr_noop("Stand beside a piece on your own level: half is -20, full -40."),
        ),
        (
            "melee",
            tr_noop("Melee"),
            tr_noop("Ignores cover, and reaches 1 level up or down. A spear reaches 2 tiles in line."),
        ),
        (
            "flag",
            tr_noop("Landmarks"),
            tr_noop("End a turn on a landmark's top to see every enemy until your next turn ends."),
        ),
    ),
)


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
    weapons = (weapon for weapon in (profile.ranged, profile.melee) if weapon)
    return {
        tr("Move"): str(rules.move_of(unit)),
        tr("Sight"): str(max(0, profile.sight + bonuses.sight)),
        tr("Aim"): str(profile.aim + sum(trait.aim for trait in bonuses.traits)),
        **{tr(weapon.title): amount_text(rules, weapon.damage) for weapon in weapons},
    }
