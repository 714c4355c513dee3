"""Short-lived things over the board: missiles, bursts and rising words."""

from dataclasses import dataclass
from enum import Enum, auto
from math import cos, hypot, pi, sin, sqrt

import pygame

from game.render.camera import Camera, Spot
from game.render.playback.motion import between
from game.render.stage import Colour

OUTLINE = (24, 20, 30)
# Spreads any number of sparks evenly round a circle.
GOLDEN_ANGLE = pi * (3 - sqrt(5))


class Projectile(Enum):
    BULLET = auto()
    ARROW = auto()
    STONE = auto()
    BOLT = auto()


@dataclass(frozen=True)
class Missile:
    start: Spot
    end: Spot
    kind: Projectile
    seconds: float


@dataclass(frozen=True)
class Burst:
    at: Spot
    colour: Colour
    radius: float = 34
    lift: float = 0
    """Pixels that the sparks rise by; they fall if it is negative."""
    sparks: int = 12
    seconds: float = 0.4


@dataclass(frozen=True)
class Word:
    """Text that rises from a unit. The HUD draws it, since it has the typeface."""

    at: Spot
    text: str
    colour: Colour
    large: bool = False
    seconds: float = 1.3


VisualEffect = Missile | Burst | Word


def draw_effect(surface: pygame.Surface, camera: Camera, effect: VisualEffect, t: float) -> None:
    if isinstance(effect, Missile):
        _draw_missile(surface, camera, effect, t)
    elif isinstance(effect, Burst):
        _draw_burst(surface, camera, effect, t)


def _draw_missile(surface: pygame.Surface, camera: Camera, missile: Missile, t: float) -> None:
    length = max(hypot(missile.end.x - missile.start.x, missile.end.y - missile.start.y), 1)
    arc = length * {Projectile.BULLET: 0, Projectile.STONE: 0.35}.get(missile.kind, 0.12)

    def behind(tiles: float) -> tuple[int, int]:
        along = max(0.0, t - tiles / length)
        spot = between(missile.start, missile.end, along)
        return camera.to_screen(spot._replace(z=spot.z + arc * sin(pi * along)))

    zoom = camera.zoom
    if missile.kind is Projectile.BULLET:
        pygame.draw.aaline(surface, (255, 170, 70), behind(2.2), behind(0), max(2, round(3 * zoom)))
        pygame.draw.aaline(surface, (255, 250, 220), behind(0.9), behind(0), max(2, round(4 * zoom)))
    elif missile.kind is Projectile.ARROW:
        pygame.draw.aaline(surface, OUTLINE, behind(0.55), behind(0), max(3, round(5 * zoom)))
        pygame.draw.aaline(surface, (226, 196, 140), behind(0.55), behind(0), max(1, round(2 * zoom)))
        pygame.draw.aacircle(surface, (240, 244, 250), behind(0), max(2, 3 * zoom))
    elif missile.kind is Projectile.STONE:
        pygame.draw.aaline(surface, (236, 232, 222), behind(0.6), behind(0), max(1, round(2 * zoom)))
        pygame.draw.aacircle(surface, OUTLINE, behind(0), max(4, 9 * zoom))
        pygame.draw.aacircle(surface, (176, 170, 160), behind(0), max(3, 7 * zoom))
    else:
        for ember in range(7, -1, -1):
            colour = (255 - 14 * ember, 240 - 22 * ember, 255)
            pygame.draw.aacircle(surface, colour, behind(ember * 0.12), max(1, (10 - ember) * zoom))


def _draw_burst(surface: pygame.Surface, camera: Camera, burst: Burst, t: float) -> None:
    x, y = camera.to_screen(burst.at)
    spread = 1 - (1 - t) ** 3
    for spark in range(burst.sparks):
        angle = spark * GOLDEN_ANGLE
        reach = burst.radius * spread * sqrt((spark + 1) / burst.sparks) * camera.zoom
        rise = burst.lift * t * t * (0.5 + spark % 3 / 3) * camera.zoom
        size = (2.5 + spark % 3) * (1 - t * t) * camera.zoom
        if size >= 1:
            pygame.draw.aacircle(
                surface, burst.colour, (x + cos(angle) * reach, y + sin(angle) * reach * 0.7 - rise), size
            )
