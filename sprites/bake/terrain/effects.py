"""Noise for the renderer's masks, and the ripples on water."""

import numpy as np

from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.canvas import NOISE_PHASES
from game.render.terrain.water import FRAMES
from sprites.bake.sheet import write_sheet
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, finished, noise, smooth

SIZE = (NOISE_PHASES * HALF_HEIGHT, NOISE_PHASES * HALF_WIDTH)


def _noise() -> Sprite:
    chance = chance_for("noise")
    ragged = (
        0.75 * noise(chance, SIZE, 11, 5.5)
        + 0.5 * noise(chance, SIZE, 3.6, 2)
        + 0.42 * noise(chance, SIZE, 1.1, 1.3)
    )
    gentle = noise(chance, SIZE, 9, 6)
    fine = noise(chance, SIZE, 1.1, 7)
    return finished(np.tanh(np.dstack([ragged, gentle, fine]) * 0.62) / 2 + 0.5, 1)


def _ripples() -> dict[str, Sprite]:
    """Glints that swell, drift and die, each in its own time. Brightness stands for alpha."""
    chance = chance_for("ripples")
    down, across = np.mgrid[: SIZE[0], : SIZE[1]]
    glints = chance.uniform(0, 1, (30, 4))
    frames = {}
    for frame in range(FRAMES):
        white = np.zeros(SIZE)
        for x, y, start, size in glints:
            age = (frame / FRAMES + start) % 1
            dx = (across - x * SIZE[1] - age * 7 + SIZE[1] / 2) % SIZE[1] - SIZE[1] / 2
            dy = (down - y * SIZE[0] + SIZE[0] / 2) % SIZE[0] - SIZE[0] / 2
            taper = np.clip(1 - (dx / ((6 + 12 * size) * (0.5 + 0.6 * age))) ** 2, 0, 1)
            crest = smooth(np.abs(dy - 1.1 * np.sin(dx / 4.5 + age * 4 + start * 9)), 1.5, 0.2)
            white = np.maximum(white, crest * taper * np.sin(age * np.pi) ** 2 * (0.3 + 0.45 * size))
        frames[f"ripples/{frame}"] = finished(np.dstack([white] * 3), 1)
    return frames


def bake_effects() -> None:
    write_sheet("terrain/effects", {"noise": _noise(), **_ripples()})
