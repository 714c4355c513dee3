"""The sounds of the battle and of the interface."""

from numpy.random import Generator

from game.ui.sound import Effect
from sprites.bake.sounds.voices import (
    CHIME,
    STEEL,
    STRING,
    WOOD,
    about,
    burst,
    chimes,
    creak,
    crunch,
    horns,
    struck,
    thud,
    whistle,
    whoosh,
)
from sprites.bake.sounds.waves import Recipe, Wave, echoing, layered, pitch


def step(chance: Generator) -> Wave:
    heel = layered((0, thud(about(chance, 105), 0.018) * 0.5), (0, burst(chance, 200, 900, 0.02, 0.004)))
    return layered((0, heel), (about(chance, 0.035), crunch(chance, 700, about(chance, 3000), 0.028) * 0.5))


def climb(chance: Generator) -> Wave:
    grip = struck(about(chance, 240), WOOD, 0.025) * 0.5
    return layered(
        (0, grip), (0.01, crunch(chance, 500, 2600, 0.05) * 0.6), (about(chance, 0.13), step(chance) * 0.6)
    )


def land(chance: Generator) -> Wave:
    gear = struck(about(chance, 2300), STEEL, 0.025) * 0.05
    return layered(
        (0, thud(about(chance, 72), 0.05)),
        (0, burst(chance, 150, 800, 0.05)),
        (0.03, crunch(chance, 600, 3200, 0.06) * 0.5),
        (0.07, gear),
    )


def swing(chance: Generator) -> Wave:
    return whoosh(chance, about(chance, 0.22), (350, about(chance, 1500), 450))


def blow(chance: Generator) -> Wave:
    body = layered((0, thud(about(chance, 98), 0.045)), (0, burst(chance, 250, 1600, 0.035) * 1.6))
    edge = layered(
        (0, burst(chance, 1800, 6000, 0.009)), (0.003, struck(about(chance, 1150), STEEL, 0.05) * 0.13)
    )
    return echoing(chance, layered((0, body), (0, edge)), 0.3, 0.15)


def gunshot(chance: Generator) -> Wave:
    crack = layered(
        (0, burst(chance, 1200, 8000, 0.008, 0.0004) * 2),
        (0, burst(chance, 180, about(chance, 1900), 0.045) * 2.2),
    )
    report = echoing(chance, layered((0, crack), (0, thud(about(chance, 66), 0.06))), 0.9, 0.35)
    return layered((0, report), (about(chance, 0.2), burst(chance, 150, 800, 0.09, 0.02) * 0.16))


def bow(chance: Generator) -> Wave:
    string = layered((0, struck(about(chance, 150), STRING, 0.07)), (0, burst(chance, 700, 3000, 0.008)))
    return layered((0, string), (0.02, whoosh(chance, 0.22, (3400, 2600, 1500), 0.35) * 0.35))


def miss(chance: Generator) -> Wave:
    whine = whistle(0.24, (about(chance, 2500), 1700, 1300)) * 0.09
    return layered(
        (0, whoosh(chance, 0.26, (2800, 1900, 600), 0.35)),
        (0.02, whine),
        (0.2, crunch(chance, 500, 2500, 0.03) * 0.3),
    )


def spell(chance: Generator) -> Wave:
    gather = layered(
        (0, whoosh(chance, 0.34, (400, 1200, 4200))),
        (0, whistle(0.3, (pitch(0), pitch(7), pitch(24)), (1, 0.4, 0.2)) * 0.25),
    )
    sparks = chimes(chance.permutation([24, 27, 31, 34, 36]).tolist(), 0.035, 0.08) * 0.2
    return echoing(chance, layered((0, gather), (0.17, sparks), (0.17, thud(120, 0.06) * 0.4)), 0.8, 0.45)


def heal(chance: Generator) -> Wave:
    glow = layered(*((0, whistle(0.9, (pitch(note),) * 2) * 0.35) for note in (0, 7)))
    return echoing(chance, layered((0, chimes((12, 16, 19, 24), 0.085, 0.16)), (0, glow)), 1.0, 0.45)


def levitate(chance: Generator) -> Wave:
    rising = [
        (i * 0.07, whistle(0.8, (pitch(note), pitch(note + 3), pitch(note + 12))) * 0.25)
        for i, note in enumerate((0, 0.15, 7, 12))
    ]
    return echoing(chance, layered(*rising, (0, whoosh(chance, 0.95, (300, 800, 2600)) * 0.5)), 0.8, 0.5)


def rope(chance: Generator) -> Wave:
    hook = struck(about(chance, 1500), STEEL, 0.035) * 0.2
    return layered(
        (0, whoosh(chance, 0.2, (500, 1100, 700)) * 0.6),
        (0.18, hook),
        (0.24, creak(chance, 0.34, (45, 95, 130, 70), 750) * 1.3),
    )


def snap(chance: Generator) -> Wave:
    crack = layered(
        (0, burst(chance, 1000, 6500, 0.012) * 2.5),
        (0, struck(190, STRING, 0.04) * 0.5),
        (0.01, crunch(chance, 900, 4000, 0.04)),
    )
    return layered(
        (0, creak(chance, 0.12, (110, 260), 1000) * 0.4),
        (0.1, crack),
        (0.13, whoosh(chance, 0.2, (1800, 500)) * 0.3),
    )


