"""The overlay that numbers every tile, marks every way, and shows an author what is wrong."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.check.checks import reachable
from game.check.findings import Finding
from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.render.camera import Camera, Spot
from game.render.stage import Region
from game.rules.ruleset import Ruleset
from game.text import tr, trn
from game.ui.battle.hud.labels import way_icon
from game.ui.battle.hud.overlays.markers import on_screen
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Note, Row
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import tag

# Zoomed out any further, the numbers would run together.
SMALLEST_ZOOM = 0.37
MOST_LISTED = 4
HEIGHT_COLOURS = ((176, 186, 200), (170, 220, 255), (245, 245, 245), (255, 226, 140), (255, 170, 110))


class Inspector:
    def __init__(self, board: Board, rules: Ruleset, findings: Sequence[Finding]) -> None:
        self._board = board
        self._rules = rules
        self._findings = sorted(findings, key=lambda finding: finding.level != "error")
        self.shown = False

    @cached_property
    def _unreached(self) -> frozenset[Tile]:
        return frozenset(self._board.standable_tiles()) - reachable(self._board, self._rules.name)

    def out_of_reach(self, known: Board) -> Region:
        """Return the known ground that the player's units cannot walk to from where they start."""
        # Whether a balcony has stairs from a room that is still unknown is a secret too.
        tiles = frozenset() if self._hides_rooms(known) else self._unreached
        return Region(tiles, theme.BAD, 70, dashed=True)

    def _hides_rooms(self, known: Board) -> bool:
        return known.explore and len(known.rooms) < len(self._board.rooms)

    def rows(self, known: Board, key: str) -> list[Row]:
        """Return the findings while the overlay is shown, and otherwise the first error. `key` shows it."""
        errors = [finding for finding in self._findings if finding.level == "error"]
        if not self.shown:
            more = tr("Press {key} for every finding ({count}).", key=key, count=len(self._findings))
            return [Note(errors[0].message, "warning", theme.BAD, most_lines=3), Note(more)] if errors else []
        rows: list[Row] = []
        if self.out_of_reach(known).tiles:
            rows.append(Note(tr("Orange ground cannot be reached on foot from the player's start.")))
        for number, finding in enumerate(self._findings[:MOST_LISTED], 1):
            rows.append(Note(f"{number}. {finding.message}", "warning", _colour(finding), most_lines=3))
        if len(self._findings) > MOST_LISTED:
            more = trn(
                "{count} more: `highground check` lists them all.",
                "{count} more: `highground check` lists them all.",
                len(self._findings) - MOST_LISTED,
            )
            rows.append(Note(more))
        return rows

    def draw(self, canvas: Canvas, camera: Camera, board: Board, highest: int | None) -> None:
        """The board is as it is now. The findings are of its start."""
        for tile in _tiles_on_screen(board, camera) if camera.zoom >= SMALLEST_ZOOM else ():
            x, y = on_screen(canvas, camera, board, tile)
            level = self._rules.level(board, tile)
            if highest is not None and board.height(tile) > highest:
                continue
            if board.ways.get(tile) in self._rules.ways:
                tag(canvas, str(level), (x, y), theme.ACCENT, way_icon(board, tile))
            elif board.standable(tile):
                canvas.floating(str(level), (x, y), Size.SMALL, HEIGHT_COLOURS[board.height(tile)])
        for number, finding in enumerate(self._findings, 1):
            if finding.tile is not None and not (
                self._hides_rooms(board) and board.height(finding.tile) == HOLE
            ):
                spot = Spot(*finding.tile, max(board.height(finding.tile), 0))
                x, y = canvas.to_points(camera.to_screen(spot))
                tag(canvas, str(number), (x, y - 2.5 * GRID), _colour(finding), "warning")


def _colour(finding: Finding) -> tuple[int, int, int]:
    return theme.BAD if finding.level == "error" else theme.ACCENT


def _tiles_on_screen(board: Board, camera: Camera) -> list[Tile]:
    origin = np.array(camera.to_screen(Spot(0, 0, 0)))
    axes = (
        np.array([camera.to_screen(spot) for spot in (Spot(1, 0, 0), Spot(0, 1, 0), Spot(0, 0, 1))]) - origin
    )
    rows, columns = np.nonzero(board.heights != HOLE)
    pixels = np.column_stack([columns, rows, board.heights[rows, columns]]) @ axes + origin
    inside = ((pixels >= 0) & (pixels < camera.size)).all(axis=1)
    return list(zip(columns[inside].tolist(), rows[inside].tolist(), strict=True))
