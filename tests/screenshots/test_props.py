"""Props at rest, and a blast."""

import pytest

from game.render.camera import Camera, Spot
from game.render.playback.effect_drawing import draw_effect
from game.render.playback.effects import Burst
from game.render.playback.resting import opening_stage
from game.terms import Biome
from tests.render.drawing import SHEETS, draw
from tests.render.filming import film_order, staged
from tests.sketch import sketch_board

SIZE = (560, 400)
PROPS = """
    1t 1  1o 1  0/f 0  0p
    1  2  2  1  0/k 0T 0
    1  2  2k 1  0c  0  0g
    0/m 0w 0 0  0s  0s 0n
    0  0l 0r 0  0sS 0s 0
"""
LEGEND = {
    "t": "war_totem", "f": "fire", "p": "powder_store", "c": "caltrops",
    "m": "shell_mark", "n": "snare", "l": "fallen_ladder", "r": "report",
}  # fmt: skip


@pytest.mark.parametrize(("biome", "rotation"), [(Biome.HIGHLAND, 0), (Biome.ALPINE, 3)])
def test_props(biome, rotation, match_reference):
    board = sketch_board(PROPS, legend=LEGEND, biome=biome)
    camera = Camera(SIZE, Spot(3, 2, 1), 0.625, rotation)
    match_reference(f"props_{biome}", draw(board, camera, opening_stage(board))[0])


def test_blast(match_reference):
    referee = staged("2S 2o 1 1 1k 1T 0\n2 2 1 1 1U 1 0\n2 2 1 1 1 1 0", biome=Biome.HIGHLAND)
    still = next(
        still
        for still in film_order(referee, "S", "heave", (1, 0))
        if any(
            isinstance(effect, Burst) and effect.name == "explosion" and t > 0.4
            for effect, t in still.effects
        )
    )
    camera = Camera(SIZE, Spot(3, 1, 1.6), 0.75)
    surface = draw(referee.board, camera, still.stage)[0]
    for effect, t in still.effects:
        draw_effect(surface, camera, SHEETS, effect, t)
    match_reference("blast", surface)
