"""The downed stay in sight with their time left, and can be revived by clicking them."""

import pygame
import pytest

from game.input.intents import Slot
from tests.ui.scenes import HARMLESS, TESTER, battle, enemy_does, give, log_of, unread
from tests.ui.test_layout import assert_legible

UNITS = {"A": TESTER, "B": TESTER | {"health": 1}, "C": TESTER, "T": HARMLESS}


def with_b_downed(drawing="0A 0 0 0B 0C 0 0 0T", **more):
    pilot = battle(drawing, UNITS, **more)
    give(pilot, "bomb", (2, 0))
    enemy_does(pilot)
    pilot.click_on("A")
    return pilot


def test_the_downed_are_listed_but_never_selected():
    pilot, selected = with_b_downed(), set()
    assert "B Dies in 3 turns" in pilot.text
    for _ in range(4):
        pilot.press(pygame.K_TAB)
        selected.add(pilot.orders.unit.name)
    assert selected == {"A", "C"}


@pytest.mark.parametrize("by_portrait", [True, False])
def test_clicking_one_offers_revive_by_whoever_is_beside_it(by_portrait):
    pilot = with_b_downed()
    pilot.click_on("B") if by_portrait else pilot.click_tile((3, 0))
    assert (pilot.orders.pending.unit, pilot.orders.pending.action) == ("C", "revive")
    pilot.click_on("Confirm")
    pilot.settle()
    assert not pilot.seat.view.units["B"].downed


def test_with_nobody_beside_it_the_click_offers_the_walk():
    pilot = with_b_downed("0A 0 0 0B 0 0C 0 0T")
    pilot.click_on("B")
    assert unread(pilot, "Move, then Revive B") == []
    pilot.click_on("Confirm")
    pilot.settle()
    assert not pilot.seat.view.units["B"].downed


def test_with_no_walk_to_it_the_click_says_what_to_do():
    pilot = with_b_downed("0A . 0 0B 0 0C 0 0T")
    pilot.click_on("B")
    assert (pilot.orders.unit.name, pilot.seat.notices.message[0].text) == (
        "A",
        "Move beside B to use Revive.",
    )


def test_ending_the_turn_warns_of_a_death_even_when_all_have_acted():
    pilot = with_b_downed()
    for _ in range(2):
        enemy_does(pilot)
    for _ in "AC":
        give(pilot, "hunker", pilot.orders.unit.tile)
    assert "Dies as this turn ends" in pilot.text
    pilot.press(pygame.K_t)
    assert "B will die unless revived now." in pilot.text
    pilot.press(pygame.K_ESCAPE)
    enemy_does(pilot)
    assert "B is not revived in time, and dies." in log_of(pilot)


def test_the_other_side_has_no_portrait_of_the_downed_and_cannot_attack_it():
    pilot = battle("0A 0 0 0B 0T", UNITS, hotseat=True)
    give(pilot, "bomb", (2, 0))
    pilot.press(pygame.K_t)
    pilot.settle()
    pilot.click_on("Ready")
    pilot.settle()
    assert {getattr(intent, "unit", None) for _, intent in pilot.app.canvas.hotspots} == {None, "A", "T"}
    pilot.press(pygame.K_a, pygame.K_RETURN)
    assert (pilot.orders.pending, unread(pilot, "B is downed, and is no target.")) == (None, [])


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=str)
def test_ten_buttons_fit_and_those_that_come_and_go_move_no_key(size):
    drawing = "0# 2 2 2 2 2 2\n0 2A 2B 2 2 2C 2T"
    props = {(1, 0): "rock", (0, 1): "fallen_ladder"}
    pilot = battle(drawing, UNITS | {"A": {"type": "marksman"}}, props, size=size)
    pilot.click_on("A")
    lasting = [entry.button.action for entry in pilot.orders.bar.entries if not entry.temporary]
    pilot.click_on("C")
    give(pilot, "bomb", (3, 1))
    pilot.click_on("A")
    actions = [button.action for button in pilot.orders.abilities]
    assert actions == [*lasting, "revive", "heave", "potshot", "kick_ladder", "raise_ladder"]
    assert [pilot.app.canvas.key_name(Slot(index)) for index in range(len(actions))] == list("1234567890")
    assert_legible(pilot)
    pilot.press(pygame.K_0)
    assert pilot.orders.pending.action == "raise_ladder"
