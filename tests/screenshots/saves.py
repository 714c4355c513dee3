"""Scenes of saves and replays, for the screenshot tests and the manual's pictures."""

import os
import time

import pygame

from game.assets import shipped_maps
from game.tiled.read.loader import load_board
from tests.pilot import Pilot
from tests.screenshots.screens import SIZE, on_the_field

EVENING = (2026, 3, 14, 20, 0, 0, 0, 0, -1)


def saves(folder, maps=("throne_room", "mesa"), size=SIZE):
    for minute, name in enumerate(maps):
        save_writer = Pilot.in_battle(
            load_board(shipped_maps()[name]), size, saves=folder
        ).app.context.save_writer
        save_writer.flush()
        # In local time, so that the scene reads the same in every zone.
        os.utime(save_writer.autosave, (0, time.mktime(EVENING) + 600 * minute))
    (newer := folder / "from a friend.json").write_text('{"format": "highground save", "version": 99}')
    os.utime(newer, (0, time.mktime(EVENING) - 86400))
    pilot = Pilot(size=size, saves=folder)
    pilot.click_on("Saves and replays")
    return pilot


def replay(size=SIZE):
    pilot = on_the_field(size)
    pilot.orders.cursor = (7, 1)
    pilot.press(pygame.K_RETURN, pygame.K_RETURN)
    # Turns are ended on the session itself, so that no change to the opponent moves the picture.
    for _ in range(8):
        pilot.app.screen.session.end_turn()
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Watch the replay")
    pilot.press(pygame.K_SPACE, pygame.K_s, pygame.K_s)
    pilot.wait(2)
    return pilot
