"""Draws the board as one seat sees it, with all that is marked on it."""

from dataclasses import replace

from game.level.board import Board
from game.level.grid import Tile
from game.render.board_renderer import BoardRenderer
from game.render.camera import Pixel
from game.render.frame import Frame
from game.render.sheets import Sheets
from game.render.stage import Region, Stage
from game.rules.objectives import objective_tiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hud import markers
from game.ui.hud.inspector import Inspector
from game.ui.hud.layout import board_room
from game.ui.hud.plates import draw_plates
from game.ui.seat import Seat


class Battlefield:
    def __init__(self, board: Board, sheets: Sheets) -> None:
        self._sheets = sheets
        self._renderer = BoardRenderer(board, sheets)
        self._frame: Frame | None = None
        self._veil: frozenset[Tile] = frozenset()

    def tile_at(self, pixel: Pixel, seat: Seat) -> Tile | None:
        """Return the tile drawn at a pixel. A piece that hides somewhere to go fades, and is passed over."""
        pick = self._frame.pick(pixel, seat.preview.destinations) if self._frame else None
        self._veil = pick.veil if pick else frozenset()
        return pick.tile if pick else None

    def draw(self, canvas: Canvas, seat: Seat, inspector: Inspector) -> None:
        seat.rig.resize(canvas.surface.size)
        camera, view, preview = seat.rig.camera, seat.view, seat.preview
        stage = self._stage(seat, inspector)
        self._frame = self._renderer.draw(canvas.surface, camera, stage)
        if inspector.shown:
            inspector.draw(canvas, camera)
        markers.draw_last_seen(canvas, camera, view)
        markers.draw_objective(canvas, camera, view, board_room(canvas), stage.time)
        if preview.tile is not None and view.unit_at(preview.tile) is None:
            markers.draw_cover(canvas, camera, seat.rules, view.board, preview.tile)
        if preview.chosen and preview.chosen.path:
            markers.draw_path(canvas, camera, seat.rules, view, preview.chosen)
        elif preview.chosen and preview.chosen.target:
            markers.draw_aim(canvas, camera, view, preview.chosen, stage.time)
        draw_plates(canvas, camera, self._sheets, seat.rules, view, stage, preview)
        markers.draw_flourishes(canvas, camera, seat.playback.flourishes())

    def _stage(self, seat: Seat, inspector: Inspector) -> Stage:
        stage, preview = seat.playback.stage(), seat.preview
        regions = [Region(objective_tiles(seat.view), theme.OBJECTIVE, 36, dashed=True)]
        regions += [inspector.out_of_reach] if inspector.shown else preview.ranges
        if preview.tile is not None:
            regions.append(Region(frozenset({preview.tile}), theme.TEXT, 60))
        selected = seat.orders.unit.name if seat.orders.unit and seat.commanding else None
        return replace(
            stage,
            figures=tuple(
                replace(each, ring=theme.ACCENT) if each.name == selected else each for each in stage.figures
            ),
            regions=tuple(region for region in regions if region.tiles),
            faded=self._veil if preview.tile else frozenset(),
        )
