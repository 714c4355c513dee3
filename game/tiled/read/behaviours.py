"""Reads a unit's `ai`, and the line that a patrol walks."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice, pairwise
from math import cos, dist, floor, radians, sin
from typing import NamedTuple

from game.level.behaviour import Behaviour
from game.level.board import Board
from game.level.grid import Tile
from game.terms import BehaviourKind, Side
from game.text import tr
from game.tiled.errors import MapError, quoted, tiled_coordinates
from game.tiled.limits import MAX_CORNERS
from game.tiled.read.objects import cell_lengths, object_tile
from game.tiled.read.parse.document import Document, outline_points
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import (
    Properties,
    enum_property,
    float_attribute,
    fold,
    is_unset,
    nearest_name,
)

BESIDE = 1.5
"""In cells: how near a line must pass to a unit that names no route."""


class _Join(NamedTuple):
    """Where a unit joins a line."""

    distance: float
    corner: int
    """The index of the corner that it walks to first."""


class Behaviours:
    def __init__(self, document: Document, ground: Board) -> None:
        self._document, self._ground, self._lines = document, ground, document.lines
        self._circuits: dict[int, tuple[Tile, ...]] = {}

    def read(self, properties: Properties, side: Side, tile: Tile) -> Behaviour | None:
        match kind := enum_property(properties, "ai", BehaviourKind):
            case None:
                return None
            case BehaviourKind.PATROL:
                return Behaviour(kind, self._patrol(properties.get("route", ""), tile))
            case BehaviourKind.RUSH:
                return Behaviour(kind, self._start_of(side.opponent))
        return Behaviour(kind, (tile,))

    def _start_of(self, side: Side) -> tuple[Tile, ...]:
        """Return a cell of a side's deploy zone, or else that of its first unit, if it has either."""
        tiles = (
            object_tile(each, self._document)
            for each in self._document.objects
            if each.source.kind == "unit"
            and (fold(each.properties.get("side", "")) == Side.ENEMY) == (side is Side.ENEMY)
        )
        zone = sorted(self._ground.deploy) if side is Side.PLAYER else []
        return tuple(islice(filter(self._ground.contains, chain(zone[len(zone) // 2 :], tiles)), 1))

    def _patrol(self, route: str, tile: Tile) -> tuple[Tile, ...]:
        # Tiled's reference to an object is its id, and 0 for none.
        named = not is_unset(route) and fold(route) != "0"
        lines = self._called(route) if named else self._lines
        line = min(lines, key=lambda each: _join(self._circuit(each), tile).distance, default=None)
        if line is None or (not named and _join(self._circuit(line), tile).distance > BESIDE):
            raise MapError(
                tr('it has no line to patrol. Draw a polyline through its cell, or name one in "route"')
            )
        corners = self._circuit(line)
        for corner in corners:
            if not self._ground.contains(corner):
                cell = tiled_coordinates(corner, self._document.origin)
                raise MapError(
                    tr(
                        "{label} leaves the board at cell {cell}. Move that point",
                        label=line.label,
                        cell=cell,
                    )
                )
        first = _join(corners, tile).corner
        return corners[first:] + corners[:first]

    def _called(self, route: str) -> list[MergedObject]:
        for attribute in ("name", "id"):
            if found := [line for line in self._lines if fold(line.node.get(attribute, "")) == fold(route)]:
                return found
        names = [name for line in self._lines if (name := line.node.get("name", "").strip())]
        if not names:
            raise MapError(tr("route is {name}, which is no polyline or polygon", name=quoted(route)))
        raise MapError(
            tr(
                "route is {name}, which is no polyline or polygon. Did you mean {nearest}?",
                name=quoted(route),
                nearest=quoted(nearest_name(route, names)),
            )
        )

    def _circuit(self, line: MergedObject) -> tuple[Tile, ...]:
        """Return the corners of one lap: round a polygon, or along a polyline and back."""
        if id(line) not in self._circuits:
            corners = [tile for tile, _ in groupby(self._cells(line))]
            if len(corners) > MAX_CORNERS:
                raise MapError(
                    tr("{label} has more than {most} points. Remove some", label=line.label, most=MAX_CORNERS)
                )
            if len(corners) > 1 and corners[0] == corners[-1]:
                corners.pop()
            elif line.outline is not None and line.outline.tag == "polyline":
                corners += corners[-2:0:-1]
            self._circuits[id(line)] = tuple(corners)
        return self._circuits[id(line)]

    def _cells(self, line: MergedObject) -> Iterator[Tile]:
        assert line.outline is not None
        left, top, degrees = (float_attribute(line.node, name) for name in ("x", "y", "rotation"))
        (across, down), (column, row) = cell_lengths(self._document), self._document.origin
        for point in outline_points(line.outline.get("points", "")):
            x, y = _rotated(point, radians(degrees), self._document) if degrees else point
            yield floor((left + x) / across) - column, floor((top + y) / down) - row


def _rotated(point: tuple[float, float], angle: float, document: Document) -> tuple[float, float]:
    """Tiled turns an object on the screen, where an isometric map's axes are slanted."""
    (x, y), stretch = point, document.cell_size[0] / document.cell_size[1]
    if document.isometric:
        x, y = (x - y) * stretch / 2, (x + y) / 2
    x, y = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
    return (y + x / stretch, y - x / stretch) if document.isometric else (x, y)


def _join(corners: Sequence[Tile], tile: Tile) -> _Join:
    legs = enumerate(pairwise((*corners, corners[0])), 1)
    # Rounded, so that of a leg and the same leg walked back, the first is taken.
    distance, end = min((round(_distance_to_leg(tile, *leg), 6), index) for index, leg in legs)
    return _Join(distance, end % len(corners))


def _distance_to_leg(tile: Tile, start: Tile, end: Tile) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((tile[0] - start[0]) * dx + (tile[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return dist(tile, (start[0] + along * dx, start[1] + along * dy))
