"""The coach's card, and the marks on what it asks for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import sin

import pygame
from pygame import FRect

from game.input.intents import Intent, Signal
from game.text import tr
from game.ui.battle.hud.layout import board_area
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.cards import Heading, Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID, MARGIN, Size
from game.ui.toolkit.widgets import keycap, keycap_width

MOST_WIDTH = 76 * GRID
# The name of the trigger to hold stands out to the left of the tools.
TRIGGER_ROOM = 5 * GRID
PIP = (14, 6)
PULSE_RATE = 5.0
ARROW = ((0, 0), (-12, -14), (-5, -14), (-5, -27), (5, -27), (5, -14), (12, -14))


@dataclass(frozen=True)
class Progress:
    """The lesson's name, a pip for each step, and the way out."""

    title: str
    done: int
    steps: int

    def height(self, canvas: Canvas, width: float) -> float:
        return 3 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        left = rect.left + canvas.text(self.title, rect.midleft, Size.SMALL, theme.MUTED, bold=True) + 12
        for index in range(self.steps):
            pip = FRect((0, 0), PIP).move_to(midleft=(left + index * (PIP[0] + 3), rect.centery))
            edge = theme.ACCENT if index <= self.done else theme.FAINT
            canvas.box(pip, theme.ACCENT if index < self.done else theme.INK, edge, corner=2)
        key = canvas.key_name(Signal.MENU)
        keycap(canvas, key, rect.midright, "midright")
        words_end = rect.right - keycap_width(canvas, key) - GRID
        skip = FRect(rect.topleft, (rect.right - words_end + 10 * GRID, rect.height)).move_to(
            right=rect.right
        )
        colour = theme.ACCENT if canvas.hovered(skip) else theme.MUTED
        canvas.text(
            tr("Skip or leave"), (words_end, rect.centery), Size.SMALL, colour, bold=True, anchor="midright"
        )
        canvas.hotspot(skip, Signal.MENU)


@dataclass(frozen=True)
class Task:
    """What to do and how, at one height whatever it says, so that the forecast below keeps still."""

    what: str
    how: str
    icon: str = "flag"

    def height(self, canvas: Canvas, width: float) -> float:
        return 5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        Heading(self.what, icon=self.icon, colour=theme.ACCENT).draw(canvas, rect.move_to(height=22))
        indent = 3.5 * GRID
        canvas.text(self.how, (rect.left + indent, rect.bottom - 9), Size.SMALL, width=rect.width - indent)


def draw_coach(canvas: Canvas, rows: Sequence[Row]) -> FRect:
    """Draw the card at the top, as near the middle as the panels on either side allow."""
    between = board_area(canvas)
    between.width -= TRIGGER_ROOM if canvas.on_gamepad else 0
    rect = card_rect(canvas, rows, min(MOST_WIDTH, between.width), midtop=(canvas.area.centerx, MARGIN))
    rect = rect.move_to(left=min(max(rect.left, between.left), between.right - rect.width))
    draw_card(canvas, rows, rect, accent=True)
    return rect


def room_below(canvas: Canvas, card: FRect) -> FRect:
    room = board_area(canvas)
    return FRect(room.left, card.bottom, room.width, room.bottom - card.bottom)


def ring_buttons(canvas: Canvas, intents: Collection[Intent], seconds: float) -> None:
    """Draw one ring round the buttons for some intents, which lie side by side."""
    # An intent may have a second button far off, as Cancel has in the action bar's Back.
    rects = list({intent: rect for rect, intent in reversed(canvas.hotspots) if intent in intents}.values())
    if not rects:
        return
    scale, spread = canvas.scale, round((5 + 2 * _pulse(canvas, seconds)) * canvas.scale)
    ring = rects[0].unionall(rects).inflate(2 * spread, 2 * spread)
    for colour, thickness in ((theme.INK, 5), (theme.TEXT, 3)):
        corner = round(theme.CORNER * scale) + spread
        pygame.draw.rect(canvas.surface, colour, ring, max(round(thickness * scale), 1), corner)


def draw_arrow(canvas: Canvas, pixel: Point, room: FRect, seconds: float) -> None:
    """Point down at a pixel. While that is outside the board's room, the arrow waits at the nearest edge."""
    scale = canvas.scale
    x, y = FRect(0, 0, 32 * scale, 40 * scale).move_to(midbottom=pixel).clamp(room).midbottom
    lift = 4 + 4 * _pulse(canvas, seconds)
    corners = [(x + right * scale, y + (down - lift) * scale) for right, down in ARROW]
    pygame.draw.polygon(canvas.surface, theme.INK, corners, max(round(5 * scale), 1))
    pygame.draw.polygon(canvas.surface, theme.TEXT, corners)
    pygame.draw.aalines(canvas.surface, theme.TEXT, True, corners)


def _pulse(canvas: Canvas, seconds: float) -> float:
    return 0.0 if canvas.reduced_motion else sin(seconds * PULSE_RATE)
