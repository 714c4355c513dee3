"""What is painted on a portrait's face. A point is (y, z) on a head of radius 0.15, seen from the front."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.content.appearance import Expression, Feature, Gender, Scar
from game.render.people.tints import Tint
from sprites.bake.space import Floats

Spot = tuple[float, float]

LASH = "241820"
CREASE = "58281c"
EYE = 0.059
"""How far each eye is from the middle."""
MOUTH = -0.097


class Mark(NamedTuple):
    outline: Floats
    colour: str
    opacity: float = 1.0
    tint: Tint | None = None
    blur: float = 0.0
    inside: Floats | None = None
    """An outline that it keeps within."""


class Mood(NamedTuple):
    brows: tuple[tuple[float, float, float], tuple[float, float, float]]
    """The height of the inner end, the middle and the outer end, on the near side and then the far."""
    lid: float
    """How high the upper lid arches."""
    lower_lid: float
    slant: float
    """How much higher the outer corner is than the inner."""
    corners: tuple[float, float]
    """How far the mouth's near and far corners rise."""
    mouth_width: float = 0.034


MOODS = {
    Expression.CALM: Mood(((0.043, 0.051, 0.043),) * 2, 0.022, 0.014, 0.002, (0.006, 0.006)),
    Expression.STERN: Mood(((0.029, 0.042, 0.046),) * 2, 0.016, 0.013, 0.006, (-0.003, -0.003), 0.031),
    Expression.CHEERFUL: Mood(((0.048, 0.057, 0.046),) * 2, 0.024, 0.009, 0.001, (0.014, 0.014), 0.041),
    Expression.WRY: Mood(((0.046, 0.061, 0.051), (0.036, 0.042, 0.04)), 0.018, 0.012, 0.004, (0.015, 0.001)),
    Expression.WORRIED: Mood(((0.056, 0.05, 0.039),) * 2, 0.025, 0.016, -0.002, (-0.003, -0.002), 0.025),
    Expression.WEARY: Mood(((0.043, 0.044, 0.035),) * 2, 0.013, 0.015, -0.003, (0.001, 0.003), 0.031),
}


def _curve(start: Spot, middle: Spot, end: Spot) -> Floats:
    """Return points on the parabola through three."""
    t = np.linspace(0, 1, 21)[:, None]
    points: Floats = (1 - t) * (1 - 2 * t) * start + 4 * t * (1 - t) * middle + t * (2 * t - 1) * end
    return points


def _stroke(line: Floats, *widths: float) -> Floats:
    along = np.gradient(line, axis=0)
    across = along[:, ::-1] * (1, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    half = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)[:, None] / 2
    return _between(line + across * half, line - across * half)


def _between(upper: Floats, lower: Floats) -> Floats:
    return np.vstack([upper, lower[::-1]])


def _oval(centre: Spot, width: float, height: float | None = None) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 28)
    outline: Floats = np.column_stack([np.cos(angles) * width, np.sin(angles) * (height or width)]) + centre
    return outline


def _line(spots: Sequence[Spot], width: float, opacity: float) -> Mark:
    return Mark(_stroke(_curve(*spots), 0, width, width, 0), CREASE, opacity, blur=0.0006)


def _eye(mood: Mood, gender: Gender, side: int) -> Iterator[Mark]:
    lid = mood.lid * (0.88 if gender is Gender.MAN else 1.0)
    inner, outer = (side * (EYE - 0.028), -0.006), (side * (EYE + 0.031), -0.005 + mood.slant)
    upper = _curve(inner, (side * EYE, lid - 0.004), outer)
    lower = _curve(inner, (side * (EYE + 0.003), -0.005 - mood.lower_lid), outer)
    white = _between(upper, lower)
    # Both look a little to one side, which is at the viewer.
    y, z = side * (EYE - 0.002) + 0.005, -0.001
    yield Mark(_oval((side * EYE, 0.008), 0.036, 0.024), CREASE, 0.2, blur=0.007)
    yield Mark(_stroke(np.add(upper[3:-2], (0, 0.009)), 0, 0.003, 0), CREASE, 0.4)
    yield Mark(white, "fbf6ee")
    yield Mark(_oval((y, z), 0.0165, 0.018), "606060", tint=Tint.EYES, inside=white)
    yield Mark(_oval((y, z - 0.002), 0.0135, 0.0145), "c8c8c8", tint=Tint.EYES, inside=white)
    yield Mark(_oval((y, z), 0.0085, 0.0095), LASH, inside=white)
    yield Mark(_stroke(upper, 0.016), LASH, 0.3, blur=0.002, inside=white)
    yield Mark(_oval((y + 0.006, z + 0.004), 0.004), "ffffff", inside=white)
    yield Mark(_stroke(lower, 0, 0.002, 0.003), CREASE, 0.7)
    if gender is Gender.WOMAN:
        flick = np.vstack([upper, np.add(outer, (side * 0.009, 0.004))])
        yield Mark(_stroke(flick, 0.002, 0.006, 0.008, 0.009, 0.001), LASH)
    else:
        yield Mark(_stroke(upper, 0.003, 0.006, 0.006, 0.004), LASH)


