"""The small things that grow and lie round the foot of a piece, and on open ground."""

from dataclasses import dataclass
from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import UP, bearings, polar
from sprites.bake.shapes import Model, Part, ball, crag, cylinder, limb
from sprites.bake.space import Floats

Shades = tuple[str, str]
"""A dark colour and a light one."""

GREEN: Shades = ("2f6a2c", "a4d45c")
OLIVE: Shades = ("4a722e", "b8cc62")
STRAW: Shades = ("8f7c3c", "e0cd84")
SAGE: Shades = ("5d7550", "b3bf8e")


def fading(shades: Shades, amount: float = 0.5, glow: float = 0.14) -> Material:
    """Return a finish that pales towards a limb's far end. It glows as a sunlit leaf does."""
    return Material(*shades, Pattern.RISE, amount, softness=0.45, glow=glow)


def tuft(chance: Random, at: Floats, shades: Shades, height: float = 0.14, blades: int = 7) -> Model:
    parts = []
    for bearing in bearings(chance, blades):
        splay = chance.uniform(0.15, 0.7)
        tip = at + polar(bearing, height * splay, height * chance.uniform(0.85, 1.25) * (1 - splay * 0.5))
        parts.append(limb(at + polar(bearing, 0.025 * splay), tip, 0.017, 0.004, fading(shades, 0.6, 0.45)))
    return parts


def pebble(chance: Random, at: Floats, colour: str, size: float = 0.05) -> Part:
    radii = (size * chance.uniform(1, 1.35), size, size * 0.75)
    finish = mix(colour, chance.choice(("ffffff", "403848")), chance.uniform(0, 0.14))
    stone = crag(at + UP * size * 0.3, radii, Material(finish, glow=0.22), chance.randrange(9999), facets=12)
    return stone.turned(yaw=chance.uniform(0, 180))


def flower(at: Floats, petals: str, height: float = 0.12) -> Model:
    head = at + UP * height
    bloom = Material(petals, glow=0.35)
    return [
        limb(at, head, 0.007, 0.006, Material("5c9440", glow=0.4)),
        *(ball(head + polar(bearing, 0.021), (0.017, 0.017, 0.01), bloom) for bearing in range(0, 360, 72)),
        ball(head + UP * 0.008, 0.011, "e8a823"),
    ]


def mushroom(at: Floats, cap: str, size: float = 0.05) -> Model:
    top = at + UP * size * 1.2
    spotted = Material(cap, "f4ead2", amount=0.2, frequency=55.0, softness=0.03)
    return [cylinder(at, top, size * 0.35, "e6dcc0"), ball(top, (size, size, size * 0.55), spotted)]


@dataclass(frozen=True)
class Foot:
    """A loose ring of tufts and pebbles that beds a piece into the ground."""

    grass: Shades | None
    stone: str | None = None
    radius: float = 0.4

    def grow(self, chance: Random) -> Model:
        parts = []
        for index, bearing in enumerate(bearings(chance, 9, 0.45)):
            at = polar(bearing, self.radius + chance.uniform(0, 0.07))
            if self.stone and (index % 2 or not self.grass):
                parts.append(pebble(chance, at, self.stone, chance.uniform(0.028, 0.058)))
            elif self.grass and chance.random() < 0.8:
                parts += tuft(chance, at, self.grass, chance.uniform(0.1, 0.17))
        return parts
