"""What Dungeon tells the player: its buttons, its cards and its rules in brief."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.dungeon import climbing, pinning, rope, spells
from game.rules.dungeon.budget import squares, why_spent
from game.rules.dungeon.dice import D6
from game.rules.dungeon.levels import is_wallcrawler
from game.rules.dungeon.promotions import PROMOTIONS
from game.rules.model.actions import Action
from game.rules.model.chance import Amount, Check
from game.rules.model.options import Refusal, Ruling
from game.rules.model.perks import Perk, card_lines
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ability, Aimed, Gauge, Wording
from game.terms import Role, Side, Way

WORDING = Wording(
    title="Dungeon",
    sides={Side.PLAYER: "Warriors", Side.ENEMY: "Monsters"},
    turn="phase",
    move_cost="squares",
    shows_dice=True,
    has_cover=False,
    ways={
        Way.RAMP: "1 level, and counts as the higher one",
        Way.LEDGE: "only a wall under these rules",
        Way.LADDER: "2 levels for 2 squares, taken straight",
    },
    primer=(
        ("move", "Move, then attack", "Every step is 1 square. Move in as many orders as you like."),
        ("height", "High ground", "+1 to hit a lower level, -1 a higher one. Stairs count as their top."),
        ("pinned", "Pins", "Beside an enemy on your level, you cannot move or shoot until you escape."),
        ("jump", "Jump", "Any drop, for 1 square. Die + Initiative must reach 7, or you land badly."),
        ("climb", "Climb", "1 level up, for your whole move. Die + Initiative must reach 9, or you fall."),
        ("rope", "The Rope", "1 level with no roll, for your whole move. Collecting it breaks it on 1 or 2."),
        ("levitate", "Levitate", "4 Power floats a Warrior up or down any wall, and leaves the attack."),
        ("ramp", "Monsters", "They take the stairs if their room has any. Spiders and rats walk up walls."),
    ),
)  # fmt: skip


def abilities(view: View, unit: Unit) -> list[Ability]:
    # Those that come and go are last, so that the others keep their places and their keys.
    found = [*_spells(unit), *_weapons(view, unit), *_scrambles(view, unit)]
    if unit.side is Side.PLAYER:
        found += _rope(view, unit)
    if Status.PINNED in unit.statuses:
        hint = f"Roll {unit.profile.escapes_on}+ to break free of those who pin you, for this phase."
        found.append(Ability(Action.ESCAPE, "Escape", hint, Aimed.NOTHING, _reason(pinning.escape(unit))))
    return found


def gauges(unit: Unit) -> list[Gauge]:
    found = [Gauge("Squares", unit.left(Meter.SQUARES), unit.profile.move)]
    if unit.role is Role.CASTER:
        found.append(Gauge("Power", unit.left(Meter.POWER), D6))
        found.append(Gauge("Reserve", unit.left(Meter.RESERVE), unit.profile.power))
    return found


def statistics(unit: Unit) -> dict[str, str]:
    profile = unit.profile
    weapons = [weapon for weapon in (profile.ranged, profile.melee) if weapon]
    return {
        "Move": str(profile.move),
        "Skill": str(profile.skill),
        "Initiative": str(profile.initiative),
        "Toughness": f"{profile.toughness}+{profile.armour}" if profile.armour else str(profile.toughness),
        **{weapon.name: _dice(weapon.damage, profile.strength) for weapon in weapons},
        **card_lines(profile.perks, PROMOTIONS),
    }


def _weapons(view: View, unit: Unit) -> Iterator[Ability]:
    profile, spent = unit.profile, why_spent(unit)
    if bow := profile.ranged:
        reach = f"within {bow.range} tiles" if bow.range else "in sight"
        damage = _dice(bow.damage, profile.strength)
        hint = f"{bow.name}: hits an enemy {reach} on {profile.shoots_on}+, for {damage} less its toughness."
        reason = spent or pinning.why_pinned(view, unit) or f"No enemy is {reach}."
        yield Ability(Action.SHOOT, "Shoot", hint, Aimed.UNIT, reason)
    if arm := profile.melee:
        damage = _dice(arm.damage, profile.strength)
        hint = f"{arm.name}: strikes a neighbour within 1 level, for {damage} less its toughness."
        if profile.backstab:
            hint += f" {_dice(Amount(profile.backstab, D6))} more if a friend pins it."
        yield Ability(Action.MELEE, "Strike", hint, Aimed.UNIT, spent or "No enemy is in reach.")


def _spells(unit: Unit) -> Iterator[Ability]:
    if unit.role is not Role.CASTER:
        return
    near = f"within {spells.SPELL_RANGE} tiles"
    hint = (
        f"{spells.BOLT_POWER} Power: hits an enemy {near} on {spells.BOLT_HITS_ON}+, for "
        f"{_dice(spells.BOLT_DAMAGE)} less its toughness. Ignores height and armour."
    )
    reason = spells.why_no_spell(unit, spells.BOLT_POWER) or f"No enemy is in sight {near}."
    yield Ability(Action.SPELL, "Bolt", hint, Aimed.UNIT, reason)
    hint = (
        f"{spells.HEAL_POWER} Power: restores {_dice(spells.HEALING)} health {near}, in place of an attack."
    )
    reason = spells.why_no_spell(unit, spells.HEAL_POWER) or f"Nobody in sight {near} is hurt."
    yield Ability(Action.HEAL, "Heal", hint, Aimed.UNIT, reason)
    if spells.can_levitate(unit):
        power = spells.levitate_power(unit)
        hint = f"{power} Power: floats a Warrior up or down any wall. You may still attack."
        reason = spells.why_no_levitation(unit) or "No Warrior in sight stands by a wall or a drop."
        yield Ability(Action.LEVITATE, "Levitate", hint, Aimed.UNIT, reason)


def _scrambles(view: View, unit: Unit) -> Iterator[Ability]:
    if is_wallcrawler(unit):
        return
    hint = f"Go down any drop for 1 square. {_risk(climbing.jump_check(unit))}"
    reason = climbing.why_no_jump(view, unit) or "There is no free tile to jump down to."
    yield Ability(Action.JUMP, "Jump", hint, Aimed.TILE, reason)
    levels = climbing.climb_levels(unit)
    rise = "1 level" if levels == 1 else f"1 or {levels} levels"
    hint = f"Go up {rise} for a whole move. {_risk(climbing.climb_check(unit))}"
    reason = climbing.why_no_climb(view, unit) or f"There is no free tile {rise} up to climb to."
    yield Ability(Action.CLIMB, "Climb", hint, Aimed.TILE, reason)


def _rope(view: View, unit: Unit) -> Iterator[Ability]:
    master = unit.has(Perk.ROPEMASTER)
    price = squares(rope.ROPEMASTER_SQUARES) if master else "a whole move"
    hint = f"Go up or down 1 level for {price}, with no roll. It stays tied for the others."
    lacking = (
        "The Rope's other end is not free." if view.rope else "There is no free tile 1 level up or down."
    )
    yield Ability(Action.ROPE, "Rope", hint, Aimed.TILE, rope.why_no_rope(view, unit) or lacking)
    if view.rope:
        risk = "" if master else f" It breaks unless you roll {rope.SURVIVES_ON}+."
        hint = f"Take the Rope back from either end, for free.{risk}"
        yield Ability(Action.COLLECT, "Collect", hint, Aimed.NOTHING, _reason(rope.collect(view, unit)))


def _risk(check: Check | None) -> str:
    return f"Roll {check.needs}+, or take d6 wounds and lie prone." if check else "It needs no roll."


def _reason(ruling: Ruling) -> str:
    return ruling.reason if isinstance(ruling, Refusal) else ""


def _dice(amount: Amount, strength: int = 0) -> str:
    return replace(amount, bonus=amount.bonus + strength).notation
