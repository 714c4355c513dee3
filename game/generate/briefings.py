"""A generated board's title and briefing. Maps and saves keep them in the language that they were made in."""

from game.generate.battle_setup import BattleSetup
from game.generate.draft import BoardDraft
from game.terms import Biome, BoardKind, LandmarkKind
from game.text import tr, tr_noop, trc

LANDMARK_TITLES = {
    LandmarkKind.TOR: tr_noop("{name} Tor"),
    LandmarkKind.MESA: tr_noop("{name} Mesa"),
    LandmarkKind.SEA_STACK: tr_noop("{name} Stack"),
    LandmarkKind.HOT_SPRING: tr_noop("{name} Springs"),
    LandmarkKind.FALLEN_BEECH: tr_noop("{name} Beech"),
}
LANDMARK_BRIEFINGS = {
    LandmarkKind.TOR: tr_noop(
        "Raiders watch the land from the crown of the tor. End a turn up there to scout it, then get "
        "anyone to the exit beyond."
    ),
    LandmarkKind.MESA: tr_noop(
        "Only ladders climb the mesa, and raiders hold them. End a turn on the top to scout it, then "
        "get anyone to the exit beyond."
    ),
    LandmarkKind.SEA_STACK: tr_noop(
        "Nobody can land on the sea stack, and raiders hold the headland. End a turn on its lookout to "
        "scout it, then get anyone to the exit beyond."
    ),
    LandmarkKind.HOT_SPRING: tr_noop(
        "Raiders have camped on the warm terraces. End a turn on the rim of the highest pool to scout "
        "it, then get anyone to the exit beyond."
    ),
    LandmarkKind.FALLEN_BEECH: tr_noop(
        "A great beech has come down, and raiders keep watch from it. End a turn on its root plate to "
        "scout it, then get anyone to the exit beyond."
    ),
}


def place_title(name: str, land: str) -> str:
    """Join one of a recipe's `names` and one of its `lands`."""
    return trc("place name", "{name} {land}", name=trc("place name", name), land=trc("place name", land))


def landmark_title(name: str, kind: LandmarkKind) -> str:
    return tr(LANDMARK_TITLES[kind], name=trc("place name", name))


def title_for(draft: BoardDraft, setup: BattleSetup) -> str:
    name, land = draft.rng.pick(draft.recipe.names), draft.rng.pick(draft.recipe.lands)
    if setup.landmark:
        return landmark_title(name, setup.landmark.kind)
    place = place_title(name, land)
    return tr("{subject}, {place}", subject=tr(setup.subject), place=place) if setup.subject else place


def briefing_for(biome: Biome, kind: BoardKind, setup: BattleSetup) -> str:
    if setup.landmark:
        return tr(LANDMARK_BRIEFINGS[setup.landmark.kind])
    foes = tr("Monsters") if biome is Biome.DUNGEON else tr("Raiders")
    if setup.goal:
        return tr(
            "{foes} have taken this place. Hold the marked ground, and keep them off it, for three rounds.",
            foes=foes,
        )
    if kind is BoardKind.CAMP:
        return tr(
            "{foes} have made camp ahead, and have not seen you yet. Choose your way in, and rout them.",
            foes=foes,
        )
    return tr("{foes} wait ahead in groups. Take the high ground before they do, and rout them.", foes=foes)
