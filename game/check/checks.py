"""Runs every check on a map."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.check import access, doors, rooms, stranding, threats, triggers
from game.check.climbs import Climbs, dead_end_ways, ramps_into_pools
from game.check.deadlines import timing_faults
from game.check.findings import Finding, Severity
from game.check.landmarks import landmark_faults, misplaced_peaks
from game.check.objectives import objective_faults
from game.check.reachability import Reachability
from game.check.walkthrough import Walkthrough
from game.level.board import Board
from game.level.grid import Tile
from game.rules.registry import RULESETS, ruleset
from game.terms import Side
from game.text import trn
from game.tiled.errors import Notice
from game.tiled.read.loader import LoadedMap

MOST_OF_A_KIND = 20


def check_map(loaded: LoadedMap) -> list[Finding]:
    """Return what is wrong with a map and its file, errors first."""
    return check_board(loaded.board, loaded.warnings)


def check_board(board: Board, notices: Iterable[Notice] = ()) -> list[Finding]:
    of_the_file = [Finding(Severity.WARNING, each.code, each.message, each.tile) for each in notices]
    return _capped([*of_the_file, *_findings(board)])


def reachable(board: Board, rules: str, side: Side = Side.PLAYER) -> frozenset[Tile]:
    """Return the tiles that a side can get to from its start, as the checks judge it."""
    return Reachability(board, ruleset(rules, board.pack)).reach(side)


def _findings(source: Board) -> Iterator[Finding]:
    rulesets = [
        ruleset(name, source.pack) for name in sorted(RULESETS, key=lambda name: name != source.rules)
    ]
    walkthrough = Walkthrough(source, rulesets[0])
    opening, board = walkthrough.opening, walkthrough.eventual
    per_ruleset = [Reachability(board, rules, walkthrough.passed_through) for rules in rulesets]
    at_start = per_ruleset if board is opening else [Reachability(opening, rules) for rules in rulesets]
    # Its board has the fallen ladders raised.
    raised = per_ruleset[0].bare
    climbs = Climbs(raised)
    yield from misplaced_peaks(board)
    yield from landmark_faults(raised, climbs)
    yield from _idle_ways(raised, climbs, walkthrough)
    yield from ramps_into_pools(per_ruleset[0], climbs, opening)
    yield from triggers.dead_triggers(walkthrough)
    if no_room := list(access.no_room(per_ruleset)):
        yield from no_room
        return
    yield from dict.fromkeys(_objective_findings(walkthrough, per_ruleset))
    yield from triggers.Closures(walkthrough).findings()
    yield from timing_faults(walkthrough, per_ruleset[0])
    yield from access.unreachable_enemies(board, per_ruleset)
    yield from access.unreachable_ground(board, per_ruleset)
    yield from doors.door_and_chest_faults(board, per_ruleset[0])
    yield from rooms.room_faults(opening, at_start[0])
    yield from stranding.dead_ends(board, per_ruleset[0])
    yield from threats.starts_in_sight(opening, at_start)
    yield from threats.unopposed_survival(board, per_ruleset[0])
    yield from threats.safe_perches(board, per_ruleset)


def _idle_ways(board: Board, climbs: Climbs, walkthrough: Walkthrough) -> list[Finding]:
    """A way may serve ground that a trigger raises or lowers, which the board in hand can have left out."""
    idle = list(dead_end_ways(board, climbs))
    if not idle or not walkthrough.fired:
        return idle
    last = walkthrough.last
    later = Climbs(last)
    return [each for each in idle if not (each.tile and each.tile in last.ways and later.tops(each.tile))]


def _objective_findings(walkthrough: Walkthrough, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    """Judge the map's objective, and each that a trigger changes it to."""
    board, later = walkthrough.eventual, walkthrough.later_objectives
    for objective in dict.fromkeys((board.objective, *later)):
        changed, judged = board, per_ruleset
        if objective is not board.objective:
            changed = replace(board, objective=objective)
            judged = [Reachability(changed, each.rules, walkthrough.passed_through) for each in per_ruleset]
        # A story may set the party a task that it cannot do, and then another.
        is_replaced = changed is board and bool(later) and objective not in later
        for finding in (*access.unreachable_objectives(changed, judged), *objective_faults(changed, judged)):
            is_excused = is_replaced and finding.code == "unreachable-objective"
            yield replace(finding, level=Severity.WARNING) if is_excused else finding


def _capped(findings: Iterable[Finding]) -> list[Finding]:
    """Keep the first few of each kind, and count the rest."""
    counts: Counter[tuple[Severity, str]] = Counter()
    kept = []
    for finding in findings:
        counts[finding.level, finding.code] += 1
        if counts[finding.level, finding.code] <= MOST_OF_A_KIND:
            kept.append(finding)
    for (level, code), count in counts.items():
        if count > MOST_OF_A_KIND:
            message = trn(
                "{count} more of the kind {code} is not listed. Fix these, and check again",
                "{count} more of the kind {code} are not listed. Fix these, and check again",
                count - MOST_OF_A_KIND,
                code=code,
            )
            kept.append(Finding(level, code, message))
    return sorted(kept, key=lambda finding: finding.level is not Severity.ERROR)
