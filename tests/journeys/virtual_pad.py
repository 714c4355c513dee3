"""Runs the real game as reporter.py does, with a virtual gamepad attached inside SDL.

The game finds, opens and reads it as it would a real one. Each line added to REPORT's neighbour, `pad.txt`,
is one deed, done in a frame of its own: `plug`, `unplug`, `button NUMBER 0|1` or `axis NUMBER VALUE`.
"""

import ctypes
import runpy
import sys
from pathlib import Path

import pygame

from game.ui.app.app import App

# The symbols of the SDL that pygame is linked to.
SDL = ctypes.CDLL(pygame.base.__file__)
SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15
TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)
RELEASED = -32768


class VirtualPad:
    def plug(self):
        self._index = SDL.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        self._stick = ctypes.c_void_p(SDL.SDL_JoystickOpen(self._index))
        assert self._stick, "SDL gave no virtual gamepad"
        for trigger in TRIGGERS:
            self.axis(trigger, RELEASED)

    def unplug(self):
        SDL.SDL_JoystickDetachVirtual(self._index)
        SDL.SDL_JoystickClose(self._stick)

    def button(self, number, down):
        SDL.SDL_JoystickSetVirtualButton(self._stick, number, down)

    def axis(self, number, value):
        SDL.SDL_JoystickSetVirtualAxis(self._stick, number, value)


def working_the_pad(update, actions, tally):
    pad, done = VirtualPad(), 0

    def work_and_update(app, seconds):
        nonlocal done
        lines = actions.read_text("utf-8").split("\n")[:-1] if actions.exists() else []
        if len(lines) > done:
            name, *numbers = lines[done].split()
            getattr(pad, name)(*map(int, numbers))
            done += 1
            tally.write_text(str(done), "utf-8")
        update(app, seconds)

    return work_and_update


if __name__ == "__main__":
    folder = Path(sys.argv[1]).parent
    App.update = working_the_pad(App.update, folder / "pad.txt", folder / "pad.done")
    runpy.run_path(str(Path(__file__).with_name("reporter.py")), run_name="__main__")
