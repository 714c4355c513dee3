"""The side view of a line of fire, as a row of the forecast."""

from dataclasses import dataclass

import pygame
from pygame import FRect

from game.analysis.side_view import Section, Slice
from game.level.board import MAX_HEIGHT, Board
from game.render.playback.resting import SIDE_COLOURS
from game.rules.geometry.sight import EYE_HALF_LEVELS, FULL_COVER_LEVELS
from game.rules.model.units import Unit
from game.terms import Cover
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import GRID

LEVEL = 9.5
BEDROCK = 4
EYE = EYE_HALF_LEVELS / 2
HALF_COVER_LEVELS = 0.8
SMOKE_LEVELS = 1.9
COURSES = ((72, 82, 102), (92, 103, 124), (114, 125, 145), (140, 150, 167), (170, 178, 191))
PIECE = (176, 148, 104)


@dataclass(frozen=True)
class SideView:
    board: Board
    section: Section
    looker: Unit
    target: Unit
    in_sight: bool
    shielded: bool

    def height(self, canvas: Canvas, width: float) -> float:
        tallest = max(self._top(each) for each in self.section.slices)
        eyes = max(self.board.height(unit.tile) for unit in (self.looker, self.target)) + 2
        return min(max(tallest, eyes, 3), MAX_HEIGHT + FULL_COVER_LEVELS) * LEVEL + BEDROCK + 1.5 * GRID

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        slices, board = self.section.slices, self.board
        first, span = slices[0].enters, slices[-1].leaves - slices[0].enters
        floor = rect.bottom - GRID / 2 - BEDROCK

        def at(along: float, levels: float) -> Point:
            return rect.left + (along - first) / span * rect.width, floor - levels * LEVEL

        for each in slices:
            self._draw_column(canvas, each, at(each.enters, 0), at(each.leaves, 0)[0])
        heights = [board.height(unit.tile) for unit in (self.looker, self.target)]
        start, end = at(0, heights[0] + EYE), at(1, heights[1] + EYE)
        self._draw_line(canvas, start, end)
        for unit, (x, eye) in ((self.looker, start), (self.target, end)):
            canvas.box(FRect(x - 3.5, eye + 3, 7, EYE * LEVEL - 3), SIDE_COLOURS[unit.side], corner=2)
            canvas.box(FRect(x - 4, eye - 5, 8, 8), SIDE_COLOURS[unit.side], corner=4)
        if self.shielded:
            canvas.icon("cover_full", (end[0] - 11, end[1] + 7), 11)

    def _top(self, part: Slice) -> float:
        piece = {None: 0, Cover.HALF: HALF_COVER_LEVELS, Cover.FULL: FULL_COVER_LEVELS}
        cover = Cover.HALF if part.tile in self.board.barricades else self.board.covers.get(part.tile)
        return self.board.height(part.tile) + piece[cover]

    def _draw_column(self, canvas: Canvas, part: Slice, foot: Point, right: float) -> None:
        (left, floor), height = foot, self.board.height(part.tile)
        # A line that only clips a corner still meets it, so no column is too thin to see.
        width = max(right - left, 3)
        for level in range(height + 1):
            course = FRect(left, floor - level * LEVEL, width, LEVEL if level else BEDROCK)
            _fill(
                canvas,
                course,
                theme.BAD if part.blocks and part.tile not in self.board.covers else COURSES[level],
            )
        if levels := self._top(part) - height:
            piece = FRect(left, floor - self._top(part) * LEVEL, width, levels * LEVEL)
            _fill(canvas, piece.inflate(-width / 4, 0), theme.BAD if part.blocks else PIECE)
        if part.tile in self.board.smoke:
            cloud = FRect(left, floor - (height + SMOKE_LEVELS) * LEVEL, width, SMOKE_LEVELS * LEVEL)
            canvas.box(cloud, (*(theme.BAD if part.smoke else theme.MUTED), 110), corner=5)

    def _draw_line(self, canvas: Canvas, start: Point, end: Point) -> None:
        obstacle, scale = self.section.obstacle, canvas.scale
        a, b = pygame.Vector2(start), pygame.Vector2(end)
        stop = a.lerp(b, obstacle.enters) if obstacle else b
        pygame.draw.aaline(canvas.surface, theme.FAINT, stop * scale, b * scale)
        colour = theme.ACCENT if self.in_sight else theme.MUTED
        pygame.draw.aaline(canvas.surface, colour, a * scale, stop * scale, max(1, round(1.6 * scale)))
        if obstacle:
            icon, side = ("smoke", 16) if self.section.only_smoke_blocks else ("cross", 11)
            canvas.icon(icon, (stop.x, stop.y), side)


def _fill(canvas: Canvas, rect: FRect, colour: tuple[int, int, int]) -> None:
    canvas.surface.fill(colour, canvas.to_pixels(rect).clip(canvas.surface.get_rect()))
