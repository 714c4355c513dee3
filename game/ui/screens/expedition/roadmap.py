"""Draws a stretch of the road: the country, the ways through it, and a sign at each stop."""

from dataclasses import replace
from itertools import pairwise

import pygame
from pygame import FRect, Vector2

from game.campaign.expedition.road_board import (
    LANE_PITCH,
    LEG_PITCH,
    START,
    Place,
    country_of,
    is_shown,
    links,
)
from game.campaign.expedition.state import BattleStop, Expedition, TraderStop
from game.campaign.party.members import unit_of
from game.campaign.party.state import Outcome
from game.input.intents import Intent
from game.render.board_renderer import BoardRenderer
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, Camera, Spot
from game.render.ground import standing_spot
from game.render.playback.resting import resting
from game.render.sprites.sheets import Sheets
from game.render.stage import Colour, Fog, Stage
from game.text import tr
from game.ui.screens.camp import texts as camp_texts
from game.ui.screens.expedition import texts
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import GRID, Size

SIGN_HEIGHT = 5 * GRID
DOT_PITCH = 11
ICON = 14
MODEL_HEIGHT = 330
"""In pixels at zoom 1."""


class RoadMap:
    def __init__(self, sheets: Sheets, expedition: Expedition, stretch: int) -> None:
        self._sheets, self._state = sheets, expedition
        self._country = country_of(expedition, stretch)
        self._legs = expedition.legs_of(stretch)
        self._trail = [START, *enumerate(visit.lane for visit in expedition.history)]
        self.ahead = set() if expedition.over else self._beyond(self._trail[-1])
        """The stops that the party could still come to."""
        self._painted: tuple[Camera, pygame.Surface] | None = None

    def draw(self, canvas: Canvas, room: FRect, focus: Place, intents: dict[Place, Intent]) -> None:
        camera = self._camera(canvas, room)
        if self._painted is None or self._painted[0] != camera:
            self._painted = (camera, self._paint(camera))
        canvas.surface.blit(self._painted[1])
        spots = {
            place: Vector2(canvas.to_points(camera.to_screen(standing_spot(self._country.board, tile))))
            for place, tile in self._country.places.items()
        }
        lit = focus if focus in self.ahead else None
        for origin, end in links(self._state):
            if origin not in spots or end not in spots:
                continue
            if (origin, end) in pairwise(self._trail):
                _draw_way(canvas, spots[origin], spots[end], theme.GOOD, 7)
            elif end in self.ahead and (origin == lit or (origin, end) == (self._trail[-1], lit)):
                _draw_way(canvas, spots[origin], spots[end], theme.ACCENT, 7 if end == focus else 5)
            elif end in self.ahead and (origin in self.ahead or origin == self._trail[-1]):
                _draw_way(canvas, spots[origin], spots[end], theme.TEXT, 3)
        width = LEG_PITCH * HALF_WIDTH * camera.zoom / canvas.scale - GRID
        for place, intent in (each for each in intents.items() if each[0][0] in self._legs):
            self._draw_sign(canvas, place, spots[place], width, place == focus)
            x, y = spots[place]
            canvas.hotspot(FRect(x - width / 2, y - 7 * GRID, width, 8 * GRID + SIGN_HEIGHT), intent)

    def _beyond(self, place: Place) -> set[Place]:
        reached = {place}
        for origin, end in links(self._state):
            if origin in reached and not self._state.is_shut(self._state.road[end[0]][end[1]]):
                reached.add(end)
        return reached - {place}

    def _camera(self, canvas: Canvas, room: FRect) -> Camera:
        road, size = [self._state.road[leg] for leg in self._legs], canvas.size
        # The lowest signs hang below their stops, and are the same size at any zoom.
        pixels = canvas.to_pixels(room.move_to(height=room.height - SIGN_HEIGHT - 2 * GRID))
        tall = (max(map(len, road)) - 1) * LANE_PITCH * HALF_HEIGHT + MODEL_HEIGHT
        zoom = min(pixels.width / ((len(road) + 1) * LEG_PITCH * HALF_WIDTH), pixels.height / tall)
        (x, y), half = next(iter(self._country.places.values())), len(road) * LEG_PITCH / 4
        down = pixels.centery + MODEL_HEIGHT * zoom / 2
        return Camera(size, Spot(x + half, y - half, 0.5), zoom).panned(
            size[0] / 2 - pixels.centerx, size[1] / 2 - down
        )

    def _paint(self, camera: Camera) -> pygame.Surface:
        board, places, known = self._country
        tile = places.get(self._trail[-1])
        leaders = [unit_of(self._state, member, tile) for member in self._state.party[:1]] if tile else []
        figures = tuple(replace(resting(board, unit, (1, 0), 0), ring=theme.GOOD) for unit in leaders)
        picture = pygame.Surface(camera.size)
        BoardRenderer(board, self._sheets).draw(picture, camera, Stage(figures, fog=Fog(known)))
        return picture

    def _draw_sign(self, canvas: Canvas, place: Place, at: Vector2, width: float, focused: bool) -> None:
        state, (leg, lane), (x, y) = self._state, place, at
        stop, edge = state.road[leg][lane], theme.ACCENT if focused else theme.EDGE
        if not is_shown(state, place):
            mark = FRect(0, 0, 4 * GRID, 4 * GRID).move_to(center=(x, y))
            canvas.box(mark, theme.SOLID_PANEL, edge, corner=2 * GRID)
            colour = theme.TEXT if place in self.ahead else theme.FAINT
            if state.is_shut(stop):
                canvas.icon("key", mark.center, 18, theme.MUTED)
            else:
                canvas.text("?", mark.center, Size.HEADING, colour, bold=True, anchor="center")
            return
        marks = self._marks(place)
        size = Size.SMALL if canvas.measure(stop.place, Size.SMALL, True) < width - GRID else Size.TINY
        widths = [ICON + 1 if icon else canvas.measure(text, Size.SMALL, True) + 6 for icon, text, _ in marks]
        wanted = max(canvas.measure(stop.place, size, True), sum(widths)) + 2 * GRID
        sign = FRect(0, 0, min(wanted, width), SIGN_HEIGHT if marks else 2.75 * GRID)
        sign.midtop = (x, y + GRID)
        canvas.box(
            sign, theme.SOLID_PANEL if marks else theme.PANEL, theme.TEXT if canvas.hovered(sign) else edge
        )
        colour = theme.ACCENT if focused else theme.TEXT if marks else theme.FAINT
        canvas.text(
            stop.place, (x, sign.top + 11), size, colour, bold=True, anchor="center", width=width - GRID / 2
        )
        left = x - sum(widths) / 2
        for (icon, text, tint), taken in zip(marks, widths, strict=True):
            if icon:
                canvas.icon(icon, (left + taken / 2, sign.top + 28), ICON, tint)
            elif text.strip():
                canvas.text(text, (left + 2, sign.top + 28), Size.SMALL, tint, bold=True)
            left += taken

    def _marks(self, place: Place) -> list[tuple[str, str, Colour]]:
        """Return the second line of a sign, as icons and words. A stop that was passed by has none."""
        state, (leg, lane) = self._state, place
        stop = state.road[leg][lane]
        if not isinstance(stop, BattleStop):
            icon, word = ("gold", tr("Trader")) if isinstance(stop, TraderStop) else ("help", tr("Event"))
            if place in self._trail:
                return [("check", "", theme.GOOD), ("", word, theme.GOOD)]
            return [(icon, "", theme.NARRATION), ("", word, theme.NARRATION)] if place in self.ahead else []
        if place in self._trail and (result := state.history[leg].battle):
            outcome = result.outcome
            icon, colour = ("check", theme.GOOD) if outcome is Outcome.WON else ("cross", theme.BAD)
            return [(icon, "", colour), ("", tr(camp_texts.OUTCOMES[outcome].alone), colour)]
        if place not in self.ahead:
            return []
        marks = [(texts.objective(state, stop)[0], "", theme.TEXT), *[("skull", "", theme.BAD)] * stop.danger]
        marks.append(("", " ", theme.TEXT))
        if not stop.onward:
            return [*marks, ("", tr("The beacon"), theme.ACCENT)]
        marks += [(camp_texts.SUPPLIES_ICON, "", theme.ACCENT), ("", str(stop.supplies), theme.ACCENT)]
        rewards = filter(None, [texts.item(state, stop), *texts.rewards(state, stop)])
        return marks + [(icon, "", theme.GOOD) for icon, _ in rewards]


def _draw_way(canvas: Canvas, start: Vector2, finish: Vector2, colour: Colour, side: float) -> None:
    dots = round(start.distance_to(finish) / DOT_PITCH)
    for dot in range(2, dots):
        rect = FRect(0, 0, side + 2, side + 2).move_to(center=start.lerp(finish, dot / dots))
        canvas.box(rect, colour, theme.INK, corner=side)
