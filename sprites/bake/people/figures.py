"""The layers over a look's frames: what a person changes of the body, and each hair style and beard."""

from collections.abc import Iterator

import numpy as np

from game.content.appearance import Feature
from game.render.stage import Pose
from sprites.bake.figures.biped import Biped
from sprites.bake.figures.frames import SUN, brightened, facings, is_grounded
from sprites.bake.figures.rig import Bone, bones
from sprites.bake.people import hair, heads
from sprites.bake.people.layers import (
    Layer,
    Values,
    averaged,
    grown,
    inked,
    materials_of,
    separated,
    tints_of,
    write_layers,
)
from sprites.bake.people.wardrobe import ANIMALS, COAT, PEOPLE, animal, faceless, with_plain_face
from sprites.bake.render import Samples, Tracer
from sprites.bake.shapes import Model, place
from sprites.bake.sheet import read_sheet
from sprites.bake.space import PITCH
from sprites.bake.sprite import Sprite

SAMPLES = 2
BORDER = 4
COLOURS = 56
NOTICEABLE = 0.22
"""How far a fixed colour must be from the plain frame's for the layer to replace it."""


def _extras(headwear: str) -> dict[str, Model]:
    extras = hair.coarse(headwear) | {"eyepatch": heads.worn(Feature.EYEPATCH)}
    return {name: model for name, model in extras.items() if model}


def posed(name: str) -> Iterator[tuple[Pose, int, int, Model, dict[str, Model]]]:
    """Yield each frame's pose, facing, number and body, and the extras in their place on its head."""
    look = animal(name) if name in ANIMALS else with_plain_face(faceless(name))
    extras = {} if name in ANIMALS else _extras(PEOPLE[name].headwear)
    for pose in Pose:
        for facing in facings(pose):
            stances = look.stances(pose, facing) if isinstance(look, Biped) else []
            for number, body in enumerate(look.models(pose, facing)):
                placed = {}
                if isinstance(look, Biped):
                    head = dict(bones(look.build, stances[number]))[Bone.HEAD]
                    placed = {key: place(model, head) for key, model in extras.items()}
                yield pose, facing, number, body, placed


def layers_of(
    body: Model, extras: dict[str, Model], pose: Pose, facing: int, plain: Sprite
) -> dict[str, Layer]:
    model = [*body, *(part for parts in extras.values() for part in parts)]
    tracer, tints = Tracer(model, 45 * facing, 1.0, SAMPLES, is_grounded(pose), PITCH, SUN), tints_of(model)

    def values_of(samples: Samples) -> Values:
        image = inked(samples, SAMPLES, 1.0)
        image[..., :3] = brightened(image[..., :3] * 255) / 255
        return separated(image, tints[samples.owners], SAMPLES)

    # The window takes in the plain frame too, whose own hair or beard may have to be rubbed out.
    (x, y), (height, width) = plain.anchor, plain.pixels.shape[:2]
    left, top, right, bottom = tracer.window(BORDER)
    left, top, right, bottom = min(left, -x), min(top, -y), max(right, width - x), max(bottom, height - y)
    own = list(range(len(body)))
    bare = tracer.trace((left, top, right, bottom), own, own)
    values = values_of(bare)
    before = np.zeros((*values.shape[:2], 4))
    before[-y - top : height - y - top, -x - left : width - x - left] = plain.pixels / 255
    before[..., :3] *= before[..., 3:]
    changed = grown(np.abs(values[..., :4] - before).max(2) > NOTICEABLE) & (
        values[..., 3] + before[..., 3] > 0
    )
    # Blue is too near teal to be noticed that way.
    is_coat = np.array([each.colour == COAT.colour for each in materials_of(model)])
    changed |= averaged(is_coat[bare.owners], SAMPLES) > 0
    layers = {"body": Layer(values, (-left, -top), changed | values[..., 4:].any(2))}

    first = len(body)
    for name, parts in extras.items():
        added, first = list(range(first, first + len(parts))), first + len(parts)
        window = tracer.window(BORDER, added)
        x0, y0, x1, y1 = np.subtract(window, (left, top, left, top)) * SAMPLES
        area = slice(y0, y1), slice(x0, x1)
        under = Samples(bare.image[area], bare.depth[area], bare.owners[area])
        samples = tracer.trace(window, added, own + added, under)
        if (covered := averaged(samples.depth != under.depth, SAMPLES) > 0).any():
            values = values_of(samples)
            outline = grown(covered) & (values[..., 3] > 0) & (averaged(under.image[..., 3], SAMPLES) < 1)
            layers[name] = Layer(values, (-window[0], -window[1]), covered | outline)
    return {name: layer.trimmed() for name, layer in layers.items()}


def bake(name: str) -> None:
    plain = read_sheet(f"figures/{name}")
    layers: dict[str, Layer] = {}
    for pose, facing, number, body, extras in posed(name):
        frame = f"{pose}/{facing}/{number}"
        made = layers_of(body, extras, pose, facing, plain[frame])
        layers |= {f"{key}/{frame}": layer for key, layer in made.items()}
    write_layers(f"figures/{name}", layers, COLOURS)
