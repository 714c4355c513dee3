"""The timing and the shapes that bursts share. An age runs from 0 to 1."""

from collections.abc import Sequence
from random import Random

from sprites.bake.pieces.layout import GOLDEN_ANGLE
from sprites.bake.props.canvas import Canvas, Spot, on_ground


def spread_at(age: float) -> float:
    """Fast at first, then slowing."""
    return 1 - (1 - age) ** 3


def left_of(age: float, start: float = 0.5) -> float:
    """How much is still to be seen of what starts to fade at `start`."""
    return min(1, (1 - age) / (1 - start))


def ring_path(out: float, start: float = 0, end: float = 360, up: float = 0) -> list[Spot]:
    return [on_ground(start + (end - start) * n / 40, out, up) for n in range(41)]


def flying(
    canvas: Canvas, age: float, reach: float, height: float, width: float, colours: Sequence[str]
) -> None:
    """Sparks or drops that are thrown out and fall."""
    chance = Random(2)
    for n in range(26):
        out, up = reach * chance.uniform(0.35, 1), height * chance.uniform(0.4, 1)
        path = [on_ground(n * GOLDEN_ANGLE, out * t, up * 4 * t * (1 - t)) for t in (max(age - 0.07, 0), age)]
        canvas.stroke(path, (0.5, width * (1 - age / 2)), colours[n % len(colours)], left_of(age, 0.7))
