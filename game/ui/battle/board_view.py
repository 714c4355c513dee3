"""Draws the board as one seat sees it, with all that is marked on it."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

from pygame import Rect

from game.level.board import Board
from game.level.grid import Tile
from game.render.board_renderer import BoardRenderer
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, Camera, Pixel
from game.render.cutaway import Cutaway
from game.render.frame import Frame
from game.render.ground import same_ground, standing_spot
from game.render.occluders import pieces_hiding
from game.render.playback.feel.framing import framed
from game.render.playback.resting import add_figures
from game.render.sprites.sheets import Sheets
from game.render.stage import Region, Stage
from game.rules.ruleset import Ruleset
from game.ui.battle.ground_marks import (
    Marking,
    Signpost,
    marked_region,
    standing_regions,
    with_selection_ring,
)
from game.ui.battle.hud.layout import board_area
from game.ui.battle.hud.overlays import markers, paths, shields
from game.ui.battle.hud.overlays.chain import draw_chain
from game.ui.battle.hud.overlays.health_bars import Plates
from game.ui.battle.hud.overlays.inspector import Inspector
from game.ui.battle.hud.overlays.spacing import Spacing
from game.ui.battle.hud.preview import Preview
from game.ui.battle.player_seat import Seat
from game.ui.battle.spectator import Spectator
from game.ui.toolkit.canvas import Canvas

MIDDLE_OF_A_TILE = 0.3
"""As a share of the way from its centre to a corner."""


class BoardView:
    def __init__(self, board: Board, rules: Ruleset, sheets: Sheets) -> None:
        add_figures(sheets, rules.content)
        self._rules, self._sheets = rules, sheets
        self._terrain, self._board = board.terrain, _as_drawn(board, rules)
        self._whole = self._renderer = BoardRenderer(self._board, sheets)
        self._plates = Plates(rules, sheets)
        self._cutaway: Cutaway | None = None
        self.cut_level: int | None = None
        self._last_camera: Camera | None = None
        self._frame: Frame | None = None
        self._veil: frozenset[Tile] = frozenset()
        self._panels: tuple[list[Rect], list[Rect]] = [], []
        """Of the last frame, and of this one, which the HUD fills after the board is drawn."""
        self._marked: tuple[Marking | None, Stage] = (None, Stage())

    @property
    def camera(self) -> Camera:
        """The one that the board was last shown by, and so the one for whatever is drawn over it."""
        assert self._last_camera is not None
        return self._last_camera

    def visible_area(self, canvas: Canvas) -> markers.VisibleArea:
        return markers.VisibleArea(board_area(canvas), self._panels[0])

    def cut_lower(self) -> None:
        """Slice one more level off the terrain, or after the last put it all back."""
        above = int(self._board.heights.max()) if self.cut_level is None else self.cut_level
        self.cut_level = above - 1 if above > 0 else None
        self._cut()

    def _cut(self) -> None:
        self._cutaway = None if self.cut_level is None else Cutaway(self._board, self.cut_level)
        self._renderer = BoardRenderer(self._cutaway.board, self._sheets) if self._cutaway else self._whole

    def _follow(self, board: Board) -> None:
        """Draw the board as the events shown so far have left it."""
        if board is not self._terrain:
            before, self._terrain = self._terrain, board
            # Props come and go on the stage, and need no new terrain.
            if not same_ground(before, board):
                self._board = _as_drawn(board, self._rules)
                self._whole.set_board(self._board)
                self._cut()

    def tile_at(self, pixel: Pixel, seat: Seat) -> Tile | None:
        """Return the tile drawn at a pixel. A piece that hides somewhere to go fades, and is passed over."""
        destinations = seat.preview.destinations
        tile = self.pick(pixel, destinations)
        return self._ground_behind_a_friend(pixel, seat, tile, destinations) or tile

    def _ground_behind_a_friend(
        self, pixel: Pixel, seat: Seat, tile: Tile | None, destinations: frozenset[Tile]
    ) -> Tile | None:
        """Return the destination that a figure hides, if the pixel is at its middle.

        The rest of the figure still selects the friend. The selected unit hides nothing at all.
        """
        friends = {unit.tile for unit in seat.view.own}
        if self._frame is None or tile not in friends:
            return None
        others = [each for each in self._frame.figures if each.tile not in friends]
        behind = replace(self._frame, figures=others).pick(pixel, destinations)
        if behind is None or behind.tile not in destinations or seat.view.unit_at(behind.tile):
            return None
        if self._cutaway and behind.tile in self._cutaway.cut:
            return None
        (x, y), zoom = self.camera.to_screen(standing_spot(seat.view.board, behind.tile)), self.camera.zoom
        off_centre = hypot((pixel[0] - x) / HALF_WIDTH, (pixel[1] - y) / HALF_HEIGHT) / zoom
        selected = seat.orders.unit is not None and seat.orders.unit.tile == tile
        return behind.tile if selected or off_centre <= MIDDLE_OF_A_TILE else None

    def pick(self, pixel: Pixel, destinations: frozenset[Tile]) -> Tile | None:
        pick = self._frame.pick(pixel, destinations) if self._frame else None
        self._veil = pick.veil if pick else frozenset()
        if pick is None or (self._cutaway and pick.unit is None and pick.tile in self._cutaway.cut):
            return None
        return pick.tile

    def draw(
        self,
        canvas: Canvas,
        seat: Seat,
        inspector: Inspector,
        marks: frozenset[Tile],
        signposts: Sequence[Signpost],
    ) -> None:
        seat.camera_controller.resize(canvas.size)
        view, preview, time = seat.view, seat.preview, seat.playback.idling_time
        self._follow(view.board)
        stage = self._stage(seat, preview, inspector, marks, signposts)
        if self._cutaway:
            stage = self._cutaway.staged(stage)
        self._paint(canvas, seat, stage, waiting=seat.commanding)
        camera = self.camera
        if inspector.shown:
            inspector.draw(canvas, camera, view.board, self.cut_level)
        markers.draw_last_seen(canvas, camera, view)
        markers.draw_objective(canvas, camera, view, self.visible_area(canvas), time)
        markers.draw_signposts(canvas, camera, view, self.visible_area(canvas), signposts)
        markers.draw_arrivals(canvas, camera, view, self.visible_area(canvas))
        markers.draw_falls(canvas, camera, view, seat.threat.falls if seat.commanding else ())
        labels = paths.draw_plan(canvas, camera, seat.orders, preview, time)
        spacing, changes = Spacing(), seat.health_changes
        ground = preview.approach.move.tile if preview.approach else preview.tile
        if ground is not None and view.unit_at(ground) is None and not seat.orders.aiming:
            spacing.taken += shields.draw_cover(canvas, camera, seat.rules, view, ground, seat.orders.unit)
        markers.draw_front(canvas, camera, view, preview.front, preview.tile)
        spacing.taken += self._plates.draw(canvas, camera, view, stage, preview, changes)
        markers.draw_marks(canvas, camera, seat.rules, view)
        self._plates.mark_selected(canvas, camera, stage, time)
        paths.draw_labels(canvas, labels, spacing)
        draw_chain(canvas, camera, view, preview, changes, spacing)
        markers.draw_effects(canvas, camera, seat.playback.effects())
        # Marks over the board bob about, and a card that kept clear of them would too.
        canvas.panels.clear()

    def draw_watched(
        self,
        canvas: Canvas,
        spectator: Spectator,
        regions: Sequence[Region] = (),
        selected: str | None = None,
    ) -> None:
        """Draw the board for someone who gives no orders."""
        spectator.camera_controller.resize(canvas.size)
        camera, view = spectator.camera_controller.camera, spectator.view
        self._follow(view.board)
        faded = pieces_hiding(self._board, [unit.tile for unit in view.units.values()], camera.rotation)
        marked = (*standing_regions(view), marked_region(self._rules, view), *regions)
        regions = tuple(region for region in marked if region.tiles)
        stage = replace(spectator.playback.stage(), regions=regions, faded=faded | self._veil)
        if selected:
            stage = replace(stage, figures=with_selection_ring(stage.figures, selected))
        self._paint(canvas, spectator, stage, waiting=not spectator.playback.busy)
        camera = self.camera
        markers.draw_last_seen(canvas, camera, view)
        self._plates.draw(canvas, camera, view, stage, Preview(), {})
        self._plates.mark_selected(canvas, camera, stage, spectator.playback.idling_time)
        markers.draw_marks(canvas, camera, self._rules, view)
        markers.draw_effects(canvas, camera, spectator.playback.effects())

    def _paint(self, canvas: Canvas, spectator: Spectator, stage: Stage, waiting: bool) -> None:
        controller = spectator.camera_controller
        camera = framed(controller.camera, spectator.playback.effects())
        self._frame = self._renderer.draw(canvas.surface, camera, stage, controller.zooming)
        still, self._last_camera = camera == self._last_camera, camera
        self._panels = self._panels[1], canvas.panels
        canvas.moving |= not (still and waiting)

    def _stage(
        self,
        seat: Seat,
        preview: Preview,
        inspector: Inspector,
        marks: frozenset[Tile],
        signposts: Sequence[Signpost],
    ) -> Stage:
        marking = Marking(
            seat.playback.stage(),
            seat.view,
            preview,
            seat.threat.regions if seat.commanding else (),
            inspector.out_of_reach(seat.view.board) if inspector.shown else None,
            marks,
            signposts,
            seat.orders.unit.name if seat.orders.unit and seat.commanding else seat.speaker,
            self._veil,
            seat.camera_controller.camera.rotation,
        )
        if marking != self._marked[0]:
            self._marked = marking, marking.staged(self._rules, self._board)
        return self._marked[1]


def _as_drawn(board: Board, rules: Ruleset) -> Board:
    """A way that these rules do not use would only mislead."""
    ways = {tile: way for tile, way in board.ways.items() if way in rules.ways}
    return replace(board, ways=ways, obstacles=frozenset())
