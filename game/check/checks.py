"""Runs every check on a map."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.check import access, doors, rooms, stranding, threats
from game.check.climbs import Climbs, dead_end_ways, ramps_into_pools
from game.check.deadlines import timing_faults
from game.check.findings import Finding, Severity
from game.check.landmarks import landmark_faults, misplaced_peaks
from game.check.objectives import objective_faults
from game.check.reachability import Reachability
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


def _findings(board: Board) -> Iterator[Finding]:
    names = sorted(RULESETS, key=lambda name: name != board.rules)
    per_ruleset = [Reachability(board, ruleset(name, board.pack)) for name in names]
    # Its board has the fallen ladders raised.
    raised = per_ruleset[0].bare
    climbs = Climbs(raised)
    yield from misplaced_peaks(board)
    yield from landmark_faults(raised, climbs)
    yield from dead_end_ways(raised, climbs)
    yield from ramps_into_pools(per_ruleset[0], climbs)
    if no_room := list(access.no_room(per_ruleset)):
        yield from no_room
        return
    yield from access.unreachable_objectives(board, per_ruleset)
    yield from objective_faults(board, per_ruleset)
    yield from timing_faults(board, per_ruleset[0])
    yield from access.unreachable_enemies(board, per_ruleset)
    yield from access.unreachable_ground(board, per_ruleset)
    yield from doors.door_and_chest_faults(board, per_ruleset[0])
    yield from rooms.room_faults(board, per_ruleset[0])
    yield from stranding.dead_ends(board, per_ruleset[0])
    yield from threats.starts_in_sight(board, per_ruleset)
    yield from threats.unopposed_survival(board, per_ruleset[0])
    yield from threats.safe_perches(board, per_ruleset)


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
