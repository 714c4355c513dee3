"""Where a figure is, and in what pose, part of the way through a step."""

from dataclasses import replace
from math import pi, sin, sqrt

from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.stage import Figure, Pose
from game.rules.model.events import Gait, Stepped

WALK_SECONDS = 0.17
CLIMB_SECONDS_A_LEVEL = 0.3
TEETER_SECONDS, TEETER_SECONDS_A_LEVEL = 0.15, 0.14
SCALING = frozenset({Gait.LADDER, Gait.LEDGE, Gait.CLIMB, Gait.TETHER, Gait.CRAWL})
# How far from its tile's centre a climber hangs, so that its hands are on the face.
AT_THE_FACE = 0.28
# The shares of a climb spent getting to the face, and getting over the top.
APPROACH, TOPPING = 0.18, 0.2


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def between(a: Spot, b: Spot, t: float) -> Spot:
    return Spot(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t)


def fall_seconds(levels: int) -> float:
    return 0.32 * sqrt(levels)


def step_seconds(board: Board, step: Stepped) -> float:
    if step.gait is Gait.PUSHED_OFF:
        levels = board.height(step.origin) - board.height(step.tile)
        return TEETER_SECONDS + TEETER_SECONDS_A_LEVEL * levels + fall_seconds(levels)
    if step.gait is Gait.PUSHED:
        return 0.2
    diagonal = step.origin[0] != step.tile[0] and step.origin[1] != step.tile[1]
    if _scales(board, step):
        return 0.3 + CLIMB_SECONDS_A_LEVEL * abs(board.height(step.tile) - board.height(step.origin))
    if step.gait in (Gait.WALK, Gait.CRAWL):
        return WALK_SECONDS * (1.35 if diagonal else 1)
    return 1.3 if step.gait is Gait.FLOAT else 0.55


def stepping(figure: Figure, board: Board, step: Stepped, t: float) -> Figure:
    start, end = standing_spot(board, step.origin), standing_spot(board, step.tile)
    figure = replace(figure, step=(step.origin, step.tile))
    if _scales(board, step):
        return scaling(figure, start, end, t) if end.z > start.z else scaling(figure, end, start, 1 - t)
    if step.gait is Gait.PUSHED_OFF:
        drop = fall_seconds(board.height(step.origin) - board.height(step.tile))
        return _topple(figure, start, end, t, 1 - drop / step_seconds(board, step))
    if step.gait is Gait.PUSHED:
        at = on_ground(board, step.origin, step.tile, t)
        return replace(figure, at=at, pose=Pose.HIT, phase=t / 2)
    if step.gait is Gait.FLOAT:
        return _float(figure, start, end, t)
    if step.gait in (Gait.WALK, Gait.CRAWL):
        at = on_ground(board, step.origin, step.tile, t)
        return replace(figure, at=at, pose=Pose.WALK, phase=(figure.phase + t / 2) % 1)
    return _leap(figure, start, end, t, tumbling=step.gait is Gait.FALL)


def slipping(tile: Tile, figure: Figure, t: float) -> Figure:
    """A climb that fails: half way up the face, and off it."""
    foot = figure.at
    face = between(foot, Spot(*tile, foot.z), AT_THE_FACE)
    if t < 0.7:
        at = between(foot, face, min(1.0, t / APPROACH))._replace(z=foot.z + 0.6 * smooth(t / 0.7))
        return replace(figure, at=at, pose=Pose.CLIMB, phase=t * 2 % 1)
    fall = (t - 0.7) / 0.3
    at = between(face, foot, fall)._replace(z=foot.z + 0.6 * (1 - fall * fall))
    return replace(figure, at=at, pose=Pose.HIT, phase=fall)


def bumping(obstacle: Tile, figure: Figure, t: float) -> Figure:
    """Driven against something, and bouncing back."""
    at = between(figure.at, Spot(*obstacle, figure.at.z), AT_THE_FACE * sin(pi * t))
    return replace(figure, at=at, pose=Pose.HIT, phase=t)


