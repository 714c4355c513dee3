"""The four- and eight-legged of both rulesets."""

from sprites.bake.figures import paints as p
from sprites.bake.figures.beast import Beast, Leg
from sprites.bake.material import Finish, Material, Pattern
from sprites.bake.shapes import Model, Part, ball, box, chain, cone, cylinder, limb, mirrored, torus

_GLOSSY_BLACK = Material(p.BLACK, gloss=1)
SHAG = (9, 30, 30)


def _soft(*parts: Part) -> Model:
    return [part.soft(0.045) for part in parts]


def _jaw(length: float, finish: Finish) -> Model:
    tongue = box((length * 0.6, 0, -0.03), (length, 0.026, 0.03), "d8566a")
    fang = cone((length - 0.015, 0.026, -0.065), (length - 0.01, 0.028, -0.02), 0.012, 0, p.WHITE)
    return [
        limb((0.03, 0, -0.07), (length - 0.02, 0, -0.078), 0.052, 0.03, finish).painted(tongue),
        *mirrored(fang),
    ]


def _fangs(x: float) -> Model:
    return mirrored(cone((x, 0.036, -0.04), (x, 0.036, -0.1), 0.014, 0, p.WHITE))


def hound() -> Beast:
    coat, pale = "c98f4e", "f0dcb4"
    hem = [box((0, 0, -0.11), (0.4, 0.4, 0.025), p.CREAM), box((-0.02, 0, 0), (0.025, 0.4, 0.4), p.BRASS)]
    barding = limb((0.1, 0, 0.01), (-0.15, 0, 0.0), 0.175, 0.15, p.BLUE).painted(*hem)
    eye = ball((0.098, 0.058, 0.045), 0.022, _GLOSSY_BLACK)
    return Beast(
        height=0.36,
        body=[
            *_soft(
                ball((0.13, 0, 0), (0.17, 0.14, 0.16), coat).painted(ball((0.3, 0, -0.04), 0.11, pale)),
                limb((0.05, 0, 0), (-0.21, 0, 0), 0.12, 0.115, coat),
                limb((0.18, 0, 0.05), (0.28, 0, 0.19), 0.11, 0.09, coat),
            ),
            barding.clipped(box((-0.02, 0, 0.07), (0.2, 0.3, 0.2))),
            torus((0.23, 0, 0.115), 0.112, 0.028, p.TEAL).turned(pitch=38),
            ball((0.33, 0, 0.02), 0.032, p.BRASS),
        ],
        neck=(0.31, 0, 0.23),
        head=[
            ball((0, 0, 0.01), (0.125, 0.118, 0.11), coat).painted(
                box((0.1, 0, 0.05), (0.1, 0.016, 0.1), pale)
            ),
            box((0.14, 0, -0.018), (0.085, 0.058, 0.042), pale, 0.036),
            ball((0.222, 0, 0.008), (0.025, 0.033, 0.025), _GLOSSY_BLACK),
            *_fangs(0.19),
            *mirrored(
                eye,
                cone((-0.03, 0.07, 0.07), (-0.04, 0.115, 0.23), 0.055, 0.006, p.DARK_LEATHER).stretched(
                    x=0.6
                ),
            ),
        ],
        jaw=_jaw(0.2, pale),
        rump=(-0.29, 0, 0.05),
        tail=chain([(0, 0, 0), (-0.1, 0, 0.07), (-0.13, 0, 0.18), (-0.08, 0, 0.27)], 0.042, 0.02, coat),
        legs=[
            Leg(
                (0.16, 0.095, -0.04), (0.19, 0.11), 0.15, (-1, 0, 0), (0.068, 0.046, 0.036), coat, pale, 0.048
            ),
            Leg(
                (-0.21, 0.085, -0.02),
                (-0.27, 0.12),
                0.17,
                (1, 0.1, 0),
                (0.085, 0.046, 0.034),
                coat,
                coat,
                0.046,
            ),
        ],
        size=1.12,
    )


