"""Reading what a trigger names and says."""

import pytest

from game.tiled.errors import MapError
from game.tiled.read.dialogue import read_lines
from game.tiled.read.loader import read_map
from tests.scripted_maps import foe, friend, load, prop, tiles, trigger, write
from tests.tiled.sample_maps import objects, props, thing

LINES = {
    " wren :  Look up: there. ": ("Wren", "Look up: there."),
    "Wren:3 of them.": ("Wren", "3 of them."),
    "the one who waits: Hm.": ("the one who waits", "Hm."),
    "Old woman: Go home.": ("Old woman", "Go home."),
    "Captain of the Guard: Halt!": ("Captain of the Guard", "Halt!"),
    "Dr. Orr: Sit.": ("Dr. Orr", "Sit."),
    "???: Who goes there?": ("???", "Who goes there?"),
    "蓮\uff1a上だ": ("蓮", "上だ"),
    ": Warning: ice.": ("", "Warning: ice."),
    **{
        line: ("", line)
        for line in (
            "The wind drops.",
            "The sign reads: keep out.",
            "At 10:30 they march.",
            "See https://example.org",
            "Listen, Wren: go.",
            "Three things:",
            ":",
        )
    },
}


@pytest.mark.parametrize("line", LINES)
def test_a_line_has_a_speaker_only_if_a_name_comes_before_its_colon(line):
    units = {"wren": "Wren", "the one who waits": "the one who waits"}
    assert list(read_lines(line, units)) == [LINES[line]]


def saved_trigger(*entries, id=30):
    return thing("trigger", inside=f"<properties>{''.join(entries)}</properties>", id=id, name="Horn")


def entry(name, value, kind="string"):
    return f'<property name="{name}" type="{kind}" value="{value}"/>'


def test_several_lines_are_read_as_tiled_saves_them(tmp_path):
    say = '<property name="Say">Night falls.\r\n\r\n  Wren: &lt;b&gt;{0}\n</property>'
    board = load(tmp_path, "00", saved_trigger(entry("when", "start"), say))
    assert board.triggers[0].say == (("", "Night falls."), ("Wren", "<b>{0}"))


def test_a_reference_is_to_one_object_and_a_name_to_all_that_have_it(tmp_path):
    things = foe("7", 0, id=5), foe("Guard", 1, id=6), foe("Guard", 2, id=7), prop("keg", None, 3, id=8)
    named = [
        ("7", "string"),
        ("7", "object"),
        ("6", "string"),
        ("8", "object"),
        (" guard", "string"),
        ("Guard 2", "string"),
    ]
    triggers = [
        saved_trigger(entry("when", "death"), entry("unit", *each), entry("after", 30, "object"), id=number)
        for number, each in enumerate(named, 30)
    ]
    board = load(tmp_path, "00000", *things, *triggers)
    assert [each.subjects for each in board.triggers] == [
        ("7",), ("Guard 2",), ("Guard",), (board.props[0].key,), ("Guard", "Guard 2"), ("Guard 2",),
    ]  # fmt: skip
    assert {each.after for each in board.triggers} == {(0,)}


def test_the_blanks_of_a_projects_class_say_nothing(tmp_path):
    blanks = dict.fromkeys(("round", "after", "show", "hide", "next"), "") | {"unit": 0}
    blanks |= dict.fromkeys(("side", "end", "objective"), "none")
    boards = [load(tmp_path, "00", trigger("enter", say="Hm.", **given)) for given in ({}, blanks)]
    assert boards[0].triggers == boards[1].triggers


WRONG = {
    'unit is "Wern", and no unit or prop has that name. Did you mean "Wren"': trigger(
        "death", "Horn", unit="Wern"
    ),
    'after is "hron", and no trigger has that name. Did you mean "Horn"': trigger(
        "start", "Horn", after="hron"
    ),
    'hide is "gaet", and no layer or group has that name. Did you mean "gate"': trigger(
        "start", "Horn", hide="gaet"
    ),
    'it has no "unit"': trigger("seen", "Horn", say="Hm."),
    "Use player or enemy": trigger("start", "Horn", end="draw"),
    'side is "ours"': trigger("enter", "Horn", side="ours"),
    'objective is "win"': trigger("start", "Horn", objective="win"),
    "no rectangle": thing("trigger", inside=props(when="enter", say="Hm.") + "<point/>", name="Horn"),
    "deleted": saved_trigger(entry("when", "open"), entry("unit", 99, "object")),
}


@pytest.mark.parametrize("words", WRONG)
def test_a_trigger_that_the_game_knows_must_be_right_outside_a_pack_too(tmp_path, words):
    with pytest.raises(MapError, match=f'object "Horn": .*{words}'):
        load(tmp_path, "00", tiles(".+", "gate"), friend("Wren", 0), WRONG[words])


def test_a_unit_that_starts_needs_ground_that_is_there_at_the_start(tmp_path):
    with pytest.raises(MapError, match="over a hole"):
        load(tmp_path, "0.", tiles(".0", "pier"), friend("Wren", 1), trigger("start", show="pier"))
    with pytest.raises(MapError, match="all its tiles are on layers that triggers show"):
        load(tmp_path, "00", trigger("start", show="ground"))


def test_a_gate_hidden_in_tiled_keeps_its_look_and_may_close_a_way_without_a_warning(tmp_path):
    layers = (
        tiles("/.", "ramp"),
        tiles("-.", "gate", visible=0),
        objects(trigger("round", round=2, hide="gate")),
    )
    loaded = read_map(write(tmp_path, "01", *layers))
    assert (loaded.board.looks.pieces, loaded.warnings) == ({(0, 0): "crates"}, ())
