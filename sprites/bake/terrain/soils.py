"""Grounds of earth, sand, stone and snow."""

import numpy as np

from sprites.bake.terrain.brush import Brush
from sprites.bake.terrain.fields import Field, blurred, ramp, smooth

HIGH_GROUND = 0.72
"""Dims the pale grounds of summits, which the light of the top levels would burn out."""


def _ripples(brush: Brush, count: int) -> Field:
    phase = count * brush.down + count // 2 * brush.across + 0.42 * brush.noise(20)
    return np.asarray(np.sin(phase * np.pi * 2) * smooth(brush.noise(24), -0.9, 1.0))


def _cracks(brush: Brush, count: int, width: float) -> tuple[Field, Field]:
    border, _, value = brush.cells(count)
    return smooth(border, width, width * 0.2), value


def dirt(brush: Brush) -> None:
    brush.wash("9c7a4e", "b08d5c", "c0a06e", size=18)
    brush.emboss(brush.clouds(7), 0.3)
    brush.grain(0.022)
    brush.pebbles(900, 2.6, "b6a07c", "9a8465", "c2b398", where=smooth(brush.noise(12), -0.4, 1.5))
    brush.tufts(70, 6, 0.14, colour="8b9248")


def mud(brush: Brush) -> None:
    brush.wash("54462f", "67553a", "776446", size=16)
    lumps = brush.clouds(9)
    brush.emboss(np.maximum(lumps, -1.15), 0.5)
    brush.coat("3f3626", smooth(lumps, -0.6, -1.15) * 0.6)
    brush.coat(ramp(brush.noise(6, 3) * 0.4, "59675f", "7d9190"), smooth(lumps, -1.2, -1.35) * 0.85)
    brush.tufts(90, 7, 0.15, colour="6d7c3d")


def sand(brush: Brush) -> None:
    brush.wash("e0bf82", "eed096", "f8dfaa", size=26)
    brush.emboss(_ripples(brush, 26) * 0.16 + brush.noise(22) * 1.3, 0.62)
    brush.grain(0.014)
    brush.pebbles(70, 2, "d9c8a8", "bda37a")


def red_sand(brush: Brush) -> None:
    brush.wash("a8603e", "b8724a", "c8865a", size=24)
    brush.emboss(_ripples(brush, 22) * 0.15 + brush.noise(18), 0.62)
    brush.grain(0.018)
    brush.pebbles(420, 2.6, "a5553a", "d9a074", where=smooth(brush.noise(14), 0.2, 1.6))


def cracked_earth(brush: Brush) -> None:
    brush.wash("b89667", "c9a877", "d6b98a")
    crack, value = _cracks(brush, 20, 0.05)
    crack = crack * (0.35 + 0.65 * smooth(brush.noise(22), -1.2, 0.4))
    brush.light(value * 0.03)
    brush.emboss(-blurred(crack, 1.6), 0.6)
    brush.coat("7d5c3c", crack * 0.7)
    brush.grain(0.014)


def gravel(brush: Brush) -> None:
    brush.wash("94846c", "a6967a", "b6a688", size=16)
    brush.grain(0.04)
    brush.pebbles(6500, 2.1, "b0a288", "a0937c", "bcaf94", "aa9678")
    brush.pebbles(300, 3.8, "b5ae9f", "8f8b84", where=smooth(brush.noise(12), -0.5, 1))


def shingle(brush: Brush) -> None:
    brush.wash("74736f", "878378", "999283", size=18)
    brush.grain(0.03)
    banks = smooth(brush.clouds(16), -1.5, 0.5)
    brush.pebbles(5200, 3.1, "8f8f8d", "9c988d", "83868a", "a59d8d", where=banks)
    brush.pebbles(520, 4.8, "b3b0a6", "7c828a", "b0a28c", where=banks**2)


