"""Small things that lie on open ground: too low and light to be taken for cover."""

from collections.abc import Callable
from functools import partial
from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.layout import UP, bearings, crooked, curve, dome, jitter, part_way, polar
from sprites.bake.pieces.piece import stacked
from sprites.bake.pieces.undergrowth import (
    GREEN,
    OLIVE,
    SAGE,
    STRAW,
    Shades,
    fading,
    flower,
    mushroom,
    pebble,
    tuft,
)
from sprites.bake.render import render, render_shadow
from sprites.bake.shapes import Model, ball, box, chain, cylinder, limb, place
from sprites.bake.space import Floats, scale, spin
from sprites.bake.sprite import Sprite

BONE = Material("d8d0b8", glow=0.25)
ENLARGED = scale(1.4, 1.4, 1.25)
"""Larger than life, to be seen at the zoom that the game is played at."""
Trifle = Callable[[Random], Model]


def _spots(chance: Random, count: int, spread: float = 0.1) -> list[Floats]:
    return [polar(bearing, spread * chance.uniform(0.45, 1)) for bearing in bearings(chance, count)]


def tufts(shades: Shades, chance: Random) -> Model:
    spots = _spots(chance, chance.randint(2, 3))
    return [blade for at in spots for blade in tuft(chance, at, shades, chance.uniform(0.1, 0.16))]


def flowers(petals: str, chance: Random) -> Model:
    blooms = [
        part for at in _spots(chance, 4, 0.12) for part in flower(at, petals, chance.uniform(0.06, 0.13))
    ]
    return blooms + tuft(chance, UP * 0, GREEN, 0.09)


def heather(petals: str, chance: Random) -> Model:
    sprig = fading(("55663c", petals), 0.62, 0.45)
    return [
        limb(at, at + way * (0.085, 0.085, 0.12), 0.008, 0.014, sprig)
        for at in _spots(chance, 2, 0.09)
        for way in dome(chance, 13, 0.35)
    ]


def pebbles(colour: str, chance: Random) -> Model:
    return [
        pebble(chance, at, colour, 0.052 - 0.01 * i)
        for i, at in enumerate(_spots(chance, chance.randint(2, 4), 0.13))
    ]


def mushrooms(cap: str, chance: Random) -> Model:
    return [
        part for i, at in enumerate(_spots(chance, 3, 0.09)) for part in mushroom(at, cap, 0.052 - 0.011 * i)
    ]


def leaves(colours: tuple[str, ...], chance: Random) -> Model:
    fallen = [
        ball(at + UP * 0.015, (0.045, 0.026, 0.006), Material(chance.choice(colours), glow=0.3))
        for at in _spots(chance, 5, 0.19) + _spots(chance, 3, 0.07)
    ]
    return [leaf.turned(chance.uniform(-18, 18), 0, chance.uniform(0, 180)) for leaf in fallen]


def fern(chance: Random) -> Model:
    parts = []
    for bearing in bearings(chance, 6):
        rib = curve(UP * 0, polar(bearing, 0.06, 0.17), polar(bearing, 0.19, 0.08))
        for step in range(2, 9):
            at, length = part_way(rib, step / 8), 0.056 - 0.005 * step
            parts += [
                limb(at, at + polar(bearing + side, length), 0.011, 0.004, fading(GREEN, 0.8, 0.4))
                for side in (-60, 60)
            ]
    return parts


def twig(colour: str, chance: Random) -> Model:
    wood = Material(colour, glow=0.2)
    path = crooked(chance, curve((-0.15, 0, 0.015), (0, 0.04, 0.03), (0.15, 0, 0.015), 3), 0.012)
    return [*chain(path, 0.017, 0.009, wood), limb(path[1], (0.06, -0.09, 0.02), 0.011, 0.006, wood)]


def straw(chance: Random) -> Model:
    stalk = Material("c4aa62", glow=0.3)
    return [
        limb(at, at + polar(chance.uniform(0, 80), 0.14, 0.02), 0.007, 0.006, stalk)
        for at in _spots(chance, 8, 0.13)
    ]


def bones(chance: Random) -> Model:
    bone = [limb((-0.08, 0, 0.015), (0.08, 0, 0.015), 0.012, 0.012, BONE)]
    bone += [ball((x, y, 0.017), 0.018, BONE) for x in (-0.085, 0.085) for y in (-0.013, 0.013)]
    return bone + [part.placed(spin(yaw=chance.uniform(50, 70))) for part in bone[:3]]


def skull(_chance: Random) -> Model:
    sockets = [ball(polar(bearing, 0.05, 0.055), 0.018, "2e2830") for bearing in (15, 75)]
    return [
        ball(UP * 0.05, 0.053, BONE).painted(*sockets),
        ball(polar(45, 0.04, 0.018), (0.032, 0.032, 0.022), BONE),
    ]


def shell(colour: str, chance: Random) -> Model:
    ribs = [
        limb(UP * 0.012, polar(b, 0.07, 0.012), 0.008, 0.016, Material(colour, glow=0.3))
        for b in range(-44, 45, 22)
    ]
    return [*ribs, pebble(chance, polar(150, 0.1), "d8d0c0", 0.025)]


def starfish(chance: Random) -> Model:
    skin = Material("dc8250", grain=0.2, glow=0.25)
    return [limb(UP * 0.008, polar(b, 0.08, 0.005), 0.022, 0.008, skin) for b in bearings(chance, 5, 0.12)]


