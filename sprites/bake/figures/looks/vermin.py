"""What creeps in a dungeon, beyond the common spiders and rats."""

from sprites.bake.figures import paints as p
from sprites.bake.figures.beast import Beast, Leg
from sprites.bake.figures.looks.animals import spider_fangs, spider_head
from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import GOLDEN_ANGLE, polar
from sprites.bake.shapes import ball, box, chain, cone, limb, mirrored, place, plate
from sprites.bake.space import shift, spin, vector

SILK = Material(p.WHITE, "c8c8c0", Pattern.STRATA, frequency=34, glow=0.3)


def web_spinner() -> Beast:
    """It stands high on thin legs, and holds its abdomen up like a distaff."""
    shell = Material("e8c04c", gloss=0.6)
    banded = Material(p.SOOT, p.ORANGE, Pattern.RISE, amount=0.4, softness=0.03)
    stripes = [box((0, 0, z), (1, 1, 0.028), p.RED) for z in (0.14, 0.27, 0.4)]
    abdomen = ball((0, 0, 0.25), (0.17, 0.17, 0.27), shell).painted(*stripes)
    spread = [(0.1, 0.42, 0.2), (0.06, 0.18, 0.42), (0.02, -0.1, 0.43), (-0.02, -0.34, 0.28)]
    return Beast(
        height=0.46,
        body=[
            ball((0.05, 0, 0), (0.13, 0.11, 0.09), p.SOOT),
            abdomen.placed(shift(x=-0.07) @ spin(pitch=-22)),
        ],
        neck=(0.17, 0, 0.01),
        head=spider_head(p.SOOT, p.FLAME),
        jaw=spider_fangs(0.08),
        rump=(-0.26, 0, 0.48),
        tail=[
            *chain([(0, 0, 0), (0.03, 0, 0.13), (0.16, 0, 0.18)], 0.03, 0.016, SILK),
            ball((0.23, 0, 0.15), 0.1, SILK).rough(0.008, 30),
        ],
        legs=[
            Leg((root, 0.08, 0), (x, y), 0.41, (0, 0.3, 1), (0.026, 0.027, 0.012), banded, p.SOOT)
            for root, x, y in spread
        ],
        dies_at=100,
        portrait_span=0.74,
    )


def ceiling_lurker() -> Beast:
    """Flat, with the flaps that it glides down on."""
    hide = Material("5c6058", "3c3e40", amount=0.45, frequency=14, gloss=0.3)
    outline = [
        (0.14, 0),
        (0.26, 0.36),
        (0.08, 0.72),
        (-0.02, 0.5),
        (-0.2, 0.56),
        (-0.2, 0.34),
        (-0.38, 0.3),
        (-0.26, 0),
    ]
    flap = plate(outline, 0.03, p.MAROON).painted(
        ball((0, 0, 0.3), (0.1, 1, 0.1), p.ORANGE), ball((0, 0, 0.3), (0.045, 1, 0.045), p.BLACK)
    )
    ribs = [
        limb((0.26, 0, 0.36), (x, 0, z), 0.024, 0.012, hide) for x, z in (outline[0], outline[2], outline[4])
    ]
    wing = place(
        [flap, *ribs, cone((0.26, 0, 0.36), (0.4, 0, 0.4), 0.03, 0, p.BONE)],
        shift(0, 0.07, 0.03) @ spin(roll=44),
    )
    eyes = [ball((0.1, y, z), 0.026, p.FLAME) for y, z in ((0.035, 0.04), (0.085, 0.03))]
    spread = [(0.12, 0.44, 0.22), (0, 0.04, 0.42), (-0.14, -0.34, 0.3)]
    return Beast(
        height=0.2,
        body=[ball((-0.05, 0, 0), (0.3, 0.15, 0.1), hide), *mirrored(*wing)],
        neck=(0.25, 0, 0.03),
        head=[ball((0.01, 0, 0), (0.12, 0.135, 0.085), hide), *mirrored(*eyes)],
        jaw=mirrored(
            *chain([(0.07, 0.08, -0.03), (0.19, 0.12, -0.04), (0.27, 0.03, -0.05)], 0.034, 0.005, p.BONE)
        ),
        rump=(-0.32, 0, 0),
        tail=chain([(0, 0, 0), (-0.16, 0, 0.02), (-0.27, 0, 0.14), (-0.24, 0, 0.27)], 0.05, 0.008, hide),
        legs=[
            Leg((root, 0.1, -0.02), (x, y), 0.24, (0, 0.4, 1), (0.04, 0.036, 0.014), hide, p.BONE)
            for root, x, y in spread
        ],
        dies_at=150,
        size=1.05,
        portrait_span=0.72,
    )


def brood_mother() -> Beast:
    shell = Material("3e2c3a", gloss=0.7)
    banded = Material("3e2c3a", p.RED, Pattern.RISE, amount=0.45, softness=0.03)
    egg, middle = (
        Material("f4e6b4", "f0b060", amount=0.25, softness=0.4, gloss=0.8, glow=0.35),
        vector((-0.22, 0, 0.24)),
    )
    bars = [box((x, 0, 0.24), (0.024, 1, 1), p.RED).turned(pitch=-20) for x in (-0.04, -0.2, -0.36)]
    eggs = [
        ball(middle + polar(n * GOLDEN_ANGLE, 0.062 * n**0.5, 0.29 - 0.009 * n), 0.068, egg)
        for n in range(12)
    ]
    spines = [
        limb(middle + polar(b, 0.22, 0.06), middle + polar(b, 0.4, 0.2), 0.045, 0.004, p.BONE)
        for b in (60, 105, 150)
    ]
    crown = [
        cone((0, 0, 0.05), (-0.03, 0, 0.27 - abs(roll) / 500), 0.036, 0.003, p.BRASS).placed(spin(roll=roll))
        for roll in range(-56, 57, 28)
    ]
    spread = [(0.15, 0.37, 0.2), (0.1, 0.17, 0.38), (0.05, -0.08, 0.4), (0, -0.3, 0.28)]
    return Beast(
        height=0.3,
        body=[
            ball((0.08, 0, 0.01), (0.16, 0.14, 0.12), shell),
            ball(middle, (0.29, 0.27, 0.28), shell).painted(*bars),
            *eggs,
            *mirrored(*spines),
        ],
        neck=(0.22, 0, 0.06),
        head=[*spider_head(shell, p.WISP), *crown],
        jaw=spider_fangs(0.15),
        rump=(-0.48, 0, 0.14),
        tail=[limb((0, 0, 0), (-0.07, 0, -0.04), 0.05, 0.012, p.RED)],
        legs=[
            Leg((root, 0.1, 0), (x, y), 0.36, (0, 0.7, 1), (0.042, 0.044, 0.014), banded, shell)
            for root, x, y in spread
        ],
        size=1.55,
        dies_at=100,
        portrait_span=0.58,
    )
