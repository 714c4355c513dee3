"""What each promotion means under Dungeon, and whom it suits."""

from game.rules.dungeon.attacks import LONG_MELEE_LEVELS
from game.rules.dungeon.climbing import MOUNTAINEER_BONUS, MOUNTAINEER_LEVELS
from game.rules.dungeon.levels import is_wallcrawler
from game.rules.dungeon.spells import LEVITATE_POWER, UPDRAUGHT_POWER, can_levitate
from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Unit
from game.terms import Role, Side

PROMOTIONS = {
    Perk.PLUNGING_SHOT: Promotion(
        "shoot", "+d6 down", "Missiles and bolts at a lower enemy roll one more die of damage."
    ),
    Perk.FALLING_BLOW: Promotion(
        "melee",
        "+d6 down",
        f"Blows at a lower enemy roll one more die of damage, and reach {LONG_MELEE_LEVELS} levels down.",
    ),
    Perk.STORMER: Promotion(
        "dash",
        "+1 up",
        f"+1 to hit a higher enemy, where others take -1. Blows reach {LONG_MELEE_LEVELS} levels up.",
    ),
    Perk.KING_OF_THE_HILL: Promotion(
        "height", "-1 to foes", "Enemies on a lower level take a further -1 to hit this figure."
    ),
    Perk.DEAD_GROUND: Promotion(
        "hunker", "hides below", "Enemies on a higher level take -1 to hit this figure, in place of their +1."
    ),
    Perk.MOUNTAINEER: Promotion(
        "climb",
        f"climb +{MOUNTAINEER_BONUS}",
        f"+{MOUNTAINEER_BONUS} to climbing rolls, and a climb reaches {MOUNTAINEER_LEVELS} levels up.",
    ),
    Perk.SOFT_LANDING: Promotion("jump", "safe jumps", "Jumps down any drop with no roll, and never falls."),
    Perk.ROPEMASTER: Promotion(
        "rope", "quick Rope", "Takes the Rope for 1 square, even in mid-move, and collects it with no risk."
    ),
    Perk.UPDRAUGHT: Promotion(
        "levitate",
        f"Levitate {UPDRAUGHT_POWER}",
        f"Levitate costs {UPDRAUGHT_POWER} Power, not {LEVITATE_POWER}.",
    ),
}


def suited_to(unit: Unit) -> dict[Perk, Promotion]:
    caster, needs_stairs = unit.role is Role.CASTER, not is_wallcrawler(unit)
    suits = {
        Perk.PLUNGING_SHOT: caster or unit.profile.ranged is not None,
        Perk.FALLING_BLOW: not caster and unit.role is not Role.SHOOTER,
        Perk.STORMER: not caster,
        Perk.MOUNTAINEER: needs_stairs,
        Perk.SOFT_LANDING: needs_stairs,
        Perk.ROPEMASTER: unit.side is Side.PLAYER,
        Perk.UPDRAUGHT: can_levitate(unit),
    }
    return {perk: promotion for perk, promotion in PROMOTIONS.items() if suits.get(perk, True)}
