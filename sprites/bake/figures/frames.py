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
COLOURS = 96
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


def frame(model: Model, facing: int) -> Sprite:
    return render(model, 45 * facing)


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
            models = look.models(pose, facing)
            frames |= {f"{pose}/{facing}/{n}": frame(model, facing) for n, model in enumerate(models)}
    write_sheet(f"figures/{name}", frames, colours=COLOURS)
