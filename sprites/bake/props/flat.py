"""The props that a unit can stand on or in."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from sprites.bake.material import Material
from sprites.bake.pieces.fire import EMBERS, flames
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, bearings, polar
from sprites.bake.props.canvas import Canvas, on_ground, on_screen
from sprites.bake.props.paints import DUST, SMOKE, STEAM
from sprites.bake.props.parts import BONE, IRON, RED, SILK, STONE, caltrop, jaws, spark, strewn
from sprites.bake.props.prop import Prop
from sprites.bake.shapes import Model, ball, box, chain, crag, cylinder, limb, place, plate, torus
from sprites.bake.space import Floats, scale, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, BLEACHED, LOG, TIMBER

CRUST = Material("ee7a1c", "f6d27a", amount=0.3, frequency=12, softness=0.3, grain=0.15, glow=0.4)
PAINT = Material("f03424", glow=0.8)
FLARE = (-0.2, -0.3, 0.26)
STRIKES = [polar(n * GOLDEN_ANGLE, 0.38 * math.sqrt((n + 0.4) / 8)) for n in range(8)]
SMOKE_OPACITY = 0.6


def fallen_ladder(_phase: float) -> Model:
    rails = [limb((-0.44, y, 0.04), (0.44, y, 0.04), 0.038, 0.034, LOG) for y in (-0.21, 0.21)]
    tips = [limb((0.36, y, 0.04), (0.44, y, 0.04), 0.048, 0.044, ACCENT) for y in (-0.21, 0.21)]
    rungs = [
        limb((x, -0.26, 0.07), (x, 0.26, 0.07), 0.031, 0.031, BLEACHED) for x in (-0.33, -0.14, 0.05, 0.24)
    ]
    return place(rails + tips + rungs, spin(yaw=-6))


def _bubbles(count: int, reach: float, size: float, finish: Material, phase: float) -> Model:
    """Each swells, and then bursts into a ring."""
    parts = []
    for n in range(count):
        age, at = (
            (phase + n * 0.375) % 1,
            polar(n * GOLDEN_ANGLE, reach * math.sqrt((n + 0.2) / count), 0.025),
        )
        parts.append(
            ball(at, size * (0.4 + age), finish) if age < 0.7 else torus(at, size * 1.6 * age, 0.009, finish)
        )
    return parts


def _patch(radius: float, height: float, finish: Material) -> Model:
    """Overlapping discs with an uneven shore, which reaches for the tile's corners."""
    lobes = ((0, 0, 0), (40, 0.2, 0.15), (128, 0.25, 0.18), (215, 0.17, 0.13), (318, 0.26, 0.19))
    return [
        cylinder(polar(bearing, out), polar(bearing, out, height), radius - less, finish).rough(0.004, 9)
        for bearing, out, less in lobes
    ]


def hot_pool(phase: float) -> Model:
    chance = Random(2)
    shore = (
        (0.45, "b4481a", "7c2c14"),
        (0.41, "f28420", "dc6418"),
        (0.35, "f4cc48", "f0a830"),
        (0.31, "7cdcc0", "b8ecc8"),
        (0.25, "20b4d0", "58d8e0"),
    )
    parts = [
        part
        for n, (radius, *colours) in enumerate(shore)
        for part in _patch(
            radius, 0.012 + 0.001 * n, Material(colours[0], colours[1], frequency=11, softness=0.4, glow=0.75)
        )
    ]
    for n, bearing in enumerate(bearings(chance, 11, 0.45)):
        out = 0.39 + 0.08 * abs(math.sin(math.radians(2 * bearing)))
        parts.append(crag(polar(bearing, out, 0.01), (0.06, chance.uniform(0.035, 0.06), 0.035), CRUST, n))
    return parts + _bubbles(8, 0.25, 0.045, Material("eafffa", glow=0.7), phase)


def _steam(canvas: Canvas, phase: float, reach: float = 24) -> None:
    for n in range(8):
        age = (phase + n * 3 / 8) % 1
        x, y = on_ground(n * GOLDEN_ANGLE, reach, 8 + 30 * age)
        canvas.puff(
            (x + 5 * age, y), 7 + 9 * age, STEAM, n, opacity=0.65 * math.sin(math.pi * age), softness=0.8
        )


def fire(phase: float) -> Model:
    parts = [ball((0, 0, 0), (0.43, 0.43, 0.025), EMBERS).rough(0.012, 9)]
    for n, (bearing, out, size) in enumerate(
        ((225, 0.22, 0.95), (140, 0.3, 0.75), (310, 0.3, 0.8), (85, 0.24, 0.6), (5, 0.26, 0.55))
    ):
        parts += place(flames(0.04, 0.36, (phase + n * 0.29) % 1), shift(*polar(bearing, out)) @ scale(size))
    return parts


def caltrops(_phase: float) -> Model:
    return strewn(caltrop(0.115), 9, 0.38, 0.045)


