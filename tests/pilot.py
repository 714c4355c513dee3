"""Drives the game with no window, by the events that a mouse, a keyboard and a gamepad would send."""

import pygame

from game.battle.scenario import Scenario
from game.input.gamepad import BUTTONS, FULL_TILT, TRIGGERS
from game.render.ground import standing_spot
from game.render.sprites.sheets import Sheets
from game.ui.app.app import App
from game.ui.battle.screen import BattleScreen
from game.ui.save_writer import SaveWriter
from game.ui.screen import Context
from game.ui.screens.dialog import backdrop
from game.ui.screens.skirmish import start_skirmish
from game.ui.screens.title import TitleScreen
from tests.sketch import sketch_board

SHEETS = Sheets()
LONGEST_WAIT = 3000


class Pilot:
    def __init__(self, opening=TitleScreen, size=(1280, 720), saves=None):
        self.surface = pygame.Surface(size)
        self.app = App(Context(size, SHEETS, save_writer=SaveWriter(saves)), opening)
        self.frame(0)

    @classmethod
    def in_battle(cls, board, size=(1280, 720), units=None, seed=1, watcher=None, saves=None, **scenario):
        """Open a battle on a board, or on a drawing of one."""
        board = sketch_board(board, units) if isinstance(board, str) else board
        return cls(
            lambda context: start_skirmish(context, Scenario(board, seed=seed, **scenario), watcher),
            size,
            saves,
        )

    @property
    def seat(self):
        screen = self.app.screen
        return backdrop(getattr(screen, "under", screen)).seat

    @property
    def orders(self):
        return self.seat.orders

    @property
    def text(self):
        """All that can be read on the interface."""
        return " ".join(line for _, line in self.app.canvas.lines)

    def frame(self, seconds=1 / 60):
        self.app.update(seconds)
        self.app.draw(self.surface)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.app.update(0.1)
        self.frame()

    def settle(self):
        """Wait until the player is asked for something, and the camera is at rest. Skip any dialogue."""
        for _ in range(LONGEST_WAIT):
            self.app.update(0.1)
            if isinstance(self.app.screen, BattleScreen):
                self.seat.go_on(skipping=True)
            if not isinstance(self.app.screen, BattleScreen) or self.seat.commanding:
                return self.wait(2)
        raise AssertionError("the game never came back to the player")

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.send(pygame.KEYUP, key=key, mod=mod)
            self.frame()

    def pad(self, *names):
        """Press gamepad buttons by their names, such as "A" or "LT+X"."""
        for name in names:
            *held, pressed = name.split("+")
            axes = [axis for axis, trigger in TRIGGERS.items() if trigger in held]
            [button] = [button for button, each in BUTTONS.items() if each == pressed]
            for axis in axes:
                self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=FULL_TILT)
            self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
            for axis in axes:
                self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)
            self.frame()

    def point(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=pixel)
        self.frame()

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.point(pixel)
        self.send(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frame()

    def pixel_of(self, tile):
        return self.seat.camera_controller.camera.to_screen(standing_spot(self.seat.view.board, tile))

    def point_at(self, tile):
        self.point(self.pixel_of(tile))

    def click_tile(self, tile):
        self.click(self.pixel_of(tile))

    def click_on(self, words):
        """Click the last line drawn that reads exactly so."""
        places = [rect.center for rect, line in self.app.canvas.lines if line == words]
        assert places, f"{words!r} is not on screen: {self.text}"
        self.click(places[-1])
