"""The mesa: fluted buttresses under a pale caprock, with scree at their feet."""

from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.stone import block
from sprites.bake.shapes import Model, Part, box, cone
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, shift
from sprites.bake.terrain.landmarks.cladding import cladding_frames

BEDS = ("cc8c54", "bc6838", "a44c30", "863a2c")
"""The colour of each level, from the rim down."""
SHAFTS = (
    ((0, 0.62),),
    ((-0.22, 0.42), (0.36, 0.25)),
    ((-0.38, 0.22), (0.16, 0.48)),
    ((-0.3, 0.33), (0.28, 0.34)),
)
"""For each variant, the place and the half width of its buttresses."""
SCREE = Material("a85a3c", "c47c50", frequency=14, grain=0.3, glow=0.08)


def _bed(colour: str) -> Material:
    varnish = mix(colour, "5a2c26", 0.36)
    return Material(
        colour, varnish, amount=0.36, frequency=(11, 11, 1.2), softness=0.3, grain=0.09, glow=0.06
    )


def _buttress(chance: Random, y: float, half: float, out: float, levels: int, drop: int) -> Part:
    """One shaft that runs up through the levels, so that only colour and a seam part them."""
    tall = levels * LEVEL_HEIGHT
    middle = (0.52, y, 0)
    shaft = box(
        (0.3, y, tall / 2 - 0.1), (0.3, 1, tall / 2 + 0.1 - chance.uniform(0.01, 0.14)), _bed(BEDS[0]), 0.04
    )
    # A stone far longer than the shaft gives it upright facets that taper.
    facets = block(chance, (0, 0, 0), (1, 1, 1), shaft.material, 26).stretched(
        out * 1.2, half * 1.3, tall * 1.7 + 0.6
    )
    shaft = shaft.rough(0.04, 5).clipped(facets.placed(shift(*middle)).rough(0.03, (8, 8, 3)))
    for level in range(levels):
        colour, z = BEDS[drop - 1 - level], level * LEVEL_HEIGHT
        bed = box((0, 0, z + LEVEL_HEIGHT / 2), (2, 2, LEVEL_HEIGHT / 2 + 0.03), _bed(colour))
        seam = box((0, 0, z + 0.03), (2, 2, 0.035), mix(colour, "3c1c20", 0.62)).rough(0.035, 4)
        brow = box((0, 0, z + LEVEL_HEIGHT - 0.04), (2, 2, 0.05), _bed(mix(colour, "ffe0b0", 0.3))).rough(
            0.03, 6
        )
        shaft = shaft.painted(bed, brow, seam)
    return shaft


def cliff(chance: Random, drop: int, variant: int) -> Model:
    parts = []
    for y, half in SHAFTS[variant]:
        out = 0.08 + 0.035 * drop + half * chance.uniform(0.2, 0.45)
        parts.append(_buttress(chance, y, half, out, drop, drop))
    if drop > 1:
        # A lesser shaft that stops short, so that the cliff widens to its foot.
        short = chance.randint(1, drop - 1)
        parts.append(_buttress(chance, chance.uniform(-0.3, 0.3), 0.22, 0.3 + 0.035 * drop, short, drop))
        y = chance.uniform(-0.15, 0.15)
        fan = cone((0.5, y, -0.02), (0.5, y, 0.3 + 0.06 * drop), 0.5, 0.1, SCREE).rough(0.03, 11)
        parts.append(fan.clipped(box((0, 0, 0), (0.5, 1, 1))))
    for _ in range(1 + drop):
        size = chance.uniform(0.04, 0.09)
        fallen = Material(chance.choice(BEDS), BEDS[0], Pattern.TOP, 0.4, grain=0.1)
        spot = (chance.uniform(0.1, 0.2), chance.uniform(-0.45, 0.45), size * 0.5)
        parts.append(block(chance, spot, (size * 1.2, size, size), fallen, 10))
    return parts


def bake_mesa() -> None:
    write_sheet("terrain/mesa", cladding_frames("mesa", cliff), colours=255)
