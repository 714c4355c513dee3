"""The sounds of things that Squad's units carry, set down, throw and play."""

from numpy.random import Generator

from sprites.bake.sounds import voices
from sprites.bake.sounds.effects import land
from sprites.bake.sounds.voices import (
    CHIME,
    STEEL,
    about,
    boom,
    burst,
    chimes,
    clang,
    creak,
    crunch,
    fuse,
    grunt,
    hiss,
    knock,
    roll,
    scattered,
    stones,
    struck,
    thud,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered, pitch


def revive(chance: Generator) -> Wave:
    breath = whoosh(chance, 0.35, (700, 1300, 1700), 0.4)
    return layered(
        (0, crunch(chance, 500, 2500, 0.05) * 0.6),
        (0.05, breath * 0.7),
        (0.25, chimes((0, 7, 12), 0.11, 0.13) * 0.5),
    )


def heave(chance: Generator) -> Wave:
    return layered(
        (0, grunt(chance, 0.4)),
        (0.1, creak(chance, 0.35, (30, 70), 450) * 0.7),
        (0.3, roll(chance, 0.5, 120, 900, 30)),
        (0.5, thud(65, 0.06) * 0.6),
    )


def kick_ladder(chance: Generator) -> Wave:
    bounces = [
        (start, knock(chance, ring) * 0.8**i)
        for i, (start, ring) in enumerate(((0.45, 190), (0.5, 300), (0.61, 230), (0.68, 340), (0.73, 260)))
    ]
    return layered(
        (0, thud(110, 0.03)),
        (0, knock(chance, 220) * 0.7),
        (0.08, whoosh(chance, 0.4, (300, 800)) * 0.4),
        *bounces,
    )


def raise_ladder(chance: Generator) -> Wave:
    rungs = [(0.03 + 0.11 * i, knock(chance, 230 * 1.16**i, 0.02) * 0.6) for i in range(5)]
    return layered((0, whoosh(chance, 0.65, (500, 900, 1500), 0.4) * 0.5), *rungs)


def set_ladder(chance: Generator) -> Wave:
    return layered(
        (0, land(chance) * 0.6),
        (0.08, creak(chance, 0.22, (50, 90), 600) * 0.5),
        (0.3, knock(chance, 200, 0.04)),
        (0.37, knock(chance, 250) * 0.6),
    )


def smoke(chance: Generator) -> Wave:
    return layered(
        (0, thud(170, 0.02)),
        (0, burst(chance, 400, 2000, 0.015)),
        (0.03, hiss(chance, 0.95, 700, 3800, 0.12) * 0.7),
    )


def ether(chance: Generator) -> Wave:
    glass = scattered(chance, 12, 0.22, lambda: struck(chance.uniform(2600, 5600), STEEL, 0.03))
    swoon = whistle(0.7, (700, 820, 600, 700, 480, 560, 380)) * 0.13
    return layered(
        (0, burst(chance, 2500, 9000, 0.02)),
        (0, glass * 0.2),
        (0.08, hiss(chance, 0.6, 2500, 6000, 0.1) * 0.2),
        (0.18, swoon),
    )


def breach(chance: Generator) -> Wave:
    return layered(
        (0, fuse(chance, 0.2) * 0.3),
        (0.15, boom(chance, 48, 0.17)),
        (0.35, stones(chance, 34, 0.9) * 0.7),
        (0.35, roll(chance, 0.9, 150, 1200) * 0.5),
    )


def gabion(chance: Generator) -> Wave:
    return layered(
        (0, crunch(chance, 1200, 4500, 0.05) * 0.7),
        (0.03, creak(chance, 0.2, (90, 140), 1300) * 0.4),
        (0.2, stones(chance, 20, 0.4) * 0.8),
        (0.6, land(chance) * 0.8),
    )


def throw_keg(chance: Generator) -> Wave:
    turns = [(0.1 + 0.14 * i, whoosh(chance, 0.16, (300, 700, 350)) * 0.8**i) for i in range(3)]
    return layered(
        (0, grunt(chance)), (0, knock(chance, 150, 0.04) * 0.5), *turns, (0.05, fuse(chance, 0.6) * 0.15)
    )


def set_keg(chance: Generator) -> Wave:
    return layered(
        (0, knock(chance, 135, 0.06)),
        (0.09, knock(chance, 150, 0.04) * 0.4),
        (0.22, crunch(chance, 2000, 7000, 0.025) * 0.8),
        (0.28, fuse(chance, 0.6) * 0.35),
    )


def hook(chance: Generator) -> Wave:
    links = scattered(chance, 12, 0.35, lambda: clang(chance, 3000, 0.012))
    return layered(
        (0, whoosh(chance, 0.22, (600, 1600, 900))), (0.19, clang(chance, 1100, 0.05)), (0.27, links * 0.4)
    )


def caltrops(chance: Generator) -> Wave:
    spikes = scattered(chance, 20, 0.5, lambda: clang(chance, chance.uniform(2200, 4200), 0.018))
    return layered((0, whoosh(chance, 0.14, (900, 1800)) * 0.6), (0.1, spikes))


def guard(chance: Generator) -> Wave:
    locks = [
        (start, layered((0, knock(chance, ring)), (0, clang(chance, ring * 3, 0.06) * 0.6)))
        for start, ring in ((0.08, 240), (0.23, 190))
    ]
    return layered((0, crunch(chance, 900, 3500, 0.04) * 0.5), *locks, (0.23, thud(80, 0.05) * 0.6))


def spot(chance: Generator) -> Wave:
    draws = [(0.09 * i, clang(chance, 1900 + 500 * i, 0.008) * 0.6) for i in range(3)]
    return layered(
        *draws, (0.3, whistle(0.12, (1500, 2100)) * 0.4), (0.44, whistle(0.24, (1600, 2400, 2300)) * 0.4)
    )


def fire_pot(chance: Generator) -> Wave:
    shards = scattered(chance, 7, 0.14, lambda: struck(chance.uniform(1100, 2400), CHIME, 0.012))
    crackle = scattered(chance, 16, 0.7, lambda: burst(chance, 1500, 6000, 0.003))
    return layered(
        (0, burst(chance, 900, 4500, 0.015)),
        (0, shards * 0.4),
        (0.05, whoosh(chance, 0.4, (150, 700, 400), 1) * 1.2),
        (0.2, roll(chance, 0.8, 120, 900) * 0.5),
        (0.25, crackle * 0.7),
    )


def horn(chance: Generator) -> Wave:
    call = layered((0, voices.horn(pitch(-12), 0.3, 0.8)), (0.25, voices.horn(pitch(-5), 0.8, 0.82)))
    return echoing(chance, call, 0.8, 0.4)


def drum(chance: Generator) -> Wave:
    beats = [
        (start, layered((0, thud(skin, 0.075)), (0, burst(chance, 200, 1400, 0.02))) * strength)
        for start, skin, strength in ((0, 82, 1), (0.22, 110, 0.6), (0.33, 110, 0.7), (0.46, 82, 1))
    ]
    return echoing(chance, layered(*beats), 0.5, 0.25)


def net(chance: Generator) -> Wave:
    weights = scattered(chance, 5, 0.15, lambda: thud(about(chance, 190), 0.014))
    return layered(
        (0, whoosh(chance, 0.35, (700, 2400, 1400), 1)),
        (0.26, crunch(chance, 1200, 5000, 0.07) * 0.7),
        (0.33, weights * 0.5),
    )


def snare(chance: Generator) -> Wave:
    ratchet = [(0.075 * i, clang(chance, 1500 + 130 * i, 0.008) * 0.6) for i in range(5)]
    return layered(
        *ratchet, (0, creak(chance, 0.4, (70, 190), 1900) * 0.3), (0.46, clang(chance, 1000, 0.03))
    )


GEAR = {
    "revive": Recipe(revive, -22),
    "heave": Recipe(heave, -22),
    "kick_ladder": Recipe(kick_ladder, -21),
    "raise_ladder": Recipe(raise_ladder, -24),
    "set_ladder": Recipe(set_ladder, -23),
    "smoke": Recipe(smoke, -24),
    "ether": Recipe(ether, -23),
    "breach": Recipe(breach, -16),
    "gabion": Recipe(gabion, -23),
    "throw_keg": Recipe(throw_keg, -23),
    "set_keg": Recipe(set_keg, -23),
    "hook": Recipe(hook, -23),
    "caltrops": Recipe(caltrops, -25),
    "guard": Recipe(guard, -22),
    "spot": Recipe(spot, -25),
    "fire_pot": Recipe(fire_pot, -20),
    "horn": Recipe(horn, -19),
    "drum": Recipe(drum, -20),
    "net": Recipe(net, -24),
    "snare": Recipe(snare, -26),
}
