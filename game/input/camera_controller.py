"""Moves the camera smoothly, for the player and after the action."""

from dataclasses import replace
from math import dist, exp, inf

import pygame

from game.level.board import Board
from game.render.camera import ZOOM_STEPS, Camera, Pixel, Spot
from game.render.ground import extent
from game.render.playback.motion import between

# The share of the remaining way that is covered in a second, as a rate.
GLIDE_RATE = 7.0
ZOOM_RATE = 22.0
PAN_HEIGHTS_A_SECOND = 1.1
TAP_HEIGHTS = 0.06
# The part of the window that the HUD leaves clear, as shares of its size.
CLEAR_AREA = (0.24, 0.33, 0.52, 0.42)
HEIGHT_AT_FULL_ZOOM = 1400
# A small window gives up some of the board, so that its figures can still be told apart.
CRAMPED_HEIGHT_AT_FULL_ZOOM = 1150
READABLE_ZOOM = 0.75


def usual_zoom(size: tuple[int, int]) -> float:
    """Return the zoom that shows about as much of the board in any window."""
    wanted = max(size[1] / HEIGHT_AT_FULL_ZOOM, min(size[1] / CRAMPED_HEIGHT_AT_FULL_ZOOM, READABLE_ZOOM))
    return min(ZOOM_STEPS, key=lambda step: abs(step - wanted))


class CameraController:
    def __init__(self, board: Board, camera: Camera) -> None:
        self.board = board
        """The camera keeps to it. It grows as rooms are found."""
        self.camera = camera
        self.reduced_motion = False
        """Cut to each new view, rather than gliding there."""
        self._destination: Spot | None = None
        self._zoom = camera.zoom
        self._zoom_about: Pixel | None = None

    @classmethod
    def looking_at(cls, board: Board, focus: Spot, size: tuple[int, int]) -> "CameraController":
        return cls(board, Camera(size, focus, usual_zoom(size), level_pixels=board.looks.level_pixels))

    @property
    def zooming(self) -> bool:
        return self.camera.zoom != self._zoom

    def adopt(self, other: "CameraController") -> None:
        """Copy another controller's position, rotation and zoom."""
        self.camera = replace(other.camera, level_pixels=self.camera.level_pixels)
        self._zoom = other._zoom

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.camera.size:
            self.camera = replace(self.camera, size=size)

    def pan(self, right: float, down: float) -> None:
        self._destination = None
        self.camera = replace(self.camera, focus=self._on_board(self.camera.panned(right, down).focus))

    def tap(self, right: int, down: int) -> None:
        """Glide a little way, for a key that is released before a frame has seen it held."""
        pixels = TAP_HEIGHTS * self.camera.size[1]
        self._destination = self._on_board(self.camera.panned(right * pixels, down * pixels).focus)

    def zoom(self, steps: int, about: Pixel | None) -> None:
        index = min(max(ZOOM_STEPS.index(self._zoom) + steps, 0), len(ZOOM_STEPS) - 1)
        self._zoom, self._zoom_about = ZOOM_STEPS[index], about

    def rotate(self, quarters: int) -> None:
        self.camera = replace(self.camera, rotation=(self.camera.rotation + quarters) % 4)

    def centre(self, spot: Spot) -> None:
        self._destination = spot

    def keep_in_view(self, spot: Spot) -> None:
        """Glide just far enough to bring a spot clear of the HUD, with a little to spare."""
        width, height = self.camera.size
        left, top, across, down = CLEAR_AREA
        clear = pygame.FRect(left * width, top * height, across * width, down * height)
        bound_for = replace(self.camera, focus=self._destination or self.camera.focus)
        x, y = bound_for.to_screen(spot)
        if not clear.collidepoint(x, y):
            inside = pygame.FRect(x, y, 0, 0).clamp(clear.scale_by(0.55))
            self._destination = bound_for.panned(x - inside.x, y - inside.y).focus

    def update(self, seconds: float, panning: tuple[float, float] = (0, 0)) -> None:
        if panning != (0, 0):
            pixels = PAN_HEIGHTS_A_SECOND * self.camera.size[1] * seconds
            self.pan(panning[0] * pixels, panning[1] * pixels)
        easing_seconds = inf if self.reduced_motion else seconds
        if self._destination:
            focus = between(self.camera.focus, self._destination, 1 - exp(-GLIDE_RATE * easing_seconds))
            if dist(focus, self._destination) < 0.01:
                focus, self._destination = self._destination, None
            self.camera = replace(self.camera, focus=focus)
        if self.camera.zoom != self._zoom:
            zoom = self._zoom + (self.camera.zoom - self._zoom) * exp(-ZOOM_RATE * easing_seconds)
            middle = (self.camera.size[0] // 2, self.camera.size[1] // 2)
            settled = abs(zoom / self._zoom - 1) < 0.01
            self.camera = self.camera.zoomed(self._zoom if settled else zoom, self._zoom_about or middle)

    def _on_board(self, focus: Spot) -> Spot:
        (left, top), (right, bottom) = extent(self.board)
        x, y = min(max(focus.x, left - 1), right + 1), min(max(focus.y, top - 1), bottom + 1)
        return Spot(x, y, focus.z)
