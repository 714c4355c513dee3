"""Props as items. Unlike figures, they take the light and the fog of their tile."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np
import pygame

from game.level.board import HOLE, MAX_HEIGHT
from game.render.camera import HALF_WIDTH, Spot, project
from game.render.props import cut_walls
from game.render.scene import figures, items
from game.render.scene.figures import OPACITIES, REACH
from game.render.scene.items import Z_PER_LEVEL, Items, Kind, Order, Recipes, sort_key
from game.render.sprites.fragments import strewn
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import EIGHTHS, Sprite, blank, scaled
from game.render.stage import Build, Pose, PropFigure
from game.render.terrain.atmosphere import atmospheres
from game.render.terrain.slopes import Form, Slope
from game.render.terrain.tile_art import TileArt
from game.render.walls import hiding_floor
from game.terms import Biome, Side

PLACES = {
    Build.SOLID: (Order.PIECE, Kind.PROP),
    Build.FLAT: (Order.FLAT_PROP, Kind.TRIM),
    Build.DEBRIS: (Order.FLAT_PROP, Kind.TRIM),
    Build.SMOKE: (Order.SMOKE, Kind.TRIM),
    Build.OPEN: (Order.PIECE, Kind.TRIM),
}
LEAST_LIGHT = {Build.SOLID: 0, Build.OPEN: 2, Build.FLAT: 2, Build.DEBRIS: 0, Build.SMOKE: MAX_HEIGHT}
"""As a height. What has no halo would be lost in the gloom of low ground."""
SMOKE_OPACITY = 0.75
SMOKE_UNDERSIDE = (70, 72, 84, 150)
SMOKE_LIFT = 12
MOST_FRAMES = 32
PHASES = 4
"""Neighbours start their loops at different frames, so that a bank of smoke does not billow in step."""

Row = tuple[int, ...]


class PropFigures:
    def __init__(self, art: TileArt, sheets: Sheets, recipes: Recipes) -> None:
        self._level_pixels = art.board.looks.level_pixels
        self._rows = lru_cache(maxsize=1024)(partial(_rows, art, sheets, recipes))

    def items_in(self, area: pygame.Rect, rotation: int, props: Sequence[PropFigure]) -> Items:
        near = area.inflate(2 * REACH, 2 * REACH)
        rows = [
            row
            for prop in props
            if near.collidepoint(project(prop.at, rotation, 1, self._level_pixels))
            for row in self._rows(prop, rotation)
        ]
        return np.array(rows, np.int32).reshape(-1, items.COLUMNS)


def _rows(art: TileArt, sheets: Sheets, recipes: Recipes, prop: PropFigure, rotation: int) -> list[Row]:
    at, tile = prop.at, prop.tile
    size = round(prop.size * EIGHTHS)
    opacity = round(min(prop.opacity, 1) * (SMOKE_OPACITY if prop.build is Build.SMOKE else 1) * OPACITIES)
    if size <= 0 or opacity <= 0 or art.board.height(tile) == HOLE:
        return []
    x, y = map(round, project(Spot(at.x, at.y), rotation, EIGHTHS))
    diagonal, level = figures.sorted_as(art, at, *(prop.step or (tile, tile)), rotation)
    cell, height, strip = art.cells.of(tile), art.board.height(tile), _strip(sheets, prop, rotation)
    light = max(height, LEAST_LIGHT[Build.OPEN if prop.shut else prop.build])

    def row(z: float, order: Order, kind: Kind, recipe: int, frames: int = 1) -> Row:
        key = sort_key(diagonal, level, order)
        return x, y, round(z * Z_PER_LEVEL), key, level, recipe, frames, cell, cell, int(kind), light

    lies = prop.build in (Build.FLAT, Build.DEBRIS)
    slope = art.slopes.get(tile, Slope()).rotated(rotation) if lies else Slope()
    first = (tile[0] + 2 * tile[1]) % PHASES * len(strip) // PHASES
    loop = (*strip[first:], *strip[:first])
    cut = (
        bool(prop.passage)
        and art.board.biome is Biome.DUNGEON
        and bool(hiding_floor(art.board, rotation)[tile[::-1]])
    )
    picture = recipes.number(_picture, prop.look, loop, prop.build, slope, size, opacity, prop.flash, cut)
    if prop.build is Build.DEBRIS:
        picture, loop = (
            recipes.number(_debris, prop.look, strip[0], slope, (tile[0] + 2 * tile[1]) % PHASES),
            loop[:1],
        )
    order, kind = PLACES[prop.build]
    # A ramp that faces away is drawn over the rim in front of it, and would cover what lies on it.
    rows = [row(at.z, order if slope.form is Form.FLAT else Order.PROP_ON_RAMP, kind, picture, len(loop))]
    if prop.build is Build.SOLID and size == EIGHTHS:
        ground = at.z if tile in art.slopes else min(at.z, height)
        contact = recipes.number(figures.base, None, Side.PLAYER, opacity)
        rows.append(row(ground, Order.RING, Kind.MARK, contact))
        if ground == level and not prop.passage:
            length = atmospheres()[art.board.biome].shadow_length
            cast = recipes.number(figures.shadow, prop.look, strip[0], opacity, length)
            rows.append(row(ground, Order.SHADOW, Kind.SHADOW, cast))
    return rows


def _strip(sheets: Sheets, prop: PropFigure, rotation: int) -> list[str]:
    """Return the frames that it loops through at rest, or else the one that it shows now."""
    if prop.step:
        (x, y), (to_x, to_y) = prop.step
        strip = figures.strip_of(sheets, prop.look, Pose.WALK, (to_x - x, to_y - y), rotation)
        return [strip[int(prop.turns * len(strip)) % len(strip)]]
    strip = figures.strip_of(
        sheets, prop.look, Pose.IDLE, prop.passage or (1, 0), rotation * bool(prop.passage)
    )
    # A lone picture's other frames only make it breathe.
    return strip[: 1 if sheets.is_lone_picture(f"figures/{prop.look}") else MOST_FRAMES]


def _picture(
    context: PaintContext,
    look: str,
    loop: tuple[str, ...],
    build: Build,
    slope: Slope,
    size: int,
    opacity: int,
    flash: bool,
    cut: bool,
    frame: int = 0,
) -> Sprite:
    sprite = figures.body(context, look, loop[frame], opacity, flash, haloed=build is Build.SOLID)
    if cut:
        sprite = cut_walls.sunk(sprite, context.pixels(cut_walls.DOOR_LOWERED))
    if build is Build.FLAT and context.sheets.is_lone_picture(f"figures/{look}"):
        # It is anchored by its lowest edge, as if it stood.
        x, y = sprite.anchor
        sprite = Sprite(sprite.surface, (x, y - min(y // 2, context.half_height)))
    if build is Build.SMOKE:
        sprite = _with_underside(sprite, context.pixels(SMOKE_LIFT))
    if slope.form is not Form.FLAT:
        sprite = _tilted(context, sprite, slope)
    return sprite if size == EIGHTHS else scaled(sprite, size / EIGHTHS)


def _debris(context: PaintContext, look: str, frame: str, slope: Slope, variant: int) -> Sprite:
    sprite = strewn(figures.frame_of(context, look, frame), context.zoom, variant)
    return sprite if slope.form is Form.FLAT else _tilted(context, sprite, slope)


def _with_underside(sprite: Sprite, lift: int) -> Sprite:
    """Raise a cloud over a dark copy of itself, by which it shows on snow and salt."""
    surface, (x, y) = sprite
    cloud = blank((surface.width, surface.height + lift))
    cloud.blit(surface, (0, lift), special_flags=pygame.BLEND_RGBA_ADD)
    cloud.fill(SMOKE_UNDERSIDE, special_flags=pygame.BLEND_RGBA_MULT)
    cloud.blit(surface)
    return Sprite(cloud, (x, y + lift))


def _tilted(context: PaintContext, sprite: Sprite, slope: Slope) -> Sprite:
    """Lift each column of pixels to the slope under it, so that flames and steam stay upright."""
    surface, (x, y) = sprite
    across = ((np.arange(surface.width) - x) / (2 * HALF_WIDTH * context.zoom)).astype(np.float32)
    lifts = np.rint((slope.rise(across, -across) - 0.5) * context.level).astype(int)
    top = int(lifts.max())
    tilted = blank((surface.width, surface.height + top - int(lifts.min())))
    for column, lift in enumerate(lifts.tolist()):
        tilted.blit(surface, (column, top - lift), (column, 0, 1, surface.height), pygame.BLEND_RGBA_ADD)
    return Sprite(tilted, (x, y + top))
