"""Grounds that somebody laid, and liquids."""

import numpy as np

from sprites.bake.terrain.brush import Brush
from sprites.bake.terrain.fields import Field, blurred, cells, ramp, smooth

PERIOD = 4
"""Tiles along either board axis after which a texture repeats."""

LIQUIDS = {
    # Deep, ordinary, bright and shallow.
    "water": ("1b4c7e", "2c74a0", "3c8db4", "6cc8c4"),
    "sea": ("0f3c6c", "1a6494", "2683ac", "56d0c8"),
    "brine": ("844a68", "b8707c", "cc8c88", "f0d0bc"),
    "bog": ("1c3c40", "356460", "4c8074", "7c9c74"),
    "spring": ("0a6ea6", "1a9cc0", "34b8cc", "8ee4d4"),
}


def _to_edge(along: Field) -> Field:
    return np.asarray(0.5 - np.abs(along % 1 - 0.5))


def flagstone(brush: Brush) -> None:
    x, y = brush.tiles()
    column, row = np.floor(x).astype(int) % PERIOD, np.floor(y).astype(int) % PERIOD
    # Each tile is laid as one slab, two or four, so that the floor is its own grid.
    split_x, split_y = (brush.chance.choice([1, 2, 2], (PERIOD, PERIOD))[row, column] for _ in range(2))
    joint = np.minimum(_to_edge(x * split_x) / split_x, _to_edge(y * split_y) / split_y)
    joint = joint + 0.004 * brush.clouds(3) - 0.02 * smooth(brush.noise(4), 1.4, 2.4)
    tones = brush.chance.uniform(-1, 1, (PERIOD, PERIOD, 2, 2))
    tone = tones[row, column, (x % 1 * split_x).astype(int), (y % 1 * split_y).astype(int)]
    brush.picture = ramp(tone * 0.55 + 0.2 * brush.clouds(10), "a49c98", "bcb0a0", "d2c2a8")
    border, _, _ = brush.cells(8, warp=0.006)
    brush.coat("55505a", smooth(border, 0.012, 0.003) * smooth(tone, 0.3, 0.6) * 0.6)
    brush.emboss(smooth(joint, 0.005, 0.05) + 0.1 * brush.clouds(5), 0.55)
    brush.coat("403c46", smooth(joint, 0.018, 0.006) * 0.8)
    brush.coat("5f7548", smooth(joint, 0.06, 0.0) * smooth(brush.clouds(14), 0.8, 1.6) * 0.8)
    brush.grain(0.02)


def cobbles(brush: Brush) -> None:
    x, y = brush.tiles()
    border, apart, value = cells(brush.chance, x / PERIOD, y / PERIOD, 20, 20, jitter=0.26)
    brush.picture = ramp(value * 0.7 + 0.15 * brush.clouds(16), "8f8a8c", "a89e92", "bcad96")
    brush.emboss(blurred(smooth(border, 0, 0.2) - apart**2, 1), 0.75)
    brush.coat("4a4448", smooth(border, 0.07, 0.02) * 0.75)
    brush.grain(0.02)


def carpet(brush: Brush) -> None:
    x, y = brush.tiles()
    brush.wash("9c2c38", "b0363e", "be4444", size=14)
    inward = np.minimum(_to_edge(x), _to_edge(y))
    petals = np.hypot(x % 1 - 0.5, y % 1 - 0.5) + 0.035 * np.cos(8 * np.arctan2(y % 1 - 0.5, x % 1 - 0.5))
    brush.coat("7c2032", smooth(inward, 0.13, 0.14) * 0.5)
    brush.coat("dca654", smooth(np.abs(inward - 0.13), 0.016, 0.008) * 0.6)
    brush.coat("dca654", smooth(np.abs(petals - 0.17), 0.024, 0.012) * 0.6)
    brush.grain(0.035)


def planks(brush: Brush) -> None:
    x, y = brush.tiles()
    board = np.floor(x * 4).astype(int) % (4 * PERIOD)
    along = y / 2 + brush.chance.integers(0, 4, 4 * PERIOD)[board] / 4
    tone = brush.chance.uniform(-1, 1, (4 * PERIOD, 2))[board, np.floor(along).astype(int) % 2]
    grain = np.sin((x * 22 + 0.4 * brush.noise(14) + tone * 3) * np.pi * 2)
    brush.picture = ramp(tone * 0.55 + 0.14 * grain + 0.12 * brush.clouds(8), "80593a", "9e7449", "b88d5a")
    joint = np.minimum(_to_edge(x * 4) / 4, _to_edge(along) * 2)
    brush.emboss(smooth(joint, 0, 0.03), 0.3)
    brush.coat("3f2c20", smooth(joint, 0.016, 0.005) * 0.85)


def liquid(brush: Brush, name: str) -> None:
    deep, ordinary, bright, shallow = LIQUIDS[name]
    waves = brush.noise(5, stretch=2.6) * 0.6 + brush.noise(22, stretch=1.6)
    brush.picture = ramp(waves * 0.3, ordinary, bright)
    brush.coat(deep, smooth(brush.noise(4, stretch=3), 0.5, 1.5) * 0.16)
    border, _, _ = brush.cells(14, warp=0.009)
    brush.coat(shallow, smooth(border, 0.07, 0) * smooth(brush.noise(18), -0.6, 1.2) * 0.2)
    if name == "bog":
        brush.dabs(2600, 1.7, "6f9444", "86a44c", where=smooth(brush.clouds(14), 0.7, 1.5), shadow=20)
        brush.pebbles(90, 6, "5c9448", "6fa650", where=smooth(brush.noise(14), 0, 1))
