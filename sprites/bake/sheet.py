"""Sheets: many sprites packed into one PNG, with a JSON file that says where each one is."""

import json
import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import oxipng
from PIL import Image

from sprites.bake.palette import indexed
from sprites.bake.sprite import Pixels, Sprite

SPRITES = Path(__file__).parent.parent
GAP = 1


def _shelve(frames: Mapping[str, Sprite]) -> dict[str, tuple[int, int]]:
    """Return each frame's top left corner, in rows of like height."""
    sizes = {name: sprite.pixels.shape[:2] for name, sprite in frames.items()}
    area = sum((height + GAP) * (width + GAP) for height, width in sizes.values())
    limit = max(math.isqrt(area), *(width for _, width in sizes.values()))
    corners, x, y, bottom = {}, 0, 0, 0
    for name in sorted(sizes, key=lambda name: -sizes[name][0]):
        height, width = sizes[name]
        if x + width > limit:
            x, y = 0, bottom + GAP
        corners[name] = (x, y)
        x, bottom = x + width + GAP, max(bottom, y + height)
    return corners


def packed(frames: Mapping[str, Sprite]) -> tuple[Pixels, dict[str, list[int]]]:
    """Return one picture of all the frames, and the place and anchor of each."""
    corners = _shelve(frames)
    places = {key: [*corners[key], *s.pixels.shape[1::-1], *map(int, s.anchor)] for key, s in frames.items()}
    width = max(x + w for x, _, w, *_ in places.values())
    height = max(y + h for _, y, _, h, *_ in places.values())
    pixels = np.zeros((height, width, next(iter(frames.values())).pixels.shape[2]), np.uint8)
    for key, (x, y, w, h, *_) in places.items():
        pixels[y : y + h, x : x + w] = frames[key].pixels
    return pixels, places


def write_sheet(
    name: str, frames: Mapping[str, Sprite], *, colours: int | None = None, root: Path = SPRITES
) -> None:
    """Write `<name>.png` and `<name>.json`, in a palette of `colours` if that is given."""
    if not frames:
        raise ValueError(f"the sheet {name} has no frames")
    pixels, places = packed(frames)
    pixels[pixels[..., 3] == 0] = 0

    (root / name).parent.mkdir(parents=True, exist_ok=True)
    image = Image.fromarray(pixels) if colours is None else indexed(pixels, colours)
    image.save(root / f"{name}.png", optimize=True)
    # The game's loader is spared the rarer kinds of PNG.
    oxipng.optimize(
        root / f"{name}.png",
        level=2,
        color_type_reduction=False,
        bit_depth_reduction=False,
        grayscale_reduction=False,
    )
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(place)}" for key, place in places.items())
    (root / f"{name}.json").write_text(f'{{"frames": {{\n{rows}\n}}}}\n', encoding="utf-8")


def read_sheet(name: str, *, root: Path = SPRITES) -> dict[str, Sprite]:
    with Image.open(root / f"{name}.png") as image:
        pixels = np.array(image.convert("RGBA"))
    places = json.loads((root / f"{name}.json").read_text(encoding="utf-8"))["frames"]
    return {
        key: Sprite(pixels[y : y + h, x : x + w], (anchor_x, anchor_y))
        for key, (x, y, w, h, anchor_x, anchor_y) in places.items()
    }
