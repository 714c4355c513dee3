"""Finds what each way leads up to, and the ways that lead nowhere."""

from collections.abc import Iterator

from game.check.attackers import is_hazard
from game.check.findings import Finding, Severity, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import AROUND, STRAIGHT, Tile, neighbours
from game.level.names import the_way
from game.rules.registry import RULESETS, ruleset
from game.terms import Way
from game.text import tr, tr_noop
from game.tiled.errors import cell_name

NEEDS = {
    Way.RAMP: tr_noop("it needs a free neighbour 1 higher. Move it to the foot of such a rise, or erase it"),
    Way.LEDGE: tr_noop(
        "it needs a free neighbour 1 higher along x or y. Move it to the foot of such a rise, or erase it"
    ),
    Way.LADDER: tr_noop(
        "it needs a free neighbour 2 higher along x or y. Move it to the foot of such a rise, or erase it"
    ),
}


class Climbs:
    """The steps up that any ruleset lets an ordinary unit take."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._tables = [ruleset(name).walking(board) for name in RULESETS]

    def tops(self, foot: Tile) -> list[Tile]:
        return [top for top in neighbours(foot) if self._joins(foot, top)]

    def feet(self, top: Tile) -> list[Tile]:
        return [foot for foot in neighbours(top) if self._joins(foot, top)]

    def _joins(self, foot: Tile, top: Tile) -> bool:
        is_up = self._board.height(top) > self._board.height(foot)
        return is_up and any(table.halves(foot, top) for table in self._tables)


def dead_end_ways(board: Board, climbs: Climbs) -> Iterator[Finding]:
    for tile in sorted(board.ways, key=reading_order):
        if not climbs.tops(tile):
            way = the_way(board.ways[tile], tile in board.looks.stairs)
            message = tr(
                "{way} at {cell} leads nowhere: {remedy}",
                way=way,
                cell=cell_name(tile, board.origin),
                remedy=_remedy(board, tile),
            )
            yield Finding(Severity.WARNING, "idle-way", message, tile)


def ramps_into_pools(reachability: Reachability, climbs: Climbs, opening: Board) -> Iterator[Finding]:
    """A ramp is drawn up to a straight neighbour if it has one, though it serves diagonal ones too."""
    board, content = reachability.bare, reachability.rules.content
    # A hazard that a trigger brings, such as a flood, is meant to take the stairs too.
    kinds = ((prop.tile, content.props.get(prop.type)) for prop in opening.props)
    hazards = {tile for tile, kind in kinds if kind and is_hazard(content, kind)}
    pools = board.blocked | hazards
    for tile in sorted(board.ways, key=reading_order):
        # One that leads nowhere at all is reported as such.
        if board.ways[tile] is not Way.RAMP or not (tops := climbs.tops(tile)):
            continue
        top = board.height(tile) + Way.RAMP.rise
        ahead = [
            other
            for other in neighbours(tile, STRAIGHT)
            if board.height(other) == top and other not in board.covers
        ]
        if pools.issuperset(ends := ahead or tops):
            message = tr(
                "{way} at {cell} ends at {end}, which is blocked or hurts whoever stands there. "
                "Move one of them",
                way=the_way(Way.RAMP, tile in board.looks.stairs),
                cell=cell_name(tile, board.origin),
                end=cell_name(ends[0], board.origin),
            )
            yield Finding(Severity.WARNING, "ramp-into-pool", message, tile)


def _remedy(board: Board, tile: Tile) -> str:
    way = board.ways[tile]
    if not board.standable(tile):
        return tr("nobody can stand on its tile. Unblock the tile, or erase the way")
    foot_height = board.height(tile) - (2 if way is Way.LADDER else 1)
    for other in neighbours(tile, AROUND if way is Way.RAMP else STRAIGHT):
        if board.standable(other) and board.height(other) == foot_height and other not in board.ways:
            return tr(
                "a way belongs on the lower tile. Move it to {cell}", cell=cell_name(other, board.origin)
            )
    return tr(NEEDS[way])
