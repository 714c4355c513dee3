"""The fallen beech's sheet. Its plate is modelled with the trunk towards +x and its foot at z = 0."""

import math

import numpy as np

from game.level.grid import STRAIGHT
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.props.beech import LENGTHS, LIP_VARIANTS, PLATE_LEVELS, PLATE_WIDTHS, SHEET
from sprites.bake.material import Material, Pattern
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, box, chain, cone, crag, cylinder, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, scale, shift
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import Chance, chance_for, finished, smooth
from sprites.bake.terrain.landmarks.crown import crown_frames
from sprites.bake.terrain.landmarks.trunk import Bark, length_of_trunk

ROOT = Material("b89868", "84623e", frequency=5, softness=0.3, grain=0.16, glow=0.34)
SOIL = Material("4a3222", "6c4a2e", frequency=6, grain=0.2, glow=0.1)
TURF = Material("7a5634", "6f9040", amount=0.3, frequency=4, grain=0.25, glow=0.15)
SOD = Material("7a5634", "648438", amount=0.4, frequency=5, grain=0.25, glow=0.12)
STONE = Material("a39b8c", grain=0.1)
FUNGUS = Material("f4e4c0", "d88a3c", Pattern.TOP, glow=0.15)
MOSSY_SILVER = Material("8c9298", "5c8038", amount=0.3, frequency=5, softness=0.08, grain=0.18)
BOUGH = Material("686a68", "484844", frequency=(14, 14, 3), softness=0.3, grain=0.2, glow=0.1)
HUB = 0.4
PIT_LENGTH = 2.0


def _root(
    chance: Chance,
    x: float,
    angle: float,
    ends: tuple[float, float],
    radius: float,
    finish: Material,
    floor: float = 0,
) -> Model:
    """A root that wanders out from the hub to `ends`, its reach sideways and up, and forks on the way."""
    points, wander = [], chance.normal(0, 0.09, 7).cumsum()
    for share, turn in zip(np.linspace(0.04, 1, 7).tolist(), (wander + angle).tolist(), strict=True):
        out = x * (1 + 0.3 * (1 - share) ** 2 + chance.uniform(-0.05, 0.1))
        points.append(
            (out, math.cos(turn) * ends[0] * share, max(HUB + math.sin(turn) * ends[1] * share, floor + 0.03))
        )
    model = chain(points, radius, 0.016, finish)
    for fork in (3, 4, 5):
        start, ahead = np.array(points[fork]), np.subtract(points[fork], points[fork - 1])
        bend = chance.normal(0, 0.13, 3) * (0.6, 1, 1)
        twig = [start, start + ahead * 0.5 + bend, start + ahead + bend * 1.5]
        model += chain(
            [(a, b, max(c, floor + 0.02)) for a, b, c in twig], radius * (7 - fork) / 10, 0.012, finish
        )
    return model


def _fan(width: int, behind: bool) -> Model:
    """The underside: a wheel of roots in a disc of torn earth, which goes a level down into the pit."""
    chance, half = chance_for("fan"), width / 2
    # In front of the plate it stays low, or it would hide the top and the ways that land there.
    tall = (2.75 if behind else 1.4) * (0.7 + 0.06 * width)
    above_pit = box((0, 0, 3 - LEVEL_HEIGHT), (9, 9, 3))
    model = [ball((-0.52, 0, HUB - 0.15), (0.26, half + 0.3, tall), SOIL).rough(0.09, 4).clipped(above_pit)]
    for angle in np.linspace(0, math.tau, 6 + 2 * width, endpoint=False):
        ends = (half + 0.55) * chance.uniform(0.8, 1.1), tall + chance.uniform(0, 0.45)
        model += _root(chance, -0.74, angle, ends, chance.uniform(0.1, 0.2), ROOT, -LEVEL_HEIGHT)
    for angle in np.linspace(0.3, math.pi - 0.3, 3 * width * behind):
        # These show over the plate, from the trunk's side.
        model += _root(chance, -0.3, angle, (half + 0.4, tall + 0.45), 0.17, ROOT)[3:]
    for n in range(4 * width):
        spot = (-0.7, chance.uniform(-half, half) * 0.8, chance.uniform(-0.4, 0.95))
        model.append(crag(spot, chance.uniform(0.07, 0.15), STONE, n, 12))
    taproot = cone((-0.7, 0, HUB), (-1.2, 0.03, HUB - 0.08), 0.34, 0.13, ROOT, 0.05).rough(0.05, (12, 12, 3))
    return [*model, taproot]


