"""Where a card can lie over the board, near its subject, and hide the least."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from game.ui.toolkit.canvas import Point
from game.ui.toolkit.theme import GRID

# In points at zoom 1, from a figure's feet: its body and its plate.
FIGURE = FRect(-44, -150, 88, 174)
# The target and the actor also carry the odds, the arrowhead and their badges.
ELBOW_ROOM = (4 * GRID, 4 * GRID)
STEP = FRect(-32, -20, 64, 40)
TARGET_WEIGHT, ACTOR_WEIGHT, STEP_WEIGHT, LINE_WEIGHT = 12, 8, 6, 0.15
SUBJECT = FRect(-36, -128, 72, 150)
"""What must show of the actor, the target and a landing place, whatever else is hidden for it."""
SUBJECT_WEIGHT, PANEL_WEIGHT = 300, 10_000
COST_OF_DISTANCE = 6
"""How many square points of a figure the card would rather hide than lie a point further from its target."""
PITCH = 2 * GRID
BESIDE = 6 * GRID
"""A card any further from its target is joined to it by a line."""


class Surroundings(NamedTuple):
    """Places on the ground, in points."""

    target: Point
    actor: Point
    figures: Sequence[Point]
    steps: Sequence[Point]
    zoom: float
    """Points to a pixel of the board at zoom 1."""
    landings: Sequence[Point] = ()
    """Where the order would leave anyone that it moves."""

    @property
    def subjects(self) -> list[FRect]:
        return [self.around(SUBJECT, spot) for spot in (self.target, self.actor, *self.landings)]

    def around(self, shape: FRect, spot: Point) -> FRect:
        return FRect([side * self.zoom for side in shape]).move(spot)


def clearest_place(
    size: Point, scene: Surroundings, room: FRect, window: FRect, panels: Sequence[FRect] = ()
) -> FRect:
    around = scene.around
    aimed, acting = (around(FIGURE, spot).inflate(ELBOW_ROOM) for spot in (scene.target, scene.actor))
    wanted = [
        (aimed, TARGET_WEIGHT),
        (acting, ACTOR_WEIGHT),
        (aimed.union(acting).scale_by(0.4), LINE_WEIGHT),
        *((subject, SUBJECT_WEIGHT) for subject in scene.subjects),
        *((panel.inflate(2 * GRID, 2 * GRID), PANEL_WEIGHT) for panel in panels),
        *((around(FIGURE, spot), 1) for spot in scene.figures),
        *((around(STEP, spot), STEP_WEIGHT) for spot in scene.steps),
    ]
    boxes = np.array([(box.left, box.top, box.right, box.bottom, weight) for box, weight in wanted]).T
    # Counted from the target, so that the card moves with the board and does not hop along a grid.
    lefts = _starts(aimed.right, size[0], room.left, room.right)
    tops = _starts(aimed.centery - size[1] / 2, size[1], room.top, room.bottom)
    across = np.minimum(lefts[:, None] + size[0], boxes[2]) - np.maximum(lefts[:, None], boxes[0])
    down = np.minimum(tops[:, None] + size[1], boxes[3]) - np.maximum(tops[:, None], boxes[1])
    hidden = np.einsum("xn,yn->xy", across.clip(0) * boxes[4], down.clip(0))
    away = np.hypot(lefts[:, None] + size[0] / 2 - aimed.centerx, tops + size[1] / 2 - aimed.centery)
    x, y = np.unravel_index(np.argmin(hidden + COST_OF_DISTANCE * away), hidden.shape)
    return FRect((float(lefts[x]), float(tops[y])), size).clamp(window)


def leader(card: FRect, scene: Surroundings) -> tuple[Point, Point] | None:
    """Return the ends of a line from a card to its target, unless it is plain what the card is for."""
    body = scene.around(FIGURE, scene.target)
    # A line to bare ground would be taken for a path.
    if scene.target not in scene.figures or card.inflate(2 * BESIDE, 2 * BESIDE).colliderect(body):
        return None
    start = _nearest(card.inflate(-GRID, -GRID), scene.target)
    # From above, it stops short of the odds over the target's head.
    return start, _nearest(body.union(body.move(0, -ELBOW_ROOM[1] / 2)), start)


def _nearest(box: FRect, point: Point) -> Point:
    return FRect(point, (0, 0)).clamp(box).topleft


def _starts(favourite: float, length: float, low: float, high: float) -> NDArray[np.float64]:
    """Return where a side of some length could start between two bounds. One too long is centred."""
    if length >= high - low:
        return np.array([(low + high - length) / 2])
    first = low - (low - favourite) % PITCH
    return np.arange(first, high - length + PITCH, PITCH, dtype=np.float64).clip(low, high - length)