def snare(_phase: float) -> Model:
    links = [torus((0.27 - 0.065 * n, 0.3 + 0.015 * n, 0.02), 0.032, 0.012, IRON) for n in range(7)]
    peg = limb((-0.19, 0.39, 0), (-0.2, 0.4, 0.12), 0.028, 0.036, ACCENT)
    return [*place(jaws(0.28, 10), shift(z=0.03) @ spin(yaw=-20)), *links, peg]


def shell_mark(phase: float) -> Model:
    pulse = 0.2 + 0.03 * math.sin(math.tau * phase)
    ring = cylinder((0, 0, 0), UP * 0.012, 0.43, PAINT).cut(cylinder(-UP, UP, 0.35))
    ring = ring.painted(*(box((0, 0, 0), (1, 0.05, 1), BONE).turned(yaw=yaw) for yaw in (0, 90)))
    inner = cylinder((0, 0, 0), UP * 0.012, pulse + 0.03, PAINT).cut(cylinder(-UP, UP, pulse - 0.03))
    stake = limb((-0.18, -0.27, 0), FLARE, 0.024, 0.028, TIMBER)
    return [ring, inner, cylinder((0, 0, 0), UP * 0.012, 0.07, PAINT), stake, *spark(FLARE, 0.11, phase)]


def _flare_light(canvas: Canvas, phase: float) -> None:
    canvas.glow(on_screen(FLARE), 19, "ff5a3c", 0.4 + 0.15 * math.sin(math.tau * phase))


def geyser_mark(phase: float) -> Model:
    chance = Random(5)
    heave = 0.008 * math.sin(math.tau * phase)
    boiling = Material("8cf0ec", glow=0.9)
    cracks = []
    for bearing in bearings(chance, 7):
        path = [polar(bearing + chance.uniform(-13, 13), out) for out in (0.05, 0.18, 0.3, 0.41)]
        cracks += chain(path, 0.036 + heave, 0.012, boiling)
    ground = Material("5c4a40", "80684e", frequency=9, softness=0.3, grain=0.2, glow=0.3)
    mound = [
        *_patch(0.4, 0.015, ground),
        ball((0, 0, 0), (0.33, 0.33, 0.035 + heave), ground).rough(0.012, 8),
    ]
    lips = [
        crag(polar(bearing, 0.16, 0.03), (0.06, 0.06, 0.04), CRUST, n)
        for n, bearing in enumerate(bearings(chance, 8))
    ]
    vent = cylinder((0, 0, 0), UP * 0.05, 0.14, boiling)
    froth = _bubbles(4, 0.09, 0.05, Material("ffffff", glow=0.7), phase)
    return [
        *mound,
        *place(cracks, shift(z=0.025) @ scale(1, 1, 0.8)),
        *lips,
        vent,
        *place(froth, shift(z=0.03)),
    ]


def crossfire(_phase: float) -> Model:
    pit = ball((0, 0, 0), (0.05, 0.04, 0.012), "33281f")
    dashes = [box((0.43, y, 0), (0.03, 0.08, 0.008), PAINT) for y in (-0.38, 0, 0.38)]
    return [pit.placed(shift(*at)) for at in STRIKES] + [
        part for yaw in range(0, 360, 90) for part in place(dashes, spin(yaw=yaw))
    ]


def _strikes(canvas: Canvas, phase: float) -> None:
    for n, at in enumerate(STRIKES):
        age, (x, y) = (phase + n * 3 / 8) % 1, on_screen(at)
        for step in range(3):
            spot = (x + step * age * 2, y - 2 - step * (4 + 7 * age))
            canvas.puff(spot, 5 + 6 * age + step, DUST, n + step, opacity=1 - age**1.5)
        if age < 0.2:
            for dx, dy in ((-9, -7), (-3, -14), (5, -13), (10, -5)):
                canvas.stroke([(x, y), (x + dx, y + dy)], (3.5, 0.5), "ffdf6a")
        if age < 0.1:
            canvas.stroke([(x - 26, y - 24), (x, y)], (0.3, 2.5), "fff6d0")


def report(_phase: float) -> Model:
    leather = Material("8a5630", "70421f", frequency=9, softness=0.4, grain=0.12, glow=0.25)
    paper = Material("fff4d6", glow=0.5)
    satchel = [
        box(UP * 0.055, (0.21, 0.16, 0.06), leather, 0.05),
        box((0, -0.04, 0.115), (0.215, 0.125, 0.016), Material("3f78d0", glow=0.35), 0.015),
        box((0, 0.07, 0.125), (0.035, 0.06, 0.018), ACCENT),
        torus((0, -0.17, 0.015), 0.2, 0.018, leather),
    ]
    scroll = [
        cylinder((-0.24, 0, 0), (0.24, 0, 0), 0.06, paper, 0.015),
        cylinder((-0.035, 0, 0), (0.035, 0, 0), 0.067, RED),
        limb((-0.29, 0, 0), (0.29, 0, 0), 0.026, 0.026, ACCENT),
    ]
    return place(satchel, shift(-0.06, -0.03) @ spin(yaw=-20)) + place(
        scroll, shift(0.14, 0.22, 0.06) @ spin(yaw=-32)
    )


