"""Figures as items: which frame each shows, what is at its feet, and its place in the order."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.level.grid import Tile
from game.level.terms import Side
from game.render import canvas
from game.render.camera import Spot, project, turned
from game.render.dressing import Dressing
from game.render.items import Kind, Order, Recipes, sort_key
from game.render.kit import EIGHTHS, Kit, stencil, step
from game.render.sheets import Sheets, Sprite, blank
from game.render.slopes import Form, Slope
from game.render.stage import Colour, Figure, Pose

FACINGS = 8
OPACITIES = 16
SHADOW = (12, 16, 38)
RING_RADIUS = 0.37
FLASH = (150, 140, 120)

Row = tuple[int, int, int, int, int, int, int, int]


class Placed(NamedTuple):
    figure: Figure
    body: Row
    base: Row
    """Its shadow and its ring."""


class Figures:
    def __init__(self, dressing: Dressing, sheets: Sheets, recipes: Recipes) -> None:
        self._dressing, self._sheets, self._recipes = dressing, sheets, recipes
        self._strips: dict[tuple[str, Pose, int], list[str]] = {}

    def place(self, figure: Figure, rotation: int, number: int) -> Placed:
        """Return a figure's items. Its body's owner is `number`, as it stands in no one cell."""
        x, y = project(figure.at, rotation, EIGHTHS)
        key = self._key(figure, rotation)
        opacity = round(min(max(figure.opacity, 0), 1) * OPACITIES)
        looks = self._recipes.number(body, figure.look, self._frame(figure, rotation), opacity, figure.flash)
        under = self._recipes.number(base, figure.ring, figure.side, opacity)
        ground = y + self._drop(figure, rotation)
        return Placed(
            figure,
            (round(x), round(y), key + Order.FIGURE, looks, 1, 0, number, Kind.FIGURE),
            (round(x), round(ground), key + Order.RING, under, 1, 0, 0, Kind.MARK),
        )

    def _drop(self, figure: Figure, rotation: int) -> float:
        """Return how far below a figure in the air its shadow falls."""
        if figure.pose not in (Pose.CLIMB, Pose.JUMP) or not figure.step:
            return 0
        below = min(figure.step, key=lambda tile: math.dist(tile, figure.at[:2]))
        gap = figure.at.z - self._dressing.board.height(below)
        return project(Spot(0, 0, -max(gap, 0)), rotation, EIGHTHS)[1]

    def _key(self, figure: Figure, rotation: int) -> int:
        at = figure.at
        tiles = figure.step or ((round(at.x), round(at.y)),) * 2
        level = math.floor(at.z + 0.05)
        for tile in tiles:
            if self._dressing.slopes.get(tile, Slope()).form is not Form.FLAT:
                level = max(level, self._dressing.board.height(tile) + 1)
        far, near = sorted(round(sum(turned(*tile, rotation))) for tile in tiles)
        if near - far == 2:
            # Straight at the viewer. The nearer tile must not cut its feet off, nor it pass through a corner.
            along = (sum(turned(at.x, at.y, rotation)) - far) / 2
            far = near if along >= (0.5 if self._rounds_an_obstacle(*tiles) else 0.3) else far
        return sort_key(far, level, Order.FACE)

    def _rounds_an_obstacle(self, start: Tile, end: Tile) -> bool:
        board = self._dressing.board
        lowest = min(board.height(start), board.height(end))
        corners = ((start[0], end[1]), (end[0], start[1]))
        return any(tile in board.covers or board.height(tile) > lowest for tile in corners)

    def _frame(self, figure: Figure, rotation: int) -> str:
        x, y = turned(*figure.heading, rotation)
        wanted = (figure.look, figure.pose, round(math.atan2(y, x) / math.tau * FACINGS) % FACINGS)
        if wanted not in self._strips:
            self._strips[wanted] = self._strip(*wanted)
        strip = self._strips[wanted]
        return strip[min(max(int(figure.phase * len(strip)), 0), len(strip) - 1)]

    def _strip(self, look: str, pose: Pose, facing: int) -> list[str]:
        names = self._sheets.names(f"figures/{look}")
        for shown in (pose, Pose.IDLE):
            for turn in (0, -1, 1, -2, 2):
                prefix = f"{shown}/{(facing + turn) % FACINGS}/"
                if count := sum(name.startswith(prefix) for name in names):
                    return [f"{prefix}{n}" for n in range(count)]
        return [""]


def body(kit: Kit, look: str, frame: str, opacity: int, flash: bool) -> Sprite:
    sprite = (kit.frame(f"figures/{look}", frame) if frame else _pawn(kit)).copy()
    if flash:
        sprite.surface.fill(FLASH, special_flags=pygame.BLEND_RGB_ADD)
    return _faded(sprite, opacity)


def _pawn(kit: Kit) -> Sprite:
    """Stand in for a look that has no sheet, as in a save from a later release."""
    unit = kit.pixels(8)
    surface = blank((6 * unit, 11 * unit))
    pygame.draw.polygon(surface, (200, 196, 186), [(3 * unit, unit), (6 * unit, 11 * unit), (0, 11 * unit)])
    pygame.draw.circle(surface, (226, 222, 212), (3 * unit, 2 * unit), 2 * unit)
    return Sprite(surface, (3 * unit, 10 * unit))


def base(kit: Kit, ring: Colour | None, side: Side, opacity: int) -> Sprite:
    x, y = kit.get(canvas.plane, False)
    anchor = canvas.anchor(kit)
    sprite = stencil(step(np.hypot(x - 0.05, y + 0.04), 0.35, 0.16) * 0.45, anchor, SHADOW)
    if ring:
        pixel = 1 / (kit.half_height * math.sqrt(2))
        half = max(0.028, 0.7 * pixel)
        radius = np.hypot(x, y) - RING_RADIUS
        off = np.abs(radius) - half
        if side is Side.ENEMY:
            # Teeth, so that the sides differ by more than colour.
            between = np.abs(np.arctan2(y, x) / math.tau * 8 % 1 - 0.5)
            off = np.maximum(
                -radius - half - 0.02, radius + 0.02 - half - np.maximum(between - 0.24, 0) * 0.45
            )
        sprite.stamp(stencil(step(off, 2 * pixel, 0) * 0.5, anchor, SHADOW))
        sprite.stamp(stencil(step(off, pixel / 2, -pixel / 2), anchor, ring))
    return _faded(sprite, opacity)


def _faded(sprite: Sprite, opacity: int) -> Sprite:
    if opacity < OPACITIES:
        sprite.surface.fill((255, 255, 255, 255 * opacity // OPACITIES), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
