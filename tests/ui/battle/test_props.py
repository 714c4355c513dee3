"""Props are read, used and forecast in the window, and what they do is warned of and told."""

import pygame
import pytest

from game.input.intents import Signal
from tests.ui.scenes import HARMLESS, TESTER, arm, battle, enemy_does, log_of, unread

UNITS = {"A": TESTER, "B": TESTER, "T": HARMLESS, "U": HARMLESS}
SLOPE = "2A 2 0 0 0 0T 0 0\n2 2 0 0 0B 0- 0 0U"
CHAIN = {(1, 0): "rock", (4, 0): "barrel"}


def point(pilot, tile):
    pilot.orders.cursor = tile
    pilot.frame()


def regions(pilot):
    return pilot.app.screen._board_view._marked[1].regions


def test_a_props_card_and_its_blast():
    pilot = battle(SLOPE, UNITS, CHAIN)
    point(pilot, (4, 0))
    assert not unread(pilot, "1/1 Barrel", "Mind it.", "3 damage.", "Move beside it to use Heave or Smash.")
    assert [region.tiles for region in pilot.seat.preview.affected] == [
        {(x, y) for x in (3, 4, 5) for y in (0, 1)}
    ]


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_prop_is_heaved_by_pointing_at_it_and_the_forecast_is_what_happens(by_mouse):
    pilot = battle(SLOPE, UNITS | {"B": TESTER | {"health": 3}}, CHAIN)
    pilot.click_tile((1, 0)) if by_mouse else pilot.press(pygame.K_d, pygame.K_RETURN)
    assert [option.action for option in pilot.orders.shortlist] == ["heave", "smash"]
    story = (
        "Rock rolls 2 tiles.",
        "Barrel bursts.",
        "Breaks cover.",
        "3, downs Damage to B",
        "3 Damage to T",
    )
    places = [pilot.text.index(words) for words in story]
    assert places == sorted(places)
    assert pilot.seat.preview.forecast.forced_paths() == {"T": [(5, 0), (6, 0)]}
    before = len(log_of(pilot))
    pilot.click_tile((1, 0)) if by_mouse else pilot.press(pygame.K_RETURN)
    pilot.settle()
    told = log_of(pilot)[before:]
    assert {"Rock rolls 2 tiles.", "It goes bang.", "B is downed.", "T takes 3.", "Cover is broken."} <= set(
        told
    )
    assert len(told) == len(set(told))
    assert pilot.seat.view.units["T"].tile == (6, 0)


def test_a_ladders_foot_is_walked_to_and_a_fallen_one_is_raised():
    pilot = battle("0 0# 2A 0T", UNITS)
    assert "kick_ladder" in [button.action for button in pilot.orders.abilities]
    point(pilot, (1, 0))
    assert pilot.orders.handle(Signal.CONFIRM).action == "move"
    arm(pilot, "kick_ladder")
    assert not unread(pilot, "Removes: Ladder.", "Leaves: Fallen ladder.")
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    point(pilot, (1, 0))
    pilot.press(pygame.K_RETURN)
    assert (pilot.orders.pending.action, unread(pilot, "Builds: Ladder.")) == ("raise_ladder", [])


def test_a_prop_that_gives_cover_says_so():
    pilot = battle("0A 0 0 0 0T", UNITS, {(2, 0): "crate"})
    point(pilot, (1, 0))
    assert "Half cover on the marked side" in pilot.text
    point(pilot, (2, 0))
    assert "Half cover for those beside it" in pilot.text


def shelled():
    pilot = battle("0A 0 0 0 0 0 0T\n0 0 0 0B 0 0 0", UNITS | {"T": {"type": "bearer"}})
    enemy_does(pilot, ("T", "mark", (3, 0)))
    return pilot


def test_a_marked_attack_is_striped_until_it_lands_and_a_move_into_it_waits():
    pilot, area = shelled(), {(x, y) for x in (2, 3, 4) for y in (0, 1)}
    assert [region.tiles for region in regions(pilot) if region.striped] == [area]
    point(pilot, (3, 0))
    assert not unread(pilot, "Lands as this turn ends", "Placed by the enemy")
    pilot.press(pygame.K_RETURN)
    assert not unread(pilot, "Shell lands where this move ends.", "3 Damage")
    assert pilot.seat.view.units["A"].tile == (0, 0)
    pilot.press(pygame.K_ESCAPE, pygame.K_t)
    assert "B is standing in harm's way." in pilot.text
    pilot.press(pygame.K_ESCAPE)
    enemy_does(pilot)
    assert "It goes bang." in log_of(pilot)
    assert not any(region.striped for region in regions(pilot))


@pytest.mark.parametrize(
    ("prop", "goal", "warning"),
    [
        ("embers", (2, 0), "This move ends in: Embers."),
        ("embers", (3, 0), None),
        ("spikes", (3, 0), "This move sets off: Spikes."),
        ("mist", (2, 0), None),
    ],
)
def test_a_move_warns_of_what_it_would_meet_and_of_nothing_else(prop, goal, warning):
    pilot = battle("0A 0 0 0 0 0T", UNITS, {(2, 0): prop})
    point(pilot, goal)
    pilot.press(pygame.K_RETURN)
    assert (pilot.orders.pending is not None) == bool(warning)
    if warning:
        assert warning in pilot.text
        pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == ((2, 0) if prop == "spikes" else goal)
    assert (log_of(pilot)[-3:] == ["A is pricked.", "A takes 2.", "A is stopped."]) == (prop == "spikes")


def test_a_move_on_to_a_braced_pike_waits():
    pilot = battle("0A 0 0 0 0 0T", UNITS | {"T": {"type": "pikeman"}})
    enemy_does(pilot, ("T", "brace", (5, 0)))
    point(pilot, (4, 0))
    pilot.press(pygame.K_RETURN)
    assert (pilot.orders.pending.action, unread(pilot, "T reacts: Braced pike.")) == ("move", [])


def test_smoke_is_blamed_only_where_it_alone_blocks_the_line():
    for middle, blamed in (("0", True), ("3", False)):
        pilot = battle(f"0A 0 {middle} 0 0T 0B", {"T": HARMLESS}, {(1, 0): "mist"})
        point(pilot, (4, 0))
        assert ("Smoke blocks the line." in pilot.text) == blamed


def test_many_props_are_one_line_in_the_forecast_and_the_log():
    pilot = battle("0A 0 0 0 0 0T\n0 0 0 0 0 0\n0 0 0 0 0 0", UNITS)
    arm(pilot, "fog")
    pilot.point_at((3, 1))
    assert pilot.text.count("Mist") == pilot.text.count("Leaves: Mist, on 9 tiles.") == 1
    pilot.click_tile((3, 1))
    pilot.settle()
    point(pilot, (3, 1))
    assert not unread(pilot, "Lasts 2 more rounds", "Placed by your side")
    for _ in range(2):
        enemy_does(pilot)
    assert [line for line in log_of(pilot) if "ist" in line or "fog" in line] == [
        "A lets off fog.",
        "Mist is gone.",
    ]


def test_an_enemys_card_and_its_shielded_front():
    pilot = battle("0A 0 0 0 0 0 0\n0 0 0 0 0T 0 0", {"T": {"type": "bearer", "move": 1}})
    enemy_does(pilot, ("T", "move", (3, 1)))
    point(pilot, (3, 1))
    assert not unread(
        pilot, "Boss Bearer", "Board Stops shots from the front.", "Mark It lands later.", "40 Board"
    )
    assert pilot.seat.preview.front == {(x, y) for x in (1, 2) for y in (0, 1)}
