"""The shape that a ramp takes, from the neighbours that it serves."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.board import Board
from game.level.grid import DIAGONAL, STRAIGHT, Tile
from game.terms import Way


class Form(IntEnum):
    FLAT = 0
    PLANE = 1
    """Rises to one side."""
    HOLLOW = 2
    """Rises to two sides that meet."""
    CORNER = 3
    """Rises to one corner."""
    TROUGH = 4
    """Rises to two opposite sides."""


class Slope(NamedTuple):
    form: Form = Form.FLAT
    turn: int = 0
    """It rises towards STRAIGHT[turn], or DIAGONAL[turn] if it is a hollow or a corner."""

    def rotated(self, rotation: int) -> "Slope":
        return self if self.form is Form.FLAT else Slope(self.form, (self.turn + rotation) % 4)

    def axes(
        self, x: NDArray[np.float32], y: NDArray[np.float32]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Turn offsets from the tile's centre so that the slope lies as it does at turn 0."""
        return ((x, y), (y, -x), (-x, -y), (-y, x))[self.turn]

    def rise(self, x: NDArray[np.float32], y: NDArray[np.float32]) -> NDArray[np.float32]:
        """Return the surface's height in levels at offsets from the tile's centre."""
        ahead, beside = self.axes(x, y)
        match self.form:
            case Form.FLAT:
                return np.zeros_like(x)
            case Form.PLANE:
                lean = ahead
            case Form.HOLLOW:
                lean = np.maximum(ahead, beside)
            case Form.CORNER:
                lean = np.minimum(ahead, beside)
            case Form.TROUGH:
                lean = np.abs(ahead) - np.abs(beside) * (1 - 2 * np.abs(ahead))
        return np.asarray(lean + 0.5, np.float32)

    @property
    def faces_viewer(self) -> bool:
        """Whether it is in front of the tile that it serves, once rotated into view axes."""
        return self.form is not Form.FLAT and not (self.meets(0) or self.meets(1))

    def meets(self, side: int) -> bool:
        """Say whether the whole edge towards STRAIGHT[side] is at the top."""
        sides = {Form.PLANE: (0,), Form.HOLLOW: (0, 1), Form.TROUGH: (0, 2)}.get(self.form, ())
        return (side - self.turn) % 4 in sides


def slope_of(board: Board, tile: Tile) -> Slope:
    if board.ways.get(tile) is not Way.RAMP or tile in board.covers:
        return Slope()
    x, y = tile
    height = board.height(tile)

    def served(directions: tuple[Tile, ...]) -> list[int]:
        above = [n for n, (dx, dy) in enumerate(directions) if board.height((x + dx, y + dy)) == height + 1]
        return [n for n in above if board.standable((x + directions[n][0], y + directions[n][1]))] or above

    def approached(direction: Tile) -> bool:
        foot = (x - direction[0], y - direction[1])
        is_ramp = board.ways.get(foot) is Way.RAMP
        return board.standable(foot) and board.height(foot) == (height - 1 if is_ramp else height)

    # In a notch a ramp serves three sides. It looks best rising away from where one walks onto it.
    sides = served(STRAIGHT)
    sides = [side for side in sides if approached(STRAIGHT[side])] or sides
    lone = [side for side in sides if (side + 2) % 4 not in sides]
    if len(lone) == 1:
        return Slope(Form.PLANE, lone[0])
    if lone:
        return Slope(Form.HOLLOW, lone[0] if lone[1] == lone[0] + 1 else lone[1])
    if sides:
        return Slope(Form.TROUGH, sides[0])
    corners = served(DIAGONAL)
    corners = [corner for corner in corners if approached(DIAGONAL[corner])] or corners
    return Slope(Form.CORNER, corners[0]) if corners else Slope()
