"""Each kind of rock face."""

import numpy as np

from game.render.terrain.faces import PHASES
from sprites.bake.terrain.fields import Field, cells, ramp, smooth
from sprites.bake.terrain.rocks import BOTTOM, TOP, Wall


def _mossy(wall: Wall, colour: str, amount: float) -> None:
    wall.coat(
        colour, smooth(wall.upward() * 1.6 + wall.clouds(0.14, 0.08) * 0.6, 2 - amount, 2.3 - amount) * 0.9
    )


def _beds(wall: Wall, thickness: float, wander: float) -> Field:
    """Return noise that runs in wavering level bands."""
    profile = wall.noise(40, thickness)[:, 0]
    level = wall.level + wander * wall.noise(0.3, 0.25)
    return np.asarray(np.interp(-level, -wall.level[:, 0], (profile - profile.mean()) / profile.std()))


def granite(wall: Wall) -> None:
    wall.stones(12, 0.24, 0.26, 0.07, stray=0.35)
    wall.stones(5, 0.42, 0.27, 0.135)
    wall.stones(2, 0.2, 0.14, 0.13, stray=0.32)
    wall.soften(0.005)
    wall.depth += 0.0012 * wall.clouds(0.04, 0.03)
    wall.courses()
    wall.paint("918778", "aea08a", "c6b69a")
    wall.coat("c4c48a", smooth(wall.clouds(0.035, 0.03) + wall.noise(0.2, 0.15) * 0.7, 2.0, 2.3) * 0.6)
    _mossy(wall, "6f8a44", 0.3)


def limestone(wall: Wall) -> None:
    wall.stones(9, 0.3, 0.27, 0.075, stray=0.2)
    wall.stones(6, 0.46, 0.13, 0.12, stray=0.3)
    wall.depth += 0.006 * smooth(_beds(wall, 0.014, 0.04), -0.3, 0.3)
    wall.depth -= 0.014 * smooth(wall.noise(0.018, 0.014), 1.9, 2.6)
    wall.courses()
    wall.paint("b09f82", "cdbd9c", "e0d3b4")
    wall.coat("8a7f70", smooth(wall.noise(0.025, 0.2), 0.7, 2) * 0.4)


def slate(wall: Wall) -> None:
    wall.stones(26, 0.13, 0.3, 0.07, tilt=0.5, stray=0.3)
    wall.stones(11, 0.15, 0.3, 0.13, tilt=0.5, stray=0.2)
    wall.courses()
    wall.paint("565f73", "737d90", "929aa8")
    _mossy(wall, "f4f8ff", 1.15)


def sandstone(wall: Wall) -> None:
    wall.stones(7, 0.4, 0.36, 0.06, stray=0.05)
    wall.buttresses(46, 0.2, 0.15)
    wall.soften(0.008)
    beds = _beds(wall, 0.02, 0.03)
    wall.depth += 0.007 * smooth(beds, -0.25, 0.25) + 0.004 * wall.noise(0.03, 0.25)
    wall.courses(0.05, 0.015)
    level = wall.level + 0.025 * wall.noise(0.3, 0.3)
    bands = np.interp(
        level, np.arange(-1, 4.1, 0.5), [-0.9, -0.5, -0.6, -1.0, -0.2, 0.75, -0.5, -0.7, 0.2, 1.0, -0.5]
    )
    wall.colour = ramp(
        bands + 0.2 * beds + 0.07 * wall.tone, "a04230", "c45e36", "e08444", "f2ac64", "ffd89c"
    )
    wall.coat("6a3428", smooth(wall.noise(0.02, 0.3), 0.8, 2.2) * 0.36)


def ochre(wall: Wall) -> None:
    wall.stones(12, 0.22, 0.34, 0.11, stray=0.08)
    wall.soften(0.009)
    beds = _beds(wall, 0.022, 0.04)
    wall.depth += 0.011 * smooth(beds, -0.3, 0.3)
    wall.courses()
    bands = 0.45 * np.sin(wall.level * 3.7) + 0.3 * beds + 0.12 * wall.tone
    wall.colour = ramp(bands, "ad6638", "d19148", "e5b566", "f2dba4")


def chalk(wall: Wall) -> None:
    wall.stones(9, 0.3, 0.4, 0.06, stray=0.5)
    wall.buttresses(54, 0.22, 0.125)
    wall.depth += 0.0015 * wall.clouds(0.03, 0.06)
    # Lines of flint mark the levels, in place of grooves.
    level = wall.level + 0.03 * wall.clouds(0.14, 0.2)
    seam = smooth(np.abs(level - np.round(level)), 0.06, 0.02)
    wall.paint("cfc8b6", "e8e2d0", "f8f4e6")
    wall.coat("b59f74", smooth(wall.noise(0.03, 0.25), 0.8, 2.2) * 0.45)
    wall.coat("4b4c56", seam * smooth(wall.noise(0.03, 0.03), -0.9, 0.4) * 0.62)
    _mossy(wall, "8aa25a", 0.15)


