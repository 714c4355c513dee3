import pytest

from game.tiled.errors import MapError
from game.tiled.read.loader import load_board
from tests.tiled.sample_maps import FLAT, draft, layer, objects, props, thing, tileset

WIDE = tileset() + layer(",".join("1" * 16))


def board_with(folder, *things, before="", **head):
    return load_board(draft(folder, before, WIDE, objects(*things), width=4, height=4, **head))


PLACES = {
    "a point on a corner": ({"x": 32, "y": 64, "inside": "<point/>"}, "isometric", (1, 2)),
    "a rectangle's centre": ({"x": 0, "y": 0, "width": 96, "height": 160}, "isometric", (1, 2)),
    "an ellipse, turned": (
        {"width": 64, "height": 128, "rotation": 90, "inside": "<ellipse/>"},
        "isometric",
        (1, 2),
    ),
    "a polygon": (
        {"x": 100, "y": 0, "inside": "<polygon points='-70,70 -50,70 -50,90'/>"},
        "isometric",
        (1, 2),
    ),
    "a tile on a corner": ({"x": 64, "y": 96, "gid": 1, "width": 64, "height": 200}, "isometric", (1, 2)),
    "a point from above": ({"x": 100, "y": 70}, "orthogonal", (1, 2)),
    "a tile from above": ({"x": 40, "y": 96, "gid": 1, "width": 64, "height": 32}, "orthogonal", (1, 2)),
    "an old tile with no size": ({"x": 40, "y": 96, "gid": 1}, "orthogonal", (1, 2)),
}


@pytest.mark.parametrize(("shape", "orientation", "tile"), PLACES.values(), ids=list(PLACES))
def test_where_a_unit_stands(tmp_path, shape, orientation, tile):
    assert board_with(tmp_path, thing("unit", **shape), orientation=orientation).spawns[0].tile == tile


def test_an_objects_own_properties_win_over_its_templates_and_its_tiles(tmp_path):
    sheet = tileset({"type": "unit", "side": "enemy", "role": "brute", "aim": 1, "move": 1}, firstgid=None)
    (tmp_path / "set.tsx").write_text(sheet)
    inherited = thing(None, None, None, props(role="scout", aim=2), gid=7, name="Wren")
    (tmp_path / "a.tx").write_text(
        f"<template><tileset firstgid='7' source='set.tsx'/>{inherited}</template>"
    )
    (spawn,) = board_with(tmp_path, thing(None, inside=props(Aim=3, rope="false"), template="a.tx")).spawns
    assert (spawn.name, spawn.side, spawn.role, spawn.items) == ("Wren", "enemy", "scout", {"rope": False})
    assert spawn.overrides == {"aim": 3, "move": 1}


def test_names_are_made_unique_without_taking_a_later_one(tmp_path):
    names = ["", " Ann ", "Ann", "Ann 2", "Fighter", "ann"]
    units = [thing("unit", 32 * (n % 4), 32 * (n // 4), name=name) for n, name in enumerate(names)]
    made = [spawn.name for spawn in board_with(tmp_path, *units).spawns]
    assert made == ["Fighter 2", "Ann", "Ann 3", "Ann 2", "Fighter", "ann"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("health", 0),
        ("move", 100),
        ("sight", 129),
        ("aim", -1),
        ("power", 1.5),
        ("rope", 2),
        ("role", "chef"),
    ],
)
def test_a_senseless_override_is_refused(tmp_path, name, value):
    with pytest.raises(MapError, match=f'"Ann".*{name} is "{value}". Use'):
        board_with(tmp_path, thing("unit", inside=props(**{name: value}), name="Ann"))


@pytest.mark.parametrize(
    ("x", "words"),
    [(-1, "off the board"), (96, "off the board"), (40, "hole"), (70, "blocked"), (1, '"Ann"')],
)
def test_a_unit_needs_free_ground(tmp_path, x, words):
    units = objects(thing("unit", name="Ann"), thing("unit", x, name="Bo"))
    with pytest.raises(MapError, match=f'"Bo", cell .*{words}'):
        load_board(draft(tmp_path, tileset({}, {"blocked": "true"}), layer("1,0,2"), units))


def test_a_rectangle_holds_the_boards_cells_whose_centres_lie_in_it(tmp_path):
    board = board_with(
        tmp_path,
        thing("goal", -500, 17, width=547, height=32),
        thing("goal", 96, 96, width=900, height=900),
        thing("exit", 16, 16, width=32, height=32),
        thing("room", 0, 0, width=64, height=32),
        thing("room", 900, 0, width=64, height=32),
    )
    assert (board.goal, board.exit, board.rooms) == ({(0, 1), (3, 3)}, {(0, 0)}, ({(0, 0), (1, 0)},))


def test_a_landmark_is_the_biomes_and_makes_a_board_big(tmp_path):
    board = board_with(tmp_path, thing("landmark", width=32, height=32), before=props(biome="marsh"))
    assert (board.landmark.kind, board.kind) == ("hot_spring", "big")


BAD_ZONES = {
    "two landmarks": ("", thing("landmark", width=32, height=32) * 2, "two landmarks"),
    "no kind in the dungeon": (props(biome="dungeon"), thing("landmark", width=32, height=32), "Set kind"),
    "a landmark over nothing": ("", thing("landmark", 900, width=32, height=32), "no cell"),
    "a round goal": ("", thing("goal", inside="<ellipse/>", width=32, height=32), "Insert Rectangle"),
    "no place": ("", thing("unit", "nan"), '"nan"'),
}


@pytest.mark.parametrize(("before", "things", "words"), BAD_ZONES.values(), ids=list(BAD_ZONES))
def test_a_senseless_object_is_refused(tmp_path, before, things, words):
    with pytest.raises(MapError, match=words):
        board_with(tmp_path, things, before=before)


def test_objects_of_other_kinds_are_ignored(tmp_path):
    lamp = thing("lamp", "far", inside=props(side="left") + "<polygon/>")
    assert load_board(draft(tmp_path, FLAT, objects(lamp))).spawns == ()
