"""What is seen where an ability lands. Each is painted at an age between 0 and 1."""

import math
from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from sprites.bake.pieces.fire import flames as tongues
from sprites.bake.pieces.layout import GOLDEN_ANGLE, polar
from sprites.bake.props.canvas import STEP, Canvas, on_ground
from sprites.bake.props.paints import DUST, FIRE, STEAM, VAPOUR, WATER
from sprites.bake.props.parts import STONE
from sprites.bake.props.prop import SUN
from sprites.bake.props.spell_bursts import SPELL_BURSTS
from sprites.bake.props.sprays import flying, left_of, ring_path, spread_at
from sprites.bake.render import render
from sprites.bake.shapes import crag, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import scale, shift
from sprites.bake.sprite import Sprite

FRAMES = 10


def _skirt(
    canvas: Canvas, out: float, size: float, colours: Sequence[str], opacity: float, count: int = 22
) -> None:
    """A ring of billows on the ground, painted from the back."""
    chance = Random(1)
    spots = [on_ground(360 * n / count, out * chance.uniform(0.92, 1.05), size * 0.4) for n in range(count)]
    for n in sorted(range(count), key=lambda n: spots[n][1]):
        canvas.puff(spots[n], size * chance.uniform(0.75, 1.2), colours, n, opacity=opacity, softness=0.7)


def explosion(canvas: Canvas, age: float) -> None:
    chance, spread = Random(4), spread_at(age * 0.8 + 0.1)
    canvas.glow((0, 0), 165, "ffb040", 0.8 * (1 - age) ** 3, squash=0.5)
    _skirt(canvas, 132 * spread, 14 + 16 * spread, DUST, 0.7 * (1 - age), 30)
    flying(canvas, age**0.8, 170, 170, 5, ("ffd850", "ff8c24", "3a3030"))
    for n in range(34):
        # From the outside in, so that the hottest are in front.
        out = math.sqrt(1 - n / 34)
        angle = math.radians(n * GOLDEN_ANGLE)
        x = 102 * out * math.cos(angle) * spread
        y = (58 * out * math.sin(angle) - 42) * spread - 46 * age**2 * (1.3 - abs(x) / 102)
        heat = 1.1 - 0.5 * out - 2.15 * age + chance.uniform(-0.1, 0.1)
        canvas.puff(
            (x, y),
            chance.uniform(30, 44) * (0.4 + 0.6 * spread),
            FIRE,
            n,
            heat=heat,
            softness=0.2 + 0.5 * age,
        )
    canvas.fade(left_of(age, 0.55))


def dust(canvas: Canvas, age: float) -> None:
    chance, spread = Random(6), spread_at(age)
    _skirt(canvas, 52 * spread, 13 + 12 * spread, DUST, 0.85, 12)
    for n in range(7):
        canvas.puff(
            on_ground(n * GOLDEN_ANGLE, 24 * spread, 14 + 6 * n * spread),
            15 + 12 * spread,
            DUST,
            n,
            softness=0.6,
        )
    canvas.fade(0.95 * left_of(age, 0.5))
    shards = [
        crag(
            polar(
                n * GOLDEN_ANGLE,
                0.1 + age * chance.uniform(0.4, 0.9),
                0.05 + (1 - age) * (0.25 + age * chance.uniform(1, 3)),
            ),
            chance.uniform(0.045, 0.1),
            STONE,
            n,
            10,
        ).turned(400 * age, 60 * n)
        for n in range(12)
    ]
    canvas.paste(render(shards, sun=SUN), left_of(age, 0.8))


def steam(canvas: Canvas, age: float) -> None:
    chance, height = Random(7), 185 * spread_at(min(age * 1.5, 1))
    _skirt(canvas, 14 + 38 * spread_at(age), 12 + 9 * age, STEAM, 0.7, 12)
    for n in range(26):
        share = n / 25
        spot = (chance.uniform(-1, 1) * (3 + 24 * share**3 * (0.4 + age)), -height * share - 10 * age)
        size = (15 + 18 * share**2) * (0.8 + 0.5 * age)
        thinning = min(1, max(0, 2.2 + share - 2.9 * age))
        canvas.puff(spot, size, WATER + STEAM[::-1], n + round(age * 30), opacity=thinning, heat=share - 0.85)
    flying(canvas, age, 70, 170, 4.5, WATER[1:])
    canvas.fade(0.95 * left_of(age, 0.6))


def flames(canvas: Canvas, age: float) -> None:
    spread, size = spread_at(age), math.sin(math.pi * age**0.7)
    canvas.glow((0, 0), 40 + 50 * spread, "ff8c28", 0.8 * (1 - age), squash=0.5)
    for n in range(5):
        spot = on_ground(n * GOLDEN_ANGLE, 22, 20 + (50 + 8 * n) * age)
        canvas.puff(spot, 12 + 14 * age, FIRE, n, heat=0.3 - 1.7 * age, opacity=0.8 * size, softness=0.6)
    model = []
    for n in range(9):
        root = polar(n * GOLDEN_ANGLE, 0.55 * spread * math.sqrt(n / 8))
        model += place(
            tongues(0.03, 0.5, (1.5 * age + n * 0.3) % 1),
            shift(*root) @ scale((1.5 - n / 11) * (0.15 + 0.85 * size)),
        )
    canvas.paste(render(model, outline=0, lines=0), left_of(age, 0.75))
    flying(canvas, age, 70, 80, 3, ("ffd850", "ff8c24"))


