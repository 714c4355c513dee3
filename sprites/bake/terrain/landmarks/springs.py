"""What moves on a hot spring: steam, and the water that spills from it."""

import math

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.camera import LEVEL
from game.render.terrain.springs import FRAMES, SHEET, VARIANTS
from sprites.bake.sheet import write_sheet
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, coat, finished, mist, noise, ramp, rough_noise, smooth


def _steam(variant: int, phase: float) -> Sprite:
    size, anchor = (160, 112), (56, 148)
    down, across = np.mgrid[: size[0], : size[1]]
    up = (anchor[1] - down) / anchor[1]
    billows = np.roll(
        rough_noise(chance_for(f"steam{variant}"), (64, size[1]), 7, 7, 3), -round(phase * 64), 0
    )
    sway = 9 * up * np.sin(up * 7 - phase * math.tau + variant * 2) + 14 * up**2
    column = np.exp(-(((across - anchor[0] - sway + 6) / (17 + 14 * up)) ** 2))
    density = column * smooth(up, -0.08, 0.3) * smooth(up, 1, 0.3) * (1 + 0.38 * billows[down % 64, across])
    return mist(smooth(density, 0.08, 1.3) * 0.66, anchor)


def _trickle(side: int, levels: int, phase: float) -> Sprite:
    """Water running down the wall behind a tile, anchored on that tile."""
    height = levels * LEVEL + 64
    anchor = (64, height - 16)
    down, across = np.mgrid[:height, :128]
    x = (across - anchor[0]) * (1 if side else -1) - 28
    foot = down - anchor[1] + 12 - x / 2
    fallen = foot + levels * LEVEL
    chance = chance_for("trickle")
    streaks = np.roll(noise(chance, (48, 128), 1.1, 5), round(phase * 96), 0)[down % 48, across]
    sheet = (
        smooth(np.abs(x) + 2.2 * noise(chance, (1, 128), 1.5) - fallen * 0.04, 12, 9)
        * smooth(fallen, -12, -4)
        * (foot < 0)
    )
    splash = smooth(np.hypot(x + 3, 2.4 * foot) + 2.5 * streaks, 21, 13)
    colour = ramp(0.5 * streaks + 0.9 * splash, "4fc3d8", "a8ecf0", "ffffff") * (1 if side else 0.9)
    return finished(colour, 1, anchor, np.maximum(sheet * 0.88, splash * 0.85)).trimmed()


def _rill(side: int) -> Sprite:
    """A film of water that crosses a tile, from the pool behind it to the brink."""
    size, chance = (64, 128), chance_for("rill")
    down, across = np.mgrid[-32:32, -64:64] + 0.5
    x, y = (down / 32 + across / 64) / 2, (down / 32 - across / 64) / 2
    along, aside = (y, x) if side else (x, y)
    bank = (
        np.abs(aside + 0.05 * np.sin(along * math.tau)) + 0.012 * noise(chance, size, 4, 2) - 0.3 * along**2
    )
    colour = coat(
        ramp(0.45 * noise(chance, size, 3, 1.5), "48bcd0", "a8ecf0"), "d09450", smooth(bank, 0.075, 0.1)
    )
    alpha = smooth(bank, 0.17, 0.1) * smooth(along, -0.74, -0.6) * smooth(along, 0.58, 0.54)
    return finished(colour, 1, (64, 32), alpha * 0.92).trimmed()


def bake_springs() -> None:
    frames = {f"rill/{side}": _rill(side) for side in (0, 1)}
    for frame in range(FRAMES):
        phase = frame / FRAMES
        frames |= {f"steam/{variant}/{frame}": _steam(variant, phase) for variant in range(VARIANTS)}
        for levels in range(1, MAX_HEIGHT + 1):
            frames |= {f"trickle/{side}/{levels}/{frame}": _trickle(side, levels, phase) for side in (0, 1)}
    write_sheet(SHEET, frames, colours=255)
