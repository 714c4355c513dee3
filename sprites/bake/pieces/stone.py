"""Kinds of stone, and how it weathers."""

from dataclasses import dataclass
from random import Random

from sprites.bake.material import Finish, Material, Pattern, mix
from sprites.bake.pieces.layout import dome
from sprites.bake.shapes import Part, ball, crag, plate
from sprites.bake.space import Point, carry, shift, spin, vector

CREVICE = "3a3440"


@dataclass(frozen=True)
class Stone:
    finish: Material
    lichens: tuple[str, ...] = ()


GRANITE = Stone(
    Material("93948c", "b4b2a0", Pattern.TOP, 0.55, 7.0, 0.35, grain=0.13),
    ("b4b868", "c9cdb2", "9fae6c", "c4a658"),
)
MOSSY = Stone(Material("8a918a", "638c3c", Pattern.TOP, 0.5, 8.0, 0.05, grain=0.2), ("7ca03f", "9aa892"))
SLATE = Stone(Material("707a88", "8c949e", Pattern.STRATA, 0.4, 7.0, 0.2, grain=0.1))
SANDSTONE = Stone(Material("b06844", "d8a878", Pattern.STRATA, 0.42, 5.5, 0.12, grain=0.09, glow=0.08))
SEA_WORN = Stone(Material("6c727a", "999b98", Pattern.TOP, 0.5, 7.0, 0.3, grain=0.12), ("d0a040", "c9c9bb"))
MASONRY = Stone(Material("918f92", "a8a49e", Pattern.TOP, 0.5, 7.0, 0.35, grain=0.1))


def tinted(chance: Random, colour: str, spread: float = 0.16) -> Material:
    """Return one block's finish, a little unlike its neighbours'."""
    own = mix(colour, chance.choice(("e8dcc4", "403c4c", "94764f")), chance.uniform(0, spread))
    return Material(own, mix(own, "efe6d0", 0.22), Pattern.TOP, 0.4, 9.0, 0.3, grain=0.11)


def lichened(chance: Random, part: Part, colours: tuple[str, ...], patches: int = 7) -> Part:
    if not colours:
        return part
    for direction in dome(chance, patches, -0.2):
        at = carry(part.matrix, direction * vector(part.extent) * 0.82)
        crust = Material(chance.choice(colours), grain=0.18)
        part = part.painted(ball(at, chance.uniform(0.04, 0.085), crust).rough(0.055, 24.0))
    return part


def cracked(chance: Random, part: Part, depth: float) -> Part:
    """Split a part from its top with a zigzag that closes `depth` down."""
    steps = 5
    spine = [(chance.uniform(-0.05, 0.05), -depth * i / steps) for i in range(steps + 1)]
    gaps = [0.02 * (1 - i / steps) + 0.002 for i in range(steps + 1)]
    left = [(x - gap, z) for (x, z), gap in zip(spine, gaps, strict=True)]
    right = [(x + gap, z) for (x, z), gap in zip(spine, gaps, strict=True)]
    top = carry(part.matrix, (part.extent[0] * chance.uniform(-0.35, 0.35), 0, part.extent[2]))
    slant = spin(pitch=chance.uniform(-16, 16), yaw=chance.uniform(-20, 20))
    crack = plate([*left, *reversed(right)], 1.2, CREVICE).placed(shift(*top) @ slant)
    return part.painted(crack)


def block(chance: Random, centre: Point, radii: Point, finish: Finish, facets: int = 20) -> Part:
    """A faceted stone, turned at random."""
    stone = crag(centre, radii, finish, chance.randrange(9999), facets)
    return stone.turned(chance.uniform(-8, 8), chance.uniform(-8, 8), chance.uniform(0, 360))


def rock(chance: Random, centre: Point, radii: Point, stone: Stone) -> Part:
    """A block that is chipped, lichened and, if large, cracked."""
    part = block(chance, centre, radii, stone.finish, 24).rough(0.007, 11.0)
    for direction in dome(chance, 4, 0.1):
        chip = carry(part.matrix, direction * vector(radii) * 1.55)
        part = part.cut(block(chance, chip, vector(radii) * 0.8, CREVICE, 12))
    part = lichened(chance, part, stone.lichens, round(28 * max(radii)))
    return cracked(chance, part, radii[2] * 1.35) if max(radii) > 0.26 else part
