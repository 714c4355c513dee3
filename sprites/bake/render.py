"""Models into sprites, in the game's projection, with the world's origin as the anchor."""

import math

import numpy as np

from sprites.bake.march.field import FAR
from sprites.bake.march.passes import ground_shade, ink, trace
from sprites.bake.march.tables import pack
from sprites.bake.shapes import Model
from sprites.bake.space import PITCH, PIXELS_PER_UNIT, SUN, Matrix, Point, aim, spin, view_axes
from sprites.bake.sprite import Sprite, downsample

SHADOW_COLOUR = (16, 20, 46)


def _seen_from(direction: Point) -> Matrix:
    return aim((0, 0, 0), direction)[:3, :3].T.copy()


def render(
    model: Model,
    turn: float = 0,
    *,
    zoom: float = 1.0,
    samples: int = 2,
    outline: float = 1.0,
    lines: float = 0.55,
    floor: bool = True,
    pitch: float = PITCH,
    sun: Point = SUN,
) -> Sprite:
    """Draw a model turned by `turn` degrees from +x towards +y.

    `outline` is in pixels, and `lines` is how dark the inner lines are. `floor` hides what is below z = 0.
    """
    packed = pack(model, spin(yaw=turn))
    view, sun_view = view_axes(pitch), _seen_from(sun)
    pixel = 1 / (PIXELS_PER_UNIT * zoom)
    on_screen = packed.bounds(view, margin=pixel)
    border = math.ceil(2 * outline) + 1
    left, top = (np.floor(on_screen[:, :2].min(0) / pixel).astype(int) - border).tolist()
    right, bottom = (np.ceil(on_screen[:, 3:5].max(0) / pixel).astype(int) + border).tolist()
    columns = (np.arange(left * samples, right * samples) + 0.5) * pixel / samples
    rows = (np.arange(top * samples, bottom * samples) + 0.5) * pixel / samples

    image = np.zeros((len(rows), len(columns), 4))
    depth = np.full(image.shape[:2], FAR)
    tables = (packed.parts, packed.finishes, packed.points)
    bounds = (on_screen, packed.bounds(sun_view), packed.bounds(np.eye(3)))
    scratch = (np.zeros((2, len(model)), np.int64), np.zeros((len(model), 3)))
    trace(tables, bounds, (view, sun_view), (columns, rows), samples, floor, scratch, image, depth)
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
