"""Hair styles and beards, about the centre of a head of radius 0.15."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from game.content.appearance import Beard, HairStyle
from sprites.bake.figures.heads import above
from sprites.bake.people.layers import CLOTH, HAIR
from sprites.bake.shapes import Model, Part, ball, box, limb, mirrored, torus
from sprites.bake.space import Floats, Point, spin, vector

STREAKED = replace(HAIR, second="a0a0a0", amount=0.4, frequency=(70, 70, 5), softness=0.25)
BRIM = box((0, 0, -0.31), (0.6, 0.6, 0.4)).placed(spin(pitch=-12))
"""All that is below a hat."""


def _on_head(around: float, up: float, radius: float = 0.148) -> Floats:
    """Angles are in degrees, from the nose towards the right ear and towards the crown."""
    around, up = math.radians(around), math.radians(up)
    flat = math.cos(up)
    return radius * vector((math.cos(around) * flat, 0.95 * math.sin(around) * flat, math.sin(up)))


def _lock(points: Sequence[Point], *radii: float) -> Model:
    """A smooth tress that starts and ends on its first and last points, and bends towards the middle one."""
    start, bend, end = map(vector, points)
    shares = np.linspace(0, 1, 6)
    path = [(1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end for t in shares]
    widths = np.interp(shares, np.linspace(0, 1, len(radii)), radii).tolist()
    return [limb(a, b, ra, rb, STREAKED) for (a, ra), (b, rb) in pairwise(zip(path, widths, strict=True))]


def _swept(start: tuple[float, float], end: tuple[float, float], width: float = 0.026) -> Model:
    """A tress that lies on the head."""
    bend = _on_head((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 4, 0.172)
    return _lock((_on_head(*start, 0.14), bend, _on_head(*end, 0.149)), width * 0.8, width, width * 0.25)


def _cap(nape: float = -0.1) -> Model:
    cap = ball((-0.012, 0, 0.016), (0.158, 0.152, 0.153), STREAKED)
    face = box((0.2, 0, -0.1), (0.16, 0.3, 0.195), rounding=0.07)
    return [cap.cut(face, box((0.15, 0, -0.17), (0.18, 0.3, 0.185), rounding=0.03)).clipped(above(nape))]


def _parted(parting: float) -> Model:
    """Two wings that frame the brow."""
    return [
        part
        for side in (1, -1)
        for start, end in ((46, (72, 2)), (60, (92, 12)), (76, (115, 24)))
        for part in _swept((parting + 7 * side, start), (end[0] * side, end[1]), 0.03)
    ]


def _plait(points: Sequence[Point], width: float) -> Model:
    start, bend, end = map(vector, points)
    knots = []
    for number, t in enumerate(np.linspace(0, 1, 9).tolist()):
        at, side = (1 - t) ** 2 * start + 2 * t * (1 - t) * bend + t**2 * end, 1 - 2 * (number % 2)
        size = width * (1 - 0.3 * t)
        knot = ball(at + vector((0, 0.28 * size * side, 0)), (size * 0.85, size * 0.7, size * 1.15), STREAKED)
        knots.append(knot.turned(roll=32 * side))
    tie = ball(end - (0, 0, 0.022), (0.024, 0.026, 0.014), CLOTH)
    return [*knots, tie, limb(end - (0, 0, 0.045), end - (-0.01, 0, 0.085), 0.021, 0.005, STREAKED)]


def _short() -> Model:
    fringe = [part for at in (-34, -12, 10, 32) for part in _swept((at - 22, 66), (at + 14, 29), 0.024)]
    burns = mirrored(*_swept((66, 34), (74, -14), 0.02))
    return [*_cap(), *fringe, *burns]


def _shaggy() -> Model:
    ends = ((-48, 16), (-22, 24), (2, 17), (28, 25), (52, 14))
    fringe = [part for around, up in ends for part in _swept((around * 0.5 - 10, 68), (around, up), 0.028)]
    roots = ((78, 30), (105, 42), (108, 10), (135, 25), (130, -8), (165, 35), (165, -5), (60, 62))
    tufts = [
        part
        for around, up in roots
        for part in _lock(
            (_on_head(around, up + 18, 0.125), _on_head(around, up, 0.175), _on_head(around, up - 20, 0.205)),
            0.036, 0.03, 0.004,
        )
    ]  # fmt: skip
    return [*_cap(), *fringe, *mirrored(*tufts, *_swept((68, 30), (72, -20), 0.022))]


def _curly() -> Model:
    chance = np.random.default_rng(3)
    rows = ((-26, 112, 0.16), (-7, 100, 0.172), (12, 70, 0.168), (36, 0, 0.152), (56, 0, 0.16), (78, 0, 0.16))
    curls = [
        ball(_on_head(around, up + chance.uniform(-4, 4), radius), chance.uniform(0.03, 0.04), HAIR).rough(
            0.003, 70
        )
        for up, first, radius in rows
        for around in np.arange(first + 9, 352 - first, 19 / math.cos(math.radians(up))).tolist()
    ]
    return [*_cap(), *curls]


def _hanging(length: float, flare: float, width: float) -> Model:
    """Tresses all round the sides and the back."""
    tresses = []
    for around in (74, 94, 114, 136, 158, 179):
        out = _on_head(around, 0, 1.0)
        ends = _on_head(around, 42, 0.128), out * 0.2 + (0, 0, 0.02), out * flare - (0, 0, length)
        tresses += _lock(ends, width * 0.8, width, width, width * 0.45)
    return mirrored(*tresses)


def _bob() -> Model:
    fringe = [part for at in range(-50, 51, 20) for part in _swept((at * 0.7, 66), (at, 24), 0.028)]
    return [*_cap(), *fringe, *_hanging(0.115, 0.135, 0.038)]


def _bun() -> Model:
    knot = ball((-0.15, 0.1, -0.06), 0.068, STREAKED)
    band = torus((-0.115, 0.075, -0.05), 0.056, 0.012, CLOTH).turned(pitch=90, yaw=-35)
    wisp = _lock((_on_head(62, 26), _on_head(70, -8, 0.175), (0.075, 0.122, -0.11)), 0.014, 0.013, 0.004)
    return [*_cap(), *_parted(-26), knot, band, *mirrored(*wisp)]


def _falling(style: HairStyle) -> Model:
    """Return the hair that falls in front of the shoulders, and so shows even under a hood."""
    match style:
        case HairStyle.BRAID:
            return _plait(((0.0, 0.135, -0.085), (0.1, 0.17, -0.14), (0.165, 0.125, -0.265)), 0.04)
        case HairStyle.BRAIDS:
            return mirrored(
                *_plait(((0.02, 0.135, -0.075), (0.09, 0.185, -0.13), (0.14, 0.155, -0.235)), 0.032)
            )
        case HairStyle.LONG:
            path = (0.055, 0.132, -0.02), (0.04, 0.15, -0.16), (0.16, 0.14, -0.27)
            return mirrored(*_lock(path, 0.02, 0.034, 0.034, 0.008))
    return []


def hair(style: HairStyle, headwear: str) -> Model:
    """Return as much of a style as some headwear leaves in view."""
    makers: dict[HairStyle, Callable[[], Model]] = {
        HairStyle.BALD: list,
        HairStyle.SHORT: _short,
        HairStyle.SHAGGY: _shaggy,
        HairStyle.CURLY: _curly,
        HairStyle.BOB: _bob,
        HairStyle.LONG: lambda: [*_cap(), *_parted(-18), *_hanging(0.21, 0.17, 0.04)],
        HairStyle.BRAID: lambda: [*_cap(), *_parted(-24)],
        HairStyle.BRAIDS: lambda: [*_cap(), *_parted(0)],
        HairStyle.BUN: _bun,
    }
    return _under(headwear, makers[style]()) + _falling(style)


def _under(headwear: str, whole: Model) -> Model:
    if headwear == "hat":
        return [part.clipped(BRIM) for part in whole if _middle(part)[2] < 0.125]
    if headwear == "hood":
        inside = ball((0.02, 0, -0.01), (0.17, 0.152, 0.165))
        return [part.clipped(inside) for part in whole if _middle(part)[0] > -0.02]
    return whole


def coarse(headwear: str) -> dict[str, Model]:
    """Return hair and beards for the board, in a few big shapes. `cap` goes under every other style."""
    fringe = mirrored(limb((0.128, 0.01, 0.085), (0.085, 0.112, 0.035), 0.026, 0.022, HAIR))
    rings = ((-12, 105, 38), (20, 75, 35), (55, 30, 50), (85, 180, 90))
    curls = [
        ball(_on_head(around, up, 0.155), 0.055, HAIR)
        for up, first, step in rings
        for around in range(first, 361 - first, step)
    ]
    face = box((0.25, 0, 0), (0.19, 0.3, 0.4))
    bob = ball((-0.025, 0, -0.02), (0.168, 0.19, 0.155), HAIR).cut(face).clipped(above(-0.125))
    mane = ball((-0.085, 0, -0.11), (0.13, 0.185, 0.17), HAIR).rough(0.006, (34, 34, 4))
    lock = limb((0.04, 0.14, -0.03), (0.15, 0.14, -0.23), 0.045, 0.025, HAIR)
    path = ((0.02, 0.145, -0.08), (0.08, 0.16, -0.13), (0.135, 0.155, -0.18), (0.175, 0.145, -0.24))
    plait = [ball(at, 0.047 - 0.004 * number, HAIR) for number, at in enumerate(path)]
    moustache = mirrored(limb((0.152, 0.012, -0.064), (0.125, 0.085, -0.08), 0.022, 0.013, HAIR))
    chin = ball((0.045, 0, -0.11), (0.115, 0.128, 0.075), HAIR)
    point = limb((0.11, 0, -0.14), (0.2, 0, -0.25), 0.075, 0.028, HAIR).stretched(y=1.2)
    return {
        "cap": _under(headwear, [*_cap(), *fringe]),
        "curls": _under(headwear, curls) if headwear != "hood" else [],
        "bob": _under(headwear, [bob]),
        "mane": [*_under(headwear, [mane]), *mirrored(lock)],
        "right braid": plait,
        "left braid": mirrored(*plait)[len(plait) :],
        "bun": _under(headwear, [ball((-0.16, 0.09, -0.05), 0.075, HAIR)]),
        "moustache": moustache,
        "chin": [chin],
        "long beard": [point],
    }


def _middle(part: Part) -> Floats:
    return part.matrix[:3, 3]


def _moustache(droop: float, width: float) -> Model:
    path = (0.153, 0.008, -0.072), (0.155, 0.045, -0.072), (0.128, 0.074, -0.075 - droop)
    return mirrored(*_lock(path, width * 0.8, width, 0.004))


def beard(style: Beard, jaw: Point, chin: float) -> Model:
    """`jaw` is the radii of the lower face, and `chin` how low it reaches."""
    mouth = ball((0.16, 0, -0.097), (0.075, 0.046, 0.02))
    cheeks = ball((0.12, 0, 0.0), (0.17, 0.112, 0.082))
    shell = ball((0.036, 0, -0.078), np.add(jaw, (0.016, 0.02, 0.022)), STREAKED).rough(0.003, (70, 70, 14))
    shell = shell.cut(mouth, cheeks, above(-0.025), box((-0.2, 0, 0), (0.2, 0.3, 0.3)))
    burns = mirrored(limb((0.04, 0.132, 0.02), (0.045, jaw[1] + 0.004, -0.07), 0.012, 0.02, STREAKED))
    tuft = ball((0.098, 0, chin + 0.012), (0.045, 0.05, 0.038), STREAKED).cut(mouth)
    match style:
        case Beard.MOUSTACHE:
            return _moustache(-0.018, 0.018)
        case Beard.GOATEE:
            point = limb((0.112, 0, chin + 0.014), (0.135, 0, chin - 0.04), 0.028, 0.007, STREAKED)
            return [*_moustache(0.03, 0.011), point]
        case Beard.WHISKERS:
            return [shell.cut(box((0.15, 0, -0.15), (0.2, 0.058, 0.1))), *burns, *_moustache(0.012, 0.015)]
        case Beard.SHORT:
            return [shell, tuft, *burns, *_moustache(0.02, 0.014)]
        case Beard.LONG:
            tresses = [
                part
                for y, drop in ((0, 0.14), (0.045, 0.11), (-0.045, 0.11), (0.08, 0.05), (-0.08, 0.05))
                for part in _lock(
                    ((0.11 - abs(y) * 0.45, y, chin + 0.012), (0.2 - abs(y) * 0.4, y, chin - 0.02),
                     (0.225, y * 0.5, chin - drop)),
                    0.03, 0.036, 0.006,
                )
            ]  # fmt: skip
            return [shell, *burns, *tresses, *_moustache(0.035, 0.018)]
    return []