def jackal() -> Beast:
    coat = Material("e58f3c", "4a2a26", amount=0.27, frequency=19, softness=0.04)
    plain = "e58f3c"
    ridge = [
        (0.26, 0.19, 0.17),
        (0.17, 0.15, 0.2),
        (0.08, 0.12, 0.19),
        (-0.01, 0.09, 0.16),
        (-0.1, 0.06, 0.13),
        (-0.19, 0.04, 0.09),
    ]
    mane = [limb((x, 0, z), (x - 0.08, 0, z + rise), 0.058, 0.006, p.RED) for x, z, rise in ridge]
    ear = cone((-0.03, 0.065, 0.06), (-0.04, 0.15, 0.25), 0.066, 0.008, p.SOOT).stretched(x=0.55)
    return Beast(
        height=0.35,
        body=[
            *_soft(
                ball((0.12, 0, 0.03), (0.17, 0.13, 0.165), coat),
                limb((0.02, 0, 0), (-0.22, 0, -0.04), 0.1, 0.098, coat),
                limb((0.18, 0, 0.08), (0.32, 0, 0.12), 0.105, 0.08, coat),
            ),
            *mane,
            torus((0.26, 0, 0.1), 0.105, 0.026, p.IRON).turned(pitch=70),
        ],
        neck=(0.37, 0, 0.13),
        head=[
            ball((0, 0, 0.01), (0.115, 0.105, 0.1), plain),
            limb((0.07, 0, -0.005), (0.21, 0, -0.02), 0.062, 0.038, p.SOOT),
            ball((0.243, 0, -0.005), 0.022, _GLOSSY_BLACK),
            *_fangs(0.19),
            *mirrored(ear, ball((0.085, 0.058, 0.048), (0.024, 0.024, 0.017), p.FLAME)),
        ],
        jaw=_jaw(0.21, p.SOOT),
        rump=(-0.3, 0, -0.01),
        tail=[
            limb((0, 0, 0), (-0.12, 0, -0.05), 0.028, 0.055, plain),
            limb((-0.12, 0, -0.05), (-0.22, 0, -0.15), 0.055, 0.01, p.RED),
        ],
        legs=[
            Leg(
                (0.15, 0.09, -0.02), (0.2, 0.12), 0.16, (-1, 0, 0), (0.062, 0.038, 0.028), coat, p.SOOT, 0.042
            ),
            Leg(
                (-0.22, 0.075, -0.05),
                (-0.28, 0.11),
                0.155,
                (1, 0.1, 0),
                (0.074, 0.038, 0.028),
                coat,
                p.SOOT,
                0.04,
            ),
        ],
        size=1.12,
    )


def ferret() -> Beast:
    coat, dark = "e6cfa2", "64432f"
    spine = [(0.27, 0, 0.2), (0.19, 0, 0.02), (0.02, 0, 0.03), (-0.14, 0, 0.08), (-0.27, 0, 0.01)]
    mask = limb((0.085, -0.075, 0.02), (0.085, 0.075, 0.02), 0.042, 0.042, dark)
    eye = ball((0.1, 0.056, 0.03), 0.021, _GLOSSY_BLACK)
    ear = ball((-0.03, 0.098, 0.085), (0.02, 0.045, 0.045), p.WHITE).painted(
        ball((-0.005, 0.1, 0.085), 0.03, p.PINK)
    )
    hem = [box((x, 0, 0), (0.014, 0.3, 0.3), p.BRASS) for x in (-0.05, 0.13)]
    return Beast(
        height=0.22,
        body=[
            *_soft(*chain(spine, 0.082, 0.12, coat)),
            cylinder((0.15, 0, 0.02), (-0.07, 0, 0.048), 0.128, p.BLUE, 0.02).painted(*hem),
            torus((0.245, 0, 0.135), 0.092, 0.025, p.BLUE).turned(pitch=24),
            *mirrored(box((0.04, 0.135, 0.03), (0.05, 0.028, 0.05), p.TEAL, 0.02)),
        ],
        neck=(0.3, 0, 0.26),
        head=[
            ball((0.01, 0, 0.005), (0.12, 0.112, 0.095), p.WHITE).painted(mask),
            limb((0.08, 0, -0.02), (0.15, 0, -0.025), 0.056, 0.036, p.WHITE),
            ball((0.185, 0, -0.012), 0.02, p.PINK),
            *mirrored(eye, ear),
        ],
        jaw=_jaw(0.14, p.WHITE),
        rump=(-0.34, 0, 0.01),
        tail=[
            limb((0, 0, 0), (-0.14, 0, 0.0), 0.05, 0.06, dark),
            limb((-0.14, 0, 0), (-0.28, 0, 0.1), 0.06, 0.015, dark),
        ],
        legs=[
            Leg((0.19, 0.07, -0.02), (0.23, 0.1), 0.1, (-1, 0, 0), (0.054, 0.04, 0.03), dark, dark, 0.04),
            Leg(
                (-0.26, 0.08, -0.01),
                (-0.27, 0.12),
                0.11,
                (1, 0.2, 0),
                (0.075, 0.042, 0.03),
                dark,
                dark,
                0.042,
            ),
        ],
        size=1.15,
    )


