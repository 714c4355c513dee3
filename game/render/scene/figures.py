"""Figures as items: which frame each shows, what is at its feet, and its place in the order."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import count, takewhile

import numpy as np
import pygame

from game.content.appearance import Appearance
from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import Spot, project, turned
from game.render.people.figures import personal_frame
from game.render.scene import items, sleep
from game.render.scene.items import Z_PER_LEVEL, Items, Kind, Order, Recipes, sort_key
from game.render.sprites import tile_plane
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import stencil, step, zigzag
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import EIGHTHS, Sprite, blank, outlined, scaled
from game.render.stage import Colour, Figure, Pose
from game.render.terrain.atmosphere import atmospheres
from game.render.terrain.light import long_shadow
from game.render.terrain.slopes import Form, Slope
from game.render.terrain.tile_art import TileArt
from game.terms import Side

FACINGS = 8
OPACITIES = 16
REACH = 480
"""No figure or its shadow extends further from its feet, in pixels at zoom 1."""
SHADOW = (12, 16, 38)
RING_RADIUS = 0.37
FLASH = (150, 140, 120)
HALO = (255, 250, 232, 124)
"""A pale line round a figure's dark outline. One of the two shows on any ground."""
SHADOW_ALPHA = 84


class Figures:
    def __init__(self, art: TileArt, sheets: Sheets, recipes: Recipes) -> None:
        self._art, self._recipes = art, recipes
        self._shadow_length = atmospheres()[art.board.biome].shadow_length
        self._strip = lru_cache(maxsize=1024)(partial(strip_of, sheets))

    def items_in(self, area: pygame.Rect, rotation: int, figures: Sequence[Figure]) -> Items:
        """Return the items of the figures near an area. Each one's LAMP is its figure's index."""
        near, rows = area.inflate(2 * REACH, 2 * REACH), []
        # The fallen come first, so that whoever stands on their tile is drawn over them.
        for number, figure in sorted(enumerate(figures), key=lambda each: each[1].solid):
            if near.collidepoint(project(figure.at, rotation, 1, self._art.board.looks.level_pixels)):
                rows += self._rows(figure, number, rotation)
        return np.array(rows, np.int32).reshape(-1, items.COLUMNS)

    def _rows(self, figure: Figure, number: int, rotation: int) -> list[tuple[int, ...]]:
        at, recipe = figure.at, self._recipes.number
        x, y = map(round, project(Spot(at.x, at.y), rotation, EIGHTHS))
        tile, ground = (round(at.x), round(at.y)), at.z
        if figure.step and figure.pose in (Pose.CLIMB, Pose.JUMP):
            ground = min(
                at.z, self._art.board.height(min(figure.step, key=lambda tile: math.dist(tile, at[:2])))
            )
        diagonal, level = sorted_as(self._art, at, *(figure.step or (tile, tile)), rotation)
        strip = self._strip(figure.look, figure.pose, figure.heading, rotation)
        frame = strip[min(max(int(figure.phase * len(strip)), 0), len(strip) - 1)]
        opacity = round(min(max(figure.opacity, 0), 1) * OPACITIES)
        parts = [
            (ground, Order.RING, Kind.MARK, recipe(base, figure.ring, figure.side, opacity)),
            (
                at.z,
                Order.FIGURE,
                Kind.FIGURE,
                recipe(body, figure.look, frame, opacity, figure.flash, figure.solid, figure.appearance),
            ),
        ]
        if figure.solid and ground == level:
            parts.append(
                (
                    ground,
                    Order.SHADOW,
                    Kind.SHADOW,
                    recipe(shadow, figure.look, strip[0], opacity, self._shadow_length),
                )
            )
        if figure.asleep and opacity == OPACITIES:
            parts.append((at.z, Order.AIR, Kind.MARK, recipe(sleep.snores)))
        rows: list[tuple[int, ...]] = []
        for z, order, kind, looks in parts:
            key, lamp = sort_key(diagonal, level, order), number * (kind is Kind.FIGURE)
            frames = sleep.FRAMES if order is Order.AIR else 1
            rows.append((x, y, round(z * Z_PER_LEVEL), key, level, looks, frames, 0, lamp, int(kind), 0))
        return rows


