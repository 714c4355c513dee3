"""Opens each gamepad as it is plugged in, since only an open one sends events."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller


class Sockets:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        # Where the system has no support for pads, the mouse and the keys still work.
        with suppress(pygame.error):
            controller.init()

    def notice(self, event: pygame.Event) -> None:
        """A pad that was there from the start is announced as added too."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            # It may have been pulled out again already.
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
