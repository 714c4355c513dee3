"""Reads the mouse, the keyboard and gamepads as intents."""

from collections import defaultdict
from math import dist
from pathlib import Path

import pygame

from game.input.buttons import ButtonBindings, Make
from game.input.gamepad import Gamepad
from game.input.intents import Click, Drag, FilesDropped, Intent, Nudge, Pan, PointerMoved, Signal, Zoom
from game.input.keyboard_layout import system_layout
from game.input.keys import Bindings
from game.render.camera import Pixel

# A press that travels further than this is a drag, not a click.
DRAG_PIXELS = 8
# Narrower than the interface's margin, so that reaching for a button does not scroll.
EDGE_SHARE = 0.01
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
NO_KEY = "\N{EN DASH}"


class Devices:
    def __init__(self, bindings: Bindings | None = None, buttons: ButtonBindings | None = None) -> None:
        self.bindings, self.buttons = bindings or Bindings(), buttons or ButtonBindings()
        self.makes: dict[int, Make] = {}
        """Of each pad that is plugged in."""
        self.pointer: Pixel | None = None
        self.on_gamepad = False
        """Whether a gamepad is what the player touched last."""
        self.scrolling_edges: tuple[int, int] | None = None
        """The size of the window, if its edges pan."""
        self._pads: defaultdict[int, Gamepad] = defaultdict(Gamepad)
        self._held: dict[int, Intent | None] = {}
        """The keys that are down, and what each meant."""
        self._pressed_at: Pixel | None = None
        self._dragging = self._pointer_inside = False
        self._focused = True
        self._dropping: list[Path] | None = None

    @property
    def panning(self) -> tuple[float, float]:
        """Where the keys, the sticks and the window's edges push the camera, each way from -1 to 1."""
        intents = self._held.values()
        pushes: list[tuple[float, float]] = [(pan.right, pan.down) for pan in intents if isinstance(pan, Pan)]
        pushes += [self._edge_push(), *(pad.panning for pad in self._pads.values())]
        right, down = (min(max(sum(axis), -1), 1) for axis in zip(*pushes, strict=True))
        return right, down

    def name_of(self, intent: Intent) -> str:
        """Return what to press for an intent, on the device that was used last."""
        return (self.buttons if self.on_gamepad else self.bindings).name_of(intent) or NO_KEY

    def is_held(self, key: int) -> bool:
        return key in self._held

    def chord(self, event: pygame.Event) -> str | None:
        """Return the name under which a press on a gamepad is bound."""
        return self._pads[event.instance_id].chord(event.button)

    def update(self, seconds: float) -> list[Intent]:
        """Return what is sent by holding a gamepad's stick or button, and by a drop that has ended."""
        intents = [intent for pad in self._pads.values() if (intent := pad.update(seconds))]
        dropped, self._dropping = self._dropping, None
        return [*intents, FilesDropped(tuple(dropped))] if dropped else intents

    def read(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN:
                self.on_gamepad = False
                return self._press(event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0))
            case pygame.KEYUP:
                self._held.pop(event.key, None)
            case pygame.KEYMAPCHANGED:
                self.bindings.use_layout(system_layout())
                # A key that is down will come up as another character.
                self._held.clear()
            case pygame.DROPBEGIN:
                self._dropping = []
            case pygame.DROPFILE if self._dropping is not None:
                self._dropping.append(Path(event.file))
            case pygame.DROPFILE:
                return FilesDropped((Path(event.file),))
            case pygame.WINDOWFOCUSGAINED:
                self._focused = True
            case pygame.WINDOWFOCUSLOST:
                # The releases will go to another window.
                self._held.clear()
                self._pads.clear()
                self._pressed_at, self._focused = None, False
            case _:
                return self._read_mouse(event) or self._read_gamepad(event)
        return None

    def _read_mouse(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION:
                self.on_gamepad, self._pointer_inside = False, True
                return self._move(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in BUTTONS:
                self.pointer = self._pressed_at = event.pos
                self.on_gamepad = self._dragging = False
            case pygame.MOUSEBUTTONUP if event.button in BUTTONS:
                return self._release(event.button, event.pos)
            case pygame.MOUSEWHEEL if event.y:
                return Zoom(1 if event.y > 0 else -1, self.pointer)
            case pygame.WINDOWLEAVE:
                self._pointer_inside = False
        return None

    def _read_gamepad(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                self._touch(event.instance_id)
                return self._pads[event.instance_id].press(event.button, self.buttons)
            case pygame.CONTROLLERBUTTONUP:
                self._pads[event.instance_id].release(event.button)
            case pygame.CONTROLLERAXISMOTION:
                self._pads[event.instance_id].move(event.axis, event.value)
                if self._pads[event.instance_id].handled:
                    self._touch(event.instance_id)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self.on_gamepad &= bool(self._pads)
        return None

    def _touch(self, pad: int) -> None:
        self.on_gamepad, self.buttons.make = True, self.makes.get(pad, Make.XBOX)

    def _edge_push(self) -> tuple[int, int]:
        pointing = self._pointer_inside and self._focused and not (self.on_gamepad or self._pressed_at)
        if not (pointing and self.pointer and self.scrolling_edges):
            return 0, 0
        (x, y), (width, height) = self.pointer, self.scrolling_edges
        edge = max(EDGE_SHARE * min(width, height), 2)
        return (x >= width - edge) - (x < edge), (y >= height - edge) - (y < edge)

    def _press(self, key: int, scancode: int, modifiers: int) -> Intent | None:
        intent, repeat = self.bindings.intent_of(key, scancode), key in self._held
        self._held[key] = intent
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
        return PointerMoved(pixel)

    def _release(self, button: int, pixel: Pixel) -> Intent | None:
        clicked = self._pressed_at is not None and not self._dragging
        self._pressed_at = None
        if not clicked:
            return None
        if button == pygame.BUTTON_MIDDLE or self._held.keys() & {pygame.K_LSHIFT, pygame.K_RSHIFT}:
            return Signal.WAYPOINT
        return Click(pixel) if button == pygame.BUTTON_LEFT else Signal.CANCEL
