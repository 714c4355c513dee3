"""Walking the party, opening doors and chests, and what a crawl tells the player."""

import pygame
import pytest

from game.input.intents import Signal
from game.rules.model import events as ev
from game.terms import Side
from game.ui.battle.screen import BattleScreen
from game.ui.toolkit.canvas import Canvas
from tests.ui.crawls import CHEST, DOOR, HALL, crawl
from tests.ui.scenes import end_turn, give, log_of, unread
from tests.ui.test_layout import assert_legible

BALCONY = """
    2A 2  2- 0  0  0  0
    2B 2  2  0  0  0T 0
    2  2  2- 0  0  0U 0
"""
BALCONY_ROOMS = ((0, 2), (3, 6))


def aimed_at(tile, *board, **more):
    pilot = crawl(*board, **more)
    pilot.press(pygame.K_MINUS, pygame.K_MINUS)
    pilot.wait(1)
    pilot.point_at(tile)
    pilot.wait(1)
    return pilot


def sent_to(tile, *board, **more):
    pilot = aimed_at(tile, *board, **more)
    pilot.click_tile(tile)
    return pilot


def is_open(pilot, tile):
    return not pilot.seat.view.props_at(tile)[0].shut


def pad(pilot, *buttons):
    for button in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pilot.send(kind, instance_id=0, button=button)
        pilot.wait(0.1)


def test_a_door_says_how_long_the_walk_is_and_one_click_takes_it():
    pilot = aimed_at(DOOR)
    assert not unread(pilot, "3 phases Gather and open", "2 New rounds on the way", "31% Chance of an event")
    assert_legible(pilot)
    pilot.click_tile(DOOR)
    pilot.settle()
    assert (is_open(pilot, DOOR), pilot.seat.view.round) == (True, 3)
    assert log_of(pilot)[-4:] == [
        "A opens the Door.",
        "A room is found.",
        "T is spotted, asleep.",
        "The sleepers wake.",
    ]


def test_the_party_can_gather_and_leave_the_door_shut():
    pilot = aimed_at(DOOR)
    pilot.press(pygame.K_g)
    pilot.click_on("Only gather")
    pilot.click_on("Confirm")
    pilot.settle()
    assert (is_open(pilot, DOOR), pilot.seat.view.units["A"].tile[0]) == (False, 10)


def places(pilot):
    return {unit.name: unit.tile for unit in pilot.seat.view.own}


def test_one_click_on_far_ground_takes_the_party_and_one_on_near_ground_a_warrior():
    pilot = crawl()
    assert not unread(pilot, "and the party walks there.", "Inside the blue outline, A moves alone.")
    before = places(pilot)
    pilot.click_tile((1, 1))
    pilot.settle()
    assert places(pilot) == before | {"A": (1, 1)}
    pilot.click_tile((8, 1))
    pilot.settle()
    assert (places(pilot)["A"], min(x for x, _ in places(pilot).values()) >= 5) == ((8, 1), True)


@pytest.mark.parametrize("how", ["key", "middle click", "gamepad"])
def test_the_forecast_says_how_to_send_one_warrior_far_instead(how):
    pilot = aimed_at((8, 1))
    before = places(pilot)
    assert not unread(pilot, "Or A goes alone:", "Shift+click or G chooses another way.")
    {
        "key": lambda: pilot.press(pygame.K_g),
        "middle click": lambda: pilot.click(pilot.pixel_of((8, 1)), pygame.BUTTON_MIDDLE),
        "gamepad": lambda: pad(pilot, pygame.CONTROLLER_BUTTON_LEFTSTICK),
    }[how]()
    pilot.click_on("Confirm")
    pilot.settle()
    assert [name for name, tile in places(pilot).items() if tile != before[name]] == ["A"]


def test_a_walk_that_would_leave_someone_behind_waits_for_a_yes():
    pilot = sent_to((8, 1), HALL.replace("0D", "2D"))
    pilot.wait(1)
    assert not unread(pilot, "D cannot walk there, and stays.", "Confirm")
    assert not pilot.app.screen.session.under_way


def test_a_click_is_kept_while_the_way_is_worked_out_wherever_the_pointer_goes():
    pilot = crawl()
    pilot.click_tile((8, 1))
    pilot.point_at((7, 0))
    pilot.wait(1)
    pilot.settle()
    assert places(pilot)["A"] == (8, 1)


@pytest.mark.parametrize("prop", "dc")
def test_one_click_opens_what_a_warrior_stands_beside(prop):
    pilot = aimed_at((1, 0), f"0A 0{prop} 0+ 0T", ((0, 1), (3, 3)))
    assert ("Click to open it." in pilot.text, "Leaves" in pilot.text) == (True, False)
    pilot.click_tile((1, 0))
    pilot.settle()
    assert is_open(pilot, (1, 0))


@pytest.mark.parametrize("floor", ["0A", "0A 0"], ids=["beside it", "a step away"])
def test_a_trapped_chest_waits_for_a_yes(floor):
    tile = (len(floor.split()), 0)
    pilot = sent_to(tile, f"{floor} 0x 0+ 0+ 0 0T", ((0, 2), (4, 5)))
    pilot.settle()
    assert (is_open(pilot, tile), "Confirm" in pilot.text) == (False, True)


