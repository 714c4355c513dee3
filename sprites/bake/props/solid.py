"""The props that fill their tile."""

import math
from random import Random

from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, curve, dome, polar
from sprites.bake.props.parts import BONE, FUSE_END, IRON, KEG_HALF_HEIGHT, KEG_RADIUS, RED, STONE, keg, spark
from sprites.bake.props.prop import Prop
from sprites.bake.shapes import (
    Model,
    ball,
    box,
    chain,
    cone,
    crag,
    cylinder,
    limb,
    mirrored,
    place,
    plate,
    torus,
)
from sprites.bake.space import scale, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, BOARDS, LOG, ROPE, TIMBER

BOULDER_RADIUS = 0.37
LIT_KEG_SIZE = 0.74


def _round_stone() -> Model:
    """Its pits and daubed band show it turning."""
    chance = Random(3)
    pits = [ball(way * (BOULDER_RADIUS + 0.06), chance.uniform(0.08, 0.105)) for way in dome(chance, 15, -1)]
    band = box((0, 0, 0), (1, 1, 0.045), ACCENT).rough(0.012, 16).turned(roll=-24, pitch=-14)
    stone = ball((0, 0, 0), BOULDER_RADIUS, STONE).rough(0.014, 7)
    return [stone.clipped(crag((0, 0, 0), BOULDER_RADIUS * 1.17, STONE, 5, 44)).cut(*pits).painted(band)]


def boulder(_phase: float) -> Model:
    chock = plate(
        [(0.12, 0), (0.47, 0), (0.44, 0.08), (0.33, 0.2)], 0.17, Material("b98548", grain=0.16, glow=0.25)
    )
    foot, grip, end = (0.1, -0.2, 0.03), (0.37, -0.43, 0.6), (0.44, -0.49, 0.76)
    return [
        *place(_round_stone(), shift(z=BOULDER_RADIUS)),
        *(chock.placed(spin(yaw=yaw)) for yaw in (0, 90, 180)),
        limb(foot, end, 0.036, 0.032, LOG),
        limb(grip, end, 0.044, 0.044, ACCENT),
    ]


def rolling_boulder(phase: float) -> Model:
    return place(_round_stone(), shift(z=BOULDER_RADIUS) @ spin(pitch=360 * phase))


def standing_keg(_phase: float) -> Model:
    return place(keg(), shift(z=KEG_HALF_HEIGHT))


def _rolled(model: Model, phase: float) -> Model:
    return place(model, shift(z=KEG_RADIUS) @ spin(pitch=360 * phase) @ spin(roll=90))


def _fizzing(phase: float) -> Model:
    return keg(fused=True) + spark(FUSE_END, 0.17, phase)


def lit_keg(phase: float) -> Model:
    return place(_fizzing(phase), scale(LIT_KEG_SIZE) @ shift(z=KEG_HALF_HEIGHT))


def _horned_skull(phase: float) -> Model:
    glare = Material("ff7a1e", glow=1)
    sockets = mirrored(ball((0.15, 0.075, 0.01), 0.062, "1e1418"))
    cranium = ball((0, 0, 0.03), (0.17, 0.19, 0.17), BONE).painted(
        *sockets, ball((0.16, 0, -0.075), 0.03, "1e1418")
    )
    horn = chain(curve((0, 0.15, 0.08), (0, 0.46, 0.08), (0, 0.34, 0.4)), 0.06, 0.012, BONE)
    eye = ball((0.15, 0.072, 0.01), 0.027 + 0.007 * math.sin(math.tau * phase), glare)
    fangs = [cone((0.12, y, -0.1), (0.13, y, -0.23), 0.03, 0.006, BONE) for y in (0.028, 0.085)]
    return [cranium, *mirrored(*horn, eye, *fangs)]


def war_totem(phase: float) -> Model:
    """Modelled facing +x."""
    carved = Material("54382a", "3c2820", frequency=(22, 22, 3), grain=0.16, glow=0.2)
    stripes = [box(UP * z, (1, 1, 0.035), RED) for z in (0.3, 0.44, 0.9)]
    parts = [cone((0, 0, 0), UP * 1.35, 0.14, 0.1, carved).rough(0.008, 14).painted(*stripes)]
    parts += [torus(UP * z, 0.125, 0.026, ROPE) for z in (1.04, 1.09)]
    parts += [
        ball((0.12, 0, 0.67), (0.04, 0.13, 0.15), IRON),
        limb((0.14, 0, 0.67), (0.27, 0, 0.69), 0.045, 0.008, BONE),
    ]
    parts += mirrored(
        limb((0, 0, 1.1), (0, 0.45, 1.1), 0.036, 0.03, carved),
        cone((0, 0.45, 1.1), (0, 0.56, 1.14), 0.04, 0.004, BONE),
    )
    for side in (1, -1):
        sway = 0.035 * math.sin(math.tau * phase + side)
        tatters = [
            (-0.11, 0),
            (0.11, 0),
            (0.11 + sway / 2, -0.3),
            (0.11 + sway, -0.6),
            (sway, -0.46),
            (sway - 0.1, -0.64),
            (sway / 2 - 0.11, -0.3),
        ]
        eye = plate([(0, -0.11), (0.06, -0.22), (0, -0.33), (-0.06, -0.22)], 0.3, BONE)
        parts.append(
            plate(tatters, 0.025, RED).painted(eye).placed(shift(0.03, side * 0.3, 1.09) @ spin(yaw=90))
        )
    for n in range(7):
        parts.append(crag(polar(n * 51, 0.22, 0.05), 0.13, Material("77706c", grain=0.15, glow=0.15), n))
        parts.append(limb(polar(n * 51 + 25, 0.2), polar(n * 51 + 25, 0.4, 0.26), 0.03, 0.006, BONE))
    return place(parts + place(_horned_skull(phase), shift(0.04, 0, 1.38) @ spin(pitch=-12)), spin(yaw=45))