def sorted_as(art: TileArt, at: Spot, start: Tile, end: Tile, rotation: int) -> tuple[int, int]:
    """Return the diagonal and the level of a figure that is between two tiles."""
    level = math.floor(at.z + 0.05)
    for tile in (start, end):
        if art.slopes.get(tile, Slope()).form is not Form.FLAT:
            level = max(level, art.board.height(tile) + 1)
    far, near = sorted(round(sum(turned(*tile, rotation))) for tile in (start, end))
    if near - far == 2:
        # Straight at the viewer. The nearer tile must not cut its feet off, nor it pass through a corner.
        along = (sum(turned(at.x, at.y, rotation)) - far) / 2
        far = near if along >= (0.5 if _rounds_an_obstacle(art.board, start, end) else 0.3) else far
    return far, level


def _rounds_an_obstacle(board: Board, start: Tile, end: Tile) -> bool:
    lowest = min(board.height(start), board.height(end))
    corners = ((start[0], end[1]), (end[0], start[1]))
    return any(tile in board.covers or board.height(tile) > lowest for tile in corners)


def strip_of(sheets: Sheets, look: str, pose: Pose, heading: tuple[float, float], rotation: int) -> list[str]:
    """Return the frames of a pose, in the nearest facing that the sheet has."""
    x, y = turned(*heading, rotation)
    facing = round(math.atan2(y, x) / math.tau * FACINGS)
    for shown in (pose, Pose.IDLE):
        for turn in (0, -1, 1, -facing):
            names = (f"{shown}/{(facing + turn) % FACINGS}/{n}" for n in count())
            if strip := list(takewhile(partial(sheets.has, f"figures/{look}"), names)):
                return strip
    return [""]


def frame_of(context: PaintContext, look: str, frame: str, appearance: Appearance | None = None) -> Sprite:
    if not frame:
        return _pawn(context)
    return scaled(personal_frame(context.sheets, look, frame, appearance), context.zoom)


def body(
    context: PaintContext,
    look: str,
    frame: str,
    opacity: int,
    flash: bool,
    haloed: bool,
    appearance: Appearance | None = None,
) -> Sprite:
    sprite = frame_of(context, look, frame, appearance)
    if flash:
        sprite.surface.fill(FLASH, special_flags=pygame.BLEND_RGB_ADD)
    return faded(outlined(sprite, HALO, 1 + (context.zoom > 1)) if haloed else sprite, opacity)


def shadow(context: PaintContext, look: str, frame: str, opacity: int, length: float) -> Sprite:
    sprite = long_shadow(frame_of(context, look, frame), length)
    sprite.surface.fill((0, 0, 0, SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    sprite.surface.fill(SHADOW, special_flags=pygame.BLEND_RGB_ADD)
    return faded(sprite, opacity)


def _pawn(context: PaintContext) -> Sprite:
    """Stand in for a look that has no sheet, as in a save from a later release."""
    unit = max(context.pixels(8), 1)
    surface = blank((6 * unit, 11 * unit))
    pygame.draw.polygon(surface, (200, 196, 186), [(3 * unit, unit), (6 * unit, 11 * unit), (0, 11 * unit)])
    pygame.draw.circle(surface, (226, 222, 212), (3 * unit, 2 * unit), 2 * unit)
    return Sprite(surface, (3 * unit, 10 * unit))


def base(context: PaintContext, ring: Colour | None, side: Side, opacity: int) -> Sprite:
    x, y = context.get(tile_plane.plane)
    anchor = tile_plane.anchor(context)
    sprite = stencil(step(np.hypot(x - 0.05, y + 0.04), 0.35, 0.16) * 0.45, anchor, SHADOW)
    if ring:
        pixel = 1 / (context.half_height * math.sqrt(2))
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
    return faded(sprite, opacity)


def faded(sprite: Sprite, opacity: int) -> Sprite:
    if opacity < OPACITIES:
        sprite.surface.fill((255, 255, 255, 255 * opacity // OPACITIES), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
