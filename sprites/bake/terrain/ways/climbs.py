"""Ladders, ledges and the Rope. Each is modelled with its wall at +x."""

import numpy as np

from sprites.bake.shapes import Model, ball, box, chain, crag, limb, place, torus
from sprites.bake.space import LEVEL_HEIGHT, scale, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, LOG, ROPE, TIMBER, TREAD

OVERHANG = 0.34


def ladder(bottom: float = 0, overhang: float = OVERHANG) -> Model:
    """The part above some height, of a ladder that runs on past the rim."""
    top = 2 * LEVEL_HEIGHT + overhang

    def at(z: float, y: float) -> tuple[float, float, float]:
        return 0.22 + 0.22 * z / (2 * LEVEL_HEIGHT + OVERHANG), y, z

    rails = [limb(at(bottom, y), at(top, y), 0.038, 0.034, LOG) for y in (-0.21, 0.21)]
    rungs = [z for z in np.arange(0.15, top - 0.05, 0.2) if z > bottom]
    return rails + [limb(at(z, -0.26), at(z, 0.26), 0.031, 0.031, ACCENT) for z in rungs]


def ladder_landing() -> Model:
    """Enough rungs to be known for a ladder, and a beam on the upper tile, whose rim is at -x."""
    rungs = place(ladder(2 * LEVEL_HEIGHT, overhang=0.64), shift(-1, 0, -2 * LEVEL_HEIGHT))
    return [*rungs, box((-0.44, 0, 0.02), (0.06, 0.3, 0.03), TIMBER)]


def unused_ladder() -> Model:
    return place(ladder(), shift(-0.42, 0, 0.4) @ spin(pitch=90) @ scale(1, 1, 0.55))


def shelf(x: float, y: float, z: float, size: float, seed: int) -> Model:
    """A slab that juts from the wall, with a daub of the accent on its nose."""
    slab = crag((x, y, z - 0.02), (size * 1.3, size, 0.3), TREAD, seed, 11).rough(0.01, 10)
    nose = box((x - size * 1.2, y, z), (size * 0.52, 1, 0.045), ACCENT).rough(0.02, 14)
    return [slab.clipped(box((x - 0.4, y, z - 0.5), (0.52, 1, 0.5))).painted(nose)]


def _crossed_poles(x: float) -> Model:
    """The ledge's sign on the rim, which shows when the cliff hides its footholds."""
    poles = [limb((x, y * 0.24, 0), (x, y * -0.07, 0.56), 0.035, 0.026, ACCENT) for y in (-1, 1)]
    return [*poles, ball((x, 0, 0.43), 0.052, TIMBER)]


def ledge() -> Model:
    """Footholds that climb across the wall."""
    spots = ((0.33, 0.29, 0.22, 5), (0.38, 0.0, 0.5, 3), (0.43, -0.28, 0.77, 8))
    return [part for x, y, up, seed in spots for part in shelf(x, y, up * LEVEL_HEIGHT, 0.21, seed)]


def ledge_landing() -> Model:
    """Two stepping stones and the poles, on the upper tile, whose rim is at -x."""
    return shelf(-0.4, -0.1, 0.04, 0.17, 8) + shelf(-0.2, 0.12, 0.03, 0.13, 5) + _crossed_poles(-0.47)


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
