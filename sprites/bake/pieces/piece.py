"""How a piece is described, and the frames that its sheet gets."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from sprites.bake.pieces.layout import jitter, seen
from sprites.bake.pieces.undergrowth import Foot
from sprites.bake.render import render, render_shadow
from sprites.bake.shapes import Model, place
from sprites.bake.space import PIXELS_PER_UNIT, scale, shift, spin
from sprites.bake.sprite import Sprite

JOIN_MASKS = 16
MOVING_FRAMES = 8
SHADOW_HEIGHT = 0.6
FOLIAGE_LINES = 0.22
"""Full-strength lines between leaves would turn a crown black."""


@dataclass(frozen=True)
class Piece:
    build: Callable[[Random, int], Model]
    """Makes one variant or, for a piece that joins, the model for one mask of neighbours."""
    variants: int = 1
    turns: int = 1
    joins: bool = False
    foot: Foot | None = None
    flames: Callable[[float], Model] | None = None
    """Makes its fire at a phase from 0 to 1."""
    steam: Callable[[int, float], Sprite] | None = None
    """Draws what rises from a variant at a phase from 0 to 1."""
    girth: float = 1.0
    """Widens it to fill its tile, and leaves its height alone."""
    lines: float = 0.5


# From the least to the greatest: each variant's height, its width, and the height of a sapling beside it.
GROVE = (
    *((0.78, 0.88, 0.52), (0.84, 0.98, 0.0), (0.9, 0.84, 0.45), (0.96, 1.14, 0.0)),
    *((1.04, 0.96, 0.0), (1.1, 1.2, 0.0), (1.2, 1.04, 0.42), (1.3, 1.26, 0.0)),
)


def grove(build: Callable[[Random, int], Model], forms: int, foot: Foot | None, lines: float = 0.5) -> Piece:
    """A piece that grows in crowds: its forms at many sizes, in order, since the renderer chooses by size."""

    def sized(chance: Random, variant: int) -> Model:
        (tall, wide, sapling), side = GROVE[variant], (-1) ** (variant // 2)
        model = place(
            build(chance, variant % forms), spin(*jitter(chance, 3.5)[:2]) @ scale(wide, wide, tall)
        )
        if not sapling:
            return model
        young = place(build(chance, (variant + 1) % forms), scale(sapling * 1.15, sapling * 1.15, sapling))
        return place(model, shift(*seen(-0.1 * side, -0.06, 0))) + place(
            young, shift(*seen(0.3 * side, 0.16, 0))
        )

    return Piece(sized, len(GROVE), foot=foot, lines=lines)


def stacked(*layers: Sprite) -> Sprite:
    """Lay sprites over one another, anchor on anchor, the last on top."""
    left, top = np.max([layer.anchor for layer in layers], axis=0).tolist()
    right, bottom = np.max([np.subtract(s.pixels.shape[1::-1], s.anchor) for s in layers], axis=0).tolist()
    canvas = Image.new("RGBA", (left + right, top + bottom))
    for pixels, (x, y) in layers:
        canvas.alpha_composite(Image.fromarray(pixels), (left - x, top - y))
    return Sprite(np.array(canvas), (left, top))


def _picture(body: Model, undergrowth: Model, lines: float) -> Sprite:
    """Draw a body between the growth behind and before it, which is too fine to bear an outline."""

    def unlined(in_front: bool) -> list[Sprite]:
        parts = [part for part in undergrowth if (part.matrix[:2, 3].sum() > 0) == in_front]
        return [render(parts, outline=0, lines=0.2)] if parts else []

    return stacked(*unlined(False), render(body, lines=lines), *unlined(True))


def shadow(model: Model) -> Sprite:
    """Cast a tall piece's shadow as if the sun were higher, so that a crown's falls on its own tile."""
    height = max(part.matrix[2, 3] for part in model)
    squat = place(model, scale(1, 1, min(SHADOW_HEIGHT / height, 1)))
    return render_shadow(squat, reach=0.75, opacity=0.5)


def _firelight() -> Sprite:
    reach = round(0.75 * PIXELS_PER_UNIT)
    down, across = np.mgrid[-reach // 2 : reach // 2, -reach:reach] + 0.5
    nearness = np.clip(1 - np.hypot(across, down * 2) / reach, 0, 1)
    pixels = np.full((*down.shape, 4), (255, 170, 70, 0), np.uint8)
    pixels[..., 3] = np.rint(np.sin(np.minimum(nearness * 1.6, 1) * np.pi / 2) ** 2 * 120)
    return Sprite(pixels, (reach, reach // 2))


def _views(name: str, piece: Piece) -> dict[str, tuple[Model, Model]]:
    """Return the body and the undergrowth of each still frame."""
    views = {}
    for variant in range(JOIN_MASKS if piece.joins else piece.variants):
        chance = Random(f"{name}/{variant}")
        body = piece.build(chance, variant)
        undergrowth = piece.foot.grow(chance) if piece.foot else []
        for turn in range(piece.turns):
            frame = f"join/{variant}" if piece.joins else f"{variant}/{turn}"
            pose = spin(yaw=90 * turn) @ scale(piece.girth, piece.girth, 1)
            views[frame] = (place(body, pose), place(undergrowth, pose))
    return views


def _overlay(piece: Piece, frame: str, body: Model, phase: float) -> Sprite | None:
    """Draw the part of a piece that moves."""
    if piece.flames:
        return render(body + piece.flames(phase), outline=0, lines=0.3)
    return piece.steam(int(frame.partition("/")[0]), phase) if piece.steam else None


def frames(name: str, piece: Piece) -> dict[str, Sprite]:
    sprites = {}
    for frame, (body, undergrowth) in _views(name, piece).items():
        still = _picture(body, undergrowth, piece.lines)
        for step in range(MOVING_FRAMES):
            if overlay := _overlay(piece, frame, body, step / MOVING_FRAMES):
                sprites[f"{frame}/{step}"] = stacked(still, overlay)
        sprites[frame] = sprites.get(f"{frame}/0", still)
        sprites[f"{frame}/shadow"] = _firelight() if piece.flames else shadow(body + undergrowth)
    return sprites
