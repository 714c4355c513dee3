"""Which tiles show an author's own pictures, and what that leaves for the game's art to do."""

from typing import NamedTuple

import numpy as np

from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.level.looks import Placement, TileImage
from game.render.sprites.own_images import OwnImages
from game.render.terrain.cells import Cells, Ints

ON_TOP = (Placement.GROUND, Placement.WAY)
ROUND_THE_BOARD = (Placement.SURROUND, Placement.BACKDROP)


class Alike(NamedTuple):
    """The cells that show one stack, less its pictures that cannot be seen."""

    stack: tuple[TileImage, ...]
    at: Ints


class OwnCells:
    def __init__(self, board: Board, cells: Cells, before: "OwnCells | None") -> None:
        looks = board.looks
        grid = looks.cell_size, looks.isometric
        same_grid = before and (before.images.cell_size, before.images.isometric) == grid
        self.images: OwnImages = before.images if before and same_grid else OwnImages(*grid)
        self.groups: list[Alike] = []
        self.pictured, self.covered, self.stands, self.ways = np.zeros((4, cells.count), np.bool_)
        """Where own art lies on the top, fills it, takes the place of a piece, and is a way."""
        named = cells.marked(looks.grounds if looks.images else ())
        around: dict[TileImage, None] = {}
        for whole, tiles in _grouped(board):
            around |= {each: None for each in whole if each.placement in ROUND_THE_BOARD}
            stack, at = self._seen(whole), cells.of_all(tiles)
            self.groups.append(Alike(stack, at))
            outlines = [
                outline
                for each in stack
                if each.placement in ON_TOP and (outline := self.images.outline(each))
            ]
            placements = {each.placement for each in stack}
            self.pictured[at] = bool(outlines) or Placement.OVERLAY in placements
            self.covered[at] = any(each.covers for each in outlines)
            self.ways[at] = Placement.WAY in placements
            self.stands[at] = Placement.UPRIGHT in placements or any(each.rises for each in outlines)
            # Even a low picture is a piece, if it is not the only ground there.
            if lying := [each for each in stack if each.placement is Placement.GROUND and looks.isometric]:
                self.stands[at] |= (lying[-1].level is None) & (named[at] | (len(lying) > 1))
        self.around = tuple(around)

    def _seen(self, stack: tuple[TileImage, ...]) -> tuple[TileImage, ...]:
        seen: list[TileImage] = []
        for image in stack:
            if image.placement in ROUND_THE_BOARD:
                continue
            outline = self.images.outline(image) if image.placement in ON_TOP else None
            if not outline and (image.placement in ON_TOP or not self.images.box(image, None)):
                continue
            levels = [each.level for each in seen if each.level is not None]
            if image.level is not None and image.level < max(levels, default=0):
                continue
            if image.level is not None and image.level > min(levels, default=image.level):
                # What stood on a lower block is buried.
                seen = [each for each in seen if each.placement is Placement.GROUND]
            if outline and outline.covers:
                seen = [each for each in seen if each.placement not in (Placement.OVERLAY, Placement.FLAT)]
            seen.append(image)
        return tuple(seen)


def _grouped(board: Board) -> list[tuple[tuple[TileImage, ...], list[Tile]]]:
    # By identity, as equal stacks are nearly always one object, and are slow to hash.
    groups: dict[int, tuple[tuple[TileImage, ...], list[Tile]]] = {}
    for tile, stack in board.looks.images.items():
        if board.height(tile) != HOLE:
            groups.setdefault(id(stack), (stack, []))[1].append(tile)
    return list(groups.values())
