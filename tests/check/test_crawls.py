"""Doors (d), chests (c) and rooms. S carries the Rope, and A is a mage."""

from itertools import product

import pytest

from game.check.checks import check_board, reachable
from game.level.looks import Looks
from game.terms import Objective, RulesName, Side
from tests.sketch import sketch_board

UNITS = {"S": {"role": "fighter", "initiative": 4}, "A": "caster", "E": "fighter", "F": "fighter"}


def room(left, top, right, bottom):
    return frozenset(product(range(left, right + 1), range(top, bottom + 1)))


def dungeon(drawing, *rooms, units=UNITS, **properties):
    """With rooms, each as its left, top, right and bottom, it is explored."""
    given = {
        "rules": RulesName.DUNGEON,
        "explore": bool(rooms),
        "rooms": tuple(room(*each) for each in rooms),
    }
    return sketch_board(drawing, units, {"d": "door", "c": "chest"}, **given | properties)


def found(board, *codes):
    return [(each.code, each.tile) for each in check_board(board) if not codes or each.code in codes]


def said(board, code):
    (message,) = [each.message for each in check_board(board) if each.code == code]
    return message


GOOD = """
    0  0S 0+ 0  0  0  1  1c 0+ 0  0
    0  0A 0d 0  0  0  0  0  0d 0  0F
    0  0  0+ 0  0E 0  2  2c 0+ 0  0
"""


def test_a_good_crawl_has_no_findings_though_no_stairs_go_to_its_chests():
    assert found(dungeon(GOOD, (0, 0, 2, 2), (2, 0, 8, 2), (8, 0, 10, 2))) == []


@pytest.mark.parametrize("rules", RulesName)
def test_both_sides_pass_the_doors_that_the_party_can_open(rules):
    board = dungeon("0S 0d 0d 0 0d 0c 0E")
    assert reachable(board, rules) == reachable(board, rules, Side.ENEMY) == room(0, 0, 6, 0)


def test_nobody_passes_a_door_that_only_monsters_stand_beside():
    board = dungeon("0S 0 1d 1 1E")
    assert reachable(board, "dungeon") == room(0, 0, 1, 0)
    assert reachable(board, "dungeon", Side.ENEMY) == room(3, 0, 4, 0)
    assert ("unreachable-enemy", (4, 0)) in found(board)


OPENING = {
    "on the floor":               ("0E 0S 0  0c", None),
    "up a climb":                 ("0E 0S 1  1c", None),
    "down a jump":                ("3E 3S 0  0c", None),
    "at the head of stairs":      ("0E 0S 0= 1c", None),
    "up to the mage":             ("0E 0S 0A 3 3c", None),
    "beyond a door over a drop":  ("2E 2S 2d 0 0c", None),
    "too high with no mage":      ("0E 0S 3  3c", "Add a way"),
    "across a hole":              ("0E 0S .  0 0c", "Add a way"),
    "alone on a pillar":          ("0E 0S 0A 1c", "nowhere to stand"),
    "walled in":                  ("0E 0S 0+ 0c", "nowhere to stand"),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "remedy"), OPENING.values(), ids=list(OPENING))
def test_someone_must_be_able_to_open_a_chest(drawing, remedy):
    board = dungeon(drawing)
    assert found(board, "unreachable-chest") == (
        [("unreachable-chest", board.props[-1].tile)] if remedy else []
    )
    assert not remedy or remedy in said(board, "unreachable-chest")


def test_a_door_is_opened_from_its_own_level():
    assert found(dungeon("0E 0S 0A 1d 0"), "unopenable-door") == [("unopenable-door", (3, 0))]
    assert found(dungeon("0E 0S 0= 1d 1"), "unopenable-door") == []


DOORS = {
    "in a wall":             ("0S 0+ 0\n 0 0d 0\n 0 0+ 0E", None),
    "in a wall of rock":     ("0S 3  0\n 0 0d 0\n 0 3  0E", None),
    "in a passage":          ("0S 0d 0E", None),
    "one of a pair":         ("0S 0+ 0\n 0 0d 0\n 0 0d 0\n 0 0+ 0E", None),
    "in a slanting wall":    ("0S 0  0+\n 0 0d 0\n 0+ 0 0E", None),
    "in the open":           ("0S 0  0\n 0 0d 0\n 0 0  0E", "stands in no wall"),
    "at the end of a wall":  ("0S 0+ 0\n 0 0d 0\n 0 0  0E", "stands in no wall"),
    "with a wall behind it": ("0S 0+ 0+\n 0 0d 0+\n 0E 0+ 0+", "leads nowhere"),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "fault"), DOORS.values(), ids=list(DOORS))
def test_a_door_must_shut_something_off(drawing, fault):
    board = dungeon(drawing)
    assert found(board, "idle-door") == ([("idle-door", (1, 1))] if fault else [])
    assert not fault or fault in said(board, "idle-door")


def test_a_shut_door_hides_the_party():
    assert found(dungeon("0S 0d 0E"), "start-in-sight") == []
    assert found(dungeon("0S 0c 0E"), "start-in-sight") == [("start-in-sight", (0, 0))]


def test_a_chest_that_is_only_scenery_misleads_in_a_crawl_alone():
    drawing, looks = "0- 0S 0d 0E", Looks(pieces={(0, 0): "chest"})
    assert found(dungeon(drawing, (3, 0, 3, 0), looks=looks)) == [("scenery-chest", (0, 0))]
    assert found(dungeon(drawing, looks=looks)) == []


