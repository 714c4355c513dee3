"""Figures as items: which frame each shows, what is at its feet, and its place in the order."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import count, takewhile
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import pygame

from game.level.grid import Tile
from game.render import canvas
from game.render.camera import LEVEL, Spot, project, turned
from game.render.dressing import Dressing
from game.render.items import Kind, Order, Recipes, sort_key
from game.render.kit import EIGHTHS, Kit, sheet_frame, stencil, step, zigzag
from game.render.sheets import Sheets
from game.render.slopes import Form, Slope
from game.render.sprite import Sprite, blank
from game.render.stage import Colour, Figure, Pose
from game.terms import Side

FACINGS = 8
OPACITIES = 16
REACH = 256
"""No figure extends further from its feet, in pixels at zoom 1."""
SHADOW = (12, 16, 38)
RING_RADIUS = 0.37
FLASH = (150, 140, 120)

Row = tuple[int, ...]


class Placed(NamedTuple):
    figure: Figure
    body: Row
    base: Row
    """Its shadow and its ring."""


class Stance(NamedTuple):
    """Where a figure is drawn and sorted. X and Y are as in an item."""

    x: int
    y: int
    ground: int
    key: int


class Figures:
    def __init__(self, dressing: Dressing, sheets: Sheets, recipes: Recipes) -> None:
        self._dressing, self._sheets, self._recipes = dressing, sheets, recipes
        # Most figures stand still in most frames.
        self._stance = lru_cache(maxsize=512)(self._find_stance)
        self._strip = lru_cache(maxsize=1024)(self._find_strip)

    def place_all(self, figures: Sequence[Figure], rotation: int, area: pygame.Rect) -> dict[int, Placed]:
        """Return the items of the figures near an area, by the number that stands as each one's owner."""
        near = area.inflate(2 * REACH, 2 * REACH)
        placed = {}
        # The fallen come first, so that whoever stands on their tile is drawn over them.
        for number, figure in enumerate(sorted(figures, key=attrgetter("solid"))):
            x, y, ground, key = self._stance(figure.at, figure.step, figure.pose, rotation)
            if near.collidepoint(x // EIGHTHS, y // EIGHTHS):
                strip = self._strip(figure.look, figure.pose, figure.heading, rotation)
                frame = strip[min(max(int(figure.phase * len(strip)), 0), len(strip) - 1)]
                opacity = round(min(max(figure.opacity, 0), 1) * OPACITIES)
                looks = self._recipes.number(body, figure.look, frame, opacity, figure.flash)
                under = self._recipes.number(base, figure.ring, figure.side, opacity)
                # Each is its own sketch, since a figure must never be missing.
                placed[number] = Placed(
                    figure,
                    (x, y, key + Order.FIGURE, looks, 1, number, 0, int(Kind.FIGURE), looks),
                    (x, ground, key + Order.RING, under, 1, number, 0, int(Kind.MARK), under),
                )
        return placed

    def _find_stance(self, at: Spot, step: tuple[Tile, Tile] | None, pose: Pose, rotation: int) -> Stance:
        x, y = project(at, rotation, EIGHTHS)
        ground = y
        if step and pose in (Pose.CLIMB, Pose.JUMP):
            below = self._dressing.board.height(min(step, key=lambda tile: math.dist(tile, at[:2])))
            ground += max(at.z - below, 0) * LEVEL * EIGHTHS
        tile = round(at.x), round(at.y)
        return Stance(round(x), round(y), round(ground), self._key(at, *(step or (tile, tile)), rotation))

    def _key(self, at: Spot, start: Tile, end: Tile, rotation: int) -> int:
        level = math.floor(at.z + 0.05)
        for tile in (start, end):
            if self._dressing.slopes.get(tile, Slope()).form is not Form.FLAT:
                level = max(level, self._dressing.board.height(tile) + 1)
        far, near = sorted(round(sum(turned(*tile, rotation))) for tile in (start, end))
        if near - far == 2:
            # Straight at the viewer. The nearer tile must not cut its feet off, nor it pass through a corner.
            along = (sum(turned(at.x, at.y, rotation)) - far) / 2
            far = near if along >= (0.5 if self._rounds_an_obstacle(start, end) else 0.3) else far
        return sort_key(far, level, Order.FACE)

    def _rounds_an_obstacle(self, start: Tile, end: Tile) -> bool:
        board = self._dressing.board
        lowest = min(board.height(start), board.height(end))
        corners = ((start[0], end[1]), (end[0], start[1]))
        return any(tile in board.covers or board.height(tile) > lowest for tile in corners)

    def _find_strip(self, look: str, pose: Pose, heading: tuple[float, float], rotation: int) -> list[str]:
        """Return the frames of a pose, in the nearest facing that the sheet has."""
        x, y = turned(*heading, rotation)
        facing = round(math.atan2(y, x) / math.tau * FACINGS)
        for shown in (pose, Pose.IDLE):
            for turn in (0, -1, 1):
                names = (f"{shown}/{(facing + turn) % FACINGS}/{n}" for n in count())
                if strip := list(takewhile(partial(self._sheets.has, f"figures/{look}"), names)):
                    return strip
        return [""]


def body(kit: Kit, look: str, frame: str, opacity: int, flash: bool) -> Sprite:
    sprite = sheet_frame(kit, f"figures/{look}", frame) if frame else _pawn(kit)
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
            between = zigzag(np.arctan2(y, x) / math.tau * 8)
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
