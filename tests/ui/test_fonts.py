import pygame
import pytest

from game.ui.toolkit import fonts


@pytest.mark.parametrize("text", ["a\0b", "a\udce9b"], ids=ascii)
def test_a_character_that_cannot_be_drawn_becomes_a_question_mark(text):
    def picture(words):
        (line,) = fonts.wrapped(words, 16, False, 100, 2)
        return pygame.image.tobytes(fonts.rendered(line, 16, False, (255, 255, 255), True), "RGBA")

    assert picture(text) == picture("a?b")
