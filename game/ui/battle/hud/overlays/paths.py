"""Lines over the board: a path with the cost of each climb, the ways further on, and an aim."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import fmean
from typing import NamedTuple

import pygame

from game.analysis.footholds import Footholds
from game.analysis.hazards import Cause, Danger
from game.analysis.march import March
from game.input.offer import Journey
from game.input.orders import Orders
from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.playback.clip import CHEST
from game.render.playback.motion import between
from game.render.stage import Colour
from game.rules.model.events import Gait
from game.rules.model.options import MOVE, Option
from game.rules.model.view import View
from game.text import decimal, tr, trn
from game.ui.battle.hud import labels
from game.ui.battle.hud.overlays.markers import on_screen
from game.ui.battle.hud.overlays.spacing import Spacing
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas, Point
from game.ui.toolkit.theme import GRID
from game.ui.toolkit.widgets import signed, tag

CLIMB_ICONS = {
    Gait.LEDGE: "ledge",
    Gait.LADDER: "ladder",
    Gait.CRAWL: "climb",
    Gait.CLIMB: "climb",
    Gait.JUMP: "jump",
}
DOT_PITCH = 11
THICK, THIN = 3.5, 1.6


class Label(NamedTuple):
    text: str
    at: Point
    colour: Colour
    icon: str | None = None


def draw_labels(canvas: Canvas, found: Sequence[Label], spacing: Spacing) -> None:
    """They keep clear of shields, of plates and of each other."""
    for text, at, colour, icon in found:
        tag(canvas, text, spacing.for_tag(canvas, text, at), colour, icon)


def draw_plan(canvas: Canvas, camera: Camera, orders: Orders, preview: Preview, time: float) -> list[Label]:
    """Draw the lines, and return their labels, which go over all else."""
    return list(_draw_lines(canvas, camera, orders, preview, time))


def _draw_lines(
    canvas: Canvas, camera: Camera, orders: Orders, preview: Preview, time: float
) -> Iterator[Label]:
    chosen, board = preview.chosen, orders.view.board
    if preview.tile is not None and orders.unit and not preview.march:
        for journey in sorted(preview.journeys, key=lambda each: each is preview.journey):
            yield from _draw_journey(
                canvas, camera, orders, orders.unit.tile, journey, journey is preview.journey
            )
    if preview.march:
        _draw_march(canvas, camera, orders, preview.march)
    for each in preview.footholds:
        yield from _draw_footholds(canvas, camera, orders, each)
    if approach := preview.approach:
        _draw_aim(canvas, camera, approach.view, approach.then, time)
        chosen = approach.move
    if chosen and chosen.path:
        # A certain danger brings up a card, which has the price.
        priced = not (preview.journeys or any(danger.certain for danger in preview.dangers))
        yield from _draw_move(canvas, camera, orders, chosen, priced)
        yield from _draw_dangers(canvas, camera, orders, preview.dangers)
        if wakes := preview.exposure.wakes:
            text = trn("Wakes {count} sleeper", "Wakes {count} sleepers", len(wakes))
            yield Label(text, on_screen(canvas, camera, board, chosen.tile, 5.5 * GRID), theme.BAD, "warning")
    elif chosen:
        _draw_aim(canvas, camera, orders.view, chosen, time)
    for waypoint in preview.waypoints:
        if chosen is None and waypoint is preview.waypoints[-1]:
            yield from _draw_move(canvas, camera, orders, waypoint, priced=True)
        yield Label(tr("via"), on_screen(canvas, camera, board, waypoint.tile), theme.TEXT)


def _draw_move(
    canvas: Canvas, camera: Camera, orders: Orders, option: Option, priced: bool
) -> Iterator[Label]:
    rules, view = orders.rules, orders.view
    board, unit = view.board, view.units[option.mover or option.unit]
    walking = option.action == MOVE
    colour = theme.OTHER_WAYS if not walking else theme.DASH_RANGE if option.ends_turn else theme.MOVE_RANGE
    draw_line(canvas, camera, board, (unit.tile, *option.path), colour, THICK)
    # What the climbs cost does not matter to a walk that is known to leave an attack.
    if not walking or orders.approach:
        return
    for origin, tile in pairwise((unit.tile, *option.path)):
        if rise := rules.levels_above(board, tile, origin):
            cost = rules.steps(board, unit).path_halves(origin, [tile]) / 2
            middle = between(standing_spot(board, origin), standing_spot(board, tile), 0.5)
            foot = min(origin, tile, key=lambda each: (board.height(each), each not in board.ways))
            icon = CLIMB_ICONS.get(rules.gait(board, unit, origin, tile)) or labels.way_icon(board, foot)
            x, y = canvas.to_points(camera.to_screen(middle))
            yield Label(
                tr("{levels} for {cost}", levels=signed(rise), cost=decimal(cost)),
                (x + 6 * GRID, y + GRID),
                theme.TEXT,
                icon,
            )
    if priced:
        yield Label(option.price, on_screen(canvas, camera, board, option.tile, 3 * GRID), colour)


def _draw_dangers(
    canvas: Canvas, camera: Camera, orders: Orders, dangers: Sequence[Danger]
) -> Iterator[Label]:
    """Mark where a walk would draw a known reaction or set off a trap, and what awaits at its end."""
    content = orders.rules.content
    # A marked attack has its own tag, and its stripes.
    for tile, here in groupby(
        (each for each in dangers if each.cause is not Cause.MARK), lambda each: each.tile
    ):
        danger, at = next(here), on_screen(canvas, camera, orders.view.board, tile, 2.5 * GRID)
        yield Label(labels.danger_name(content, danger), at, theme.BAD, labels.danger_icon(content, danger))


def _draw_journey(
    canvas: Canvas, camera: Camera, orders: Orders, start: Tile, journey: Journey, chosen: bool
) -> Iterator[Label]:
    board, hops, numbered = orders.view.board, journey.way.hops, orders.rules.wording.turn.numbered
    draw_line(
        canvas,
        camera,
        board,
        (start, *(hop.tile for hop in hops)),
        theme.TEXT if chosen else theme.MUTED,
        THIN,
    )
    for turn, leg in groupby(hops, key=lambda hop: hop.turn) if chosen else ():
        *_, last = leg
        yield Label(
            tr(numbered, number=turn),
            on_screen(canvas, camera, board, last.tile, -2.5 * GRID),
            theme.TEXT,
        )


def _draw_march(canvas: Canvas, camera: Camera, orders: Orders, march: March) -> None:
    """One line shows the way. One for each of the party would be a tangle."""
    view, paths = orders.view, march.paths
    name = max(
        paths, key=lambda name: (view.units[name] == orders.unit and bool(paths[name]), len(paths[name]))
    )
    if paths[name]:
        draw_line(canvas, camera, view.board, (view.units[name].tile, *paths[name]), theme.MOVE_RANGE, THICK)


def _draw_footholds(canvas: Canvas, camera: Camera, orders: Orders, footholds: Footholds) -> Iterator[Label]:
    item = orders.rules.content.items[footholds.tether.item]
    places = [on_screen(canvas, camera, orders.view.board, tile) for tile in footholds.tiles]
    if places:
        at = fmean(x for x, _ in places), max(y for _, y in places) + 4 * GRID
        yield Label(tr("Stand here to use the {item}", item=tr(item.title)), at, theme.ACCENT, item.icon)


def draw_line(
    canvas: Canvas, camera: Camera, board: Board, tiles: Sequence[Tile], colour: Colour, width: float
) -> None:
    spots = [spot for step in pairwise(tiles) for spot in _corners(board, *step)]
    # The line starts clear of the figure's feet.
    pixels = [camera.to_screen(spot) for spot in (between(spots[0], spots[1], 0.7), *spots[1:])]
    for paint, points in ((theme.INK, width + 3), (colour, width)):
        thickness = max(1, round(points * canvas.scale))
        for start, end in pairwise(pixels):
            pygame.draw.aaline(canvas.surface, paint, start, end, thickness)
        pygame.draw.aacircle(canvas.surface, paint, pixels[-1], thickness * 0.6 + 3 * canvas.scale)


def _corners(board: Board, origin: Tile, tile: Tile) -> list[Spot]:
    """Follow the ground from one tile to the next, straight up or down any face between them."""
    start, end = standing_spot(board, origin), standing_spot(board, tile)
    edge = between(start, end, 0.5)
    if abs(start.z - end.z) < 1:
        return [start, edge._replace(z=max(start.z, end.z)), end]
    return [start, edge._replace(z=start.z), edge._replace(z=end.z), end]


def _draw_aim(canvas: Canvas, camera: Camera, view: View, option: Option, time: float) -> None:
    feet = (standing_spot(view.board, tile) for tile in (view.units[option.unit].tile, option.tile))
    start, end = (
        pygame.Vector2(camera.to_screen(spot._replace(z=spot.z + lift)))
        for spot, lift in zip(feet, (CHEST, CHEST if option.target else 0), strict=True)
    )
    pitch, length = DOT_PITCH * canvas.scale, start.distance_to(end)
    for dot in range(2, int(length / pitch) - 2):
        centre = start.move_towards(end, (dot + time * 2 % 1) * pitch)
        pygame.draw.aacircle(canvas.surface, theme.INK, centre, 3.2 * canvas.scale)
        pygame.draw.aacircle(canvas.surface, theme.ACCENT, centre, 2 * canvas.scale)
