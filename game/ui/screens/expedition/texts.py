"""How the expedition's facts are put to the player."""

from game.campaign.expedition.aftermath import LESSONS_MERIT
from game.campaign.expedition.state import Expedition, Member, Outcome, Prize, Stop
from game.rules.objectives import HOLD_ROUNDS
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective

DOT = " \N{MIDDLE DOT} "
SUPPLIES_ICON = "supplies"
KINDS = {BoardKind.CLASSIC: "open country", BoardKind.PLACE: "a stronghold", BoardKind.CAMP: "an enemy camp"}
DUNGEON_KINDS = {
    BoardKind.CLASSIC: "halls and stairs",
    BoardKind.PLACE: "a sanctum",
    BoardKind.CAMP: "a lair",
}
OBJECTIVES = {
    Objective.ROUT: ("melee", "Rout the enemy."),
    Objective.HOLD: ("flag", f"Hold the marked ground for {HOLD_ROUNDS} rounds."),
    Objective.SCOUT: ("sight", "Scout the landmark, and reach the exit."),
}
DANGERS = ("Light", "Stiff", "Deadly")
PRIZES = {
    Prize.SHELTER: ("heal", "Shelter: every wound heals."),
    Prize.LESSONS: ("rally", f"Hard lessons: {LESSONS_MERIT} more merit for everyone."),
    Prize.CAPTIVE: ("escape", "A captive to free, who joins the party."),
}
OUTCOMES = {
    Outcome.WON: "Won at",
    Outcome.DRAWN: "Drew at",
    Outcome.RETREATED: "Retreated from",
    Outcome.LOST: "Lost at",
}


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def supplies(number: int) -> str:
    return counted(number, "supply", "supplies")


def ground(stop: Stop) -> str:
    if stop.kind is BoardKind.BIG:
        kind = f"a big board with a {LANDMARK_OF[stop.biome]}"
    else:
        kind = (DUNGEON_KINDS if stop.biome is Biome.DUNGEON else KINDS)[stop.kind]
    return f"{stop.biome.capitalize()}: {kind}".replace("_", " ")


def rewards(expedition: Expedition, stop: Stop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that winning gives, besides supplies."""
    found = [PRIZES[stop.prize]] if stop.prize in PRIZES else []
    if stop.objective is Objective.SCOUT and not expedition.scouted:
        found.append(("sight", "The view: it shows the whole road."))
    return found


def last_battle(expedition: Expedition) -> str:
    return f"{OUTCOMES[expedition.deeds[-1].outcome]} {expedition.visited(expedition.leg - 1).title}"


def fate(expedition: Expedition, member: Member) -> tuple[str, str]:
    """Return what became of a member, and how."""
    if death := member.death:
        cause = (
            f"to {'an' if death.killer[:1] in 'AEIOU' else 'a'} {death.killer}"
            if death.killer
            else "from a wall"
        )
        return f"Fell at {expedition.visited(death.leg).title}", f"In round {death.round}, {cause}"
    return "Came home", counted(member.wounds, "wound") if member.wounds else "Unhurt"
