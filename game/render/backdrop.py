"""The quiet dusk that the board floats in."""

import numpy as np
import pygame

from game.level.board import HOLE, Board
from game.render.camera import LEVEL, Camera

GLOW = np.array([54, 66, 92])
EDGE = np.array([15, 18, 30])


def backdrop(size: tuple[int, int]) -> pygame.Surface:
    down, across = np.mgrid[-0.9:1.1:90j, -1:1:160j]
    glow = np.exp(-(across**2 * 0.9 + down**2 * 1.1))[..., None]
    small = pygame.Surface((160, 90), 0, 32)
    pygame.surfarray.blit_array(small, np.rint(EDGE + (GLOW - EDGE) * glow).astype(int).swapaxes(0, 1))
    return pygame.transform.smoothscale(small, size)


def is_hidden(board: Board, camera: Camera) -> bool:
    """Say whether the board is sure to fill the window, so that no backdrop is needed."""
    half_width, half_height = camera.size[0] / 2, camera.size[1] / 2
    to_ground = -camera.focus.z * LEVEL * camera.zoom
    corners = [
        camera.panned(i * half_width, j * half_height + to_ground).focus for i in (-1, 1) for j in (-1, 1)
    ]
    left, right = int(min(c.x for c in corners) - 1), int(max(c.x for c in corners) + 2)
    top, bottom = int(min(c.y for c in corners) - 1), int(max(c.y for c in corners) + 2)
    if left <= 0 or top <= 0 or right > board.columns or bottom > board.rows:
        return False
    return bool(board.heights[top:bottom, left:right].min() != HOLE)
