"""A model packed into the tables that the marcher reads."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sprites.bake.material import Material, rgb
from sprites.bake.shapes import Model
from sprites.bake.space import Floats, Matrix

Table = NDArray[Any]
Row = Any
"""One record of a table."""

PART = np.dtype(
    [
        ("shape", "i4"),
        ("edit", "i4"),
        ("first_edit", "i4"),
        ("last_edit", "i4"),
        ("first_point", "i4"),
        ("last_point", "i4"),
        ("inverse", "f8", (3, 4)),
        ("shrink", "f8"),
        ("measures", "f8", 4),
        ("extent", "f8", 3),
        ("roughness", "f8", 4),
        ("stride", "f8"),
        ("blend", "f8"),
        ("wall", "f8"),
        ("seed", "f8"),
    ],
    align=True,
)
FINISH = np.dtype(
    [
        ("colour", "f8", 3),
        ("second", "f8", 3),
        ("frequency", "f8", 3),
        ("pattern", "i8"),
        *((name, "f8") for name in ("amount", "softness", "grain", "gloss", "metal", "glow")),
    ]
)
NO_PATTERN = -1
MARGIN = 0.004


class Packed(NamedTuple):
    parts: Table
    """The solid parts, and after them the tools that edit them."""
    finishes: Table
    points: Floats
    centres: Floats
    """The middle of each solid part's bounding box."""
    spans: Floats
    """That box's three half edges, as columns."""

    def bounds(self, axes: Matrix, margin: float = 0.0) -> Floats:
        """Return each solid part's lowest, then highest, reach along three axes."""
        middle = self.centres @ axes.T
        half = np.abs(axes @ self.spans).sum(2) + margin
        return np.hstack([middle - half, middle + half])


@cache
def _finish_row(finish: Material) -> tuple[Any, ...]:
    return (
        rgb(finish.colour),
        rgb(finish.second or finish.colour),
        finish.frequency,
        finish.pattern if finish.second else NO_PATTERN,
        finish.amount,
        max(finish.softness, 1e-3),
        finish.grain,
        finish.gloss,
        finish.metal,
        finish.glow,
    )


def pack(model: Model, transform: Matrix) -> Packed:
    if not model:
        raise ValueError("a model needs at least one part")
    solids = len(model)
    edits = [edit for part in model for edit in part.edits]
    every = [*model, *(tool for _, tool in edits)]
    matrices = transform @ np.array([part.matrix for part in every])
    points = [np.empty((0, 4)) if part.points is None else part.points for part in every]

    parts = np.zeros(len(every), PART)
    parts["shape"] = [part.shape for part in every]
    parts["edit"][solids:] = [edit for edit, _ in edits]
    edit_ends = solids + np.cumsum([0, *(len(part.edits) for part in model)])
    parts["first_edit"][:solids], parts["last_edit"][:solids] = edit_ends[:-1], edit_ends[1:]
    point_ends = np.cumsum([0, *map(len, points)])
    parts["first_point"], parts["last_point"] = point_ends[:-1], point_ends[1:]
    parts["inverse"] = np.linalg.inv(matrices)[:, :3]
    parts["shrink"] = np.linalg.svd(matrices[:, :3, :3], compute_uv=False)[:, -1]
    parts["measures"] = [part.size for part in every]
    parts["roughness"] = [part.roughness for part in every]
    parts["blend"] = [part.blend for part in every]
    parts["wall"] = [part.wall for part in every]
    parts["seed"] = np.arange(len(every)) * 7.31
    depth = np.abs(parts["roughness"][:, 0])
    # Bumps make the distance an overestimate, so rays must take shorter steps.
    parts["stride"] = 1 / (1 + depth * parts["roughness"][:, 1:].max(1))
    padding = depth + (parts["blend"] + MARGIN) / parts["shrink"]
    parts["extent"] = np.array([part.extent for part in every]) + padding[:, None]

    finishes = np.array([_finish_row(part.material) for part in every], FINISH)
    spans = matrices[:solids, :3, :3] * parts["extent"][:solids, None, :]
    return Packed(parts, finishes, np.vstack(points), matrices[:solids, :3, 3].copy(), spans)
