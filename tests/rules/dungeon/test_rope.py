import pytest

from game.rules.model.events import Checked, RopeSet
from tests.forcing import of_kind
from tests.rules.dungeon.delve import FACES, Delve

WALL = "0B 0A 1 1 . 0T\n0 0C 1 1 . 0"
FOOT, TOP = (1, 0), (2, 0)


def tied(drawing=WALL, **units):
    """Return a battle in which A has just taken the Rope up the wall."""
    delve = Delve(drawing, **{"A": {"rope": True}} | units)
    delve.do("A", "rope", TOP)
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


def test_any_warrior_on_either_end_uses_it_and_only_between_its_ends():
    delve = tied()
    assert delve.costs("C", "rope") == {}
    delve.do("B", "move", FOOT)
    delve.next_round()
    assert delve.reasons("B", (2, 1))["rope"] == "The Rope is tied to another tile."
    assert delve.costs("B", "rope") == {}, "A still stands on the other end"
    delve.do("A", "move", (3, 0))
    assert list(delve.costs("B", "rope")) == [TOP]
    delve.do("B", "rope")
    delve.next_round()
    delve.do("B", "rope", FOOT)
    delve.next_round()
    assert (delve["B"].tile, delve.rope.carrier) == (FOOT, "A")


def test_monsters_neither_use_nor_collect_it():
    delve = tied("0 0A 1 1\n0 . . .\n0T . . .")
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
    assert of_kind(events, RopeSet)[0].gone == (face <= 2)


def test_collecting_is_free_and_needs_an_end():
    delve = tied()
    assert "collect" not in delve.actions("B")
    delve.do("B", "move", FOOT)
    before = delve["B"]
    delve.do("B", "collect", dice=[6])
    assert delve["B"] == before


@pytest.mark.parametrize("face", FACES)
def test_it_is_collected_at_the_end_of_a_warriors_phase_in_which_nobody_used_it(face):
    delve = tied()
    delve.next_round()
    assert delve.rope is not None
    delve.do("A", "move", (3, 0))
    delve.end_phase([face])
    assert delve.rope is None
    assert carriers(delve) == (["A"] if face > 2 else [])


def test_a_broken_rope_is_gone_for_good():
    delve = tied()
    delve.do("A", "collect", dice=[1])
    delve.next_round()
    assert delve.reasons("A", FOOT)["rope"] == "The party has no Rope."


def with_dead_carrier():
    delve = tied("0B 0A 1 2T", A={"rope": True, "health": 1})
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


def test_with_no_collector_a_dead_carriers_rope_is_lost():
    delve = with_dead_carrier()
    events = delve.end_phase()
    assert (delve.rope, carriers(delve), of_kind(events, Checked)) == (None, [], [])
    assert of_kind(events, RopeSet)[0].gone


def test_a_prone_warrior_cannot_collect_it():
    delve = tied()
    delve.next_round()
    delve.do("A", "jump", FOOT, dice=[1, 1])
    assert delve.actions("A") == set()
