"""The sounds of exploring: doors, treasure, new rooms and random events."""

from numpy.random import Generator

from sprites.bake.sounds.voices import (
    CHIME,
    STEEL,
    chimes,
    clang,
    creak,
    crunch,
    horns,
    knock,
    roll,
    scattered,
    stones,
    struck,
    thud,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered, pitch


def latch(chance: Generator) -> Wave:
    return layered(
        (0, clang(chance, 1700, 0.012)), (0.08, clang(chance, 900, 0.025)), (0.08, knock(chance, 260) * 0.4)
    )


def door(chance: Generator) -> Wave:
    swing = layered(
        (0, clang(chance, 700, 0.03)),
        (0.08, creak(chance, 0.55, (35, 110, 190, 150, 60), 620) * 1.2),
        (0.6, knock(chance, 110, 0.05) * 0.8),
        (0.6, thud(70, 0.05) * 0.6),
    )
    return echoing(chance, swing, 0.7, 0.3)


def chest(chance: Generator) -> Wave:
    return layered(
        (0, clang(chance, 1700, 0.012)),
        (0.08, clang(chance, 1200, 0.02)),
        (0.14, creak(chance, 0.3, (120, 300), 1200) * 0.5),
        (0.44, knock(chance, 190, 0.04) * 0.7),
    )


def gold(chance: Generator) -> Wave:
    return scattered(chance, 22, 0.5, lambda: struck(chance.uniform(3000, 5200), STEEL, 0.04))


def treasure(chance: Generator) -> Wave:
    return echoing(chance, chimes((12, 19, 24, 28, 31), 0.07, 0.13), 0.7, 0.35)


def hand_over(chance: Generator) -> Wave:
    return layered(
        (0, crunch(chance, 600, 2800, 0.05)),
        (0.16, thud(160, 0.02) * 0.5),
        (0.17, clang(chance, 2400, 0.02) * 0.3),
    )


def new_room(chance: Generator) -> Wave:
    """Slabs laid one after another."""
    slabs = [
        (0.08 * n, layered((0, thud(80 + 12 * n, 0.03)), (0, stones(chance, 2, 0.03)))) for n in range(5)
    ]
    air = whoosh(chance, 0.6, (200, 500, 900)) * 0.4
    return echoing(chance, layered(*slabs, (0, air), (0.42, chimes((0, 7), 0, 0.14) * 0.3)), 0.9, 0.4)


def omen(chance: Generator) -> Wave:
    bell = layered(*((0, struck(pitch(note), CHIME, 0.17)) for note in (-12, -6)))
    drone = horns(((0.1, -12, 0.9), (0.1, -11, 0.9)), 0.6)
    return echoing(chance, layered((0, bell), (0, thud(55, 0.14)), (0, drone * 0.7)), 0.7, 0.4)


def cave_in(chance: Generator) -> Wave:
    return layered(
        (0, crunch(chance, 500, 3500, 0.05)),
        (0.1, roll(chance, 1.3, 60, 600) * 1.2),
        (0.3, stones(chance, 40, 1.0) * 0.8),
        *((start, thud(depth, 0.08)) for start, depth in ((0.3, 62), (0.47, 75), (0.7, 55))),
    )


def collapse(chance: Generator) -> Wave:
    return layered(
        (0, crunch(chance, 700, 4500, 0.03) * 1.5),
        (0.1, creak(chance, 0.35, (70, 30), 350)),
        (0.4, thud(58, 0.09)),
        (0.4, stones(chance, 18, 0.5) * 0.8),
    )


def shackles(chance: Generator) -> Wave:
    steps = [(0.24 * n, scattered(chance, 6, 0.12, lambda: clang(chance, 2000, 0.02))) for n in range(3)]
    return layered(*steps, *((start, thud(120, 0.02) * 0.4) for start, _ in steps))


CRAWL = {
    "collapse": Recipe(collapse, -20),
    "shackles": Recipe(shackles, -24),
    "latch": Recipe(latch, -27),
    "door": Recipe(door, -22),
    "chest": Recipe(chest, -23),
    "gold": Recipe(gold, -25),
    "treasure": Recipe(treasure, -22),
    "hand_over": Recipe(hand_over, -26),
    "new_room": Recipe(new_room, -22),
    "omen": Recipe(omen, -19),
    "cave_in": Recipe(cave_in, -18),
}
