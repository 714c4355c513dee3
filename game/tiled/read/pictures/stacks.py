"""What each layer adds to the cells, and the stack of pictures that a cell then shows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Tile
from game.level.looks import TileImage
from game.level.paint import MAX_PICTURES_IN_CELL, capped
from game.tiled.read.parse.layers import Layer

Stack = tuple[TileImage, ...]


class LayerPictures(NamedTuple):
    layer: Layer
    stacks: Sequence[Stack | None]
    """What it adds to a cell. None is a ground of ours, which covers whatever lies under it."""
    cells: NDArray[np.unsignedinteger]
    """Each cell's place in `stacks`, whose first is empty."""

    @classmethod
    def of(cls, layer: Layer, stacks: Mapping[Tile, Stack], shape: tuple[int, ...]) -> "LayerPictures":
        cells = np.zeros(shape, np.min_scalar_type(len(stacks)))
        for index, (x, y) in enumerate(stacks, start=1):
            cells[y, x] = index
        return cls(layer, [(), *stacks.values()], cells)


def stacked(layers: Iterable[LayerPictures], shape: tuple[int, ...]) -> tuple[dict[Tile, Stack], list[Tile]]:
    """Return each cell's pictures from the lowest up, and the cells that have too many."""
    # Each different stack is built once, with whether it has lost a picture.
    built: list[tuple[Stack, bool]] = [((), False)]
    chosen = np.zeros(shape, np.int64)
    for _, stacks, cells in layers:
        painted = cells > 0
        pairs, inverse = np.unique(chosen[painted] * len(stacks) + cells[painted], return_inverse=True)
        chosen[painted] = len(built) + inverse
        for below, index in (divmod(pair, len(stacks)) for pair in pairs.tolist()):
            stack, overfull = built[below]
            built.append(_added(stack, overfull, stacks[index]))
        if len(built) > 2 * chosen.size:
            kept, inverse = np.unique(chosen, return_inverse=True)
            built, chosen = [built[each] for each in kept.tolist()], inverse.reshape(shape)
    rows, columns = np.nonzero(np.array([bool(stack) for stack, _ in built])[chosen])
    tiles = list(zip(columns.tolist(), rows.tolist(), strict=True))
    found = [built[each] for each in chosen[rows, columns].tolist()]
    return (
        {tile: stack for tile, (stack, _) in zip(tiles, found, strict=True)},
        [tile for tile, (_, overfull) in zip(tiles, found, strict=True) if overfull],
    )


def _added(below: Stack, overfull: bool, more: Stack | None) -> tuple[Stack, bool]:
    if more is None:
        return (), False
    stack = below + more
    return capped(stack), overfull or len(stack) > MAX_PICTURES_IN_CELL
