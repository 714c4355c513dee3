"""The sounds of the Warriors' abilities, spells and items."""

from numpy.random import Generator

from sprites.bake.sounds.effects import bow
from sprites.bake.sounds.voices import (
    CHIME,
    STEEL,
    boom,
    bubbles,
    burst,
    chimes,
    clang,
    creak,
    crunch,
    growl,
    grunt,
    knock,
    roll,
    scattered,
    squeak,
    stones,
    struck,
    thud,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered, pitch


def arrow_rain(chance: Generator) -> Wave:
    return layered(
        *((0.09 * n, bow(chance) * 0.85**n) for n in range(5)),
        (0.2, whoosh(chance, 0.6, (3600, 2400, 1300), 0.35) * 0.4),
    )


def laming_shot(chance: Generator) -> Wave:
    return layered(
        (0, bow(chance)), (0.24, thud(150, 0.02) * 0.7), (0.25, creak(chance, 0.25, (60, 35), 500) * 0.6)
    )


def trip(chance: Generator) -> Wave:
    return layered(
        (0, whoosh(chance, 0.18, (300, 900, 400))),
        (0.13, knock(chance, 170) * 0.6),
        (0.15, crunch(chance, 600, 2600, 0.07)),
    )


def whirlwind(chance: Generator) -> Wave:
    turns = [(0.17 * n, whoosh(chance, 0.22, (300, 1100 + 300 * n, 400)) * (0.6 + 0.2 * n)) for n in range(3)]
    return layered((0, grunt(chance) * 0.6), *turns, (0.5, clang(chance, 900, 0.07) * 0.5))


def rage(chance: Generator) -> Wave:
    return echoing(
        chance,
        layered((0, growl(chance, 0.75, (120, 175, 185, 130), 760)), (0, thud(70, 0.06) * 0.5)),
        0.6,
        0.3,
    )


def face_leap(chance: Generator) -> Wave:
    scratches = [(0.25 + 0.07 * n, crunch(chance, 1800, 6000, 0.02)) for n in range(4)]
    return layered(
        *((0.06 * n, squeak(chance, 1700) * 0.3) for n in range(3)),
        (0, whoosh(chance, 0.25, (600, 1500)) * 0.5),
        *scratches,
    )


def nip(chance: Generator) -> Wave:
    return layered(
        (0, squeak(chance, 2100) * 0.4), (0.1, knock(chance, 900, 0.008)), (0.19, knock(chance, 1050, 0.008))
    )


def bandage(chance: Generator) -> Wave:
    winds = [(0.36 + 0.17 * n, whoosh(chance, 0.15, (900, 1700), 1) * 0.4) for n in range(2)]
    return layered(
        (0, creak(chance, 0.3, (160, 420), 2600)), (0, crunch(chance, 1500, 6000, 0.09) * 0.4), *winds
    )


def fireburst(chance: Generator) -> Wave:
    return layered(
        (0, whoosh(chance, 0.4, (200, 700, 1800), 1)),
        (0.3, thud(60, 0.1) * 0.6),
        (0.3, roll(chance, 0.9, 120, 1600)),
    )


def stone_skin(chance: Generator) -> Wave:
    return layered(
        (0, creak(chance, 0.45, (30, 90), 420)),
        (0.05, stones(chance, 14, 0.35)),
        (0.42, chimes((-12, -5), 0, 0.12) * 0.4),
        (0.42, thud(75, 0.05) * 0.5),
    )


def light_feet(chance: Generator) -> Wave:
    return echoing(
        chance,
        layered(
            (0, whoosh(chance, 0.5, (1200, 4200)) * 0.5), (0, chimes((19, 24, 21, 28, 31), 0.06, 0.06) * 0.5)
        ),
        0.6,
        0.4,
    )


def _swig(chance: Generator, throat: float) -> Wave:
    cork = layered((0, thud(420, 0.012)), (0, burst(chance, 800, 3000, 0.006)))
    return layered((0, cork), *((0.14 + 0.15 * n, bubbles(chance, 2, 0.04, throat)) for n in range(3)))


def draught(chance: Generator) -> Wave:
    return layered((0, _swig(chance, 260)), (0.55, chimes((12, 16, 19), 0.07, 0.1) * 0.4))


def brew(chance: Generator) -> Wave:
    return layered((0, _swig(chance, 170)), (0.58, growl(chance, 0.45, (95, 70, 55), 420) * 0.8))


def quicksilver(chance: Generator) -> Wave:
    return layered((0, _swig(chance, 380)), (0.52, whistle(0.3, (700, 1300, 3200)) * 0.35))


def salts(chance: Generator) -> Wave:
    sniffs = [(0.1 + 0.15 * n, whoosh(chance, 0.11, (2200, 3600), 0.5) * 0.6) for n in range(2)]
    return layered(
        (0, struck(2900, CHIME, 0.02) * 0.4), *sniffs, (0.45, growl(chance, 0.2, (200, 260, 170), 900) * 0.6)
    )


def oil(chance: Generator) -> Wave:
    glass = scattered(chance, 10, 0.18, lambda: struck(chance.uniform(2600, 5600), STEEL, 0.025))
    return layered(
        (0, glass * 0.3),
        (0.03, bubbles(chance, 6, 0.15, 320) * 0.5),
        (0.18, whoosh(chance, 0.45, (150, 900, 500), 1)),
        (0.35, roll(chance, 0.6, 120, 1100) * 0.5),
    )


def _unrolled(chance: Generator, spell: Wave) -> Wave:
    return layered((0, crunch(chance, 1800, 7000, 0.04) * 0.4), (0.15, spell))


def thunder(chance: Generator) -> Wave:
    return _unrolled(chance, layered((0, boom(chance, 44, 0.15)), (0.2, roll(chance, 1.2, 60, 500, 8))))


def lightning(chance: Generator) -> Wave:
    crackle = scattered(chance, 18, 0.25, lambda: burst(chance, 1500, 9000, 0.008) * 2)
    return _unrolled(
        chance,
        layered(
            (0, crackle), (0, creak(chance, 0.3, (900, 300), 2400)), (0.08, roll(chance, 0.8, 90, 900) * 0.6)
        ),
    )


def mending(chance: Generator) -> Wave:
    chord = layered(
        *(
            (0.06 * n, whistle(0.8, (pitch(note),) * 2, (1, 0.3, 0.1)) * 0.2)
            for n, note in enumerate((0, 4, 7, 12))
        )
    )
    return echoing(chance, _unrolled(chance, chord), 0.7, 0.4)


def regrowth(chance: Generator) -> Wave:
    beats = [(start, thud(70, 0.04)) for start in (0.15, 0.32)]
    return layered(
        (0, struck(pitch(31), CHIME, 0.06) * 0.3),
        *beats,
        (0.2, whistle(0.5, (pitch(-5), pitch(0), pitch(7)), (1, 0.4)) * 0.3),
    )


def maul(chance: Generator) -> Wave:
    return layered(
        (0, whoosh(chance, 0.26, (180, 600, 250)) * 0.7),
        (0.22, thud(58, 0.08)),
        (0.22, clang(chance, 380, 0.1) * 1.4),
    )


WARRIORS = {
    "arrow_rain": Recipe(arrow_rain, -21),
    "laming_shot": Recipe(laming_shot, -22),
    "trip": Recipe(trip, -23),
    "whirlwind": Recipe(whirlwind, -20),
    "rage": Recipe(rage, -20),
    "face_leap": Recipe(face_leap, -24),
    "nip": Recipe(nip, -26),
    "bandage": Recipe(bandage, -26),
    "fireburst": Recipe(fireburst, -18),
    "stone_skin": Recipe(stone_skin, -22),
    "light_feet": Recipe(light_feet, -24),
    "draught": Recipe(draught, -23),
    "brew": Recipe(brew, -22),
    "quicksilver": Recipe(quicksilver, -23),
    "salts": Recipe(salts, -24),
    "oil": Recipe(oil, -20),
    "thunder": Recipe(thunder, -17),
    "lightning": Recipe(lightning, -18),
    "mending": Recipe(mending, -22),
    "regrowth": Recipe(regrowth, -24),
    "maul": Recipe(maul, -19),
}
