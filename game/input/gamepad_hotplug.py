"""Opens each gamepad as it is plugged in, since only an open one sends events."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.input.buttons import Make, make_of


class GamepadHotplug:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self.makes: dict[int, Make] = {}
        # Where the system has no support for pads, the mouse and the keys still work.
        with suppress(pygame.error):
            controller.init()
            self._open_all()

    def notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._open_all()

    def _open_all(self) -> None:
        pads = []
        for index in filter(controller.is_controller, range(controller.get_count())):
            # It may have been pulled out again already.
            with suppress(pygame.error):
                pads.append(controller.Controller(index))
                stick = pads[-1].as_joystick()
                self.makes[stick.get_instance_id()] = make_of(stick.get_guid())
        self._open = pads
