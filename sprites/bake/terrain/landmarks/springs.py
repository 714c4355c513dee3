"""What moves on a hot spring: steam, and the water that spills from it."""

import math

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.camera import LEVEL
from game.render.props.cladding import SPRINGS
from game.render.props.springs import FRAMES
from sprites.bake.sheet import write_sheet
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import Field, chance_for, coat, finished, noise, ramp, rough_noise, smooth
from sprites.bake.terrain.landmarks import terraces
from sprites.bake.terrain.landmarks.cladding import cladding_frames

PLUMES = ((120, 36), (160, 42), (300, 62))
"""Each plume's height and radius, in pixels. The last rises from the source."""
PUFFS = 12


def _steam(variant: int, phase: float) -> Sprite:
    """A plume of puffs that swell and thin as they rise, each taking the place of the next by phase 1."""
    tall, wide = PLUMES[variant]
    size, anchor = (tall + 80, 220), (84, tall + 50)
    down, across = np.mgrid[: size[0], : size[1]]
    x, up = across - anchor[0], anchor[1] - down
    billows = rough_noise(chance_for(f"steam{variant}"), (96, size[1]), 7, 7, 3)
    billows = billows[(down + round(phase * 96)) % 96, across]
    colour: Field = np.ones((*size, 3))
    alpha = np.zeros(size)
    for puff in reversed(range(PUFFS)):
        # Puffs lean to either side in turn, so a cycle moves each on by two.
        age = (puff + 2 * phase) % PUFFS / PUFFS
        radius = wide * (0.45 + 0.6 * age)
        dx, dy = x - 44 * age**2 - (-1) ** puff * radius * 0.3, up - tall * age**1.15
        cover = smooth(np.hypot(dx, dy) / radius + 0.13 * billows, 1.1, 0.4) * (0.17, 0.2, 0.27)[variant]
        cover *= smooth(age, 0, 0.1) * smooth(age, 1, 0.4)
        lit = ramp(0.55 + (dy - dx) / radius * 0.7 + 0.15 * billows, "b4c4dc", "e8eef6", "fffcf4")
        alpha = alpha + cover * (1 - alpha)
        colour = coat(colour, lit, cover / np.maximum(alpha, 1e-6))
    return finished(colour, 1, anchor, alpha * (alpha > 0.025)).trimmed()


def _splash(phase: float) -> Sprite:
    """Where a fall lands: a puddle with rings on it, and drops thrown up."""
    size, anchor, chance = (64, 96), (48, 42), chance_for("splash")
    down, across = np.mgrid[: size[0], : size[1]]
    x, y = across - anchor[0], down - anchor[1]
    out = np.hypot(x, 2 * y) + 2 * noise(chance, size, 4, 2)
    rings = smooth(np.sin(out / 2.2 - 2 * phase * math.tau), 0.3, 0.9) * smooth(out, 34, 14)
    white = np.maximum(rings * 0.8, smooth(out + 2 * np.sin(x * 0.7 + 3 * phase * math.tau), 17, 11))
    alpha = smooth(out, 35, 30) * 0.85
    for aside, high, start, radius in chance.uniform((-1, 0.4, 0, 1.1), (1, 1, 1, 2.3), (34, 4)):
        age = (start + 2 * phase) % 1
        drop = smooth(
            radius - np.hypot(x - aside * (6 + 26 * age), y + 128 * high * age * (1 - age)), -0.6, 0.6
        )
        white, alpha = np.maximum(white, drop), np.maximum(alpha, drop)
    return finished(ramp(2 * white - 1, "3ca8b8", "f0f8f8"), 1, anchor, alpha).trimmed()


def _trickle(side: int, levels: int, phase: float) -> Sprite:
    """A sheet of water that falls from a bowl, anchored where it lands."""
    height = levels * LEVEL + 64
    anchor = (64, height - 16)
    down, across = np.mgrid[:height, :128]
    x = (across - anchor[0]) * (1 if side else -1)
    foot = down - anchor[1] - x / 2 + (x / 11) ** 2
    fallen = foot + levels * LEVEL
    chance = chance_for("trickle")
    streaks = np.roll(noise(chance, (48, 128), 1.1, 5), round(phase * 96), 0)[down % 48, across]
    sheet = (
        smooth(np.abs(x) + 2.2 * noise(chance, (1, 128), 1.5) - fallen * 0.04, 15, 12)
        * smooth(fallen, -5, 2)
        * (foot < 0)
    )
    colour = ramp(0.55 * streaks + 0.5 * smooth(foot, -26, 0) + 0.1, "2c9cbc", "7cd0dc", "e8f4f4") * (
        1 if side else 0.9
    )
    return finished(colour, 1, anchor, sheet * 0.92).trimmed()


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
    frames = cladding_frames("spring", terraces.cliff) | {f"rill/{side}": _rill(side) for side in (0, 1)}
    for frame in range(FRAMES):
        phase = frame / FRAMES
        frames |= {f"steam/{variant}/{frame}": _steam(variant, phase) for variant in range(len(PLUMES))}
        frames[f"splash/{frame}"] = _splash(phase)
        for levels in range(1, MAX_HEIGHT + 1):
            frames |= {f"trickle/{side}/{levels}/{frame}": _trickle(side, levels, phase) for side in (0, 1)}
    write_sheet(SPRINGS, frames, colours=255)