@pytest.mark.parametrize("device", ["keys", "gamepad"])
def test_the_cursor_serves_as_well_as_the_mouse(device):
    pilot = crawl()
    # The first press points at the chest, which is nearer.
    if device == "keys":
        pilot.press(pygame.K_f, pygame.K_f, pygame.K_RETURN)
    else:
        pad(pilot, *[pygame.CONTROLLER_BUTTON_X] * 2, pygame.CONTROLLER_BUTTON_A)
    pilot.wait(1)
    pilot.settle()
    assert is_open(pilot, DOOR)


def test_an_event_stops_the_walk_and_is_announced():
    pilot = aimed_at(DOOR, faces=[1])
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    view = pilot.seat.view
    assert (view.round, all(map(pilot.seat.rules.is_fresh, view.own))) == (2, True)
    pilot.point_at(DOOR)
    pilot.wait(1)
    assert not unread(pilot, "A tremor", "Dust falls from the roof.", "A Power roll of 1", "Gather and open")
    assert_legible(pilot)
    assert "Event: A tremor." in log_of(pilot)


def test_the_portraits_are_lit_again_as_each_round_of_the_walk_begins(monkeypatch):
    pilot, dimmed = aimed_at(DOOR), []
    give(pilot, "shield_wall", (0, 0))
    pilot.click_tile(DOOR)
    monkeypatch.setattr(Canvas, "portrait", lambda canvas, look, rect, dim=False: dimmed.append(dim))
    while pilot.seat.view.round == 1:
        pilot.frame(0.1)
    assert (pilot.seat.marching is not None, dimmed[-4:]) == (True, [False] * 4)


@pytest.mark.parametrize(("health", "arrives"), [(20, True), (11, False)])
def test_poison_stops_the_walk_only_once_it_is_a_danger(health, arrives):
    pilot = crawl(changes={"C": {"health": health, "statuses": frozenset({"poisoned"})}})
    pilot.press(pygame.K_f, pygame.K_f, pygame.K_RETURN)
    pilot.wait(1)
    pilot.settle()
    assert (pilot.seat.view.units["C"].health < health, is_open(pilot, DOOR)) == (True, arrives)


def test_the_walk_does_not_end_a_phase_with_someone_in_harms_way():
    pilot = sent_to((9, 1), HALL.replace("0D", "2Df"))
    pilot.wait(0.5)
    pilot.click_on("Confirm")
    pilot.settle()
    assert (pilot.seat.view.round, "D is standing in harm's way." in pilot.text) == (1, True)


def test_ground_with_no_known_way_says_what_to_look_for():
    pilot = sent_to((4, 0), "0A 0 0+ 0 0c 0+ 0T", ((0, 4), (6, 6)))
    pilot.wait(0.5)
    assert "A cannot walk there. Look for a door, or a way over the wall." in pilot.text
    give(pilot, "move", (1, 0))
    pilot.click_tile((4, 0))
    pilot.wait(0.5)
    assert "A cannot walk there, and has already moved." in pilot.text


def test_help_opens_on_the_crawl():
    pilot = crawl()
    pilot.press(pygame.K_h)
    assert "Each round, a Power roll of 1 brings an event." in pilot.text
    assert_legible(pilot)


def test_a_monster_that_comes_into_sight_stops_the_walk():
    pilot = sent_to((11, 1), "0A" + " 0" * 12 + "\n0B" + " 0" * 12 + "\n" + "0+ " * 12 + "0T", ((0, 0),))
    pilot.settle()
    assert ("T" in pilot.seat.view.units, places(pilot)["A"] == (11, 1)) == (True, False)


def test_a_room_that_is_found_stops_the_walk():
    drawing = """
        0A 0  0  0  0  0  0  0  0  0  0  0
        0B 0+ 0+ 0+ 0+ 0+ 0+ 0  0+ 0+ 0+ 0+
        0+ 0+ 0+ 0+ 0+ 0+ 0+ 0  0+ 0+ 0+ 0T
    """
    pilot = crawl(drawing, tiles=[{(7, 2)}, {(11, 2)}])
    pilot.press(*[pygame.K_d] * 11)
    pilot.wait(1)
    assert pilot.seat.preview.march.rounds == 2
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert (log_of(pilot)[-1], pilot.seat.view.round) == ("A room is found.", 2)


@pytest.mark.parametrize("how", ["key", "button", "right click", "gamepad"])
def test_the_walk_can_be_stopped(how):
    pilot = aimed_at(DOOR)
    pilot.press(pygame.K_RETURN)
    assert "Stop walking" in pilot.text
    {
        "key": lambda: pilot.press(pygame.K_ESCAPE),
        "button": lambda: pilot.click_on("Stop walking"),
        "right click": lambda: pilot.click((640, 200), pygame.BUTTON_RIGHT),
        "gamepad": lambda: pad(pilot, pygame.CONTROLLER_BUTTON_B),
    }[how]()
    pilot.settle()
    assert isinstance(pilot.app.screen, BattleScreen)
    assert len(pilot.app.screen.session.record().orders) == 1


