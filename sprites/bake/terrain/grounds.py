"""A sheet for each ground: its texture, and for a liquid the colours of its depths and its shallows."""

import numpy as np

from sprites.bake.material import rgb
from sprites.bake.sheet import write_sheet
from sprites.bake.terrain import floors, growth, soils
from sprites.bake.terrain.brush import SAMPLES, Brush
from sprites.bake.terrain.fields import finished


def bake_ground(name: str) -> None:
    brush, frames = Brush(name), {}
    if name in floors.LIQUIDS:
        floors.liquid(brush, name)
        deep, *_, shallow = floors.LIQUIDS[name]
        for swatch, colour in (("deep", deep), ("shallow", shallow)):
            frames[swatch] = finished(np.full((32, 32, 3), rgb(colour)), 1)
    else:
        next(getattr(module, name) for module in (growth, soils, floors) if hasattr(module, name))(brush)
    write_sheet(
        f"terrain/ground_{name}", {"texture": finished(brush.picture, SAMPLES), **frames}, colours=160
    )
