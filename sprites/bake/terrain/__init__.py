"""Grounds, rock faces, ways and landmarks. The renderer cuts them to tiles."""

from collections.abc import Callable
from functools import partial

from game.render.terrain.tile_art import FACES, GROUNDS
from sprites.bake.terrain.faces import bake_face
from sprites.bake.terrain.grounds import bake_ground
from sprites.bake.terrain.landmarks.beech import bake_beech
from sprites.bake.terrain.landmarks.mesa import bake_mesa
from sprites.bake.terrain.landmarks.springs import bake_springs
from sprites.bake.terrain.landmarks.stacks import bake_stacks
from sprites.bake.terrain.landmarks.surf import bake_surf
from sprites.bake.terrain.landmarks.tor import bake_tor
from sprites.bake.terrain.ruins import bake_ruins
from sprites.bake.terrain.ways import bake_ways


def recipes() -> dict[str, Callable[[], None]]:
    return {
        **{f"ground_{name}": partial(bake_ground, name) for name in GROUNDS},
        **{f"face_{name}": partial(bake_face, name) for name in FACES},
        "beech": bake_beech,
        "stacks": bake_stacks,
        "surf": bake_surf,
        "springs": bake_springs,
        "tor": partial(bake_tor, snowy=False),
        "snowy_tor": partial(bake_tor, snowy=True),
        "mesa": bake_mesa,
        "ruins": bake_ruins,
        "ways": bake_ways,
    }
