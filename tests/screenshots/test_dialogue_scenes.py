"""Dialogue, narration, the whole log, a long briefing, and a wall as a trigger lays it."""

import pygame
import pytest

from tests import scripted_maps as maps
from tests.ui.dialogues import opened, trigger

LINES = (
    "Dusk. The pass is shut, and smoke stands over the toll house.\n"
    "Wren: Look up. Whoever holds that wall can count the buttons on our coats, and I would sooner they "
    "did it from the bottom of the cliff. Bram takes the ladder, I take the long way round, and nobody "
    "fires until the lamp goes out. If it does not go out, we were never here."
)


@pytest.mark.parametrize(
    ("name", "presses"),
    [("narration", []), ("speech", [pygame.K_RETURN]), ("log", [pygame.K_RETURN, pygame.K_l])],
)
def test_dialogue(tmp_path, name, presses, match_reference):
    pilot = opened(tmp_path, trigger("start", LINES))
    pilot.press(*presses)
    pilot.wait(2)
    match_reference(f"dialogue_{name}", pilot.surface)


def test_a_long_briefing(tmp_path, match_reference):
    text = "\n\n".join([LINES.partition("Wren: ")[2]] * 7)
    match_reference("long_briefing", opened(tmp_path, title="The Toll House", briefing=text).surface)


def test_a_wall_comes_down_into_place(tmp_path, match_reference):
    wall = maps.tiles("...2..... ...2..... ...+.....", "wall")
    pilot = opened(tmp_path, wall, trigger("start", "Wren: Back!"), trigger("start", show="wall"))
    pilot.press(pygame.K_RETURN)
    pilot.wait(0.7)
    match_reference("trigger_tiles", pilot.surface.subsurface(300, 100, 680, 470))
