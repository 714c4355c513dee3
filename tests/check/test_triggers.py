"""`check` follows a map's triggers."""

import pytest

from game.check.checks import check_map
from game.tiled.read.loader import read_map
from tests.scripted_maps import foe, friend, group, prop, tiles, trigger, write, zone
from tests.tiled.sample_maps import objects

LANE = "000000000"
SIDES = friend("Wren", 0, sight=1), foe("Grub", 2, sight=1)
GOAL = zone("goal", 8)
GATES = {"a piece": "+", "blocked": "~", "a wall": "3"}


def gate(mark="+", column=5, name="gate", **given):
    return tiles("." * column + mark + "." * (8 - column), name, **given)


def findings(folder, *parts, ground=LANE, objective="hold", **properties):
    found = check_map(read_map(write(folder, ground, *parts, *SIDES, objective=objective, **properties)))
    return [each for each in found if each.code not in ("safe-perch", "unreachable-ground")]


def codes(folder, *parts, **given):
    return [each.code for each in findings(folder, *parts, **given)]


OPENERS = {
    "start": [trigger("start", hide="gate")],
    "round": [trigger("round", round=4, hide="gate")],
    "enter": [trigger("enter", at=(3, 0), hide="gate")],
    "death": [trigger("death", unit="Grub", hide="gate")],
    "open": [prop("chest", "Lever", 1), trigger("open", unit="Lever", hide="gate")],
    "after": [trigger("enter", at=(1, 0), after="key", hide="gate"), trigger("seen", "key", unit="Grub")],
}


@pytest.mark.parametrize("mark", GATES.values())
@pytest.mark.parametrize("opener", OPENERS)
def test_a_goal_and_an_enemy_behind_a_gate_that_opens_are_no_fault(tmp_path, opener, mark):
    parts = gate(mark), GOAL, foe("Guard", 7, sight=1), *OPENERS[opener]
    assert check_map(read_map(write(tmp_path, LANE, *parts, *SIDES, objective="hold"))) == []


@pytest.mark.parametrize(("rise", "expected"), [("1", []), ("2", ["idle-way"])])
def test_a_ramp_is_judged_by_the_ground_that_arrives_with_it(tmp_path, rise, expected):
    # The top is in reach before the change, and so the change opens nothing new.
    slide = group("slide", gate(rise, 8, "scree"), gate("/", 7, "ramp"))
    assert codes(tmp_path, slide, trigger("round", round=2, show="slide"), objective="rout") == expected


def test_gates_open_one_after_another_and_a_bridge_brings_its_own_exit(tmp_path):
    far = group("far", gate("0", 7, "bridge"), objects(zone("exit", 8)))
    levers = (
        trigger("enter", at=(6, 0), show="far", objective="escape"),
        trigger("enter", at=(4, 0), hide="gate"),
    )
    assert codes(tmp_path, gate("3"), far, *levers, ground="0000000.0", objective="rout") == []


@pytest.mark.parametrize("mark", GATES.values())
def test_a_lever_behind_its_own_gate_opens_nothing(tmp_path, mark):
    found = codes(tmp_path, gate(mark), GOAL, trigger("enter", at=(7, 0), hide="gate"))
    assert found == ["unreachable-objective", "dead-trigger"]


NEVER = {
    "can get into": [trigger("enter", "Horn", (40, 0), show="wave")],
    'after the trigger "Horn"': [trigger("start", "Horn", after="horn", show="wave")],
    "its moment has passed": [
        trigger("round", "Late", round=5),
        trigger("round", "Horn", round=3, after="Late", show="wave"),
    ],
    "no door or chest": [trigger("open", "Horn", unit="Grub", show="wave")],
    "never comes on": [trigger("death", "Horn", unit="Second", show="wave")],
}


@pytest.mark.parametrize("words", NEVER)
def test_a_layer_whose_trigger_can_never_fire_is_never_shown(tmp_path, words):
    [found] = findings(tmp_path, objects(foe("Second", 7), name="wave"), *NEVER[words], objective="rout")
    assert (found.code, found.level) == ("layer-never-shown", "warning")
    assert found.message.startswith(
        'the layer "wave" is never shown, because the trigger "Horn" can never fire'
    )
    assert words in found.message


