"""Monsters that take the stairs, and Wallcrawlers that need none."""

import pytest

from game.rules.model.events import Gait, Stepped
from tests.forcing import of_kind
from tests.rules.dungeon.delve import Delve, monsters_phase

SCRAMBLES = {"jump", "climb"}


def room(first, last):
    return frozenset((x, 0) for x in range(first, last + 1))


# T stands at x = 1, between a drop and a wall. Whatever may be a stairway is at x = 4.
ROOMS = {
    "no stairway":                      ("0 0",   (),                        True),
    "stairs, however far":              ("0= 1",  (),                        False),
    "a ramp":                           ("0/ 1",  (),                        False),
    "a ladder":                         ("0# 2",  (),                        False),
    "a ledge is no stairway":           ("0^ 1",  (),                        True),
    "a ramp that joins nothing":        ("0/ 0",  (),                        True),
    "a ramp that is too short":         ("0/ 2",  (),                        True),
    "a ramp up to a piece":             ("0/ 1+", (),                        True),
    "a ladder that is too long":        ("0# 1",  (),                        True),
    "stairs in its room":               ("0= 1",  (room(0, 5),),             False),
    "stairs in the next room":          ("0= 1",  (room(0, 2), room(3, 5)),  True),
    "stairs outside its room":          ("0= 1",  (room(0, 2),),             True),
    "it is outside, stairs in a room":  ("0= 1",  (room(3, 5),),             True),
    "it and the stairs are outside":    ("0= 1",  (room(2, 3),),             False),
    "only its own tile decides":        ("0= 1",  (room(1, 1), room(2, 5)),  True),
    "stairs in one of its two rooms":   ("0= 1",  (room(0, 1), room(1, 5)),  False),
}  # fmt: skip


@pytest.mark.parametrize(("far_end", "rooms", "scrambles"), ROOMS.values(), ids=list(ROOMS))
def test_a_monster_climbs_and_jumps_only_in_a_room_with_no_stairway(far_end, rooms, scrambles):
    delve = monsters_phase(f"0 1T 2 . {far_end} . 0A", rooms=rooms)
    assert delve.actions("T") == (SCRAMBLES if scrambles else set())


def test_warriors_climb_and_jump_beside_stairs():
    assert Delve("0 1A 2 . 0= 1 . 0T").actions("A") >= SCRAMBLES


def test_a_monster_takes_the_long_way_round_and_is_told_why():
    delve = monsters_phase("0T 1 . 0A\n0 . . .\n0= 1 . .")
    assert delve.costs("T")[1, 2] == 3
    assert delve.reasons("T", (1, 0))["climb"] == "In a room with a stairway, Monsters take the stairs."


def test_a_monster_falls_as_a_warrior_does():
    delve = monsters_phase("0T 1 . 0A")
    delve.do("T", "climb", dice=[4, 3])
    assert (delve["T"].tile, delve["T"].health, delve["T"].statuses) == ((0, 0), 17, {"prone"})


CRAWLS = {
    "flat":             ("0T 0",  1, Gait.WALK),
    "one up":           ("0T 1",  1, Gait.CRAWL),
    "four up":          ("0T 4",  4, Gait.CRAWL),
    "three down":       ("3T 0",  3, Gait.CRAWL),
    "by height, not level": ("0T 1=", 1, Gait.CRAWL),
    "stairs":           ("0=T 1", 1, Gait.WALK),
    "a ladder":         ("0#T 2", 2, Gait.LADDER),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "cost", "gait"), CRAWLS.values(), ids=list(CRAWLS))
def test_a_wallcrawler_pays_a_square_for_each_height_and_never_rolls(drawing, cost, gait):
    delve = monsters_phase(f"{drawing} . 0= 1A", T="crawler")
    assert (delve.actions("T"), delve.costs("T")) == ({"move"}, {(1, 0): cost})
    assert of_kind(delve.do("T", "move"), Stepped)[0].gait is gait


def test_a_wallcrawler_too_slow_for_a_wall_does_not_jump_it():
    assert monsters_phase("4T 0 . 0A", T={"role": "crawler", "move": 3}).actions("T") == set()


def test_a_wallcrawler_needs_standable_ground_and_room_for_a_diagonal():
    assert monsters_phase("0T 1~ . 0A\n0+ 1 . 0", T="crawler").costs("T") == {}


def test_a_wallcrawler_is_pinned_like_any_other():
    assert monsters_phase("0T 1 1 1\n. 1A . .", T="crawler").costs("T") == {(1, 0): 1}


def test_a_warriors_crawler_needs_stairs():
    assert Delve("0A 1 . 0T", A="crawler").costs("A") == {}
