"""Ladders, ledges, the Rope, and the marks where ways arrive. Each is modelled with its wall at +x."""

import math

import numpy as np

from game.level.grid import AROUND
from game.render.terrain.ways import HIDDEN_SIDES
from sprites.bake.material import Material, Pattern
from sprites.bake.render import render
from sprites.bake.shapes import Model, Part, ball, box, chain, crag, cylinder, limb, place, torus
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, scale, shift, spin
from sprites.bake.sprite import Sprite

WOOD = Material("d9a55c", "b8823f", frequency=(20, 20, 4), grain=0.1, glow=0.25)
TIMBER = Material("7d5430", grain=0.15)
ROPE = Material("f0dca4", "b9985a", Pattern.STRATA, frequency=26, glow=0.3)
SHELF = Material("7c6c58", "e2d0a4", Pattern.TOP, amount=0.4, grain=0.14, glow=0.15)
TRACK = Material("c9aa76", "b39260", grain=0.18)
CHALK = Material("f6ecd0", glow=0.55)
BOARD = Material("8a5a30", "6e4524", frequency=(4, 30, 4), grain=0.12)
STEP = Material("d0c7b4", grain=0.1)
FACING_THE_CAMERA = 45
OVERHANG = 0.3


def _ladder(bottom: float = 0, overhang: float = OVERHANG) -> Model:
    """The part above some height, of a ladder that runs on past the rim."""
    top = 2 * LEVEL_HEIGHT + overhang

    def at(z: float, y: float) -> tuple[float, float, float]:
        return 0.25 + 0.19 * z / (2 * LEVEL_HEIGHT + OVERHANG), y, z

    rails = [limb(at(bottom, y), at(top, y), 0.034, 0.03, WOOD) for y in (-0.19, 0.19)]
    rungs = [z for z in np.arange(0.13, top - 0.05, 0.18) if z > bottom]
    return rails + [limb(at(z, -0.23), at(z, 0.23), 0.024, 0.024, WOOD) for z in rungs]


def _ladder_landing() -> Model:
    """Enough rungs to be known for a ladder, and a plank on the upper tile, whose rim is at -x."""
    rungs = place(_ladder(2 * LEVEL_HEIGHT, overhang=0.68), shift(-1, 0, -2 * LEVEL_HEIGHT))
    return [*rungs, box((-0.44, 0, 0.015), (0.06, 0.27, 0.018), TIMBER)]


def _shelf(x: float, y: float, z: float, size: float, seed: int) -> Part:
    """A flat-topped spur of rock that is undercut."""
    return crag((x, y, z - 0.01), (size, size, 0.17), SHELF, seed, 14).clipped(
        box((x, y, z - 0.5), (1, 1, 0.5))
    )


def _ledge() -> Model:
    """Footholds that zigzag up the wall."""
    return [
        _shelf(0.33, 0.2, 0.15, 0.22, 5),
        _shelf(0.41, -0.16, 0.31, 0.2, 3),
        _shelf(0.49, 0.1, 0.49, 0.15, 8),
    ]


def _ledge_landing() -> Model:
    return [_shelf(-0.5, y, z, size, 3) for y, z, size in ((-0.14, 0.04, 0.19), (0.2, 0.09, 0.19))]


def _waymark(x: float, z: float, turn: float) -> Model:
    """A sign on the rim, which faces the camera: stones alone could be any heap, and a cliff hides them."""
    sign = [
        cylinder((0, 0, 0), (0, 0, 0.36), 0.028, WOOD, 0.01),
        box((0.03, 0, 0.43), (0.016, 0.125, 0.155), BOARD, 0.03),
        *(
            limb((0.05, 0, tip), (0.05, side * 0.08, tip - 0.085), 0.022, 0.019, CHALK)
            for tip in (0.53, 0.42)
            for side in (-1, 1)
        ),
    ]
    return place(sign, shift(x, -0.37, z) @ spin(yaw=FACING_THE_CAMERA - turn))


def _ramp_landing() -> Model:
    """The track and its logs run on over the rim, between two posts."""
    posts = [cylinder((-0.46, y, 0), (-0.46, y, 0.2), 0.034, TIMBER, 0.015) for y in (-0.39, 0.39)]
    worn = box((-0.33, 0, -0.09), (0.24, 0.36, 0.1), TRACK, 0.06)
    return [
        worn,
        *posts,
        *(limb((x, -0.27, 0.01), (x, 0.27, 0.01), 0.026, 0.026, TIMBER) for x in (-0.45, -0.24)),
    ]


def _stairs_landing() -> Model:
    posts = [box((-0.43, y, 0.06), (0.065, 0.055, 0.09), STEP, 0.02) for y in (-0.44, 0.44)]
    return [box((x, 0, 0), (0.085, 0.38, 0.02), STEP) for x in (-0.42, -0.22)] + posts


def _rope(reach: float, drop: int) -> Model:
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


def _stake(reach: float) -> Model:
    x = 0.24 - reach
    loops = [torus((x, 0, z), 0.05, 0.022, ROPE) for z in (0.08, 0.125)]
    line = chain([(x, 0, 0.1), (-reach - 0.02, 0, 0.04), (-reach - 0.08, 0, -0.03)], 0.026, 0.026, ROPE)
    return [limb((x - 0.02, 0, 0), (x + 0.04, 0, 0.27), 0.035, 0.045, TIMBER), *loops, *line]


def _ledge_frames(side: int, turn: float) -> dict[str, Sprite]:
    if side not in HIDDEN_SIDES:
        return {f"ledge/{side}": render(_ledge() + _waymark(0.58, LEVEL_HEIGHT, turn), turn)}
    landing = render(_ledge_landing() + _waymark(-0.42, 0, turn), turn, outline=0.7)
    return {f"ledge/{side}": render(_ledge(), turn), f"ledge/landing/{side}": landing}


def bake_fixtures() -> None:
    frames = {
        "ladder/unused": render(place(_ladder(), shift(-0.42, 0, 0.4) @ spin(pitch=90) @ scale(1, 1, 0.62))),
        "ledge/unused": render(place(_ledge_landing(), shift(0.3))),
    }
    landings = {"ramp": _ramp_landing(), "stairs": _stairs_landing(), "ladder": _ladder_landing()}
    for side, (dx, dy) in enumerate(AROUND):
        turn, reach = math.degrees(math.atan2(dy, dx)), math.hypot(dx, dy) / 2
        for look, model in landings.items() if side in HIDDEN_SIDES else ():
            narrowed = place(model, shift(-0.05) @ scale(1, 0.55, 1)) if dx and dy else model
            frames[f"{look}/landing/{side}"] = render(narrowed, turn, outline=0.7)
        frames[f"rope/stake/{side}"] = render(_stake(reach), turn)
        frames |= {f"rope/{side}/{drop}": render(_rope(reach, drop), turn) for drop in range(3)}
        if not (dx and dy):
            frames[f"ladder/{side}"] = render(_ladder(), turn)
            frames[f"foothold/{side}"] = render([_shelf(0.42, 0, 0.26, 0.17, 3)], turn)
            frames |= _ledge_frames(side, turn)
    write_sheet("terrain/fixtures", frames, colours=255)
