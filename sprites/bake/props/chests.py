"""Treasure chests and a cage, modelled with their locks towards +x."""

from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.layout import UP, polar
from sprites.bake.props.canvas import Canvas, on_screen
from sprites.bake.props.prop import Prop
from sprites.bake.shapes import Model, ball, box, cone, crag, cylinder, mirrored, place, torus
from sprites.bake.space import scale, shift, spin

GOLD = Material("f4c23c", metal=0.6, glow=0.45)
GREEN = Material("1e9470", "14705a", amount=0.35, frequency=(30, 3, 30), softness=0.2, gloss=0.4, glow=0.35)
"""In bare wood, a chest is taken for one of the scenery's barrels."""
DULL_GREEN = Material("48705e", "385848", amount=0.35, frequency=(30, 3, 30), softness=0.2, glow=0.15)
TARNISH = Material("8a7648", metal=0.3)
ENAMEL = Material("7a34a8", "5a2486", amount=0.3, softness=0.5, gloss=0.6, glow=0.35)
EMERALD = Material("38e8a8", gloss=1, glow=0.7)
IRON = Material("4a505c", metal=0.6)
SACKING = Material("e0d4b4", glow=0.3)
SKIN = Material("d89a74", glow=0.3)
KEYHOLE = "1e1418"
DEPTH, WIDTH, HEIGHT = 0.2, 0.31, 0.27
"""Half its depth, half its width, and its height without the lid."""
STRAPS = (-0.2, 0.2)
TURN = spin(yaw=20)
"""Shows more of the lock's side than of the end."""


def _tub(wood: Material, metal: Material) -> Model:
    inside = box(UP * HEIGHT, (DEPTH - 0.035, WIDTH - 0.035, HEIGHT - 0.06), "2a1e1c")
    middle = HEIGHT / 2
    parts = [
        box(UP * middle, (DEPTH, WIDTH, middle), wood),
        *(box((0, y, middle), (DEPTH + 0.012, 0.035, middle), metal) for y in STRAPS),
        *(box(UP * z, (DEPTH + 0.014, WIDTH + 0.014, 0.02), metal) for z in (0.02, HEIGHT - 0.015)),
    ]
    lining = box(UP * (HEIGHT / 2), (DEPTH - 0.03, WIDTH - 0.03, HEIGHT / 2 - 0.01), "3a2820")
    handle = torus((0, WIDTH + 0.012, 0.14), 0.055, 0.014, metal).turned(roll=90)
    return [*(part.cut(inside).painted(lining) for part in parts), *mirrored(handle)]


def _lid(wood: Material, metal: Material) -> Model:
    """About the middle of its underside."""
    upper = box(UP, (1, 1, 1))
    seams = [box((0, 0, 0), (1, 1, 0.005), "3a2820").turned(pitch=pitch) for pitch in range(36, 180, 36)]
    vault = cylinder((0, -WIDTH, 0), (0, WIDTH, 0), DEPTH, wood).painted(*seams)
    vault = vault.cut(cylinder((0, 0.03 - WIDTH, 0), (0, WIDTH - 0.03, 0), DEPTH - 0.035))
    hollow = cylinder((0, -1, 0), (0, 1, 0), DEPTH - 0.02)
    hoops = [cylinder((0, y - 0.035, 0), (0, y + 0.035, 0), DEPTH + 0.014, metal).cut(hollow) for y in STRAPS]
    return [part.clipped(upper) for part in (vault, *hoops)]


def _shut(wood: Material) -> Model:
    hasp = box((DEPTH + 0.015, 0, HEIGHT - 0.02), (0.02, 0.07, 0.085), GOLD, 0.02)
    hasp = hasp.painted(ball((DEPTH + 0.035, 0, HEIGHT - 0.04), (0.03, 0.018, 0.036), KEYHOLE))
    return [*_tub(wood, GOLD), *place(_lid(wood, GOLD), shift(z=HEIGHT)), hasp]


def chest(_phase: float) -> Model:
    return place(_shut(GREEN), TURN @ scale(1.12))


