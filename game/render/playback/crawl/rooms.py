"""The clips of a room that is found: it is lowered into place, then its sleepers are, and they wake."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import pi, sin

from game.battle.seen_events import SeenEvent
from game.level.board import HOLE
from game.level.grid import STRAIGHT, neighbours
from game.render.camera import Spot
from game.render.playback.clip import DUST, WOUND, Clip, Motion, over, text_over
from game.render.playback.effects import Sparks
from game.render.playback.gestures import shifted
from game.render.stage import Figure, NewRoom
from game.rules.model import events as ev
from game.rules.model.units import Unit
from game.rules.model.view import View

ROOM_SECONDS = 0.55
ROOM_SHOWS, ROOM_SOLID = 0.25, 0.6
"""When a room starts to fade in, once the camera is well on its way there, and when it has."""
ROOM_LIFT, FIGURE_LIFT = 2.0, 1.0
"""The levels that they come down by."""
MOST_PUFFS = 14


def laying_out(seen: SeenEvent, event: ev.Explored) -> Iterator[Clip]:
    view, board, tiles = seen.after, seen.after.board, frozenset(event.tiles)
    floor = [tile for tile in event.tiles if board.is_ground(tile)]
    if not floor:
        return
    columns, rows = zip(*floor, strict=True)
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in (columns, rows))
    height = sum(map(board.height, floor)) / len(floor)
    corners = (Spot(x, y, height) for x, y in product((left, right), (top, bottom)))
    middle = Spot((left + right) / 2, (top + bottom) / 2, height)

    def coming_down(t: float) -> NewRoom:
        shown, fallen = (max(t - ROOM_SHOWS, 0) / (end - ROOM_SHOWS) for end in (ROOM_SOLID, 1))
        return NewRoom(tiles, ROOM_LIFT * (1 - fallen**2), min(shown, 1))

    yield Clip(view, ROOM_SECONDS, focus=(*corners, middle), cue="new_room", new_room=coming_down)
    rim = [
        tile
        for tile in event.tiles
        if board.height(tile) != HOLE and not tiles.issuperset(neighbours(tile, STRAIGHT))
    ]
    spaced = rim[:: len(rim) // MOST_PUFFS + 1]
    puffs = (Sparks(over(view, tile), DUST, 60, 14, 9, seconds=0.6) for tile in spaced)
    yield Clip(view, effects=tuple(puffs))


def set_down(view: View, unit: Unit) -> Clip:
    """Lower a figure into the room that has just been found."""

    def animate(figure: Figure, t: float) -> Figure:
        return replace(lowered(figure, FIGURE_LIFT, min(t / 0.6, 1)), pose=figure.pose)

    return Clip(view, 0.42, {unit.name: Motion(animate, True)})


def lowered(figure: Figure, levels: float, t: float) -> Figure:
    return shifted(replace(figure, opacity=min(1.0, 3 * t)), up=levels * (1 - t * t))


def waking(view: View, unit: Unit) -> Clip:
    def start(figure: Figure, t: float) -> Figure:
        return shifted(replace(figure, phase=t), up=0.35 * sin(pi * t)) if t < 1 else figure

    shout = replace(text_over(view, unit, "!", WOUND, 0.9), large=True)
    return Clip(view, 0.2, {unit.name: Motion(start, True)}, effects=(shout,), cue="alert")
