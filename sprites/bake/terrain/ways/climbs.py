"""Ladders, ledges and the Rope. Each is modelled with its wall at +x."""

import numpy as np

from sprites.bake.shapes import Model, ball, box, chain, limb, place, plate, torus
from sprites.bake.space import LEVEL_HEIGHT, Point, scale, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, BLEACHED, LOG, ROPE, TIMBER, TREAD

OVERHANG = 0.34
STAKE = (-0.4, -0.3, 0.42)
"""Where a ledge's hand-line is tied, on the upper tile."""


def ladder(bottom: float = 0, overhang: float = OVERHANG) -> Model:
    """The part above some height, of a ladder that runs on past the rim."""
    top = 2 * LEVEL_HEIGHT + overhang

    def at(z: float, y: float) -> tuple[float, float, float]:
        return 0.22 + 0.22 * z / (2 * LEVEL_HEIGHT + OVERHANG), y, z

    rails = [limb(at(bottom, y), at(top, y), 0.038, 0.034, LOG) for y in (-0.21, 0.21)]
    rungs = [z for z in np.arange(0.15, top - 0.05, 0.2) if z > bottom]
    tips = [limb(at(top - 0.09, y), at(top, y), 0.048, 0.044, ACCENT) for y in (-0.21, 0.21)]
    return rails + tips + [limb(at(z, -0.26), at(z, 0.26), 0.031, 0.031, BLEACHED) for z in rungs]


def ladder_landing() -> Model:
    """Enough rungs to be known for a ladder, and a beam on the upper tile, whose rim is at -x."""
    rungs = place(ladder(2 * LEVEL_HEIGHT, overhang=0.64), shift(-1, 0, -2 * LEVEL_HEIGHT))
    return [*rungs, box((-0.44, 0, 0.02), (0.06, 0.3, 0.03), TIMBER)]


def unused_ladder() -> Model:
    return place(ladder(), shift(-0.42, 0, 0.4) @ spin(pitch=90) @ scale(1, 1, 0.55))


def shelf(x: float, y: float, z: float, size: float) -> Model:
    """A rough step that juts from the wall."""
    return [box((x, y, z - 0.14), (size, size, 0.14), TREAD, 0.035).rough(0.022, 7).turned(yaw=20 * y)]


def _hand_line(start: Point, end: Point, knots: int) -> Model:
    shares = np.linspace(0, 1, knots + 2)
    points = np.linspace(start, end, knots + 2) - np.outer(shares * (1 - shares), (0, 0, 0.3))
    return chain(list(points), 0.017, 0.017, ROPE) + [ball(knot, 0.038, ROPE) for knot in points[1:-1]]


def ledge() -> Model:
    """Steps that climb across the wall, and a knotted line from the stake above them to a peg."""
    spots = ((0.3, 0.3, 0.26, 0.19), (0.35, 0.02, 0.54, 0.16), (0.38, -0.26, 0.8, 0.14))
    steps = [part for x, y, up, size in spots for part in shelf(x, y, up * LEVEL_HEIGHT, size)]
    (x, y, z), peg = STAKE, (0.04, 0.36, 0.3)
    line = _hand_line((x + 1, y, z + LEVEL_HEIGHT), peg, 4)
    return [*steps, *line, limb((0.06, 0.36, 0), (0.04, 0.36, 0.34), 0.03, 0.036, TIMBER)]


def ledge_landing(hidden: bool) -> Model:
    """A stake with a pennant, on the upper tile, whose rim is at -x.

    Where that hides the ledge, the top steps are drawn going over the rim.
    """
    x, y, z = STAKE
    pennant = plate([(0, 0), (0.3, 0.08), (0, 0.2)], 0.02, ACCENT)
    pennant = pennant.placed(shift(x, y, z + 0.05) @ spin(yaw=-45))
    parts = [
        limb((x, y, 0), (x, y, z + 0.24), 0.04, 0.032, TIMBER),
        torus(STAKE, 0.045, 0.024, ROPE),
        pennant,
    ]
    if hidden:
        for step in ((-0.4, 0.0, 0.04), (-0.68, 0.14, -0.05)):
            parts.append(box(step, (0.12, 0.19, 0.035), TREAD, 0.03).rough(0.015, 7))
    return parts


def rope(reach: float, drop: int) -> Model:
    top = max(drop, 0.5) * LEVEL_HEIGHT
    hang = [
        (reach - 0.02, 0, top + 0.04),
        (reach - 0.11, 0.01, top - 0.06),
        (reach - 0.13, -0.02, top / 2),
        (reach - 0.17, 0.03, 0.03),
    ]
    knots = [ball((reach - 0.125, -0.005, z), 0.042, ROPE) for z in np.arange(0.16, top - 0.08, 0.16)]
    coil = [
        torus((reach - 0.24, 0.08, z), radius, 0.024, ROPE) for z, radius in ((0.02, 0.11), (0.055, 0.08))
    ]
    return chain(hang, 0.026, 0.026, ROPE) + knots + coil


def stake(reach: float) -> Model:
    x = 0.24 - reach
    loops = [torus((x, 0, z), 0.05, 0.022, ROPE) for z in (0.08, 0.125)]
    line = chain([(x, 0, 0.1), (-reach - 0.02, 0, 0.04), (-reach - 0.08, 0, -0.03)], 0.026, 0.026, ROPE)
    return [limb((x - 0.02, 0, 0), (x + 0.04, 0, 0.27), 0.035, 0.045, TIMBER), *loops, *line]
