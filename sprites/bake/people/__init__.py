"""The layers that people are put together from: over each look's figure, and in portraits."""

from collections.abc import Callable
from functools import partial

from sprites.bake.people import figures, portraits
from sprites.bake.people.wardrobe import ANIMALS, PEOPLE


def recipes() -> dict[str, Callable[[], None]]:
    return {
        "faces/heads": portraits.bake_heads,
        "faces/marks": portraits.bake_marks,
        "faces/hair": portraits.bake_hair,
        **{f"busts/{look}": partial(portraits.bake_bust, look) for look in PEOPLE},
        **{f"busts/{look}": partial(portraits.bake_animal, look) for look in ANIMALS},
        **{f"figures/{look}": partial(figures.bake, look) for look in (*PEOPLE, *ANIMALS)},
    }
