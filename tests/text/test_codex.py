"""Every page of the codex, in the made-up language."""

import pygame
import pytest

from game.rules.registry import ruleset
from game.terms import RulesName
from tests.ui.screens.test_codex import opened


@pytest.mark.parametrize("rules", list(RulesName))
def test_the_keys_reach_every_page_and_each_shows_all_its_words(proofreader, rules, pytestconfig):
    pilot, seen = opened(ruleset(rules)), []
    screen = pilot.app.screen
    # Only the text's places are read, so hundreds of frames need not be painted.
    if not pytestconfig.getoption("--pictures"):
        pilot.surface.set_clip((0, 0, 1, 1))
    for topics in screen.codex.chapters.values():
        for _ in topics:
            seen.append(screen.topic)
            assert all(text in pilot.text for text in (screen.page.blurb, *screen.page.facts))
            pilot.press(pygame.K_DOWN)
        pilot.press(pygame.K_TAB)
    assert sorted(seen) == sorted(screen.codex.listings)
    proofreader.approve()
