"""Ramps and stairs. Each is modelled rising towards +x, or towards the corner between +x and +y."""

import math
from collections.abc import Callable
from random import Random

from game.render.terrain.slopes import Form
from sprites.bake.material import Finish, Material, mix
from sprites.bake.pieces.stone import CREVICE, tinted
from sprites.bake.shapes import Model, Part, box, chain, cone, cylinder, limb
from sprites.bake.space import LEVEL_HEIGHT, shift, spin
from sprites.bake.terrain.ways.paints import ACCENT, BLEACHED, BOARDS, DRESSED, LOG, TIMBER, TREAD, TRODDEN

STEPS = 4
SLEEPERS = (0.14, 0.38, 0.62, 0.86)
BOARDS_AT = (-0.3, -0.1, 0.1, 0.3)
BOARD = 0.088
"""Half the width of one."""
RAIL_HEIGHT = 0.3
RAIL_ASIDE = 0.43
PITCH = math.degrees(math.atan(LEVEL_HEIGHT))
HEAD_PITCH = 9

Segment = tuple[tuple[float, float], tuple[float, float]]


def _contour(form: Form, rise: float, end: float = 0.5) -> list[Segment]:
    """Return the lines along which a slope is `rise` of the way up, out to `end` from its middle."""
    at = rise - 0.5
    match form:
        case Form.HOLLOW:
            return [((at, -end), (at, at)), ((at, at), (-end, at))]
        case Form.CORNER:
            return [((at, end), (at, at)), ((at, at), (end, at))]
        case Form.TROUGH if rise > 0.5:
            return [((x, -at), (x, at)) for x in (-at, at)]
        case Form.TROUGH:
            return [((-0.2, y), (0.2, y)) for y in (-at, at)]
    return [((at, -end), (at, end))]


def _under_slope(yaw: float, finish: Finish, depth: float = 1.0, sunk: float = 0.0) -> Part:
    """A slab whose top is the plane that climbs one level across the tile."""
    pose = spin(yaw=yaw) @ shift(z=LEVEL_HEIGHT / 2 - sunk) @ spin(pitch=-PITCH)
    return box((0, 0, -depth / 2), (1, 1, depth / 2), finish).placed(pose)


def _solid(form: Form, within: Part, sunk: float = 0.0) -> Model:
    """Return what is left of a part under a slope."""

    def under(*yaws: float) -> Part:
        return within.clipped(*(_under_slope(yaw, CREVICE, 2, sunk) for yaw in yaws))

    return {
        Form.FLAT: [within.clipped(box((0, 0, -1 - sunk), (1, 1, 1.03)))],
        Form.PLANE: [under(0)],
        Form.HOLLOW: [under(0), under(90)],
        Form.CORNER: [under(0, 90)],
        Form.TROUGH: [under(90, 270), *(under(yaw).clipped(_half(yaw)) for yaw in (0, 180))],
    }[form]


def _half(yaw: float) -> Part:
    """A wedge that widens from the tile's middle to one edge."""
    return box((0.5, 0, 0), (0.5, 0.5, 1)).turned(yaw=45).placed(spin(yaw=yaw))


def _height(form: Form, rise: float) -> float:
    return 0.03 if form is Form.FLAT else rise * LEVEL_HEIGHT


def _sleepers(form: Form, radius: float, end: float) -> Model:
    return [
        limb((*start, _height(form, rise)), (*stop, _height(form, rise)), radius, radius, LOG)
        for rise in SLEEPERS
        for start, stop in _contour(form, rise, end)
    ]


def _revetment(form: Form) -> Model:
    """Courses of rough stone that hold up a ramp's flanks and back."""
    chance, stones = Random("revetment"), []
    for yaw in range(0, 360, 90):
        for course in range(3):
            for n in range(4 - course % 2):
                spot = (0.43, (n - 1.5 + course % 2 / 2) * 0.25, 0.09 + course * 0.19)
                stone = box(spot, (0.07, 0.125, 0.1), tinted(chance, "8c8278", 0.35), 0.035).rough(0.012, 12)
                stones += _solid(form, stone.placed(spin(yaw=yaw)), sunk=0.04)
    return stones


