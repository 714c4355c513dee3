"""A board with all that stands above one level sliced off."""

from dataclasses import replace

import numpy as np

from game.level.board import Board
from game.render.stage import Region, Stage

CUT_GROUND = "planks"
CUT_SHADE = (14, 16, 26)
GHOST = 0.55


class Cutaway:
    def __init__(self, board: Board, level: int) -> None:
        self.cut = cut = frozenset((x, y) for y, x in np.argwhere(board.heights > level).tolist())
        looks = board.looks
        self.board = replace(
            board,
            heights=np.minimum(board.heights, level),
            ways={tile: way for tile, way in board.ways.items() if tile not in cut},
            covers={tile: cover for tile, cover in board.covers.items() if tile not in cut},
            blocked=board.blocked - cut,
            landmark=None,
            looks=replace(
                looks,
                grounds={**looks.grounds, **dict.fromkeys(cut, CUT_GROUND)},
                pieces={tile: piece for tile, piece in looks.pieces.items() if tile not in cut},
                stairs=looks.stairs - cut,
                images={tile: images for tile, images in looks.images.items() if tile not in cut},
            ),
        )
        self._face = Region(cut, CUT_SHADE, 190)

    def staged(self, stage: Stage) -> Stage:
        """Darken the cut, and leave whoever stood on it hanging there as a ghost."""
        figures = [
            replace(figure, opacity=figure.opacity * GHOST, ring=None)
            if (round(figure.at.x), round(figure.at.y)) in self.cut
            else figure
            for figure in stage.figures
        ]
        props = tuple(
            replace(prop, opacity=prop.opacity * GHOST) if prop.tile in self.cut else prop
            for prop in stage.props
        )
        regions = [replace(region, tiles=region.tiles - self.cut) for region in stage.regions]
        tethers = tuple(each for each in stage.tethers if each.upper not in self.cut)
        shown = tuple(region for region in (self._face, *regions) if region.tiles)
        debris = tuple(each for each in stage.debris if each.tile not in self.cut)
        return replace(
            stage, figures=tuple(figures), props=props, debris=debris, regions=shown, tethers=tethers
        )
