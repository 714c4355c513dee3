"""The layers of a person's portrait. All share one camera, with the head's centre at the origin."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from game.content.appearance import Beard, Expression, FaceShape, Feature, Gender, HairStyle
from game.render.people.portraits import HEADWEAR, LARGE_PORTRAIT, MIDDLE
from game.render.people.tints import CHANNELS, FULL_LIGHT
from sprites.bake.figures.frames import PORTRAIT_PITCH, PORTRAIT_SUN, PORTRAIT_TURN, brightened
from sprites.bake.figures.rig import Bone, Stance, bones
from sprites.bake.march.field import FAR
from sprites.bake.material import rgb
from sprites.bake.people import hair, heads, marks
from sprites.bake.people.heads import Proportions
from sprites.bake.people.layers import (
    SKIN,
    Layer,
    Values,
    averaged,
    inked,
    separated,
    tints_of,
    write_layers,
)
from sprites.bake.people.wardrobe import PEOPLE, animal, faceless
from sprites.bake.render import Samples, Tracer
from sprites.bake.shapes import Model, box, limb, place
from sprites.bake.space import PIXELS_PER_UNIT, Floats, shift, spin, view_axes

USUAL = heads.FACES[FaceShape.OVAL]
SAMPLES = 2
SPAN = 0.55
"""How much of the world a portrait shows, side to side."""
CAMERA = shift(-0.02, 0, -0.018)
TURN = PORTRAIT_TURN + 4
OUTLINE = 2.0
MARGIN = 4
"""Traced beyond each edge and then cut off, because the outline is not drawn near an edge."""
HALF = LARGE_PORTRAIT // 2 + MARGIN
WINDOW = (-HALF, -HALF, HALF, HALF)
DEPTH_STEP = 0.008
NECK = 0.045
"""How much further the head is from the shoulders than on the board."""
PROUD = 0.035
"""A scar counts as this much nearer, so that it shows on any nose and parts a beard."""
MARKS_SIDE, MARKS_SPAN = 900, 0.44
"""The front view that marks are drawn on, in pixels and in the world's units."""


def _tracer(model: Model, span: float = SPAN) -> Tracer:
    zoom = LARGE_PORTRAIT / (span * PIXELS_PER_UNIT)
    return Tracer(place(model, CAMERA), TURN, zoom, SAMPLES, False, PORTRAIT_PITCH, PORTRAIT_SUN)


@cache
def _head(face: Proportions, nose: bool = True) -> Samples:
    return _tracer(heads.head(face) if nose else heads.skull(face)).trace(WINDOW)


def _nearest(depth: Floats) -> Floats:
    """Return each pixel's least depth. The outline takes that of what it borders."""
    least: Floats = np.min(
        [depth[y::SAMPLES, x::SAMPLES] for y in range(SAMPLES) for x in range(SAMPLES)], axis=0
    )
    for _ in range(int(OUTLINE) + 2):
        wide = np.pad(least, 1, constant_values=FAR)
        beside = np.min([wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]], axis=0)
        least = np.where(least < FAR, least, beside)
    return least


def _layer(values: Values, depth: Floats) -> Layer:
    inner = slice(MARGIN, -MARGIN), slice(MARGIN, -MARGIN)
    steps = np.clip(depth[inner] / DEPTH_STEP + 128, 0, 250).astype(np.uint8)
    return Layer(values[inner], MIDDLE, values[inner][..., 3] > 0.01, steps).trimmed()


def _values(samples: Samples, model: Model, outline: float = OUTLINE) -> Values:
    image = inked(samples, SAMPLES, outline)
    image[..., :3] = (image[..., :3] + brightened(image[..., :3] * 255) / 255) / 2
    return separated(image, tints_of(model)[samples.owners], SAMPLES)


def _on_head(
    model: Model, face: Proportions, shadow: float, outline: float = OUTLINE, forward: float = 0
) -> Layer:
    """Draw what a head leaves in view of a model, and its shadow on that head, which is `shadow` long."""
    head, whole = _head(face), [*model, *heads.head(face)]
    behind = Samples(np.zeros_like(head.image), head.depth, np.full_like(head.owners, -1))
    samples = _tracer(whole).trace(WINDOW, list(range(len(model))), onto=behind)
    samples.depth[samples.owners < 0] = FAR
    values, depth, skin = _values(samples, whole, outline), _nearest(samples.depth), _nearest(head.depth)
    # Where the head cuts the model off, the edge is the head's to draw.
    values[(averaged(samples.owners >= 0, SAMPLES) == 0) & (depth > skin - 0.012)] = 0
    pixels = shadow / SPAN * LARGE_PORTRAIT
    casting = Image.fromarray((values[..., 3] * (depth < skin + 0.02) * 255).astype(np.uint8))
    moved = casting.transform(casting.size, Image.Transform.AFFINE, (1, 0, -0.3 * pixels, 0, 1, -pixels))
    cast = moved.filter(ImageFilter.GaussianBlur(pixels * 0.45))
    shade = np.array(cast) / 255 * 0.42 * averaged(head.image[..., 3], SAMPLES) * (1 - values[..., 3])
    shade[shade < 0.015] = 0
    depth = np.where((shade > 0) & (values[..., 3] < 0.05), skin, depth)
    values[..., :4] += shade[..., None] * (0.2, 0.06, 0.12, 1)
    return _layer(values, depth - forward)


