"""The pause menu: where it leads, the way back, and loading from it."""

import pygame
import pytest

from game.campaign.expedition import travel
from game.campaign.tutorial.lesson import lessons
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.store import read_save, write_save
from game.terms import Side
from game.ui.screens.expedition.entry import resume_expedition
from game.ui.screens.opening import open_save
from game.ui.screens.tutorial.entry import start_lesson
from tests.battle.test_statistics import played
from tests.campaign.expedition.stages import begun
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.test_layout import assert_legible

LANE = sketch_board("0A 0 0 0 0T", title="The Lane", briefing="Hold the lane until dusk.")


@pytest.fixture
def saves(home):
    write_save(home / "saves" / "slot-old.json", Game(played("0B 0U", {}).record()), "Old")
    return home / "saves"


def click(pilot, *labels):
    for label in labels:
        pilot.click_on(label)


def paused(saves=None):
    pilot = Pilot.in_battle(LANE, saves=saves)
    pilot.press(pygame.K_ESCAPE)
    return pilot


def test_escape_goes_back_one_step_from_anywhere(saves):
    pilot = paused(saves)
    for way in (
        ["Briefing"],
        ["Save"],
        ["Load", "Old", "Delete"],
        ["Load", "Old", "Watch the replay"],
        ["Watch the replay"],
        ["How to play", "Codex"],
        ["Codex"],
        ["Settings", "Keys"],
    ):
        trail = []
        for label in way:
            trail.append(pilot.app.screen)
            pilot.click_on(label)
            assert_legible(pilot)
        for screen in reversed(trail):
            pilot.press(pygame.K_ESCAPE)
            assert pilot.app.screen is screen, way


def test_every_button_is_in_view_at_the_largest_scale():
    pilot = paused()
    pilot.app.context.preferences.interface_scale = 125
    pilot.frame()
    assert all(label in pilot.text for label in ("Resume", "Quit"))
    assert_legible(pilot)
    pilot.click_on("Settings")
    assert "Fullscreen" in pilot.text
    assert_legible(pilot)
    pilot.click_on("Done")
    assert "Paused" in pilot.text


def test_the_briefing_is_for_the_players_side_alone():
    pilot = Pilot.in_battle(LANE, hotseat=True)
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Briefing")
    assert LANE.briefing in pilot.text
    pilot.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_t, pygame.K_t)
    pilot.settle()
    pilot.click_on("Ready")
    pilot.settle()
    pilot.press(pygame.K_ESCAPE)
    side = pilot.seat.side
    pilot.click_on("Briefing")
    assert (side, LANE.briefing in pilot.text) == (Side.ENEMY, False)


def test_loading_keeps_the_game_that_was_left_even_before_its_first_order(saves):
    pilot = paused(saves)
    click(pilot, "Load", "The Lane")
    assert "Delete" not in pilot.text
    click(pilot, "Back", "Old", "Open")
    assert "B" in pilot.seat.view.units
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Load", "The Lane", "Open")
    assert "A" in pilot.seat.view.units


def test_loading_keeps_a_game_whose_named_save_has_been_deleted(saves):
    write_save(saves / "slot-other.json", Game(played("0C 0V", {}).record()), "Other")
    pilot = Pilot(lambda context: open_save(context, None, saves / "slot-old.json"), saves=saves)
    pilot.press(pygame.K_ESCAPE)
    left = pilot.app.context.save_writer.game
    click(pilot, "Load", "Old", "Delete", "Delete", "Other", "Open")
    pilot.app.context.save_writer.flush()
    kept = [read_save(path).battle.start.units for path in saves.glob("*.json")]
    assert left.battle.start.units in kept


def test_deleting_another_save_leads_back_to_the_game(saves):
    pilot = paused(saves)
    click(pilot, "Load", "Old", "Delete", "Delete", "Back")
    assert "Paused" in pilot.text


def test_loading_asks_first_if_the_autosave_has_failed(saves, monkeypatch):
    def refuse(path, *_, **__):
        raise SaveError(path, "the disk is full")

    monkeypatch.setattr("game.saves.autosave.write_save", refuse)
    pilot = paused(saves)
    click(pilot, "Load", "Old", "Open")
    assert "is not saved, and will be lost" in pilot.text
    click(pilot, "Go back", "Back", "Back", "Resume")
    assert "A" in pilot.seat.view.units


def test_loading_asks_first_in_a_lesson(saves):
    pilot = Pilot(lambda context: start_lesson(context, lessons()[0]), saves=saves)
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Load", "Old", "Open", "Open it anyway")
    assert "B" in pilot.seat.view.units


def test_loading_cannot_restart_an_expeditions_battle(saves):
    game = Game(expedition=travel.march(begun(), 0))
    pilot = Pilot(lambda context: resume_expedition(context, game), saves=saves)
    battle = pilot.app.screen
    battle.carry_out(battle.session.advice())
    pilot.settle()
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Load", "Autosave", "Open")
    assert pilot.app.screen is not battle
    assert pilot.app.screen.session.record().events == battle.session.record().events
    assert read_save(pilot.app.context.save_writer.autosave).expedition == game.expedition
