"""Marks over the board: the path, the cover at its end, the objective and rising words."""

from collections.abc import Iterable
from itertools import pairwise
from math import sin

import pygame
from pygame import FRect

from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.playback.clips import CHEST
from game.render.playback.flourishes import Flourish, Word, draw_flourish
from game.render.playback.motion import between
from game.render.playback.still import SIDE_COLOURS
from game.rules.actions import Action
from game.rules.events import Gait
from game.rules.objectives import objective_tiles
from game.rules.options import Option
from game.rules.ruleset import Ruleset
from game.rules.units import Status
from game.rules.view import View
from game.rules.vision import unit_sight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hud import labels
from game.ui.theme import GRID, Size
from game.ui.widgets import signed, tag

CLIMB_ICONS = {Gait.WALK: "ramp", Gait.LEDGE: "ledge", Gait.LADDER: "ladder"}
WORD_RISE = 30
DOT_PITCH = 11


def draw_path(canvas: Canvas, camera: Camera, rules: Ruleset, view: View, option: Option) -> None:
    """Draw where a move goes, with the cost of each climb and of the whole."""
    board, unit = view.board, view.units[option.mover or option.unit]
    walking = option.action is Action.MOVE
    colour = theme.OTHER_WAYS if not walking else theme.DASH_RANGE if option.ends_turn else theme.MOVE_RANGE
    steps = list(pairwise((unit.tile, *option.path)))
    spots = [spot for step in steps for spot in _corners(board, *step)]
    # The line starts clear of the figure's feet.
    pixels = [camera.to_screen(spot) for spot in (between(spots[0], spots[1], 0.7), *spots[1:])]
    for paint, width in ((theme.INK, 7), (colour, 3.5)):
        thickness = max(2, round(width * canvas.scale))
        for start, end in pairwise(pixels):
            pygame.draw.aaline(canvas.surface, paint, start, end, thickness)
        pygame.draw.aacircle(canvas.surface, paint, pixels[-1], thickness * 0.6 + 3 * canvas.scale)
    if not walking:
        return

    for origin, tile in steps:
        if rise := board.height(tile) - board.height(origin):
            cost = (rules.steps(board, unit).halves(origin, tile) or 0) / 2
            middle = between(standing_spot(board, origin), standing_spot(board, tile), 0.5)
            icon = CLIMB_ICONS.get(rules.gait(board, unit, origin, tile), "climb")
            x, y = canvas.to_points(camera.to_screen(middle))
            tag(canvas, f"{signed(rise)} for {cost:g}", (x + 6 * GRID, y + GRID), theme.TEXT, icon)
    x, y = canvas.to_points(pixels[-1])
    total = labels.move_cost(rules.wording, option.cost)
    tag(
        canvas,
        total if option.price in ("", total) else f"{total} \N{MIDDLE DOT} {option.price}",
        (x, y - 3.5 * GRID),
        colour,
    )
    _draw_watched_step(canvas, camera, rules, view, option)


def _draw_watched_step(canvas: Canvas, camera: Camera, rules: Ruleset, view: View, option: Option) -> None:
    """Warn of the first step that a known enemy on overwatch would fire at."""
    watchers = [foe for foe in view.foes_of(view.units[option.unit]) if Status.OVERWATCH in foe.statuses]
    watched = frozenset().union(*(unit_sight(rules, view.board, foe) for foe in watchers))
    if tile := next((tile for tile in option.path if tile in watched), None):
        x, y = canvas.to_points(camera.to_screen(standing_spot(view.board, tile)))
        tag(canvas, "Overwatch fires", (x, y + 2.5 * GRID), theme.BAD, "overwatch")


def _corners(board: Board, origin: Tile, tile: Tile) -> list[Spot]:
    """Follow the ground from one tile to the next, straight up or down any face between them."""
    start, end = standing_spot(board, origin), standing_spot(board, tile)
    edge = between(start, end, 0.5)
    if abs(start.z - end.z) < 1:
        return [start, edge._replace(z=max(start.z, end.z)), end]
    return [start, edge._replace(z=start.z), edge._replace(z=end.z), end]


def draw_aim(canvas: Canvas, camera: Camera, view: View, option: Option, time: float) -> None:
    """Run a dotted line from a unit to its target."""
    feet = (standing_spot(view.board, tile) for tile in (view.units[option.unit].tile, option.tile))
    start, end = (pygame.Vector2(camera.to_screen(spot._replace(z=spot.z + CHEST))) for spot in feet)
    pitch, length = DOT_PITCH * canvas.scale, start.distance_to(end)
    for dot in range(2, int(length / pitch) - 2):
        centre = start.move_towards(end, (dot + time * 2 % 1) * pitch)
        pygame.draw.aacircle(canvas.surface, theme.INK, centre, 3.2 * canvas.scale)
        pygame.draw.aacircle(canvas.surface, theme.ACCENT, centre, 2 * canvas.scale)


def draw_cover(canvas: Canvas, camera: Camera, rules: Ruleset, board: Board, tile: Tile) -> None:
    """Stand a shield on each side of a tile that has cover."""
    if not board.standable(tile):
        return
    for (dx, dy), cover in rules.cover_around(board, tile).items():
        spot = Spot(tile[0] + dx / 2, tile[1] + dy / 2, board.height(tile) + 0.55)
        _badge(canvas, canvas.to_points(camera.to_screen(spot)), f"cover_{cover}", theme.GOOD, 26)


def draw_objective(canvas: Canvas, camera: Camera, view: View, room: FRect, time: float) -> None:
    """Fly a flag over the objective. When that is off screen, the flag waits at the nearest edge."""
    tiles = objective_tiles(view)
    if not tiles:
        return
    middle = round(sum(x for x, _ in tiles) / len(tiles)), round(sum(y for _, y in tiles) / len(tiles))
    tile = min(
        sorted(tiles), key=lambda each: (view.unit_at(each) is not None, distance_squared(each, middle))
    )
    x, y = canvas.to_points(camera.to_screen(standing_spot(view.board, tile)))
    place = FRect(0, 0, 32, 32).move_to(center=(x, y - 28 + 3 * sin(time * 2.5))).clamp(room)
    _badge(canvas, place.center, "exit" if tiles == view.board.exit else "flag", theme.ACCENT, 32)


def draw_last_seen(canvas: Canvas, camera: Camera, view: View) -> None:
    for tile in view.last_seen.values():
        x, y = canvas.to_points(camera.to_screen(standing_spot(view.board, tile)))
        canvas.floating("?", (x, y - GRID), Size.LARGE, SIDE_COLOURS[view.side.opponent])


def draw_flourishes(canvas: Canvas, camera: Camera, flourishes: Iterable[tuple[Flourish, float]]) -> None:
    for flourish, t in flourishes:
        if isinstance(flourish, Word):
            x, y = canvas.to_points(camera.to_screen(flourish.at))
            y -= 2 * GRID + WORD_RISE * (1 - (1 - t) ** 3)
            size = Size.LARGE if flourish.large else Size.BODY
            canvas.floating(flourish.text, (x, y), size, flourish.colour, min(1.0, (1 - t) * 4))
        else:
            draw_flourish(canvas.surface, camera, flourish, t)


def _badge(
    canvas: Canvas, centre: tuple[float, float], icon: str, colour: tuple[int, int, int], side: float
) -> None:
    canvas.box(FRect(0, 0, side, side).move_to(center=centre), theme.PANEL, (*colour, 200), corner=side / 2)
    canvas.icon(icon, centre, side * 0.62, colour)
