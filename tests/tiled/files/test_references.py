"""Projects that have moved between systems, and the files that a pack's map may name."""

import shutil
from unicodedata import normalize

import pytest

from game.assets import MAPS
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from tests.packs import MANIFEST
from tests.tiled.sample_maps import CASES, FLAT, draft, layer, objects, thing, tileset
from tests.tools import symlink

SHEET = tileset({}, {"height": 2}, firstgid=None)
TEMPLATE = f"<template>{thing('unit')}</template>"
NAMING = {
    "set.tsx": lambda path: f"<tileset firstgid='1' source='{path}'/>" + layer("1,2,1"),
    "one.tx": lambda path: FLAT + objects(thing(None, template=path)),
    "tiles.png": lambda path: FLAT.replace("tiles.png", path),
}


def furnish(folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "set.tsx").write_text(SHEET)
    (folder / "one.tx").write_text(TEMPLATE)
    shutil.copy(CASES / "tiles.png", folder)
    return folder


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "pack.toml").write_text(MANIFEST)
    return tmp_path / "pack"


@pytest.mark.parametrize("name", NAMING)
@pytest.mark.parametrize(
    ("folder", "spell", "cause"),
    [
        ("My Art", lambda name: f".\\MY ART\\{name.upper()}", "letter case"),
        (normalize("NFD", "décor"), lambda name: f"décor/{name}", "accents"),
    ],
    ids=["from Windows", "from macOS"],
)
def test_a_name_that_another_system_would_find_is_found_and_warned_of(pack, name, folder, spell, cause):
    file = furnish(pack / folder) / name
    if (pack / spell(name).replace("\\", "/")).exists():
        pytest.skip("this file system finds it by itself")
    loaded = read_map(draft(pack, NAMING[name](spell(name))))
    (notice,) = loaded.warnings
    assert (notice.code, cause in notice.message, file in loaded.sources) == ("file-name", True, True)


@pytest.mark.parametrize("folder", ["C:/Users/Ada/", "d:\\art\\", "/home/no one/", "file:///C:/art/"])
def test_a_path_on_another_computer_is_named_as_the_cause(tmp_path, folder):
    for name in ("set.tsx", "one.tx"):
        with pytest.raises(MapError, match=f"{name}: its path is absolute"):
            load_board(draft(tmp_path, NAMING[name](folder + name)))
    (notice,) = read_map(draft(tmp_path, NAMING["tiles.png"](folder + "tiles.png"))).warnings
    shown = folder.replace("\\", "/")
    assert f"the image {shown}tiles.png is not drawn, because its path is absolute" in notice.message


def test_a_tileset_that_is_a_git_lfs_pointer_says_so(tmp_path):
    shutil.copy(CASES / "values" / "lfs-pointer" / "t.png", tmp_path / "set.tsx")
    with pytest.raises(MapError, match="Git LFS pointer"):
        load_board(draft(tmp_path, NAMING["set.tsx"]("set.tsx")))


@pytest.mark.parametrize("name", NAMING)
@pytest.mark.parametrize("way", ["../art/", "..\\art\\", "in/../../art/", "link/", "LINK/", "{outside}/"])
def test_only_a_map_in_no_pack_may_name_a_file_outside_its_folder(tmp_path, pack, name, way):
    outside = furnish(tmp_path / "art")
    if way.lower() == "link/":
        symlink(pack / "link", outside)
    path = draft(pack, NAMING[name](way.format(outside=outside) + name))
    with pytest.raises(MapError, match=f"{name}: .*outside") as refusal:
        load_board(path)
    assert outside / name not in refusal.value.sources
    (pack / "pack.toml").unlink()
    assert "missing-image" not in [notice.code for notice in read_map(path).warnings]


def test_a_packs_tileset_may_name_no_image_outside_though_nothing_uses_it(tmp_path, pack):
    furnish(tmp_path)
    (pack / "set.tsx").write_text(SHEET.replace("tiles.png", "../tiles.png"))
    with pytest.raises(MapError, match=r"set\.tsx: image \.\./tiles\.png: it is outside the pack"):
        load_board(draft(pack, FLAT, "<tileset firstgid='99' source='set.tsx'/>"))


def test_a_pack_may_be_reached_through_a_link_and_name_anything_inside(tmp_path, pack):
    furnish(pack / "art")
    (pack / "maps").mkdir()
    symlink(tmp_path / "link", pack)
    loaded = read_map(draft(tmp_path / "link" / "maps", NAMING["set.tsx"]("../art/set.tsx")))
    assert (loaded.board.heights.max(), len(loaded.board.looks.images), loaded.warnings) == (2, 3, ())


def test_a_pack_has_the_games_own_tilesets_and_templates_wherever_it_is(tmp_path, pack):
    ground = "<tileset firstgid='1' source='../tilesets/columns.tsx'/>" + layer("1,2,3")
    path = draft(pack, ground, objects(thing(None, 32, 32, template="../templates/enemy_scout.tx")))
    loaded = read_map(path)
    assert (loaded.board.heights.tolist(), loaded.board.spawns[0].role) == ([[0, 1, 2]], "scout")
    assert (MAPS / "tilesets" / "columns.tsx" in loaded.sources, loaded.warnings) == (True, ())

    (tmp_path / "tilesets").mkdir()
    copy = shutil.copyfile(MAPS / "tilesets" / "columns.tsx", tmp_path / "tilesets" / "columns.tsx")
    assert load_board(path).heights.max() == 2
    copy.write_text(SHEET)
    with pytest.raises(MapError, match="outside the pack"):
        load_board(path)
