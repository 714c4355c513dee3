"""The sounds of props, of the ground and of the turns that a battle takes."""

from numpy.random import Generator

from sprites.bake.sounds.effects import land, step
from sprites.bake.sounds.voices import (
    boom,
    bubbles,
    burst,
    clang,
    creak,
    crunch,
    growl,
    hiss,
    horns,
    knock,
    roll,
    scattered,
    stones,
    thud,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, contour, echoing, layered, shaped, tone


def explosion(chance: Generator) -> Wave:
    return layered((0, boom(chance, 52, 0.26)), (0.3, stones(chance, 14, 0.8) * 0.3))


def rumble(chance: Generator) -> Wave:
    bumps = [(0.03 + 0.19 * i, thud(chance.uniform(55, 80), 0.05) * 0.5 * 0.85**i) for i in range(5)]
    return layered((0, roll(chance, 1.2, 70, 420, 9)), (0.05, stones(chance, 12, 0.9) * 0.2), *bumps)


def crush(chance: Generator) -> Wave:
    return layered(
        (0, thud(58, 0.09)),
        (0, crunch(chance, 200, 1500, 0.08) * 1.4),
        (0.03, crunch(chance, 1200, 4500, 0.04)),
        (0.1, stones(chance, 8, 0.35) * 0.5),
    )


def scald(chance: Generator) -> Wave:
    return layered(
        (0, hiss(chance, 0.7, 3000, 9000, 0.01)),
        (0, crunch(chance, 2000, 7000, 0.08)),
        (0, bubbles(chance, 10, 0.5) * 0.3),
    )


def shell(chance: Generator) -> Wave:
    whine = shaped(tone(contour(0.5, (2300, 1900, 1400, 800)), (1, 0.2)), 0.12, release=0.03)
    return layered(
        (0, whine * 0.2), (0.1, whoosh(chance, 0.45, (2500, 900)) * 0.3), (0.48, boom(chance, 60, 0.18))
    )


def trap(chance: Generator) -> Wave:
    chain = scattered(chance, 5, 0.25, lambda: clang(chance, 2800, 0.015))
    return layered(
        (0, clang(chance, 2400, 0.008) * 0.4),
        (0.06, clang(chance, 760, 0.07) * 2),
        (0.06, thud(140, 0.025)),
        (0.13, chain * 0.3),
    )


def downed(chance: Generator) -> Wave:
    heartbeat = [(start, thud(62, 0.05) * strength) for start, strength in ((0.65, 0.7), (0.83, 0.5))]
    return layered((0, growl(chance, 0.32, (170, 150, 100), 600) * 0.5), (0.2, land(chance)), *heartbeat)


def arrivals(chance: Generator) -> Wave:
    call = horns(((0, -12, 0.2), (0.2, -12, 0.12), (0.33, -6, 0.55)), 0.7)
    march = [(0.12 + 0.13 * i, step(chance) * (0.3 + 0.08 * i)) for i in range(7)]
    return echoing(chance, layered((0, call), *march), 0.6, 0.4)


def geyser(chance: Generator) -> Wave:
    return layered(
        (0, bubbles(chance, 9, 0.25, 220) * 0.5),
        (0.18, thud(70, 0.07) * 0.6),
        (0.15, whoosh(chance, 0.6, (400, 2200, 3200), 0.9)),
        (0.2, hiss(chance, 0.95, 1500, 7000) * 0.8),
    )


def undertow(chance: Generator) -> Wave:
    return layered(
        (0, burst(chance, 700, 5000, 0.09, 0.02) * 0.6),
        (0, whoosh(chance, 1.0, (1800, 900, 350, 180), 0.9)),
        (0.25, bubbles(chance, 20, 0.75, 260) * 0.35),
    )


def uproot(chance: Generator) -> Wave:
    roots = scattered(chance, 7, 0.35, lambda: knock(chance, 520, 0.012))
    return layered(
        (0, creak(chance, 0.55, (25, 45, 90), 380) * 1.4),
        (0.1, roll(chance, 0.8, 80, 600) * 0.6),
        (0.35, roots * 0.7),
        (0.5, crunch(chance, 300, 2200, 0.08)),
    )


def gust(chance: Generator) -> Wave:
    wings = [(0.16 * i, burst(chance, 120, 600, 0.04, 0.03) * 0.9) for i in range(2)]
    howl = whistle(0.8, (420, 700, 620, 400)) * 0.06
    return layered(*wings, (0.05, whoosh(chance, 0.95, (350, 1100, 800, 400), 0.5)), (0.15, howl))


def stamp(chance: Generator) -> Wave:
    return layered(
        (0, thud(46, 0.14) * 1.3),
        (0, burst(chance, 120, 700, 0.07) * 1.8),
        (0.05, roll(chance, 0.8, 60, 300, 22) * 0.7),
        (0.15, stones(chance, 7, 0.45) * 0.2),
    )


HAZARDS = {
    "explosion": Recipe(explosion, -15),
    "rumble": Recipe(rumble, -22),
    "crush": Recipe(crush, -19),
    "scald": Recipe(scald, -24),
    "shell": Recipe(shell, -16),
    "trap": Recipe(trap, -21),
    "downed": Recipe(downed, -21),
    "arrivals": Recipe(arrivals, -20),
    "geyser": Recipe(geyser, -20),
    "undertow": Recipe(undertow, -21),
    "uproot": Recipe(uproot, -20),
    "gust": Recipe(gust, -21),
    "stamp": Recipe(stamp, -21),
}
