"""Each look's portrait at the size of a dialogue box on a large screen."""

from collections.abc import Callable
from functools import partial

from game.render.people.portraits import LARGE_PORTRAIT
from sprites.bake.figures.frames import portrait
from sprites.bake.figures.looks import LOOKS
from sprites.bake.sheet import write_sheet

COLOURS = 128


def bake(name: str) -> None:
    large = portrait(LOOKS[name](), LARGE_PORTRAIT, samples=2, outline=2.0)
    write_sheet(f"portraits/{name}", {"portrait": large}, colours=COLOURS)


def recipes() -> dict[str, Callable[[], None]]:
    return {name: partial(bake, name) for name in LOOKS}