def crystals(colour: str, chance: Random) -> Model:
    cubes = [
        box(at + UP * 0.012, (chance.uniform(0.015, 0.032),) * 3, Material(colour, glow=0.3), 0.003)
        for at in _spots(chance, 4)
    ]
    return [cube.turned(*(jitter(chance, 45).tolist())) for cube in cubes]


def lily_pads(bloom: str | None, chance: Random) -> Model:
    parts = []
    for index, bearing in enumerate(bearings(chance, 3, 0.15)):
        at, radius = polar(bearing, 0.12), 0.1 - 0.02 * index
        pad = cylinder(at, at + UP * 0.012, radius, Material(chance.choice(("6a9c48", "7fac50")), glow=0.4))
        parts.append(pad.cut(limb(at, at + polar(chance.uniform(0, 360), radius), 0.004, 0.03)))
    if bloom:
        petal = Material(bloom, glow=0.6)
        parts += [
            limb(UP * 0.02, UP * 0.02 + way * 0.06, 0.017, 0.007, petal) for way in dome(chance, 11, 0.2)
        ]
    return parts


def _each(trifle: Callable[..., Model], *looks: object) -> list[Trifle]:
    return [partial(trifle, look) for look in looks]


_AUTUMN = ("c8842e", "d8a83c", "a85830")
SCATTER: dict[str, list[Trifle]] = {
    "grass": _each(tufts, GREEN, GREEN, GREEN, OLIVE, OLIVE)
    + _each(flowers, "f2eee0", "f0d048")
    + _each(pebbles, "a3a296"),
    "meadow": _each(flowers, "f2eee0", "f0d048", "dc5040", "8c9ce8", "e89cc0")
    + _each(tufts, GREEN, GREEN, OLIVE),
    "dry_grass": _each(tufts, STRAW, STRAW, STRAW, OLIVE, SAGE)
    + _each(flowers, "f0d048")
    + _each(pebbles, "aaa490"),
    "heath": _each(heather, "b070b0", "c488c0", "9a64a8", "d0a0c8")
    + _each(tufts, OLIVE, STRAW)
    + _each(pebbles, "a3a296"),
    "moss": [
        fern,
        fern,
        *_each(mushrooms, "c08848", "c8442e"),
        *_each(tufts, GREEN, OLIVE),
        *_each(pebbles, "8c948c"),
    ],
    "leaf_litter": [
        fern,
        *_each(leaves, _AUTUMN, _AUTUMN, ("9ca040", "d8a83c")),
        *_each(mushrooms, "c8442e", "d0a468"),
        *_each(twig, "8c7050"),
    ],
    "dirt": _each(pebbles, "a89c88", "9c9488", "b09470") + _each(twig, "8c7050") + _each(tufts, STRAW),
    "mud": _each(tufts, OLIVE, SAGE) + _each(pebbles, "80786c", "8c8478") + _each(twig, "86704e"),
    "sand": _each(pebbles, "c8b48c", "bca480")
    + _each(tufts, STRAW, SAGE)
    + _each(twig, "c9bda6")
    + _each(shell, "f0e0d0"),
    "red_sand": [
        bones,
        *_each(pebbles, "b87850", "a86848", "c48c64", "b87850"),
        *_each(tufts, STRAW, SAGE),
        *_each(twig, "c9bda6"),
    ],
    "cracked_earth": [
        bones,
        *_each(tufts, STRAW),
        *_each(pebbles, "b8a080", "a89070"),
        *_each(twig, "c9bda6"),
    ],
    "gravel": _each(pebbles, "a8a49c", "94928e", "b8b0a0") + _each(tufts, SAGE, OLIVE),
    "shingle": [
        starfish,
        *_each(shell, "f0e0d0", "e8bca8"),
        *_each(pebbles, "b4b4b0", "848890"),
        *_each(twig, "c9bda6"),
    ],
    "rock": _each(pebbles, "a3a296", "94948e", "b0ac9c") + _each(tufts, OLIVE, SAGE),
    "slickrock": _each(pebbles, "c08860", "b07450", "d0a078") + _each(tufts, SAGE),
    "snow": _each(pebbles, "8892a0", "a0a8b4") + _each(tufts, STRAW) + _each(twig, "806850"),
    "salt": _each(crystals, "e8e6e2", "e4d0cc", "dcdee2", "e8e6e2"),
    "travertine": _each(pebbles, "e0d8c4", "d8bc84") + _each(crystals, "e4cc68", "e8e2d0"),
    "bark": [fern, *_each(mushrooms, "d0a468", "e0d0a8"), *_each(leaves, _AUTUMN), *_each(tufts, GREEN)],
    "roots": [fern, *_each(twig, "b8925e"), *_each(mushrooms, "d0a468"), *_each(pebbles, "94846c")],
    "flagstone": [bones, skull, straw, straw, *_each(pebbles, "8c8a8e", "9a9798", "807e84")],
    "cobbles": [bones, straw, *_each(pebbles, "8c8a8e", "9a9798")],
    "bog": _each(lily_pads, None, None, "f0c0d4", "f4f0e4") + _each(tufts, OLIVE, GREEN),
}


def scatter_frames() -> dict[str, Sprite]:
    sprites = {}
    for ground, trifles in SCATTER.items():
        for index, trifle in enumerate(trifles):
            chance = Random(f"{ground}/{index}")
            model = trifle(chance)
            model = place(model, spin(yaw=0 if trifle is skull else chance.uniform(0, 360)) @ ENLARGED)
            shadow = render_shadow(model, reach=0.4, opacity=0.34)
            sprites[f"{ground}/{index}"] = stacked(shadow, render(model, samples=3, outline=0, lines=0.15))
    return sprites
