"""Text that an input method has not yet handed over."""

import pygame

from game.ui.screens.expedition.seeds import seed_dialog
from tests.pilot import Pilot


def test_it_shows_beside_the_input_method_and_its_keys_are_not_the_dialogs():
    pilot, chosen = Pilot.in_battle("0A 0 0T"), []
    assert pilot.app.canvas.typing_at is None
    dialog = pilot.app.screen = seed_dialog(pilot.app.context, pilot.app.screen, 5, chosen.append)
    pilot.send(pygame.TEXTINPUT, text="12")
    pilot.send(pygame.TEXTEDITING, text="さん", start=2, length=0)
    pilot.press(pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE)
    assert pilot.app.screen is dialog
    [shown] = [rect for rect, text in pilot.app.canvas.lines if text == "さん"]
    assert pilot.app.canvas.typing_at.collidepoint(shown.center)

    pilot.send(pygame.TEXTINPUT, text="3")
    pilot.frame()
    assert "さん" not in pilot.text
    pilot.press(pygame.K_RETURN)
    assert chosen == [123]