def death(chance: Generator) -> Wave:
    sigh = whistle(0.42, (about(chance, 210), 160, 95), (1, 0.6, 0.5, 0.25, 0.1)) * 0.2
    clatter = [(0.3 + 0.07 * i, struck(about(chance, 1400), STEEL, 0.035) * 0.1 / (i + 1)) for i in range(3)]
    return echoing(
        chance, layered((0, sigh), (0.24, land(chance)), (0.41, land(chance) * 0.45), *clatter), 0.5, 0.2
    )


def dice(chance: Generator) -> Wave:
    bounces = []
    for start in (0.0, about(chance, 0.045)):
        gap, ring = about(chance, 0.12), about(chance, 1900)
        for bounce in range(8):
            knock = layered(
                (0, struck(about(chance, ring), WOOD, 0.006)),
                (0, struck(420, WOOD, 0.012) * 0.5),
                (0, burst(chance, 1500, 6000, 0.003)),
            )
            bounces.append((start, knock * 0.78**bounce))
            start, gap = start + gap, gap * about(chance, 0.76)
    return echoing(chance, layered(*bounces), 0.2, 0.15)


def alert(chance: Generator) -> Wave:
    stab = horns(((0, -5, 0.12), (0, 0, 0.12), (0.13, -5, 0.45), (0.13, 1, 0.45), (0.13, 7, 0.45)), 0.8)
    return echoing(chance, layered((0, stab), (0.13, thud(73, 0.1) * 0.7)), 0.8, 0.3)


def turn(chance: Generator) -> Wave:
    call = horns(((0, -5, 0.16), (0.15, 0, 0.5), (0.15, -12, 0.5)), 0.6)
    return echoing(chance, layered((0, call), (0.15, thud(73, 0.09) * 0.4)), 0.9, 0.35)


def victory(chance: Generator) -> Wave:
    call = [(0, -5, 0.15), (0.15, 0, 0.15), (0.3, 4, 0.15), (0.45, 7, 0.32), (0.78, 4, 0.14), (0.92, 7, 0.14)]
    fanfare = horns([*call, (0.45, -5, 0.55), *((1.07, note, 1.2) for note in (-12, 4, 7, 12))], 0.74)
    drums = [(start, thud(73, 0.12) * 0.6) for start in (0.45, 0.92, 1.07)]
    return echoing(
        chance, layered((0, fanfare), *drums, (1.07, chimes((24, 28, 31, 36), 0.07, 0.2) * 0.13)), 1.4, 0.35
    )


def defeat(chance: Generator) -> Wave:
    lament = [(0, 3, 0.46), (0.45, 2, 0.46), (0.9, 1, 0.46), (0, -9, 0.9), (0.9, -11, 0.46)]
    dirge = horns([*lament, *((1.35, note, 1.3) for note in (-12, -9, -5, 0))], 0.56)
    return echoing(chance, layered((0, dirge), (1.35, thud(55, 0.2) * 0.5)), 1.6, 0.4)


def click(chance: Generator) -> Wave:
    return layered((0, struck(pitch(24), WOOD, 0.009)), (0, burst(chance, 2000, 6000, 0.002) * 0.4))


def select(chance: Generator) -> Wave:
    return echoing(
        chance,
        layered((0, struck(pitch(12), WOOD, 0.035)), (0.055, struck(pitch(19), CHIME, 0.05))),
        0.25,
        0.15,
    )


def refuse(_chance: Generator) -> Wave:
    return layered((0, struck(pitch(-5), STRING, 0.035)), (0.1, struck(pitch(-11), STRING, 0.05)))


EFFECTS: dict[str, Recipe] = {
    Effect.STEP: Recipe(step, -31, 4),
    Effect.CLIMB: Recipe(climb, -29, 3),
    Effect.LAND: Recipe(land, -24, 2),
    Effect.SWING: Recipe(swing, -24, 3),
    Effect.BLOW: Recipe(blow, -19, 3),
    Effect.GUNSHOT: Recipe(gunshot, -17, 3),
    Effect.BOW: Recipe(bow, -22, 2),
    Effect.MISS: Recipe(miss, -25, 3),
    Effect.SPELL: Recipe(spell, -20, 2),
    Effect.HEAL: Recipe(heal, -21),
    "levitate": Recipe(levitate, -22),
    "rope": Recipe(rope, -25, 2),
    Effect.SNAP: Recipe(snap, -21),
    Effect.DEATH: Recipe(death, -21, 2),
    Effect.DICE: Recipe(dice, -26, 3),
    Effect.ALERT: Recipe(alert, -19),
    Effect.TURN: Recipe(turn, -22),
    Effect.VICTORY: Recipe(victory, -17),
    Effect.DEFEAT: Recipe(defeat, -18),
    Effect.CLICK: Recipe(click, -32),
    Effect.SELECT: Recipe(select, -26),
    Effect.REFUSE: Recipe(refuse, -25),
}
