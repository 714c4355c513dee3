from types import SimpleNamespace

import pygame

from game.ui.app.display import Display


def test_a_dense_screens_pointer_is_put_into_pixels():
    window = SimpleNamespace(size=(640, 360), get_surface=lambda: pygame.Surface((1280, 720)))
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(100, 30), button=1)
    Display(window).notice(click)
    assert click.pos == (200, 60)
