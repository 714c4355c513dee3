"""A person's head in each shape of face, and what is worn on the face."""

from dataclasses import replace
from typing import NamedTuple

from game.content.appearance import FaceShape, Feature
from sprites.bake.figures import paints as p
from sprites.bake.people.layers import SKIN
from sprites.bake.shapes import Model, ball, box, limb, mirrored, torus

FLUSHED = replace(SKIN, colour="baa8a4")


class Proportions(NamedTuple):
    jaw: tuple[float, float, float]
    """The radii of the lower face."""
    chin: float
    """How low it reaches."""
    chin_width: float
    nose: tuple[float, float, float]
    """How far out its tip is, how far down, and how thick."""
    nostrils: float
    """How far each is from the middle."""


FACES = {
    FaceShape.OVAL: Proportions((0.104, 0.102, 0.082), -0.162, 0.04, (0.156, -0.04, 0.015), 0.015),
    FaceShape.ROUND: Proportions((0.106, 0.12, 0.082), -0.155, 0.045, (0.151, -0.04, 0.016), 0.019),
    FaceShape.POINTED: Proportions((0.102, 0.09, 0.074), -0.164, 0.032, (0.16, -0.036, 0.011), 0.012),
    FaceShape.BROAD: Proportions((0.106, 0.126, 0.088), -0.166, 0.06, (0.154, -0.042, 0.021), 0.025),
    FaceShape.SQUARE: Proportions((0.104, 0.114, 0.09), -0.176, 0.072, (0.16, -0.042, 0.018), 0.019),
    FaceShape.LONG: Proportions((0.102, 0.098, 0.094), -0.184, 0.05, (0.172, -0.046, 0.016), 0.016),
}


SMALLEST = Proportions((0.1, 0.088, 0.072), -0.15, 0.024, (0.15, -0.036, 0.011), 0.012)
"""It fits inside every face."""


def skull(face: Proportions) -> Model:
    """Return a head with no nose."""
    jaw, chin, chin_width, _, _ = face
    parts = [
        ball((0, 0, 0.005), (0.148, 0.138, 0.148), SKIN),
        ball((0.032, 0, -0.07), jaw, SKIN),
        ball((0.078, 0, chin + 0.036), (0.044, chin_width, 0.034), SKIN),
        # The line of the jaw, without which the chin is a knob.
        *mirrored(
            limb(
                (0.03, jaw[1] - 0.052, -0.085), (0.074, chin_width - 0.026, chin + 0.034), 0.046, 0.031, SKIN
            )
        ),
    ]
    if face == FACES[FaceShape.SQUARE]:
        parts.append(box((0.03, 0, -0.1), (0.07, 0.1, 0.055), SKIN, 0.04))
    ear = ball((0.005, 0.141, -0.022), (0.024, 0.014, 0.036), FLUSHED).cut(
        ball((0.012, 0.156, -0.022), (0.013, 0.011, 0.022))
    )
    return [*(part.soft(0.022) for part in parts), *mirrored(ear.turned(yaw=-28))]


def head(face: Proportions) -> Model:
    (out, down, thickness), nostrils = face.nose, face.nostrils
    bridge = limb((0.136, 0, 0.004), (out, 0, down), 0.009, thickness, SKIN)
    wing = ball((0.143, nostrils, down - 0.007), 0.0125, SKIN)
    return [*skull(face), *(part.soft(0.008) for part in (bridge, *mirrored(wing)))]


def worn(feature: Feature) -> Model:
    match feature:
        case Feature.SPECTACLES:
            rim = torus((0.152, 0.058, -0.002), 0.04, 0.0045, p.BRASS).turned(pitch=90, yaw=14)
            arm = limb((0.14, 0.099, 0.004), (0.02, 0.143, 0.008), 0.004, 0.004, p.BRASS)
            return [
                *mirrored(rim, arm),
                limb((0.162, -0.02, 0.006), (0.162, 0.02, 0.006), 0.004, 0.004, p.BRASS),
            ]
        case Feature.EYEPATCH:
            band = box((0, 0, 0.04), (0.3, 0.3, 0.005)).turned(roll=-24)
            strap = ball((0, 0, 0.005), (0.153, 0.143, 0.153), "2a2430").clipped(band)
            return [strap, ball((0.132, -0.06, 0.0), (0.016, 0.042, 0.034), "2a2430").turned(yaw=-24)]
        case Feature.EARRING:
            return mirrored(torus((0.016, 0.148, -0.072), 0.021, 0.005, p.BRASS).turned(pitch=90, yaw=50))
    return []
