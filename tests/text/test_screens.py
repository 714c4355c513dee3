"""The screens outside a battle, in the made-up language, in the smallest window that is laid out in full."""

from pathlib import Path

import pygame

from game.assets import shipped_maps
from game.input.keys import COMMANDS
from game.terms import Biome
from game.text import tr
from game.ui.app import crash
from game.ui.screens.expedition.entry import Outset
from game.ui.screens.title import first_screen
from tests.pilot import Pilot


def click(pilot, *labels):
    for label in labels:
        pilot.click_on(tr(label))


def test_the_title_and_the_tutorials_offer(proofreader):
    pilot = Pilot(first_screen)
    click(pilot, "Not now", "Tutorial", "Back", "Saves and replays", "Back")
    proofreader.approve()


def test_the_settings_and_the_keys(proofreader):
    pilot = Pilot()
    click(pilot, "Settings", "Fullscreen", *["Animation speed"] * 2, *["Interface scale"] * 3)
    pilot.app.context.preferences.interface_scale = 100
    pilot.frame()
    click(pilot, "Keys")
    pilot.press(pygame.K_RETURN, pygame.K_LSHIFT, pygame.K_u, pygame.K_RETURN, pygame.K_t)
    pilot.press(pygame.K_DOWN, pygame.K_SPACE, pygame.K_DELETE)
    pilot.press(*[pygame.K_DOWN] * len(COMMANDS))
    click(pilot, "Reset all", "Reset")
    proofreader.approve()


def test_setting_up_a_skirmish(proofreader, home):
    proofreader.allow(*(name.replace("_", " ").capitalize() for name in shipped_maps()))
    pilot = Pilot()
    click(pilot, "Skirmish", *["Kind"] * 3, *["Biome"] * len(Biome), *["Rules"] * 2, *["Opponent"] * 3)
    click(pilot, "Board", *["Map"] * len(shipped_maps()))
    proofreader.approve()


def test_setting_out(proofreader):
    pilot = Pilot(lambda context: Outset(context, None, seed=7))
    click(pilot, "Rules", "Opponent", "Opponent")
    proofreader.approve()


def test_a_crash(proofreader, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(crash, "data_folder", lambda: Path("data"))
    error = crash.report_crash(ValueError(), autosave=Path("save.json"))
    proofreader.allow(*map(str, Path("data/reports").iterdir()))
    Pilot(lambda context: crash.crash_dialog(context, error))
    proofreader.approve()
