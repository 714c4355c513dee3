"""Finds a deadline that comes too soon, and arrivals that come too late, under the map's own rules."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, inf

from game.check.findings import Finding, Severity
from game.check.objectives import leavers
from game.check.reachability import Reachability
from game.check.walkthrough import Walkthrough
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.level.objects import PropSpawn, Spawn
from game.rules.geometry.paths import StepTable
from game.rules.geometry.search import dijkstra
from game.rules.model.units import Unit
from game.rules.objectives import rounds_needed
from game.terms import Objective, Side, When
from game.text import tr
from game.tiled.read.triggers import trigger_name

SQUARE = 2
"""The half-points of the cheapest step."""
ANYWHERE = (-1, -1)
"""A search begins here, one free step from each of its starts."""


def timing_faults(walkthrough: Walkthrough, reachability: Reachability) -> Iterator[Finding]:
    board = walkthrough.eventual
    yield from _late_arrivals(walkthrough)
    if board.deadline is None or walkthrough.later_objectives:
        return
    if board.objective in (Objective.HOLD, Objective.SURVIVE) and board.deadline < rounds_needed(board):
        message = tr(
            "the deadline is round {deadline}, but to {objective} takes until round {round}. Raise "
            '"deadline", or lower "rounds"',
            deadline=board.deadline,
            objective=board.objective,
            round=rounds_needed(board),
        )
        yield Finding(Severity.ERROR, "early-deadline", message)
    elif board.deadline < (earliest := _Journeys(reachability, walkthrough).earliest_win()) < inf:
        message = tr(
            "the deadline is round {deadline}, but even at a run and unopposed the objective takes until "
            'round {round}. Raise "deadline", or shorten the way',
            deadline=board.deadline,
            round=int(earliest),
        )
        yield Finding(Severity.WARNING, "early-deadline", message)


def _late_arrivals(walkthrough: Walkthrough) -> Iterator[Finding]:
    board = walkthrough.eventual
    must_survive = board.objective is Objective.SURVIVE and not walkthrough.later_objectives
    last = min(board.deadline or inf, rounds_needed(board) if must_survive else inf)
    for number, firing in walkthrough.fired.items():
        if firing.round <= last or board.triggers[number].when is not When.ROUND:
            continue
        fault = tr(
            "{trigger} fires in round {round}, but the battle is over when round {last} ends",
            trigger=trigger_name(board, number),
            round=firing.round,
            last=last,
        )
        spawns = [spawn for layer in firing.arrivals for spawn in layer.spawns]
        props = [prop for layer in firing.arrivals for prop in layer.props]
        if _is_awaited(board, spawns, props) and not walkthrough.later_objectives:
            level, message = (
                Severity.ERROR,
                tr('{fault}, so it cannot be won. Lower its "round"', fault=fault),
            )
        else:
            level, message = Severity.WARNING, tr('{fault}. Lower its "round"', fault=fault)
        yield Finding(level, "late-arrival", message, next((each.tile for each in spawns or props), None))


def _is_awaited(board: Board, spawns: Sequence[Spawn], props: Sequence[PropSpawn]) -> bool:
    """Say whether the objective cannot be met until some units and props have arrived."""
    enemies = [spawn for spawn in spawns if spawn.side is Side.ENEMY]
    match board.objective:
        case Objective.ROUT:
            return bool(enemies)
        case Objective.SLAY:
            return any(spawn.target for spawn in enemies) or any(prop.target for prop in props)
        case Objective.ESCORT:
            return any(spawn.target and spawn.side is Side.PLAYER for spawn in spawns)
    return False


class _Journeys:
    """Counts the rounds that units need on an empty board, erring on the quick side."""

    def __init__(self, reachability: Reachability, walkthrough: Walkthrough) -> None:
        self._reachability, self._board = reachability, reachability.board
        self._arrives = {
            spawn.name: max(each.round, 1)
            for each in walkthrough.fired.values()
            for layer in each.arrivals
            for spawn in layer.spawns
        }
        self._known: dict[tuple[StepTable | None, frozenset[Tile]], dict[Tile, int]] = {}

    def earliest_win(self) -> float:
        """It is infinite where there is no way at all, which another check reports."""
        board, party = self._board, self._reachability.units[Side.PLAYER]
        match board.objective:
            case Objective.HOLD:
                return min(self._round_at(unit, board.goal) for unit in party) + rounds_needed(board) - 1
            case Objective.SCOUT:
                back = min(self._turns(unit, board.summit, board.exit) for unit in party)
                return min(self._round_at(unit, board.summit) for unit in party) + back
            case Objective.ESCAPE:
                # Those who have yet to arrive need not be waited for.
                return max(
                    self._round_at(unit, board.exit) for unit in self._reachability.starters[Side.PLAYER]
                )
        return max((self._round_at(unit, board.exit) for unit in leavers(self._reachability)), default=1)

    def _round_at(self, unit: Unit, tiles: frozenset[Tile]) -> float:
        return self._arrives.get(unit.name, 1) + max(self._turns(unit, [unit.tile], tiles) - 1, 0)

    def _turns(self, unit: Unit, starts: Iterable[Tile], ends: frozenset[Tile]) -> float:
        rules = self._reachability.rules
        limits = rules.move_limits(self._reachability.view(self._board, unit), unit)
        # A jump or a rope may cut any corner, so for a party that has them heights are left out.
        cuts_corners = any(map(rules.crosses_walls, self._reachability.units[unit.side]))
        key = None if cuts_corners else limits.steps, ends
        if key not in self._known:
            self._known[key] = self._halves_to(*key)
        halves = min((self._known[key].get(start, inf) for start in starts), default=inf)
        return ceil(halves / limits.halves) if limits.halves and halves < inf else halves and inf

    def _halves_to(self, steps: StepTable | None, ends: frozenset[Tile]) -> dict[Tile, int]:
        def onward(cost: int, tile: Tile, _: None) -> list[tuple[int, Tile, None]]:
            if tile == ANYWHERE:
                return [(0, end, None) for end in ends if self._board.standable(end)]
            if steps is None:
                return [
                    (cost + SQUARE, other, None) for other in neighbours(tile) if self._board.standable(other)
                ]
            return [
                (cost + halves, other, None)
                for other in steps.steps_from(tile)
                if (halves := steps.halves(other, tile))
            ]

        return {tile: cost for cost, tile, _ in dijkstra((0, ANYWHERE, None), onward)}
