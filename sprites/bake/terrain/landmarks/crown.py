"""The fallen beech's crown: limbs from the trunk to its boughs, and the leaves that they have shed."""

import math
from random import Random

import numpy as np

from game.render.props.beech import CROWN_VARIANTS, LIMB_REACH
from sprites.bake.pieces.deadwood import SILVER, bough, copper_spray
from sprites.bake.pieces.layout import UP, bearings, curve, polar
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, chain, place
from sprites.bake.space import scale, vector
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, finished, noise, ramp, smooth


def _limb(dx: int, dy: int) -> Model:
    """A limb that comes down to the origin from a trunk so many tiles away."""
    start = vector((dx, dy, 0.34))
    bend = start * 0.45 + vector((-dy, dx, 0)) * 0.2 + UP * 0.2
    inside_trunk = ball(start, 0.3)
    limb = chain(curve(start, bend, UP * 0.12, 6), 0.2, 0.13, SILVER)
    return [part.rough(0.02, (9, 9, 3)).soft(0.02).cut(inside_trunk) for part in limb]


def _heap(variant: int) -> Model:
    """Leafy branches crushed against the ground, as low as a bush."""
    chance, parts = Random(f"heap/{variant}"), []
    for bearing in bearings(chance, 6):
        parts += copper_spray(chance, UP * 0.05, polar(bearing, 0.42, chance.uniform(0.1, 0.26)), 0.04, 0.19)
    return parts + copper_spray(chance, UP * 0.05, polar(chance.uniform(0, 360), 0.1, 0.42), 0.04, 0.21)


def _shed_leaves() -> Sprite:
    size, anchor, chance = (144, 288), (144, 72), chance_for("shed leaves")
    down, across = np.mgrid[: size[0], : size[1]]
    near = smooth(np.hypot(across - anchor[0], 2 * (down - anchor[1])), 144, 20)
    alpha = smooth(noise(chance, size, 1.9, 1.1) + 2.7 * near, 2.3, 2.5) * smooth(near, 0, 0.1)
    return finished(ramp(0.6 * noise(chance, size, 2.5, 1.5), "7c4018", "b87028", "e8ac48"), 1, anchor, alpha)


def crown_frames() -> dict[str, Sprite]:
    frames = {f"heap/{variant}": render(_heap(variant), lines=0.22) for variant in range(CROWN_VARIANTS)}
    for variant in range(CROWN_VARIANTS):
        model = place(bough(Random(f"bough/{variant}"), variant), scale(1.4, 1.4, 1.3))
        frames |= {f"bough/{variant}/{turn}": render(model, 90 * turn, lines=0.22) for turn in range(4)}
    span = range(-LIMB_REACH, LIMB_REACH + 1)
    frames |= {f"limb/{dx}/{dy}": render(_limb(dx, dy)) for dx in span for dy in span if math.hypot(dx, dy)}
    return frames | {"leaves": _shed_leaves().trimmed()}
