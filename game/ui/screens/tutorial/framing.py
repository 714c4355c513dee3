"""Keeps what a lesson is about clear of the coach's card and the panels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pygame import FRect

from game.input.camera_controller import CameraController
from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import ZOOM_STEPS, Camera, Spot
from game.render.ground import standing_spot

# The room that a figure takes, in pixels at zoom 1 from its feet: its plate is above it.
ABOVE, BESIDE, BELOW = 165, 64, 32


def bring_into(
    room: FRect,
    camera_controller: CameraController,
    board: Board,
    tiles: Iterable[Tile],
    always: bool = False,
) -> None:
    """Centre tiles in a part of the window, zooming out to fit. Without `always`, only if one is outside."""
    spots, camera = [standing_spot(board, tile) for tile in tiles], camera_controller.camera
    if not spots or (not always and room.contains(_extent(camera, spots))):
        return
    extent = _extent(camera, spots)
    fitting = camera.zoom * min(1, room.width / extent.width, room.height / extent.height)
    zoom = max((step for step in ZOOM_STEPS if step <= fitting), default=ZOOM_STEPS[0])
    camera_controller.zoom(-sum(zoom < step <= camera.zoom for step in ZOOM_STEPS), None)
    camera = replace(camera, zoom=zoom)
    extent = _extent(camera, spots)
    camera_controller.centre(
        camera.panned(extent.centerx - room.centerx, extent.centery - room.centery).focus
    )


def _extent(camera: Camera, spots: Sequence[Spot]) -> FRect:
    zoom = camera.zoom
    figure = FRect(-BESIDE * zoom, -ABOVE * zoom, 2 * BESIDE * zoom, (ABOVE + BELOW) * zoom)
    first, *others = (figure.move(camera.to_screen(spot)) for spot in spots)
    return first.unionall(others)
