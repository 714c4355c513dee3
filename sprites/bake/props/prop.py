"""A prop's recipe, and the sheet that is made from it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from sprites.bake.props.canvas import Canvas
from sprites.bake.render import render
from sprites.bake.shapes import Model, place
from sprites.bake.sheet import SPRITES, write_sheet
from sprites.bake.space import scale, spin, unit
from sprites.bake.sprite import Sprite

SUN = unit((-0.25, 0.68, 0.72))
"""The figures' sun, which sets a prop apart from the scenery."""
PORTRAIT_SIZE = 96
ROLL_FRAMES = 8


class Prop(NamedTuple):
    """Each function takes a phase from 0 to 1, at which it is back where it began."""

    model: Callable[[float], Model] | None = None
    frames: int = 1
    paint: Callable[[Canvas, float], None] | None = None
    """Paints smoke, steam or sparks over the model."""
    rolling: Callable[[float], Model] | None = None
    """The model as it rolls towards +x."""
    top: float = 1.0
    """How much of it, from the top down, its portrait shows."""
    in_wall: bool = False
    """It faces +x, and has a picture for each even facing. It looks the same from behind."""


def idle(prop: Prop, phase: float, zoom: float = 1) -> Sprite:
    canvas = Canvas(zoom)
    if prop.model:
        canvas.paste(render(prop.model(phase), sun=SUN, zoom=zoom, samples=3))
    if prop.paint:
        prop.paint(canvas, phase)
    return canvas.sprite()


def portrait(prop: Prop) -> Sprite:
    whole = Image.fromarray(idle(prop, 0, zoom=2).pixels)
    picture = whole.crop((0, 0, whole.width, round(whole.height * prop.top)))
    picture.thumbnail((PORTRAIT_SIZE - 4, PORTRAIT_SIZE - 4), Image.Resampling.LANCZOS)
    square = Image.new("RGBA", (PORTRAIT_SIZE, PORTRAIT_SIZE))
    spare = PORTRAIT_SIZE - picture.height
    square.paste(picture, ((PORTRAIT_SIZE - picture.width) // 2, spare if prop.top < 1 else spare // 2))
    return Sprite(np.array(square), (PORTRAIT_SIZE // 2, PORTRAIT_SIZE // 2))


def bake(name: str, prop: Prop, folder: Path = SPRITES / "figures") -> None:
    frames = {"portrait": portrait(prop)}
    frames |= {f"idle/0/{n}": idle(prop, n / prop.frames) for n in range(prop.frames)}
    if prop.in_wall and prop.model:
        # Mirrored rather than turned, so that what stood clear of the viewer still does.
        across = render(place(prop.model(0), spin(yaw=90) @ scale(1, -1, 1)), sun=SUN, samples=3)
        frames |= {"idle/2/0": across, "idle/4/0": frames["idle/0/0"], "idle/6/0": across}
    if prop.rolling:
        for n in range(ROLL_FRAMES):
            model = prop.rolling(n / ROLL_FRAMES)
            frames |= {f"walk/{facing}/{n}": render(model, 45 * facing, sun=SUN) for facing in range(0, 8, 2)}
    # A palette would band what is soft.
    write_sheet(f"prop_{name}", frames, colours=None if prop.paint else 255, root=folder)
