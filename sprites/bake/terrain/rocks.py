"""Rock as a relief: for each point of a wall, how far it stands out and what colour it is.

Lengths are in tiles. A wall wraps sideways, and has a course for each level, so that levels can be counted.
"""

import math

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.camera import HALF_WIDTH, LEVEL
from game.render.terrain.cliffs import PHASES
from sprites.bake.space import LEVEL_HEIGHT
from sprites.bake.terrain.fields import Field, blurred, chance_for, coat, noise, ramp, rough_noise, smooth

SAMPLES = 2
ROWS_A_LEVEL = LEVEL * 4
TOP, BOTTOM = MAX_HEIGHT + 1, -3
SIZE = ((TOP - BOTTOM) * ROWS_A_LEVEL, PHASES * HALF_WIDTH * SAMPLES)
COLUMN, ROW = 1 / (HALF_WIDTH * SAMPLES), LEVEL_HEIGHT / ROWS_A_LEVEL


class Wall:
    def __init__(self, name: str) -> None:
        self.chance = chance_for(name)
        rows, columns = np.mgrid[: SIZE[0], : SIZE[1]] + 0.5
        self.along: Field = columns * COLUMN
        self.level: Field = TOP - rows / ROWS_A_LEVEL
        self.up: Field = self.level % 1
        """How far up its own course each point is."""
        self.depth: Field = np.zeros(SIZE)
        self.opacity = 1.0
        """Below 1, light gets into its hollows."""
        self.tone: Field = np.zeros(SIZE)
        self.colour: Field = np.zeros((*SIZE, 3))

    def noise(self, wide: float, tall: float) -> Field:
        return noise(self.chance, SIZE, wide / COLUMN, tall / ROW)

    def clouds(self, wide: float, tall: float) -> Field:
        return rough_noise(self.chance, SIZE, wide / COLUMN, tall / ROW)

    def coat(self, colour: str | Field, share: Field) -> None:
        self.colour = coat(self.colour, colour, share)

    def paint(self, *colours: str) -> None:
        self.colour = ramp(self.tone * 0.5 + 0.22 * self.clouds(0.16, 0.1), *colours)

    def stone(
        self, along: float, level: float, half: tuple[float, float], out: float, tilt: float = 0
    ) -> None:
        """Add a chiselled stone, wherever it stands out from what is there."""
        reach = 1.7 * (half[1] + abs(tilt) * half[0]) / LEVEL_HEIGHT
        rows = slice(*(max(round((TOP - level + side) * ROWS_A_LEVEL), 0) for side in (-reach, reach)))
        x = (self.along[rows] - along + PHASES / 2) % PHASES - PHASES / 2
        z = (self.level[rows] - level) * LEVEL_HEIGHT
        x, z = (x + z * tilt) / half[0], (z - x * tilt) / half[1]
        random = self.chance.uniform
        height = out * (1 + random(-0.4, 0.4) * x + random(-0.35, 0.1) * z)
        for angle in np.arange(7) * math.tau / 7 + random(0, 1) + random(-0.3, 0.3, 7):
            inside = random(0.88, 1.15) - x * math.cos(angle) - z * math.sin(angle)
            height = np.minimum(height, inside * out * random(1.5, 5))
        for angle in random(0, math.tau, 3):
            height = np.minimum(
                height, out * (random(0.9, 1.15) - 0.7 * (x * math.cos(angle) + z * math.sin(angle)))
            )
        self.tone[rows] = np.where(height > self.depth[rows], random(-1, 1), self.tone[rows])
        self.depth[rows] = np.maximum(self.depth[rows], height)

    def stones(
        self, count: int, wide: float, tall: float, out: float, tilt: float = 0, stray: float = 0.1
    ) -> None:
        """Add about `count` stones to each course, spread along it."""
        random = self.chance.uniform
        for course in range(BOTTOM + 1, TOP - 1):
            start = random(0, PHASES)
            for n in range(count):
                half = wide * random(0.6, 1.35), tall * random(0.75, 1.2)
                along, level = (
                    start + (n + random(-0.3, 0.3)) * PHASES / count,
                    course + 0.5 + random(-stray, stray),
                )
                self.stone(along, level, half, out * random(0.7, 1.15), tilt + random(-0.16, 0.16))

    def joints(self, count: int, lean: float = 0.03) -> tuple[Field, Field]:
        """Split each course into about `count` upright blocks, each with a tone of its own.

        Return the distance to the nearest joint, and the place across the block from -1 to 1.
        """
        apart, across = np.zeros(SIZE), np.zeros(SIZE)
        along = self.along + lean * self.noise(0.3, 0.25) + 0.004 * self.noise(0.03, 0.03)
        for course in range(TOP - BOTTOM):
            rows = slice(course * ROWS_A_LEVEL, (course + 1) * ROWS_A_LEVEL)
            widths = self.chance.uniform(0.4, 1.6, count)
            edges = np.append(0, widths.cumsum()) * PHASES / widths.sum()
            place = (along[rows] + self.chance.uniform(0, PHASES)) % PHASES
            block = np.clip(edges.searchsorted(place) - 1, 0, count - 1)
            left, right = place - edges[block], edges[block + 1] - place
            apart[rows], across[rows] = np.minimum(left, right), (left - right) / (left + right)
            self.tone[rows] = self.chance.uniform(-1, 1, count)[block]
        return apart, across

    def soften(self, radius: float) -> None:
        self.depth = blurred(self.depth, radius / COLUMN, radius / ROW)

    def courses(self, undercut: float = 0.2, wander: float = 0.03) -> None:
        """Wear away the foot of each level, so that one dark line parts it from the next."""
        up = (self.level + wander * self.clouds(0.14, 0.2)) % 1
        self.depth = self.depth * smooth(up, -0.04, undercut) * (0.78 + 0.22 * smooth(up, 1, 0.92))
        self.up = up

    def upward(self) -> Field:
        """Return how much each point faces the sky, from 0 to 1."""
        return smooth(np.gradient(blurred(self.depth, 2, 3), axis=0) / ROW, 0.3, 1.1)
