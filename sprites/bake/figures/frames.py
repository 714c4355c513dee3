"""A look's frames: its poses in each facing, and its portrait."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from game.render.stage import Pose
from sprites.bake.render import render
from sprites.bake.shapes import Model, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import PIXELS_PER_UNIT, Floats, shift, unit
from sprites.bake.sprite import Sprite

ALL_ROUND = (Pose.IDLE, Pose.WALK, Pose.ATTACK)
"""The poses that have the odd facings too."""
COLOURS = 72
SUN = unit((-0.25, 0.68, 0.72))
"""Nearer the viewer than the scenery's sun, so that a figure facing us is not in its own shade."""
PORTRAIT_SIZE = 96
PORTRAIT_SUN = unit((0.35, 0.8, 0.55))


class Bust(NamedTuple):
    model: Model
    centre: Floats
    span: float
    """How much of the world the portrait shows, side to side."""


class Look(Protocol):
    def models(self, pose: Pose, facing: int) -> list[Model]:
        """Return a model for each frame of a pose. It faces +x, but is posed to be seen in `facing`."""

    def bust(self) -> Bust: ...


def facings(pose: Pose) -> range:
    return range(0, 8, 1 if pose in ALL_ROUND else 2)


def _brightened(sprite: Sprite) -> Sprite:
    """Figures are printed brighter than scenery, to stand out from it, but their outline stays dark."""
    pixels = sprite.pixels.copy()
    pixels[..., :3] = np.interp(pixels[..., :3], (0, 30, 80, 160, 255), (0, 28, 94, 180, 255)).round()
    return Sprite(pixels, sprite.anchor)


def strip(look: Look, pose: Pose, facing: int) -> list[Sprite]:
    grounded = pose not in (Pose.CLIMB, Pose.JUMP)
    return [
        _brightened(render(model, 45 * facing, sun=SUN, floor=grounded))
        for model in look.models(pose, facing)
    ]


def portrait(look: Look) -> Sprite:
    model, centre, span = look.bust()
    zoom = PORTRAIT_SIZE / (span * PIXELS_PER_UNIT)
    centred = place(model, shift(*-centre))
    pixels, (x, y) = render(centred, 22, zoom=zoom, samples=3, floor=False, pitch=8, sun=PORTRAIT_SUN)
    half = PORTRAIT_SIZE // 2
    padded = np.pad(pixels, ((half, half), (half, half), (0, 0)))
    return Sprite(padded[y : y + PORTRAIT_SIZE, x : x + PORTRAIT_SIZE], (half, half))


def bake(name: str, make: Callable[[], Look]) -> None:
    look = make()
    frames = {"portrait": portrait(look)}
    for pose in Pose:
        for facing in facings(pose):
            frames |= {f"{pose}/{facing}/{n}": sprite for n, sprite in enumerate(strip(look, pose, facing))}
    write_sheet(f"figures/{name}", frames, colours=COLOURS)
