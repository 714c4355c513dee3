"""What it costs to paint: after a turn, a zoom or a change to the board, and for the Skirmish preview."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame

from game.files import data_folder
from game.level.board import Board
from game.level.looks import Looks
from game.render.board_renderer import BoardRenderer
from game.render.camera import ZOOM_STEPS, Spot
from game.render.scene.viewport import at_zoom_one
from game.render.sprites.sprite import blank
from game.tiled.write.writer import write_board
from game.ui.app.app import App
from game.ui.app.loop import Loop
from game.ui.app.window import open_window, real_context
from game.ui.screens.setup.picker import SkirmishPicker
from tests.benchmarks.speed.rows import Row, against, ms, timed
from tests.benchmarks.speed.sitting import SIZE, Sitting, hilly

LONGEST_IN_A_MENU = 100


def painting(clock):
    sitting = Sitting(clock)
    controller, unit = sitting.seat.camera_controller, redraw(clock, sitting)

    def worst_frame(*keys):
        sitting.step()
        for key in keys:
            sitting.press(key)
        return sitting.until(lambda: not controller.zooming)

    turns = [worst_frame(pygame.K_e).max() for _ in range(4)]
    usual, ends = ZOOM_STEPS.index(controller.camera.zoom), (0, len(ZOOM_STEPS) - 1)
    zooms = [
        worst_frame(*[pygame.K_PLUS if after > before else pygame.K_MINUS] * abs(after - before))
        for before, after in pairwise((usual, *ends, usual + 2, usual - 2, usual))
    ]
    easing = np.concatenate([frames[:-1] for frames in zooms])
    pieces, heights = changes(clock, sitting)
    return [
        against("Full detail after a turn, worst of 4", max(turns), "a redraw", unit, 20),
        against("Full detail after a jump of zoom, worst of 5", max(map(max, zooms)), "a redraw", unit, 20),
        against("Until then, the last picture scaled, median", np.median(easing), "a redraw", unit),
        against("A piece of cover is removed, median", pieces, "a redraw", unit, 5),
        against("A tile's height changes, median", heights, "a redraw", unit, 5),
    ]


def redraw(clock, sitting):
    """Return the time of a plain `blit` loop over the frame's sprites, and one for each top and face."""
    camera, board = sitting.seat.camera_controller.camera, sitting.seat.view.board
    surface = sitting.window.get_surface()
    top, face = blank((128, 64)), blank((64, 32 + board.looks.level_pixels))
    pygame.draw.polygon(top, "green", [(64, 0), (128, 32), (64, 64), (0, 32)])
    pygame.draw.polygon(face, "grey", [(0, 0), (64, 32), face.size, (0, face.height - 32)])
    top, face = (pygame.transform.smoothscale_by(each, camera.zoom) for each in (top, face))
    picture = sitting.field._renderer._picture
    area = at_zoom_one(sitting.field._frame.viewport.area, camera.zoom)
    rows = picture.scene.items_in(area, camera.rotation, sitting.field._marked[1])
    listed = picture.sprites.listed(rows, picture.scene.tables, None, None, 0)
    blits = [(each, listed.rect(n).move(camera.origin)) for n, each in enumerate(listed.surfaces)]
    for y, x in np.ndindex(board.heights.shape):
        height = board.height((x, y))
        drops = sum(max(height - board.height(tile), 0) for tile in ((x + 1, y), (x, y + 1)))
        middle = camera.to_screen(Spot(x, y, height))
        blits += [(each, each.get_rect(center=middle)) for each in (top, *[face] * drops)]
    blits = [(each, rect) for each, rect in blits if rect.colliderect(surface.get_rect())]
    return np.median([timed(clock, lambda: [surface.blit(*each) for each in blits]) for _ in range(30)])


def changes(clock, sitting):
    """Return the median times to show a change in the middle of the window: to a piece, and to a height."""
    camera, board = sitting.seat.camera_controller.camera, sitting.seat.view.board
    surface, stage = sitting.window.get_surface(), sitting.seat.playback.stage()
    renderer = BoardRenderer(board, sitting.app.context.sheets)

    def show(changed):
        renderer.set_board(changed)
        renderer.draw(surface, camera, stage)

    def cost(changed):
        show(board)
        return timed(clock, show, changed)

    def nearest(tiles):
        return sorted(tiles, key=lambda tile: np.hypot(tile[0] - camera.focus.x, tile[1] - camera.focus.y))[
            :9
        ]

    cleared = (
        {each: cover for each, cover in board.covers.items() if each != tile}
        for tile in nearest(board.covers)
    )
    sunk = (np.abs(board.heights - board.mask([tile])) for tile in nearest(board.standable_tiles()))
    return (
        np.median([cost(replace(board, covers=covers)) for covers in cleared]),
        np.median([cost(replace(board, heights=heights)) for heights in sunk]),
    )


def preview(clock):
    """Turning the dial from a generated board to a shipped one, and on to a map of the largest size."""
    (data_folder() / "maps").mkdir(parents=True, exist_ok=True)
    write_board(tiled(hilly(), 8), data_folder() / "maps" / "vast.tmx")
    window = open_window(SIZE)
    context, settings = real_context(window)
    picker = SkirmishPicker(context, None)
    loop, rows = Loop(window, App(context, lambda _: picker, settings)), []
    for name in ("a generated board", "a shipped map", "512x512"):
        frames, before, started = [], picker._picture, pygame.time.get_ticks()
        while picker._picture is before:
            assert len(frames) < 10_000, "the preview never came"
            frames.append(timed(clock, loop.step))
            loop.rest()
        result = f"ready in {(pygame.time.get_ticks() - started) / 1000:.1f} s"
        verdict = f"under {LONGEST_IN_A_MENU} ms", max(frames) < LONGEST_IN_A_MENU
        rows.append(
            Row(f"The Skirmish preview of {name}, worst frame", ms(max(frames)), "", result, *verdict)
        )
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_RIGHT, mod=0))
    return rows


def tiled(board, times):
    """Repeat a board both ways, which is far quicker than generating one so large."""
    corners = [(x * board.columns, y * board.rows) for x, y in np.ndindex(times, times)]

    def spread(by_tile):
        return {(x + dx, y + dy): value for (x, y), value in by_tile.items() for dx, dy in corners}

    return Board(
        np.tile(board.heights, (times, times)),
        spread(board.ways),
        spread(board.covers),
        frozenset(spread(dict.fromkeys(board.blocked))),
        board.spawns,
        biome=board.biome,
        looks=Looks(spread(board.looks.grounds), spread(board.looks.pieces)),
    )