def _mouth(mood: Mood, gender: Gender, open_wide: bool) -> Iterator[Mark]:
    near, far = (mood.mouth_width, MOUTH + mood.corners[0]), (-mood.mouth_width, MOUTH + mood.corners[1])
    line = _curve(far, (0, MOUTH + 0.002 * open_wide), near)
    below = _curve(far, (0, MOUTH - 0.016), near) if open_wide else line
    fullness, redness = {
        Gender.WOMAN: (0.013, 0.55),
        Gender.NEUTRAL: (0.011, 0.36),
        Gender.MAN: (0.01, 0.24),
    }[gender]
    swell = np.sin(np.linspace(0, np.pi, len(line)))[:, None] ** 1.5 * (0, fullness)
    yield Mark(_between(line + swell * 0.6, below - swell), "b8403c", redness, blur=0.0008)
    yield Mark(_stroke((below - swell * 0.55)[7:-6], 0, 0.003, 0), "ffffff", 0.25, blur=0.001)
    yield Mark(_stroke((below - swell * 1.35)[5:-5], 0, 0.005, 0), CREASE, 0.25, blur=0.002)
    if open_wide:
        yield Mark(_between(line, below), "4a1620")
        yield Mark(_stroke(line, 0.004, 0.02, 0.02, 0.004), "fbf6ee", inside=_between(line, below))
    yield Mark(_stroke(line, 0.003, 0.0038, 0.0038, 0.003), "481a1c", 0.9)


def expression(which: Expression, gender: Gender) -> Iterator[Mark]:
    mood = MOODS[which]
    thickness = {Gender.WOMAN: 0.009, Gender.NEUTRAL: 0.012, Gender.MAN: 0.016}[gender]
    for side, (inner, middle, outer) in zip((1, -1), mood.brows, strict=True):
        yield Mark(
            _oval((side * 0.08, -0.052), 0.028, 0.02),
            "e05848",
            0.1 if gender is Gender.MAN else 0.2,
            blur=0.011,
        )
        yield from _eye(mood, gender, side)
        brow = _curve(
            (side * 0.026, inner - 0.003), (side * 0.064, middle - 0.003), (side * 0.098, outer - 0.003)
        )
        yield Mark(
            _stroke(brow, thickness * 0.9, thickness, thickness * 0.8, 0.003), "8c8c8c", tint=Tint.HAIR
        )
        if which is Expression.WEARY:
            yield _line([(side * 0.036, -0.022), (side * 0.06, -0.03), (side * 0.086, -0.024)], 0.003, 0.35)
    yield from _mouth(mood, gender, which is Expression.CHEERFUL)


def feature(which: Feature) -> Iterator[Mark]:
    chance = np.random.default_rng(5)
    for side in (1, -1):
        if which is Feature.FRECKLES:
            for y, z in chance.normal((0.066, -0.044), (0.021, 0.009), (15, 2)).tolist():
                yield Mark(_oval((side * y, z), chance.uniform(0.0018, 0.003)), "6c3418", 0.55)
        elif which is Feature.PAINT:
            for z in (-0.036, -0.054):
                bar = _curve((side * 0.046, z), (side * 0.078, z - 0.002), (side * 0.112, z + 0.004))
                yield Mark(_stroke(bar, 0.009, 0.01, 0.003), "b8b8b8", 0.9, Tint.CLOTH)
        elif which is Feature.WRINKLES:
            yield _line([(side * 0.03, -0.052), (side * 0.05, -0.075), (side * 0.055, -0.105)], 0.0035, 0.4)
            yield _line([(side * 0.04, -0.024), (side * 0.062, -0.031), (side * 0.086, -0.025)], 0.003, 0.35)
            for rise in (-0.012, 0, 0.012):
                ray = [
                    (side * (0.094 + 0.01 * step), -0.004 + rise * (0.3 + 0.45 * step)) for step in range(3)
                ]
                yield _line(ray, 0.0025, 0.45)
    if which is Feature.WRINKLES:
        yield from (_line([(-0.05, z), (0, z + 0.003), (0.05, z)], 0.003, 0.3) for z in (0.068, 0.08))
    elif which is Feature.MOLE:
        yield Mark(_oval((0.062, -0.07), 0.0045), "3c1c14", 0.9)


def stubble() -> Iterator[Mark]:
    edge = _between(
        _curve((-0.15, -0.02), (0, -0.085), (0.15, -0.02)), np.array([(-0.15, -0.21), (0.15, -0.21)])
    )
    yield Mark(edge, "686868", 0.36, Tint.HAIR, blur=0.005)
    yield Mark(_oval((0, -0.078), 0.042, 0.011), "686868", 0.3, Tint.HAIR, blur=0.004)


SCARS = {
    Scar.CHEEK: [[(0.104, -0.018), (0.088, -0.056), (0.058, -0.082)]],
    Scar.EYE: [
        [(0.08, 0.082), (0.076, 0.052), (0.071, 0.022)],
        [(0.066, -0.021), (0.063, -0.048), (0.062, -0.078)],
    ],
    Scar.NOSE: [[(-0.058, -0.046), (0.01, -0.022), (0.088, -0.046)]],
    Scar.LIP: [[(0.052, -0.048), (0.03, -0.092), (0.024, -0.14)]],
}


def scar(which: Scar) -> Iterator[Mark]:
    """It is dark at its edge and pale along its middle, so that it shows on any skin."""
    for spots in SCARS[which]:
        line = _curve(*spots)
        yield Mark(_stroke(line, 0.004, 0.015, 0.015, 0.004), "8c2c2c", 0.7, blur=0.0008)
        along = np.gradient(line, axis=0)
        for at in (5, 10, 15) if len(SCARS[which]) == 1 else (10,):
            across = along[at, ::-1] * (1, -1) / np.linalg.norm(along[at]) * 0.011
            yield Mark(_stroke(np.array([line[at] - across, line[at] + across]), 0.003), "702424", 0.7)
        yield Mark(_stroke(line, 0, 0.006, 0.006, 0), "f8ccc0", 0.9)
