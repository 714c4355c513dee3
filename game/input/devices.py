"""Reads the mouse and the keyboard as intents."""

from math import dist

import pygame

from game.input.intents import Click, Drag, Intent, Nudge, Pan, Point, Signal, Zoom
from game.input.keys import BINDINGS
from game.render.camera import Pixel

# A press that travels further than this is a drag, not a click.
DRAG_PIXELS = 8
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Devices:
    def __init__(self) -> None:
        self.pointer: Pixel | None = None
        self._held: set[int] = set()
        self._pressed_at: Pixel | None = None
        self._dragging = False

    @property
    def panning(self) -> tuple[int, int]:
        """The direction of the pan keys that are held down."""
        pans = [intent for key in self._held if isinstance(intent := BINDINGS.get(key), Pan)]
        return sum(pan.right for pan in pans), sum(pan.down for pan in pans)

    def read(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event.key, getattr(event, "mod", 0))
            case pygame.KEYUP:
                self._held.discard(event.key)
            case pygame.MOUSEMOTION:
                return self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS:
                self.pointer = self._pressed_at = event.pos
                self._dragging = False
            case pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                return self._release(event.button, event.pos)
            case pygame.MOUSEWHEEL if event.y:
                return Zoom(1 if event.y > 0 else -1, self.pointer)
            case pygame.WINDOWFOCUSLOST:
                # The releases will go to another window.
                self._held.clear()
                self._pressed_at = None
        return None

    def _press(self, key: int, modifiers: int) -> Intent | None:
        intent, repeat = BINDINGS.get(key), key in self._held
        self._held.add(key)
        # Holding a key must not confirm an order or end a turn twice.
        if repeat and not isinstance(intent, Nudge | Pan | Zoom):
            return None
        if key in (pygame.K_RETURN, pygame.K_KP_ENTER) and modifiers & pygame.KMOD_ALT:
            return Signal.FULLSCREEN
        # Alt+Tab and its like are meant for the desktop.
        if modifiers & (pygame.KMOD_LALT | pygame.KMOD_GUI):
            return None
        return Signal.PREVIOUS if intent is Signal.NEXT and modifiers & pygame.KMOD_SHIFT else intent

    def _move(self, pixel: Pixel) -> Intent:
        before, self.pointer = self.pointer or pixel, pixel
        if self._pressed_at and (self._dragging or dist(pixel, self._pressed_at) > DRAG_PIXELS):
            self._dragging = True
            return Drag(pixel[0] - before[0], pixel[1] - before[1])
        return Point(pixel)

    def _release(self, button: int, pixel: Pixel) -> Intent | None:
        clicked = self._pressed_at is not None and not self._dragging
        self._pressed_at = None
        if not clicked:
            return None
        if button == pygame.BUTTON_MIDDLE or self._held & {pygame.K_LSHIFT, pygame.K_RSHIFT}:
            return Signal.WAYPOINT
        return Click(pixel) if button == pygame.BUTTON_LEFT else Signal.CANCEL
