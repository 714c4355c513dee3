"""A look's frames: its poses in each facing, and its portrait."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.render.stage import Pose
from sprites.bake.march.passes import ink
from sprites.bake.render import LINES, Tracer, render
from sprites.bake.shapes import Model, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import PIXELS_PER_UNIT, Floats, shift, unit
from sprites.bake.sprite import Sprite, downsample

ALL_ROUND = (Pose.IDLE, Pose.WALK, Pose.ATTACK)
"""The poses that have the odd facings too."""
COLOURS = 72
SUN = unit((-0.25, 0.68, 0.72))
"""Nearer the viewer than the scenery's sun, so that a figure facing us is not in its own shade."""
PORTRAIT_SIZE = 96
PORTRAIT_TURN, PORTRAIT_PITCH = 22, 8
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


def is_grounded(pose: Pose) -> bool:
    return pose not in (Pose.CLIMB, Pose.JUMP)


def brightened(channels: NDArray[Any]) -> Floats:
    """Figures are printed brighter than scenery, to stand out from it, but their outline stays dark."""
    lifted: Floats = np.interp(channels, (0, 30, 80, 160, 255), (0, 28, 94, 180, 255))
    return lifted


def strip(look: Look, pose: Pose, facing: int) -> list[Sprite]:
    sprites = [
        render(model, 45 * facing, sun=SUN, floor=is_grounded(pose)) for model in look.models(pose, facing)
    ]
    for sprite in sprites:
        sprite.pixels[..., :3] = brightened(sprite.pixels[..., :3]).round()
    return sprites


def portrait(look: Look, size: int = PORTRAIT_SIZE, samples: int = 3, outline: float = 1.0) -> Sprite:
    model, centre, span = look.bust()
    zoom, half, margin = size / (span * PIXELS_PER_UNIT), size // 2, math.ceil(2 * outline) + 1
    tracer = Tracer(
        place(model, shift(*-centre)), PORTRAIT_TURN, zoom, samples, False, PORTRAIT_PITCH, PORTRAIT_SUN
    )
    reach = half + margin
    image, depth, _ = tracer.trace((-reach, -reach, reach, reach))
    ink(image, depth, float(outline * samples), samples, LINES)
    return Sprite(downsample(image, samples)[margin:-margin, margin:-margin], (half, half))


def bake(name: str, make: Callable[[], Look]) -> None:
    look = make()
    frames = {"portrait": portrait(look)}
    for pose in Pose:
        for facing in facings(pose):
            frames |= {f"{pose}/{facing}/{n}": sprite for n, sprite in enumerate(strip(look, pose, facing))}
    write_sheet(f"figures/{name}", frames, colours=COLOURS)