def _pit(width: int, heading: int) -> Sprite:
    """The hole that the plate was torn from, to lie flat on the ground. The plate stands at the origin."""
    chance, radii = chance_for("pit"), (PIT_LENGTH, width / 2 - 0.05)
    hollow = ball((-1.1, 0, 0.1), (radii[0], radii[1], 1.0), SOIL).rough(0.1, 3)
    beds = [
        box((0, 0, z - 1), (9, 9, 1), Material(colour, grain=0.25)).rough(0.05, 5)
        for z, colour in ((-0.1, "6a4628"), (-0.3, "48301e"), (-0.55, "2a1c18"))
    ]
    model = [box((-1, 0, -0.6), (6, 6, 0.6), SOIL).cut(hollow).painted(*beds)]
    model.append(
        cylinder(
            (-1.1, 0, -1),
            (-1.1, 0, -0.8),
            2,
            Material("14181c", "24343c", frequency=1.2, softness=0.6, glow=0.4),
        )
    )
    for angle in np.linspace(0, math.tau, 7 * width, endpoint=False) + chance.uniform(-0.1, 0.1, 7 * width):
        rim, inward = (
            np.array([math.cos(angle) * radii[0], math.sin(angle) * radii[1], 0]),
            chance.uniform(0.7, 0.85),
        )
        points = [
            rim * share + (-1.1, chance.normal(0, 0.04), z)
            for share, z in ((1, -0.05), (0.88, -0.08), (inward, -0.4))
        ]
        model += chain(points, 0.045, 0.012, ROOT)
        model.append(ball(rim * 1.03 + (-1.1, 0, 0), chance.uniform(0.08, 0.17), SOD).rough(0.05, 9))
    pixels, anchor = render(model, 90 * heading, floor=False, outline=0, samples=1)
    down, across = np.mgrid[: pixels.shape[0], : pixels.shape[1]]
    across, down = (across - anchor[0]) / HALF_WIDTH, (down - anchor[1]) / HALF_HEIGHT
    (dx, dy), x, y = STRAIGHT[heading], (down + across) / 2, (down - across) / 2
    out = np.hypot((x * dx + y * dy + 1.1) / (radii[0] + 0.3), (y * dx - x * dy) / (radii[1] + 0.3))
    return finished(pixels[..., :3] / 255, 1, anchor, smooth(out, 1.05, 0.9)).trimmed()


def _collar(width: int) -> Model:
    """The side that was the forest floor: buttress roots that spread from the trunk."""
    chance, half, above_ground = chance_for("collar"), width / 2, box((0, 0, 2), (9, 9, 2.02))
    model = [ball((0.5, 0, 0.2), (0.2, half + 0.16, 1.02), TURF).rough(0.05, 5).clipped(above_ground)]
    # Heaps of fallen earth hide the plate's square ends.
    heaps = [(0.42, side * (half + 0.02), 0.1) for side in (-1, 1)]
    model += [ball(centre, (0.24, 0.26, 0.62), SOIL).rough(0.07, 6).clipped(above_ground) for centre in heaps]
    for angle in np.linspace(-0.25, math.pi + 0.25, 3 + width):
        model += _root(chance, 0.6, angle, (width / 2 * chance.uniform(0.85, 1.05), 0.8), 0.27, MOSSY_SILVER)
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
    for start, end, girth in ((-0.5, -0.5, 0.26), (-0.26, -0.14, 0.27), (-0.04, 0.3, 0.2)):
        sweep = [
            (0.7, 0.42 - start * 0.3),
            (0.15, 0.6 - start * 0.3),
            (-0.16, 0.85),
            (-0.34, 1.2),
            (-0.56, 1.6),
        ]
        heights = np.linspace(start - 0.06, end, len(sweep)).tolist()
        points = [(x, y * side, z) for (x, y), z in zip(sweep, heights, strict=True)]
        model += [part.rough(0.02, (9, 9, 3)).soft(0.06) for part in chain(points, girth, 0.13, MOSSY_SILVER)]
    log = cone((-0.6, 0, -0.42), (1, 0, -0.42), 0.72, 0.7)
    return [part.cut(log).clipped(box((0, 0, 1), (9, 9, 1 + LEVEL_HEIGHT))) for part in model]


def _snag(variant: int) -> Model:
    """A dead bough and some bracket fungi, on a trunk that runs along x with its top at z = 0."""
    side = 1 if variant % 2 else -1
    rise = 0.1 * variant
    bough = [
        (-0.4, 0.16, -0.24),
        (-0.1, 0.46, -0.08),
        (0.2, 0.62, 0.12),
        (0.3, 0.66, 0.36),
        (0.52, 0.74, 0.5 + rise),
    ]
    bough = [(x, y * side, z) for x, y, z in bough]
    wood = chain(bough, 0.22, 0.02, BOUGH) + chain([bough[2], (0.5, 0.76 * side, 0.1)], 0.06, 0.015, BOUGH)
    wood += chain([bough[3], (0.18, 0.7 * side, 0.56)], 0.04, 0.012, BOUGH)
    wood = [part.rough(0.018, (12, 12, 4)).soft(0.04) for part in wood]
    fungi = [
        ball((x, -0.52 * side, z), (r, 0.11, 0.028), FUNGUS)
        for x, z, r in ((0, -0.08, 0.13), (0.17, -0.17, 0.1), (-0.1, -0.22, 0.09))
    ]
    outside = cylinder((-2, 0, -0.24), (2, 0, -0.24), 0.44)
    wider = scale((1.5, 1.1)[variant])
    return place([part.cut(outside) for part in wood + fungi], wider)


def bake_beech() -> None:
    bark, frames = Bark(), crown_frames()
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
            frames[f"pit/{heading}/{width}"] = _pit(width, heading)
            for part, model in (("fan", _fan(width, behind=heading < 2)), ("collar", _collar(width))):
                frames[f"{part}/{heading}/{width}"] = render(place(model, to_top), 90 * heading, floor=False)
    for heading, side in ((0, 1), (1, -1)):
        frames[f"flare/{heading}"] = render(_flare(side), 90 * heading, floor=False)
    write_sheet(SHEET, frames, colours=255)
