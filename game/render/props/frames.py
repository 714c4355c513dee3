"""The painter of every prop that is one frame of a sheet."""

from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sprite import Sprite


def frame(context: PaintContext, sheet: str, *parts: int | str) -> Sprite:
    return context.frame(sheet, "/".join(map(str, parts)))
