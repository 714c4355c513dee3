"""A sluice's wheel, gate and winch, and the water that it lets in. They are the campaign's own art."""

from game.assets import CAMPAIGN, MAPS
from sprites.bake.material import Material
from sprites.bake.pieces.layout import UP, polar
from sprites.bake.props.canvas import Canvas, on_ground
from sprites.bake.props.parts import IRON
from sprites.bake.props.prop import Prop
from sprites.bake.props.prop import bake as bake_prop
from sprites.bake.shapes import Model, ball, box, cylinder, limb, mirrored, place, torus
from sprites.bake.space import LEVEL_HEIGHT, scale, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, DRESSED, LOG, TIMBER

BRONZE = Material("3f9c88", "b08a44", amount=0.3, frequency=7, softness=0.4, grain=0.14, metal=0.3, glow=0.3)
LINKS = Material("8a8f9c", "8a5a3c", amount=0.3, frequency=9, softness=0.4, metal=0.5, glow=0.3)
LINK_PITCH = 0.16


def _spoked(radius: float, finish: Material) -> Model:
    """A handwheel about its middle, on an axle along x."""
    parts = [torus((0, 0, 0), radius, 0.04, finish), cylinder(UP * -0.06, UP * 0.06, 0.085, IRON)]
    for bearing in range(0, 360, 45):
        rim, grip = polar(bearing, radius), polar(bearing, radius + 0.13)
        parts += [limb((0, 0, 0), rim, 0.026, 0.022, finish), limb(rim, grip, 0.024, 0.034, ACCENT)]
    return place(parts, spin(pitch=90))


def _hanging_chain(links: int) -> Model:
    """It rises from the origin."""
    link = [torus((0, 0, 0), 0.062, 0.023, LINKS).placed(scale(1, 1, 1.5) @ spin(pitch=90))]
    return [part for n in range(links) for part in place(link, shift(z=n * LINK_PITCH) @ spin(yaw=90 * n))]


def sluice_wheel(_phase: float) -> Model:
    axle = 0.74
    parts = [
        box(UP * 0.07, (0.3, 0.36, 0.07), DRESSED, 0.02),
        box((-0.08, 0, 0.48), (0.1, 0.13, 0.4), BRONZE, 0.03),
        cylinder((-0.08, 0, 0.8), (-0.08, 0, 1.42), 0.04, LINKS),
        *(torus((-0.08, 0, 0.95 + 0.07 * n), 0.042, 0.016, LINKS) for n in range(7)),
        cylinder((-0.1, 0, axle), (0.16, 0, axle), 0.045, IRON),
        *place(_spoked(0.38, BRONZE), shift(0.15, 0, axle)),
    ]
    return place(parts, spin(yaw=65))


def winch(_phase: float) -> Model:
    axle = 0.62
    trestle = [
        *mirrored(limb((0, 0.3, 0.06), (0, 0.03, axle + 0.08), 0.055, 0.05, LOG)),
        box(UP * 0.05, (0.06, 0.42, 0.05), TIMBER),
    ]
    coil = [torus(UP * (0.085 * n), 0.2, 0.04, LINKS).rough(0.014, 26) for n in range(-2, 3)]
    drum = [cylinder(UP * -0.27, UP * 0.27, 0.18, TIMBER), *coil]
    drum += [cylinder(UP * end * 0.23, UP * end * 0.27, 0.28, BRONZE) for end in (1, -1)]
    parts = [
        *place(trestle, shift(x=0.33)),
        *place(trestle, shift(x=-0.33)),
        *place(drum, shift(z=axle) @ spin(pitch=90)),
        *place(_hanging_chain(4), shift(0, 0.24, 0.06)),
        *place(_spoked(0.4, LOG), shift(-0.44, 0, axle)),
    ]
    return place(parts, spin(yaw=8) @ scale(1.25))


def sluice_gate(_phase: float) -> Model:
    """It faces +y from the back of its tile, and its chain climbs a wall of three levels."""
    top = 0.95
    ribs = [box((0.04, 0, z), (0.03, 0.34, 0.03), BRONZE) for z in (0.14, 0.46, 0.78)]
    rivets = [ball((0.07, y / 10, z), 0.024, ACCENT) for y in (-2.5, 0, 2.5) for z in (0.14, 0.46, 0.78)]
    parts = [
        box(UP * top / 2, (0.04, 0.38, top / 2), BRONZE),
        *ribs,
        *rivets,
        *mirrored(box((0, 0.43, 0.62), (0.11, 0.075, 0.62), DRESSED, 0.02)),
        box((-0.06, 0, 1.24), (0.07, 0.53, 0.08), DRESSED, 0.02),
        *place(_hanging_chain(round((3.4 * LEVEL_HEIGHT - top) / LINK_PITCH)), shift(0.07, 0, top)),
    ]
    return place(parts, spin(yaw=90) @ shift(x=-0.2))


def chain_guide(_phase: float) -> Model:
    """A pulley, from which a chain goes straight up."""
    cheek = box((0.1, 0.2, 0.26), (0.03, 0.2, 0.2), BRONZE, 0.03)
    return [
        box((0, 0.1, 0.05), (0.24, 0.36, 0.05), DRESSED, 0.02),
        cheek,
        cheek.placed(scale(-1, 1, 1)),
        cylinder((-0.06, 0.25, 0.3), (0.06, 0.25, 0.3), 0.24, IRON),
        cylinder((-0.16, 0.25, 0.3), (0.16, 0.25, 0.3), 0.05, LINKS),
        *place(_hanging_chain(round(4.6 * LEVEL_HEIGHT / LINK_PITCH)), shift(z=0.25)),
    ]


def _eddy(canvas: Canvas, phase: float) -> None:
    """Three arcs of foam, which chase each other round."""
    for arm in range(3):
        start = 120 * (arm + phase)
        spots = [on_ground(start + 12 * n, 14 + 2.4 * n) for n in range(11)]
        canvas.stroke(spots, (0, 3, 0), "e4f6ff", 0.6)


PROPS = {
    "sluice_wheel": Prop(sluice_wheel),
    "sluice_gate": Prop(sluice_gate),
    "chain_guide": Prop(chain_guide),
    "winch": Prop(winch),
    "eddy": Prop(None, 6, _eddy),
}


def bake() -> None:
    for name, prop in PROPS.items():
        bake_prop(name, prop, MAPS / CAMPAIGN / "art")
