"""Runs the game in a window: smoothly while anything happens, and sparingly while it waits."""

import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from math import inf
from time import perf_counter

import pygame

from game.ai.precedence import PRECEDENCE
from game.input.gamepad_hotplug import GamepadHotplug
from game.render.stage import TICKS_A_SECOND
from game.ui.app.app import App
from game.ui.app.housekeeping import Housekeeper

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
PAINTING_SECONDS = 0.010
"""For new sprites in a frame, less whatever the rest of the step has taken."""
WAITING_PAINTING_SECONDS = 0.040
"""No frame follows closely then, and one long frame costs less than three short ones."""
WORKING_SECONDS = 0.013
"""A step that is done sooner spends the rest of this on what will be wanted later."""
# A step lets go of the interpreter many times, and each time a busy thread may keep it for this long.
SWITCH_SECONDS = 0.0002

_SPARE_THREAD = ThreadPoolExecutor(1, "spare")


class Loop:
    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window = window
        self.app = app
        self._clock, self._hotplug = pygame.Clock(), GamepadHotplug()
        self._fullscreen = self._minimised = False
        self._seconds = self._quiet_seconds = 0.0
        self.busy = False
        """Whether there is work left for spare time."""
        self._undrawn_seconds, self._gap_seconds = inf, 0.0
        self._housekeeper = Housekeeper(app.context.sheets)
        sys.setswitchinterval(SWITCH_SECONDS)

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
        if app.canvas is None:
            self._housekeeper.between_screens()
        if app.canvas is None or app.canvas.moving:
            self._quiet_seconds = 0.0
        if self._frame_is_due and not self._minimised:
            self.busy = self._show_frame(started)
        else:
            self.busy = not self._minimised and self._use_spare_time(started)
        if self._waiting:
            self._housekeeper.while_waiting()

    def rest(self) -> None:
        """Sleep until the next step."""
        rate = STEPS_A_SECOND_WAITING if self._waiting else FRAMES_A_SECOND
        rate = STEPS_A_SECOND_MINIMISED if self._minimised else rate
        self._seconds = min(self._clock.tick(rate) / 1000, LONGEST_FRAME)

    def _show_frame(self, started: float) -> bool:
        """Draw and flip, and say whether work is left for spare time."""
        self._undrawn_seconds = 0.0
        painting = WAITING_PAINTING_SECONDS if self._waiting else PAINTING_SECONDS
        with ExitStack() as afterwards, PRECEDENCE:
            self.app.draw(self._window.get_surface(), started + painting)
            # The flip mostly waits for the display, and only this thread may make it.
            spare = _SPARE_THREAD.submit(self._use_spare_time, started)
            # Even if the flip fails, and only once the lock is free, since the spare work may want it.
            afterwards.callback(wait, [spare])
            self._window.flip()
            gap = (perf_counter() - started) / WAITING_SHARE
        self._gap_seconds = min(max(gap, 1 / TICKS_A_SECOND), LONGEST_GAP)
        return spare.result()

    def _use_spare_time(self, started: float) -> bool:
        return self.app.use_spare_time(started + WORKING_SECONDS - perf_counter())

    @property
    def _frame_is_due(self) -> bool:
        if self._quiet_seconds < LIVELY_SECONDS or self._undrawn_seconds >= self._gap_seconds:
            return True
        return self.app.canvas is not None and self.app.canvas.unfinished

    @property
    def _waiting(self) -> bool:
        return self._quiet_seconds > LIVELY_SECONDS and not self.busy

    def _handle(self, event: pygame.Event) -> None:
        self._quiet_seconds = 0.0
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        self._hotplug.notice(event)
        self.app.handle(event)