def test_a_chest_is_walked_to_and_opened_and_its_gold_is_counted():
    pilot = aimed_at(CHEST)
    assert not unread(pilot, "A opens it", "0 gold")
    pilot.click_tile(CHEST)
    pilot.settle()
    assert log_of(pilot)[-3:] == ["A opens the Coffer.", "A finds 24 gold.", "A finds the Tonic."]
    assert not unread(pilot, "24 gold", "It mends.", "Restores 3 health.")


def test_a_chest_with_no_stairs_offers_the_ways_over_the_wall():
    drawing = "0A 0 0 1 1c 0+ 0T\n0B 0 0 1 1 0+ 0"
    pilot = aimed_at((4, 0), drawing, ((0, 4), (6, 6)), items={"A": ["rope"]})
    assert not pilot.seat.preview.marches
    assert ("rope",) in [journey.way.means for journey in pilot.seat.preview.journeys]


def test_the_end_screen_counts_the_treasure():
    pilot = aimed_at(CHEST)
    pilot.click_tile(CHEST)
    pilot.settle()
    pilot.click_tile(DOOR)
    pilot.wait(0.5)
    pilot.settle()
    while pilot.seat.view.winner is None:
        pilot.app.screen.carry_out(pilot.app.screen.session.advice())
        pilot.settle()
    wanted = ("2 Rooms found", "1 Chests opened", "24 Gold found", "15 Worth of items carried", "39 Treasure")
    assert not unread(pilot, *wanted)
    assert_legible(pilot)


@pytest.mark.parametrize("hotseat", [False, True])
def test_a_phase_in_which_nothing_is_awake_takes_no_time(hotseat):
    pilot = crawl(hotseat=hotseat)
    give(pilot, "move", (1, 1))
    pilot.press(pygame.K_t)
    assert (pilot.seat.commanding, pilot.seat.view.round, pilot.seat.notices._banner) == (True, 2, None)
    assert log_of(pilot)[-2:] == ["Round 2: Warriors", "The Power roll is 4."]
    began = [each.side for each in pilot.app.screen.session.record().events if isinstance(each, ev.TurnBegan)]
    assert began == [Side.PLAYER, Side.ENEMY, Side.PLAYER]


def test_a_phase_with_a_monster_awake_is_announced():
    pilot = crawl(HALL.replace("0c 0  0  0  0 ", "0c 0  0  0  0U"))
    end_turn(pilot)
    assert "Round 1: Monsters" in log_of(pilot)


def test_sleepers_threaten_only_where_they_would_wake():
    pilot = crawl(BALCONY, BALCONY_ROOMS)
    pilot.press(pygame.K_v)
    pilot.wait(1)
    shaded = {tile for region in pilot.seat.threat.regions for tile in region.tiles}
    assert {x for x, _ in shaded} == {3, 4, 5, 6}
    assert "Sleepers count only where you would" in pilot.text


def test_a_move_says_whom_it_would_wake_and_is_right():
    pilot = crawl(BALCONY, BALCONY_ROOMS)
    pilot.point_at((2, 1))
    assert (pilot.seat.preview.exposure.wakes, pilot.seat.preview.exposure.seen_by) == ((), frozenset())
    give(pilot, "move", (2, 1))
    pilot.point_at((3, 1))
    assert (pilot.seat.preview.exposure.wakes, pilot.seat.view.units["T"].active) == (("T", "U"), False)
    give(pilot, "jump", (3, 1))
    assert pilot.seat.view.units["T"].active


def test_the_height_view_marks_no_unknown_ground():
    pilot = crawl(HALL.replace("0  0T", "2  0T"))
    pilot.app.screen.handle(Signal.INSPECT)
    pilot.frame()
    assert "Orange ground" not in pilot.text


SUNKEN_CHEST = """
    1A 1  1  1  1  1  1  0  0c 1+ 1
    1B 1  1  1  1  1  1  0  0  1+ 1T
"""


@pytest.mark.parametrize(
    ("way", "roll", "rounds", "opened"), [("Jump", 6, 2, True), ("Jump", 1, 2, False), ("Rope", 4, 3, True)]
)
def test_a_lone_warrior_goes_the_whole_way_to_a_chest_unless_the_jump_fails(way, roll, rounds, opened):
    pilot = sent_to((8, 0), SUNKEN_CHEST, ((0, 8), (10, 10)), faces=(4, roll))
    pilot.wait(1)
    pilot.click_on(way)
    assert "Confirm to go the whole way" in pilot.text
    pilot.click_on("Confirm")
    pilot.settle()
    view = pilot.seat.view
    assert (view.round, view.board.height(view.units["A"].tile), view.units["B"].tile) == (rounds, 0, (0, 1))
    assert is_open(pilot, (8, 0)) is opened


def test_the_party_does_not_open_a_door_with_its_moves_spent():
    pilot = sent_to((5, 0), "0A 0 0 0 0 0d 0T", ((0, 4), (6, 6)))
    pilot.settle()
    assert (is_open(pilot, (5, 0)), pilot.seat.view.round) == (True, 2)
