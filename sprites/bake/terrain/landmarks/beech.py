"""The fallen beech's sheet. Its plate is modelled with the trunk towards +x and its foot at z = 0."""

import math

import numpy as np

from game.render.terrain.beech import LENGTHS, LIP_VARIANTS, PLATE_LEVELS, PLATE_WIDTHS, SHEET
from sprites.bake.material import Material, Pattern
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, box, chain, cone, crag, cylinder, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, shift
from sprites.bake.terrain.fields import Chance, chance_for
from sprites.bake.terrain.trunk import Bark, length_of_trunk

ROOT = Material("d4b484", "ac8858", frequency=7, grain=0.16, glow=0.24)
BUTTRESS = Material("a09482", "7c7264", frequency=9, grain=0.22, glow=0.1)
SOIL = Material("6c4c30", "8a6640", frequency=6, grain=0.2, glow=0.1)
TURF = Material("7a5634", "6f9040", amount=0.3, frequency=4, grain=0.25, glow=0.15)
SOD = Material("7a5634", "648438", amount=0.4, frequency=5, grain=0.25, glow=0.12)
STONE = Material("a39b8c", grain=0.1)
BARK = Material("b4a894", "8c8070", grain=0.2, glow=0.1)
FUNGUS = Material("f4e4c0", "d88a3c", Pattern.TOP, glow=0.15)
HUB = 0.4


def _root(
    chance: Chance, x: float, angle: float, ends: tuple[float, float], radius: float, finish: Material
) -> Model:
    """A root that wanders out from the hub to `ends`, its reach sideways and up, and forks on the way."""
    points, wander = [], chance.normal(0, 0.09, 7).cumsum()
    for share, turn in zip(np.linspace(0.04, 1, 7).tolist(), (wander + angle).tolist(), strict=True):
        out = x * (1 + 0.3 * (1 - share) ** 2 + chance.uniform(-0.05, 0.1))
        points.append(
            (out, math.cos(turn) * ends[0] * share, max(HUB + math.sin(turn) * ends[1] * share, 0.03))
        )
    model = chain(points, radius, 0.016, finish)
    for fork in (3, 4, 5):
        start, ahead = np.array(points[fork]), np.subtract(points[fork], points[fork - 1])
        bend = chance.normal(0, 0.13, 3) * (0.6, 1, 1)
        twig = [start, start + ahead * 0.5 + bend, start + ahead + bend * 1.5]
        model += chain([(a, b, max(c, 0.02)) for a, b, c in twig], radius * (7 - fork) / 10, 0.012, finish)
    return model


def _fan(width: int, behind: bool) -> Model:
    """The underside: a wheel of roots in a disc of torn earth."""
    chance, half = chance_for("fan"), width / 2
    # In front of the plate it stays low, or it would hide the top and the ways that land there.
    tall = 1.7 if behind else 0.85
    above_ground = box((0, 0, 2), (9, 9, 2.04))
    model = [ball((-0.55, 0, 0.3), (0.15, half + 0.06, tall), SOIL).rough(0.06, 5).clipped(above_ground)]
    for angle in np.linspace(-0.3, math.pi + 0.3, 6 + 2 * width):
        ends = (half + 0.5) * chance.uniform(0.85, 1.1), tall + chance.uniform(0.05, 0.5)
        model += _root(chance, -0.69, angle, ends, chance.uniform(0.085, 0.14), ROOT)
    for angle in np.linspace(0.35, math.pi - 0.35, 2 * width * behind):
        # These show over the plate, from the trunk's side.
        model += _root(chance, -0.42, angle, (half + 0.3, tall + 0.15), 0.12, ROOT)[3:]
    for n in range(3 * width):
        spot = (-0.66, chance.uniform(-half, half) * 0.85, chance.uniform(0.1, 0.85))
        model.append(crag(spot, chance.uniform(0.06, 0.11), STONE, n, 12))
    return [*model, ball((-0.74, 0, HUB), (0.24, 0.3, 0.28), ROOT).rough(0.04, 7)]


def _collar(width: int) -> Model:
    """The side that was the forest floor: buttress roots that spread from the trunk."""
    chance, half, above_ground = chance_for("collar"), width / 2, box((0, 0, 2), (9, 9, 2.02))
    model = [ball((0.5, 0, 0.2), (0.2, half + 0.16, 0.98), TURF).rough(0.05, 5).clipped(above_ground)]
    # Heaps of fallen earth hide the plate's square ends.
    heaps = [(0.42, side * (half + 0.02), 0.1) for side in (-1, 1)]
    model += [ball(centre, (0.24, 0.26, 0.62), SOIL).rough(0.07, 6).clipped(above_ground) for centre in heaps]
    for angle in np.linspace(-0.25, math.pi + 0.25, 3 + width):
        model += _root(chance, 0.6, angle, (width / 2 * chance.uniform(0.85, 1.05), 0.66), 0.19, BUTTRESS)
    return model


