"""The pictures that show the game off in the README."""

import pygame

from docs.pictures.staging import look_at, played_until, posed, shipped
from game.assets import shipped_campaign
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.playback.resting import opening_stage
from game.terms import Side
from game.tiled.read.loader import load_board
from tests.pilot import SHEETS, Pilot

GALLERY = ("mesa", "sea_stack", "toll_pass", "fallen_beech", "camp", "throne_room")
FILM_RATE = 12


def battle():
    rangers = {"Wren": (17, 20), "Bram": (22, 18), "Pip": (19, 18), "Maud": (18, 15), "Edda": (21, 21)}
    enemies = {"Murk": (25, 17), "Sleet": (23, 22), "Grub": (19, 24), "Rook": (22, 13)}
    pilot = posed("hot_spring", rangers | enemies, (1600, 900))
    pilot.click_on("Wren")
    pilot.orders.cursor = enemies["Grub"]
    pilot.press(pygame.K_RETURN)
    look_at(pilot, (19, 20))
    return pilot.surface


def film():
    """Yield the frames of a boulder that sets off a keg, a shove off a cliff, and a shot from above."""
    rangers = {"Bram": (21, 17), "Edda": (22, 19), "Wren": (19, 20), "Maud": (19, 16)}
    enemies = {"Thorn": (15, 22), "Snipe": (16, 24), "Grub": (22, 20), "Sleet": (20, 23)}
    pilot = posed("tor", rangers | enemies)
    pilot.click_on("Bram")
    pilot.seat.camera_controller.zoom(1, None)
    look_at(pilot, (19, 21))
    # A camera that glides changes every pixel, and doubles the size of the file.
    pilot.seat.camera_controller.keep_in_view = lambda spot: None

    def frames(seconds):
        for _ in range(round(seconds * FILM_RATE)):
            pilot.frame(1 / FILM_RATE)
            yield pilot.surface

    def order(unit, action, tile):
        pilot.click_on(unit)
        pilot.orders.cursor = tile
        pilot.press(pygame.K_RETURN)
        while pilot.orders.pending.action != action:
            pilot.press(pygame.K_TAB)
        yield from [pilot.surface] * round(1.5 * FILM_RATE)
        pilot.press(pygame.K_RETURN)
        while not pilot.seat.commanding:
            yield from frames(0.1)
        yield from frames(0.4)

    yield from order("Bram", "heave", (20, 18))
    yield from order("Edda", "shove", enemies["Grub"])
    yield from order("Wren", "shoot", enemies["Sleet"])


def gallery():
    cell = (600, 450)
    sheet = pygame.Surface((3 * cell[0], 2 * cell[1]))
    for index, name in enumerate(GALLERY):
        board = shipped(name)
        ground = board.landmark.tiles if board.landmark else list(board.standable_tiles())
        top = max(map(board.height, ground))
        tiles = board.goal or [tile for tile in ground if board.height(tile) == top]
        middle = Spot(*(sum(axis) / len(tiles) for axis in zip(*tiles, strict=True)), 3)
        window = sheet.subsurface((index % 3 * cell[0], index // 3 * cell[1]), cell)
        BoardRenderer(board, SHEETS).draw(window, Camera(cell, middle, 0.5), opening_stage(board))
    return sheet


def dialogue():
    pilot = Pilot.in_battle(load_board(shipped_campaign() / "01_the_dyke.tmx"))
    pilot.wait(3)
    pilot.seat.camera_controller.pan(230, 110)
    pilot.wait(1)
    return pilot.surface


def _in_the_nest(view):
    enemies = [unit for unit in view.units.values() if unit.side is Side.ENEMY]
    return len(enemies) >= 5 and any(unit.profile.boss for unit in enemies)


def crawl():
    pilot = played_until("spinners_deep", _in_the_nest)
    pilot.click_on("Tilda")
    pilot.orders.cursor = None
    look_at(pilot, (7, 11))
    return pilot.surface


PICTURES = (battle, film, gallery, dialogue, crawl)
