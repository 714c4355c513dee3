import json

import pytest
from PIL import Image

from game.level.looks import TileImage
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board
from tests.tiled.sample_maps import CASES, FLAT, draft, layer, props, tileset


def test_height_comes_from_the_tile_then_its_layer_then_the_nearest_group(tmp_path):
    inner = f"<group>{props(height='none')}{layer('0,0,2')}</group>"
    nested = f"<group>{props(height=4)}<group>{props(height=3)}{inner}</group></group>"
    path = draft(tmp_path, tileset({"height": 1}, {"height": ""}), layer("1,2,0", props(height=2)), nested)
    assert load_board(path).heights.tolist() == [[1, 2, 3]]


def test_the_greatest_height_wins_whatever_the_order(tmp_path):
    path = draft(tmp_path, tileset({"height": 1}, {"height": 3}), layer("2,1,0"), layer("1,2,0"))
    assert load_board(path).heights.tolist() == [[3, 3, -1]]


def test_the_topmost_layer_that_sets_a_thing_wins(tmp_path):
    tiles = tileset(
        *({"blocked": "true"}, {"way": "ladder"}, {"cover": "full"}),
        *({"blocked": "false"}, {"way": "stairs"}, {"cover": "none", "way": "", "blocked": ""}),
    )
    board = load_board(
        draft(tmp_path, tiles, layer("1,2,3"), f"<group>{layer('4,5,6')}</group>", layer("6,6,6"))
    )
    assert (board.blocked, board.ways, board.covers) == (set(), {(1, 0): "ramp"}, {(2, 0): "full"})
    assert board.looks.stairs == {(1, 0)}


def test_a_piece_wins_over_a_way_above_or_below_it(tmp_path):
    board = load_board(
        draft(tmp_path, tileset({"way": "stairs"}, {"cover": "half"}), layer("1,2,0"), layer("2,1,0"))
    )
    assert (board.ways, board.looks.stairs, len(board.covers)) == ({}, set(), 2)


BAD_TILES = {
    "cover": ({"cover": "some"}, "half or full"),
    "blocked": ({"blocked": "not really"}, "true or false"),
    "ground": ({"ground": "gras"}, "grass"),
    "piece": ({"piece": "bolder"}, "boulder"),
    "infinite height": ({"height": "inf"}, "0 to 4"),
    "two spellings that disagree": ({"height": 1, "Height": 2}, "both 1 and 2"),
}


@pytest.mark.parametrize(("tile", "words"), BAD_TILES.values(), ids=list(BAD_TILES))
def test_a_bad_value_is_refused_only_on_a_tile_in_use(tmp_path, tile, words):
    assert load_board(draft(tmp_path, tileset({}, tile), layer("1,1,1"))).columns == 3
    with pytest.raises(MapError, match=rf'layer "ground", cell \(2, 0\).*{words}') as refusal:
        load_board(draft(tmp_path, tileset({}, tile), layer("1,1,2")))
    assert refusal.value.cell == (2, 0)


def test_a_refusal_on_an_infinite_map_gives_tileds_cell(tmp_path):
    chunk = "<chunk x='-16' y='-32' width='2' height='1'>1,2</chunk>"
    with pytest.raises(MapError, match=r"\(-15, -32\)"):
        load_board(draft(tmp_path, tileset({}, {"height": 9}), layer(chunk), infinite=1))


def test_a_bad_height_names_the_group_that_has_it(tmp_path):
    with pytest.raises(MapError, match='group "cliffs": height is "9"'):
        load_board(
            draft(tmp_path, tileset(), f"<group name='cliffs'>{props(height=9)}{layer('1,1,1')}</group>")
        )


BAD_MAPS = {
    "no tiles": (tileset() + layer("0,0,0"), {}, "no tiles"),
    "only flip flags": (tileset() + layer(f"0,0,{1 << 31}"), {}, "no tiles"),
    "no layers": ("", {}, "no tiles"),
    "staggered": (FLAT, {"orientation": "staggered"}, "staggered"),
    "tiles of no size": (FLAT, {"tileheight": 0}, "tileheight"),
    "a word among the cells": (tileset() + layer("1,one,1"), {}, '"one"'),
    "a negative cell": (tileset() + layer("1,-1,1"), {}, '"-1"'),
    "a layer wider than the map": (tileset() + layer("1,1,1,1", width=4), {}, "outside the map"),
    "a gid between tilesets": (tileset() + tileset(firstgid=50) + layer("1,20,1"), {}, "20"),
    **{
        name: (props(**{name: "odd"}) + FLAT, {}, name)
        for name in ("board", "biome", "rules", "objective", "ledges")
    },
}


