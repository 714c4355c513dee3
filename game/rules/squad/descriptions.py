"""What Squad tells the player: its buttons, its cards and its rules in brief."""

from game.level.board import Board
from game.rules.model.actions import Action
from game.rules.model.options import refused
from game.rules.model.perks import card_lines
from game.rules.model.units import Meter, Unit, Weapon, WeaponKind
from game.rules.ruleset import Ability, Aimed, Gauge, Wording
from game.rules.squad import stances, support
from game.rules.squad.aim import OVERWATCH_AIM
from game.rules.squad.promotions import PROMOTIONS
from game.rules.squad.turn import ACTIONS_A_TURN, why_spent
from game.terms import Role, Side, Way

WORDING = Wording(
    title="Squad",
    sides={Side.PLAYER: "Rangers", Side.ENEMY: "Raiders"},
    turn="turn",
    move_cost="points",
    shows_dice=False,
    has_cover=True,
    ways={
        Way.RAMP: "1 level, at no extra cost",
        Way.LEDGE: "1 level, taken straight: 3 points up, 1.5 down",
        Way.LADDER: "2 levels for 2 points. No overwatch from here",
    },
    primer=(
        ("move", "Two actions", "Move inside the blue line and you can still act. Amber ends the turn."),
        ("height", "Height", "+10 to hit for each level above the target, up to 20. You see further, too."),
        ("ramp", "Ramps", "Join ground 1 level apart, at no extra cost."),
        ("ledge", "Ledges", "Signs or footholds. 1 level, taken straight: 3 points up and 1.5 down."),
        ("ladder", "Ladders", "2 levels for 2 points. No cover on one, and no overwatch from its foot."),
        ("cover_half", "Cover", "Stand beside a piece on your own level: half is -20, full -40."),
        ("melee", "Melee", "Ignores cover, and reaches 1 level up or down. A spear reaches 2 tiles in line."),
        ("flag", "Landmarks", "End a turn on a landmark's top to see every enemy until your next turn ends."),
    ),
)  # fmt: skip


def abilities(board: Board, unit: Unit) -> list[Ability]:
    spent = why_spent(unit)
    found = []
    if gun := unit.profile.ranged:
        reach = f"within {gun.range} tiles" if gun.range else "in sight"
        hint = f"{gun.name}: {_damage(gun)} damage to an enemy {reach}."
        found.append(Ability(Action.SHOOT, "Shoot", hint, Aimed.UNIT, spent or f"No enemy is {reach}."))
    if arm := unit.profile.melee:
        reach = "up to 2 tiles away in line" if arm.kind is WeaponKind.SPEAR else "on a neighbouring tile"
        hint = f"{arm.name}: {_damage(arm)} damage to an enemy {reach}. Ignores cover."
        found.append(Ability(Action.MELEE, "Strike", hint, Aimed.UNIT, spent or "No enemy is in reach."))
    if stances.can_watch(unit):
        hint = f"Fire once, at {OVERWATCH_AIM}, at the first enemy that moves in sight."
        reason = "".join(refusal.reason for refusal in refused([stances.overwatch(board, unit)]))
        found.append(Ability(Action.OVERWATCH, "Overwatch", hint, Aimed.NOTHING, reason))
    if unit.role is Role.CASTER:
        unable, near = support.why_no_aid(unit), f"within {support.SUPPORT_RANGE} tiles"
        hint = "Restore {}-{} health to a friend {}.".format(*support.HEALING.span, near)
        found.append(Ability(Action.HEAL, "Heal", hint, Aimed.UNIT, unable or f"Nobody {near} is hurt."))
        hint = f"Give one more action to a friend {near} who spent both moving."
        reason = unable or f"Nobody {near} has spent both actions moving."
        found.append(Ability(Action.RALLY, "Rally", hint, Aimed.UNIT, reason))
    hint = "Double this unit's cover until its next turn. It does nothing in the open."
    return [*found, Ability(Action.HUNKER, "Hunker", hint, Aimed.NOTHING, spent or "")]


def gauges(unit: Unit) -> list[Gauge]:
    found = [Gauge("Actions", unit.left(Meter.ACTIONS), ACTIONS_A_TURN)]
    if unit.role is Role.CASTER:
        found.append(Gauge("Tonics", unit.left(Meter.RESERVE), unit.profile.power))
    return found


def statistics(unit: Unit) -> dict[str, str]:
    profile = unit.profile
    weapons = {weapon.name: _damage(weapon) for weapon in (profile.ranged, profile.melee) if weapon}
    numbers = {"Move": str(profile.move), "Sight": str(profile.sight), "Aim": str(profile.aim)}
    return numbers | weapons | card_lines(profile.perks, PROMOTIONS)


def _damage(weapon: Weapon) -> str:
    return "{}-{}".format(*weapon.damage.span)
