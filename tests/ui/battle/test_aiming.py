"""An ability that is aimed at the ground follows the pointer or the cursor, and one press gives it."""

import pygame
import pytest

from game.rules.abilities import targeting
from tests.ui.scenes import HARMLESS, TESTER, arm, battle, log_of, unread

UNITS = {"A": TESTER, "B": TESTER, "T": HARMLESS, "U": HARMLESS, "V": HARMLESS}
FIELD = """
    0A 0  0V 0B 0  0  0  0  0
    0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0T 0  0  0
    0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0U 0  0  0
"""


def aiming(action="bomb"):
    pilot = battle(FIELD, UNITS)
    pilot.click_on("A")
    arm(pilot, action)
    return pilot


@pytest.mark.parametrize("action", ["bomb", "mark"])
def test_the_first_suggestion_catches_the_most_enemies_and_no_friend(action):
    x, y = aiming(action).orders.pending.tile
    assert (abs(x - 5) <= 1, y) == (True, 3)


def test_smoke_is_suggested_between_the_unit_and_who_sees_it():
    pilot = battle("0A 0 0 0 0 0 0 0 0 0T", UNITS)
    arm(pilot, "fog")
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert "T" not in pilot.seat.view.units


def test_the_preview_follows_the_pointer_and_one_click_gives_the_order():
    pilot = aiming()
    pilot.point_at((2, 1))
    assert (pilot.seat.preview.chosen.tile, unread(pilot, "Damage to B", "Damage to V")) == ((2, 1), [])
    pilot.point_at((0, 3))
    assert (pilot.seat.preview.chosen.tile, "Damage to" in pilot.text) == ((0, 3), False)
    pilot.click_tile((0, 3))
    pilot.settle()
    assert log_of(pilot)[-2:] == ["A uses Bomb.", "It goes bang."]


def test_out_of_range_it_says_why_and_stays_armed():
    pilot = aiming()
    pilot.click_tile((8, 1))
    assert (pilot.orders.aiming, pilot.orders.pending, unread(pilot, "Out of range")) == ("bomb", None, [])
    pilot.press(pygame.K_a, pygame.K_a, pygame.K_a)
    assert pilot.orders.pending.tile == (5, 1)
    pilot.press(pygame.K_ESCAPE)
    assert (pilot.orders.aiming, pilot.orders.shortlist) == (None, [])


def test_a_gamepad_steers_and_gives_it():
    pilot = aiming()
    x, y = pilot.orders.pending.tile
    for button in (pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_A):
        assert pilot.orders.aiming
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pilot.send(kind, instance_id=0, button=button)
        pilot.frame()
    acts = [event for event in pilot.app.screen.session.record().events if type(event).__name__ == "Acted"]
    assert [(each.action, each.tile) for each in acts] == [("bomb", (x - 1, y))]


def test_tiles_to_aim_at_are_listed_only_for_the_selected_unit(monkeypatch):
    pilot, built = battle(FIELD, UNITS), []
    real = targeting.option
    monkeypatch.setattr(targeting, "option", lambda *given: built.append(given) or real(*given))
    pilot.orders.refresh(pilot.seat.view)
    assert {unit.name for _, _, unit, ability, *_ in built if ability.id == "bomb"} == {"A"}
