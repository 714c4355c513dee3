"""Layers: pictures that keep the light on each tint apart from their fixed colours."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import oxipng
from numpy.typing import NDArray
from PIL import Image

from game.render.people.layers import KEEP
from game.render.people.tints import CHANNELS, FULL_LIGHT, Tint
from sprites.bake.march.passes import ink
from sprites.bake.material import Material
from sprites.bake.palette import nearest, palette_for
from sprites.bake.render import LINES, Samples
from sprites.bake.shapes import Model, Part
from sprites.bake.sheet import SPRITES, packed
from sprites.bake.sprite import Sprite

GREY = bytes([FULL_LIGHT] * 3).hex()
"""What a tinted part is baked in. Any other colour shades or warms the tint."""
SKIN, HAIR, CLOTH = (Material(GREY, tint=tint) for tint in (Tint.SKIN, Tint.HAIR, Tint.CLOTH))
CLEAR = 1
"""The entry for a pixel that a layer rubs out."""

Values = NDArray[np.float32]
Mask = NDArray[np.bool_]


class Layer(NamedTuple):
    values: Values
    """Rows of pixels, each with the channels of a palette's entry, from 0 to 1."""
    anchor: tuple[int, int]
    used: Mask
    depth: NDArray[np.uint8] | None = None

    def trimmed(self) -> "Layer":
        rows, columns = np.nonzero(self.used)
        top, left = int(rows.min()), int(columns.min())
        area = slice(top, rows.max() + 1), slice(left, columns.max() + 1)
        depth = None if self.depth is None else self.depth[area].copy()
        anchor = self.anchor[0] - left, self.anchor[1] - top
        return Layer(self.values[area].copy(), anchor, self.used[area].copy(), depth)


def retinted(part: Part, tints: Mapping[str, Material]) -> Part:
    """Return a part with some of its colours, painted ones too, made into tints."""
    edits = tuple((edit, retinted(tool, tints)) for edit, tool in part.edits)
    tint = tints.get(part.material.colour)
    return part._replace(
        material=replace(tint, grain=part.material.grain) if tint else part.material, edits=edits
    )


def materials_of(model: Model) -> list[Material]:
    """Return the material of each row of a packed model. The last is for a sample that shows nothing."""
    every = [*model, *(tool for part in model for _, tool in part.edits)]
    return [*(part.material for part in every), Material(GREY)]


def tints_of(model: Model) -> NDArray[np.int64]:
    return np.array([-1 if each.tint is None else each.tint for each in materials_of(model)])


def averaged(samples: NDArray[np.generic], count: int) -> Values:
    phases = [samples[y::count, x::count].astype(np.float32) for y in range(count) for x in range(count)]
    mean: Values = np.sum(phases, axis=0) / count**2
    return mean


def inked(samples: Samples, count: int, outline: float) -> Values:
    image = samples.image.copy()
    ink(image, samples.depth, float(outline * count), count, LINES)
    return image.astype(np.float32)


def separated(image: Values, tints: NDArray[np.int64], count: int) -> Values:
    """Average samples into pixels, with the light of each tinted sample in that tint's channels."""
    values = np.zeros((image.shape[0] // count, image.shape[1] // count, CHANNELS), np.float32)
    values[..., 3] = averaged(image[..., 3], count)
    for tint in np.unique(tints):
        first = 0 if tint < 0 else 4 + 3 * tint
        values[..., first : first + 3] = averaged(image[..., :3] * (tints == tint)[..., None], count)
    return values


def grown(mask: Mask, pixels: int = 1) -> Mask:
    for _ in range(pixels):
        wide = np.pad(mask, 1)
        mask = mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return mask


def write_layers(name: str, layers: Mapping[str, Layer], colours: int) -> None:
    """Write `people/<name>.png`, whose greys are entries in the palette that its JSON file holds."""
    shown = np.concatenate(
        [layer.values[layer.used & (layer.values[..., 3] > 0)] for layer in layers.values()]
    )
    entries = palette_for(shown.astype(np.float64) * 255, colours - 2)
    # In order of tint and then of light, like pixels get like entries, and the picture compresses better.
    strongest = entries[:, 4:].reshape(len(entries), -1, 3).sum(2)
    entries = entries[np.lexsort((entries.sum(1), np.where(strongest.max(1) > 60, strongest.argmax(1), -1)))]
    frames = {}
    for key, layer in layers.items():
        indices = np.where(layer.used, CLEAR, KEEP).astype(np.uint8)
        if (solid := layer.used & (layer.values[..., 3] > 0)).any():
            indices[solid] = 2 + nearest(layer.values[solid].astype(np.float64) * 255, entries)
        frames[key] = Sprite(indices[..., None], layer.anchor)
        if layer.depth is not None:
            frames[f"{key}/depth"] = Sprite((layer.depth * layer.used)[..., None], layer.anchor)
    pixels, places = packed(frames)
    path = SPRITES / "people" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels[..., 0]).save(path)
    oxipng.optimize(path, level=4, color_type_reduction=False, bit_depth_reduction=False)
    palette = np.vstack([np.zeros((2, CHANNELS)), entries]).round().clip(0, 255).astype(int).tolist()
    index = json.dumps({"palette": palette, "frames": places}, separators=(",", ":"))
    path.with_suffix(".json").write_text(index + "\n", encoding="utf-8")
