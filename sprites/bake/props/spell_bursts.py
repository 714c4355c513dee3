"""The bursts of spells and of Monsters' spit. They are strokes, which keeps their sheet small."""

import math
from collections.abc import Callable, Sequence
from random import Random

from sprites.bake.pieces.layout import GOLDEN_ANGLE
from sprites.bake.props.canvas import Canvas, Spot, on_ground
from sprites.bake.props.sprays import flying, left_of, ring_path, spread_at


def _edged(canvas: Canvas, path: Sequence[Spot], widths: Sequence[float], colours: tuple[str, str]) -> None:
    """A bright stroke in a darker one, which shows on any floor."""
    canvas.stroke(path, [width + 3 for width in widths], colours[0], 0.75)
    canvas.stroke(path, widths, colours[1])


def lightning(canvas: Canvas, age: float) -> None:
    chance, colours = Random(int(age * 5)), ("4c8cf0", "ffffff")
    strength = math.sin(math.pi * age**0.5)
    bolt = [(chance.uniform(-20, 20) * bool(n), -30.0 * n) for n in range(9)]
    _edged(canvas, bolt, (9 * strength, 7 * strength, 1), colours)
    for x, y in bolt[2:7:2]:
        side = chance.choice((-1, 1))
        _edged(
            canvas,
            [(x, y), (x + 22 * side, y + 12), (x + 18 * side, y + 28), (x + 40 * side, y + 44)],
            (3, 0),
            colours,
        )
    flying(canvas, age, 70, 50, 4, ("ffffff", "9cd0ff"))
    canvas.fade(left_of(age, 0.45))


def frost(canvas: Canvas, age: float) -> None:
    chance, spread = Random(3), spread_at(min(age * 1.5, 1))
    for bearing in sorted(range(10, 360, 36), key=lambda bearing: on_ground(bearing, 1)[1]):
        spike = [
            on_ground(bearing, 26),
            on_ground(bearing, 26 + 20 * spread, chance.uniform(26, 58) * spread),
        ]
        _edged(canvas, spike, (11 * spread, 0), ("4898c8", "e4faff"))
    for n in range(6):
        canvas.glint(on_ground(n * GOLDEN_ANGLE, 30, 110 - 9 * n - 40 * age), 7 * spread)
    canvas.fade(left_of(age, 0.55))


def hex_coils(canvas: Canvas, age: float) -> None:
    colours = ("581c60", "f478e0")
    _edged(canvas, ring_path(50 - 20 * age), (3,), colours)
    for n in range(3):
        turns = [step / 16 for step in range(17)]
        coil = [
            on_ground(120 * n + 420 * age + 230 * t, 42 - 16 * t, 130 * spread_at(age) * t) for t in turns
        ]
        _edged(canvas, coil, (0, 6, 0), colours)
    canvas.fade(min(1, age * 8) * left_of(age, 0.55))


def sparkles(canvas: Canvas, age: float) -> None:
    for n in range(12):
        own = min(max(age * 1.5 - n / 26, 0.01), 0.99)
        canvas.glint(
            on_ground(n * GOLDEN_ANGLE + 90 * age, 34, 8 + 5 * n + 60 * own), 12 * math.sin(math.pi * own)
        )
    canvas.fade(left_of(age, 0.7))


def downpour(canvas: Canvas, age: float) -> None:
    colours = ("c060d8", "1c1024")
    for n in range(14):
        fall, (x, y) = age * 1.9 - n / 20, on_ground(n * GOLDEN_ANGLE, 46 * math.sqrt((n + 0.5) / 14))
        if 0 < fall < 0.8:
            up = 190 * (1 - fall / 0.8)
            _edged(canvas, [(x + (up + 30) / 6, y - up - 30), (x + up / 6, y - up)], (0, 4), colours)
        elif 0.8 <= fall < 1.2:
            splash = [(x + dx, y + dy) for dx, dy in ring_path(36 * (fall - 0.7))]
            canvas.stroke(splash, (2.5,), colours[0], (1.2 - fall) / 0.4)


def acid(canvas: Canvas, age: float) -> None:
    spread, colours = spread_at(age), ("38701c", "b8f040")
    for colour, out in zip(colours, (50, 42), strict=True):
        for _ in range(3):
            canvas.glow((0, 0), out * spread + 4, colour, 0.9, squash=0.5)
    for n in range(8):
        x, y = on_ground(n * GOLDEN_ANGLE, 28 * spread, (25 + 9 * n) * age)
        _edged(canvas, [(x, y), (x, y)], (4 + n % 3 * 2,), colours)
    flying(canvas, age, 56, 80, 7, (colours[1], "78c030"))
    canvas.fade(left_of(age, 0.5))


SPELL_BURSTS: dict[str, Callable[[Canvas, float], None]] = {
    paint.__name__: paint for paint in (lightning, frost, hex_coils, sparkles, downpour, acid)
}
