import time
from concurrent.futures import Future

import numpy as np
import pygame
import pytest

from game.render import easel
from game.render.easel import Easel
from tests.render.drawing import changed

SIZE = (64, 50)


def noise(seed, size=SIZE, flags=0):
    surface = pygame.Surface(size, flags, 32)
    pygame.surfarray.pixels2d(surface)[:] = np.random.default_rng(seed).integers(1 << 32, size=size)
    return surface


@pytest.mark.parametrize("large", [easel.LARGE, 0], ids=["at once", "in another thread"])
def test_what_is_blitted_during_a_copy_lands_on_top_of_it_in_order(monkeypatch, large):
    monkeypatch.setattr(easel, "LARGE", large)
    picture, plain, late = noise(0), noise(0), Easel(noise(1))
    late.cover(picture)
    for number, blend in enumerate((0, pygame.BLEND_PREMULTIPLIED, pygame.BLEND_RGB_ADD)):
        mark = noise(number, (30, 40), pygame.SRCALPHA)
        late.blit(mark, (9 * number, 5), blend)
        plain.blit(mark, (9 * number, 5), None, blend)
    surface = late.finished()
    assert not changed(surface, plain).any()
    assert not surface.get_locked()
    assert not picture.get_locked()


def test_a_copy_that_fails_in_the_other_thread_is_reported(monkeypatch):
    monkeypatch.setattr(easel, "LARGE", 0)
    late = Easel(noise(1))
    late.cover(noise(0, (64, 30)))
    with pytest.raises(ValueError, match="broadcast"):
        late.finished()


def test_an_interrupt_does_not_leave_the_copy_running(monkeypatch):
    copy, picture, surface = easel._copy, noise(0), noise(1)

    def slow_copy(picture, surface, rows):
        time.sleep(0.1 if rows.start else 0)
        copy(picture, surface, rows)

    def interrupt(future):
        raise KeyboardInterrupt

    monkeypatch.setattr(easel, "LARGE", 0)
    monkeypatch.setattr(easel, "_copy", slow_copy)
    monkeypatch.setattr(Future, "result", interrupt)
    late = Easel(surface)
    late.cover(picture)
    with pytest.raises(KeyboardInterrupt):
        late.finished()
    assert not changed(surface, picture).any()
