"""Grounds, rock faces, ways and landmarks. The renderer cuts them to tiles."""

from collections.abc import Callable
from functools import partial

from game.render.dressing import FACES, GROUNDS
from game.render.terrain.pieces import SNOWY_TOR_SHEET
from sprites.bake.pieces.landmarks import SNOWY_TOR
from sprites.bake.pieces.piece import frames
from sprites.bake.sheet import write_sheet
from sprites.bake.terrain.beech import bake_beech
from sprites.bake.terrain.effects import bake_effects
from sprites.bake.terrain.faces import bake_face
from sprites.bake.terrain.fixtures import bake_fixtures
from sprites.bake.terrain.grounds import bake_ground
from sprites.bake.terrain.ramps import bake_planks, bake_ramps
from sprites.bake.terrain.ruins import bake_ruins
from sprites.bake.terrain.springs import bake_springs
from sprites.bake.terrain.stacks import bake_stacks
from sprites.bake.terrain.surf import bake_surf


def _bake_snowy_tor() -> None:
    write_sheet(SNOWY_TOR_SHEET, frames("tor_stack", SNOWY_TOR), colours=255)


def recipes() -> dict[str, Callable[[], None]]:
    return {
        **{f"ground_{name}": partial(bake_ground, name) for name in GROUNDS},
        **{f"face_{name}": partial(bake_face, name) for name in FACES},
        "beech": bake_beech,
        "stacks": bake_stacks,
        "surf": bake_surf,
        "springs": bake_springs,
        "effects": bake_effects,
        "snowy_tor": _bake_snowy_tor,
        "ruins": bake_ruins,
        "planks": bake_planks,
        "ramps": bake_ramps,
        "fixtures": bake_fixtures,
    }