def powder_store(_phase: float) -> Model:
    parts = [box(UP * 0.025, (0.42, 0.42, 0.025), BOARDS)]
    for x, y, z in (
        (-0.19, -0.19, 0.25),
        (0.22, -0.18, 0.25),
        (-0.18, 0.22, 0.25),
        (0.23, 0.23, 0.25),
        (0.04, 0.04, 0.64),
    ):
        parts += place(keg(), shift(x, y, z) @ scale(0.72))
    return parts + place(_shelter(), spin(yaw=45))


def _shelter() -> Model:
    """Its open gable faces +x, so that turned to the viewer it does not hide the kegs."""
    shingles = Material("8a7464", "6a564a", frequency=(18, 3, 3), softness=0.3, grain=0.15, glow=0.25)
    slope = [
        box((-0.04, 0.07 + 0.125 * n, 0), (0.27, 0.075, 0.014), shingles).turned(roll=-9) for n in range(5)
    ]
    slope.append(box((0.24, 0.32, 0), (0.02, 0.34, 0.034), RED))
    posts = [
        limb((x, y, 0), (x, y, 1.22 - 0.6 * y), 0.034, 0.03, LOG) for x, y in ((0.07, 0.49), (-0.24, 0.3))
    ]
    pennant = plate([(0, 0), (0.3, 0.08), (0, 0.19)], 0.02, RED).placed(shift(0.2, 0, 1.45) @ spin(yaw=-90))
    pole = limb((0.2, 0, 1.2), (0.2, 0, 1.65), 0.018, 0.014, TIMBER)
    return [*mirrored(*place(slope, shift(z=1.26) @ spin(roll=31)), *posts), pole, pennant]


def gabion(_phase: float) -> Model:
    """A wicker basket of earth, woven in and out of its stakes."""
    radius, courses, stakes = 0.34, 7, 12
    withies = [Material(colour, grain=0.14, glow=0.25) for colour in ("d2a660", "b08044")]
    earth = Material("5e4430", "48342a", amount=0.5, frequency=12, grain=0.25, glow=0.15)
    parts = [
        cylinder((0, 0, 0), UP * 0.46, radius - 0.03, "3a2a20"),
        ball(UP * 0.46, (radius - 0.04, radius - 0.04, 0.12), earth).rough(0.015, 12),
        torus(UP * 0.49, radius, 0.036, withies[0]),
    ]
    for course in range(courses):
        weave = [
            polar(n * 360 / stakes, radius + 0.022 * (-1) ** (n + course), 0.04 + 0.064 * course)
            for n in range(stakes + 1)
        ]
        parts += chain(weave, 0.033, 0.033, withies[course % 2])
    for n in range(stakes):
        foot, tip = (polar(n * 360 / stakes, radius, z) for z in (0, 0.6 + 0.04 * (n % 2)))
        parts.append(limb(foot, tip, 0.03, 0.018, LOG))
    return parts + [crag(polar(n * 130, 0.13, 0.56), 0.06, STONE, n) for n in range(3)]


def rubble(_phase: float) -> Model:
    """Fallen masonry and roof beams, heaped too high to step over. It is darker than the floors."""
    chance, count = Random(9), 24
    slate = Material("565660", "8c8a90", Pattern.TOP, amount=0.4, softness=0.3, grain=0.16, glow=0.12)
    parts = [cone((0, 0, 0), UP * 0.5, 0.4, 0.08, Material("5c544e", grain=0.3, glow=0.1)).rough(0.02, 12)]
    for n in range(count):
        out, size = 0.37 * math.sqrt(n / count), chance.uniform(0.11, 0.17)
        at = polar(n * GOLDEN_ANGLE, out, 0.62 - 1.5 * out)
        stone = (
            box(at, (size, size * 0.7, size * 0.55), slate, 0.015) if n % 2 else crag(at, size, slate, n, 12)
        )
        parts.append(stone.rough(0.008, 14).turned(chance.uniform(-25, 25), chance.uniform(-25, 25), n * 47))
    beam = [box(UP * 0.4, (0.05, 0.05, 0.4), LOG), box(UP * 0.76, (0.06, 0.06, 0.11), ACCENT)]
    for bearing, lean in ((-35, 26), (125, 38)):
        parts += place(beam, shift(z=0.12) @ spin(yaw=bearing) @ spin(pitch=lean))
    return parts


PROPS = {
    "rubble": Prop(rubble),
    "boulder": Prop(boulder, rolling=rolling_boulder),
    "keg": Prop(standing_keg, rolling=lambda phase: _rolled(keg(), phase)),
    "lit_keg": Prop(
        lit_keg, 6, rolling=lambda phase: place(_rolled(_fizzing(phase), phase), scale(LIT_KEG_SIZE))
    ),
    "gabion": Prop(gabion),
    "war_totem": Prop(war_totem, 6, top=0.6),
    "powder_store": Prop(powder_store),
}