def dropping(levels: int, figure: Figure, t: float) -> Figure:
    """Falling to ground that has just been lowered."""
    return replace(
        figure, at=figure.at._replace(z=figure.at.z + levels * (1 - t * t)), pose=Pose.HIT, phase=t
    )


def _topple(figure: Figure, start: Spot, end: Spot, t: float, teetering: float) -> Figure:
    """Stagger back to the edge, hang there for a moment, and fall ever faster."""
    if t < teetering:
        stagger = t / teetering
        at = between(start, end, 0.55 * (1 - (1 - stagger) ** 5))._replace(z=start.z)
        # It rocks on its heels twice before it goes.
        return replace(figure, at=at, pose=Pose.HIT, phase=stagger * 2 % 1)
    fall = (t - teetering) / (1 - teetering)
    at = between(start, end, 0.55 + 0.45 * fall)._replace(z=start.z + (end.z - start.z) * fall * fall)
    # Half way down a long drop it has tipped on to its back.
    if start.z - at.z > 1:
        return replace(figure, at=at, pose=Pose.DEATH, phase=0.3 + 0.4 * fall, ring=None)
    return replace(figure, at=at, pose=Pose.JUMP, phase=0.5 + fall / 2)


def _scales(board: Board, step: Stepped) -> bool:
    rise = board.height(step.tile) - board.height(step.origin)
    # A ledge is climbed, but hopped down.
    return step.gait in SCALING and rise != 0 and not (step.gait is Gait.LEDGE and rise < 0)


def on_ground(board: Board, origin: Tile, tile: Tile, t: float) -> Spot:
    """Follow the ground: a ramp meets the tile above it at that tile's edge."""
    start, end = standing_spot(board, origin), standing_spot(board, tile)
    edge = max(board.height(origin), board.height(tile))
    edge_z = min(start.z, end.z) if board.height(origin) == board.height(tile) else edge
    z = start.z + (edge_z - start.z) * t * 2 if t < 0.5 else edge_z + (end.z - edge_z) * (t * 2 - 1)
    return between(start, end, t)._replace(z=z)


def scaling(figure: Figure, low: Spot, high: Spot, t: float) -> Figure:
    face = between(low, high, AT_THE_FACE)
    foot, top = face._replace(z=low.z), face._replace(z=high.z)
    if t < APPROACH:
        return replace(figure, at=between(low, foot, t / APPROACH), pose=Pose.WALK, phase=t * 2 % 1)
    if t > 1 - TOPPING:
        return replace(figure, at=between(top, high, 1 - (1 - t) / TOPPING), pose=Pose.WALK, phase=t * 2 % 1)
    at = between(foot, top, (t - APPROACH) / (1 - APPROACH - TOPPING))
    # Up or down, a climber faces the rock.
    return replace(figure, at=at, heading=(high.x - low.x, high.y - low.y), pose=Pose.CLIMB, phase=at.z % 1)


def _leap(figure: Figure, start: Spot, end: Spot, t: float, tumbling: bool) -> Figure:
    # The drop starts only once the edge is cleared.
    drop = max(0.0, t * 2 - 1) ** 2
    at = between(start, end, t)._replace(z=start.z + (end.z - start.z) * drop + 0.45 * sin(pi * t))
    return replace(figure, at=at, pose=Pose.HIT if tumbling and t > 0.45 else Pose.JUMP, phase=t)


def _float(figure: Figure, start: Spot, end: Spot, t: float) -> Figure:
    """Rise clear of both tiles, drift across, and settle."""
    peak = max(start.z, end.z) + 0.5
    lift, drift, settle = (
        smooth(min(max(part, 0.0), 1.0)) for part in (t / 0.4, (t - 0.35) / 0.35, (t - 0.65) / 0.35)
    )
    z = start.z + (peak - start.z) * lift + (end.z - peak) * settle
    return replace(figure, at=between(start, end, drift)._replace(z=z), pose=Pose.JUMP, phase=0.5)
