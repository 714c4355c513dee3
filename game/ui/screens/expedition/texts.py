"""How the expedition's facts are put to the player."""

from typing import NamedTuple

from game.campaign.expedition.aftermath import LESSONS_MERIT
from game.campaign.expedition.state import Expedition, Member, Outcome, Prize, Stop
from game.level.names import biome_name
from game.rules.objectives import HOLD_ROUNDS
from game.terms import LANDMARK_OF, Biome, BoardKind, LandmarkKind, Objective
from game.text import tr, tr_noop, trn

DOT = " \N{MIDDLE DOT} "
SUPPLIES_ICON = "supplies"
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


class OutcomeTexts(NamedTuple):
    alone: str
    at_place: str
    in_round: str


OUTCOMES = {
    Outcome.WON: OutcomeTexts(tr_noop("Won"), tr_noop("Won at {place}"), tr_noop("Won in round {round}")),
    Outcome.DRAWN: OutcomeTexts(
        tr_noop("Drawn"), tr_noop("Drew at {place}"), tr_noop("Drawn in round {round}")
    ),
    Outcome.RETREATED: OutcomeTexts(
        tr_noop("Retreated"), tr_noop("Retreated from {place}"), tr_noop("Retreated in round {round}")
    ),
    Outcome.LOST: OutcomeTexts(tr_noop("Lost"), tr_noop("Lost at {place}"), tr_noop("Lost in round {round}")),
}


def supplies(number: int) -> str:
    return trn("{count} supply", "{count} supplies", number)


def ground(stop: Stop) -> str:
    if stop.kind is BoardKind.BIG:
        text = BIG_GROUNDS[LANDMARK_OF[stop.biome]]
    else:
        text = (DUNGEON_GROUNDS if stop.biome is Biome.DUNGEON else GROUNDS)[stop.kind]
    return tr(text, biome=biome_name(stop.biome))


def objective(stop: Stop) -> tuple[str, str]:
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


def danger(stop: Stop, foes: int) -> str:
    return (
        trn("Light: {count} enemy", "Light: {count} enemies", foes),
        trn("Stiff: {count} enemy", "Stiff: {count} enemies", foes),
        trn("Deadly: {count} enemy", "Deadly: {count} enemies", foes),
    )[stop.danger - 1]


def prize(stop: Stop) -> tuple[str, str] | None:
    """Return an icon and a line, unless the prize is only supplies."""
    match stop.prize:
        case Prize.SHELTER:
            return "heal", tr("Shelter: every wound heals.")
        case Prize.LESSONS:
            return "rally", tr("Hard lessons: {merit} more merit for everyone.", merit=LESSONS_MERIT)
        case Prize.CAPTIVE:
            return "escape", tr("A captive to free, who joins the party.")
    return None


def rewards(expedition: Expedition, stop: Stop) -> list[tuple[str, str]]:
    """Return an icon and a line for each thing that winning gives, besides supplies."""
    found = [won] if (won := prize(stop)) else []
    if stop.objective is Objective.SCOUT and not expedition.scouted:
        found.append(("sight", tr("The view: it shows the whole road.")))
    return found


def last_battle(expedition: Expedition) -> str:
    return tr(
        OUTCOMES[expedition.battles[-1].outcome].at_place, place=expedition.visited(expedition.leg - 1).title
    )


def fate(expedition: Expedition, member: Member) -> tuple[str, str]:
    """Return what became of a member, and how."""
    if death := member.death:
        if death.killer:
            # English alone needs two messages. Another language may translate both alike.
            vowel = death.killer[0] in "AEIOU"
            text = (
                tr_noop("In round {round}, to an {enemy}")
                if vowel
                else tr_noop("In round {round}, to a {enemy}")
            )
            how = tr(text, round=death.round, enemy=tr(death.killer))
        else:
            how = tr("In round {round}, by accident", round=death.round)
        return tr("Fell at {place}", place=expedition.visited(death.leg).title), how
    return tr("Came home"), trn("{count} wound", "{count} wounds", member.wounds) if member.wounds else tr(
        "Unhurt"
    )
