"""Runs the game in a window: smoothly while anything happens, and sparingly while it waits."""

from math import inf
from time import perf_counter

import pygame

from game.input.gamepad_hotplug import GamepadHotplug
from game.render.stage import TICKS_A_SECOND
from game.ui.app.app import App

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


class Loop:
    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window = window
        self.app = app
        self._clock, self._hotplug = pygame.Clock(), GamepadHotplug()
        self._fullscreen = self._minimised = False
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
        for event in pygame.event.get():
            self._handle(event)
        if not app.running:
            return
        if app.context.preferences.fullscreen != self._fullscreen:
            self._fullscreen = not self._fullscreen
            self._window.set_fullscreen(desktop=True) if self._fullscreen else self._window.set_windowed()
        app.update(self._seconds)
        if app.canvas is None or app.canvas.moving:
            self._quiet_seconds = 0.0
        if self._frame_is_due and not self._minimised:
            self._show_frame(started)

    def rest(self) -> None:
        """Sleep until the next step."""
        rate = STEPS_A_SECOND_WAITING if self._waiting else FRAMES_A_SECOND
        rate = STEPS_A_SECOND_MINIMISED if self._minimised else rate
        self._seconds = min(self._clock.tick(rate) / 1000, LONGEST_FRAME)

    def _show_frame(self, started: float) -> None:
        self._undrawn_seconds = 0.0
        self.app.draw(self._window.get_surface())
        self._window.flip()
        gap = (perf_counter() - started) / WAITING_SHARE
        self._gap_seconds = min(max(gap, 1 / TICKS_A_SECOND), LONGEST_GAP)

    @property
    def _frame_is_due(self) -> bool:
        return self._quiet_seconds < LIVELY_SECONDS or self._undrawn_seconds >= self._gap_seconds

    @property
    def _waiting(self) -> bool:
        return self._quiet_seconds > LIVELY_SECONDS

    def _handle(self, event: pygame.Event) -> None:
        self._quiet_seconds = 0.0
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        self._hotplug.notice(event)
        self.app.handle(event)
