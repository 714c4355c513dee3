"""The pictures that make up the plate over a figure. Each is anchored at its middle."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect

from game.render.sprites.sprite import Sprite, blank
from game.render.stage import Colour
from game.ui.battle.hud.overlays.health_changes import HealthChange
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import RecordingCanvas
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.shapes import SMOOTHING, Paint
from game.ui.toolkit.theme import Size
from game.ui.toolkit.widgets import bar, tag

SEGMENT = 4.5
BAR_HEIGHT = 5
BADGE = 18
HEALING = (130, 240, 170)


class Bar(NamedTuple):
    """What is sure to go on a hit is white, and what may go is pale. What would be healed is green."""

    health: int
    most: int
    colour: Colour
    change: HealthChange | None

    def draw(self, canvas: Canvas) -> None:
        rect = FRect(0, 0, min(max(self.most * SEGMENT, 26), 60), BAR_HEIGHT).move_to(center=(0, 0))
        health, (least, most, healing, *_) = self.health, self.change or HealthChange(0, 0)
        after = min(health + most, self.most) if healing else health
        bar(canvas, rect, after, self.most, self.colour, after - health if healing else most)
        start, end = (health, after) if healing else (max(health - most, 0), max(health - least, 0))
        if end > start:
            step = rect.width / max(self.most, health)
            part = FRect(rect.left + start * step, rect.top, (end - start) * step, rect.height)
            canvas.box(part, (*HEALING, 215) if healing else (*self.colour, 110), corner=0)


class Icon(NamedTuple):
    name: str
    colour: Colour
    disc: Paint = theme.PANEL

    def draw(self, canvas: Canvas) -> None:
        canvas.box(FRect(0, 0, BADGE, BADGE).move_to(center=(0, 0)), self.disc, corner=BADGE / 2)
        canvas.icon(self.name, (0, 0), BADGE - 4, self.colour)


class Tag(NamedTuple):
    text: str
    colour: Colour
    icon: str | None = None

    def draw(self, canvas: Canvas) -> None:
        tag(canvas, self.text, (0, 0), self.colour, self.icon)


class Amount(NamedTuple):
    text: str
    colour: Colour

    def draw(self, canvas: Canvas) -> None:
        canvas.floating(self.text, (0, 0), Size.BODY, self.colour)


Part = Bar | Icon | Tag | Amount


def picture(canvas: Canvas, part: Part) -> Sprite:
    recording = RecordingCanvas(canvas)
    part.draw(recording)
    return recording.flattened()


@lru_cache(maxsize=2)
def arrowhead(scale: float) -> Sprite:
    """Anchored at its tip."""
    half, fine = ceil(12 * scale), scale * SMOOTHING
    large = blank((2 * half * SMOOTHING, 2 * half * SMOOTHING))
    large.fill((*theme.INK, 0))
    for colour, grown in ((theme.INK, 2), (theme.ACCENT, 0)):
        corners = ((0, grown), (-7 - 1.5 * grown, -9 - grown), (7 + 1.5 * grown, -9 - grown))
        pygame.draw.polygon(
            large, colour, [pygame.Vector2(each) * fine + large.get_rect().center for each in corners]
        )
    return Sprite(pygame.transform.smoothscale(large, (2 * half, 2 * half)), (half, half))
