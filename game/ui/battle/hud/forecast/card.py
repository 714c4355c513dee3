"""Draws the forecast near its target, and holds it still while there is something on it to press."""

import pygame
from pygame import FRect

from game.ui.battle.hud.forecast.placement import Surroundings, clearest_place, leader
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Row, card_rect, draw_card
from game.ui.toolkit.theme import GRID

WIDTH = 36 * GRID
# A card that is too tall for its room, or would hide what it is about, is drawn smaller, down to this.
SMALLEST_SHARE = 0.65
SHRINKING_STEP = 0.07


class ForecastCard:
    def __init__(self) -> None:
        self._held_for: object = None
        self._place, self._share = FRect(), 1.0

    def draw(self, canvas: Canvas, rows: list[Row], scene: Surroundings, room: FRect, pending: bool) -> None:
        size = card_rect(canvas, rows, WIDTH, topleft=(0, 0)).size
        # Tips come and go as the pointer travels to Confirm, and must not move it.
        occasion = (size, scene, canvas.area.size) if pending else None
        if occasion is None or occasion != self._held_for:
            self._held_for = occasion
            self._find_place(canvas, size, scene, room)
        if ends := leader(self._place, scene):
            start, end = (pygame.Vector2(point) * canvas.scale for point in ends)
            for paint, points in ((theme.INK, 3), (theme.ACCENT if pending else theme.MUTED, 1)):
                pygame.draw.aaline(canvas.surface, paint, start, end, max(1, round(points * canvas.scale)))
        smaller = canvas.shrunk(self._share)
        corner = self._place.x / self._share, self._place.y / self._share
        card = card_rect(smaller, rows, WIDTH, topleft=corner).clamp(smaller.area)
        # Until there is something to press, the pointer must be able to pass under the card.
        draw_card(smaller, rows, card, solid=pending, accent=pending)

    def _find_place(
        self, canvas: Canvas, size: tuple[float, float], scene: Surroundings, room: FRect
    ) -> None:
        largest = min(max(room.height / size[1], SMALLEST_SHARE), 1)
        panels = [
            FRect(canvas.to_points(each.topleft), canvas.to_points(each.size)) for each in canvas.panels
        ]
        tried = []
        for step in range(int((largest - SMALLEST_SHARE) / SHRINKING_STEP + 1e-6) + 1):
            share = largest - step * SHRINKING_STEP
            place = clearest_place((size[0] * share, size[1] * share), scene, room, canvas.area, panels)
            tried.append((place, share))
            if place.collidelist(scene.subjects) < 0:
                self._place, self._share = place, share
                return
        # Where no size is clear, small type would be for nothing.
        self._place, self._share = tried[0]
