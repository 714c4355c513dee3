import pytest
from msgspec.structs import replace

from game.rules.model.events import Checked, TetherSet
from tests.forcing import of_kind
from tests.rules.dungeon.delve import FACES, Delve

WALL = "0B 0A 1 1 . 0T\n0 0C 1 1 . 0"
FOOT, TOP = (1, 0), (2, 0)


def tied(drawing=WALL, to=TOP, **units):
    """Return a battle in which A has just taken the Rope up the wall."""
    delve = Delve(drawing, **{"A": {"rope": True}} | units)
    delve.do("A", "rope", to)
    return delve


def carriers(delve):
    return [name for name, unit in delve.referee.state.units.items() if "rope" in unit.statuses]


CARRIERS = {
    "the first Warrior":        ({}, ["A"]),
    "as the map says":          ({"B": True}, ["B"]),
    "one Rope however many":    ({"A": True, "B": True}, ["A"]),
    "never a Monster":          ({"T": True}, ["A"]),
    "not one who is denied it": ({"A": False}, ["B"]),
    "nobody if all are denied": ({"A": False, "B": False}, []),
}  # fmt: skip


@pytest.mark.parametrize(("said", "expected"), CARRIERS.values(), ids=list(CARRIERS))
def test_one_warrior_carries_the_rope(said, expected):
    assert carriers(Delve("0T . 0A 0B", **{name: {"rope": rope} for name, rope in said.items()})) == expected


@pytest.mark.parametrize(("drawing", "ends"), [("0A 1", ((0, 0), (1, 0))), ("1A 0", ((1, 0), (0, 0)))])
def test_using_the_rope_ties_it_with_no_roll_and_takes_all_movement(drawing, ends):
    delve = Delve(f"{drawing} 1 1 0T", A="shooter")
    assert delve.option("A", "rope").chance == 1
    delve.do("A", "rope")
    assert (delve["A"].tile, (delve.rope.lower, delve.rope.upper)) == ((1, 0), ends)
    assert carriers(delve) == []
    assert delve.actions("A") == {"shoot", "collect"}


def test_the_rope_is_refused_once_a_square_is_spent():
    delve = Delve("0A 0 1 . 0T")
    delve.do("A", "move", (1, 0))
    assert "rope" not in delve.actions("A")


def test_nobody_else_uses_it_before_it_is_tied():
    assert "rope" not in Delve(WALL, A={"rope": True}).actions("C")


def test_three_cross_a_wall_in_one_phase():
    delve = tied("0B 1 1\n0A 1 1\n0C 1 1\n. . .\n0T . .", to=(1, 1))
    delve.do("B", "rope", (1, 0))
    delve.do("C", "rope", (1, 2))
    assert [delve[name].tile for name in "ABC"] == [(1, 1), (1, 0), (1, 2)]


USERS = {
    "on the end":                 ((1, 1), [(2, 0), (2, 2)]),
    "beside the end":             ((1, 0), [(2, 0)]),
    "behind it, off the wall":    ((0, 1), []),
    "two along the wall":         ((1, 3), []),
    "beside the top, going down": ((2, 0), [(1, 0), (1, 1)]),
    "two along the top":          ((2, 3), []),
}  # fmt: skip


@pytest.mark.parametrize(("tile", "landings"), USERS.values(), ids=list(USERS))
def test_it_serves_its_ends_and_their_neighbours_on_their_levels(tile, landings):
    delve = tied("0 0 1 1\n0 0A 1 1\n0 0 1 1\n0 0 1 1\n0B . . 0T", to=(2, 1))
    there = replace(delve["B"], tile=tile)
    options = delve.rules.actions(delve.view("B").with_unit(there), there)
    assert sorted(option.tile for option in options if option.action == "rope") == landings


def test_it_lands_nobody_away_from_its_other_end():
    delve = tied("0A 1\n0B 1\n0 1\n. .\n0T .", to=(1, 0))
    assert list(delve.costs("B", "rope")) == [(1, 1)]
    assert delve.reasons("B", (1, 2))["rope"].startswith("The Rope leads up only to its top")


WHERE_TO_STAND = {
    "below": ((1, 3), (2, 3), "B must stand at the foot of the Rope or beside it, on level 0: 2 tiles away."),
    "above": ((2, 3), (1, 3), "B must stand at the top of the Rope or beside it, on level 1: 2 tiles away."),
}


@pytest.mark.parametrize(("tile", "beyond", "reason"), WHERE_TO_STAND.values(), ids=list(WHERE_TO_STAND))
def test_one_who_is_away_from_it_is_told_where_to_stand(tile, beyond, reason):
    delve = tied("0 0 1 1\n0 0A 1 1\n0 0 1 1\n0 0 1 1\n0B . . 0T", to=(2, 1))
    there = replace(delve["B"], tile=tile)
    view = delve.view("B").with_unit(there)
    assert [no.reason for no in delve.rules.refusals(view, there, beyond) if no.action == "rope"] == [reason]
    buttons = {button.action: button.refusal for button in delve.rules.buttons(view, there)}
    assert buttons["rope"] == buttons["collect"] == reason


