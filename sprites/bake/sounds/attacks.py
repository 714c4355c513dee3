"""The sounds of Squad's special blows and shots."""

from numpy.random import Generator

from sprites.bake.sounds.effects import blow, gunshot, land, step
from sprites.bake.sounds.voices import (
    CHIME,
    STEEL,
    STRING,
    about,
    boom,
    bubbles,
    burst,
    clang,
    creak,
    crunch,
    growl,
    grunt,
    knock,
    roll,
    scattered,
    stones,
    struck,
    thud,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered


def _crack(chance: Generator) -> Wave:
    """A light gun's shot, with no echo."""
    return layered(
        (0, burst(chance, 1200, 8000, 0.007) * 2),
        (0, burst(chance, 250, about(chance, 2200), 0.028) * 2),
        (0, thud(85, 0.03) * 0.6),
    )


def smash(chance: Generator) -> Wave:
    splinters = scattered(chance, 9, 0.35, lambda: knock(chance, chance.uniform(300, 800), 0.015))
    return layered(
        (0, thud(90, 0.05)),
        (0, knock(chance, 170, 0.05)),
        (0.01, crunch(chance, 700, 5000, 0.06) * 1.6),
        (0.08, splinters * 0.5),
    )


def potshot(chance: Generator) -> Wave:
    ricochet = whistle(0.35, (3300, 2100, 1500)) * 0.16
    return echoing(
        chance, layered((0, _crack(chance)), (0.12, knock(chance, 420) * 0.6), (0.12, ricochet)), 0.5, 0.3
    )


def lunge(chance: Generator) -> Wave:
    return layered(
        (0, step(chance)),
        (0.02, whoosh(chance, 0.2, (700, 2200, 4200), 0.4) * 1.2),
        (0.15, struck(2500, STEEL, 0.08) * 0.16),
    )


def brace(chance: Generator) -> Wave:
    return layered(
        (0, step(chance) * 0.7),
        (0.12, thud(95, 0.04)),
        (0.12, knock(chance, 260) * 0.7),
        (0.14, creak(chance, 0.3, (38, 34), 320) * 0.6),
        (0.13, clang(chance, 1900, 0.04) * 0.25),
    )


def suppress(chance: Generator) -> Wave:
    shots = [(start, _crack(chance) * chance.uniform(0.75, 1)) for start in (0, 0.12, 0.22, 0.38, 0.49)]
    return echoing(chance, layered(*shots), 0.5, 0.3)


def heavy_ball(chance: Generator) -> Wave:
    return layered((0, boom(chance, 58, 0.11)), (0.06, whoosh(chance, 0.35, (900, 500, 250), 0.35) * 0.9))


def parting_shot(chance: Generator) -> Wave:
    return layered((0, gunshot(chance)), *((0.25 + 0.11 * i, step(chance) * 0.6 * 0.8**i) for i in range(4)))


def drag(chance: Generator) -> Wave:
    return layered(
        (0, knock(chance, 900, 0.008) * 0.7),
        (0.02, growl(chance, 0.65, (75, 95, 70, 90, 65), 450)),
        (0.15, roll(chance, 0.6, 500, 2500, 8) * 0.35),
    )


def pounce(chance: Generator) -> Wave:
    return layered(
        (0, growl(chance, 0.35, (150, 260, 170), 950)),
        (0.1, whoosh(chance, 0.28, (400, 1400, 700)) * 0.6),
        (0.35, land(chance)),
    )


def gore(chance: Generator) -> Wave:
    hooves = [(0.07 * i, thud(about(chance, 120), 0.018) * 0.5) for i in range(4)]
    return layered(
        *hooves,
        (0, growl(chance, 0.16, (70, 60), 380) * 0.7),
        (0.14, growl(chance, 0.24, (380, 620, 450), 1400) * 0.45),
        (0.3, blow(chance)),
    )


def bash(chance: Generator) -> Wave:
    return echoing(
        chance,
        layered((0, thud(85, 0.055)), (0, knock(chance, 160, 0.04)), (0, clang(chance, 390, 0.1) * 1.5)),
        0.3,
        0.15,
    )


def sweep(chance: Generator) -> Wave:
    return layered(
        (0, grunt(chance) * 0.5),
        (0, whoosh(chance, 0.5, (200, 450, 1300, 600, 220), 0.45) * 1.4),
        (0.2, whistle(0.22, (900, 600)) * 0.05),
    )


def _launch(chance: Generator) -> Wave:
    """The hollow cough of a short tube."""
    return layered(
        (0, thud(about(chance, 105), 0.06)),
        (0, struck(about(chance, 210), CHIME, 0.05) * 0.5),
        (0, burst(chance, 150, 1200, 0.05) * 1.6),
    )


def mortar(chance: Generator) -> Wave:
    return echoing(
        chance,
        layered(
            (0, clang(chance, 900, 0.02) * 0.3),
            (0.09, _launch(chance)),
            (0.14, whistle(0.55, (700, 1400, 1900)) * 0.06),
        ),
        0.6,
        0.3,
    )


def barrage(chance: Generator) -> Wave:
    guns = [
        (start, layered((0, _launch(chance)), (0, boom(chance, 55, 0.09) * 0.5)))
        for start in (0, 0.19, 0.33, 0.56)
    ]
    return layered(*guns, (0.5, whistle(0.6, (800, 1500, 2000)) * 0.06))


def harpoon(chance: Generator) -> Wave:
    return layered(
        (0, struck(85, STRING, 0.07)),
        (0, clang(chance, 700, 0.02)),
        (0.03, creak(chance, 0.3, (220, 160, 110), 1700) * 0.6),
        (0.3, thud(110, 0.035)),
        (0.3, knock(chance, 280) * 0.6),
    )


def dart(chance: Generator) -> Wave:
    puff = layered((0, burst(chance, 500, 1400, 0.025, 0.008)), (0, thud(330, 0.012) * 0.4))
    return layered(
        (0, puff),
        (0.03, whoosh(chance, 0.16, (5200, 3600), 0.3) * 0.4),
        (0.19, knock(chance, 1100, 0.008) * 0.4),
        (0.24, bubbles(chance, 3, 0.15, 700) * 0.12),
    )


def hurl_rock(chance: Generator) -> Wave:
    return layered(
        (0, growl(chance, 0.35, (65, 85, 55), 380) * 0.8),
        (0, stones(chance, 5, 0.15) * 0.4),
        (0.18, whoosh(chance, 0.5, (160, 480, 200)) * 1.2),
    )


ATTACKS = {
    "smash": Recipe(smash, -19),
    "potshot": Recipe(potshot, -19),
    "lunge": Recipe(lunge, -23),
    "brace": Recipe(brace, -24),
    "suppress": Recipe(suppress, -18),
    "heavy_ball": Recipe(heavy_ball, -17),
    "parting_shot": Recipe(parting_shot, -18),
    "drag": Recipe(drag, -22),
    "pounce": Recipe(pounce, -21),
    "gore": Recipe(gore, -19),
    "bash": Recipe(bash, -19),
    "sweep": Recipe(sweep, -21),
    "mortar": Recipe(mortar, -19),
    "barrage": Recipe(barrage, -17),
    "harpoon": Recipe(harpoon, -21),
    "dart": Recipe(dart, -26),
    "hurl_rock": Recipe(hurl_rock, -21),
}