def rock(brush: Brush) -> None:
    brush.wash("7f7f80", "94928c", "a8a499", size=16)
    border, _, value = brush.cells(7, warp=0.006)
    open_joint = smooth(brush.noise(20), -0.7, 0.5)
    brush.light(value * 0.05)
    shelves = blurred(np.floor(brush.clouds(22) * 1.1), 1.2)
    brush.emboss(smooth(border, 0, 0.07) * open_joint * 1.1 + shelves * 0.55 + brush.clouds(4) * 0.14, 0.75)
    brush.coat("4c4c54", smooth(border, 0.016, 0.004) * open_joint * 0.75)
    brush.coat("aab070", smooth(brush.clouds(4) + 0.8 * brush.noise(20), 1.9, 2.2) * 0.6)
    brush.grain(0.024)
    brush.tufts(1100, 5, 0.15, smooth(border, 0.03, 0.01) * open_joint, "6f8c44")


def slickrock(brush: Brush) -> None:
    """Golden beds that weather in sheets, with red dust and sage in their joints."""
    swell = brush.noise(30) + 0.1 * brush.clouds(8)
    brush.picture = ramp(np.sin(swell * 4.2) * 0.36 + 0.22 * brush.noise(24), "c4844a", "daa062", "eabe84")
    brush.emboss(blurred(np.floor(swell * 2.4), 1.1), 0.5)
    brush.light(np.sin(swell * 34) * 0.012)
    border, _, _ = brush.cells(5, warp=0.005)
    joint = smooth(brush.noise(20), -0.3, 0.8)
    brush.coat("b86c40", smooth(border, 0.09, 0) * joint * 0.4)
    brush.coat("74442c", smooth(border, 0.014, 0.004) * joint * 0.7)
    brush.grain(0.014)
    brush.pebbles(110, 2.5, "b0623f", "e3b587")
    brush.tufts(900, 6, 0.15, smooth(border, 0.035, 0.01) * joint, "84905c")
    brush.picture *= HIGH_GROUND


def snow(brush: Brush) -> None:
    drifts = brush.noise(17, stretch=1.5) * 2 + _ripples(brush, 14) * 0.13 + 0.14 * brush.noise(4)
    slope = np.roll(drifts, -2, 1) - drifts + np.roll(drifts, -1, 0) - drifts
    brush.picture = ramp(slope / slope.std() * 0.33 + 0.2, "cbdaf0", "e9f0fa", "fffefa")
    brush.grain(0.006)
    brush.dabs(260, 1.0, "ffffff", shadow=14)
    brush.tufts(16, 6, 0.03, colour="a89a78")


def salt(brush: Brush) -> None:
    brush.wash("e8dccb", "f4ecdd", "fcf7ec")
    ridge, value = _cracks(brush, 11, 0.06)
    brush.light(value * 0.016)
    brush.emboss(blurred(ridge, 1.2) * (1 + 0.25 * brush.noise(2)), 0.42)
    brush.coat("fffefa", ridge * 0.6)
    brush.grain(0.012)


def travertine(brush: Brush) -> None:
    """Rimstone: flights of low, scalloped dams, stained where the water has run."""
    brush.wash("e0caa4", "ecdebe", "f5ecd6", size=20)
    brush.coat("d69c58", smooth(brush.clouds(14, stretch=0.6), 0.6, 2.0) * 0.5)
    scallops = np.abs(brush.noise(9, stretch=0.9))
    flight = brush.down * 13 + 0.55 * brush.noise(22) - 0.24 * scallops
    tread = flight % 1
    shown = smooth(brush.noise(18), -1.2, 0.3)
    brush.coat(
        "bfdcd0",
        smooth(tread, 0.35, 0.7) * smooth(tread, 0.8, 0.74) * smooth(brush.noise(12), 0.3, 1.2) * 0.6,
    )
    brush.coat("fbf4e0", smooth(tread, 0.72, 0.86) * shown * 0.65)
    brush.coat("b48c5c", smooth(tread, 0.2, 0.02) * smooth(tread, 0, 0.02) * shown * 0.5)
    brush.grain(0.01)
    brush.picture *= HIGH_GROUND
