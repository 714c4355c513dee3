"""The isometric projection, and where the window looks."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.level.looks import LEVEL_PIXELS

# Pixels at zoom 1.
HALF_WIDTH = 64
HALF_HEIGHT = 32
LEVEL = LEVEL_PIXELS
"""What our own art is made for. A board may have another."""

ZOOM_STEPS = (0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1.0, 1.25, 1.5, 2.0)
"""The zooms that the camera rests at: those that keep all three measures whole."""

Pixel = tuple[int, int]


class Spot(NamedTuple):
    """A point over the board. Whole x and y are a tile's centre, and z is in levels."""

    x: float
    y: float
    z: float = 0.0


def turned(x: float, y: float, rotation: int) -> tuple[float, float]:
    """Turn board axes into view axes, where x runs down and right, and y down and left."""
    return ((x, y), (-y, x), (-x, -y), (y, -x))[rotation % 4]


def project(spot: Spot, rotation: int, zoom: float, level_pixels: int = LEVEL) -> tuple[float, float]:
    """Return a spot's offset in pixels from the centre of tile (0, 0) at height 0."""
    x, y = turned(spot.x, spot.y, rotation)
    return (x - y) * HALF_WIDTH * zoom, ((x + y) * HALF_HEIGHT - spot.z * level_pixels) * zoom


@dataclass(frozen=True)
class Camera:
    size: tuple[int, int]
    focus: Spot
    """What is at the middle of the window, and so what a rotation turns about."""
    zoom: float = 0.75
    rotation: int = 0
    level_pixels: int = LEVEL
    """That of the board that it looks at."""
    painted_zoom: float | None = None
    """For a passing close-up: the board stays painted at this zoom, and the picture is scaled."""

    @cached_property
    def origin(self) -> Pixel:
        """Where tile (0, 0) is on screen. Rounded once, so that tiles never shift against each other."""
        x, y = project(self.focus, self.rotation, self.zoom, self.level_pixels)
        return round(self.size[0] / 2 - x), round(self.size[1] / 2 - y)

    def to_screen(self, spot: Spot) -> Pixel:
        x, y = project(spot, self.rotation, self.zoom, self.level_pixels)
        left, top = self.origin
        return left + round(x), top + round(y)

    def panned(self, right: float, down: float) -> "Camera":
        """Move the focus by a distance on screen."""
        across, along = right / (HALF_WIDTH * self.zoom), down / (HALF_HEIGHT * self.zoom)
        dx, dy = turned((along + across) / 2, (along - across) / 2, -self.rotation)
        return replace(self, focus=Spot(self.focus.x + dx, self.focus.y + dy, self.focus.z))

    def zoomed(self, zoom: float, about: Pixel) -> "Camera":
        """Change the zoom, keeping what is under one pixel in place."""
        right, down = about[0] - self.size[0] / 2, about[1] - self.size[1] / 2
        return replace(self.panned(right, down), zoom=zoom).panned(-right, -down)
