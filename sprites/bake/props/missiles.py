"""What abilities throw and shoot, each centred on its anchor."""

from collections.abc import Callable
from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.layout import UP, curve, dome, polar
from sprites.bake.props.parts import (
    FUSE_END,
    IRON,
    RED,
    SILK,
    STEEL,
    STONE,
    caltrop,
    jaws,
    keg,
    spark,
    strewn,
)
from sprites.bake.props.prop import SUN
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, box, chain, cone, crag, cylinder, limb, place, plate, torus
from sprites.bake.sheet import write_sheet
from sprites.bake.space import scale, shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.ways.paints import ACCENT, LOG, ROPE

FRAMES = 8
POISON = Material("8ce07c", gloss=0.9, glow=0.55)


def _flask(_phase: float) -> Model:
    glass = Material("d8f4ec", gloss=0.9, glow=0.45)
    bulb = ball((0, 0, 0), 0.1, glass).painted(box(UP * -0.06, (1, 1, 0.1), POISON))
    return [bulb, cylinder(UP * 0.07, UP * 0.17, 0.036, glass), cylinder(UP * 0.17, UP * 0.21, 0.04, LOG)]


def _jar(clay: str, band: Material) -> Model:
    body = ball((0, 0, 0), (0.125, 0.125, 0.115), Material(clay, grain=0.1, glow=0.3))
    return [
        body.painted(box((0, 0, 0), (1, 1, 0.025), band)),
        cone(UP * 0.09, UP * 0.15, 0.05, 0.07, Material(clay, glow=0.3)),
    ]


def _smoke_pot(_phase: float) -> Model:
    wisps = [
        ball((0.02 * n * n, 0, 0.18 + 0.05 * n), 0.04 + 0.008 * n, Material("eeeeee", glow=0.6))
        for n in range(3)
    ]
    return _jar("70788a", Material("eeeeee", glow=0.4)) + wisps


def _shell(phase: float) -> Model:
    return [
        ball((0, 0, 0), 0.115, IRON),
        cylinder(UP * 0.1, UP * 0.15, 0.04, ACCENT),
        *spark(UP * 0.19, 0.08, phase),
    ]


def _net(_phase: float) -> Model:
    parts = [ball(polar(bearing, 0.36, -0.08), 0.038, IRON) for bearing in range(0, 360, 45)]
    for bearing in range(0, 360, 45):
        parts += chain(
            curve(UP * 0.06, polar(bearing, 0.22, 0.06), polar(bearing, 0.36, -0.08), 3), 0.011, 0.011, ROPE
        )
    return parts + [torus(UP * z, out, 0.011, ROPE) for out, z in ((0.11, 0.05), (0.21, 0.02), (0.3, -0.03))]


def _glob(core: Material, tips: Material) -> Model:
    lobes = [limb((0, 0, 0), way * 0.17, 0.06, 0.018, tips) for way in dome(Random(2), 7, -1)]
    return [part.soft(0.04) for part in (ball((0, 0, 0), 0.1, core), *lobes)]


def _hook() -> Model:
    bend = (
        curve((0.02, 0, 0), (0.3, 0, -0.02), (0.2, 0, 0.12))
        + curve((0.2, 0, 0.12), (0.16, 0, 0.17), (0.07, 0, 0.15), 2)[1:]
    )
    fluke = chain(bend, 0.026, 0.01, STEEL)
    eye = torus((-0.19, 0, 0), 0.04, 0.015, IRON).turned(roll=90)
    return [
        limb((-0.15, 0, 0), (0.1, 0, 0), 0.024, 0.026, STEEL),
        eye,
        *fluke,
        *place(fluke, scale(1, 1, -1)),
    ]


def _harpoon() -> Model:
    barbs = [
        (0.42, 0),
        (0.24, 0.075),
        (0.28, 0.02),
        (0.15, 0.06),
        (0.19, 0),
        (0.15, -0.06),
        (0.28, -0.02),
        (0.24, -0.075),
    ]
    binding = cylinder((-0.36, 0, 0), (-0.27, 0, 0), 0.03, ROPE)
    return [limb((-0.4, 0, 0), (0.2, 0, 0), 0.02, 0.02, LOG), binding, plate(barbs, 0.03, STEEL)]


def _dart() -> Model:
    flights = plate([(-0.04, 0), (-0.17, 0.06), (-0.14, 0), (-0.17, -0.06)], 0.02, RED)
    return [
        limb((-0.12, 0, 0), (0.06, 0, 0), 0.013, 0.013, ROPE),
        limb((0.06, 0, 0), (0.17, 0, 0), 0.022, 0.005, POISON),
        flights,
    ]


TUMBLING: dict[str, Callable[[float], Model]] = {
    "keg": lambda phase: place(keg(fused=True) + spark(FUSE_END, 0.17, phase), scale(0.66)),
    "flask": _flask,
    "pot": lambda phase: _jar("c4703c", Material("3c2820")) + spark(UP * 0.2, 0.11, phase),
    "shell": _shell,
    "rock": lambda _phase: [crag((0, 0, 0), (0.27, 0.22, 0.22), STONE, 7).rough(0.008, 12)],
    "net": _net,
    "caltrops": lambda _phase: place(strewn(caltrop(0.09), 4, 0.19, 0), spin(pitch=70)),
    "snare": lambda _phase: place(jaws(0.17, 35), spin(pitch=35) @ shift(z=-0.04)),
    "silk": lambda _phase: _glob(SILK, SILK),
    "spit": lambda _phase: _glob(POISON, Material("b8f040", glow=0.7)),
    "fireball": lambda _phase: place(
        _glob(Material("ffe070", glow=1), Material("ff7a1e", glow=1)), scale(1.4)
    ),
    "smoke_pot": _smoke_pot,
    "ball": lambda _phase: [ball((0, 0, 0), 0.085, IRON).painted(ball(UP * 0.085, 0.055, STEEL))],
}
POINTED: dict[str, Callable[[], Model]] = {"hook": _hook, "harpoon": _harpoon, "dart": _dart}


def _tumbled(name: str, phase: float) -> Sprite:
    # A net spins flat, and its spokes repeat every 45 degrees. The rest go end over end.
    turn = spin(yaw=90 * phase) if name == "net" else spin(yaw=45) @ spin(roll=-360 * phase) @ spin(yaw=-45)
    return render(place(TUMBLING[name](phase), turn), sun=SUN, floor=False, samples=3)


def bake() -> None:
    frames = {f"{name}/{n}": _tumbled(name, n / FRAMES) for name in TUMBLING for n in range(FRAMES)}
    frames |= {
        f"{name}/0": render(make(), -45, sun=SUN, floor=False, samples=3, pitch=0)
        for name, make in POINTED.items()
    }
    write_sheet("effects/missiles", frames, colours=255)
