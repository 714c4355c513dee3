"""The shapes that models are made of. A model is a list of parts, and a part never changes."""

import math
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from sprites.bake.material import Finish, Material, material
from sprites.bake.space import Floats, Matrix, Point, aim, scale, shift, spin, vector

_UNSEEN = "ff00ff"
"""The finish of a part that only cuts or clips another."""


class Shape(IntEnum):
    ELLIPSOID = 0
    LIMB = 1
    BOX = 2
    CONE = 3
    TORUS = 4
    CRAG = 5
    PLATE = 6


class Edit(IntEnum):
    CUT = 0
    CLIP = 1
    PAINT = 2


class Part(NamedTuple):
    shape: Shape
    size: tuple[float, float, float, float]
    """Its measures, whose meaning depends on the shape."""
    extent: tuple[float, float, float]
    """Half the size of a box about its own origin that holds it."""
    matrix: Matrix
    material: Material
    points: Floats | None = None
    """A crag's planes or a plate's corners, four numbers each."""
    roughness: tuple[float, float, float, float] = (0, 0, 0, 0)
    """The depth of its bumps, and their frequency along each axis."""
    blend: float = 0.0
    wall: float = 0.0
    edits: tuple[tuple[Edit, "Part"], ...] = ()

    def placed(self, matrix: Matrix) -> "Part":
        edits = tuple((edit, tool.placed(matrix)) for edit, tool in self.edits)
        return self._replace(matrix=matrix @ self.matrix, edits=edits)

    def _in_place(self, matrix: Matrix) -> "Part":
        centre = self.matrix[:3, 3]
        return self.placed(shift(*centre) @ matrix @ shift(*-centre))

    def turned(self, roll: float = 0, pitch: float = 0, yaw: float = 0) -> "Part":
        """Turn it about its own centre."""
        return self._in_place(spin(roll, pitch, yaw))

    def stretched(self, x: float = 1, y: float = 1, z: float = 1) -> "Part":
        """Scale it about its own centre."""
        return self._in_place(scale(x, y, z))

    def rough(self, depth: float, frequency: float | tuple[float, float, float] = 8.0) -> "Part":
        """Move its surface in and out by up to `depth`."""
        x, y, z = frequency if isinstance(frequency, tuple) else (frequency,) * 3
        return self._replace(roughness=(depth, x, y, z))

    def soft(self, blend: float) -> "Part":
        """Melt it into every other soft part that comes within `blend`."""
        return self._replace(blend=blend)

    def hollow(self, wall: float) -> "Part":
        """Keep only a shell, which shows once it is cut open."""
        return self._replace(wall=wall)

    def cut(self, *tools: "Part") -> "Part":
        return self._edited(Edit.CUT, tools)

    def clipped(self, *tools: "Part") -> "Part":
        """Keep only what is inside every tool."""
        return self._edited(Edit.CLIP, tools)

    def painted(self, *tools: "Part") -> "Part":
        """Give what is inside each tool that tool's material."""
        return self._edited(Edit.PAINT, tools)

    def _edited(self, edit: Edit, tools: Iterable["Part"]) -> "Part":
        return self._replace(edits=(*self.edits, *((edit, tool) for tool in tools)))


Model = list[Part]


def place(parts: Iterable[Part], matrix: Matrix) -> Model:
    return [part.placed(matrix) for part in parts]


def mirrored(*parts: Part) -> Model:
    """Return the parts and their reflections across y = 0."""
    return [*parts, *place(parts, scale(1, -1, 1))]


def ball(centre: Point, radius: float | Point, finish: Finish = _UNSEEN) -> Part:
    """A sphere, or with three radii an ellipsoid."""
    x, y, z = np.broadcast_to(radius, 3).tolist()
    return Part(Shape.ELLIPSOID, (x, y, z, 0), (x, y, z), shift(*centre), material(finish))


def box(centre: Point, half: Point, finish: Finish = _UNSEEN, rounding: float = 0.01) -> Part:
    x, y, z = half
    size = (x, y, z, min(rounding, x, y, z))
    return Part(Shape.BOX, size, (x, y, z), shift(*centre), material(finish))


