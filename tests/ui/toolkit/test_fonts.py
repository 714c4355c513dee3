import pygame
import pytest

from game.ui.toolkit import fonts, typefaces
from game.ui.toolkit.text_runs import runs_of


@pytest.mark.parametrize("text", ["a\0b", "a\udce9b"], ids=ascii)
def test_a_character_that_cannot_be_drawn_becomes_a_question_mark(text):
    def picture(words):
        (line,) = fonts.wrapped(words, 16, False, 100, 2)
        return pygame.image.tobytes(fonts.rendered(line, 16, False, (255, 255, 255), True), "RGBA")

    assert picture(text) == picture("a?b")


def needs_a_font_for(letters):
    if typefaces.system_face(letters) is None:
        pytest.skip("the system has no font for these letters")


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("דוד לוי hits Bram.", ["לוי", " ", "דוד", " hits Bram."]),
        ("שלום עולם (12)!", ["!(12) ", "עולם", " ", "שלום"]),
        ("דָּוִד", ["דָּוִד"]),
        ("می\u200cخواهم", ["می\u200cخواهم"]),  # noqa: RUF001
    ],
    ids=ascii,
)
def test_right_to_left_words_stand_in_their_order(text, from_the_left):
    assert [run.text for run in runs_of(text, False)] == from_the_left


def test_arabic_letters_join():
    needs_a_font_for(word := "عليكم")
    assert fonts.width_of(word, 30, False) < 0.8 * sum(fonts.width_of(each, 30, False) for each in word)


def test_a_chinese_name_takes_a_font_that_has_it_and_the_rest_keeps_ours():
    needs_a_font_for("李龍")
    assert [run.face == typefaces.own_face(True) for run in runs_of("李龍 hits.", True)] == [False, True]
    one, other = (
        pygame.image.tobytes(fonts.rendered(each, 20, False, (9, 9, 9), False), "RGBA") for each in "李龍"
    )
    assert one != other


def test_a_line_never_breaks_at_a_no_break_space():
    width = fonts.width_of("Tout va bien", 16, False) + 1
    assert fonts.wrapped("Tout va bien\u202f!", 16, False, width, 2) == ("Tout va", "bien\u202f!")
