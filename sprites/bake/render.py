"""Models into sprites, in the game's projection, with the world's origin as the anchor."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sprites.bake.march.field import FAR
from sprites.bake.march.passes import ground_shade, ink, trace
from sprites.bake.march.tables import pack
from sprites.bake.shapes import Model
from sprites.bake.space import PITCH, PIXELS_PER_UNIT, SUN, Floats, Matrix, Point, aim, spin, view_axes
from sprites.bake.sprite import Sprite, downsample

SHADOW_COLOUR = (16, 20, 46)
LINES = 0.55

Window = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels from the world's origin."""
Parts = slice | list[int]
EVERY = slice(None)


def _seen_from(direction: Point) -> Matrix:
    return aim((0, 0, 0), direction)[:3, :3].T.copy()


class Samples(NamedTuple):
    """A picture before it is inked and averaged into pixels."""

    image: Floats
    depth: Floats
    owners: NDArray[np.int64]
    """The row of the packed model whose material each sample shows, or -1."""

    def copy(self) -> "Samples":
        return Samples(self.image.copy(), self.depth.copy(), self.owners.copy())


class Tracer:
    """A model before the camera, whose parts can be drawn a few at a time."""

    def __init__(
        self, model: Model, turn: float, zoom: float, samples: int, floor: bool, pitch: float, sun: Point
    ) -> None:
        self.samples, self.pixel, self._floor = samples, 1 / (PIXELS_PER_UNIT * zoom), floor
        self._packed = packed = pack(model, spin(yaw=turn))
        self._axes = view, sun_view = view_axes(pitch), _seen_from(sun)
        self._bounds = packed.bounds(view, self.pixel), packed.bounds(sun_view), packed.bounds(np.eye(3))
        self._scratch = np.zeros((2, len(model)), np.int64), np.zeros((len(model), 3))

    def window(self, border: int, parts: Parts = EVERY) -> Window:
        on_screen = self._bounds[0][parts]
        left, top = (np.floor(on_screen[:, :2].min(0) / self.pixel).astype(int) - border).tolist()
        right, bottom = (np.ceil(on_screen[:, 3:5].max(0) / self.pixel).astype(int) + border).tolist()
        return left, top, right, bottom

    def grid(self, window: Window) -> tuple[Floats, Floats]:
        """Return where each column and row of samples is on screen, in the world's units."""
        left, top, right, bottom = (side * self.samples for side in window)
        columns, rows = np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5
        return columns * self.pixel / self.samples, rows * self.pixel / self.samples

    def trace(
        self, window: Window, drawn: Parts = EVERY, shading: Parts = EVERY, onto: Samples | None = None
    ) -> Samples:
        """Draw some parts, in the shadows of the `shading` ones, alone or into a copy of another picture."""
        columns, rows = grid = self.grid(window)
        size = len(rows), len(columns)
        made = onto.copy() if onto else Samples(np.zeros((*size, 4)), np.full(size, FAR), np.full(size, -1))
        bounds = tuple(map(_only, self._bounds, (drawn, shading, shading)))
        tables = self._packed.parts, self._packed.finishes, self._packed.points
        trace(tables, bounds, self._axes, grid, self.samples, self._floor, self._scratch, *made)  # type: ignore[arg-type]
        return made


def _only(bounds: Floats, parts: Parts) -> Floats:
    """Give every other part a box with nothing in it, which no ray meets."""
    kept = np.tile(np.repeat((FAR, -FAR), 3), (len(bounds), 1))
    kept[parts] = bounds[parts]
    return kept


def render(
    model: Model,
    turn: float = 0,
    *,
    zoom: float = 1.0,
    samples: int = 2,
    outline: float = 1.0,
    lines: float = LINES,
    floor: bool = True,
    pitch: float = PITCH,
    sun: Point = SUN,
) -> Sprite:
    """Draw a model turned by `turn` degrees from +x towards +y.

    `outline` is in pixels, and `lines` is how dark the inner lines are. `floor` hides what is below z = 0.
    """
    tracer = Tracer(model, turn, zoom, samples, floor, pitch, sun)
    left, top, _, _ = window = tracer.window(border=math.ceil(2 * outline) + 1)
    image, depth, _ = tracer.trace(window)
    ink(image, depth, float(outline * samples), samples, float(lines))
    return Sprite(downsample(image, samples), (-left, -top)).trimmed()


def render_shadow(model: Model, turn: float = 0, *, reach: float = 0.7, opacity: float = 0.45) -> Sprite:
    """Draw the shadow that a model casts on the ground, fading to nothing `reach` tiles from the origin."""
    packed = pack(model, spin(yaw=turn))
    view, sun_view = view_axes(), _seen_from(SUN)
    half_width = math.ceil(reach * PIXELS_PER_UNIT)
    half_height = math.ceil(half_width * view[2, 2])
    down, across = (np.mgrid[-half_height:half_height, -half_width:half_width] + 0.5) / PIXELS_PER_UNIT
    on_screen = across[..., None] * view[0] + down[..., None] * view[1]
    ground = on_screen - view[2] * on_screen[..., 2:] / view[2, 2]

    shade = np.zeros(down.size)
    bounds = (packed.bounds(sun_view), packed.bounds(np.eye(3)))
    scratch = np.zeros(len(model), np.int64)
    ground_shade((packed.parts, packed.points), bounds, sun_view, ground.reshape(-1, 3), scratch, shade)
    fade = np.clip((1 - np.linalg.norm(ground, axis=2) / reach) / 0.3, 0, 1)
    pixels = np.zeros((*down.shape, 4), np.uint8)
    pixels[..., :3] = SHADOW_COLOUR
    pixels[..., 3] = np.rint(np.clip(shade.reshape(down.shape) * fade * opacity, 0, 1) * 255)
    return Sprite(pixels, (half_width, half_height)).trimmed()