def vapour(canvas: Canvas, age: float) -> None:
    spread = spread_at(age)
    _skirt(canvas, 62 * spread, 12 + 17 * spread, VAPOUR, 0.8, 13)
    for n in range(9):
        spot = on_ground(n * GOLDEN_ANGLE + 80 * age, 32 * spread, 8 + 6 * n * age)
        canvas.puff(spot, 12 + 14 * spread, VAPOUR, n, softness=0.8)
    canvas.fade(0.8 * left_of(age, 0.45))
    for n in range(10):
        spot = on_ground(n * GOLDEN_ANGLE, (20 + 5 * n) * spread, (30 + 17 * (n % 4)) * age)
        canvas.stroke([spot, spot], (3 + n % 3,), "f4ffe8", left_of(age))


def wind(canvas: Canvas, age: float) -> None:
    """It whirls, so that it suits a gust from any side."""
    _skirt(canvas, 20 + 44 * spread_at(age), 11, DUST, 0.35, 12)
    for n in range(7):
        start, out = n * GOLDEN_ANGLE + 520 * age, (26 + 6 * n) * (0.6 + 0.6 * spread_at(age))
        path = ring_path(out, start, start + 190, 4 + 11 * n * (0.6 + 0.5 * age))
        canvas.stroke([(x, y + 1.5) for x, y in path], (0, 3, 6, 0), "54707c", 0.45)
        canvas.stroke(path, (0, 2.5, 5, 0), "f4fbff", 0.9)
        x, y = on_ground(start + 230, out + 8, 10 * n)
        canvas.stroke([(x - 4, y + n % 3), (x, y), (x + 4, y - 2)], (0, 5, 0), ("8cb04c", "c8a048")[n % 2])
    canvas.fade(min(1, age * 8) * left_of(age, 0.6))


def splash(canvas: Canvas, age: float) -> None:
    chance, spread = Random(9), spread_at(age)
    canvas.glow((0, 0), 30 + 45 * spread, WATER[0], 0.7, squash=0.5)
    for share, colour in ((1, WATER[1]), (0.7, WATER[2])):
        canvas.stroke(ring_path(68 * spread * share), (1 + 4 * (1 - age),), colour, 0.9)
    rise = math.sin(math.pi * min(age * 1.25, 1))
    for bearing in sorted(range(0, 360, 20), key=lambda bearing: on_ground(bearing, 1)[1]):
        tall = chance.uniform(34, 66) * rise
        jet = [on_ground(bearing, 8 + (16 + 26 * t * t) * spread, tall * t) for t in (0, 0.35, 0.7, 1)]
        canvas.stroke(jet, (13 * rise, 7 * rise, 2), WATER[0], 0.7 * rise)
        canvas.stroke(jet, (8 * rise, 4 * rise, 3), WATER[1 + bearing // 20 % 2], 0.9 * rise)
    _skirt(canvas, 8 + 20 * spread, 9, STEAM, 0.8 * (1 - age), 12)
    flying(canvas, age, 72, 90, 5, WATER[1:])
    canvas.fade(left_of(age, 0.6))


def ring(canvas: Canvas, age: float) -> None:
    out = 16 + 124 * (1 - (1 - age) ** 2)
    _skirt(canvas, out * 0.93, 9 + 11 * age, DUST, 0.75, 40)
    canvas.stroke(ring_path(out * 0.62), (1 + 3 * (1 - age),), DUST[2], 0.6)
    canvas.stroke(ring_path(out, up=-2), (3 + 7 * (1 - age),), "4c3c2c", 0.45)
    canvas.stroke(ring_path(out), (1.5 + 6 * (1 - age),), "fff6dc")
    canvas.fade(left_of(age, 0.4))


def notes(canvas: Canvas, age: float) -> None:
    """Arcs spread to both sides from the height of a figure's head."""
    for delay in (0, 0.2, 0.4):
        if not 0 < (own := (age - delay) / 0.62) < 1:
            continue
        out = 18 + 58 * own
        angles = [math.radians(degrees) for degrees in range(-40, 41, 8)]
        for side in (1, -1):
            path = [(side * out * math.cos(angle), out * math.sin(angle) - 84) for angle in angles]
            canvas.stroke(path, (3, 10, 3), "5c3c14", 0.6 * left_of(own))
            canvas.stroke(path, (1, 6.5, 1), "ffe08a", left_of(own))


BURSTS: dict[str, Callable[[Canvas, float], None]] = {
    paint.__name__: paint for paint in (explosion, dust, steam, flames, vapour, wind, splash, ring, notes)
} | SPELL_BURSTS


def frame(name: str, n: int) -> Sprite:
    canvas = Canvas()
    BURSTS[name](canvas, (n + 0.5) / FRAMES)
    sprite = canvas.sprite()
    # Under a third of full opacity, steps three times as coarse show no more, and make the sheet smaller.
    faint = sprite.pixels[..., 3] <= 255 // 3
    sprite.pixels[faint, :3] = np.rint(sprite.pixels[faint, :3] / (3 * STEP)) * 3 * STEP
    return sprite


def bake() -> None:
    write_sheet("effects/bursts", {f"{name}/{n}": frame(name, n) for name in BURSTS for n in range(FRAMES)})