def test_a_crawl_needs_a_room_to_find():
    assert found(dungeon("0S 0d 0E", explore=True)) == [("no-rooms", None)]
    assert found(dungeon("0S 0d 0E", (0, 0, 2, 0))) == [("no-rooms", None)]


def test_a_room_in_sight_from_the_start_is_reported_once():
    board = dungeon("0S 0 0 0 0E", (0, 0, 1, 0), (2, 0, 4, 0))
    assert found(board) == [("room-in-sight", (2, 0))]


def behind_a_wall(near, far, door="0d"):
    """The party starts a room away from a wall, whose last row is given."""
    drawing = f"""
        0S 0d 0 0 {door} 0 0E
        0+ 0+ 0 0 0+ 0 0
        0+ 0+ 0 0 0+ 0 0
        0+ 0+ {near} {far} 0 0
    """
    return dungeon(drawing, (0, 0, 1, 3), (1, 0, 3, 3), (4, 0, 6, 3))


GAPS = {
    "a whole wall":            (("0 0", "0+"), False),
    "a missing piece":         (("0 0", "0"), True),
    "a low piece":             (("0 0", "0-"), True),
    "a hole":                  (("0 0", "."), True),
    "a balcony over the wall": (("0# 2", "0+"), False),
    "a low balcony":           (("0 0", "1"), False),
    "a low balcony's parapet": (("0 1", "1-"), False),
    "a wall that is too low":  (("0 0", "1~"), True),
    "an archway and no door":  (("0 0", "0", "0+"), False),
}  # fmt: skip


@pytest.mark.parametrize(("wall", "leaks"), GAPS.values(), ids=list(GAPS))
def test_a_room_must_not_show_through_a_gap(wall, leaks):
    gaps = found(behind_a_wall(*wall), "room-gap")
    assert [tile[1] for _, tile in gaps] == ([3] if leaks else [])


def test_a_passage_behind_a_door_belongs_in_a_room():
    drawing = "0S 0d 0 0 0d 0E"
    assert found(dungeon(drawing, (5, 0, 5, 0))) == [("outside-rooms", (2, 0))]
    assert found(dungeon(drawing, (2, 0, 3, 0), (5, 0, 5, 0))) == []


STRANDING = ("needs-rope-or-mage", "one-way-drop")
FINISHING = {
    "a climb":                      ("0S 0A 0d 0 1 1d 1E", []),
    "a ladder":                     ("0S 0A 0d 0# 2 2d 2E", []),
    "a wall for Levitate":          ("0S 0A 0d 0 2 2d 2E", [("needs-rope-or-mage", (6, 0))]),
    "a drop to the last enemy":     ("2S 2A 2d 2 0 0d 0E", []),
    "a drop away from an enemy":    ("0 2S 2A 2d 2 2d 2E", [("one-way-drop", (0, 0))]),
    "a drop that can be climbed":   ("1 2S 2A 2d 2 2d 2E", []),
    "a drop with a ladder":         ("0# 2S 2A 2d 2 2d 2E", []),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "expected"), FINISHING.values(), ids=list(FINISHING))
def test_a_party_with_neither_rope_nor_mage_can_finish(drawing, expected):
    assert found(dungeon(drawing, (3, 0, 4, 0), (6, 0, 6, 0)), *STRANDING) == expected


def test_a_party_that_cannot_climb_needs_its_rope():
    clumsy = UNITS | {"S": {"role": "fighter", "initiative": 1}}
    board = dungeon("0S 0 1 1d 1E", (4, 0, 4, 0), units=clumsy)
    assert found(board, *STRANDING) == [("needs-rope-or-mage", (4, 0))]


def test_a_drop_strands_only_a_party_that_has_left_something_to_do():
    drawing, rooms = "2F 2d 2S 2 0 0d 0E?", ((0, 0, 0, 0), (6, 0, 6, 0))
    assert found(dungeon(drawing, *rooms, objective=Objective.SLAY), *STRANDING) == []
    assert '"F" at (0, 0)' in said(dungeon(drawing, *rooms), "one-way-drop")


def test_a_drop_must_not_cut_off_the_exit():
    board = dungeon("0 2S 2d 2> 2E", (3, 0, 4, 0), objective=Objective.ESCAPE)
    assert found(board, *STRANDING) == [("one-way-drop", (0, 0))]


def test_a_monster_on_a_gallery_need_only_be_in_range():
    drawing, rooms = "0S 0d 0 0 . 2E", [(2, 0, 5, 0)]
    assert found(dungeon(drawing, *rooms, units=UNITS | {"S": "shooter"}), "unreachable-enemy") == []
    assert found(dungeon(drawing, *rooms), "unreachable-enemy") == [("unreachable-enemy", (5, 0))]


@pytest.mark.parametrize(
    ("drawing", "waits"), [("0S 0d 0E", True), ("0F 0 0S 0d 0E", False), ("0F@2 0S 0d 0E", False)]
)
def test_a_party_must_not_survive_by_leaving_the_door_shut(drawing, waits):
    assert bool(found(dungeon(drawing, objective=Objective.SURVIVE), "enemy-shut-in")) is waits
