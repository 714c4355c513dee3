"""Short runs of the monkey. Nothing that it does may raise, or leave the game stuck."""

import pygame
import pytest
from hypothesis import Phase, given, settings

from game.battle.scenario import Scenario
from game.rules.model.events import Opened
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.setup.squad_chooser import SquadChooser
from game.ui.screens.skirmish import start_skirmish
from game.ui.screens.title import TitleScreen
from tests.sketch import sketch_board
from tests.soak.openings import HALL, PARTY, crawl_board
from tests.soak.places import everywhere
from tests.soak.roaming import choose, find_the_title, loose_monkey, visit, ways_in
from tests.strategies import board_views, seeds


def romp(home, scenario, actions):
    with loose_monkey(home, scenario.seed, lambda context: start_skirmish(context, scenario)) as monkey:
        monkey.play(actions)
        find_the_title(monkey)


@pytest.mark.parametrize("hotseat", [False, True])
@pytest.mark.parametrize("rules", RulesName)
def test_a_battle_with_every_way_survives_a_monkey(home, rules, hotseat):
    romp(home, Scenario(sketch_board(HALL, PARTY), rules, seed=1, hotseat=hotseat), actions=120)


@pytest.mark.parametrize("hotseat", [False, True])
def test_a_crawl_survives_a_monkey(home, hotseat):
    scenario = Scenario(crawl_board(), seed=1, hotseat=hotseat)
    with loose_monkey(home, 1, lambda context: start_skirmish(context, scenario)) as monkey:
        battle = monkey.app.screen
        for _ in range(8):
            monkey.app.screen, monkey.app.canvas = battle, None
            monkey.frame(1.0)
            monkey.play(20)
        find_the_title(monkey)
    assert any(isinstance(event, Opened) for event in battle.session.record().events)


@pytest.mark.parametrize("rules", RulesName)
@settings(max_examples=3, phases=[Phase.generate])
@given(board=board_views(max_side=6), seed=seeds)
def test_a_battle_on_any_board_survives_a_monkey(tmp_path_factory, rules, board, seed):
    romp(tmp_path_factory.mktemp("home"), Scenario(board, rules, seed, hotseat=seed % 3 == 1), actions=40)


def test_every_way_into_the_game_survives_a_monkey(home):
    with loose_monkey(home, seed=2) as monkey:
        for way_in in ways_in():
            visit(monkey, way_in, actions=5)
        find_the_title(monkey)
    reached = {name for _, name in everywhere() & monkey.places.keys()}
    assert {"CampScreen", "EventScreen", "TraderScreen", "HallScreen", "RebindingScreen"} <= reached
    assert {"Fighting", "Trial", "dialogue", "crawl", "two players", "en"} <= reached


def test_a_screen_that_waits_for_a_button_to_bind_can_be_left(home):
    with loose_monkey(home, seed=1) as monkey:
        for row in (0, 1, 2, 5):
            visit(monkey, "Settings > Gamepad buttons", actions=0)
            for button in [*[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * row, pygame.CONTROLLER_BUTTON_A]:
                monkey.tap_pad(button)
            monkey.frame()
            assert monkey.app.screen._waiting
        find_the_title(monkey)


def test_the_pause_menu_and_the_result_survive_a_monkey(home):
    board = sketch_board("0A 0B 0T", {"A": {"aim": 200}, "T": {"health": 1}})
    with loose_monkey(home, 4, lambda context: start_skirmish(context, Scenario(board, seed=1))) as monkey:

        def romp_in(battle, label):
            monkey.send(pygame.WINDOWFOCUSLOST)
            monkey.app.screen, monkey.app.canvas = battle, None
            for _ in range(10):
                monkey.frame(1.0)
            if monkey.seat:
                monkey.tap_pad(pygame.CONTROLLER_BUTTON_START)
                monkey.frame()
            assert choose(monkey, [label])
            monkey.play(15)

        won = monkey.app.screen
        while won.session.view(Side.PLAYER).winner is None:
            won.carry_out(won.session.advice())
        for label in ("Watch the best turn", "New map"):
            romp_in(won, label)
        for label in ("Briefing", "Load", "Codex"):
            romp_in(start_skirmish(monkey.app.context, Scenario(board, seed=1)), label)
        find_the_title(monkey)
    assert {"Victory", "ReplayScreen", "SkirmishPicker", "LoadScreen", "CodexScreen"} <= set(monkey.screens)


@pytest.mark.parametrize("rules", RulesName)
def test_choosing_and_placing_a_squad_survive_a_monkey(home, rules):
    board = sketch_board(HALL, PARTY)

    def placing(context):
        return DeploymentScreen(context, Scenario(board, rules), TitleScreen(context))

    def choosing(context):
        return SquadChooser(context, placing(context), board, ruleset(rules), {})

    with loose_monkey(home, seed=3) as monkey:
        # It soon blunders out of either, and is put back.
        for opening in [placing, choosing] * 6:
            monkey.app.screen, monkey.app.canvas = opening(monkey.app.context), None
            monkey.frame()
            monkey.play(12)
        find_the_title(monkey)
    assert min(monkey.screens["DeploymentScreen"], monkey.screens["SquadChooser"]) > 12
