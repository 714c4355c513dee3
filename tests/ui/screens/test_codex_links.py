"""Whatever has a card in a battle opens its page of the codex."""

import pygame
import pytest

from game.input.intents import ShowItem
from game.ui.battle.screen import BattleScreen
from tests.pilot import Pilot
from tests.ui.battle.test_move_and_attack import pad
from tests.ui.scenes import battle, enemy_does, unread
from tests.ui.test_layout import assert_legible

FIELD = "0A 0 0 0 0T\n0  0 0 0 0\n0  0 0k 0 0"


def right_click_on(pilot, words):
    pilot.click(
        next(rect.center for rect, line in pilot.app.canvas.lines if line == words), pygame.BUTTON_RIGHT
    )


def page_then_close(pilot):
    topic = pilot.app.screen.topic
    pilot.press(pygame.K_ESCAPE)
    assert isinstance(pilot.app.screen, BattleScreen)
    return topic


def test_a_right_click_opens_the_page_of_what_is_under_it():
    pilot = Pilot.in_battle(FIELD)
    units = pilot.seat.view.units
    for words, topic in (("Overwatch", ("ability", "overwatch")), ("Aim", ("unit", units["A"].type))):
        right_click_on(pilot, words)
        assert page_then_close(pilot) == topic
    for tile, topic in (((4, 0), ("unit", units["T"].type)), ((2, 2), ("prop", "keg"))):
        pilot.click(pilot.pixel_of(tile), pygame.BUTTON_RIGHT)
        assert page_then_close(pilot) == topic


def test_a_right_click_cancels_first_and_opens_nothing_on_bare_ground_or_a_hidden_enemy():
    pilot = Pilot.in_battle("0A 0 0T 4 0 0 0 0U")
    pilot.click_tile((2, 0))
    for tile in ((2, 0), (1, 0), (7, 0)):
        pilot.click(pilot.pixel_of(tile), pygame.BUTTON_RIGHT)
        assert isinstance(pilot.app.screen, BattleScreen)
    assert pilot.orders.pending is None


def test_an_item_on_a_card_opens_its_page():
    pilot = Pilot.in_battle(FIELD, units={"A": {"rope": True}}, rules="dungeon")
    place = next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == ShowItem("rope"))
    pilot.click(place, pygame.BUTTON_RIGHT)
    assert pilot.app.screen.topic == ("item", "rope")


def by_key(pilot):
    pilot.press(pygame.K_k)


def by_gamepad(pilot):
    for pull in (32767, 0):
        pilot.send(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_TRIGGERLEFT, value=pull
        )
        if pull:
            pad(pilot, pygame.CONTROLLER_BUTTON_LEFTSHOULDER)


@pytest.mark.parametrize("look_up", [by_key, by_gamepad])
def test_the_key_opens_the_order_or_the_cursors_unit_with_its_statuses_or_the_selected_unit(look_up):
    pilot = battle(FIELD)
    enemy_does(pilot, ("T", "overwatch", (4, 0)))
    units = pilot.seat.view.units
    look_up(pilot)
    assert page_then_close(pilot) == ("unit", units["A"].type)
    pilot.press(pygame.K_f)
    look_up(pilot)
    assert pilot.app.screen.topic == ("unit", units["T"].type)
    assert unread(pilot, "In this battle") == []
    assert_legible(pilot)
    pilot.press(pygame.K_RIGHT, pygame.K_RETURN)
    assert pilot.app.screen.topic.kind == "status"
    pilot.press(pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_RETURN)
    look_up(pilot)
    assert page_then_close(pilot) == ("ability", "shoot")
    assert pilot.orders.pending.action == "shoot"
