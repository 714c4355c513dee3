"""Tiles and the directions between them."""

from collections.abc import Iterator

Tile = tuple[int, int]
"""Tiled's column and row."""

STRAIGHT: tuple[Tile, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL: tuple[Tile, ...] = ((1, 1), (-1, 1), (-1, -1), (1, -1))
AROUND = STRAIGHT + DIAGONAL


def neighbours(tile: Tile, directions: tuple[Tile, ...] = AROUND) -> Iterator[Tile]:
    """Yield the tiles next to one, whether or not a board has them."""
    x, y = tile
    return ((x + dx, y + dy) for dx, dy in directions)


def squares_apart(a: Tile, b: Tile) -> int:
    """Count the steps between two tiles on open ground, a diagonal being one."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def distance_squared(a: Tile, b: Tile) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def in_line(a: Tile, b: Tile) -> bool:
    """Say whether two tiles lie along one grid axis."""
    return a[0] == b[0] or a[1] == b[1]
