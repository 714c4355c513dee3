"""Rock that bulges from a landmark's cliffs. It stands on the lower tile, with the wall at +x."""

from collections.abc import Callable
from random import Random

from game.level.board import MAX_HEIGHT
from game.render.props.cladding import SIDES, VARIANTS
from sprites.bake.render import render
from sprites.bake.shapes import Model, place
from sprites.bake.space import scale, shift
from sprites.bake.sprite import Sprite

Cladding = Callable[[Random, int, int], Model]
"""Models one tile of cliff, from how many levels it drops and its variant."""

FLATTENED = shift(0.5) @ scale(0.35, 1, 1) @ shift(-0.5)


def cladding_frames(name: str, build: Cladding) -> dict[str, Sprite]:
    frames = {}
    for drop in range(1, MAX_HEIGHT + 1):
        for variant in range(VARIANTS):
            model = build(Random(f"{name}/{drop}/{variant}"), drop, variant)
            for form, posed in (("cliff", model), ("flush", place(model, FLATTENED))):
                for side in SIDES:
                    frames[f"{form}/{side}/{drop}/{variant}"] = render(
                        posed, 90 * side, outline=0.3, lines=0.45
                    )
    return frames
