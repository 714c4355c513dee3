"""A door in a stone arch. It faces +x, and the wall that it stands in runs along y."""

from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.layout import UP
from sprites.bake.pieces.stone import tinted
from sprites.bake.props.parts import IRON, STEEL
from sprites.bake.props.prop import Prop
from sprites.bake.shapes import Model, ball, box, cylinder, limb, place, torus
from sprites.bake.space import shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, TREAD

OPENING = 0.35
"""Half the width of the gap, and the radius of its arch."""
SPRING = 0.98
"""The height at which the arch starts to curve."""
ARCH_STONES = 7
PLANKS = 5


def _arch() -> Model:
    chance, depth, middle = Random(4), 0.13, (OPENING + 0.5) / 2
    parts = [box(UP * 0.005, (0.2, OPENING, 0.02), TREAD)]
    for side in (1, -1):
        for n in range(4):
            half = (depth + 0.025 * (n % 2 == 0), 0.5 - middle, SPRING / 8 - 0.003)
            parts.append(
                box((0, side * middle, SPRING * (n + 0.5) / 4), half, tinted(chance, "cfc6b4"), 0.02)
            )
    for n in range(ARCH_STONES):
        key = n == ARCH_STONES // 2
        half = (depth + 0.03 * key, 0.098, 0.078 + 0.03 * key)
        stone = box(UP * (middle + 0.02 * key), half, ACCENT if key else tinted(chance, "cfc6b4"), 0.02)
        parts.append(stone.placed(shift(z=SPRING) @ spin(roll=180 * (n + 0.5) / ARCH_STONES - 90)))
    return parts


def _leaf() -> Model:
    """Shut, and hinged at -y."""
    width, parts = 2 * OPENING / PLANKS, []
    outline = limb(UP * -1, UP * SPRING, OPENING, OPENING)
    for n in range(PLANKS):
        oak = Material(("b06a2c", "985622")[n % 2], "7c441c", amount=0.3, frequency=(30, 30, 3), glow=0.3)
        plank = box((0, width * (n + 0.5) - OPENING, 0.69), (0.03, width / 2 - 0.003, 0.66), oak, 0.014)
        parts.append(plank.clipped(outline))
    for z in (0.26, 1.05):
        parts.append(box(UP * z, (0.04, OPENING - 0.01, 0.045), IRON))
        parts += [ball((x, y, z), 0.02, STEEL) for x in (-0.04, 0.04) for y in (-0.26, -0.09, 0.09, 0.26)]
    # The ring is high enough to show when the renderer lowers the door with its wall.
    for x in (-1, 1):
        parts.append(cylinder((0, 0.16, 0.89), (0.05 * x, 0.16, 0.89), 0.055, IRON))
        parts.append(torus((0.06 * x, 0.16, 0.81), 0.075, 0.021, ACCENT).turned(pitch=90))
    return parts


def door(_phase: float) -> Model:
    return _arch() + place(_leaf(), shift(x=0.06))


def open_door(_phase: float) -> Model:
    """The leaf hangs from the far post and swings at the viewer, so that it never hides the gap."""
    hinge = shift(-0.03, 0.02 - OPENING) @ spin(yaw=-86) @ shift(y=OPENING)
    return _arch() + place(_leaf(), hinge)


PROPS = {"door": Prop(door, in_wall=True), "open_door": Prop(open_door, in_wall=True)}