def giant_rat() -> Beast:
    coat = Material("80604c", "45302c", Pattern.TOP, amount=0.4, softness=0.3, grain=0.14)
    ear = ball((-0.04, 0.11, 0.12), (0.022, 0.072, 0.078), "8a7068").painted(
        ball((-0.005, 0.11, 0.12), 0.058, p.PINK)
    )
    whiskers = [
        limb((0.2, 0.03, -0.02), (0.19 + sweep, 0.17, sweep), 0.005, 0.003, p.CREAM)
        for sweep in (-0.04, 0.02)
    ]
    hackles = [
        limb((x, y, z - 0.03), (x - 0.09, y * 1.5, z + 0.07), 0.04, 0.005, p.RED)
        for x, y, z in (
            (0.14, 0, 0.15),
            (0.04, 0.03, 0.2),
            (-0.04, -0.03, 0.23),
            (-0.13, 0.03, 0.24),
            (-0.22, -0.02, 0.21),
        )
    ]
    tooth = box((0.225, 0.013, -0.075), (0.008, 0.011, 0.032), "ffe9a8", 0.004)
    curl = [
        (0, 0, 0),
        (-0.13, 0.02, -0.06),
        (-0.25, 0.1, -0.05),
        (-0.29, 0.21, 0.03),
        (-0.23, 0.28, 0.13),
        (-0.15, 0.27, 0.19),
    ]
    return Beast(
        height=0.22,
        body=_soft(
            ball((-0.1, 0, 0.04), (0.23, 0.185, 0.2), coat).rough(0.01, SHAG),
            ball((0.11, 0, 0.01), (0.17, 0.135, 0.14), coat).rough(0.008, SHAG),
        )
        + hackles,
        neck=(0.27, 0, 0.06),
        head=[
            limb((0, 0, 0.01), (0.22, 0, -0.025), 0.112, 0.036, coat),
            ball((0.255, 0, -0.015), 0.027, p.PINK),
            *mirrored(ear.turned(yaw=20), ball((0.095, 0.066, 0.045), 0.026, p.RED_GLOW), tooth, *whiskers),
        ],
        jaw=_jaw(0.17, "c4b0a0"),
        rump=(-0.3, 0, -0.04),
        tail=chain(curl, 0.04, 0.01, p.PINK),
        legs=[
            Leg(
                (0.14, 0.09, -0.04),
                (0.21, 0.14),
                0.1,
                (-1, 0.3, 0),
                (0.052, 0.03, 0.022),
                coat,
                p.PINK,
                0.036,
            ),
            Leg(
                (-0.16, 0.13, -0.02),
                (-0.15, 0.2),
                0.115,
                (1, 0.3, 0),
                (0.095, 0.04, 0.024),
                coat,
                p.PINK,
                0.044,
            ),
        ],
        dies_at=160,
        size=1.15,
    )


def spider_head(shell: Finish, eyes: Finish) -> Model:
    spots = [((0.1, 0.036, 0.035), 0.029), ((0.068, 0.085, 0.045), 0.02), ((0.06, 0.035, 0.085), 0.017)]
    return [
        ball((0.01, 0, 0), (0.105, 0.1, 0.09), shell),
        *mirrored(*(ball(at, radius, eyes) for at, radius in spots)),
    ]


def spider_fangs(length: float) -> Model:
    return mirrored(
        limb((0.08, 0.042, -0.02), (0.14, 0.05, -0.05), 0.036, 0.032, p.RED),
        limb((0.15, 0.05, -0.06), (0.16, 0.022, -0.06 - length), 0.022, 0.004, p.BONE),
    )


def giant_spider() -> Beast:
    shell = Material("623c52", gloss=0.6)
    banded = Material("623c52", p.ORANGE, Pattern.RISE, amount=0.42, softness=0.03)
    chevrons = [
        part
        for x, z, width in ((-0.13, 0.27, 0.1), (-0.26, 0.3, 0.13), (-0.39, 0.26, 0.1), (-0.48, 0.17, 0.06))
        for part in mirrored(
            ball((x - 0.02, width / 2, z), (0.032, width * 0.75, 0.13), p.ORANGE).turned(yaw=28)
        )
    ]
    spread = [(0.13, 0.52, 0.24), (0.08, 0.24, 0.5), (0.03, -0.12, 0.52), (-0.02, -0.44, 0.36)]
    return Beast(
        height=0.24,
        body=[
            ball((0.06, 0, 0), (0.15, 0.13, 0.1), shell),
            ball((-0.26, 0, 0.11), (0.245, 0.205, 0.19), shell).painted(*chevrons),
        ],
        neck=(0.18, 0, 0.02),
        head=spider_head(shell, p.EMBER),
        jaw=spider_fangs(0.09),
        rump=(-0.48, 0, 0.06),
        tail=[limb((0, 0, 0), (-0.06, 0, -0.02), 0.04, 0.012, shell)],
        legs=[
            Leg((root, 0.1, 0), (x, y), 0.33, (0, 0.1, 1), (0.034, 0.035, 0.012), banded, shell)
            for root, x, y in spread
        ],
        dies_at=180,
        portrait_span=0.68,
    )
