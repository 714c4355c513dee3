"""What Tiled draws from an author's own art, the game draws too, or warns of."""

import json
import tracemalloc
from base64 import b64encode
from dataclasses import replace
from io import BytesIO

import msgspec
import numpy as np
import pygame
import pytest
from PIL import Image

from game.api import Battle
from game.render.board_renderer import BoardRenderer
from game.render.camera import Spot
from game.render.stage import Stage
from game.saves.records import board as records
from game.tiled.read.loader import load_board, read_map
from game.tiled.read.pictures import decoration as decoration_module
from tests.render.drawing import SHEETS, camera_on, changed, draw, pixels
from tests.render.own_art import (
    BLUE,
    CYAN,
    GREEN,
    HILL,
    MAGENTA,
    RED,
    YELLOW,
    block,
    collection,
    decoration,
    flag,
    one_at,
    own_map,
    painted,
    showing,
    tall_blocks,
    tree,
    view,
)
from tests.tiled.sample_maps import CASES, objects, props, thing

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ALL = painted(HILL >= 0)
ANIMATION = "<animation><frame tileid='2' duration='250'/><frame tileid='3' duration='500'/></animation>"


def on_grass(folder, picture, *parts, inside="", tileset=None, **given):
    """Read a flat green map. The picture's gid is 11."""
    tiles = collection(folder, picture, firstgid=11, name="more", inside=inside, **tileset or {})
    return read_map(own_map(folder, collection(folder, block()), tiles, ALL, *parts, **given))


def image_layer(folder, picture, **given):
    picture.save(folder / "layer.png")
    head = " ".join(f"{name}='{value}'" for name, value in given.items())
    return f"<imagelayer name='painting' {head}><image source='layer.png'/></imagelayer>"


def sample(name):
    loaded = read_map(CASES / "art" / name / "map.tmx")
    assert loaded.warnings == ()
    return loaded.board


def hue_at(board, tile, stage=None):
    """Return a tile's colour with its brightest channel at 100, which our light changes little."""
    picture, _, _ = view(board, stage=stage)
    colour = pixels(picture)[camera_on(board, 0.5, 0, picture.size).to_screen(Spot(*tile))]
    return pytest.approx((100 * colour / colour.max()).tolist(), abs=14)


def extent(board, colour, tile, rotation=0):
    """Return the left, top, right and bottom of a colour, in the map's pixels from a tile's centre."""
    picture, _, _ = view(board, rotation)
    x, y = np.nonzero(showing(picture, colour))
    left, top = camera_on(board, 0.5, rotation, picture.size).to_screen(Spot(*tile, board.height(tile)))
    return pytest.approx((x.min() - left, y.min() - top, x.max() + 1 - left, y.max() + 1 - top), abs=2)


def test_a_hidden_layer_blocks_and_is_not_drawn():
    board = sample("hidden-collision")
    assert board.blocked == {(1, 1), (2, 1)}
    assert not changed(view(board)[0], view(replace(board, blocked=frozenset()))[0]).any()
    assert hue_at(board, (1, 1)) == [20, 100, 20]


def test_a_tint_and_a_groups_opacity():
    board = sample("tint-opacity")
    assert hue_at(board, (1, 3)) == [100, 25, 25]
    assert hue_at(board, (1, 1)) == [100, 36, 62]


def test_tiles_are_scaled_to_the_grid():
    board = sample("render-size-grid")
    assert hue_at(board, (0, 2)) == [100, 18, 18]
    assert hue_at(board, (1, 2)) == [20, 100, 20]


def test_frames_play_from_the_first():
    board = sample("animated-tile")
    assert hue_at(board, (0, 2)) == [100, 26, 100]
    assert hue_at(board, (0, 2), Stage(time=0.25)) == [18, 100, 100]


def test_an_image_layer_lies_where_tiled_draws_it():
    board = sample("image-layer")
    assert hue_at(board, (0.5, 1.5)) == [20, 100, 20]
    assert hue_at(board, (2.5, 1.5)) == [100, 56, 8]


