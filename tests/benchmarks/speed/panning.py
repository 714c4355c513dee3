"""A panning frame, beside pyscroll's."""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
import pygame
import pyscroll

from tests.benchmarks.speed.rows import Row, against, timed
from tests.benchmarks.speed.sitting import SIZE, UNITS, Sitting

PAN = 8
LAP = 600
FLAT_TILE = 48
"""As many pixels as one of our diamonds has at the default zoom."""


class Figures(NamedTuple):
    opening: float
    median: float
    p99: float
    pyscroll: float
    toured_megabytes: float
    """After a pan at every rotation and every zoom too."""


def panning(clock):
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        small, large = pool.map(measure, (clock, clock), (64, 256))
    return [
        against("Panning 64x64, median", small.median, "pyscroll", small.pyscroll, 1.5),
        against("Panning 64x64, p99", small.p99, "the median", small.median),
        against("Panning 256x256, median", large.median, "64x64", small.median, 1.25),
        memory("Peak memory on 256x256, after every rotation and zoom", large.toured_megabytes),
        against("Opening a battle on 256x256", large.opening, "64x64", small.opening),
    ]


def measure(clock, side):
    sitting = Sitting(clock, side)
    sitting.seat.camera_controller.pan(0, -PAN * LAP / np.pi / 4)
    sitting.step()
    frames = sitting.steps(LAP, sitting.circle(PAN, LAP))
    assert sitting.drawn == LAP
    toured = tour(sitting) if side == 256 else 0
    flat = scrolled(clock, sitting.window) if side == 64 else 0
    return Figures(sitting.opening, *np.percentile(frames, [50, 99]), flat, toured)


def tour(sitting):
    """Return the peak memory once every cache has had its fill."""
    for key in (*[pygame.K_e] * 4, *[pygame.K_MINUS] * 4, *[pygame.K_PLUS] * 9):
        sitting.press(key)
        sitting.steps(2)
        sitting.until(lambda: not sitting.seat.camera_controller.zooming)
        sitting.steps(20, sitting.circle(200, 20))
    sitting.until(lambda: not sitting.app.canvas.moving)
    return peak_megabytes()


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1 << (20 if sys.platform == "darwin" else 10)
    )


def memory(work, megabytes):
    return Row(work, f"{megabytes:.0f} MB", target="under 500 MB", held=megabytes < 500)


class FlatMap(pyscroll.data.PyscrollDataAdapter):
    """Opaque ground, and a layer with something on one tile in five."""

    tile_size, map_size, visible_tile_layers = (FLAT_TILE, FLAT_TILE), (96, 96), (0, 1)

    def __init__(self):
        super().__init__()
        self.ground, self.thing = pygame.Surface(self.tile_size), disc(self.tile_size)

    def get_animations(self):
        return []

    def reload_data(self):
        pass

    def _get_tile_image(self, x, y, layer):
        return self.ground if layer == 0 else self.thing if (x * 7 + y * 3) % 5 == 0 else None


def disc(size):
    surface = pygame.Surface(size, pygame.SRCALPHA)
    pygame.draw.ellipse(surface, "white", surface.get_rect())
    return surface


def scrolled(clock, window):
    """Return pyscroll's median frame for the same pan with as many figures, and no fog, ranges or HUD."""
    group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(FlatMap(), SIZE))
    middle = pygame.Vector2(FlatMap.map_size) * FLAT_TILE / 2
    for place in np.random.default_rng(0).integers(-500, 500, (UNITS, 2)).tolist():
        figure = pygame.sprite.Sprite()
        figure.image = disc((60, 90))
        figure.rect = figure.image.get_rect(center=middle + place)
        group.add(figure, layer=0)

    def frame(number):
        reach = pygame.Vector2(0, -PAN * LAP / 2 / np.pi).rotate(360 * number / LAP)
        group.center((middle.x + reach.x, middle.y + reach.y / 2))
        group.draw(window.get_surface())
        window.flip()

    return paced_median(clock, frame)


def paced_median(clock, frame):
    pace = pygame.Clock()
    return np.median([(timed(clock, frame, number), pace.tick(60))[0] for number in range(LAP // 3)])
