"""Sea stacks: a pillar for each rock and height, which stands in the water in place of a square column."""

import math
from random import Random

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.dressing import STACK_ROCKS
from game.render.terrain.coasts import GULLS_FROM, PILLARS, STACKS
from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, bearings, jitter, polar
from sprites.bake.pieces.stone import block
from sprites.bake.pieces.undergrowth import OLIVE, tuft
from sprites.bake.render import render, render_shadow
from sprites.bake.shapes import Model, Part, ball, box, place, plate
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, Floats, scale, shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.surf import gull

CRESTS = (0.0, 0.12, 0.3, 0.95)
"""By height, how far a pillar's tip rises over its level. Nobody stands on one, so it need not be flat."""
BED = 0.62
SHADOW_HEIGHT, SHADOW_REACH = 0.45, 1.4
"""A shadow stays on the tiles next to its pillar, which are all sea."""
CHALK = Material("eeeade", "c4b99e", amount=0.2, frequency=(9, 9, 1.2), softness=0.5, grain=0.09, glow=0.16)
TURF = Material("56823c", "8aac50", amount=0.5, frequency=9.0, softness=0.4, grain=0.2)
WRACK = Material("2c3830", "4c5c30", amount=0.45, frequency=14.0, grain=0.2, gloss=0.4)
GUANO = Material("e8e6dc", grain=0.1)

Top = tuple[Floats, float]
"""The middle of a ledge, and its radius."""


def _tide_marked(part: Part, colour: str) -> Part:
    damp = box((0, 0, 0), (2, 2, 0.36), Material(mix(colour, "6a6448", 0.5), grain=0.15)).rough(0.07, 5.0)
    return part.painted(damp, box((0, 0, 0), (2, 2, 0.19), WRACK).rough(0.04, 8.0))


def _chalk_spire(chance: Random, foot: Floats, radius: float, height: float) -> tuple[Model, Top]:
    """Beds of chalk that taper and lean, undercut by the waves, with a seam of flint at each level."""
    lean, beds = polar(chance.uniform(0, 360), 0.035) - foot * 0.1, max(round(height / BED), 1)
    flints = [
        box((0, 0, level * LEVEL_HEIGHT), (2, 2, 0.011), "77767c").rough(0.024, 11.0).turned(3, -2)
        for level in range(1, MAX_HEIGHT + 2)
    ]
    parts, centre, half = [], foot, radius
    for index in range(beds):
        rise = (index + 0.5) / beds
        notch = 0.9 if index == 0 and beds > 2 else 1
        half = radius * notch * (1 - 0.46 * rise**1.8) * chance.uniform(0.93, 1.07)
        centre = foot + (UP + lean) * height * rise + jitter(chance, 0.025) * (1, 1, 0)
        faces = block(chance, centre, (half * 1.22, half * 1.08, 1.3), CHALK, 26).rough(0.035, (9, 9, 2.2))
        slab = block(chance, centre, (1.0, 1.0, height / beds * 0.8), CHALK, 40).rough(0.03, 6.0)
        bed = faces.clipped(slab).painted(*flints)
        parts.append(_tide_marked(bed, CHALK.colour))
    return parts, (centre + UP * height / beds * 0.64, half)


def chalk(chance: Random, height: float) -> tuple[Model, list[Top]]:
    spires = [(UP * 0, 0.52, height)]
    for bearing, share in zip(bearings(chance, 5), (0.72, 0.25, 0.52, 0.14, 0.38), strict=True):
        spires.append((polar(bearing, 0.52 - 0.16 * share), 0.2 + 0.1 * share, height * share))
    parts, tops = [], []
    for spire in spires:
        beds, (top, radius) = _chalk_spire(chance, *spire)
        if top[2] > 0.75:
            cap = ball(top + UP * 0.04, (radius * 1.15, radius * 1.15, 0.2), TURF).rough(0.12, (12, 12, 2))
            beds[-1] = beds[-1].painted(cap)
            parts += tuft(chance, top + polar(chance.uniform(0, 360), radius * 0.7, -0.02), OLIVE)
            tops.append((top, radius))
        parts += beds
    return parts, tops


def basalt(chance: Random, height: float) -> tuple[Model, list[Top]]:
    """A sheaf of six-sided columns, broken off lower the further out they stand."""
    parts, tops, count = [], [], 24
    outline = [(0.135 * math.cos(angle), 0.135 * math.sin(angle)) for angle in np.arange(6) * math.tau / 6]
    for index in range(count):
        out = math.sqrt(index / count)
        foot = polar(index * GOLDEN_ANGLE, 0.58 * out)
        tall = max(height * (1 - out**1.9 * chance.uniform(0.75, 1.1)), 0.1)
        top, drums, yaw = foot + UP * tall, math.ceil(tall / LEVEL_HEIGHT), chance.uniform(-12, 12)
        for drum in range(drums):
            colour = mix("6c6a76", chance.choice(("a8a4a4", "45424e")), chance.uniform(0, 0.4))
            finish = Material(colour, mix(colour, "e3dcd2", 0.45), Pattern.TOP, 0.5, 8.0, 0.2, grain=0.12)
            pose = shift(*foot + UP * tall * (drum + 0.5) / drums) @ spin(yaw=yaw) @ spin(roll=90)
            column = plate(outline, tall / drums - 0.012, finish).placed(pose).rough(0.006, 10.0)
            if index % 3 == 0 and tall > 0.75:
                column = column.painted(ball(top, (0.15, 0.15, 0.12), GUANO).rough(0.12, (26, 26, 1.5)))
            parts.append(_tide_marked(column, colour))
        if index % 6 == 0 and tall > 0.75:
            tops.append((top, 0.12))
    return parts, tops


def pillar(rock: str, levels: int, variant: int) -> Model:
    chance = Random(f"{rock}/{levels}/{variant}")
    height = levels * LEVEL_HEIGHT + CRESTS[levels - 1] * (1 - 0.45 * variant)
    parts, tops = {"chalk": chalk, "basalt": basalt}[rock](chance, height)
    for top, _ in tops[variant::2] if levels >= GULLS_FROM else ():
        parts += place(gull(None), shift(*top + UP * 0.06) @ spin(yaw=chance.uniform(0, 360)) @ scale(1.05))
    return parts


def bake_stacks() -> None:
    frames: dict[str, Sprite] = {}
    for rock in STACK_ROCKS:
        for levels, variant in np.ndindex(MAX_HEIGHT, PILLARS):
            model = pillar(rock, levels + 1, variant)
            name = f"{rock}/{levels + 1}/{variant}"
            frames |= {f"{name}/{turn}": render(model, 90 * turn) for turn in range(4)}
            squat = place(model, scale(1, 1, SHADOW_HEIGHT))
            frames[f"{name}/shadow"] = render_shadow(squat, reach=SHADOW_REACH, opacity=0.4)
    write_sheet(STACKS, frames, colours=255)
