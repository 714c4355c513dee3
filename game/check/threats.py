"""Finds starts that the enemy can see, and perches from which the player cannot lose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from game.check.access import rules_names
from game.check.climbs import walking
from game.check.findings import Finding, Level, patches, reading_order
from game.check.reachability import Survey
from game.level.board import Board
from game.level.grid import Tile, distance_squared, neighbours
from game.rules.geometry.sight import tiles_seen
from game.rules.model.actions import ATTACKS
from game.rules.model.units import Unit
from game.rules.vision import unit_sees
from game.terms import Side, Way
from game.text import tr
from game.tiled.errors import cell_name, quoted

# Sight grows with height, and the enemy may stand higher than it starts.
SIGHT_MARGIN = 3


def watched_starts(board: Board, surveys: Sequence[Survey]) -> Iterator[Finding]:
    # An author cannot move a default force.
    if {spawn.side for spawn in board.spawns} != set(Side):
        return
    for unit in surveys[0].units[Side.PLAYER]:
        watchers = {each: name for each in surveys if (name := _watcher(each, unit.tile))}
        if watchers:
            watcher = next(iter(watchers.values()))
            yield Finding(
                Level.WARNING,
                "start-in-sight",
                tr(
                    "{name} starts at {cell} in the sight of {watcher} under the {rules} rules. "
                    "Move them apart, or put a rise between them",
                    name=quoted(unit.name),
                    cell=cell_name(unit.tile, board.origin),
                    watcher=quoted(watcher),
                    rules=rules_names(list(watchers)),
                ),
                unit.tile,
            )


def _watcher(survey: Survey, tile: Tile) -> str | None:
    enemies = survey.units[Side.ENEMY]
    return next((unit.name for unit in enemies if unit_sees(survey.rules, survey.board, unit, tile)), None)


def safe_perches(board: Board, surveys: Sequence[Survey]) -> Iterator[Finding]:
    found: dict[Tile, list[Survey]] = {}
    for survey in surveys:
        for tile in (*_plugs(survey), *_refuges(survey)):
            found.setdefault(tile, []).append(survey)
    for tile, failing in found.items():
        yield Finding(
            Level.WARNING,
            "safe-perch",
            tr(
                "no enemy can answer a unit on the perch at {cell} under the {rules} rules. Give "
                "the enemy a shooter that can see it, or add a ramp up to it",
                cell=cell_name(tile, board.origin),
                rules=rules_names(failing),
            ),
            tile,
        )


def _plugs(survey: Survey) -> Iterator[Tile]:
    """Yield a ladder's top for each plateau whose ladders the player can all stop up, unharmed."""
    board = survey.board
    tops = _ladder_tops(survey) & survey.reach(Side.PLAYER)
    if not tops:
        return
    unladdered = replace(board, ways={tile: way for tile, way in board.ways.items() if way is not Way.LADDER})
    # Most tops are answered from ground that needs no ladder, which saves a search for each plateau.
    below = _Hunters(survey, unladdered)
    doubtful = {top for top in tops if not below.can_strike(top)}
    while doubtful:
        plateau = set(walking(unladdered, survey.rules).connected(min(doubtful)))
        plugs = tops & plateau
        if plugs <= doubtful and len(plugs) <= len(survey.units[Side.PLAYER]):
            hunters = _Hunters(survey, replace(board, blocked=board.blocked | plugs))
            is_held = any(unit.tile in plateau for unit in survey.units[Side.ENEMY])
            if not is_held and hunters.come_near(plugs) and not any(map(hunters.can_strike, plugs)):
                yield min(plugs, key=reading_order)
        doubtful -= plateau


def _ladder_tops(survey: Survey) -> set[Tile]:
    board, steps = survey.board, walking(survey.board, survey.rules)
    feet = [tile for tile, way in board.ways.items() if way is Way.LADDER]
    return {
        top
        for foot in feet
        for top in neighbours(foot)
        if board.height(top) > board.height(foot) and steps.halves(foot, top)
    }


def _refuges(survey: Survey) -> Iterator[Tile]:
    """Yield a tile for each place that only the player can reach, and whose very brink is safe."""
    theirs = survey.reach(Side.ENEMY)
    hunters = _Hunters(survey, survey.board)
    for patch in patches(survey.reach(Side.PLAYER) - theirs):
        brink = [tile for tile in patch if not theirs.isdisjoint(neighbours(tile))]
        if brink and not any(map(hunters.can_strike, brink)):
            yield brink[0]


class _Hunters:
    """The enemy, going wherever a variant of the board lets it."""

    def __init__(self, survey: Survey, roaming: Board) -> None:
        self._survey = survey
        self._roaming = roaming
        self._ground: dict[str, frozenset[Tile]] = {}
        self._kinds: dict[str, list[Unit]] = {}
        for unit in survey.units[Side.ENEMY]:
            self._kinds.setdefault(f"{unit.role} {unit.profile.sight}", []).append(unit)
        self._order = sorted(self._kinds, key=lambda kind: self._kinds[kind][0].profile.ranged is None)

    def come_near(self, tiles: set[Tile]) -> bool:
        beside = {other for tile in tiles for other in neighbours(tile)}
        return any(not beside.isdisjoint(self._ground_of(kind)) for kind in self._order)

    def can_strike(self, tile: Tile) -> bool:
        survey = self._survey
        target = structs.replace(survey.units[Side.PLAYER][0], tile=tile)
        for kind in self._order:
            hunter = self._kinds[kind][0]
            # Lines are symmetric, so these are all the tiles from which the target could be seen.
            in_view = tiles_seen(survey.board, tile, hunter.profile.sight + SIGHT_MARGIN)
            stands = (in_view & self._ground_of(kind)) - {tile}
            for stand in sorted(stands, key=lambda stand: distance_squared(stand, tile)):
                actions = survey.actions(survey.board, structs.replace(hunter, tile=stand), target)
                if any(option.action in ATTACKS for option in actions):
                    return True
        return False

    def _ground_of(self, kind: str) -> frozenset[Tile]:
        if kind not in self._ground:
            self._ground[kind] = self._survey.reach_of(self._kinds[kind], self._roaming)
        return self._ground[kind]
