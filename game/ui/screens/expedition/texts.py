"""How the expedition's facts are put to the player."""

from game.campaign.expedition.aftermath import LESSONS_MERIT
from game.campaign.expedition.state import BattleStop, Expedition, Prize, SideGoal
from game.campaign.expedition.tables.regions import region_of
from game.content.traits import Item
from game.level.names import biome_name
from game.rules.objectives import HOLD_ROUNDS
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind, Objective, Side
from game.text import tr, tr_noop, trc_noop, trn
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
OBJECTIVES = {
    Objective.ROUT: ("melee", tr_noop("Rout the enemy.")),
    Objective.SLAY: ("target", tr_noop("Bring down their leader.")),
    Objective.SURVIVE: ("shield", tr_noop("Survive an attack from all sides.")),
    Objective.ESCAPE: ("exit", tr_noop("Break through to the exit.")),
    Objective.ESCORT: ("guard", tr_noop("Escort a traveller to the exit.")),
    Objective.SCOUT: ("sight", tr_noop("Scout the landmark, and reach the exit.")),
}
# An icon, a label for the board, and a line for the road.
SIDE_GOALS = {
    SideGoal.CHEST: (
        "great_chest",
        trc_noop("side goal", "Great chest"),
        tr_noop("On high ground: a great chest."),
    ),
    SideGoal.CAPTIVE: (
        "shackles",
        trc_noop("side goal", "Captive"),
        tr_noop("On high ground: a captive to free."),
    ),
    SideGoal.LOOKOUT: (
        "spot",
        trc_noop("side goal", "Lookout"),
        tr_noop("On high ground: a lookout to scout from."),
    ),
}


def ground(stop: BattleStop) -> str:
    if stop.kind is BoardKind.BIG:
        text = BIG_GROUNDS[LANDMARK_OF[stop.biome]]
    else:
        text = (DUNGEON_GROUNDS if stop.biome is Biome.DUNGEON else GROUNDS)[stop.kind]
    return tr(text, biome=biome_name(stop.biome))


def objective(expedition: Expedition, stop: BattleStop) -> tuple[str, str]:
    """Return an icon and a line."""
    if stop.boss and (region := region_of(expedition, stop.stretch)):
        boss = expedition.ruleset.content.units[region.boss(expedition.rules)][Side.ENEMY]
        return "boss", tr("Slay the boss: {title}.", title=tr(boss.title))
    if stop.objective is Objective.HOLD:
        return "flag", trn(
            "Hold the marked ground for {count} round.",
            "Hold the marked ground for {count} rounds.",
            HOLD_ROUNDS,
        )
    icon, text = OBJECTIVES[stop.objective]
    return icon, tr(text)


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


def item(expedition: Expedition, stop: BattleStop) -> tuple[str, str] | None:
    won = expedition.ruleset.content.items.get(stop.item)
    return (won.icon, tr("An item: {title}.", title=tr(won.title))) if won else None


def item_hint(expedition: Expedition, item: Item) -> str:
    """An item that only gives an ability has no hint of its own."""
    abilities = expedition.ruleset.content.abilities
    return tr(item.hint or next((abilities[name].hint for name in item.abilities), ""))


def rewards(expedition: Expedition, stop: BattleStop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that the battle may give, besides supplies and its item."""
    found = [won] if (won := prize(stop)) else []
    if stop.objective is Objective.SCOUT and stop.stretch not in expedition.scouted:
        opens = any(
            other.shut and other.stretch == stop.stretch for stops in expedition.road for other in stops
        )
        view = tr("The view shows the road, and opens a way.") if opens else tr("The view shows the road.")
        found.append(("sight", view))
    if stop.side_goal:
        icon, _, line = SIDE_GOALS[stop.side_goal]
        found.append((icon, tr(line)))
    return found


def stretch_title(expedition: Expedition, stretch: int) -> str:
    region = region_of(expedition, stretch)
    return tr(region.title) if region else tr("The road")


def progress(expedition: Expedition) -> str:
    return tr("Stop {stop} of {stops} is next", stop=expedition.leg + 1, stops=len(expedition.road))


def camp_heading(expedition: Expedition) -> str:
    leg, road = expedition.leg, expedition.road
    if not leg:
        behind = tr("Bound for the beacon on {place}", place=road[-1][0].place)
    elif result := expedition.history[-1].battle:
        behind = tr(OUTCOMES[result.outcome].at_place, place=expedition.visited(leg - 1).place)
    else:
        behind = expedition.visited(leg - 1).place
    return behind + DOT + progress(expedition)
