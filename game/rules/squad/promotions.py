"""What each promotion means under Squad, and whom it suits."""

from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Unit
from game.rules.squad.aim import AIM_PER_LEVEL, HILL_AIM, MAX_HEIGHT_AIM, STORMER_AIM
from game.rules.squad.attacks import FALLING_DAMAGE, LONG_MELEE_LEVELS
from game.rules.squad.stances import can_watch
from game.terms import Side

PROMOTIONS = {
    Perk.EAGLE_EYE: Promotion(
        "sight",
        "height \N{MULTIPLICATION SIGN}2",
        f"Height counts double: +{2 * AIM_PER_LEVEL} to hit for each level above the target, "
        f"up to {2 * MAX_HEIGHT_AIM}.",
    ),
    Perk.PLUNGING_SHOT: Promotion(
        "shoot", "over cover", "Shots at a lower enemy ignore half cover, and treat full cover as half."
    ),
    Perk.LOOKOUT: Promotion(
        "overwatch",
        "watches on",
        "Overwatch shots at a lower enemy take no penalty, and a hit keeps the watch.",
    ),
    Perk.FALLING_BLOW: Promotion(
        "melee",
        f"+{FALLING_DAMAGE} down",
        f"Blows at a lower enemy deal +{FALLING_DAMAGE} damage, and reach {LONG_MELEE_LEVELS} levels down.",
    ),
    Perk.STORMER: Promotion(
        "dash",
        f"+{STORMER_AIM} up",
        f"+{STORMER_AIM} to hit a higher enemy, and blows reach {LONG_MELEE_LEVELS} levels up.",
    ),
    Perk.KING_OF_THE_HILL: Promotion(
        "height", f"{HILL_AIM} to foes", f"Enemies on lower ground attack this unit at {HILL_AIM}."
    ),
    Perk.DEAD_GROUND: Promotion(
        "hunker", "hides below", "Enemies on higher ground lose their height bonus, and take it as a penalty."
    ),
    Perk.MOUNTAINEER: Promotion(
        "climb",
        "free climbs",
        "Takes any step of 1 level for 1 point, ledge or no ledge. Ladders cost 1 point.",
    ),
    Perk.SOFT_LANDING: Promotion(
        "jump", "any drop", "Leaps straight down any cliff for 1 point, as part of a move."
    ),
}


def suited_to(unit: Unit) -> dict[Perk, Promotion]:
    shoots, strikes = unit.profile.ranged is not None, unit.profile.melee is not None
    suits = {
        Perk.EAGLE_EYE: shoots,
        Perk.PLUNGING_SHOT: shoots,
        Perk.LOOKOUT: can_watch(unit) and unit.side is Side.PLAYER,
        Perk.FALLING_BLOW: strikes,
        Perk.STORMER: strikes,
    }
    return {perk: promotion for perk, promotion in PROMOTIONS.items() if suits.get(perk, True)}
