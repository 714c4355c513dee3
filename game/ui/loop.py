"""Runs the game in a window: smoothly while anything happens, and sparingly while it waits."""

import gc
import sys
from math import inf
from time import perf_counter

import pygame

from game.input.sockets import Sockets
from game.ui.app import App

FRAMES_A_SECOND = 60
STEPS_A_WAITING_FRAME = 8
"""About as often as water moves on. Input is still read at the full rate."""
FRAMES_MINIMISED = 5
# Long enough for a banner or a roll of the dice to run its course.
LIVELY_SECONDS = 1.5
# After a stall, animation carries on from where it was rather than leaping ahead.
LONGEST_FRAME = 0.1
PAINTING_SECONDS = 0.010
"""For new sprites in a frame, less whatever the rest of the step has taken."""
LEAST_PAINTING_SECONDS = 0.002
# A full collection of garbage takes several frames. These count the lesser ones since the last.
COLLECTIONS_WAITING = 10
COLLECTIONS_AT_MOST = 1000
STALL_SECONDS = 0.05
# A frame lets go of the interpreter many times, and each time a busy thread may keep it for this long.
SWITCH_SECONDS = 0.0002


class Loop:
    def __init__(self, window: pygame.Window, app: App) -> None:
        self._window = window
        self.app = app
        self._clock, self._sockets = pygame.Clock(), Sockets()
        self._fullscreen = self._minimised = False
        self._seconds = self._quiet_seconds = self._step_started = 0.0
        self._undrawn: float = inf
        gc.set_threshold(*gc.get_threshold()[:2], COLLECTIONS_AT_MOST)
        sys.setswitchinterval(SWITCH_SECONDS)

    def run(self) -> None:
        while self.app.running:
            self.step()
            self.rest()

    def step(self) -> None:
        """Take in events, let time pass, and show a frame if one is due."""
        app = self.app
        started = self._step_started = perf_counter()
        self._quiet_seconds += self._seconds
        self._undrawn += 1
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
        due = self._quiet_seconds < LIVELY_SECONDS or self._undrawn >= STEPS_A_WAITING_FRAME
        if due and not self._minimised:
            self._undrawn = 0
            app.painting_seconds = max(started + PAINTING_SECONDS - perf_counter(), LEAST_PAINTING_SECONDS)
            app.draw(self._window.get_surface())
            self._window.flip()

    def rest(self) -> None:
        """Sleep until the next step."""
        # Opening a board stalls in any case, and is what leaves the last one behind as garbage.
        stalled = perf_counter() - self._step_started > STALL_SECONDS
        if (stalled or self._quiet_seconds > LIVELY_SECONDS) and gc.get_count()[2] > COLLECTIONS_WAITING:
            gc.collect()
        rate = FRAMES_MINIMISED if self._minimised else FRAMES_A_SECOND
        self._seconds = min(self._clock.tick(rate) / 1000, LONGEST_FRAME)

    def _handle(self, event: pygame.Event) -> None:
        self._quiet_seconds = 0.0
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self._minimised = event.type == pygame.WINDOWMINIMIZED
        self._sockets.notice(event)
        self.app.handle(event)