def _boards(depth: float) -> Model:
    """They run up the slope, since any line across it would look like a step."""
    deck = _under_slope(0, BOARDS, depth, -0.015)
    return [box((0, y, 0.3), (0.5, BOARD, 0.4), BOARDS).clipped(deck) for y in BOARDS_AT]


def ramp(form: Form) -> Model:
    """A bank of earth. A straight one is decked with boards."""
    earth = box((0, 0, 0.3), (0.5, 0.49, 0.4), TRODDEN)
    core = _solid(form, box((0, 0, 0.3), (0.46, 0.46, 0.4), CREVICE), sunk=0.03)
    if form is Form.PLANE:
        return [*core, _under_slope(0, TRODDEN, 0.06, 0.02).clipped(earth), *_revetment(form), *_boards(0.06)]
    bank = _solid(form, box((0, 0, 0.3), (0.475, 0.475, 0.4), TRODDEN))
    return [*bank, *_revetment(form), *_sleepers(form, 0.027, 0.38), *_corner_posts(form, _post)]


def plank(form: Form) -> Model:
    """Bare boards, since a bank of earth cannot sit on a round log."""
    if form is not Form.PLANE:
        return [
            *_solid(form, box((0, 0, 0.3), (0.45, 0.45, 0.4), BOARDS)),
            *_sleepers(form, 0.03, 0.36),
            *_corner_posts(form, _post),
        ]
    return _boards(0.07)


def _tread(form: Form, step: int) -> list[tuple[float, float, float, float]]:
    """Return the rectangles that a step covers, by their least and greatest x and y."""
    at = step / STEPS - 0.5
    ends = [(-0.5, -at - 0.1, -0.5, 0.5), (at + 0.1, 0.5, -0.5, 0.5)]
    return {
        Form.FLAT: [(at, at + 1 / STEPS, -0.5, 0.5)],
        Form.PLANE: [(at, 0.5, -0.5, 0.5)],
        Form.HOLLOW: [(at, 0.5, -0.5, 0.5), (-0.5, 0.5, at, 0.5)],
        Form.CORNER: [(at, 0.5, at, 0.5)],
        Form.TROUGH: ends
        if at >= 0
        else [(-0.5, 0.5, at, -at), (-0.5, -0.1, -0.5, 0.5), (0.1, 0.5, -0.5, 0.5)],
    }[form]


def stairs(form: Form) -> Model:
    """Pale slabs on dark risers, each with a trace of the accent along its nose."""
    parts = []
    for step in range(STEPS):
        top, half = _height(form, (step + 0.85) / STEPS), LEVEL_HEIGHT / STEPS / 2
        noses = [
            limb((*start, top), (*stop, top), 0.022, 0.022, ACCENT).rough(0.02, 14)
            for start, stop in _contour(form, step / STEPS + 0.1 * (form is Form.TROUGH and step > 1), 0.6)
        ]
        for left, right, back, front in _tread(form, step):
            middle = ((left + right) / 2, (back + front) / 2, top - half)
            slab = box(middle, ((right - left) / 2, (front - back) / 2, half), TREAD, 0.026)
            joints = [box((0, y + 0.2 * (step % 2), 0), (1, 0.007, 1), CREVICE) for y in (-0.28, 0.1)]
            parts.append(slab.rough(0.012, 9).painted(*noses, *joints))
    return parts + _corner_posts(form, _newel)


def _corner_posts(form: Form, post: Callable[[float, float, float], Model]) -> Model:
    """Mark a slope that turns a corner, which has no side to run a rail along."""
    ends = [(RAIL_ASIDE, -RAIL_ASIDE), (-RAIL_ASIDE, RAIL_ASIDE)] * (form is not Form.PLANE)
    z = LEVEL_HEIGHT * 0.9 if form in (Form.HOLLOW, Form.TROUGH) else 0
    return [part for x, y in ends for part in post(x, y, z)]


