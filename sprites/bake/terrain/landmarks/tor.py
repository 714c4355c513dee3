"""The tor: granite that swells from its cliffs, and great beds that bridge the stacks on its summit."""

import math
from functools import partial
from random import Random

import numpy as np

from game.level.grid import AROUND
from game.render.props.tor import CROWNS, PAVEMENTS, STUMPS
from sprites.bake.material import Material, mix
from sprites.bake.pieces.granite import SNOWED_ON, STACK_HEIGHT, VARIANTS, WEATHERED, slab, tor_stack
from sprites.bake.pieces.piece import Piece, frames
from sprites.bake.pieces.stone import Stone
from sprites.bake.render import render
from sprites.bake.shapes import Model, box, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain import soils
from sprites.bake.terrain.brush import SAMPLES, Brush
from sprites.bake.terrain.fields import Field, chance_for, finished, rough_noise, smooth
from sprites.bake.terrain.landmarks.cladding import cladding_frames

# From the bottom up, each bed's share of the span, its half width and its thickness. The first is the lowest.
CROWN_BEDS = (
    ((0.92, 0.56, 0.22),),
    ((1.0, 0.62, 0.3), (0.84, 0.54, 0.2), (0.6, 0.46, 0.28)),
    ((0.94, 0.58, 0.4), (1.0, 0.62, 0.2), (0.8, 0.52, 0.34), (0.56, 0.42, 0.2), (0.68, 0.5, 0.24)),
)


def cliff(stone: Stone, chance: Random, drop: int, variant: int) -> Model:
    """One bed for each level, each further out than the one above, and running into its neighbours."""
    # Rock that stood over the rim would look like cover.
    parts, under_rim = [], box((-0.45, 0, drop * LEVEL_HEIGHT - 2.05), (1, 2, 2), stone.finish, 0.06)
    for below in range(drop):
        out = 0.16 + 0.06 * below + chance.uniform(0, 0.12)
        centre = (0.5 - out * 0.2, chance.uniform(-0.05, 0.05), (drop - below - 0.62) * LEVEL_HEIGHT)
        bed = slab(chance, centre, (out, 0.7, LEVEL_HEIGHT * 0.58), stone)
        floor = (drop - below - 1) * LEVEL_HEIGHT
        damp = [
            box(
                (0, 0, floor), (2, 2, tall), Material(mix(stone.finish.colour, "24242c", dark), grain=0.2)
            ).rough(0.05, 5)
            for tall, dark in ((0.24, 0.22), (0.12, 0.55))
        ]
        parts.append(bed.turned(chance.uniform(-4, 4), 7).clipped(under_rim).painted(*damp))
    if variant == 0:
        parts.append(slab(chance, (0.24, chance.uniform(-0.3, 0.3), 0.04), (0.13, 0.2, 0.13), stone))
    return parts


def _pavement(rock: Field, variant: int) -> Sprite:
    """A ragged patch of bare rock, a little larger than a tile."""
    size, chance = (96, 192), chance_for(f"pavement {variant}")
    down, across = np.mgrid[-48:48, -96:96]
    out = np.hypot(across, 2 * down) + 9 * rough_noise(chance, size, 12, 6)
    patch = np.roll(rock, (61 * variant, 113 * variant), (0, 1))[: size[0], : size[1]]
    return finished(
        patch * (1 - 0.3 * smooth(out, 52, 60))[..., None], 1, (96, 48), smooth(out, 62, 57)
    ).trimmed()


def crown(stone: Stone, span: float, size: int) -> Model:
    """Beds that lie on the stack at the origin and on another `span` along +x."""
    chance, parts, floor = Random(f"crown/{span:.1f}/{size}"), [], STACK_HEIGHT - 0.12
    for share, half, thickness in CROWN_BEDS[size]:
        long = max((span / 2 + 0.66) * share, half)
        along = span / 2 + (span / 2 + 0.6 - long) * chance.uniform(0.1, 0.6)
        bed = slab(chance, (0, 0, 0), (long, half, thickness * 0.6), stone)
        pose = spin(chance.uniform(-3, 3), chance.uniform(-3, 3), chance.uniform(-9, 9))
        parts += place([bed.soft(0.025)], shift(along, 0, floor + thickness / 2) @ pose)
        floor += thickness
    return parts


def stump(stone: Stone, variant: int) -> Model:
    """What is drawn of a stack that would hide the summit: its lowest bed, and a tilted stone on that."""
    chance = Random(f"stump/{variant}")
    bed = slab(chance, (0, 0, 0.1), (0.54, 0.54, 0.2), stone).turned(yaw=chance.uniform(-10, 10))
    cap = slab(chance, (0.06, 0.06, 0.42), (0.32, 0.42, 0.16), stone)
    return [bed, cap.turned(chance.uniform(-7, 7), chance.uniform(-7, 7), chance.uniform(0, 180))]


def bake_tor(snowy: bool) -> None:
    stone = SNOWED_ON if snowy else WEATHERED
    sheet = cladding_frames("tor", partial(cliff, stone))
    brush = Brush("rock")
    soils.rock(brush)
    sheet |= {f"pavement/{n}": _pavement(brush.picture[::SAMPLES, ::SAMPLES], n) for n in range(PAVEMENTS)}
    sheet |= {
        f"stump/{n}/{turn}": render(stump(stone, n), 90 * turn) for n in range(STUMPS) for turn in range(4)
    }
    for size in range(CROWNS):
        sheet[f"crown/alone/{size}"] = render(crown(stone, 0, size))
        for side, (dx, dy) in enumerate(AROUND):
            # A crown is drawn with the nearer of its two stacks.
            if (dx + dy, dx) < (0, 0):
                model = crown(stone, math.hypot(dx, dy), size)
                sheet[f"crown/{side}/{size}"] = render(model, math.degrees(math.atan2(dy, dx)))
    if snowy:
        sheet |= frames("tor_stack", Piece(partial(tor_stack, stone=stone), VARIANTS, 4))
    write_sheet("terrain/snowy_tor" if snowy else "terrain/tor", sheet, colours=255)
