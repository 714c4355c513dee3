"""The beech's trunk, one tile's length at a time. It is anchored on the level that figures walk on."""

import numpy as np

from game.render.props.beech import REPEAT
from sprites.bake.space import LEVEL_HEIGHT, PIXELS_PER_UNIT, SUN, spin, view_axes
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import Field, chance_for, coat, finished, noise, ramp, rough_noise, smooth

SAMPLES = 2
ALONG, AROUND = 200, 1000
"""Points of bark to a tile's length, and round the girth."""
CANVAS, ANCHOR = (272, 304), (152, 128)
WARM, SKY = np.array([0.74, 0.66, 0.56]), np.array([0.44, 0.44, 0.55])
TAPER_ALONG, TAPER = (0, 2, 5, 9), (0.82, 0.7, 0.57, 0.38)
"""Its half width at so many tiles from the butt."""


class Bark:
    """Maps over REPEAT tiles of trunk, indexed [along, around]."""

    def __init__(self) -> None:
        chance, size = chance_for("trunk"), (REPEAT * ALONG, AROUND)
        self.angle = np.linspace(-np.pi, np.pi, AROUND, endpoint=False)[None, :]
        wrinkles = smooth(np.abs(noise(chance, size, 34, 5)), 0.2, 0.03) * smooth(
            noise(chance, size, 50, 22), 0.3, 1.2
        )
        eyes = smooth(noise(chance, size, 20, 9), 2.1, 2.5)
        moss = smooth(rough_noise(chance, size, 30, 50, 5) - 1.2 * np.cos(self.angle), 0.15, 0.5)
        sinews = noise(chance, size, 13, 170)
        tone = 0.3 * rough_noise(chance, size, 30, 50) + 0.4 * sinews + 0.08 * noise(chance, size, 8, 1.5)
        colour = coat(
            ramp(tone, "5c5850", "94948a", "c4c4b4"), "4c4e56", np.maximum(wrinkles * 0.5, eyes * 0.8)
        )
        colour = coat(colour, "c4d0a8", smooth(rough_noise(chance, size, 12, 12), 1.5, 1.7) * 0.7)
        self.colour = coat(colour, ramp(0.45 * rough_noise(chance, size, 9, 9), "38602a", "6c923c"), moss)
        self.relief = 0.04 * sinews + 0.05 * noise(chance, size, 55, 70) - 0.006 * wrinkles - 0.02 * eyes
        self.relief += moss * (0.02 + 0.004 * noise(chance, size, 3, 3))
        self.splinters = noise(chance, (1, AROUND), 5)


def length_of_trunk(bark: Bark, heading: int, length: int, tip: bool) -> Sprite:
    steps = np.arange(-6, ALONG + 6 + ALONG // 2 * tip)
    rows, x = (steps + length * ALONG) % (REPEAT * ALONG), (steps / ALONG - 0.5)[:, None]
    from_butt = length + x + 0.5
    flutes = 1 + 0.5 * np.cos(bark.angle * 9)
    girth = np.interp(from_butt, TAPER_ALONG, TAPER) * (1 + 0.16 * smooth(from_butt, 1.8, -0.3) ** 2 * flutes)
    # However thick it is, its top stays near the level that figures walk on.
    depth = np.interp(from_butt, TAPER_ALONG, TAPER) * 0.8
    axis = LEVEL_HEIGHT + 0.02 + 0.5 * (depth - TAPER[-1] * 0.8) - depth
    girth, colour = girth * (1 + bark.relief[rows]), bark.colour[rows]
    x = x + np.zeros_like(girth)
    if tip:
        # The break: the surface turns inwards, and shows pale splintered wood.
        inward = smooth(x, 0.42, 1.02)
        rings = ramp(0.4 * np.sin(inward * 26) + 0.3 * bark.splinters, "c08c4e", "f0d092")
        colour, girth = coat(colour, rings, smooth(inward, 0.01, 0.05)), girth * (1 - inward)
        x = np.minimum(x, 0.44) + 0.06 * bark.splinters * smooth(x, 0.1, 0.44) * (1 - inward) + 0.08 * inward
    bend = 0.07 * np.sin((length + x) * 2 * np.pi / REPEAT)
    y, z = girth * np.sin(bark.angle) + bend, 0.8 * girth * np.cos(bark.angle) + axis
    points = np.stack([x, y, z - LEVEL_HEIGHT], axis=-1) @ spin(yaw=90 * heading)[:3, :3].T
    normal = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True) + 1e-12
    light = WARM * smooth(normal @ SUN, 0, 1.05)[..., None] + SKY * (0.85 + 0.2 * normal[..., 2:])
    light *= 0.42 + 0.58 * smooth(z, -0.05, 0.44)[..., None]
    seen = (z > -0.02) & (normal @ view_axes()[2] > -0.25)
    return _splatted(points[seen], (colour * light)[seen], x[seen])


def _splatted(points: Field, colours: Field, along: Field) -> Sprite:
    """Draw points from back to front, and ink the outline except where the next length joins on."""
    across, down, near = (points @ view_axes().T).T
    order = np.argsort(near, kind="stable")
    columns = ((across[order] * PIXELS_PER_UNIT + ANCHOR[0]) * SAMPLES).astype(int)
    rows = ((down[order] * PIXELS_PER_UNIT + ANCHOR[1]) * SAMPLES).astype(int)
    size = (CANVAS[0] * SAMPLES, CANVAS[1] * SAMPLES)
    picture, alpha, inked = np.zeros((*size, 3)), np.zeros(size), np.abs(along[order]) < 0.495
    for dx, dy in ((0, -3), (0, 3), (-2, 0), (2, 0)):
        picture[rows[inked] + dy, columns[inked] + dx] = 0.14, 0.12, 0.13
        alpha[rows[inked] + dy, columns[inked] + dx] = 1
    for dx, dy in ((0, 1), (1, 0), (0, 0)):
        picture[rows + dy, columns + dx], alpha[rows + dy, columns + dx] = colours[order], 1
    return finished(picture, SAMPLES, ANCHOR, alpha).trimmed()