def _post(x: float, y: float, z: float) -> Model:
    top = z + RAIL_HEIGHT + 0.03
    return [
        cylinder((x, y, z - 0.05), (x, y, top), 0.036, TIMBER),
        limb((x, y, top - 0.06), (x, y, top), 0.048, 0.044, ACCENT),
    ]


def ramp_rail(side: int) -> Model:
    """A pole that climbs with the ramp, on its +y or -y side."""
    y = side * RAIL_ASIDE
    feet = [(x, y, (x + 0.5) * LEVEL_HEIGHT) for x in (-0.43, 0.45)]
    start, end = ((x, y, z + RAIL_HEIGHT - 0.04) for x, y, z in feet)
    return [
        limb(start, end, 0.03, 0.026, BLEACHED).rough(0.008, 9),
        *(part for foot in feet for part in _post(*foot)),
    ]


def _newel(x: float, y: float, z: float) -> Model:
    tall = RAIL_HEIGHT
    shaft = box((x, y, z + tall / 2), (0.066, 0.066, tall / 2), DRESSED, 0.02).rough(0.008, 12)
    cap = cone((x, y, z + tall), (x, y, z + tall + 0.11), 0.095, 0.015, ACCENT, 0.012)
    return [shaft, cap]


def stairs_rail(side: int) -> Model:
    """A stone post at the foot of the stairs and another at their head."""
    y = side * RAIL_ASIDE
    return _newel(-0.42, y, 0.04) + _newel(0.42, y, LEVEL_HEIGHT - 0.03)


def ramp_landing() -> Model:
    """The head of a ramp that its upper tile hides, whose rim is at -x.

    The true slope is steeper than the line of sight, and its two rails would line up as one fence.
    So the deck is drawn running on over the rim more gently, into the shade.
    """
    gloom = [
        box((x - 1, 0, 0), (1, 1, 1), Material(mix(BOARDS.colour, "201c2c", dark), grain=0.12))
        for x, dark in ((-0.52, 0.25), (-0.72, 0.45), (-0.88, 0.62))
    ]
    dip = shift(-0.5) @ spin(pitch=-HEAD_PITCH)
    parts = []
    for y in BOARDS_AT:
        parts.append(box((-0.31, y, 0), (0.19, BOARD, 0.025), BOARDS))
        parts.append(box((-0.27, y, 0), (0.27, BOARD, 0.025), BOARDS).placed(dip).painted(*gloom))
    return parts


def ramp_landing_rail(side: int) -> Model:
    """A pole that is level as far as the rim and then dips, on the landing's +y or -y side."""
    y, top = side * RAIL_ASIDE, RAIL_HEIGHT - 0.04
    pole = chain([(-0.14, y, top), (-0.5, y, top), (-1.0, y, 0.02)], 0.034, 0.03, BLEACHED)
    last = cylinder((-1.0, y, -0.14), (-1.0, y, 0.06), 0.036, TIMBER)
    return [*pole, last, *_post(-0.14, y, 0.03), *_post(-0.5, y, 0.03)]


def ramp_corner_landing() -> Model:
    """The track and its logs run on over the corner, which is at -x."""
    worn = box((-0.3, 0, -0.09), (0.22, 0.38, 0.1), TRODDEN, 0.07).rough(0.004, 9)
    logs = [limb((x, -0.3, 0.01), (x, 0.3, 0.01), 0.028, 0.028, LOG) for x in (-0.43, -0.2)]
    return [worn, *logs]


def stairs_landing() -> Model:
    """Two more treads, laid flush with the upper tile."""
    slabs = [box((x, 0, -0.02), (0.115, 0.4, 0.05), TREAD, 0.016) for x in (-0.39, -0.15)]
    noses = [box((x, 0, 0), (0.03, 1, 1), ACCENT).rough(0.015, 14) for x in (-0.485, -0.245)]
    return [slab.painted(*noses) for slab in slabs]