def test_a_layer_that_is_hidden_in_tiled_looks_meant_for_a_trigger_only_on_a_map_that_has_some(tmp_path):
    wave, marks = objects(foe("Second", 7, sight=1), name="wave", visible=0), gate("~", 8, "marks", visible=0)
    assert codes(tmp_path, wave, marks, objective="rout") == []
    assert codes(tmp_path, wave, marks, trigger("start", say="Hm."), objective="rout") == [
        "layer-never-shown"
    ]
    assert codes(tmp_path, wave, marks, trigger("start", show="wave"), objective="rout") == []


@pytest.mark.parametrize("mark", GATES.values())
@pytest.mark.parametrize("closer", [{"when": "round", "round": 3}, {"when": "enter", "at": (3, 0)}], ids=str)
def test_a_goal_is_cut_off_once_a_gate_closes(tmp_path, mark, closer):
    [found] = findings(tmp_path, gate(mark), GOAL, trigger(name="Drop", show="gate", **closer))
    assert (found.code, found.level, found.tile) == ("cut-off", "warning", (8, 0))
    assert 'once the trigger "Drop" has fired, the player is cut off from the goal at (8, 0)' in found.message


DROP = trigger("round", "Drop", round=3, show="gate")
CLOSINGS = {
    "at the start": ([trigger("start", show="gate")], ["unreachable-objective"]),
    "behind the party": ([trigger("enter", at=(6, 0), show="gate")], []),
    "until a later round": ([DROP, trigger("round", round=6, hide="gate")], []),
    "after an earlier round": ([DROP, trigger("round", round=2, hide="gate")], ["cut-off"]),
    "with a lever in reach": ([DROP, trigger("enter", at=(1, 0), hide="gate")], []),
    "with a lever out of reach": ([DROP, trigger("enter", at=(7, 0), hide="gate")], ["cut-off"]),
    "as the objective changes": ([trigger("round", round=3, show="gate", objective="survive")], []),
    "as the battle ends": ([trigger("round", round=3, show="gate", end="enemy")], []),
}


@pytest.mark.parametrize(("triggers", "expected"), CLOSINGS.values(), ids=list(CLOSINGS))
def test_a_gate_that_closes(tmp_path, triggers, expected):
    assert codes(tmp_path, gate(), GOAL, *triggers) == expected


@pytest.mark.parametrize(("layer", "expected"), [("late", []), ("always", ["ramp-into-pool"])])
def test_a_hazard_that_a_trigger_brings_may_lie_at_the_head_of_a_ramp(tmp_path, layer, expected):
    pool, late = objects(prop("hot_pool", "Pool", 6), name=layer), tiles("s........", "late")
    parts = tiles("...../..."), pool, late, trigger("round", round=3, show="late")
    assert codes(tmp_path, *parts, GOAL, ground="000000111") == expected


def test_two_gates_may_cut_off_an_exit_that_neither_does_alone(tmp_path):
    gates = tiles(".....+... .........", "north"), tiles("......... .....+...", "south")
    closers = trigger("round", round=2, show="north"), trigger("round", "Second", round=4, show="south")
    [found] = findings(
        tmp_path, *gates, zone("exit", 8), *closers, ground=f"{LANE} {LANE}", objective="escape"
    )
    assert (found.code, '"Second"' in found.message) == ("cut-off", True)


@pytest.mark.parametrize(("flood", "expected"), [("~~~......", []), ("~~~..~...", ["cut-off"])])
def test_a_party_whose_start_is_flooded_is_judged_from_the_nearest_dry_ground(tmp_path, flood, expected):
    assert codes(tmp_path, tiles(flood, "flood"), GOAL, trigger("round", round=3, show="flood")) == expected


def test_hiding_the_only_goal_cuts_it_off(tmp_path):
    assert codes(tmp_path, objects(GOAL, name="hill"), trigger("round", round=3, hide="hill")) == ["cut-off"]


def test_an_objective_that_a_trigger_sets_is_judged_too(tmp_path):
    [found] = findings(tmp_path, trigger("death", unit="Grub", objective="escape"), objective="rout")
    assert (found.code, found.level, "escape" in found.message) == ("objective-missing", "error", True)


def test_a_lift_carries_the_party_where_no_one_board_leads(tmp_path):
    lift = gate("3", 4, "lift"), trigger("enter", at=(4, 0), show="lift"), zone("exit", 8)
    assert codes(tmp_path, *lift, ground="000003333", objective="escape") == []
