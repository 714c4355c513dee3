"""Runs the game in a window: smoothly while anything happens, and sparingly while it waits."""

from math import inf
from time import perf_counter

import pygame

from game.input.gamepad_hotplug import GamepadHotplug
from game.render.stage import TICKS_A_SECOND
from game.ui.app.app import App
from game.ui.app.display import Display

FRAMES_A_SECOND = 60
STEPS_A_SECOND_WAITING = 30
STEPS_A_SECOND_MINIMISED = 5
WAITING_SHARE = 0.11
"""Of the time, at most, goes on frames while waiting. A scene that takes more skips ticks of the water."""
LONGEST_GAP = 0.5
# Long enough for a banner or a roll of the dice to run its course.
LIVELY_SECONDS = 1.5
# After a stall, animation carries on from where it was rather than leaping ahead.
LONGEST_FRAME = 0.1
GAMEPAD_IDLE_SECONDS = 300


class Loop:
    def __init__(self, window: pygame.Window, app: App) -> None:
        self._display = Display(window)
        self.app = app
        self._clock, self._hotplug = pygame.Clock(), GamepadHotplug()
        app.context.devices.makes = self._hotplug.makes
        self._untouched_seconds, self._keeping_awake = 0.0, False
        self._seconds = self._quiet_seconds = 0.0
        self._undrawn_seconds, self._gap_seconds = inf, 0.0

    def run(self) -> None:
        while self.app.running:
            self.step()
            self.rest()

    def step(self) -> None:
        """Take in events, let time pass, and show a frame if one is due."""
        app, started = self.app, perf_counter()
        self._quiet_seconds += self._seconds
        self._undrawn_seconds += self._seconds
        self._untouched_seconds += self._seconds
        for event in pygame.event.get():
            self._handle(event)
        if not app.running:
            return
        self._display.set_fullscreen(app.context.preferences.fullscreen)
        # A desktop does not count a gamepad as someone being there.
        on_gamepad = app.context.devices.on_gamepad and self._untouched_seconds < GAMEPAD_IDLE_SECONDS
        if on_gamepad != self._keeping_awake:
            self._keeping_awake = on_gamepad
            pygame.display.set_allow_screensaver(not on_gamepad)
        app.update(self._seconds)
        if app.canvas is None or app.canvas.moving:
            self._quiet_seconds = 0.0
        if self._frame_is_due and not self._display.minimised:
            self._show_frame(started)

    def rest(self) -> None:
        """Sleep until the next step."""
        rate = STEPS_A_SECOND_WAITING if self._waiting else FRAMES_A_SECOND
        rate = STEPS_A_SECOND_MINIMISED if self._display.minimised else rate
        self._seconds = min(self._clock.tick(rate) / 1000, LONGEST_FRAME)

    def _show_frame(self, started: float) -> None:
        self._undrawn_seconds = 0.0
        self.app.draw(self._display.surface())
        self._display.flip()
        self._display.place_input_method(self.app.canvas.typing_at if self.app.canvas else None)
        gap = (perf_counter() - started) / WAITING_SHARE
        self._gap_seconds = min(max(gap, 1 / TICKS_A_SECOND), LONGEST_GAP)

    @property
    def _frame_is_due(self) -> bool:
        return self._quiet_seconds < LIVELY_SECONDS or self._undrawn_seconds >= self._gap_seconds

    @property
    def _waiting(self) -> bool:
        return self._quiet_seconds > LIVELY_SECONDS

    def _handle(self, event: pygame.Event) -> None:
        self._quiet_seconds = self._untouched_seconds = 0.0
        self._display.notice(event)
        self._hotplug.notice(event)
        self.app.handle(event)
