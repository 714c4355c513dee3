"""Grounds that are alive."""

from sprites.bake.terrain.brush import Brush
from sprites.bake.terrain.fields import smooth


def _sward(brush: Brush, *colours: str, height: float = 6.5) -> None:
    brush.wash(*colours, size=20)
    brush.emboss(brush.noise(11), 0.3)
    brush.tufts(5200, height * 0.8, 0.085)
    brush.tufts(1700, height * 1.15, 0.17, smooth(brush.clouds(14), -0.1, 1.3))


def grass(brush: Brush) -> None:
    _sward(brush, "558a40", "659844", "7ba64a")
    brush.dabs(420, 1.7, "e9efc4", "e8d868", where=smooth(brush.noise(12), 1.2, 2.0))


def meadow(brush: Brush) -> None:
    _sward(brush, "5f9c46", "74ad4a", "8fbd52", height=5.5)
    brush.dabs(1500, 2.0, "fffdf0", "ffe36b", "fffdf0", where=smooth(brush.noise(11), 0.7, 1.8))
    brush.dabs(800, 1.9, "e98fb4", "b79bea", where=smooth(brush.noise(9), 1.2, 2.0))


def dry_grass(brush: Brush) -> None:
    _sward(brush, "8b9046", "b0a251", "c9b562", height=8.5)
    brush.tufts(420, 11, 0.1, smooth(brush.noise(14), 0.3, 1.5), "dfce88")


def heath(brush: Brush) -> None:
    _sward(brush, "548440", "689044", "809a48", height=5)
    bloom = smooth(brush.clouds(9), -0.1, 0.6)
    brush.coat("6c5a66", bloom * 0.55)
    brush.tufts(2400, 6, 0.2, bloom, "8a5c8c")
    brush.dabs(5200, 1.5, "b074b0", "c88cc4", "9c68a4", where=bloom**2, shadow=40)


def moss(brush: Brush) -> None:
    brush.wash("4a7440", "5f8640", "7c9846", size=16)
    _, apart, value = brush.cells(30)
    brush.light(value * 0.03)
    brush.emboss(-(apart**2) * smooth(brush.noise(16), -1, 1) + 0.5 * brush.noise(7), 0.5)
    brush.grain(0.035)
    brush.tufts(900, 5, 0.16, smooth(brush.noise(12), 0.2, 1.4))


def leaf_litter(brush: Brush) -> None:
    brush.wash("6e5632", "87613a", "9c6e3a", size=18)
    brush.coat("566a34", smooth(brush.clouds(16), 0.5, 1.4) * 0.8)
    drifts = smooth(brush.clouds(16), -1.3, 0.9)
    brush.dabs(6500, 3.6, "87592e", "966233", "7a532e", "8a6a35", where=drifts, shadow=50)
    brush.dabs(2100, 3.8, "b0702f", "bb8338", "a55a2b", where=drifts**3)
    brush.dabs(130, 3.6, "d9a643", "cf7c32")


def roots(brush: Brush) -> None:
    brush.wash("4a3624", "5c442c", "6e5236", size=10)
    brush.emboss(brush.clouds(6), 0.6)
    for size in (14, 9):
        strand = smooth(abs(brush.noise(size)), 0.16, 0.03)
        brush.coat("8a6e4c", strand * 0.8)
        brush.emboss(strand, 0.3)
    brush.pebbles(260, 3, "8f8574", "6f5a42")
    brush.coat("4e7034", smooth(brush.clouds(10), 0.5, 0.9) * 0.85)


def bark(brush: Brush) -> None:
    brush.wash("6b665a", "837d6e", "999280", size=12)
    brush.emboss(brush.noise(2, stretch=6), 0.2)
    brush.coat("5f8038", smooth(brush.clouds(12), 0.7, 1.1))
