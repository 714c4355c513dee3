"""The window's icon: a stepped crag with a pennant on top."""

import numpy as np

from sprites.bake.material import Material, Pattern
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, box, cylinder, plate
from sprites.bake.space import shift, spin
from sprites.bake.sprite import Sprite

SIZE = 256
STEP = 0.3
ROCK = Material("c2a582", "a4876a", Pattern.STRATA, amount=0.35, frequency=6.6, softness=0.2)


def _terrace(level: int, half: float, back: float, grass: str) -> Model:
    top = (level + 1) * STEP
    rock = box((-back, -back, top - STEP / 2 - 0.02), (half, half, STEP / 2 + 0.01), ROCK, 0.03)
    turf = box((-back, -back, top - 0.025), (half + 0.02, half + 0.02, 0.04), grass, 0.025)
    return [rock.rough(0.012, (9, 9, 5)), turf.rough(0.006, 14)]


def emblem() -> Sprite:
    pole = (-0.2, -0.2)
    pennant = plate(
        [(0, 0), (0.3, -0.03), (0.72, -0.02), (0.5, -0.2), (0.7, -0.39), (0.3, -0.39), (0, -0.42)],
        0.04,
        Material("3f8cf0", glow=0.25),
    )
    model = [
        *_terrace(0, 0.62, 0, "6fa843"),
        *_terrace(1, 0.43, 0.11, "93bd4e"),
        *_terrace(2, 0.24, 0.2, "c3d070"),
        cylinder((*pole, 0.9), (*pole, 1.62), 0.035, "f1e6c8"),
        ball((*pole, 1.64), 0.06, Material("e8b13f", metal=1)),
        pennant.rough(0.012, (7, 1, 2)).placed(shift(*pole, 1.56) @ spin(yaw=-45)),
    ]
    picture = render(model, zoom=1.26, samples=3, outline=3).pixels
    spare_y, spare_x = SIZE - picture.shape[0], SIZE - picture.shape[1]
    margins = [(spare // 2, spare - spare // 2) for spare in (spare_y, spare_x, 0)]
    return Sprite(np.pad(picture, margins), (SIZE // 2, SIZE // 2))