def _between(start: Point, end: Point) -> tuple[Matrix, float]:
    half = max(math.dist(start, end) / 2, 1e-5)
    return aim(start, end) @ shift(z=half), half


def limb(start: Point, end: Point, radius: float, end_radius: float, finish: Finish = _UNSEEN) -> Part:
    """A tapering rod with round ends: a capsule when the radii are equal."""
    matrix, half = _between(start, end)
    widest = max(radius, end_radius)
    size = (radius, end_radius, half, 0)
    return Part(Shape.LIMB, size, (widest, widest, half + widest), matrix, material(finish))


def chain(points: Sequence[Point], radius: float, end_radius: float, finish: Finish) -> Model:
    """Limbs through several points that taper as one: a horn, a tail, a branch."""
    radii = np.linspace(radius, end_radius, len(points)).tolist()
    return [limb(points[i], points[i + 1], radii[i], radii[i + 1], finish) for i in range(len(points) - 1)]


def cone(
    start: Point,
    end: Point,
    radius: float,
    end_radius: float,
    finish: Finish = _UNSEEN,
    rounding: float = 0.005,
) -> Part:
    """A tapering rod with flat ends."""
    matrix, half = _between(start, end)
    rounding = min(rounding, half * 0.9)
    widest = max(radius, end_radius, rounding)
    size = (max(radius - rounding, 0), max(end_radius - rounding, 0), half - rounding, rounding)
    return Part(Shape.CONE, size, (widest, widest, half), matrix, material(finish))


def cylinder(
    start: Point, end: Point, radius: float, finish: Finish = _UNSEEN, rounding: float = 0.005
) -> Part:
    return cone(start, end, radius, radius, finish, rounding)


def torus(centre: Point, radius: float, thickness: float, finish: Finish = _UNSEEN) -> Part:
    """A ring lying flat; `thickness` is the radius of its tube."""
    extent = (radius + thickness, radius + thickness, thickness)
    return Part(Shape.TORUS, (radius, thickness, 0, 0), extent, shift(*centre), material(finish))


def crag(centre: Point, radius: float | Point, finish: Finish, seed: int = 0, facets: int = 22) -> Part:
    """A convex rock with flat faces, within about `radius` of its centre."""
    radii = vector(np.broadcast_to(radius, 3))
    chance = np.random.default_rng(seed)
    # A jittered spiral spreads the faces, so that no side is left uncut.
    heights = np.linspace(-1, 1, facets + 2)[1:-1]
    angles = np.arange(facets) * math.pi * (3 - math.sqrt(5)) + chance.uniform(0, math.tau)
    rings = np.sqrt(1 - heights**2)
    normals = np.column_stack([rings * np.cos(angles), rings * np.sin(angles), heights])
    normals += chance.normal(0, 0.2, normals.shape)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    planes = np.column_stack([normals / radii, chance.uniform(0.76, 0.96, facets)])
    planes /= np.linalg.norm(planes[:, :3], axis=1, keepdims=True)
    x, y, z = (radii * 1.15).tolist()
    return Part(Shape.CRAG, (x, y, z, 0), (x, y, z), shift(*centre), material(finish), planes)


def plate(
    corners: Sequence[tuple[float, float]], thickness: float, finish: Finish = _UNSEEN, bevel: float = 0.0
) -> Part:
    """A polygon in the x-z plane, `thickness` through, that sharpens over the last `bevel` of its edge."""
    outline = np.array(corners, np.float64)
    middle = (outline.min(0) + outline.max(0)) / 2
    outline -= middle
    x, z = outline.max(0).tolist()
    edges = np.column_stack([outline, np.roll(outline, 1, axis=0)])
    size = (thickness / 2, bevel, 0, 0)
    return Part(
        Shape.PLATE, size, (x, thickness / 2, z), shift(middle[0], 0, middle[1]), material(finish), edges
    )