def open_chest(_phase: float) -> Model:
    thrown_back = shift(-DEPTH, 0, HEIGHT) @ spin(pitch=-100) @ shift(x=DEPTH)
    parts = _tub(DULL_GREEN, TARNISH) + place(_lid(DULL_GREEN, TARNISH), thrown_back)
    return place(parts, TURN @ shift(x=0.04) @ scale(0.92))


def great_chest(_phase: float) -> Model:
    chance, top = Random(6), HEIGHT + DEPTH
    crown = [cylinder(UP * (top - 0.02), UP * (top + 0.04), 0.095, GOLD)]
    crown += [
        cone(polar(b, 0.07, top), polar(b, 0.11, top + 0.15), 0.035, 0.008, GOLD) for b in range(0, 360, 60)
    ]
    corners = [cylinder((x, WIDTH, 0), (x, WIDTH, HEIGHT + 0.02), 0.035, GOLD) for x in (-DEPTH, DEPTH)]
    feet = [ball((x, WIDTH, 0), 0.055, GOLD) for x in (-DEPTH, DEPTH)]
    gems = [
        crag((DEPTH + 0.02, 0.2, 0.14), 0.04, EMERALD, 1, 10),
        crag((0.16, 0.2, HEIGHT + 0.15), 0.04, EMERALD, 2, 10),
    ]
    body = [*_shut(ENAMEL), *crown, *mirrored(*corners, *feet, *gems)]
    coins = [
        cylinder(at, at + UP * chance.choice((0.015, 0.015, 0.05)), 0.04, GOLD)
        for at in (polar(chance.uniform(-25, 105), chance.uniform(0.3, 0.52)) for _ in range(16))
    ]
    return [*place(body, TURN @ scale(1.22, 1.22, 1.35) @ shift(z=0.045)), *coins]


def cage(_phase: float) -> Model:
    half, top = 0.34, 0.98
    edge = [half * (n / 2 - 1) for n in range(5)]
    feet = sorted({(x, y) for x in edge for y in edge if half in (abs(x), abs(y))})
    bars = [cylinder((x, y, 0), (x, y, top), 0.03 if abs(x) == abs(y) else 0.014, IRON) for x, y in feet]
    frame = [
        box(UP * z, (half + 0.04, half + 0.04, 0.03), GREEN).cut(
            box(UP * z, (half - 0.04, half - 0.04, 1), GREEN)
        )
        for z in (0.05, top)
    ]
    roof = [cylinder((x, -half, top), (x, half, top), 0.014, IRON) for x in edge[1:-1]]
    lock = box((half + 0.03, 0, 0.42), (0.03, 0.07, 0.085), GOLD, 0.02)
    lock = lock.painted(ball((half + 0.06, 0, 0.41), (0.03, 0.018, 0.036), KEYHOLE))
    huddled = [
        ball((-0.04, 0, 0.27), (0.17, 0.18, 0.25), SACKING),
        ball((0, 0, 0.6), 0.125, SACKING),
        ball((0.05, 0, 0.59), 0.095, SKIN),
        *mirrored(ball((0.14, 0.08, 0.2), (0.08, 0.07, 0.15), SACKING), ball((half, 0.17, 0.6), 0.04, SKIN)),
        *mirrored(cylinder((0, 0.15, 0.42), (half - 0.03, 0.17, 0.58), 0.04, SACKING)),
    ]
    floor = box(UP * 0.02, (half, half, 0.02), "b09a58")
    return place([floor, *bars, *frame, *roof, lock, *huddled], TURN)


def _sparkle(canvas: Canvas, phase: float) -> None:
    for n, at in enumerate(((0.3, -0.2, 0.5), (0, 0, 0.95), (0.15, 0.42, 0.3))):
        if (size := 11 * (1 - 3 * abs((phase + n / 3) % 1 - 0.5))) > 0:
            canvas.glint(on_screen(at), size)


PROPS = {
    "cage": Prop(cage),
    "chest": Prop(chest),
    "great_chest": Prop(great_chest, 8, _sparkle),
    "open_chest": Prop(open_chest),
}
