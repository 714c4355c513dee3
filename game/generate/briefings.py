"""A generated board's title and briefing."""

from game.generate.draft import BoardDraft
from game.generate.plan import BattleSetup
from game.terms import Biome, BoardKind, LandmarkKind

LANDMARKS = {
    LandmarkKind.TOR: ("Tor", "Raiders watch the land from the crown of the tor. End a turn up there"),
    LandmarkKind.MESA: ("Mesa", "Only ladders climb the mesa, and raiders hold them. End a turn on the top"),
    LandmarkKind.SEA_STACK: (
        "Stack",
        "Nobody can land on the sea stack, and raiders hold the headland. End a turn on its lookout",
    ),
    LandmarkKind.HOT_SPRING: (
        "Springs",
        "Raiders have camped on the warm terraces. End a turn on the rim of the highest pool",
    ),
    LandmarkKind.FALLEN_BEECH: (
        "Beech",
        "A great beech has come down, and raiders keep watch from it. End a turn on its root plate",
    ),
}


def title_for(draft: BoardDraft, plan: BattleSetup) -> str:
    name, land = draft.rng.pick(draft.recipe.names), draft.rng.pick(draft.recipe.lands)
    if plan.landmark:
        return f"{name} {LANDMARKS[plan.landmark.kind][0]}"
    return f"{plan.subject}, {name} {land}" if plan.subject else f"{name} {land}"


def briefing_for(biome: Biome, kind: BoardKind, plan: BattleSetup) -> str:
    foes = "Monsters" if biome is Biome.DUNGEON else "Raiders"
    if plan.landmark:
        return f"{LANDMARKS[plan.landmark.kind][1]} to scout it, then get anyone to the exit beyond."
    if plan.goal:
        return (
            f"{foes} have taken this place. Hold the marked ground, and keep them off it, for three rounds."
        )
    if kind is BoardKind.CAMP:
        return f"{foes} have made camp ahead, and have not seen you yet. Choose your way in, and rout them."
    return f"{foes} wait ahead in groups. Take the high ground before they do, and rout them."
