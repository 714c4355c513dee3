"""The committed sheets of rock faces."""

import numpy as np
import pytest

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

from game.level.board import MAX_HEIGHT
from game.render.camera import HALF_WIDTH, LEVEL
from game.render.terrain.cliffs import PHASES
from game.render.terrain.tile_art import FACES
from sprites.bake.sheet import read_sheet


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("face", FACES)
def test_a_face_has_one_band_for_each_level(face, side):
    sheet, columns = read_sheet(f"terrain/face_{face}"), []
    for phase in range(PHASES):
        pixels, (x, y) = sheet[f"{side}/{phase}"]
        for out in range(HALF_WIDTH):
            rim = y + (HALF_WIDTH - out) // 2
            columns.append(
                pixels[rim : rim + MAX_HEIGHT * LEVEL, x - out if side else x + out, :3].mean(axis=1)
            )
    brightness = np.mean(columns, axis=0)
    strengths = np.abs(np.fft.rfft(brightness - brightness.mean()))
    assert strengths.argmax() == MAX_HEIGHT
