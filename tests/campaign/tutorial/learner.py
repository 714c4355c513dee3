"""Plays lessons through the interface, doing only what the coach's card and marks say."""

import re

import pygame

from game.input.gamepad import BUTTONS, TRIGGERS
from game.input.key_names import key_named
from game.ui.battle.screen import BattleScreen
from game.ui.screens.tutorial.entry import start_lesson
from tests.campaign.tutorial.pupil import LESSONS
from tests.pilot import LONGEST_WAIT, Pilot

MOST_PRESSES = 40


class Learner(Pilot):
    """Works the mouse."""

    @classmethod
    def in_lesson(cls, name, scale=100, seed=1):
        def opening(context):
            context.preferences.interface_scale = scale
            return start_lesson(context, LESSONS[name], seed)

        learner = cls(opening)
        learner.settle()
        return learner

    @property
    def tutor(self):
        screen = self.app.screen
        return getattr(screen, "under", screen)._mode

    @property
    def coached(self):
        return isinstance(self.app.screen, BattleScreen)

    def settle(self):
        # The very frame in which an animation ends is drawn too: the coach has had no update since.
        for _ in range(LONGEST_WAIT):
            if not self.coached or self.seat.commanding:
                break
            self.app.update(0.1)
        self.app.draw(self.surface)
        self.wait(2)

    def reach(self, step):
        for _ in range(MOST_PRESSES):
            if self.tutor.coach.done == step:
                return self
            self.follow()
        raise AssertionError(f"the card leads nowhere: {self.text}")

    def follow(self):
        if not self.coached:
            self.accept()
        elif self.tutor.coach.step:
            self.act(self.tutor.prompt)
        self.settle()

    def act(self, prompt):
        if prompt.words.startswith("Rest"):
            self.point_at(prompt.tile)
        elif prompt.tile:
            self.click_tile(prompt.tile)
        else:
            self.click(
                next(rect for rect, intent in self.app.canvas.hotspots if intent in prompt.buttons).center
            )

    def accept(self):
        """Press a dialog's first button."""
        self.click(next(rect for rect, intent in self.app.canvas.hotspots if intent).center)


class Typist(Learner):
    """Presses the keys that the card names."""

    def act(self, prompt):
        if steering := re.search(r"with (\S+) (\S+) (\S+) (\S+) and", prompt.words):
            self.steer(prompt.tile, *steering.groups())
        self.push(re.search(r"[Pp]ress ([^ .]+)", prompt.words)[1])

    def accept(self):
        self.push("Enter")

    def push(self, name):
        self.press(key_named(name))

    def steer(self, tile, up, left, down, right):
        x, y = self.orders.cursor or self.orders.unit.tile
        for name in [right if tile[0] > x else left] * abs(tile[0] - x):
            self.push(name)
        for name in [down if tile[1] > y else up] * abs(tile[1] - y):
            self.push(name)


class PadPlayer(Typist):
    """Presses the gamepad's buttons that the card names."""

    def act(self, prompt):
        if not self.app.context.devices.on_gamepad:
            return self.push("R3")
        if prompt.words.startswith("Steer"):
            self.steer(prompt.tile, *"↑←↓→")
        return super().act(prompt)

    def accept(self):
        self.push("A")

    def push(self, name):
        *held, pressed = name.split("+")
        axes = [axis for axis, trigger in TRIGGERS.items() if trigger in held]
        (button,) = [button for button, label in BUTTONS.items() if label == pressed]
        for axis in axes:
            self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=32767)
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        for axis in axes:
            self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=0)
        self.frame()
