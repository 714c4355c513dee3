"""The screens outside a battle, in the made-up language, in the smallest window that is laid out in full."""

from pathlib import Path

import pygame
import pytest

from game.assets import shipped_maps
from game.battle.scenario import Scenario
from game.battle.squad_choice import player_types
from game.content.packs import built_in
from game.input.keys import COMMANDS
from game.rules.registry import ruleset
from game.saves.format import Game
from game.terms import Biome, RulesName
from game.text import tr, tr_name
from game.ui.app import crash
from game.ui.screens.camp import actions as camp_actions
from game.ui.screens.expedition.entry import ExpeditionStart, resume_expedition
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.setup.squad_chooser import SquadChooser
from game.ui.screens.title import first_screen
from tests.campaign.expedition.stages import advanced, begun, changed, seasoned, victorious
from tests.pilot import Pilot
from tests.sketch import sketch_board


def click(pilot, *labels):
    for label in labels:
        pilot.click_on(tr(label))


def test_the_title_the_tutorials_offer_and_the_help(proofreader):
    pilot = Pilot(first_screen)
    click(pilot, "Not now", "Tutorial")
    pilot.press(pygame.K_UP)
    click(pilot, "Back", "Saves and replays", "Back", "How to play")
    pilot.press(pygame.K_TAB)
    proofreader.approve()


def test_the_list_of_campaigns(proofreader, home):
    click(Pilot(), "Campaigns")
    proofreader.approve()


def test_the_settings_and_the_keys(proofreader):
    pilot = Pilot()
    proofreader.allow("English")
    click(pilot, "Settings", "Fullscreen", *["Animation speed"] * 2, *["Interface scale"] * 3)
    pilot.app.context.preferences.interface_scale = 100
    pilot.frame()
    click(pilot, "Keys")
    pilot.press(pygame.K_RETURN, pygame.K_LSHIFT, pygame.K_u, pygame.K_RETURN, pygame.K_t)
    pilot.press(pygame.K_DOWN, pygame.K_SPACE, pygame.K_DELETE)
    pilot.press(*[pygame.K_DOWN] * len(COMMANDS))
    click(pilot, "Reset all", "Reset")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Gamepad buttons")
    proofreader.approve()


def test_setting_up_a_skirmish(proofreader, home):
    pilot = Pilot()
    click(pilot, "Skirmish", *["Kind"] * 3, *["Biome"] * len(Biome), *["Rules"] * 2, *["Opponent"] * 3)
    click(pilot, "Rules", *["Objective"] * 4, *["Faction"] * 4, "Board", *["Map"] * len(shipped_maps()))
    proofreader.approve()


@pytest.mark.parametrize("rules", list(RulesName))
def test_choosing_and_placing_a_squad(proofreader, rules):
    board = sketch_board("0A 0B? 0 0 0 0 0 0T", rules=rules)
    proofreader.allow(*"ABT")
    pilot = Pilot(lambda context: DeploymentScreen(context, Scenario(board), None))
    pilot.press(pygame.K_RETURN, pygame.K_d, pygame.K_RETURN, *[pygame.K_d] * 4, pygame.K_RETURN)
    pilot.app.screen = SquadChooser(pilot.app.context, pilot.app.screen, board, ruleset(rules), {})
    pilot.frame()
    click(pilot, *(each.title for each in player_types(ruleset(rules))))
    proofreader.approve()


def at_camp(proofreader, state):
    return Pilot(lambda context: resume_expedition(context, Game(expedition=state)))


def test_setting_out(proofreader):
    pilot = Pilot(lambda context: ExpeditionStart(context, None, seed=7))
    click(pilot, "Party", "Rules", "Difficulty", "Difficulty", "Retries")
    pilot.press(pygame.K_DOWN, pygame.K_RETURN)
    click(pilot, "Copy", "OK")
    pilot.send(pygame.TEXTINPUT, text="?")
    click(pilot, "Use this seed")
    proofreader.approve()


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_every_stop_on_the_road(proofreader, rules):
    state = seasoned(rules, scouted=(0,))
    pilot = at_camp(proofreader, state)
    click(pilot, "Take the road")
    for leg, stops in enumerate(state.road):
        for lane in range(len(stops)):
            pilot.app.screen.focus = leg, lane
            pilot.frame()
    pilot.app.screen.focus = state.leg, state.lanes_open(state.leg)[0]
    click(pilot, "March")
    proofreader.approve()


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_the_camp_its_promotions_and_its_volunteers(proofreader, rules):
    state = seasoned(rules)
    pilot = at_camp(proofreader, state)
    for _ in state.party:
        pilot.press(pygame.K_RIGHT, *[pygame.K_DOWN] * 3, pygame.K_LEFT, pygame.K_DOWN)
    click(pilot, "Hire a volunteer", "Not now")
    pilot.click_on(tr_name(state.party[1].name))
    click(pilot, "Choose a promotion")
    proofreader.approve()


@pytest.mark.parametrize("rules", list(RulesName))
def test_every_promotion_on_offer_and_on_a_members_card(proofreader, rules, monkeypatch):
    promotions = built_in(rules).promotions
    state = seasoned(rules)
    for start in range(0, len(promotions), 4):
        some = dict(list(promotions.items())[start : start + 4])
        monkeypatch.setattr(camp_actions, "promotions_offered", lambda *_, some=some: some)
        monkeypatch.setattr(camp_actions.camp, "promote", lambda state, *_: state)
        click(at_camp(proofreader, changed(state, 0, promotions=tuple(some))), "Choose a promotion")
    assert {tr(each.title) for each in promotions.values()} <= proofreader.drawn
    proofreader.approve()


def test_unknown_country_and_turning_back(proofreader):
    pilot = at_camp(proofreader, advanced(begun(), 1))
    click(pilot, "Take the road")
    pilot.press(pygame.K_RIGHT, pygame.K_ESCAPE, pygame.K_ESCAPE)
    click(pilot, "Abandon the expedition", "Abandon")
    proofreader.approve()


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_the_ending(proofreader, rules):
    pilot = at_camp(proofreader, victorious(rules))
    click(pilot, "The road")
    proofreader.approve()


def test_a_crash(proofreader, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(crash, "data_folder", lambda: Path("data"))
    error = crash.report_crash(ValueError(), autosave=Path("save.json"))
    proofreader.allow(*map(str, Path("data/reports").iterdir()))
    Pilot(lambda context: crash.crash_dialog(context, error))
    proofreader.approve()
