"""A walk and an attack as one order, in the window."""

import pygame
import pytest

from game.input.intents import Slot
from tests.pilot import Pilot
from tests.ui.scenes import HARMLESS, TESTER, battle, enemy_does, log_of, unread

FIELD = "0  0  0  0  0\n0A 0  0  0T 0\n0  0  0  0  0"
UNITS = {"A": {"role": "fighter", "health": 40}, "T": {"health": 40}}


def struck(pilot):
    return any(line.startswith("A strikes") for line in log_of(pilot))


def pad(pilot, *buttons):
    for button in buttons:
        pilot.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        pilot.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        pilot.frame()


def by_mouse(pilot):
    pilot.point_at((3, 1))
    assert unread(pilot, "Click to move and use Strike.") == []
    pilot.click_tile((3, 1))
    assert unread(pilot, "Move, then Strike") == []
    pilot.click_tile((2, 2))
    pilot.click_on("Confirm")


def by_keys(pilot):
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_s, pygame.K_RETURN)


def by_gamepad(pilot):
    confirm = pygame.CONTROLLER_BUTTON_A
    pad(pilot, pygame.CONTROLLER_BUTTON_X, confirm, pygame.CONTROLLER_BUTTON_DPAD_DOWN, confirm)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("order", [by_mouse, by_keys, by_gamepad])
def test_each_device_changes_the_tile_and_gives_the_order(order, rules):
    pilot = Pilot.in_battle(FIELD, units=UNITS, rules=rules)
    order(pilot)
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == (2, 2)
    assert struck(pilot)


def test_the_attack_waits_when_the_walk_shows_a_new_enemy():
    pilot = battle("0A 0 0 0 0T\n4 4 4 0 4\n4 4 4 0 4\n4 4 4 0U 4", UNITS)
    assert "U" not in pilot.seat.view.units
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_RETURN)
    pilot.settle()
    assert not struck(pilot)
    assert unread(pilot, "Strike waits for you", "Confirm") == []
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert struck(pilot)


def test_the_attack_waits_when_the_walk_draws_fire():
    pilot = battle(FIELD, UNITS)
    enemy_does(pilot, ("T", "overwatch", (3, 1)))
    pilot.press(pygame.K_f, pygame.K_RETURN)
    assert unread(pilot, "T reacts: Shoot.") == []
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert (struck(pilot), pilot.orders.pending.action) == (False, "melee")


def test_a_walk_that_is_cut_short_says_that_the_attack_is_off():
    pilot = battle("0A 0 0 0 0T", UNITS | {"T": HARMLESS}, {(1, 0): "spikes"})
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_RETURN)
    pilot.settle()
    assert (pilot.seat.view.units["A"].tile, struck(pilot)) == ((1, 0), False)
    assert unread(pilot, "Strike is no longer possible") == []


def test_cancel_during_the_walk_calls_off_the_attack_and_the_walk_can_be_undone():
    pilot = battle(FIELD, UNITS)
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_RETURN, pygame.K_ESCAPE)
    pilot.settle()
    assert (pilot.seat.view.units["A"].tile, struck(pilot)) == ((2, 1), False)
    pilot.press(pygame.K_u)
    assert pilot.seat.view.units["A"].tile == (0, 1)


def test_undo_during_the_walk_takes_it_back_and_calls_off_the_attack():
    pilot = battle(FIELD, UNITS)
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_RETURN, pygame.K_u)
    pilot.settle()
    assert (pilot.seat.view.units["A"].tile, struck(pilot)) == ((0, 1), False)


@pytest.mark.parametrize(("gap", "lit"), [(2, True), (7, False)])
def test_a_button_is_lit_if_a_walk_would_make_it_usable(gap, lit):
    pilot = battle("0A " + "0 " * gap + "0T", {"A": TESTER, "T": HARMLESS})
    slot = pilot.orders.bar.slot_towards("melee")
    entry = pilot.orders.bar.entries[slot]
    place = next(rect for rect, intent in pilot.app.canvas.hotspots if intent == Slot(slot))
    brightest = pygame.surfarray.array3d(pilot.surface.subsurface(place)).min(axis=2).max()
    assert (entry.usable, entry.after_a_walk, brightest > 200) == (False, lit, lit)
