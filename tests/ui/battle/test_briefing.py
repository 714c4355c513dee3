"""A briefing is shown whole, with its paragraphs."""

import pygame
import pytest

from game.input.gamepad import DOWN
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.dialogues import opened, trigger
from tests.ui.test_layout import assert_legible

PARAGRAPHS = [f"Part {number} " + "goes on and on " * 9 + f"to end {number}." for number in range(14)]
SCROLLS = {
    "wheel": lambda pilot: (pilot.send(pygame.MOUSEWHEEL, y=-1), pilot.frame()),
    "keys": lambda pilot: pilot.press(pygame.K_DOWN),
    "pad": lambda pilot: pilot.pad(DOWN),
}


def test_a_short_one_keeps_its_paragraphs_on_the_card_and_in_the_pause_menu():
    pilot = Pilot.in_battle(sketch_board("0A 0 0T", briefing='One.\r\n\r\n\r\nTwo & "{three}".\nFour.'))
    for _ in range(2):
        tops = {text: rect.top for rect, text in pilot.app.canvas.lines}
        first, second, third = (tops[text] for text in ("One.", 'Two & "{three}".', "Four."))
        assert second - first > third - second > 0
        pilot.press(pygame.K_ESCAPE)
        if "Briefing" in pilot.text:
            pilot.click_on("Briefing")


@pytest.mark.parametrize("device", SCROLLS)
def test_a_long_one_opens_by_itself_and_scrolls_to_its_end(device):
    pilot = Pilot.in_battle(sketch_board("0A 0 0T", briefing="\n\n".join(PARAGRAPHS)))
    unseen = set(PARAGRAPHS)
    assert PARAGRAPHS[-1] not in pilot.text
    for _ in range(8):
        assert_legible(pilot)
        unseen -= {each for each in unseen if each in pilot.text}
        SCROLLS[device](pilot)
    assert not unseen


def test_a_long_one_comes_before_the_dialogue_and_can_be_opened_again(tmp_path):
    pilot = opened(tmp_path, trigger("start", "Wren: Look up."), briefing=" ".join(PARAGRAPHS))
    assert "Part 0" in pilot.text
    pilot.click_on("Close")
    assert "Look up." in pilot.text
    pilot.settle()
    assert "Part 0" not in pilot.text
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Briefing")
    assert "Part 0" in pilot.text
