"""A unit's `ai` and `route`, and a map's names for its sides."""

import pytest

from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from tests.packs import MANIFEST
from tests.tiled.sample_maps import draft, layer, objects, props, thing, tileset

FIELD = tileset() + layer(",".join("1" * 64))


def field(folder, *things, properties=""):
    return draft(folder, properties, FIELD, objects(*things), width=8, height=8)


def enemy(column=1, row=1, **given):
    return thing("unit", 16 + 32 * column, 16 + 32 * row, inside=props(side="enemy", **given))


def line(points="0,0 96,0 96,64", shape="polyline", **given):
    return thing(None, 48, 48, inside=f"<{shape} points='{points}'/>", **given)


THERE_AND_BACK = ((4, 1), (4, 3), (4, 1), (1, 1))
BEHAVIOURS = {
    "a guard's post is its cell": ([enemy(ai=" Guard ")], ((1, 1),)),
    "a rusher knows where the player starts": ([enemy(ai="RUSH"), thing("unit", 208, 16)], ((6, 0),)),
    "the line through its cell": ([enemy(ai="patrol"), line()], THERE_AND_BACK),
    "an empty reference": ([enemy(ai="patrol", route=0), line()], THERE_AND_BACK),
    "by name": ([enemy(1, 7, ai="patrol", route="wall"), line("0,0 96,0", name="Wall")], ((4, 1), (1, 1))),
    "a line by reference": ([enemy(ai="patrol", route=7), line("0,0 0,96"), line(id=7)], THERE_AND_BACK),
    "a polygon is a loop": ([enemy(ai="patrol"), line(shape="polygon")], ((4, 1), (4, 3), (1, 1))),
    "so is a closed polyline": ([enemy(ai="patrol"), line("0,0 96,0 96,64 0,0")], ((4, 1), (4, 3), (1, 1))),
    "joined halfway": ([enemy(4, 2, ai="patrol"), line()], ((4, 3), (4, 1), (1, 1), (4, 1))),
    "turned on the screen": ([enemy(ai="patrol"), line("0,0 -96,0", rotation=180)], ((4, 1), (1, 1))),
}  # fmt: skip


@pytest.mark.parametrize(("things", "tiles"), BEHAVIOURS.values(), ids=list(BEHAVIOURS))
def test_a_behaviour_has_its_tiles(tmp_path, things, tiles):
    loaded = read_map(field(tmp_path, *things))
    assert (loaded.board.spawns[0].behaviour.tiles, loaded.warnings) == (tiles, ())


FAULTS = {
    "Use guard, patrol or rush": [enemy(ai="wander")],
    "no line to patrol": [enemy(1, 7, ai="patrol"), line()],
    'Did you mean "Wall"': [enemy(ai="patrol", route="wal"), line(name="Wall")],
    r"leaves the board at cell \(11, 1\)": [enemy(ai="patrol"), line("0,0 320,0")],
}


@pytest.mark.parametrize(("fault", "things"), FAULTS.items(), ids=list(FAULTS))
def test_a_fault_is_ignored_with_a_warning_but_refused_in_a_pack(tmp_path, fault, things):
    loaded = read_map(field(tmp_path, *things))
    assert loaded.board.spawns[0].behaviour is None
    assert [notice.code for notice in loaded.warnings] == ["ignored-value"]
    (tmp_path / "pack.toml").write_text(MANIFEST)
    with pytest.raises(MapError, match=fault):
        load_board(field(tmp_path, *things))


def test_a_map_names_its_sides(tmp_path):
    board = load_board(field(tmp_path, properties=props(Player_Name=" The\nWatch ", enemy_name="none")))
    assert (board.player_name, board.enemy_name) == ("The Watch", "")
    loaded = read_map(field(tmp_path, properties=props(enemy_name="x" * 41)))
    assert loaded.board.enemy_name == ""
    assert "longer than 40" in loaded.warnings[0].message
