"""Marks over the board: the objective, what is to come, last sightings, and rising words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import hypot, sin
from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, FRect, Rect, Vector2, draw

from game.analysis import hazards
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.render.camera import Camera, Spot, turned
from game.render.ground import standing_spot
from game.render.playback.effect_drawing import draw_effect
from game.render.playback.effects import FloatingText, VisualEffect
from game.render.playback.resting import SIDE_COLOURS
from game.render.sprites.sprite import Sprite, size_of
from game.render.sprites.store import Store
from game.render.stage import Colour
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.battle.floating_text import draw_floating_text
from game.ui.battle.ground_marks import Signpost
from game.ui.battle.hud import labels, objectives
from game.ui.toolkit import theme
from game.ui.toolkit.cached_panel import RecordingCanvas
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import GRID, Size
from game.ui.toolkit.widgets import tag

FIGURE_HEIGHT = 120
"""In pixels at zoom 1."""
PLATE_HEIGHT = 24
"""In points: the room for a health bar over a head."""
_BADGES = Store[Sprite](1 << 20, size_of)


class VisibleArea(NamedTuple):
    """Where the board shows."""

    middle: FRect
    """In points. No fixed panel covers it."""
    panels: Sequence[Rect]
    """In pixels, as they were last drawn."""


def on_screen(canvas: Canvas, camera: Camera, board: Board, tile: Tile, down: float = 0) -> Point:
    """Return where the feet of a figure on a tile are drawn, or a place `down` points below them."""
    x, y = canvas.to_points(camera.to_screen(standing_spot(board, tile)))
    return x, y + down


def draw_falls(canvas: Canvas, camera: Camera, view: View, tiles: Iterable[Tile]) -> None:
    """Mark the tiles from which a unit could be pushed off."""
    for tile in sorted(tiles):
        at = on_screen(canvas, camera, view.board, tile)
        badge(canvas, at, "fall", theme.BAD, 18)


def draw_objective(canvas: Canvas, camera: Camera, view: View, area: VisibleArea, time: float) -> None:
    """Fly a flag over the objective. When that is off screen, the flag waits at the nearest edge."""

    def fly(tile: Tile, icon: str, height: float) -> None:
        x, y = on_screen(canvas, camera, view.board, tile)
        badge_within(canvas, area, (x, y - height + 3 * sin(time * 2.5)), icon, theme.ACCENT, 32)

    over_a_figure = 16 + FIGURE_HEIGHT * camera.zoom / canvas.scale
    for tile in objectives.marked_props(view):
        fly(tile, "target", over_a_figure)
    if tiles := objectives.flagged_tiles(view):
        heights = _heights_clear_of_figures(view, camera.rotation, over_a_figure + PLATE_HEIGHT)
        tile = _flag_tile(tiles, frozenset(heights))
        icon = (
            "report" if objectives.report_is_dropped(view) else "exit" if tiles == view.board.exit else "flag"
        )
        fly(tile, icon, heights.get(tile, 28))


def _heights_clear_of_figures(view: View, rotation: int, overhead: float) -> dict[Tile, float]:
    """Return another height for each flag that would cover a figure: low before it, high on or behind it."""
    dx, dy = map(round, turned(1, 1, -rotation))
    tiles = [unit.tile for unit in view.units.values()]
    before = [(x + dx, y + dy) for x, y in tiles]
    behind = [(x - dx, y - dy) for x, y in tiles]
    return dict.fromkeys(before, 0.0) | dict.fromkeys(tiles + behind, overhead)


def draw_signposts(
    canvas: Canvas, camera: Camera, view: View, area: VisibleArea, signposts: Iterable[Signpost]
) -> None:
    taken = frozenset(
        [*(unit.tile for unit in view.units.values()), *(prop.tile for prop in view.props.values())]
    )
    for post in signposts:
        tile = _flag_tile(post.tiles, taken)
        x, y = on_screen(canvas, camera, view.board, tile)
        y -= 16 + FIGURE_HEIGHT * camera.zoom / canvas.scale * (tile in taken)
        if post.urgent and not area.middle.collidepoint(x, y):
            badge_within(canvas, area, (x, y), post.icon, post.colour, 26)
        else:
            tag(canvas, post.label, (x, y), post.colour, post.icon)


def draw_arrivals(canvas: Canvas, camera: Camera, view: View, area: VisibleArea) -> None:
    """Those that are off screen wait at the nearest edge."""
    for side, tile in ((each.side, each.tile) for each in view.arrivals):
        x, y = on_screen(canvas, camera, view.board, tile)
        badge_within(canvas, area, (x, y - 14), "arrivals", SIDE_COLOURS[side], 26)


def draw_marks(canvas: Canvas, camera: Camera, rules: Ruleset, view: View) -> None:
    """Say when each marked attack lands, under the feet of whoever stands on it."""
    for prop in {prop.tile: prop for prop in hazards.marks(rules, view)}.values():
        x, y = on_screen(canvas, camera, view.board, prop.tile)
        icon = rules.content.props[prop.type].icon
        tag(canvas, labels.when_it_lands(view, prop), (x, y + 3.5 * GRID), theme.BAD, icon)


def draw_front(canvas: Canvas, camera: Camera, view: View, front: frozenset[Tile], tile: Tile | None) -> None:
    """Stand a shield on the ground that its bearer faces."""
    if tile and front and (bearer := view.unit_at(tile)):
        reach = 1.4 / (hypot(*bearer.facing) or 1)
        dx, dy = bearer.facing if any(bearer.facing) else turned(0.7, 0.7, -camera.rotation)
        spot = Spot(tile[0] + dx * reach, tile[1] + dy * reach, view.board.height(tile))
        badge(canvas, canvas.to_points(camera.to_screen(spot)), "shield", theme.TEXT, 26)


@lru_cache(maxsize=4)
def _flag_tile(tiles: frozenset[Tile], taken: frozenset[Tile]) -> Tile:
    middle = round(sum(x for x, _ in tiles) / len(tiles)), round(sum(y for _, y in tiles) / len(tiles))
    return min(sorted(tiles), key=lambda each: (each in taken, distance_squared(each, middle)))


def draw_last_seen(canvas: Canvas, camera: Camera, view: View) -> None:
    for tile in view.last_seen.values():
        x, y = on_screen(canvas, camera, view.board, tile)
        canvas.floating("?", (x, y - GRID), Size.LARGE, SIDE_COLOURS[view.side.opponent])


def draw_effects(canvas: Canvas, camera: Camera, effects: Iterable[tuple[VisualEffect, float]]) -> None:
    # Words come last, so that no dust hides them.
    for effect, t in sorted(effects, key=lambda each: isinstance(each[0], FloatingText)):
        if isinstance(effect, FloatingText):
            draw_floating_text(canvas, camera, effect, t)
        else:
            draw_effect(canvas.surface, camera, canvas.sheets, effect, t)


def badge(canvas: Canvas, centre: tuple[float, float], icon: str, colour: Colour, side: float) -> None:
    picture = _BADGES.get((canvas.scale, icon, colour, side), _badge_picture, canvas, icon, colour, side)
    place = picture.rect_at((round(centre[0] * canvas.scale), round(centre[1] * canvas.scale)))
    canvas.surface.blit(picture.surface, place.topleft, special_flags=BLEND_PREMULTIPLIED)


def badge_within(
    canvas: Canvas, area: VisibleArea, centre: tuple[float, float], icon: str, colour: Colour, side: float
) -> None:
    """Hold a badge at the edge of the area if its place is hidden, pointing there."""
    rect = FRect(0, 0, side, side).move_to(center=centre)
    shows = canvas.area.contains(rect) and canvas.to_pixels(rect).collidelist(area.panels) < 0
    place = centre if shows else rect.clamp(area.middle.inflate(-2 * GRID, -2 * GRID)).center
    away = Vector2(centre) - place
    if away.length() > side / 2:
        away.scale_to_length(side / 2)
        corners = (away * 1.7, away.rotate(35) * 1.05, away.rotate(-35) * 1.05)
        arrow = [(corner + place) * canvas.scale for corner in corners]
        draw.polygon(canvas.surface, theme.INK, arrow, max(round(3 * canvas.scale), 1))
        draw.polygon(canvas.surface, colour, arrow)
    badge(canvas, place, icon, colour, side)


def _badge_picture(canvas: Canvas, icon: str, colour: Colour, side: float) -> Sprite:
    canvas = RecordingCanvas(canvas)
    canvas.box(FRect(0, 0, side, side).move_to(center=(0, 0)), theme.PANEL, (*colour, 200), corner=side / 2)
    canvas.icon(icon, (0, 0), side * 0.62, colour)
    return canvas.flattened()