def test_styles_multiply_through_nested_groups(tmp_path):
    inner = painted(one_at((1, 1), 11), tintcolor="#80ffff00", opacity=0.5, offsetx=6)
    groups = (
        f"<group opacity='0.5' offsetx='-2'><group tintcolor='#ff00ff' offsety='3'>{inner}</group></group>"
    )
    hidden = f"<group visible='0'><group>{painted(one_at((2, 2), 11))}</group></group>"
    images = on_grass(tmp_path, tree(), groups, hidden).board.looks.images
    assert (images[1, 1][1].tint, images[1, 1][1].offset, len(images[2, 2])) == ((255, 0, 0, 32), (4, 3), 1)


def test_a_hidden_layer_of_our_ground_sets_heights_under_own_art(tmp_path):
    loaded = on_grass(
        tmp_path, (block(), props(ground="snow", height=2)), painted(one_at((1, 1), 11), visible=0)
    )
    assert (loaded.board.looks.grounds, view(loaded.board)[2](1, 1, 2)) == ({}, GREEN)


OBJECTS = {
    "plain": ({}, {}, (-16, -32, 0, 0)),
    "scaled": ({"width": 64, "height": 16}, {}, (-32, -16, 0, 0)),
    "flipped": ({"gid": 11 | FLIP_X}, {}, (0, -32, 16, 0)),
    "rotated": ({"rotation": 90}, {}, (0, -16, 32, 0)),
    "on a moved layer": ({"layer": {"offsetx": 20, "offsety": -6}}, {}, (4, -38, 20, -6)),
    "aligned": ({}, {"objectalignment": "topleft"}, (0, 0, 16, 32)),
    "centred": ({}, {"objectalignment": "center"}, (-16, -16, 0, 16)),
    "in proportion": ({"width": 64, "height": 32}, {"fillmode": "preserve-aspect-fit"}, (-16, -32, 0, 0)),
    "with a tile offset": ({"width": 64}, {"inside": "<tileoffset x='4' y='5'/>"}, (-24, -27, 8, 5)),
}


@pytest.mark.parametrize(("given", "tileset", "box"), OBJECTS.values(), ids=list(OBJECTS))
def test_a_tile_object_is_drawn_as_in_tiled(tmp_path, given, tileset, box):
    placed, tileset = decoration(**{"gid": 11, "x": 48, "y": 48} | given), dict(tileset)
    loaded = on_grass(tmp_path, flag(), placed, inside=tileset.pop("inside", ""), tileset=tileset)
    assert extent(loaded.board, RED, (1, 1)) == box
    assert loaded.warnings == ()


TILES = {
    "plain": (11, {}, (-32, -16, -16, 16)),
    "flipped": (11 | FLIP_X, {}, (-16, -16, 0, 16)),
    "turned": (11 | FLIP_DIAGONAL | FLIP_Y, {}, (-32, 0, 0, 16)),
    "filling its cell": (11, {"tilerendersize": "grid"}, (-32, -16, 0, 16)),
    "fitted to it": (11, {"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"}, (-16, -16, 0, 16)),
}


@pytest.mark.parametrize(("gid", "tileset", "box"), TILES.values(), ids=list(TILES))
def test_a_painted_tile_is_drawn_as_in_tiled(tmp_path, gid, tileset, box):
    loaded = on_grass(tmp_path, (flag(), props(cover="half")), painted(one_at((1, 1), gid)), tileset=tileset)
    assert extent(loaded.board, RED, (1, 1)) == box


def test_decoration_keeps_its_place_on_the_ground_as_the_camera_turns(tmp_path):
    board = on_grass(tmp_path, tree(), decoration(11, 64 + 12, 64 - 12)).board
    for rotation in range(4):
        *_, colour_at = view(board, rotation)
        assert [colour_at(1.375, 0.625, 0, up=up) for up in (-14, 10)] == [GREEN, RED]


@pytest.mark.parametrize(
    ("x", "y"), [(64 - 32, 96 - 32), (48 + 16, 80 + 16)], ids=["on its top", "at its foot"]
)
def test_decoration_stands_on_a_block(tmp_path, x, y):
    tiles = tall_blocks(tmp_path, 16, 0, tree())
    board = load_board(own_map(tmp_path, tiles, decoration(5, x, y)))
    assert extent(board, RED, (1, 2)) == (-24, -80, 24, 2)