def _lip(variant: int) -> Model:
    """Torn sods along the +x rim of a top at z = 0, and roots that stick out from under them."""
    chance, model = chance_for(f"lip {variant}"), []
    column = box((0, 0, -1), (0.5, 9, 1))
    for y in np.linspace(-0.27, 0.24, 2) + chance.uniform(-0.14, 0.14, 2):
        long, out = chance.uniform(0.2, 0.36), chance.uniform(0.12, 0.24)
        model.append(ball((0.5, y, -0.16), (out, long, 0.2), SOD).rough(0.06, 7).cut(column))
    for y in np.linspace(-0.3, 0.3, 3) + chance.uniform(-0.1, 0.1, 3):
        out, aside, droop = chance.uniform(0.2, 0.42), chance.normal(0, 0.12), chance.uniform(-0.3, 0.2)
        bend = (0.56 + out * 0.6, y + aside * 0.3, -0.1 + max(droop, 0) / 2)
        model += chain([(0.58, y, -0.12), bend, (0.58 + out, y + aside, droop - 0.06)], 0.05, 0.012, ROOT)
    return model


def _flare(side: int) -> Model:
    """Buttresses that sweep from one flank of the butt to the plate, with the butt's top at z = 0."""
    model = []
    for start, end, girth in ((-0.42, -0.46, 0.2), (-0.22, -0.12, 0.2), (-0.06, 0.26, 0.16)):
        sweep = [(0.3, 0.3), (-0.02, 0.46), (-0.22, 0.66), (-0.3, 1.0), (-0.33, 1.35 + start / 2)]
        heights = np.linspace(start - 0.06, end, len(sweep)).tolist()
        points = [(x, y * side, z) for (x, y), z in zip(sweep, heights, strict=True)]
        model += [part.soft(0.05) for part in chain(points, girth, 0.035, BUTTRESS)]
    log = cone((-0.6, 0, -0.24), (0.5, 0, -0.24), 0.54, 0.52)
    return [part.cut(log).clipped(box((0, 0, 1), (9, 9, 1 + LEVEL_HEIGHT))) for part in model]


def _snag(variant: int) -> Model:
    """A broken bough and some bracket fungi, on a trunk that runs along x with its top at z = 0."""
    side = 1 if variant % 2 else -1
    bough = [(-0.15, 0.3 * side, -0.16), (0.08, 0.56 * side, 0.04), (0.2, 0.68 * side, 0.36 + 0.1 * variant)]
    twig = chain([bough[1], (0.36, 0.74 * side, 0.06)], 0.055, 0.025, BARK)
    fungi = [
        ball((x, -0.52 * side, z), (r, 0.11, 0.028), FUNGUS)
        for x, z, r in ((0, -0.08, 0.13), (0.17, -0.17, 0.1), (-0.1, -0.22, 0.09))
    ]
    outside = cylinder((-2, 0, -0.24), (2, 0, -0.24), 0.44)
    return [part.cut(outside) for part in chain(bough, 0.15, 0.05, BARK) + twig + fungi]


def bake_beech() -> None:
    bark, frames = Bark(), {}
    to_top = shift(z=-PLATE_LEVELS * LEVEL_HEIGHT)
    for heading in range(4):
        for length in range(LENGTHS):
            frames[f"log/{heading}/{length}"] = length_of_trunk(bark, heading, length, tip=False)
            frames[f"tip/{heading}/{length}"] = length_of_trunk(bark, heading, length, tip=True)
        for variant in range(2):
            for part, sign in (("near", 1), ("far", -1)):
                # The trunk is drawn between the two halves.
                half = box((0, sign * (1 if heading in (0, 3) else -1), 0), (2, 1, 2))
                model = [each.clipped(half) for each in _snag(variant)]
                frames[f"snag/{heading}/{variant}/{part}"] = render(model, 90 * heading, floor=False)
        for variant in range(LIP_VARIANTS):
            frames[f"lip/{heading}/{variant}"] = render(_lip(variant), 90 * heading, floor=False)
        for width in PLATE_WIDTHS:
            for part, model in (("fan", _fan(width, behind=heading < 2)), ("collar", _collar(width))):
                frames[f"{part}/{heading}/{width}"] = render(place(model, to_top), 90 * heading, floor=False)
    for heading, side in ((0, 1), (1, -1)):
        frames[f"flare/{heading}"] = render(_flare(side), 90 * heading, floor=False)
    write_sheet(SHEET, frames, colours=255)
