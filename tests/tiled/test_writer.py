import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.level.looks import Looks
from game.tiled.read.loader import load_board, read_map
from game.tiled.write.tileset_copies import SHIPPED
from game.tiled.write.writer import write_board
from tests.sketch import sketch_board
from tests.tiled.boards import dressed_boards
from tests.tiled.comparing import contents
from tests.tiled.sample_maps import CASES, draft, layer, objects, props, thing, tileset

KNOLL = sketch_board("0S 0/ 1 1- 0~ 0E", title="Knoll", looks=Looks(grounds={(0, 0): "snow"}))


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("written")


@settings(max_examples=40)
@given(board=dressed_boards())
def test_any_board_loads_back_unchanged(folder, board):
    write_board(board, folder / "board.tmx")
    loaded = read_map(folder / "board.tmx")
    assert contents(loaded.board) == contents(board)
    assert loaded.warnings == ()


@pytest.mark.parametrize("name", ["flipped-tiles", "image-collection", "orthogonal", "infinite"])
def test_a_board_with_its_own_pictures_keeps_them(tmp_path, name):
    board = load_board(CASES / f"{name}.tmx")
    write_board(board, tmp_path / "board.tmx")
    assert board.looks.images
    assert contents(load_board(tmp_path / "board.tmx")) == contents(board)


def test_the_sides_keep_their_names(tmp_path):
    board = replace(KNOLL, player_name="The Watch", enemy_name="Raiders")
    write_board(board, tmp_path / "board.tmx")
    loaded = load_board(tmp_path / "board.tmx")
    assert (loaded.player_name, loaded.enemy_name) == ("The Watch", "Raiders")


def test_a_letter_that_xml_cannot_hold_is_replaced(tmp_path):
    write_board(replace(KNOLL, title="a\x1b[2Jb"), tmp_path / "board.tmx")
    assert load_board(tmp_path / "board.tmx").title == "a\ufffd[2Jb"


def test_a_written_map_needs_nothing_outside_its_folder(tmp_path):
    write_board(KNOLL, tmp_path / "here" / "board.tmx")
    moved = (tmp_path / "here").rename(tmp_path / "there")
    loaded = read_map(moved / "board.tmx")
    assert all(path.is_relative_to(moved) and path.is_file() for path in loaded.sources)
    assert "class=" not in (moved / "board.tmx").read_text()


def test_maps_in_one_folder_share_their_tilesets_even_when_repainted(tmp_path):
    write_board(KNOLL, tmp_path / "a.tmx")
    (tmp_path / "tilesets" / "columns.png").write_bytes(b"the author's own art")
    before = files_in(tmp_path)
    write_board(KNOLL, tmp_path / "b.tmx")
    assert files_in(tmp_path) == before | {tmp_path / "b.tmx": before[tmp_path / "a.tmx"]}


def older_columns(save_folder):
    shutil.copytree(SHIPPED, save_folder, dirs_exist_ok=True)
    (save_folder / "columns.tsx").write_text(tileset({"ground": "biome", "height": 0}, firstgid=None))


CLASHES = {
    "the author's own tileset": lambda save_folder: (save_folder / "units.tsx").write_text(
        tileset(firstgid=None)
    ),
    "the author's own image": lambda save_folder: (save_folder / "pieces.png").write_bytes(b"art"),
    "an older release's tileset": older_columns,
    "a file of that name": lambda save_folder: (save_folder.rmdir(), save_folder.write_text("notes")),
}


@pytest.mark.parametrize("clash", CLASHES.values(), ids=list(CLASHES))
def test_nothing_of_the_authors_is_replaced_or_misused(tmp_path, clash):
    (tmp_path / "tilesets").mkdir()
    clash(tmp_path / "tilesets")
    before = files_in(tmp_path)
    write_board(KNOLL, tmp_path / "board.tmx")
    assert before.items() <= files_in(tmp_path).items()
    assert "tilesets-2/" in (tmp_path / "board.tmx").read_text()
    assert contents(load_board(tmp_path / "board.tmx")) == contents(KNOLL)


def test_an_interrupted_write_leaves_the_old_map(tmp_path, monkeypatch):
    write_board(KNOLL, tmp_path / "board.tmx")
    before = files_in(tmp_path)

    def fail(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(OSError, match="full"):
        write_board(replace(KNOLL, title="Other"), tmp_path / "board.tmx")
    assert files_in(tmp_path) == before


def test_a_board_that_no_map_can_hold_is_refused(tmp_path):
    with pytest.raises(ValueError, match="rectangle"):
        write_board(sketch_board("0! 0 0!"), tmp_path / "board.tmx")
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize("orientation", ["isometric", "orthogonal"])
@pytest.mark.parametrize("shape", ["polyline", "polygon"])
def test_units_keep_their_ai_and_their_routes(tmp_path, shape, orientation):
    line = thing("patrol", inside=f"<{shape} points='0,0 96,0 96,96'/>", name="walls")
    units = [
        thing("unit", 32 * x + 16, 32 * y + 16, props(side=side, ai=ai, route="walls"))
        for x, y, side, ai in [
            (0, 3, "player", "guard"),
            (1, 3, "enemy", "rush"),
            *((x, y, "enemy", "patrol") for x, y in [(0, 0), (2, 0), (3, 0), (3, 2), (3, 3)]),
        ]
    ]
    ground = tileset() + layer(",".join("1" * 16))
    size = {"width": 4, "height": 4, "tilewidth": 32, "orientation": orientation}
    board = load_board(draft(tmp_path, ground, objects(line, *units), **size))
    write_board(board, tmp_path / "written.tmx")
    assert [each.behaviour.kind for each in board.spawns] == ["guard", "rush", *["patrol"] * 5]
    assert load_board(tmp_path / "written.tmx").spawns == board.spawns