def test_what_is_hidden_or_only_marks_something_is_not_drawn(tmp_path):
    things = (
        thing("unit", 32, 32, gid=11),
        thing("prop", 64, 64, props(prop_type="boulder"), gid=11),
        thing(None, 96, 96, gid=11, visible=0),
    )
    loaded = on_grass(tmp_path, tree(), objects(*things), decoration(11, 64, 32, {"visible": 0}))
    assert {len(stack) for stack in loaded.board.looks.images.values()} == {1}


@pytest.mark.parametrize(("order", "front"), [("topdown", RED), ("index", MAGENTA)])
def test_objects_on_one_tile_keep_their_layers_order(tmp_path, order, front):
    things = thing(None, 50, 50, gid=11), thing(None, 46, 46, gid=11 | FLIP_X)
    board = on_grass(tmp_path, flag(), objects(*things, draworder=order)).board
    assert view(board)[2](1, 1, 0, up=30, right=-16) == front


def test_an_orthogonal_maps_objects_stand_and_its_wide_tiles_lie(tmp_path):
    tiles = collection(
        tmp_path, Image.new("RGB", (32, 32), GREEN), flag(YELLOW, CYAN).resize((64, 32)), tree()
    )
    parts = tiles, ALL, painted(one_at((2, 3), 2)), decoration(3, 16, 64)
    board = load_board(own_map(tmp_path, *parts, orientation="orthogonal", tilewidth=32))
    for rotation in (0, 1):
        *_, colour_at = view(board, rotation)
        assert [colour_at(2, 3, 0), colour_at(3, 3, 0), colour_at(1, 1, 0, up=120)] == [YELLOW, CYAN, RED]


def test_an_image_layer_turns_with_the_board_and_lies_round_it(tmp_path):
    board = on_grass(tmp_path, tree(), image_layer(tmp_path, flag().resize((128, 64), 0), offsety=32)).board
    for rotation in range(4):
        *_, colour_at = view(board, rotation)
        assert [colour_at(x, y, 0) for x, y in ((0, 3), (1, 2), (2, 1), (-0.8, 3))] == [
            RED,
            MAGENTA,
            GREEN,
            RED,
        ]


def test_a_repeated_sky_is_behind_a_board_of_our_ground(tmp_path):
    sky = image_layer(tmp_path, Image.new("RGB", (8, 8), CYAN), repeatx=1, repeaty=1)
    board = load_board(own_map(tmp_path, collection(tmp_path, (block(), props(ground="snow"))), sky, ALL))
    picture, _, colour_at = view(board, 1)
    assert (showing(picture, CYAN)[[0, -1], [0, -1]].all(), colour_at(1, 1, 0)) == (True, None)


def test_an_infinite_maps_image_layer_and_objects(tmp_path):
    cells = (
        "<layer><data encoding='csv'><chunk x='-16' y='0' width='2' height='2'>1,1,1,1</chunk></data></layer>"
    )
    painting = image_layer(tmp_path, block(top=YELLOW), offsetx=(4 - 16 - 1 - 1) * 32, offsety=-15 * 16)
    parts = collection(tmp_path, block(), tree()), cells, painting, decoration(2, -14 * 32, 32)
    *_, colour_at = view(load_board(own_map(tmp_path, *parts, infinite=1)))
    assert [colour_at(0, 1, 0), colour_at(1, 1, 0), colour_at(1, 0, 0, up=10)] == [YELLOW, GREEN, RED]


def test_a_clear_colour_a_part_of_an_image_and_an_embedded_one(tmp_path):
    flag().convert("RGB").resize((64, 32), 0).save(file := BytesIO(), "PNG")
    data = f"<data encoding='base64'>\n{b64encode(file.getvalue()).decode()}\n</data>"
    image = f"<image format='png' trans='ff00ff' width='64' height='32'>{data}</image>"
    for inside in (f"<tile id='1' x='16' y='0' width='32' height='32'>{image}</tile>", image):
        tiles = f"<tileset firstgid='21' tilewidth='16' tileheight='32'>{inside}</tileset>"
        board = on_grass(tmp_path, tree(), tiles, decoration(22, 48, 48)).board
        assert extent(board, RED, (1, 1)) == ((-8, -32, 8, 0) if inside == image else (-16, -32, 0, 0))
        assert not showing(view(board)[0], MAGENTA).any()