def test_the_forecast_warns_of_the_roll_before_it_is_tied():
    assert "breaks it on 1 or 2" in Delve(WALL, A={"rope": True}).option("A", "rope", TOP).price


def test_monsters_neither_use_nor_collect_it():
    delve = tied("0 0A 1 1 . 0B\n0 . . . . .\n0T . . . . .")
    delve.end_phase()
    delve.do("T", "move", FOOT)
    assert delve.actions("T") == {"move", "melee"}


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("collector", ["A", "B"], ids=["from the top", "from the foot"])
def test_collecting_breaks_it_on_one_or_two_and_else_returns_it_to_its_carrier(collector, face):
    delve = tied()
    delve.do("B", "move", FOOT)
    assert delve.option(collector, "collect").chance == 4 / 6
    events = delve.do(collector, "collect", dice=[face])
    assert delve.rope is None
    assert carriers(delve) == (["A"] if face > 2 else [])
    assert of_kind(events, TetherSet)[0].gone == (face <= 2)


def test_collecting_is_free_from_an_end_or_beside_it():
    delve = tied("0 0A 1 1 . 0T\n0 0 1 1 . 0\n0B 0 1 1 . 0")
    assert "collect" not in delve.actions("B")
    delve.do("B", "move", (0, 1))
    before = delve["B"]
    delve.do("B", "collect", dice=[6])
    assert delve["B"] == before


def test_it_stays_tied_while_anyone_waits_however_long():
    delve = tied()
    delve.do("C", "rope", (2, 1))
    for _ in range(5):
        delve.next_round()
    assert delve.rope.users == {"A", "C"}


@pytest.mark.parametrize("face", FACES)
def test_it_is_collected_as_the_phase_ends_in_which_the_last_crosses(face):
    delve = tied()
    delve.do("C", "rope", (2, 1))
    delve.do("B", "move", FOOT)
    delve.next_round()
    delve.do("A", "move", (3, 0))
    delve.do("B", "rope", TOP)
    assert delve.rope is not None
    delve.end_phase([face])
    assert delve.rope is None
    assert carriers(delve) == (["A"] if face > 2 else [])


@pytest.mark.parametrize(
    ("drawing", "stays"),
    [
        ("0 0A 1 1B . 0T", False),
        ("0 0A 1 2B . 0T", True),
        ("0 0A 1 0=B . 0T", False),
        ("0B 0A 1 1 . 0T", True),
    ],
    ids=["on that level", "higher still", "on stairs to that level", "left below"],
)
def test_it_does_not_wait_for_one_who_is_on_the_level_that_the_first_went_to(drawing, stays):
    delve = tied(drawing)
    delve.end_phase([] if stays else [6])
    assert (delve.rope is not None) == stays


def test_going_down_it_waits_for_those_above():
    delve = tied("1B 1A 0 0 . 0T")
    delve.next_round()
    assert delve.rope is not None


def test_one_who_has_used_it_and_gone_back_is_not_waited_for():
    delve = tied("0B 0A 1 1 . 0T\n0 0 1 1 . 0")
    delve.do("B", "move", (1, 1))
    delve.next_round()
    delve.do("A", "rope", FOOT)
    delve.do("B", "rope", TOP)
    delve.end_phase([6])
    assert (delve.rope, carriers(delve)) == (None, ["A"])


def test_a_broken_rope_is_gone_for_good():
    delve = tied()
    delve.do("A", "collect", dice=[1])
    delve.next_round()
    assert delve.reasons("A", FOOT)["rope"] == "The party has no Rope."


def with_dead_carrier():
    delve = tied("0B 0A 1 2T", A={"rope": True, "health": 1, "downs": False})
    delve.do("B", "move", FOOT)
    delve.end_phase()
    delve.do("T", "melee", target="A", dice=[6, 6])
    delve.end_phase([1])
    return delve


def test_the_collector_keeps_a_dead_carriers_rope():
    delve = with_dead_carrier()
    delve.do("B", "collect", dice=[3])
    assert carriers(delve) == ["B"]


def test_a_dead_carriers_rope_still_serves():
    assert "rope" in with_dead_carrier().actions("B")


def test_a_dead_carriers_rope_returns_to_another_warrior():
    delve = with_dead_carrier()
    delve.do("B", "rope")
    events = delve.end_phase([3])
    assert (delve.rope, carriers(delve), len(of_kind(events, Checked))) == (None, ["B"], 1)


def test_a_prone_warrior_cannot_collect_it():
    delve = tied()
    delve.next_round()
    delve.do("A", "jump", FOOT, dice=[1, 1])
    assert delve.actions("A") == set()