def _painted(painted: Iterable[marks.Mark], face: Proportions = USUAL, nose: bool = False) -> Layer:
    """Lay marks on a face. Without its `nose`, they lie behind whichever nose a person has."""
    head = _head(face, nose)
    columns, rows = _tracer(heads.head(face)).grid(WINDOW)
    right, down, eye = view_axes(PORTRAIT_PITCH)
    hit = head.depth < FAR
    row, column = np.nonzero(hit)
    seen = columns[column, None] * right + rows[row, None] * down - head.depth[hit][:, None] * eye
    x, y, z = (seen @ spin(yaw=TURN)[:3, :3] - CAMERA[:3, 3]).T
    across, up = (
        np.clip((each / MARKS_SPAN + 0.5) * MARKS_SIDE, 0, MARKS_SIDE - 1).astype(int) for each in (y, z)
    )
    light = 0.35 + 0.65 * averaged(head.image[..., :3], SAMPLES) * 255 / FULL_LIGHT
    values = np.zeros((2 * HALF, 2 * HALF, CHANNELS), np.float32)
    for mark in painted:
        cover = np.zeros(hit.shape, np.float32)
        cover[hit] = _mask(mark.outline, mark.blur)[up, across] / 255 * (x > 0.025) * mark.opacity
        if mark.inside is not None:
            cover[hit] *= _mask(mark.inside, 0)[up, across] / 255
        share = averaged(cover, SAMPLES)
        where, first = share > 0, 0 if mark.tint is None else 4 + 3 * mark.tint
        paint = np.zeros((where.sum(), CHANNELS), np.float32)
        paint[:, first : first + 3], paint[:, 3] = np.minimum(light[where] * rgb(mark.colour), 1), 1
        values[where] += (paint - values[where]) * share[where, None]
    return _layer(values, _nearest(head.depth) - PROUD * nose)


def _mask(outline: Floats, blur: float) -> NDArray[np.uint8]:
    image = Image.new("L", (MARKS_SIDE, MARKS_SIDE))
    ImageDraw.Draw(image).polygon(((outline / MARKS_SPAN + 0.5) * MARKS_SIDE).ravel().tolist(), 255)
    return np.array(image.filter(ImageFilter.GaussianBlur(blur / MARKS_SPAN * MARKS_SIDE)) if blur else image)


def bake_heads() -> None:
    layers = {
        f"{face}": _layer(_values(_head(shape), heads.head(shape)), _nearest(_head(shape).depth))
        for face, shape in heads.FACES.items()
    }
    write_layers("faces/heads", layers, 128)


def bake_marks() -> None:
    layers = {
        f"{expression}/{gender}": _painted(marks.expression(expression, gender))
        for expression in Expression
        for gender in Gender
    }
    layers |= {f"{each}": _painted(painted) for each in Feature if (painted := list(marks.feature(each)))}
    layers |= {f"scar/{scar}": _painted(marks.scar(scar), nose=True) for scar in marks.SCARS}
    layers |= {
        f"{Beard.STUBBLE}/{face}": _painted(marks.stubble(), shape) for face, shape in heads.FACES.items()
    }
    write_layers("faces/marks", layers, 256)


def bake_hair() -> None:
    layers = {
        f"{style}/{headwear}": _on_head(model, heads.SMALLEST, 0.012, 1.4)
        for style in HairStyle
        for headwear in HEADWEAR
        if (model := hair.hair(style, headwear))
    }
    layers |= {
        f"{style}/{face}": _on_head(model, shape, 0.005, 1.0)
        for style in Beard
        for face, shape in heads.FACES.items()
        if (model := hair.beard(style, shape.jaw, shape.chin))
    }
    layers |= {
        f"{each}": _on_head(model, USUAL, 0.006, 0.7) for each in Feature if (model := heads.worn(each))
    }
    write_layers("faces/hair", layers, 160)


def bake_bust(name: str) -> None:
    look, dress = faceless(name), PEOPLE[name]
    frames = bones(look.build, Stance(nod=0, twist=-8))
    to_head = np.linalg.inv(dict(frames)[Bone.HEAD])
    body = look.dressed([each for each in frames if each[0] not in (Bone.WEAPON, Bone.OFF_HAND, Bone.HEAD)])
    neck = limb((-0.005, 0, -0.1), (-0.01, 0, -0.22), 0.062, 0.068, SKIN)
    body, hat = (
        [*place(body, shift(z=-NECK) @ to_head), neck],
        place(look.outfit[Bone.HEAD], shift(z=dress.hat_lift) @ spin(pitch=-2)),
    )
    whole = [*body, *hat, *heads.skull(USUAL)]
    samples = _tracer(whole).trace(WINDOW, list(range(len(body))))
    layers = {
        f"body/{dress.headwear}": _layer(_values(samples, whole), _nearest(samples.depth) + dress.set_back)
    }
    if hat:
        layers["hat"] = _on_head(hat, heads.SMALLEST, 0.022, forward=dress.hat_forward)
    write_layers(f"busts/{name}", layers, 200)


def bake_animal(name: str) -> None:
    look, layers = animal(name), {}
    cut = box((0.08, 0.065, 0.035), (0.06, 0.005, 0.07), "e89c94").turned(roll=-12, yaw=38)
    for key, marked in (("animal", []), ("scarred animal", [cut])):
        look.head[0] = look.head[0].painted(*marked)
        model, centre, span = look.bust()
        samples = _tracer(place(model, shift(*-centre)), span * 0.86).trace(WINDOW)
        layers[key] = _layer(_values(samples, model), _nearest(samples.depth))
    write_layers(f"busts/{name}", layers, 200)