@pytest.mark.parametrize("shape", [block, tree, lambda colour: block(16, colour, (colour, colour))])
def test_frames_last_as_long_as_they_say(tmp_path, shape):
    frames = [block(top=each) if shape is block else shape(each) for each in (CYAN, YELLOW, MAGENTA)]
    tiles = collection(tmp_path, block(), (frames[0], ANIMATION), *frames[1:])
    board = load_board(own_map(tmp_path, tiles, ALL, painted(one_at((1, 1), 2))))
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board)
    shown = []
    for time in (0, 0.125, 0.25, 0.625, 0.75):
        picture, _ = draw(board, camera, Stage(time=time), renderer)
        shown += [each for each in (CYAN, YELLOW, MAGENTA) if showing(picture, each).sum() > 300]
    assert shown == [YELLOW, YELLOW, MAGENTA, MAGENTA, YELLOW]


def test_a_json_tileset_has_animations_too(tmp_path):
    tiles = [{"id": 0, "animation": [{"tileid": 4, "duration": 200}]}]
    sheet = {
        "tilewidth": 64,
        "tileheight": 32,
        "image": str(CASES / "art/animated-tile/t.png"),
        "tiles": tiles,
    }
    (tmp_path / "set.tsj").write_text(json.dumps(sheet))
    board = load_board(own_map(tmp_path, "<tileset firstgid='1' source='set.tsj'/>", ALL))
    assert hue_at(board, (1, 1)) == [100, 26, 100]


UNDRAWN = {
    "parallax": f"<group parallaxx='0.5'>{painted(one_at((1, 1), 11))}</group>",
    "blend mode": painted(one_at((1, 1), 11), mode="multiply"),
    "is text": objects(thing(None, inside="<text>Here be dragons</text>")),
    "more than 16 pictures": painted(one_at((1, 1), 11)) * 16,
    "too far": decoration(11, 1e9, 0),
    "too far from": painted(one_at((1, 1), 11), offsety=-1e11),
    "only a part": decoration(11, 48, 48, width=1e9, height=96),
    "damaged": "<imagelayer><image format='png'><data encoding='base64'>AAAA</data></image></imagelayer>",
    "is missing": "<imagelayer><image source='gone.png'/></imagelayer>",
}


@pytest.mark.parametrize(("words", "part"), UNDRAWN.items(), ids=list(UNDRAWN))
def test_what_cannot_be_drawn_is_warned_of_and_costs_little(tmp_path, words, part):
    loaded = on_grass(tmp_path, tree(), part)
    assert any(words in each.message for each in loaded.warnings)
    tracemalloc.start()
    try:
        view(loaded.board, 1)
        assert tracemalloc.get_traced_memory()[1] < 250 << 20
    finally:
        tracemalloc.stop()


def test_there_is_a_limit_to_tile_objects_and_to_large_pictures(tmp_path, monkeypatch):
    huge = objects(*(thing(None, 48, 48, gid=11, width=700, height=700 + n) for n in range(20)))
    assert any(
        "too many different large" in each.message for each in on_grass(tmp_path, flag(), huge).warnings
    )
    monkeypatch.setattr(decoration_module, "MAX_DECORATIONS", 2)
    loaded = on_grass(tmp_path, tree(), decoration(11, 48, 48) * 3)
    assert sum(map(len, loaded.board.looks.images.values())) == HILL.size + 2
    assert "only the first 2" in loaded.warnings[0].message


def test_a_file_of_too_many_pixels_is_never_unpacked(tmp_path):
    loaded = on_grass(tmp_path, tree(), decoration(11, 48, 48))
    Image.new("1", (8200, 8200), 1).save(tmp_path / "more0.png")
    assert [each.code for each in read_map(tmp_path / "draft.tmx").warnings] == ["huge-picture"]
    # A save may name a file that has grown since.
    assert view(loaded.board)[2](1, 1, 0, up=40) == GREEN


