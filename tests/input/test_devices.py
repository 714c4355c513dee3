import pygame
import pytest

from game.input.devices import Devices
from game.input.intents import Click, Drag, Nudge, Pan, PointerMoved, Signal, Zoom


def read(devices, kind, **details):
    return devices.read(pygame.Event(kind, details))


@pytest.mark.parametrize(
    ("button", "meant"), [(1, Click((12, 11))), (2, Signal.WAYPOINT), (3, Signal.CANCEL)]
)
def test_a_press_that_barely_moves_is_a_click(button, meant):
    devices = Devices()
    read(devices, pygame.MOUSEBUTTONDOWN, pos=(10, 10), button=button)
    assert read(devices, pygame.MOUSEMOTION, pos=(12, 11)) == PointerMoved((12, 11))
    assert read(devices, pygame.MOUSEBUTTONUP, pos=(12, 11), button=button) == meant


@pytest.mark.parametrize("button", [1, 2, 3])
def test_a_drag_pans_and_gives_no_order(button):
    devices = Devices()
    read(devices, pygame.MOUSEBUTTONDOWN, pos=(10, 10), button=button)
    assert read(devices, pygame.MOUSEMOTION, pos=(40, 15)) == Drag(30, 5)
    assert read(devices, pygame.MOUSEMOTION, pos=(11, 10)) == Drag(-29, -5)
    assert read(devices, pygame.MOUSEBUTTONUP, pos=(11, 10), button=button) is None


def test_the_wheel_zooms_about_the_pointer():
    devices = Devices()
    read(devices, pygame.MOUSEMOTION, pos=(300, 200))
    assert read(devices, pygame.MOUSEWHEEL, y=-3) == Zoom(-1, (300, 200))


@pytest.mark.parametrize(
    ("key", "repeated"),
    [(pygame.K_RETURN, None), (pygame.K_t, None), (pygame.K_1, None), (pygame.K_w, Nudge(0, -1))],
)
def test_only_harmless_keys_repeat(key, repeated):
    devices = Devices()
    assert read(devices, pygame.KEYDOWN, key=key, mod=0) is not None
    assert read(devices, pygame.KEYDOWN, key=key, mod=0) == repeated


def test_arrows_pan_until_released_or_the_window_loses_focus():
    devices = Devices()
    assert read(devices, pygame.KEYDOWN, key=pygame.K_LEFT, mod=0) == Pan(-1, 0)
    read(devices, pygame.KEYDOWN, key=pygame.K_DOWN, mod=0)
    assert devices.panning == (-1, 1)
    read(devices, pygame.KEYUP, key=pygame.K_LEFT)
    assert devices.panning == (0, 1)
    read(devices, pygame.WINDOWFOCUSLOST)
    assert devices.panning == (0, 0)


def test_shift_tab_goes_back():
    assert read(Devices(), pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LSHIFT) is Signal.PREVIOUS


@pytest.mark.parametrize(
    ("key", "mod"),
    [(pygame.K_TAB, pygame.KMOD_LALT), (pygame.K_1, pygame.KMOD_LGUI), (pygame.K_SPACE, pygame.KMOD_LALT)],
)
def test_the_desktops_shortcuts_mean_nothing(key, mod):
    assert read(Devices(), pygame.KEYDOWN, key=key, mod=mod) is None


def test_alt_enter_is_fullscreen():
    assert read(Devices(), pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT) is Signal.FULLSCREEN
