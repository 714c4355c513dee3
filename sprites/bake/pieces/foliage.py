"""Leaves, and the wood that carries them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sprites.bake.material import Finish, Material, mix
from sprites.bake.pieces.layout import UP, bearings, crooked, curve, dome, jitter, part_way, polar
from sprites.bake.shapes import Model, ball, chain, limb
from sprites.bake.space import SUN, Floats, Point, aim, spin, unit, vector

LEAF_SHADES = 8
TRANSLUCENCE = 0.16


@dataclass(frozen=True)
class Leaves:
    dark: str
    middle: str
    light: str
    length: float = 0.058
    width: float = 0.04
    lift: float = 20.0
    """How far, in degrees, a leaf's tip stands out from its clump."""

    def shade(self, brightness: float) -> Material:
        level = round(min(max(brightness, 0), 1) * LEAF_SHADES) / LEAF_SHADES * 2
        colour = mix(self.dark, self.middle, level) if level < 1 else mix(self.middle, self.light, level - 1)
        return Material(colour, glow=TRANSLUCENCE)


def clump(chance: Random, centre: Point, radii: Point, leaves: Leaves, tone: float = 0.0) -> Model:
    """A dark core shingled with leaves, paler towards the sun and by `tone`."""
    size = vector(radii)
    parts = [ball(centre, size * 0.9, leaves.shade(0.12 + tone))]
    area = 2 * math.pi * size[0] * (size[1] + size[2])
    for direction in dome(chance, round(area * 0.3 / (leaves.length * leaves.width)), -0.6):
        at = centre + direction * size * chance.triangular(0.9, 1.16, 0.95) + jitter(chance, 0.012)
        normal = unit(direction / size) + jitter(chance, 0.16)
        brightness = 0.35 + 0.28 * direction[2] + 0.24 * (direction @ SUN) + tone + chance.uniform(-0.1, 0.1)
        leaf = ball((0, 0, 0), (leaves.length, leaves.width, 0.014), leaves.shade(brightness))
        hanging = aim(at, at + normal, jitter(chance, 0.5) - UP) @ spin(pitch=-leaves.lift)
        parts.append(leaf.placed(hanging))
    return parts


def bark(colour: str, furrow: str) -> Material:
    return Material(
        colour, furrow, amount=0.42, frequency=(34.0, 34.0, 5.0), softness=0.16, grain=0.08, glow=0.08
    )


def roots(chance: Random, radius: float, finish: Finish, reach: float = 0.34) -> Model:
    """Buttresses that spread from a trunk of `radius` at the origin."""
    parts = []
    for bearing in bearings(chance, 6):
        start, bend = polar(bearing, radius * 0.35, radius * 1.9), polar(bearing, radius * 1.1, 0.02)
        end = polar(bearing + chance.uniform(-22, 22), reach * chance.uniform(0.8, 1.15))
        parts += chain(curve(start, bend, end, 3), radius * 0.62, 0.018, finish)
    return [part.soft(0.025) for part in parts]


def branch(chance: Random, start: Floats, end: Floats, radius: float, finish: Finish) -> Model:
    """A limb that reaches out before it turns up."""
    bend = start + (end - start) * (0.7, 0.7, 0.25)
    return chain(crooked(chance, curve(start, bend, end, 3), 0.025), radius, radius * 0.45, finish)


def twigs(chance: Random, start: Floats, reach: Floats, radius: float, finish: Finish, forks: int) -> Model:
    """A bare, crooked limb that forks `forks` times over."""
    length = math.hypot(*reach)
    path = crooked(chance, curve(start, start + reach / 2, start + reach, 3), length * 0.09)
    parts = chain(path, radius, max(radius * 0.55, 0.007) if forks else 0.005, finish)
    sideways = jitter(chance, 1.0)
    for share, side in ((1.0, 0.55), (chance.uniform(0.5, 0.8), -0.9)) if forks else ():
        onward = unit(reach / length + unit(sideways) * side + UP * 0.25) * length * 0.62
        parts += twigs(chance, part_way(path, share), onward, max(radius * 0.55, 0.009), finish, forks - 1)
    return parts


def crown(
    chance: Random,
    trunk: Sequence[Floats],
    clumps: Sequence[tuple[Floats, Point]],
    leaves: Leaves,
    wood: Finish,
    thickness: float,
) -> Model:
    """Hang clumps on a trunk, each on a branch of its own, and the higher the paler."""
    heights = [centre[2] for centre, _ in clumps]
    parts = []
    for centre, radii in clumps:
        height = (centre[2] - min(heights)) / (max(heights) - min(heights) + 1e-6)
        fork = part_way(trunk, min(0.4 + 0.6 * height, 1.0))
        parts += branch(chance, fork, centre, thickness * (1 - 0.4 * height), wood)
        parts += clump(chance, centre, radii, leaves, 0.24 * height - 0.08 + chance.uniform(-0.05, 0.05))
    return parts


def needles(chance: Random, centre: Floats, radii: Point, finish: Finish, count: int) -> Model:
    """Spikes that bristle from a centre."""
    tips = [centre + way * vector(radii) * chance.uniform(0.9, 1.15) for way in dome(chance, count, -0.15)]
    return [limb((centre + tip) / 2, tip, 0.04, 0.006, finish) for tip in tips]
