"""The sounds of the Monsters' abilities, and of their coming."""

from numpy.random import Generator

from sprites.bake.sounds.effects import land
from sprites.bake.sounds.voices import (
    CHIME,
    STRING,
    bubbles,
    burst,
    crunch,
    growl,
    hiss,
    knock,
    roll,
    scattered,
    squeak,
    struck,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered, pitch


def skitter(chance: Generator) -> Wave:
    return layered(
        *(
            (0.035 * n + chance.uniform(0, 0.02), knock(chance, 1500, 0.004) * chance.uniform(0.4, 1))
            for n in range(20)
        )
    )


def spin_web(chance: Generator) -> Wave:
    return layered(
        (0, whoosh(chance, 0.3, (5000, 2600, 1500), 0.4)),
        (0.26, crunch(chance, 400, 1800, 0.04)),
        (0.28, struck(240, STRING, 0.06) * 0.3),
    )


def screech(chance: Generator) -> Wave:
    return layered(
        (0, growl(chance, 0.4, (900, 1100, 600), 2200) * 0.6),
        (0.05, whoosh(chance, 0.3, (1600, 400)) * 0.6),
        (0.34, land(chance)),
    )


def great_bow(chance: Generator) -> Wave:
    return layered(
        (0, struck(82, STRING, 0.11)),
        (0, burst(chance, 400, 2200, 0.012)),
        (0.03, whoosh(chance, 0.3, (1800, 1200, 700), 0.35) * 0.6),
    )


def bite(chance: Generator) -> Wave:
    return layered(
        (0, growl(chance, 0.28, (150, 210, 170), 1100) * 0.6),
        (0.24, knock(chance, 700, 0.01)),
        (0.25, crunch(chance, 300, 2200, 0.07) * 1.4),
    )


def bones(chance: Generator) -> Wave:
    rattle = scattered(chance, 22, 0.6, lambda: knock(chance, chance.uniform(500, 1200), 0.01))
    return echoing(chance, layered((0, struck(pitch(6), CHIME, 0.15) * 0.6), (0.2, rattle * 0.6)), 0.6, 0.35)


def chill(chance: Generator) -> Wave:
    ice = scattered(chance, 10, 0.4, lambda: struck(chance.uniform(3200, 6000), CHIME, 0.03))
    return layered((0, whoosh(chance, 0.7, (900, 1500, 700), 0.25)), (0.3, ice * 0.2))


def acid(chance: Generator) -> Wave:
    return layered(
        (0, bubbles(chance, 5, 0.1, 240)),
        (0.06, burst(chance, 500, 2500, 0.03)),
        (0.3, roll(chance, 0.6, 3000, 8000, 50) * 0.5),
    )


def toss(chance: Generator) -> Wave:
    return layered((0, growl(chance, 0.5, (70, 105, 80), 480)), (0.3, whoosh(chance, 0.5, (250, 900, 300))))


def hatch(chance: Generator) -> Wave:
    cracks = [(0.07 * n, crunch(chance, 1500, 5500, 0.012) * 1.5) for n in range(3)]
    return layered(*cracks, (0.2, bubbles(chance, 6, 0.15, 300) * 0.6), (0.35, skitter(chance) * 0.3))


def beckon(chance: Generator) -> Wave:
    call = layered(
        *((0, whistle(0.75, (pitch(note + 6), pitch(note + 7), pitch(note))) * 0.3) for note in (12, 18))
    )
    return echoing(chance, layered((0, call), (0, whoosh(chance, 0.7, (2400, 900, 300)) * 0.6)), 0.8, 0.5)


def black_rain(chance: Generator) -> Wave:
    return layered(
        (0, roll(chance, 0.8, 60, 400, 8)),
        (0.15, hiss(chance, 0.9, 2000, 7000, 0.2) * 0.3),
        (0.2, bubbles(chance, 30, 0.8, 900) * 0.3),
    )


def rats(chance: Generator) -> Wave:
    return layered(
        (0, scattered(chance, 12, 0.7, lambda: squeak(chance, chance.uniform(2400, 3800)))),
        (0, skitter(chance) * 0.5),
    )


def cackle(chance: Generator) -> Wave:
    laughs = [(0.13 * n, growl(chance, 0.11, (430 - 25 * n, 360 - 25 * n), 1300) * 0.88**n) for n in range(5)]
    return echoing(chance, layered(*laughs), 0.6, 0.35)


def howl(chance: Generator) -> Wave:
    voices = [
        (start, growl(chance, 0.8, (low, low * 1.7, low * 1.6, low), 650))
        for start, low in ((0, 190), (0.25, 150))
    ]
    return echoing(chance, layered(*voices), 0.7, 0.45)


MONSTERS = {
    "skitter": Recipe(skitter, -25),
    "spin_web": Recipe(spin_web, -24),
    "screech": Recipe(screech, -21),
    "great_bow": Recipe(great_bow, -21),
    "bite": Recipe(bite, -21),
    "bones": Recipe(bones, -22),
    "chill": Recipe(chill, -23),
    "acid": Recipe(acid, -23),
    "toss": Recipe(toss, -19),
    "hatch": Recipe(hatch, -23),
    "beckon": Recipe(beckon, -21),
    "black_rain": Recipe(black_rain, -21),
    "rats": Recipe(rats, -25),
    "cackle": Recipe(cackle, -22),
    "howl": Recipe(howl, -21),
}