@pytest.fixture
def decorated(tmp_path):
    tiles = tall_blocks(
        tmp_path, 16, 0, (tree(), ANIMATION.replace("'2'", "'4'").replace("'3'", "'5'")), flag()
    )
    things = decoration(5, 128, 32, {"opacity": 0.8}), decoration(6, 20, 110, rotation=20, width=40)
    return load_board(own_map(tmp_path, tiles, image_layer(tmp_path, flag(CYAN, YELLOW), repeaty=1), *things))


def test_a_save_keeps_every_picture(decorated):
    saved = msgspec.json.decode(msgspec.json.encode(records.save_board(decorated)), type=records.SavedBoard)
    assert records.load_board(saved).looks == decorated.looks


def test_a_changed_board_is_drawn_as_a_fresh_one(decorated):
    renderer, camera = BoardRenderer(decorated, SHEETS), camera_on(decorated, 0.5)
    bare = replace(decorated, looks=replace(decorated.looks, images={}))
    for board in (decorated, decorated.without(frozenset({(3, 0), (1, 1)})), bare, decorated):
        renderer.set_board(board)
        assert not changed(draw(board, camera, renderer=renderer)[0], draw(board, camera)[0]).any()


def test_an_unknown_room_gives_none_of_its_art_away(tmp_path):
    unknown, pictures = frozenset((x, y) for x in (2, 3) for y in range(4)), []
    for colour, things in ((BLUE, ""), (RED, decoration(11, 128, 64))):
        painting = image_layer(tmp_path, block(top=colour), offsetx=160, offsety=64)
        loaded = on_grass(tmp_path, tree(), props(explore="true"), painting, things)
        assert showing(view(loaded.board)[0], colour).sum() > 500
        assert "give unknown rooms away" in loaded.warnings[0].message
        pictures.append(
            [pygame.image.tobytes(view(loaded.board.without(unknown), turn)[0], "RGB") for turn in (0, 1)]
        )
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("orientation", ["isometric", "orthogonal"])
def test_an_offset_of_the_whole_map_changes_nothing(tmp_path, orientation):
    ground = block() if orientation == "isometric" else Image.new("RGB", (64, 32), GREEN)
    tiles = collection(tmp_path, ground, tree())
    layers = (
        ALL + painted(one_at((1, 1), 2)) + decoration(2, 100, 70) + image_layer(tmp_path, flag(), offsety=40)
    )
    plain, moved = (
        load_board(own_map(tmp_path, tiles, f"<group {offset}>{layers}</group>", orientation=orientation))
        for offset in ("", "offsetx='96' offsety='-40'")
    )
    assert plain.looks == moved.looks


def test_own_art_comes_and_goes_with_its_layers(tmp_path):
    more = tree(), tree(YELLOW, YELLOW), (block(16, CYAN), props(height=1))
    sky = image_layer(tmp_path, Image.new("RGB", (8, 8), MAGENTA), repeatx=1, repeaty=1)
    before = painted(one_at((3, 0), 4)) + decoration(5, 32, 128)
    after = painted(one_at((3, 0), 7)) + decoration(6, 32, 128)
    parts = (
        sky.replace("name='painting'", "name='after' visible='0'"),
        tall_blocks(tmp_path, 16, 0, *more),
        f"<group name='before'>{before}</group><group name='after' visible='0'>{after}</group>",
        objects(
            thing("unit", 112, 112),
            thing("unit", 16, 16, props(side="enemy", move=0, sight=0)),
            thing("trigger", inside=props(when="round", round=2, hide="before", show="after")),
        ),
    )
    source = load_board(own_map(tmp_path, *parts))
    battle = Battle(source, "squad", 1)
    first = battle.board
    battle.end_turn()
    while battle.round < 2:
        battle.end_turn()
    saved = msgspec.json.decode(msgspec.json.encode(records.save_board(source)), type=records.SavedBoard)
    assert records.load_board(saved).stacks == source.stacks
    for board, colours in ((first, [GREEN, RED, None]), (battle.board, [CYAN, YELLOW, MAGENTA])):
        *_, colour_at = view(board)
        assert [
            colour_at(3, 0, board.height((3, 0))),
            colour_at(0, 3, 0, up=100),
            colour_at(5, 1, -3),
        ] == colours
    assert (first.height((3, 0)), battle.board.height((3, 0))) == (3, 1)
