"""The weathered granite of a tor."""

from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import polar
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.stone import Stone, cracked, lichened
from sprites.bake.pieces.undergrowth import OLIVE, tuft
from sprites.bake.shapes import Model, Part, box, crag
from sprites.bake.space import Point, scale, shift, spin

WEATHERED = Stone(
    Material("787774", "9c9a90", Pattern.TOP, 0.5, 5.0, 0.3, grain=0.2, glow=0.05),
    ("9ca060", "b4b8a4", "84985c", "b09850"),
)
SNOWED_ON = Stone(Material("666870", "a8b4c8", Pattern.TOP, 0.24, 5.0, 0.08, grain=0.14, glow=0.1))
STACK_HEIGHT = 1.25
BEDS = (0.5, 0.2, 0.36, 0.19)
"""Their thicknesses from the ground up. All stacks share them, so that a bed runs on from one to the next."""
VARIANTS = 4


def slab(chance: Random, centre: Point, half: Point, stone: Stone) -> Part:
    """A bed whose edges have worn round, streaked by rain and crusted with lichen."""
    x, y, z = half
    # Modelled thick and then pressed thin, so that a shallow block is still round at its ends.
    thick = max(x, z)
    part = box((0, 0, 0), (thick, y, z), stone.finish, min(y, z) * 0.7).rough(0.055, (2.8, 2.8, 5.5))
    corners = crag((0, 0, 0), (thick * 1.27, y * 1.27, z * 2.4), stone.finish, chance.randrange(9999), 24)
    part = part.clipped(corners.rough(0.03, (5, 5, 11)))
    stain = Material(mix(stone.finish.colour, "3c3a42", 0.32), grain=0.15)
    for _ in range(3):
        run = polar(chance.uniform(0, 360), 1) * (thick, y, 0)
        part = part.painted(box((run[0], run[1], -z * 0.6), (0.1, 0.1, z), stain).rough(0.12, (20, 20, 1.5)))
    part = lichened(chance, part, stone.lichens, round(30 * max(x, y)))
    if z > 0.25 and chance.random() < 0.45:
        part = cracked(chance, part.turned(yaw=90), z * 1.5).turned(yaw=-90)
    return part.placed(shift(*centre) @ scale(x / thick, 1, 1))


def tor_stack(chance: Random, _: int, stone: Stone = WEATHERED) -> Model:
    """Beds that fill their tile, so that stacks side by side are one mass."""
    parts, floor = [], -0.03
    for thickness in BEDS:
        half = 0.66 - 0.06 * floor + chance.uniform(-0.05, 0.0)
        bed = slab(chance, (0, 0, floor + thickness * 0.47), (half, half, thickness * 0.6), stone)
        parts.append(bed.placed(spin(yaw=chance.uniform(-8, 8))).soft(0.025))
        if floor > 0.1 and stone.lichens:
            parts += tuft(chance, polar(chance.uniform(0, 360), half, floor), OLIVE)
        floor += thickness
    return parts


PIECES = {"tor_stack": Piece(tor_stack, VARIANTS, 4)}