def basalt(wall: Wall) -> None:
    count = 5 * PHASES
    place = (wall.along + 0.022 * wall.noise(0.1, 9)) * count / PHASES
    column, across = np.floor(place).astype(int) % count, place % 1
    broken = wall.level + wall.chance.uniform(-0.2, 0.2, count)[column]
    drum = np.floor(broken).astype(int) % (TOP - BOTTOM)
    wall.tone = wall.chance.uniform(-1, 1, (TOP - BOTTOM, count))[drum, column]
    wall.depth = 0.06 + 0.035 * wall.tone + 0.06 * np.minimum(np.minimum(across, 1 - across) * 3.2 - 1, 0)
    wall.depth -= 0.02 * smooth(np.abs(broken - np.round(broken)), 0.04, 0)
    wall.paint("62626c", "7a7880", "969298")
    wall.coat("e3dcd2", smooth(wall.clouds(0.06, 0.03) + 1.3 * wall.upward(), 1.7, 2.3) * 0.7)


def _soil(wall: Wall, stones: int, *colours: str) -> None:
    wall.stones(12, 0.25, 0.24, 0.075, stray=0.25)
    wall.soften(0.01)
    wall.depth += 0.002 * wall.clouds(0.04, 0.025)
    wall.courses(0.14)
    wall.tone = wall.tone * 0.4 + 0.5 * _beds(wall, 0.035, 0.07)
    wall.paint(*colours)
    soil = wall.depth.copy()
    wall.stones(stones, 0.11, 0.075, 0.125, stray=0.35)
    wall.coat(ramp(wall.tone, "8a857c", "b0a794"), smooth(wall.depth - soil, 0, 0.004))


def _rooted(wall: Wall, size: float, colour: str, where: Field) -> None:
    strand = np.abs(wall.noise(size, size * 1.9)) / (0.17 * where + 1e-3)
    round_section = np.sqrt(np.clip(1 - strand**2, 0, 1))
    wall.depth += 0.028 * round_section * where
    wall.coat(colour, smooth(round_section, 0.1, 0.5))


def earth(wall: Wall) -> None:
    _soil(wall, 3, "8a6540", "a47c4e", "ba9462")
    _rooted(wall, 0.13, "6a4a30", smooth(wall.noise(0.2, 0.15) + 1.6 * (wall.level % 1), 1.3, 2.4))
    _mossy(wall, "6a8a40", 0.2)


def peat(wall: Wall) -> None:
    _soil(wall, 2, "584432", "6f563a", "886c46")
    _rooted(wall, 0.06, "94804f", smooth(wall.noise(0.2, 0.15) + 1.6 * (wall.level % 1), 1.0, 2.2))
    _mossy(wall, "68883a", 0.5)


def roots(wall: Wall) -> None:
    _soil(wall, 6, "5a402a", "6f5034", "85623e")
    for size, colour in ((0.1, "8a6a46"), (0.18, "a08058")):
        _rooted(wall, size, colour, smooth(wall.noise(0.3, 0.3), -2, 0))


def travertine(wall: Wall) -> None:
    """Each level is a row of bowls, with dripstone hanging under them."""
    up, flutes = wall.level % 1, wall.noise(0.02, 0.4)
    course = np.floor(wall.level)
    sway = wall.noise(0.22, 40)[0]
    place = (
        wall.along * 6 / PHASES
        + 0.37 * course
        + 0.3 * np.roll(sway, 97) * np.cos(course * 2.1)
        + 0.3 * sway * np.sin(course * 2.1)
    )
    bowl = np.abs(np.sin(place * np.pi))
    under = (1 - up) / (0.28 + 0.55 * bowl**0.7 + 0.05 * flutes)
    belly = np.sqrt(np.clip(1 - under**2, 0, 1))
    wall.depth = 0.02 + 0.085 * belly * (0.35 + 0.65 * bowl**0.6) * smooth(up, 1, 0.93) + 0.002 * flutes
    wall.colour = ramp(smooth(under, 1.15, 0.75) * 1.7 - 0.8 + 0.12 * flutes, "d89448", "ecc890", "e8d8b8")
    wall.opacity = 0.5


def bark(wall: Wall) -> None:
    wall.depth = 0.1 * np.sin(wall.level % 1 * np.pi) + 0.004 * wall.noise(0.2, 0.012)
    wall.paint("6b665a", "837d6e", "999280")
    _mossy(wall, "5f8038", 0.8)


def masonry(wall: Wall) -> None:
    row = np.floor(wall.level * 2).astype(int)
    count = 2 * PHASES
    place = wall.along * count / PHASES + 0.5 * row + 0.13 * np.sin(wall.along * np.pi * 1.5 + row * 2.1)
    wall.tone = wall.chance.uniform(-1, 1, (2 * (TOP - BOTTOM) + 1, count))[
        row, np.floor(place).astype(int) % count
    ]
    joint = np.minimum((0.5 - np.abs(place % 1 - 0.5)) * 0.5, (0.5 - np.abs(wall.level * 2 % 1 - 0.5)) * 0.26)
    _, _, chips = cells(wall.chance, wall.along / PHASES, wall.level / (TOP - BOTTOM), 30, 26)
    wall.depth = smooth(joint + 0.003 * wall.clouds(0.03, 0.03), 0, 0.03) * (
        0.028 + 0.007 * wall.tone + 0.002 * chips
    )
    # The upper row of each level stands proud, as a string course.
    wall.depth += 0.014 * (row % 2) + 0.0012 * wall.clouds(0.03, 0.03)
    wall.tone = wall.tone * 0.8 + 0.5 * (row % 2) - 0.25
    wall.paint("77727c", "968d88", "b0a492")
    wall.coat("3a3640", smooth(joint, 0.012, 0.004) * 0.7)
    wall.coat("59704a", smooth(wall.clouds(0.1, 0.14), 1.3, 2) * 0.5)
