"""Flat drawing on a 64 by 64 grid. Coordinates come as x, y, x, y...; angles run clockwise from the right."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from sprites.bake.sprite import Sprite

SIZE = 64
MIDDLE = SIZE // 2
SAMPLES = 8
STROKE = 7


class Mark(NamedTuple):
    points: tuple[complex, ...]
    width: float
    filled: bool = False
    erases: bool = False


def _points(coordinates: tuple[float, ...]) -> tuple[complex, ...]:
    return tuple(complex(x, y) for x, y in zip(coordinates[::2], coordinates[1::2], strict=True))


def _heading(degrees: float) -> complex:
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def line(*coordinates: float, width: float = STROKE) -> Mark:
    return Mark(_points(coordinates), width)


def shape(*coordinates: float, width: float = 2) -> Mark:
    """A filled polygon, whose corners are rounded by an edge `width` wide."""
    points = _points(coordinates)
    return Mark((*points, points[0]), width, filled=True)


def block(left: float, top: float, right: float, bottom: float) -> Mark:
    return shape(left, top, right, top, right, bottom, left, bottom)


def disc(x: float, y: float, radius: float) -> Mark:
    return line(x, y, width=2 * radius)


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360, width: float = STROKE) -> Mark:
    return Mark(tuple(complex(x, y) + radius * _heading(a) for a in np.linspace(start, end, 49)), width)


def filled(*marks: Mark) -> Mark:
    """The area inside several lines, joined end to end."""
    return Mark(tuple(point for mark in marks for point in mark.points), 1, filled=True)


def star(x: float, y: float, outer: float, inner: float, rays: int) -> Mark:
    corners = (_heading(180 * n / rays - 90) * (inner if n % 2 else outer) for n in range(2 * rays + 1))
    return Mark(tuple(complex(x, y) + corner for corner in corners), 1.5, filled=True)


def arrow(shaft: Mark, head: float = 11) -> tuple[Mark, Mark]:
    """A line with a head that starts where the line ends."""
    end = shaft.points[-1]
    forward = (end - shaft.points[-2]) / abs(end - shaft.points[-2]) * head
    corners = (end + forward * 1.15, end + forward * 0.9j, end - forward * 0.9j)
    return shaft, Mark((*corners, corners[0]), 2, filled=True)


def erased(*marks: Mark) -> tuple[Mark, ...]:
    return tuple(mark._replace(erases=True) for mark in marks)


def turned(degrees: float, *marks: Mark) -> tuple[Mark, ...]:
    middle, turn = complex(MIDDLE, MIDDLE), _heading(degrees)
    return tuple(m._replace(points=tuple(middle + (p - middle) * turn for p in m.points)) for m in marks)


def moved(x: float, y: float, size: float, *marks: Mark) -> tuple[Mark, ...]:
    """Put the middle of the grid at a point, and scale the marks by `size`."""
    middle, spot = complex(MIDDLE, MIDDLE), complex(x, y)
    return tuple(
        m._replace(points=tuple(spot + (p - middle) * size for p in m.points), width=m.width * size)
        for m in marks
    )


def around(count: int, *marks: Mark) -> tuple[Mark, ...]:
    """Repeat marks evenly round the middle."""
    return tuple(mark for n in range(count) for mark in turned(360 * n / count, *marks))


def in_front(*marks: Mark, gap: float = 3.5) -> tuple[Mark, ...]:
    """Clear a gap round marks, so that they stand apart from what they overlap."""
    return (*erased(*(m._replace(width=m.width + 2 * gap) for m in marks if not m.erases)), *marks)


def flipped(*marks: Mark) -> tuple[Mark, ...]:
    return tuple(mark._replace(points=tuple(SIZE - p.conjugate() for p in mark.points)) for mark in marks)


def draw(marks: Iterable[Mark]) -> Sprite:
    mask = Image.new("L", (SIZE * SAMPLES, SIZE * SAMPLES))
    pen = ImageDraw.Draw(mask)
    for mark in marks:
        points = [(point.real * SAMPLES, point.imag * SAMPLES) for point in mark.points]
        ink, width = 0 if mark.erases else 255, round(mark.width * SAMPLES)
        if mark.filled:
            pen.polygon(points, ink)
        pen.line(points, ink, width)
        for point in points:
            pen.circle(point, width / 2 - 0.5, ink)
    pixels = np.full((SIZE, SIZE, 4), 255, np.uint8)
    pixels[..., 3] = np.asarray(mask.reduce(SAMPLES))
    return Sprite(pixels, (MIDDLE, MIDDLE))
