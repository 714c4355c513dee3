"""The codex, the pause menu and the result."""

import pygame
import pytest

from game.rules.registry import ruleset
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.codex.topics import Kind, Topic
from tests.pilot import Pilot
from tests.ui.battle.test_pause import paused
from tests.ui.battle.test_result import at_the_result, won
from tests.ui.screens.test_codex import Blank


def codex(rules, topic, size=(1280, 720)):
    return Pilot(lambda context: CodexScreen(context, Blank(), ruleset(rules), topic), size)


def alone(pilot):
    """The battle behind a dialog has screenshots of its own."""
    pilot.app.screen.under = None
    pilot.frame()
    return pilot


def codex_unit():
    pilot = codex("dungeon", Topic(Kind.UNIT, "hedge_mage"))
    pilot.press(pygame.K_RIGHT)
    return pilot


def codex_prop():
    return codex("squad", Topic(Kind.PROP, "keg"), (1920, 1080))


def pause_at_the_largest_scale():
    pilot = paused()
    pilot.app.context.preferences.interface_scale = 125
    return alone(pilot)


def result():
    return alone(at_the_result(won()))


@pytest.mark.parametrize(
    "scene", [codex_unit, codex_prop, pause_at_the_largest_scale, result], ids=lambda scene: scene.__name__
)
def test_screen(scene, match_reference):
    match_reference(f"menu_{scene.__name__}", scene().surface)
