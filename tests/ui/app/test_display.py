from types import SimpleNamespace

import pygame

from game.ui.app.display import Display


def test_a_dense_screens_pointer_is_put_into_pixels():
    window = SimpleNamespace(size=(640, 360), get_surface=lambda: pygame.Surface((1280, 720)))
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 30), button=1)
    Display(window).notice(click)
    assert click.pos == (200, 60)


def test_an_input_method_is_placed_in_the_desktops_points(monkeypatch):
    window = SimpleNamespace(size=(640, 360), get_surface=lambda: pygame.Surface((1280, 720)))
    told, display, field = [], Display(window), pygame.Rect(200, 100, 400, 40)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    for place in (None, field, field, None, field):
        display.place_input_method(place)
    assert told == [pygame.Rect(100, 50, 200, 20)] * 2
