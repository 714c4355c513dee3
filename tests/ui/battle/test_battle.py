"""A battle, played through the same events that a window would send."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.terms import Side
from game.ui.battle.screen import BattleScreen
from tests.pilot import Pilot
from tests.ui.scenes import arm

HILL = """
    0  0  0  0  0  0  0  0
    0  2  2  0  0  0- 0T 0
    0  2  2  0# 0  0  0  0
    0  0  0  0A 0  0  0  0B
"""
SURE = {"A": {"aim": 100, "health": 99}, "B": {"aim": 100, "health": 99}, "T": {"health": 1}}


def test_pointing_at_a_tile_shows_its_height_way_and_cover():
    pilot = Pilot.in_battle(HILL)
    pilot.press(pygame.K_w)
    assert "3, 2 Height 0 Ladder" in pilot.text
    pilot.point_at((4, 1))
    assert "Half cover" in pilot.text
    pilot.point_at((1, 1))
    assert "1, 1 Height 2 No cover" in pilot.text


def test_a_forecast_names_every_modifier_before_anything_is_rolled():
    pilot = Pilot.in_battle(HILL, units={"A": {"aim": 65}})
    pilot.click_tile((2, 1))
    pilot.settle()
    pilot.click_tile((6, 1))
    for words in ("65% Shoot", "65 Aim", "+20 Height", "\N{MINUS SIGN}20 Cover", "Confirm", "Cancel"):
        assert words in pilot.text
    pilot.click_on("Cancel")
    assert "Confirm" not in pilot.text
    assert "A" in pilot.orders.ready


@pytest.mark.parametrize(("rules", "drawing", "role", "perk", "words"), [
    ("squad",   "1A 0T 0",   "fighter", "falling_blow",  "+3 damage Falling blow"),
    ("dungeon", "1A 0T 0",   "fighter", "falling_blow",  "+d6 damage Falling blow"),
    ("dungeon", "1A 0T 0",   "caster",  "plunging_shot", "+d6 damage Plunging shot"),
    ("dungeon", "1A 0T 0",   "shooter", "plunging_shot", "+d6 damage Plunging shot"),
    ("dungeon", "0A 0T 0B",  "scout",   "stormer",       "+d6 damage A friend pins it"),
    ("squad",   "0A 0T 0",   "fighter", "falling_blow",  None),
    ("dungeon", "0A 0T 0",   "scout",   "falling_blow",  None),
])  # fmt: skip
def test_a_forecast_names_what_adds_to_the_damage(rules, drawing, role, perk, words):
    units = {"A": {"role": role, "promotions": frozenset({perk}), "power": 6}}
    pilot = Pilot.in_battle(drawing, units=units, rules=rules)
    pilot.click_tile((1, 0))
    assert "Damage" in pilot.text
    assert words in pilot.text if words else " damage" not in pilot.text


def test_the_mouse_alone_wins_a_battle_and_starts_a_rematch():
    pilot = Pilot.in_battle("0A 0 0 0 0T", units=SURE)
    pilot.click_on("Shoot")
    pilot.click_on("Confirm")
    pilot.settle()
    assert "Victory" in pilot.text
    pilot.click_on("Rematch")
    assert set(pilot.seat.view.units) == {"A", "T"}
    assert pilot.seat.commanding


def test_the_keyboard_alone_climbs_a_ladder_and_wins():
    pilot = Pilot.in_battle(HILL, units=SURE)
    pilot.press(pygame.K_w, pygame.K_a, pygame.K_RETURN)
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == (2, 2)
    assert "A takes the ladder to height 2." in pilot.text
    pilot.press(pygame.K_f, pygame.K_RETURN, pygame.K_RETURN)
    pilot.settle()
    assert "Victory" in pilot.text


def test_ending_the_turn_warns_only_while_someone_can_act():
    pilot = Pilot.in_battle(HILL, units=SURE)
    pilot.press(pygame.K_t)
    assert "A and B can still act" in pilot.text
    pilot.press(pygame.K_ESCAPE)
    assert (pilot.seat.view.round, pilot.seat.commanding) == (1, True)
    for _ in "AB":
        arm(pilot, "hunker")
        pilot.press(pygame.K_RETURN)
        pilot.settle()
    pilot.press(pygame.K_t)
    assert "can still act" not in pilot.text
    pilot.settle()
    assert pilot.seat.view.round == 2


def test_a_lost_battle_ends_in_defeat():
    pilot = Pilot.in_battle("0A 0T", units={"A": {"health": 1}, "T": {"aim": 100}})
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.settle()
    assert "Defeat" in pilot.text
    assert "A did not come back" in pilot.text


def test_a_refused_click_says_why():
    pilot = Pilot.in_battle("3 0A 0 0T")
    pilot.click_tile((0, 0))
    assert "Nobody crosses a cliff of 3." in pilot.text


def test_a_move_is_animated_and_can_be_skipped():
    pilot = Pilot.in_battle("0A 0 0 0 0 0 0 0T")
    pilot.click_tile((5, 0))
    pilot.wait(0.2)
    walker = next(figure for figure in pilot.seat.playback.stage().figures if figure.name == "A")
    assert 0 < walker.at.x < 5
    pilot.press(pygame.K_SPACE)
    assert pilot.seat.commanding
    assert pilot.seat.view.units["A"].tile == (5, 0)


def test_hotseat_hides_the_board_between_turns():
    pilot = Pilot.in_battle("0A 0 4 0 0T", hotseat=True)
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.settle()
    assert "Enemy to play" in pilot.text
    beside_the_dialog = pygame.surfarray.array3d(pilot.surface)[:400]
    assert (beside_the_dialog == beside_the_dialog[0, 0]).all()
    pilot.click_on("Ready")
    pilot.settle()
    assert (pilot.seat.side, set(pilot.seat.view.units)) == (Side.ENEMY, {"T"})
    assert pilot.seat.commanding


def walled(hidden_at):
    rows = [["0A", "0", "0", "4", "0", "0", "0"], *(["0", "0", "0", "4", "0", "0", "0"] for _ in range(3))]
    rows[hidden_at[1]][hidden_at[0]] += "T"
    return "\n".join(map(" ".join, rows))


def frames_of_a_round(hidden_at, seed):
    pilot = Pilot.in_battle(walled(hidden_at), size=(640, 360), seed=seed)
    pilot.point_at((2, 2))
    frames = [pygame.image.tobytes(pilot.surface, "RGB")]
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.settle()
    return frames, pilot.seat.camera_controller.camera, list(pilot.seat.log.lines)


@settings(max_examples=5)
@given(st.tuples(st.integers(4, 6), st.integers(0, 3)), st.integers(0, 99))
def test_hidden_enemies_and_the_seed_change_no_pixel_camera_or_line_of_the_log(hidden_at, seed):
    assert frames_of_a_round(hidden_at, seed) == frames_of_a_round((6, 3), 100)


@pytest.mark.parametrize("key", [pygame.K_h, pygame.K_ESCAPE])
def test_an_overlay_closes_back_to_the_same_battle(key):
    pilot = Pilot.in_battle(HILL)
    battle = pilot.app.screen
    pilot.press(key)
    assert not isinstance(pilot.app.screen, BattleScreen)
    pilot.press(pygame.K_ESCAPE)
    assert pilot.app.screen is battle


def test_escape_opens_the_menu_while_a_confirmed_order_plays():
    pilot = Pilot.in_battle(HILL)
    arm(pilot, "hunker")
    pilot.press(pygame.K_RETURN)
    assert not pilot.seat.commanding
    pilot.press(pygame.K_ESCAPE)
    assert "Paused" in pilot.text


@pytest.mark.parametrize("by_mouse", [True, False])
def test_hammering_through_the_enemys_turn_gives_no_order(by_mouse):
    pilot = Pilot.in_battle("0A 0 0 0 4 0T", size=(640, 360))
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.point_at((2, 0))

    def hammer():
        pilot.click_tile((2, 0)) if by_mouse else pilot.press(pygame.K_SPACE)
        pilot.wait(0.2)

    for _ in range(6):
        hammer()
    pilot.settle()
    assert (pilot.seat.view.round, pilot.seat.view.units["A"].tile) == (2, (0, 0))
    hammer()
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == (2, 0)


def test_the_cursor_stays_under_the_pointer_through_a_drag():
    pilot = Pilot.in_battle(HILL)
    x, y = pilot.pixel_of((5, 2))
    pilot.point((x, y))
    pilot.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    pilot.point((x + 90, y + 10))
    pilot.send(pygame.MOUSEBUTTONUP, pos=(x + 90, y + 10), button=pygame.BUTTON_LEFT)
    pilot.wait(0.1)
    assert pilot.orders.cursor == (5, 2)


def test_confirm_stays_put_as_the_pointer_goes_to_it_from_the_action_bar():
    pilot = Pilot.in_battle("0A 0 0 0 0T")

    def confirm():
        return next(rect for rect, line in pilot.app.canvas.lines if line == "Confirm")

    pilot.click_on("Shoot")
    pilot.wait(2)
    before = confirm()
    pilot.point(before.center)
    assert confirm() == before


def test_an_old_refusal_goes_when_another_order_is_armed():
    pilot = Pilot.in_battle("3 0A 0 0T")
    pilot.click_tile((0, 0))
    pilot.press(pygame.K_1)
    assert "Confirm" in pilot.text
    assert "cliff" not in pilot.text
