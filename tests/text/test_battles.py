"""Battles, lessons, saves and replays in the made-up language."""

import pygame
import pytest

from game.campaign.tutorial.lesson import PointAt, lessons
from game.input.intents import Signal, Slot
from game.terms import Role
from tests.campaign.tutorial.learner import MOST_PRESSES, Learner
from tests.pilot import Pilot
from tests.screenshots.screens import FIELD, FIELD_UNITS
from tests.text.test_screens import click

RULES = ["squad", "dungeon"]


class Reader(Learner):
    """Follows the coach's marks, and not its words."""

    def act(self, prompt):
        if isinstance(self.tutor.coach.step, PointAt):
            return self.point_at(prompt.tile)
        return super().act(prompt)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson(proofreader, lesson):
    proofreader.allow(*(spawn.name for spawn in lesson.board().spawns))
    reader = Reader.in_lesson(lesson.name)
    for _ in range(MOST_PRESSES):
        if reader.app.context.preferences.lessons_done:
            break
        reader.follow()
    assert reader.app.context.preferences.lessons_done
    proofreader.approve()


def hover_over_every_button(pilot):
    for rect, intent in list(pilot.app.canvas.hotspots):
        if isinstance(intent, Slot | Signal):
            pilot.point(rect.center)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("role", list(Role))
def test_every_units_card_buttons_and_forecasts(proofreader, role, rules):
    units = {"A": role.value, "B": {"role": "fighter"}, "T": role.value}
    pilot = Pilot.in_battle("1 1B 0 0\n0 0A 0 0T\n0 0 0 0", units=units, rules=rules)
    pilot.click_on("A")
    hover_over_every_button(pilot)
    pilot.press(pygame.K_f)
    for slot in range(len(pilot.orders.abilities)):
        pilot.press(pygame.K_1 + slot)
        pilot.orders.cancel()
    proofreader.approve()


def test_saving_loading_and_watching(proofreader, tmp_path):
    pilot = Pilot.in_battle(FIELD, units=FIELD_UNITS, saves=tmp_path)
    (tmp_path / "1.json").write_text('{"format": "highground save", "version": 99}')
    proofreader.allow("1.json")
    pilot.press(pygame.K_t)
    click(pilot, "Go back")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Save", "Save", "OK")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Save", "Save", "Replace", "OK")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Leave for the title screen", "Saves and replays", "Autosave", "Delete", "Go back")
    click(pilot, "Autosave", "Watch the replay")
    pilot.press(pygame.K_TAB)
    proofreader.approve()