@pytest.mark.parametrize(("body", "head", "words"), BAD_MAPS.values(), ids=list(BAD_MAPS))
def test_a_map_that_makes_no_sense_is_refused(tmp_path, body, head, words):
    with pytest.raises(MapError) as refusal:
        load_board(draft(tmp_path, body, **head))
    assert words in str(refusal.value).removeprefix(str(tmp_path))


def test_what_is_no_map_file_is_refused(tmp_path):
    (tmp_path / "map.tmj").write_text('{"layers": []}')
    for name, words in {
        "": "folder",
        "gone.tmx": "no such file",
        "map.tmj": "Save As",
        "a\0": "opened",
    }.items():
        with pytest.raises(MapError, match=words):
            load_board(tmp_path / name)


def test_the_maps_defaults(tmp_path):
    board = load_board(draft(tmp_path, FLAT))
    assert (board.title, board.briefing, board.kind, board.biome) == ("draft", "", "classic", "steppe")
    assert (board.rules, board.objective, board.ledges_everywhere) == ("squad", "rout", False)


def test_a_briefing_may_have_several_lines(tmp_path):
    briefing = "<properties><property name='Briefing'>Hold the Hill.\nThen go.</property></properties>"
    assert load_board(draft(tmp_path, briefing, FLAT)).briefing == "Hold the Hill.\nThen go."


def test_an_old_sheet_owns_every_gid_up_to_the_next(tmp_path):
    sheets = tileset(tilecount=None, columns=None) + tileset({"height": 2}, firstgid=500)
    assert load_board(draft(tmp_path, sheets, layer("1,499,500"))).heights.tolist() == [[0, 0, 2]]


def test_a_json_tileset_from_before_tiled_1_2(tmp_path):
    old = {"tilewidth": 64, "tileheight": 32, "tileproperties": {"1": {"height": 3, "blocked": True}}}
    (tmp_path / "old.json").write_text(json.dumps(old), "utf-16")
    board = load_board(draft(tmp_path, "<tileset firstgid='1' source='old.json'/>", layer("1,2,1")))
    assert (board.heights.tolist(), board.blocked) == ([[0, 3, 0]], {(1, 0)})


def test_a_strangers_tiles_keep_their_pictures(tmp_path):
    sheet = tileset(inside="<tileoffset x='2' y='8'/>", margin=1, spacing=2, columns=4)
    sheet = sheet.replace('"tiles.png"', '"own.png"').replace('"896"', '"264"')
    Image.new("RGB", (264, 68), "red").save(tmp_path / "own.png")
    looks = load_board(draft(tmp_path, sheet, layer("1,0,0"), layer(f"{6 | 1 << 31},0,0", offsetx=3))).looks
    # The ground is centred on its cell, and what lies on it keeps its place on that.
    assert looks.images == {
        (0, 0): (
            TileImage(tmp_path / "own.png", (1, 1, 64, 32), (0, 0)),
            TileImage(tmp_path / "own.png", (67, 35, 64, 32), (3, 0), flip_x=True),
        )
    }
    assert (looks.cell_size, looks.isometric) == ((64, 32), True)


def test_a_sheet_that_gives_no_size_is_measured(tmp_path):
    sheet = tileset(columns=None).replace(' width="896"', "")
    assert load_board(draft(tmp_path, sheet, layer("14,0,0"))).looks.images[0, 0][0].area == (832, 0, 64, 32)


def test_a_tile_that_names_our_art_has_no_picture_and_hides_those_under_it(tmp_path):
    tiles = tileset({}, {"ground": "Snow"}, {"piece": "pine"}, {"ground": "biome"})
    looks = load_board(draft(tmp_path, tiles, layer("1,1,4"), layer("2,3,0"))).looks
    assert (looks.grounds, looks.pieces, list(looks.images)) == ({(0, 0): "snow"}, {(1, 0): "pine"}, [(1, 0)])


def test_a_missing_image_leaves_the_biomes_art():
    assert load_board(CASES / "missing-image.tmx").looks.images == {}
