"""Props, which the game draws as it does figures, and the missiles and bursts of abilities."""

from collections.abc import Callable
from functools import partial

from sprites.bake.props import bursts, chests, doors, flat, missiles, solid, waterworks
from sprites.bake.props.prop import bake

PROPS = solid.PROPS | flat.PROPS | doors.PROPS | chests.PROPS


def recipes() -> dict[str, Callable[[], None]]:
    return {
        **{f"prop_{name}": partial(bake, name, prop) for name, prop in PROPS.items()},
        "waterworks": waterworks.bake,
        "missiles": missiles.bake,
        "bursts": bursts.bake,
    }
