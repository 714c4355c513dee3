"""How often the window's loop draws, and the panels that it need not work out again."""

import math

import pygame
import pytest
from pygame import FRect

from game.input.intents import Signal
from game.ui.app import loop
from game.ui.toolkit.cached_panel import cached_panel
from game.ui.toolkit.canvas import Canvas
from tests.pilot import SHEETS, Pilot
from tests.render.drawing import pixels


class Window:
    def __init__(self, surface):
        self.get_surface = lambda: surface
        self.flips = 0

    def flip(self):
        self.flips += 1


class Clock:
    def tick(self, rate):
        return 1000 / rate


@pytest.fixture
def frames_in(monkeypatch):
    """Run a battle's loop for some seconds of its own time, and count the frames."""
    events = []
    monkeypatch.setattr(pygame.event, "get", lambda: [events.pop(0) for _ in list(events)])
    monkeypatch.setattr(pygame, "Clock", Clock)
    monkeypatch.setattr(
        loop, "GamepadHotplug", lambda: type("NoHotplug", (), {"notice": lambda *_: None, "makes": {}})()
    )
    monkeypatch.setattr(loop, "WAITING_SHARE", math.inf)
    pilot = Pilot.in_battle("0A 0 0 0 0 0 0 4 0T", size=(320, 180))
    window = Window(pilot.surface)
    running = loop.Loop(window, pilot.app)

    def run(steps, *kinds):
        events.extend(pygame.Event(kind) for kind in kinds)
        before = window.flips
        for _ in range(steps):
            running.step()
            running.rest()
        return window.flips - before

    run.pilot = pilot
    run(120)
    return run


def test_it_draws_as_often_as_water_moves_while_waiting_and_every_frame_after_any_event(frames_in):
    assert frames_in(2 * loop.STEPS_A_SECOND_WAITING) == 15
    assert frames_in(30, pygame.WINDOWEXPOSED) == 30


def test_a_scene_that_is_dear_to_draw_is_drawn_less_often_while_waiting(frames_in, monkeypatch):
    monkeypatch.setattr(loop, "WAITING_SHARE", 1e-9)
    frames_in(4)
    assert frames_in(64) == 4


def test_it_draws_every_frame_of_what_moves_with_no_input(frames_in):
    frames_in.pilot.app.screen.carry_out(max(frames_in.pilot.orders.options, key=lambda each: each.cost))
    frames_in(3)
    assert frames_in(30) == 30


def test_it_draws_nothing_while_minimised(frames_in):
    assert frames_in(10, pygame.WINDOWMINIMIZED) == 0
    assert frames_in(1, pygame.WINDOWRESTORED) == 1


def test_a_steady_panel_is_worked_out_again_only_when_something_that_it_used_has_changed():
    calls, rect = [], FRect(10, 10, 200, 40)

    def panel(canvas, word):
        calls.append(word)
        canvas.box(rect, (200, 0, 0) if canvas.hovered(rect) else (0, 0, 200, 90))
        canvas.hotspot(rect, Signal.LOG)
        return canvas.text(f"{word} {canvas.key_name(Signal.LOG)}", rect.midleft)

    def drawn(draw, word, pointer=None, size=(1280, 720), key="L"):
        devices = type("Devices", (), {"pointer": pointer, "on_gamepad": False, "name_of": lambda *_: key})()
        canvas = Canvas(pygame.Surface(size), SHEETS, devices)
        canvas.surface.fill((90, 160, 40))
        return (draw(canvas, word), canvas.hotspots, canvas.lines), pixels(canvas.surface)

    repeated = cached_panel(panel)
    for again, word, details in [
        (True, "one", {}),
        (False, "one", {"pointer": (500, 500)}),
        (True, "one", {"pointer": (20, 20)}),
        (False, "one", {"pointer": (30, 20)}),
        (True, "one", {}),
        (True, "one", {"key": "K"}),
        (True, "two", {"key": "K"}),
        (True, "two", {"key": "K", "size": (640, 360)}),
    ]:
        plain, plain_pixels = drawn(panel, word, **details)
        calls.clear()
        kept, kept_pixels = drawn(repeated, word, **details)
        assert bool(calls) == again
        assert kept == plain
        assert (kept_pixels == drawn(cached_panel(panel), word, **details)[1]).all()
        # Layers that are blended with each other first round differently.
        assert abs(kept_pixels.astype(int) - plain_pixels).max() <= 2
