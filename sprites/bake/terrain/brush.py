"""A seamless piece of ground, as the camera sees it, and the strokes that paint it."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image, ImageDraw

from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.terrain.patterns import TEXTURE_PHASES
from sprites.bake.material import rgb
from sprites.bake.terrain.fields import Field, cells, chance_for, coat, noise, ramp, rough_noise

SAMPLES = 2
WIDTH, HEIGHT = TEXTURE_PHASES * HALF_WIDTH * SAMPLES, TEXTURE_PHASES * HALF_HEIGHT * SAMPLES
SIZE = (HEIGHT, WIDTH)
SUNNY = np.array([1.0, 0.94, 0.7])
SHADY = np.array([1.0, 0.9, 0.62])
"""How much each channel gains in the sun and loses in shade: highlights are warm and shadows cool."""

Mark = Callable[[ImageDraw.ImageDraw, float, float], None]


def toned(colour: Field, light: float) -> tuple[int, ...]:
    shifted = colour * (1 + light * (SUNNY if light > 0 else SHADY))
    return tuple(int(channel) for channel in np.clip(shifted * 255, 0, 255))


class Brush:
    """Lengths are in pixels at zoom 1, across the screen; down it, the ground is foreshortened by half."""

    def __init__(self, name: str) -> None:
        self.chance = chance_for(name)
        self.picture: Field = np.zeros((*SIZE, 3))
        self.down, self.across = (np.mgrid[:HEIGHT, :WIDTH] + 0.5) / np.array(SIZE)[:, None, None]

    def noise(self, size: float, stretch: float = 1) -> Field:
        return noise(self.chance, SIZE, size * SAMPLES * stretch, size * SAMPLES / 2)

    def clouds(self, size: float, stretch: float = 1) -> Field:
        return rough_noise(self.chance, SIZE, size * SAMPLES * stretch, size * SAMPLES / 2)

    def cells(self, count: int, warp: float = 0.004) -> tuple[Field, Field, Field]:
        x, y = self.across + warp * self.clouds(9), self.down + warp * self.clouds(9)
        return cells(self.chance, x, y, count, count)

    def tiles(self) -> tuple[Field, Field]:
        """Return board axes, with whole numbers on the edges of tiles."""
        # The renderer cuts phase 0 with the tile's centre this far from the corner.
        across = self.across * TEXTURE_PHASES - 1.25
        down = self.down * TEXTURE_PHASES - 1.5
        return (down + across) / 2 + 0.5, (down - across) / 2 + 0.5

    def wash(self, *colours: str, size: float = 24) -> None:
        self.picture = ramp(self.clouds(size) * 0.42, *colours)

    def coat(self, colour: str | Field, share: Field) -> None:
        self.picture = coat(self.picture, colour, share)

    def light(self, amount: Field) -> None:
        self.picture = self.picture * (1 + amount[..., None] * np.where(amount[..., None] > 0, SUNNY, SHADY))

    def emboss(self, height: Field, strength: float) -> None:
        """Light a relief from the left."""
        slope = (
            np.roll(height, -1, 1)
            - np.roll(height, 1, 1)
            + 0.9 * (np.roll(height, -1, 0) - np.roll(height, 1, 0))
        )
        self.light(np.clip(slope * strength, -0.42, 0.3))

    def grain(self, strength: float) -> None:
        self.light(noise(self.chance, SIZE, 1.3, 0.9) * strength)

    def _spots(
        self, count: int, where: Field | None
    ) -> Iterator[tuple[ImageDraw.ImageDraw, list[tuple[int, int]], Field]]:
        """Yield, from back to front, a pen, the places that one mark wraps to, and the colour under it."""
        image = Image.fromarray(np.rint(np.clip(self.picture, 0, 1) * 255).astype(np.uint8))
        pen = ImageDraw.Draw(image, "RGBA")
        rows, columns = np.sort(self.chance.integers(0, HEIGHT, count)), self.chance.integers(0, WIDTH, count)
        for x, y in zip(columns.tolist(), rows.tolist(), strict=True):
            if where is None or self.chance.random() < where[y, x]:
                xs = [x + shift for shift in (-WIDTH, 0, WIDTH) if -40 < x + shift < WIDTH + 40]
                ys = [y + shift for shift in (-HEIGHT, 0, HEIGHT) if -40 < y + shift < HEIGHT + 40]
                yield pen, [(each_x, each_y) for each_x in xs for each_y in ys], self.picture[y, x]
        self.picture = np.asarray(image) / 255

    def tufts(
        self, count: int, height: float, contrast: float, where: Field | None = None, colour: str = ""
    ) -> None:
        """Paint fans of blades, each over a dab of its own shadow."""
        for pen, places, under in self._spots(count, where):
            hue = np.array(rgb(colour)) if colour else under
            tall, light = (
                height * SAMPLES * self.chance.uniform(0.6, 1.25),
                self.chance.uniform(-0.5, 1) * contrast,
            )
            blades = self.chance.uniform(0.65, 1, self.chance.integers(3, 6))
            for x, y in places:
                pen.ellipse((x - 6, y - 3, x + 11, y + 4), (*toned(under, -contrast * 1.7), 110))
                for n, length in enumerate(blades):
                    side = n - len(blades) / 2 + 0.5
                    foot, tip = (
                        x + side * 2.6,
                        (x + side * 5.2 + 2, y - tall * length * (1 - 0.12 * abs(side))),
                    )
                    pen.polygon(
                        [(foot - 1.6, y), tip, (foot + 1.6, y)], toned(hue, light + 0.25 * contrast * -side)
                    )

    def pebbles(self, count: int, size: float, *colours: str, where: Field | None = None) -> None:
        for pen, places, under in self._spots(count, where):
            hue = np.array(rgb(colours[self.chance.integers(len(colours))]))
            wide = size * SAMPLES * self.chance.uniform(0.45, 1.0) ** 2 * 1.4
            tall = wide * self.chance.uniform(0.55, 0.75)
            for x, y in places:
                pen.ellipse(
                    (x - wide + 1, y - tall + 2, x + wide * 1.35, y + tall + 2), (*toned(under, -0.5), 150)
                )
                pen.ellipse((x - wide, y - tall, x + wide, y + tall), toned(hue, -0.18))
                pen.ellipse((x - wide, y - tall, x + wide * 0.6, y + tall * 0.45), toned(hue, 0.05))

    def dabs(
        self, count: int, size: float, *colours: str, where: Field | None = None, shadow: int = 70
    ) -> None:
        """Paint pointed ovals that lie at any angle: leaves, petals, flakes."""
        for pen, places, under in self._spots(count, where):
            hue = np.array(rgb(colours[self.chance.integers(len(colours))]))
            angle, length = self.chance.uniform(0, math.tau), size * SAMPLES * self.chance.uniform(0.7, 1.2)
            cos, sin = math.cos(angle) * length, math.sin(angle) * length
            shape = ((-1, 0), (-0.4, 0.55), (0.4, 0.5), (1, 0), (0.4, -0.5), (-0.4, -0.55))
            outline = [(a * cos - b * sin, (a * sin + b * cos) * 0.62) for a, b in shape]
            fill = toned(hue, self.chance.uniform(-0.08, 0.08))
            for x, y in places:
                pen.polygon([(x + a + 1.5, y + b + 2) for a, b in outline], (*toned(under, -0.55), shadow))
                pen.polygon([(x + a, y + b) for a, b in outline], fill)
