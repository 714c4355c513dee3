import pytest
from msgspec.structs import replace

from game.saves.records.view import encode_view
from tests.packs import pack_of
from tests.rules.dungeon.delve import FACES, Delve

PINS = {
    "side by side":              ("0A 0T", True),
    "diagonally":                ("0A 0\n0 0T", True),
    "through a narrow gap":      ("0A 0+\n0+ 0T", True),
    "two apart":                 ("0A 0 0T", False),
    "across a wall":             ("0A 1T", False),
    "stairs and their top":      ("0=A 1T", True),
    "stairs and their foot":     ("0A 0=T", False),
    "a ladder and its foot":     ("0A 0#T", True),
    "a ladder and its top":      ("0#A 2T", False),
    "two steps of one flight":   ("0=A 1=T", False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "pinned"), PINS.values(), ids=list(PINS))
def test_a_pin_needs_both_figures_on_one_level(drawing, pinned):
    delve = Delve(drawing)
    assert ["pinned" in delve[name].statuses for name in "AT"] == [pinned, pinned]


def test_friends_do_not_pin():
    assert "pinned" not in Delve("0A 0B . 0T")["A"].statuses


def test_walking_into_a_pin_ends_the_move_and_gives_no_escape():
    delve = Delve("0A 0 0 0 0\n. . 0T . .", A="shooter")
    assert delve.costs("A") == {(1, 0): 1}
    assert delve.option("A", "move").price == "1 square, ends pinned"
    delve.do("A", "move", (1, 0))
    assert delve.actions("A") == {"melee"}


def test_an_enemy_on_another_level_is_walked_past():
    assert (4, 0) in Delve("0A 0 0 0 0\n. . 1T . .").costs("A")


def test_a_move_that_a_pin_ended_stays_ended_when_the_pin_is_lifted():
    delve = Delve("0A 0 0T 0B . 0U", T={"health": 1})
    delve.do("A", "move", (1, 0))
    delve.do("B", "melee", dice=[6, 6])
    assert "pinned" not in delve["A"].statuses
    assert delve.costs("A") == {}


HEMMED_IN = "1 0 0 0\n1 1A 1T 0\n2 1 1 1"
FREE_SHOOTER = {"move", "jump", "climb", "rope", "shoot", "melee"}
ARCHER = {"role": "shooter", "initiative": 5}


@pytest.mark.parametrize("face", FACES)
def test_a_pinned_figure_may_only_strike_until_it_rolls_its_own_number(face):
    delve = Delve(HEMMED_IN, A=ARCHER)
    assert delve.actions("A") == {"escape", "melee"}
    assert delve.option("A", "escape").chance == 3 / 6
    delve.do("A", "escape", dice=[face])
    assert delve.actions("A") == (FREE_SHOOTER if face >= 4 else {"melee"})
    assert ("pinned" in delve["A"].statuses) == (face < 4)


def test_killing_the_pinner_frees_even_one_who_failed_to_escape():
    delve = Delve("0 0A 0T 0B . 0U", T={"health": 1})
    delve.do("A", "escape", dice=[1])
    delve.do("B", "melee", dice=[6, 6])
    assert delve.costs("A") == {(0, 0): 1, (2, 0): 1}


def test_one_who_was_freed_and_walks_into_a_new_pin_gets_no_escape():
    delve = Delve("0U 0 0 0A 0T 0B", T={"health": 1})
    delve.do("B", "melee", dice=[6, 6])
    delve.do("A", "move", (1, 0))
    assert delve.actions("A") == {"melee"}


def test_only_the_enemies_it_broke_from_let_it_pass():
    delve = Delve("0A 0 0 0 0\n0V 0T . . 0U")
    delve.do("A", "escape", dice=[6])
    assert delve.costs("A") == {(1, 0): 1, (2, 0): 2, (3, 0): 3}
    delve.do("A", "move", (1, 0))
    assert "pinned" not in delve["A"].statuses
    delve.do("A", "move", (3, 0))
    assert "pinned" in delve["A"].statuses


def test_an_escape_frees_nobody_else_and_lasts_one_phase():
    delve = Delve("0A 0T 0B")
    delve.do("A", "escape", dice=[6])
    assert ["pinned" in delve[name].statuses for name in "ATB"] == [False, True, True]
    delve.end_phase()
    assert "pinned" in delve["A"].statuses
    assert "escape" in delve.actions("T")
    delve.end_phase([1])
    assert delve.actions("A") == {"escape", "melee"}


def test_a_prone_figure_pins_nobody_until_it_stands():
    delve = Delve("1A 0 0T 0")
    delve.do("A", "jump", dice=[1, 1])
    delve.end_phase()
    assert delve.actions("T") == {"move", "melee"}
    delve.end_phase([1])
    assert "pinned" in delve["T"].statuses
    assert delve.actions("A") == {"escape", "melee"}


def test_a_pinned_caster_may_cast():
    delve = Delve("1 0A 0T", power=6, A="caster")
    assert {"spell", "levitate"} <= delve.actions("A")


@pytest.mark.parametrize(
    ("sight", "beside"), [(0, "0A 0T 0\n0 0 0"), (0, "0A 0 0\n0 0T 0"), (1, "0A 0 0\n0 0T 0")]
)
def test_a_neighbour_out_of_sight_neither_pins_nor_shows(sight, beside):
    near, far = (Delve(drawing, A={"sight": sight}) for drawing in (beside, "0A 0 0\n0 0 0T"))
    assert encode_view(near.view("A")) == encode_view(far.view("A"))
    assert near.referee.options("A") == far.referee.options("A")
    assert "pinned" in near["T"].statuses


def test_a_walk_past_an_enemy_that_is_never_seen_is_not_stopped():
    delve = Delve("0A 0 0 0\n. . 0T .", A={"sight": 0})
    delve.do("A", "move", (3, 0))
    assert (delve["A"].tile, delve.squares("A")) == ((3, 0), 1)


def test_a_neighbour_that_a_short_sight_takes_in_pins():
    assert "pinned" in Delve("0A 0T", A={"sight": 1})["A"].statuses


def test_no_status_blinds_a_figure_to_whoever_pins_it():
    pack = pack_of("[dungeon.traits]\nblind = { sight = -99 }")
    delve = Delve("0A 0 0\n0 0T 0\n0 0 0U", A={"traits": ("blind",)}, pack=pack)
    assert set(delve.view("A").units) == {"A", "T"}
    assert "pinned" in delve["A"].statuses


def test_a_tile_that_is_only_being_weighed_shows_its_pin():
    delve = Delve("0A 0 0T", A="shooter")
    there = replace(delve["A"], tile=(1, 0))
    assert [option.action for option in delve.rules.actions(delve.view("A").with_unit(there), there)] == [
        "melee"
    ]


def test_a_pin_on_the_last_square_in_reach_is_foretold():
    assert Delve("0A 0 0 0 0 0T").option("A", "move", (4, 0)).price == "4 squares, ends pinned"


def test_an_untried_escape_lapses_with_the_phase():
    delve = Delve("0A 0T")
    delve.end_phase()
    assert [option.action for option in delve.rules.actions(delve.view("A"), delve["A"])] == ["melee"]
