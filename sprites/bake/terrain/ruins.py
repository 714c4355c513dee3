"""Walls that stand in the open: their tops have fallen, and ivy has got into them."""

from random import Random

import numpy as np

from game.render.props.pieces import RUIN_VARIANTS, RUINS
from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.barriers import WALL_STAINS, arms, course
from sprites.bake.pieces.foliage import Leaves, clump
from sprites.bake.pieces.layout import polar
from sprites.bake.pieces.piece import JOIN_MASKS, shadow
from sprites.bake.pieces.stone import CREVICE, block, lichened, tinted
from sprites.bake.pieces.undergrowth import OLIVE, tuft
from sprites.bake.render import render
from sprites.bake.shapes import Model, box, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import spin
from sprites.bake.sprite import Sprite

IVY = Leaves("1f4a2c", "3c7a3a", "8cba54", 0.044, 0.03, 12)
COURSE = 0.2
AT_THE_JOINT = 5
"""Courses at a tile's edge. It is the same on all, so that any two meet, and it still hides a figure."""
AT_THE_MIDDLE = (7, 6, 6)


def _broken_wall(chance: Random, length: float, middle_courses: int) -> Model:
    parts = [box((length / 2 - 0.02, 0, 0.2), (length / 2 - 0.02, 0.18, 0.2), CREVICE)]
    end_courses = AT_THE_JOINT if length == 0.5 else AT_THE_JOINT - 2
    for level in range(max(middle_courses, end_courses) + 1):
        for middle, half in course(chance, -0.12 * (level % 2), length, 2 + level % 2):
            courses = np.interp(middle, (0.05, length - 0.08), (middle_courses, end_courses))
            # Each leaf of the wall has lost its own stones.
            for leaf in (-0.115, 0.115):
                if (missing := level + 1 - courses - 0.5 * np.sin(leaf * 9 + middle_courses * 2)) > 0.3:
                    continue
                size = (half - 0.003, 0.113 + chance.uniform(0, 0.012), COURSE / 2 - 0.003)
                colour = tinted(chance, "a8a49c", 0.4).colour
                finish = Material(colour, "7c9448", Pattern.TOP, 0.3, 6.0, 0.08, grain=0.13)
                stone = box((middle, leaf, COURSE * (level + 0.5)), size, finish, 0.028).rough(0.013, 9.0)
                if missing > -0.7:
                    stone = stone.turned(*(chance.uniform(-7, 7) for _ in range(3)))
                parts.append(lichened(chance, stone, WALL_STAINS, chance.randrange(2)))
    return parts


def _ivy(chance: Random, length: float) -> Model:
    side, along, parts = chance.choice((-0.21, 0.21)), chance.uniform(0.2, length - 0.15), []
    for z in np.arange(0.1, chance.uniform(0.6, 1.0), 0.14).tolist():
        spot = np.array([along + chance.uniform(-0.07, 0.07), side, z])
        parts += clump(chance, spot, (0.17 - 0.09 * z, 0.06, 0.11), IVY, -0.3)
    return parts


def ruin(variant: int, mask: int) -> Model:
    chance, parts = Random(f"ruin/{variant}/{mask}"), []
    for yaw, length in arms(mask):
        arm = _broken_wall(chance, length, AT_THE_MIDDLE[variant])
        arm += _ivy(chance, length) if chance.random() < 0.55 else []
        parts += place(arm, spin(yaw=yaw))
    for bearing in chance.sample(range(45, 360, 90), 2):
        parts.append(
            block(chance, polar(bearing, 0.44, 0.04), (0.11, 0.08, 0.08), tinted(chance, "a09c94"), 10)
        )
        parts += tuft(chance, polar(bearing + 20, 0.4), OLIVE)
    return parts


def bake_ruins() -> None:
    frames: dict[str, Sprite] = {}
    for variant, mask in np.ndindex(RUIN_VARIANTS, JOIN_MASKS):
        model = ruin(variant, mask)
        frames |= {f"{variant}/{mask}": render(model, lines=0.42), f"{variant}/{mask}/shadow": shadow(model)}
    write_sheet(RUINS, frames, colours=255)
