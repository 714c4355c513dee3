"""A generated board's title and briefing. Maps and saves keep them in the language that they were made in."""

from game.generate.battle_setup import BattleSetup
from game.generate.draft import BoardDraft
from game.level.board import Board
from game.terms import BoardKind, LandmarkKind, Objective, RulesName
from game.text import tr, tr_noop, trc

LANDMARK_TITLES = {
    LandmarkKind.TOR: tr_noop("{name} Tor"),
    LandmarkKind.MESA: tr_noop("{name} Mesa"),
    LandmarkKind.SEA_STACK: tr_noop("{name} Stack"),
    LandmarkKind.HOT_SPRING: tr_noop("{name} Springs"),
    LandmarkKind.FALLEN_BEECH: tr_noop("{name} Beech"),
}
BRIEFINGS: dict[RulesName, dict[LandmarkKind | Objective | BoardKind, str]] = {
    RulesName.SQUAD: {
        LandmarkKind.TOR: tr_noop(
            "Raiders watch the land from the crown of the tor. End a turn up there to scout it, then "
            "get anyone to the exit beyond."
        ),
        LandmarkKind.MESA: tr_noop(
            "Only ladders climb the mesa, and raiders hold them. End a turn on the top to scout it, "
            "then get anyone to the exit beyond."
        ),
        LandmarkKind.SEA_STACK: tr_noop(
            "Nobody can land on the sea stack, and raiders hold the headland. End a turn on its "
            "lookout to scout it, then get anyone to the exit beyond."
        ),
        LandmarkKind.HOT_SPRING: tr_noop(
            "Raiders have camped on the warm terraces. End a turn on the rim of the highest pool to "
            "scout it, then get anyone to the exit beyond."
        ),
        LandmarkKind.FALLEN_BEECH: tr_noop(
            "A great beech has come down, and raiders keep watch from it. End a turn on its root plate "
            "to scout it, then get anyone to the exit beyond."
        ),
        Objective.HOLD: tr_noop(
            "Raiders have taken this place. Hold the marked ground, and keep them off it, for three rounds."
        ),
        BoardKind.CAMP: tr_noop(
            "Raiders have made camp ahead, and have not seen you yet. Choose your way in, and rout them."
        ),
        Objective.ROUT: tr_noop(
            "Raiders wait ahead in groups. Take the high ground before they do, and rout them."
        ),
    },
    RulesName.DUNGEON: {
        LandmarkKind.TOR: tr_noop(
            "Monsters watch the land from the crown of the tor. End a turn up there to scout it, then "
            "get anyone to the exit beyond."
        ),
        LandmarkKind.MESA: tr_noop(
            "Only ladders climb the mesa, and monsters hold them. End a turn on the top to scout it, "
            "then get anyone to the exit beyond."
        ),
        LandmarkKind.SEA_STACK: tr_noop(
            "Nobody can land on the sea stack, and monsters hold the headland. End a turn on its "
            "lookout to scout it, then get anyone to the exit beyond."
        ),
        LandmarkKind.HOT_SPRING: tr_noop(
            "Monsters have camped on the warm terraces. End a turn on the rim of the highest pool to "
            "scout it, then get anyone to the exit beyond."
        ),
        LandmarkKind.FALLEN_BEECH: tr_noop(
            "A great beech has come down, and monsters keep watch from it. End a turn on its root "
            "plate to scout it, then get anyone to the exit beyond."
        ),
        Objective.HOLD: tr_noop(
            "Monsters have taken this place. Hold the marked ground, and keep them off it, for three rounds."
        ),
        BoardKind.CAMP: tr_noop(
            "Monsters have made camp ahead, and have not seen you yet. Choose your way in, and rout them."
        ),
        Objective.ROUT: tr_noop(
            "Monsters wait ahead in groups. Take the high ground before they do, and rout them."
        ),
    },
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


def briefing_for(board: Board, rules: RulesName) -> str:
    """The rules decide who the enemy is."""
    if board.landmark:
        return tr(BRIEFINGS[rules][board.landmark.kind])
    is_raid = board.kind is BoardKind.CAMP and board.objective is Objective.ROUT
    return tr(BRIEFINGS[rules][board.kind if is_raid else board.objective])
