"""Two boards that differ only inside an unknown room look and sound the same until its door opens."""

import pygame

from game.battle.scenario import Scenario
from game.ui.screens.setup.board_preview import BoardPreview
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.skirmish import start_skirmish
from game.ui.screens.title import TitleScreen
from tests.pilot import Pilot
from tests.ui.crawls import crawl_board
from tests.ui.scenes import log_of

BARE = """
    2A 2B 2  2  2  2  2  2+ 2  2  2
    2  2  2  2  2  2  2  2d 2  2  2T
    2D 2C 2  2  2  2  2  2+ 2  2  2
"""
CROWDED = """
    2A 2B 2  2  2  2  2  2+ 2U 1= 0c
    2  2  2  2  2  2  2  2d 2  2T 2n
    2D 2C 2  2  2  2  2  2+ .  0V 0+
"""
ROOMS, DOOR, SIZE = ((0, 6), (8, 10)), (7, 1), (640, 360)
BOARDS = [crawl_board(drawing, ROOMS) for drawing in (BARE, CROWDED)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Twins:
    """Does the same in a window on each board."""

    def __init__(self, opening, monkeypatch, **more):
        self.pilots, self._heard = [], []
        for board in BOARDS:
            pilot, heard = Pilot(lambda context, board=board: opening(context, board), SIZE, **more), []
            monkeypatch.setattr(pilot.app.context.sound, "play", heard.append)
            self.pilots.append(pilot)
            self._heard.append(heard)

    def alike_after(self, deed):
        shown = []
        for pilot, heard in zip(self.pilots, self._heard, strict=True):
            deed(pilot)
            pilot.wait(0.6)
            shown.append((pixels(pilot.surface), pilot.text, heard))
        return shown[0] == shown[1]


def battle(context, board):
    return start_skirmish(context, Scenario(board, seed=4))


def test_a_battle(monkeypatch):
    twins = Twins(battle, monkeypatch)
    deeds = {
        "the opening": Pilot.settle,
        "the ways to the door": lambda pilot: pilot.point_at(DOOR),
        "the ways beyond it": lambda pilot: pilot.press(*[pygame.K_d] * 2, pygame.K_RETURN),
        "the enemy list": lambda pilot: pilot.press(pygame.K_f),
        "the threat map": lambda pilot: pilot.press(pygame.K_v),
        "the heights and the cutaway": lambda pilot: pilot.press(pygame.K_i, pygame.K_z),
        "the camera's limits": lambda pilot: pilot.seat.camera_controller.pan(5000, 5000),
        "a round": lambda pilot: pilot.press(pygame.K_i, pygame.K_e, pygame.K_t, pygame.K_t),
    }
    assert [name for name, deed in deeds.items() if not twins.alike_after(deed)] == []
    first, second = twins.pilots
    assert (log_of(first), first.seat.view.round) == (log_of(second), 2)

    def open_the_door(pilot):
        pilot.orders.cursor = DOOR
        pilot.press(pygame.K_RETURN)
        pilot.wait(0.5)
        pilot.settle()

    assert not twins.alike_after(open_the_door)
    assert "U" in second.seat.view.units


def test_placing_the_party(monkeypatch):
    twins = Twins(
        lambda context, board: DeploymentScreen(context, Scenario(board), TitleScreen(context)), monkeypatch
    )
    assert twins.alike_after(lambda pilot: pilot.press(*[pygame.K_d] * 9))


def test_the_skirmish_preview():
    first, second = (pixels(BoardPreview(None).picture(board, SIZE)) for board in BOARDS)
    assert first == second


def test_the_picture_on_a_save(monkeypatch):
    pictures = []
    monkeypatch.setattr(
        "game.ui.save_writer.SaveWriter.photograph", lambda _, surface: pictures.append(pixels(surface))
    )
    for board in BOARDS:
        Pilot.in_battle(board, SIZE, hotseat=True)
    assert len(pictures) == 2
    assert pictures[0] == pictures[1]
