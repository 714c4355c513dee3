"""Grounds, rock faces, ways and landmarks. The renderer cuts them to tiles."""

from collections.abc import Callable
from functools import partial

from game.render.dressing import FACES, GROUNDS
from sprites.bake.terrain.beech import bake_beech
from sprites.bake.terrain.effects import bake_effects
from sprites.bake.terrain.faces import bake_face
from sprites.bake.terrain.fixtures import bake_fixtures
from sprites.bake.terrain.grounds import bake_ground
from sprites.bake.terrain.landmarks import bake_landmarks
from sprites.bake.terrain.ramps import bake_ramps


def recipes() -> dict[str, Callable[[], None]]:
    return {
        **{f"ground_{name}": partial(bake_ground, name) for name in GROUNDS},
        **{f"face_{name}": partial(bake_face, name) for name in FACES},
        "beech": bake_beech,
        "landmarks": bake_landmarks,
        "effects": bake_effects,
        "ramps": bake_ramps,
        "fixtures": bake_fixtures,
    }
