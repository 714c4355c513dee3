"""How the expedition's facts are put to the player."""

from game.campaign.expedition.aftermath import LESSONS_MERIT
from game.campaign.expedition.state import BattleStop, Expedition, Prize
from game.level.names import biome_name
from game.rules.objectives import HOLD_ROUNDS
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind, Objective
from game.text import tr, tr_noop, trn
from game.ui.screens.camp.texts import DOT, OUTCOMES

GROUNDS = {
    BoardKind.CLASSIC: tr_noop("{biome}: open country"),
    BoardKind.PLACE: tr_noop("{biome}: a stronghold"),
    BoardKind.CAMP: tr_noop("{biome}: an enemy camp"),
}
DUNGEON_GROUNDS = {
    BoardKind.CLASSIC: tr_noop("{biome}: halls and stairs"),
    BoardKind.PLACE: tr_noop("{biome}: a sanctum"),
    BoardKind.CAMP: tr_noop("{biome}: a lair"),
}
BIG_GROUNDS = {
    LandmarkKind.TOR: tr_noop("{biome}: a big board with a tor"),
    LandmarkKind.MESA: tr_noop("{biome}: a big board with a mesa"),
    LandmarkKind.SEA_STACK: tr_noop("{biome}: a big board with a sea stack"),
    LandmarkKind.HOT_SPRING: tr_noop("{biome}: a big board with a hot spring"),
    LandmarkKind.FALLEN_BEECH: tr_noop("{biome}: a big board with a fallen beech"),
}


def ground(stop: BattleStop) -> str:
    if stop.kind is BoardKind.BIG:
        text = BIG_GROUNDS[LANDMARK_OF[stop.biome]]
    else:
        text = (DUNGEON_GROUNDS if stop.biome is Biome.DUNGEON else GROUNDS)[stop.kind]
    return tr(text, biome=biome_name(stop.biome))


def objective(stop: BattleStop) -> tuple[str, str]:
    """Return an icon and a line."""
    match stop.objective:
        case Objective.ROUT:
            return "melee", tr("Rout the enemy.")
        case Objective.HOLD:
            return "flag", trn(
                "Hold the marked ground for {count} round.",
                "Hold the marked ground for {count} rounds.",
                HOLD_ROUNDS,
            )
        case _:
            return "sight", tr("Scout the landmark, and reach the exit.")


def danger(stop: BattleStop, foes: int) -> str:
    return (
        trn("Light: {count} enemy", "Light: {count} enemies", foes),
        trn("Stiff: {count} enemy", "Stiff: {count} enemies", foes),
        trn("Deadly: {count} enemy", "Deadly: {count} enemies", foes),
    )[stop.danger - 1]


def prize(stop: BattleStop) -> tuple[str, str] | None:
    """Return an icon and a line, unless the prize is only supplies."""
    match stop.prize:
        case Prize.SHELTER:
            return "heal", tr("Shelter: every wound heals.")
        case Prize.LESSONS:
            return "rally", tr("Hard lessons: {merit} more merit for everyone.", merit=LESSONS_MERIT)
        case Prize.CAPTIVE:
            return "escape", tr("A captive to free, who joins the party.")
    return None


def rewards(expedition: Expedition, stop: BattleStop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that winning gives, besides supplies."""
    found = [won] if (won := prize(stop)) else []
    if stop.objective is Objective.SCOUT and stop.stretch not in expedition.scouted:
        found.append(("sight", tr("The view: it shows the whole road.")))
    return found


def camp_heading(expedition: Expedition) -> str:
    leg, road = expedition.leg, expedition.road
    if not leg:
        behind = tr("Bound for the beacon on {place}", place=road[-1][0].title)
    elif result := expedition.history[-1].battle:
        behind = tr(OUTCOMES[result.outcome].at_place, place=expedition.visited(leg - 1).title)
    else:
        behind = expedition.visited(leg - 1).title
    return behind + DOT + tr("Battle {battle} of {battles} is next", battle=leg + 1, battles=len(road))
