"""Each kind of rock face. Its marks run up and down, because level lines would be counted as levels."""

import numpy as np

from game.render.terrain.cliffs import PHASES
from sprites.bake.terrain.fields import Field, cells, ramp, smooth
from sprites.bake.terrain.rocks import BOTTOM, TOP, Wall


def _mossy(wall: Wall, colour: str, amount: float) -> None:
    wall.coat(
        colour, smooth(wall.upward() * 1.6 + wall.clouds(0.14, 0.08) * 0.6, 2 - amount, 2.3 - amount) * 0.9
    )


def _streaked(wall: Wall, colour: str, amount: float) -> None:
    """Stain it where rain runs down."""
    wall.coat(colour, smooth(wall.noise(0.022, 0.3), 0.5, 2) * amount)


def _chiselled(wall: Wall, count: int, out: float, lean: float = 0.03) -> None:
    """Break it into blocks a level high, each with a ridge down it and chips off its faces."""
    apart, across = wall.joints(count, lean)
    ridge = 1 - 0.42 * np.abs(across - 0.6 * wall.tone + 0.7 * (wall.up - 0.5) * np.sin(wall.tone * 9))
    _, chip, value = cells(wall.chance, wall.along / PHASES, wall.level / (TOP - BOTTOM), 26, 13, 0.5)
    wall.depth = out * (0.85 + 0.25 * np.sin(wall.tone * 23)) * ridge * smooth(apart, -0.012, 0.035)
    wall.depth += out * (0.16 * chip * value + 0.012 * wall.clouds(0.03, 0.04))


def granite(wall: Wall) -> None:
    _chiselled(wall, 7, 0.14, 0.045)
    wall.soften(0.008)
    wall.courses()
    wall.paint("8e877e", "a9a090", "c2b7a0")
    _streaked(wall, "5e5a58", 0.3)
    wall.coat("c4c48a", smooth(wall.clouds(0.035, 0.03) + wall.noise(0.2, 0.15) * 0.7, 2.0, 2.3) * 0.6)
    _mossy(wall, "6f8a44", 0.3)


def limestone(wall: Wall) -> None:
    _chiselled(wall, 9, 0.12)
    wall.depth -= 0.014 * smooth(wall.noise(0.014, 0.022), 1.9, 2.6)
    wall.courses()
    wall.paint("b09f82", "cdbd9c", "e0d3b4")
    _streaked(wall, "8a7f70", 0.4)


def slate(wall: Wall) -> None:
    _chiselled(wall, 13, 0.13, 0.075)
    wall.courses()
    wall.paint("565f73", "737d90", "929aa8")
    icicles = 0.93 - 0.3 * smooth(wall.noise(0.012, 0.5) + 0.6 * wall.noise(0.2, 0.5), 0.6, 2.6)
    wall.coat("e4eefa", smooth(wall.up - icicles, -0.02, 0.01) * smooth(wall.noise(0.25, 0.3), -1, -0.6))


def sandstone(wall: Wall) -> None:
    _chiselled(wall, 7, 0.15, 0.04)
    wall.soften(0.006)
    wall.courses()
    paler_above = 0.26 * (np.floor(wall.level) - 1.5)
    bands = paler_above + 0.5 * (wall.up - 0.5) + 0.14 * wall.tone + 0.06 * wall.clouds(0.1, 0.2)
    wall.colour = ramp(bands, "96402f", "b85634", "d6783f", "eaa05e", "f8cc90")
    _streaked(wall, "6a3428", 0.4)


def ochre(wall: Wall) -> None:
    _chiselled(wall, 7, 0.13, 0.045)
    wall.soften(0.011)
    wall.courses()
    wall.paint("b9763e", "d19148", "e5b566")
    _streaked(wall, "94552e", 0.35)


def chalk(wall: Wall) -> None:
    _chiselled(wall, 7, 0.12, 0.05)
    wall.courses(0.14)
    wall.paint("cfc8b6", "e4decc", "f2eee0")
    _streaked(wall, "b59f74", 0.45)
    wall.coat("4b4c56", smooth(wall.up, 0.12, 0.06) * smooth(wall.noise(0.03, 0.03), -0.9, 0.4) * 0.4)
    _mossy(wall, "8aa25a", 0.15)


def basalt(wall: Wall) -> None:
    _, across = wall.joints(5 * PHASES, 0.006)
    wall.depth = 0.09 + 0.025 * wall.tone + 0.06 * np.minimum(0.6 - 1.6 * np.abs(across), 0)
    wall.courses(0.1)
    wall.paint("62626c", "7a7880", "969298")
    wall.coat("e3dcd2", smooth(wall.clouds(0.06, 0.03) + 1.3 * wall.upward(), 1.9, 2.5) * 0.6)


def _soil(wall: Wall, stones: int, *colours: str) -> None:
    _chiselled(wall, 11, 0.085, 0.06)
    wall.soften(0.014)
    wall.depth += 0.002 * wall.clouds(0.03, 0.04)
    wall.paint(*colours)
    soil = wall.depth.copy()
    wall.stones(stones, 0.12, 0.1, 0.135, stray=0.2)
    wall.coat(ramp(wall.tone, "8a857c", "b0a794"), smooth(wall.depth - soil, 0, 0.004))
    wall.courses()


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
    _, across = wall.joints(6, 0.01)
    flutes = wall.noise(0.016, 0.4)
    bowl = np.sqrt(np.clip(1 - across**2, 0, 1))
    under = (1 - wall.up) / (0.45 + 0.5 * bowl + 0.06 * flutes)
    belly = np.sqrt(np.clip(1 - under**2, 0, 1))
    wall.depth = 0.02 + 0.1 * belly * (0.3 + 0.7 * bowl) * smooth(wall.up, 1, 0.93) + 0.003 * flutes
    wall.colour = ramp(smooth(under, 1.2, 0.5) * 1.7 - 0.8 + 0.14 * flutes, "cc8c4c", "e8c898", "ece0c8")
    wall.opacity = 0.6


def bark(wall: Wall) -> None:
    wall.depth = 0.1 * np.sin(wall.level % 1 * np.pi) + 0.004 * wall.noise(0.2, 0.012)
    wall.paint("6b665a", "837d6e", "999280")
    _mossy(wall, "5f8038", 0.8)


def masonry(wall: Wall) -> None:
    """Each level is one row of great blocks under a thin coping."""
    apart, _ = wall.joints(2 * PHASES, 0)
    coping = smooth(wall.up, 0.8, 0.83)
    _, _, chips = cells(wall.chance, wall.along / PHASES, wall.level / (TOP - BOTTOM), 30, 26)
    joint = np.maximum(apart, 0.03 * coping) + 0.002 * wall.clouds(0.03, 0.03)
    wall.depth = smooth(joint, 0, 0.03) * (0.034 + 0.007 * wall.tone + 0.002 * chips) + 0.016 * coping
    wall.depth += 0.0012 * wall.clouds(0.03, 0.03)
    wall.courses(0.08, 0)
    wall.tone = wall.tone * (0.8 - 0.6 * coping) + 0.8 * coping - 0.1
    wall.paint("77727c", "968d88", "b0a492")
    wall.coat("3a3640", smooth(joint, 0.012, 0.004) * 0.7)
    wall.coat("59704a", smooth(wall.clouds(0.1, 0.14), 1.3, 2) * 0.4)
