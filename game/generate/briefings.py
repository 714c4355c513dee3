"""A generated board's title and briefing. Maps and saves keep them in the language that they were made in."""

from game.generate.draft import BoardDraft
from game.generate.factions import Faction
from game.level.board import Board, Landmark
from game.rules.objectives import rounds_needed
from game.terms import BoardKind, LandmarkKind, Objective, RulesName
from game.text import sentences, tr, tr_noop, trc, trn

LANDMARK_TITLES = {
    LandmarkKind.TOR: tr_noop("{name} Tor"),
    LandmarkKind.MESA: tr_noop("{name} Mesa"),
    LandmarkKind.SEA_STACK: tr_noop("{name} Stack"),
    LandmarkKind.HOT_SPRING: tr_noop("{name} Springs"),
    LandmarkKind.FALLEN_BEECH: tr_noop("{name} Beech"),
}
SCOUTING = {
    LandmarkKind.TOR: tr_noop(
        "{enemy} watch the land from the crown of the tor. Clear it and end a turn up there, then carry the "
        "report to the exit beyond."
    ),
    LandmarkKind.MESA: tr_noop(
        "{enemy} hold the mesa, and only ladders climb it. Clear the top and end a turn there, then carry "
        "the report to the exit beyond."
    ),
    LandmarkKind.SEA_STACK: tr_noop(
        "{enemy} hold the headland by the sea stack. Clear its lookout and end a turn there, then carry "
        "the report to the exit beyond."
    ),
    LandmarkKind.HOT_SPRING: tr_noop(
        "{enemy} have camped on the warm terraces. Clear the rim of the highest pool and end a turn there, "
        "then carry the report to the exit beyond."
    ),
    LandmarkKind.FALLEN_BEECH: tr_noop(
        "{enemy} keep watch from a fallen beech. Clear its root plate and end a turn there, then carry the "
        "report to the exit beyond."
    ),
}
# Who the enemy is when it belongs to no faction.
STRANGERS = {RulesName.SQUAD: tr_noop("Raiders"), RulesName.DUNGEON: tr_noop("Monsters")}


def place_title(name: str, land: str) -> str:
    """Join one of a recipe's `names` and one of its `lands`."""
    return trc("place name", "{name} {land}", name=trc("place name", name), land=trc("place name", land))


def landmark_title(name: str, kind: LandmarkKind) -> str:
    return tr(LANDMARK_TITLES[kind], name=trc("place name", name))


def title_for(draft: BoardDraft, subject: str, landmark: Landmark | None = None) -> str:
    name, land = draft.rng.pick(draft.recipe.names), draft.rng.pick(draft.recipe.lands)
    if landmark:
        return landmark_title(name, landmark.kind)
    place = place_title(name, land)
    return tr("{subject}, {place}", subject=tr(subject), place=place) if subject else place


def briefing_for(board: Board, rules: RulesName, faction: Faction | None) -> str:
    """Factions are Squad's, so under other rules the enemy goes unnamed."""
    named = faction and rules is RulesName.SQUAD and faction.people
    return briefing_against(board, tr(named or STRANGERS[rules]))


def briefing_against(board: Board, enemy: str) -> str:
    parts = [_crawl(board, enemy) if board.explore else _task(board, enemy)]
    if board.triggers and board.objective not in (Objective.SURVIVE, Objective.ESCAPE):
        parts.append(tr("More of them are on their way."))
    if board.deadline:
        parts.append(tr("You have until the end of round {round}.", round=board.deadline))
    return sentences(*parts)


def _marked(board: Board) -> str:
    return next((spawn.name for spawn in board.spawns if spawn.target), "")


def _crawl(board: Board, enemy: str) -> str:
    if board.objective is Objective.SLAY:
        task = tr("Find {name} in the last chamber, and bring {name} down.", name=_marked(board))
    elif board.objective is Objective.HOLD:
        task = trn(
            "Find the last chamber, and hold its marked ground for {count} round.",
            "Find the last chamber, and hold its marked ground for {count} rounds.",
            rounds_needed(board),
        )
    else:
        task = tr("Find them all, and rout them.")
    return sentences(tr("{enemy} sleep in the rooms ahead.", enemy=enemy), task)


def _task(board: Board, enemy: str) -> str:
    marked = _marked(board)
    match board.objective:
        case Objective.SCOUT if board.landmark:
            return tr(SCOUTING[board.landmark.kind], enemy=enemy)
        case Objective.HOLD:
            return trn(
                "{enemy} have taken this place. Hold the marked ground, and keep them off it, for "
                "{count} round.",
                "{enemy} have taken this place. Hold the marked ground, and keep them off it, for "
                "{count} rounds.",
                rounds_needed(board),
                enemy=enemy,
            )
        case Objective.SURVIVE:
            return trn(
                "{enemy} are closing in from every side. Find good ground, and last for {count} round.",
                "{enemy} are closing in from every side. Find good ground, and last for {count} rounds.",
                rounds_needed(board),
                enemy=enemy,
            )
        case Objective.SLAY if any(prop.target for prop in board.props):
            return tr(
                "{enemy} are gathering here under {name}. Bring {name} down, and destroy all that is marked.",
                enemy=enemy,
                name=marked,
            )
        case Objective.SLAY:
            return tr(
                "{enemy} follow {name}, who holds the heights ahead. Go up, and bring {name} down.",
                enemy=enemy,
                name=marked,
            )
        case Objective.ESCAPE:
            return tr(
                "{enemy} are across your road, and more are on your heels. Break through, and get everyone "
                "who can stand to the exit.",
                enemy=enemy,
            )
        case Objective.ESCORT:
            return tr(
                "{enemy} lie in wait for {name}, who carries the maps. Bring {name} to the exit alive.",
                enemy=enemy,
                name=marked,
            )
    if board.kind is BoardKind.CAMP:
        return tr(
            "{enemy} have made camp ahead, and have not seen you yet. Choose your way in, and rout them.",
            enemy=enemy,
        )
    return tr(
        "{enemy} wait ahead in groups. Take the high ground before they do, and rout them.", enemy=enemy
    )
