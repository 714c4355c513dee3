"""A generated board's briefing. Maps and saves hold it in English, and it is translated where it is shown."""

import re
from enum import Enum
from functools import cache

from game.generate.factions import Faction
from game.level.board import Board
from game.rules.objectives import rounds_needed
from game.terms import BoardKind, Objective, RulesName
from game.text import sentences, tr, tr_noop, trn, trn_noop

NUMBERS = ("count", "round")
TEXTS = ("enemy", "title")
"""The placeholders whose values are messages themselves."""
# Who the enemy is when it belongs to no faction.
STRANGERS = {RulesName.SQUAD: tr_noop("Raiders"), RulesName.DUNGEON: tr_noop("Monsters")}


class Line(Enum):
    """All that a briefing is made of, an expedition's included. A save that has older words stays English."""

    TOR = tr_noop(
        "{enemy} watch the land from the crown of the tor. Clear it and end a turn up there, then carry the "
        "report to the exit beyond."
    )
    MESA = tr_noop(
        "{enemy} hold the mesa, and only ladders climb it. Clear the top and end a turn there, then carry "
        "the report to the exit beyond."
    )
    SEA_STACK = tr_noop(
        "{enemy} hold the headland by the sea stack. Clear its lookout and end a turn there, then carry "
        "the report to the exit beyond."
    )
    HOT_SPRING = tr_noop(
        "{enemy} have camped on the warm terraces. Clear the rim of the highest pool and end a turn there, "
        "then carry the report to the exit beyond."
    )
    FALLEN_BEECH = tr_noop(
        "{enemy} keep watch from a fallen beech. Clear its root plate and end a turn there, then carry the "
        "report to the exit beyond."
    )
    HOLD = trn_noop(
        "{enemy} have taken this place. Hold the marked ground, and keep them off it, for {count} round.",
        "{enemy} have taken this place. Hold the marked ground, and keep them off it, for {count} rounds.",
    )
    SURVIVE = trn_noop(
        "{enemy} are closing in from every side. Find good ground, and last for {count} round.",
        "{enemy} are closing in from every side. Find good ground, and last for {count} rounds.",
    )
    DESTROY = tr_noop(
        "{enemy} are gathering here under {name}. Bring {name} down, and destroy all that is marked."
    )
    SLAY = tr_noop("{enemy} follow {name}, who holds the heights ahead. Go up, and bring {name} down.")
    ESCAPE = tr_noop(
        "{enemy} are across your road, and more are on your heels. Break through, and get everyone "
        "who can stand to the exit."
    )
    ESCORT = tr_noop("{enemy} lie in wait for {name}, who carries the maps. Bring {name} to the exit alive.")
    CAMP = tr_noop(
        "{enemy} have made camp ahead, and have not seen you yet. Choose your way in, and rout them."
    )
    ROUT = tr_noop("{enemy} wait ahead in groups. Take the high ground before they do, and rout them.")
    CRAWL = tr_noop("{enemy} sleep in the rooms ahead.")
    CRAWL_SLAY = tr_noop("Find {name} in the last chamber, and bring {name} down.")
    CRAWL_HOLD = trn_noop(
        "Find the last chamber, and hold its marked ground for {count} round.",
        "Find the last chamber, and hold its marked ground for {count} rounds.",
    )
    CRAWL_ROUT = tr_noop("Find them all, and rout them.")
    WAVES = tr_noop("More of them are on their way.")
    DEADLINE = tr_noop("You have until the end of round {round}.")
    LAIR = tr_noop("This is the lair of {name}, the {title}.")
    BEACON = tr_noop("Then the beacon can be lit.")
    END_OF_THE_ROAD = trn_noop(
        "This is the end of the road. Take the top, and keep the enemy off it for {count} round, while "
        "the beacon catches.",
        "This is the end of the road. Take the top, and keep the enemy off it for {count} rounds, "
        "while the beacon catches.",
    )
    CAPTIVE = tr_noop("{name} is caged on the high ground, and will join whoever opens the cage.")
    CHEST = tr_noop("There is a great chest on the high ground. Open it before the battle ends.")
    LOOKOUT = tr_noop("There is a lookout on the high ground. Stop on it, to scout the road ahead.")

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.value,) if isinstance(self.value, str) else self.value

    def english(self, **values: object) -> str:
        return self.forms[0 if values.get("count") == 1 else -1].format_map(values)


def briefing_for(board: Board, rules: RulesName, faction: Faction | None) -> str:
    """Factions are Squad's, so under other rules the enemy goes unnamed."""
    named = faction and rules is RulesName.SQUAD and faction.people
    return briefing_against(board, named or STRANGERS[rules])


def briefing_against(board: Board, enemy: str) -> str:
    lines = [Line.CRAWL, _crawl(board)] if board.explore else [_task(board)]
    if board.triggers and board.objective not in (Objective.SURVIVE, Objective.ESCAPE):
        lines.append(Line.WAVES)
    if board.deadline:
        lines.append(Line.DEADLINE)
    marked = next((spawn.name for spawn in board.spawns if spawn.target), "")
    facts = {"enemy": enemy, "name": marked, "count": rounds_needed(board), "round": board.deadline}
    return sentences(*(line.english(**facts) for line in lines))


def _crawl(board: Board) -> Line:
    tasks = {Objective.SLAY: Line.CRAWL_SLAY, Objective.HOLD: Line.CRAWL_HOLD}
    return tasks.get(board.objective, Line.CRAWL_ROUT)


def _task(board: Board) -> Line:
    match board.objective:
        case Objective.SCOUT if board.landmark:
            return Line[board.landmark.kind.name]
        case Objective.SLAY if any(prop.target for prop in board.props):
            return Line.DESTROY
        case Objective.HOLD | Objective.SURVIVE | Objective.SLAY | Objective.ESCAPE | Objective.ESCORT:
            return Line[board.objective.name]
    return Line.CAMP if board.kind is BoardKind.CAMP else Line.ROUT


def tr_briefing(briefing: str) -> str:
    """Translate a briefing whole or else, if it has nothing but the generator's lines, line by line."""
    if tr(briefing) != briefing:
        return tr(briefing)
    told, start = [], 0
    while start < len(briefing):
        for line, pattern in _patterns():
            if found := pattern.match(briefing, start):
                told.append(_translated(line, found.groupdict()))
                start = found.end()
                break
        else:
            return briefing
    return sentences(*told)


def _translated(line: Line, written: dict[str, str]) -> str:
    values = {key: tr(value) if key in TEXTS else value for key, value in written.items()}
    if isinstance(line.value, str):
        return tr(line.value, **values)
    return trn(line.forms[0], line.forms[1], int(values.pop("count")), **values)


@cache
def _patterns() -> list[tuple[Line, re.Pattern[str]]]:
    return [(line, _pattern(form)) for line in Line for form in line.forms]


def _pattern(form: str) -> re.Pattern[str]:
    parts = re.split(r"\{(\w+)\}", form)
    keys = parts[1::2]
    parts[::2] = map(re.escape, parts[::2])
    for index, key in enumerate(keys):
        value = r"\d{1,9}" if key in NUMBERS else "[^.]{1,80}?"
        parts[2 * index + 1] = f"(?P={key})" if key in keys[:index] else f"(?P<{key}>{value})"
    return re.compile("".join(parts) + " ?")
