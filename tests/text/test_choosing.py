"""Following the system's language, and changing it in the middle of things."""

import re

import pygame
import pytest

from game import text
from game.cli.main import main
from game.content.language import choice
from game.input.intents import Signal
from game.saves.format import Game
from game.text import catalogue, tr
from game.ui import language
from game.ui.app.window import real_context
from game.ui.screens.expedition.entry import resume_expedition
from tests.campaign.expedition.stages import seasoned
from tests.pilot import Pilot
from tests.screenshots import screens, wayside
from tests.text.made_up import made_up_catalogue


@pytest.mark.parametrize(
    ("system", "tried"),
    [
        ([], ["en"]),
        (["fr_CA", "ru"], ["fr_CA", "fr"]),
        (["EN-gb", "fr"], ["en_GB", "en"]),
        (["de", "C", "../x", "ru"], ["de", "ru"]),
    ],
)
def test_the_first_language_that_the_game_speaks_is_the_last_tried(system, tried):
    assert choice.wanted_from(system) == tried


@pytest.mark.parametrize(
    ("setting", "word"), [("system", "Настройки"), (" FR ", "Réglages"), ("en", "Settings")]
)
def test_the_window_follows_the_system_unless_told(home, monkeypatch, setting, word):
    monkeypatch.delenv("HIGHGROUND_LANGUAGE")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "ru", "country": None}])
    home.mkdir()
    (home / "settings.json").write_text(f'{{"language": "{setting}"}}')
    pygame.display.init()
    real_context(pygame.Window(size=(64, 64)))
    assert tr("Settings") == word
    assert tr("Nobody has translated this.") == "Nobody has translated this."


def test_the_commands_stay_in_english(monkeypatch, capsys):
    monkeypatch.setenv("HIGHGROUND_LANGUAGE", "ru")
    main(["check", "nowhere.tmx"])
    assert "1 error," in capsys.readouterr().err
    assert catalogue() is text.AS_WRITTEN


def at_camp():
    return Pilot(lambda context: resume_expedition(context, Game(expedition=seasoned("squad"))))


def in_a_lesson():
    pilot = Pilot()
    pilot.click_on("Tutorial")
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    return pilot


def mid_battle():
    pilot = Pilot.in_battle("0A 0 0 0 0 0T\n0B 0 0 0 0 0")
    pilot.settle()
    pilot.click_tile((1, 0))
    pilot.settle()
    pilot.press(pygame.K_u)
    pilot.settle()
    return pilot


def pointing_at_cover():
    pilot = Pilot.in_battle("0A 0 0- 0 0 0T")
    pilot.settle()
    pilot.press(pygame.K_d)
    assert "Half cover" in pilot.text
    return pilot


@pytest.mark.parametrize(
    "scene",
    [
        Pilot,
        in_a_lesson,
        mid_battle,
        pointing_at_cover,
        screens.forecast,
        at_camp,
        wayside.campfire,
        wayside.trader,
    ],
    ids=lambda s: s.__name__,
)
def test_the_setting_rewords_everything_at_once(scene, monkeypatch):
    pilot = scene()
    screen = pilot.app.screen
    names = {"Highground", "English"}
    if controller := getattr(screen, "_controller", None):
        # A save keeps the names of stops, like those of people, as they were made.
        names |= {each.name for each in controller.state.members}
        names |= {stop.title for leg in controller.state.road for stop in leg}
    if seat := getattr(screen, "seat", None):
        names |= seat.view.units.keys()
    monkeypatch.setattr(language, "speak", lambda _: text.use_catalogue(made_up_catalogue()))
    if scene is not Pilot:
        pilot.app.screen = screen.handle(Signal.MENU)
        pilot.frame()
    pilot.click_on("Settings")
    pilot.click_on("Language")
    while True:
        stale = {line for _, line in pilot.app.canvas.lines if re.fullmatch(r"[ -~]*[a-z]{2}[ -~]*", line)}
        assert stale - names == set()
        if pilot.app.screen is screen:
            break
        pilot.press(pygame.K_ESCAPE)
