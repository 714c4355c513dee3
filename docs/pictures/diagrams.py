"""The small captioned boards of the rules pages."""

from dataclasses import replace

import pygame

from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.playback.resting import opening_stage
from game.render.stage import Tether
from game.terms import Biome
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.widgets import tag
from tests.pilot import SHEETS
from tests.sketch import sketch_board


def diagram(drawing, roles, captions, rules="squad", tethers=()):
    """Draw a small board with a caption over some of its tiles."""
    board = sketch_board(drawing, roles, biome=Biome.DUNGEON if rules == "dungeon" else Biome.HIGHLAND)
    stage = opening_stage(board, rules)
    # A drawing with one side gets a default force for the other, which is no part of the lesson.
    figures = tuple(figure for figure in stage.figures if figure.name in roles)
    camera = Camera((1280, 720), Spot((board.columns - 1) / 2, (board.rows - 1) / 2, 1.0), 1.0)
    canvas = Canvas(pygame.Surface(camera.size), SHEETS)
    BoardRenderer(board, SHEETS).draw(
        canvas.surface, camera, replace(stage, figures=figures, tethers=tethers)
    )
    occupied = {spawn.tile for spawn in board.spawns}
    for tile, caption in captions.items():
        x, y = camera.to_screen(standing_spot(board, tile))
        tag(canvas, caption, (x, y - 136 if tile in occupied else y + 28), theme.TEXT)
    return canvas.surface.subsurface(250, 20, 780, 690)


def ways():
    return diagram(
        """1 1  1 1  1 2 2  2
           0 0/ 0 0^ 0 0 0# 0
           0 0  0 0  0 0 0  0""",
        {},
        {(1, 1): "Ramp: 1", (3, 1): "Ledge: 3 up, 1.5 down", (6, 1): "Ladder: 2"},
    )


def cover():
    return diagram(
        """2 2  0 0 0 0- 0T
           2 2S 0 0 0 0  0
           0 0  0 0 0 0  0
           0 0  0 0- 1U 1 0""",
        {"S": "shooter", "T": "fighter", "U": "lancer"},
        {(1, 1): "Aim 65", (6, 0): "Height +20, cover -20", (4, 3): "Height +10, no cover"},
    )


def dungeon_stairs():
    return diagram(
        """1  1A  1  1  1S
           0  0=T 0  0  0
           0  0   0  0  0U""",
        {"A": "fighter", "S": "shooter", "T": "fighter", "U": "lancer"},
        {(1, 0): "Same level: pinned", (4, 0): "Above: +1", (4, 2): "Below: -1"},
        "dungeon",
    )


def dungeon_ways():
    return diagram(
        """2S 2 1 1A 1 1 1
           0  0 0 0  0 0 0C
           0B 0 0 0  0 0 0""",
        {"S": "scout", "A": "fighter", "B": "caster", "C": "shooter"},
        {(0, 0): "2 levels: jump or Levitate", (3, 0): "Rope: no roll", (6, 1): "1 level: climb"},
        "dungeon",
        tethers=(Tether("rope", (3, 1), (3, 0)),),
    )


PICTURES = (ways, cover, dungeon_stairs, dungeon_ways)