def _glint(canvas: Canvas, phase: float) -> None:
    canvas.glint((8 + 14 * phase, 4 + 2 * phase), 2 + 9 * math.sin(math.pi * phase) ** 2)


def _smoke(canvas: Canvas, phase: float) -> None:
    billows = (
        [(bearing, 51, 6) for bearing in range(15, 360, 45)]
        + [(bearing, 33, 18) for bearing in range(40, 360, 72)]
        + [(0, 0, 29)]
    )
    for n, (bearing, out, up) in sorted(
        enumerate(billows), key=lambda billow: on_ground(*billow[1][:2])[1] + billow[1][2]
    ):
        beat, (x, y) = math.tau * (phase + n * 0.382), on_ground(bearing, out, up)
        canvas.puff(
            (x + 3 * math.cos(beat), y + 2.5 * math.sin(beat)),
            30 + 2 * math.sin(beat + 1),
            SMOKE,
            n,
            softness=0.42,
        )
    canvas.fade(SMOKE_OPACITY)


def web(_phase: float) -> Model:
    spokes = range(0, 360, 30)

    def knot(bearing: float, share: float) -> Floats:
        """The web is stretched towards the tile's corners, and sags in the middle."""
        reach = 0.45 + 0.13 * math.sin(math.radians(2 * bearing)) ** 2
        return polar(bearing, reach * share, 0.03 + 0.05 * share**2)

    parts = [limb(knot(bearing, 0), knot(bearing, 1), 0.014, 0.011, SILK) for bearing in spokes]
    for share in (0.3, 0.58, 0.86):
        for bearing in spokes:
            sag = [knot(bearing, share), knot(bearing + 15, share * 0.88), knot(bearing + 30, share)]
            parts += chain(sag, 0.01, 0.01, SILK)
    return [*parts, ball(UP * 0.03, (0.05, 0.05, 0.025), SILK)]


def cracked_floor(_phase: float) -> Model:
    """Loose slabs that tip into the dark, so that it shows on any ground."""
    chance, flat, cracks = Random(3), spin(roll=90), range(0, 360, 45)
    rings = [
        [polar(b + chance.uniform(-17, 17), chance.uniform(near, far))[:2] for b in cracks]
        for near, far in ((0.04, 0.1), (0.2, 0.34))
    ]
    rings.append([polar(b, 0.6 if b % 90 else 0.44)[:2] for b in cracks])
    parts = [plate([(x, y) for x, y in rings[-1]], 0.012, "0e0a10").placed(flat)]
    for ring, (inner, outer) in enumerate(pairwise(rings)):
        # One is gone already.
        for n in range(ring == 0, len(cracks)):
            slab = np.array([inner[n - 1], outer[n - 1], outer[n], inner[n]])
            middle = slab.mean(0)
            shrunk = [(x, y) for x, y in middle + (slab - middle) * (0.76 + 0.1 * ring)]
            stone = plate(shrunk, 0.035, STONE).placed(shift(z=0.012) @ flat)
            parts.append(stone.turned(chance.uniform(-5, 5), chance.uniform(-5, 5)))
    return parts


def loose_roof(_phase: float) -> Model:
    """A warning ring, in which the first stones have landed."""
    gaps = [box((0, 0, 0), (1, 0.04, 1)).turned(yaw=yaw) for yaw in range(0, 180, 45)]
    ring = cylinder((0, 0, 0), UP * 0.012, 0.43, PAINT).cut(cylinder(-UP, UP, 0.36), *gaps)
    return [
        ring,
        *(crag(at * 0.7 + UP * 0.03, 0.08 - 0.006 * n, STONE, n, 10) for n, at in enumerate(STRIKES)),
    ]


def _trickle(canvas: Canvas, phase: float) -> None:
    for n, at in enumerate(STRIKES):
        fall, (x, y) = (phase + n * 3 / 8) % 1, on_screen(at)
        up = 150 * (1 - fall**2)
        canvas.stroke([(x, y - up - 8 - 20 * fall), (x, y - up)], (0.5, 3.5), DUST[2], 0.5 * min(1, 3 * fall))


PROPS = {
    "web": Prop(web),
    "cracked_floor": Prop(cracked_floor),
    "loose_roof": Prop(loose_roof, 8, _trickle),
    "fallen_ladder": Prop(fallen_ladder),
    "hot_pool": Prop(hot_pool, 8, _steam),
    "fire": Prop(fire, 8),
    "caltrops": Prop(caltrops),
    "snare": Prop(snare),
    "shell_mark": Prop(shell_mark, 6, _flare_light),
    "geyser_mark": Prop(geyser_mark, 8, lambda canvas, phase: _steam(canvas, phase, reach=5)),
    "crossfire": Prop(crossfire, 8, _strikes),
    "report": Prop(report, 8, _glint),
    "smoke": Prop(None, 8, _smoke),
}
