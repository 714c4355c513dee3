"""Pictures that were edited or damaged after their tileset was saved."""

import os
import subprocess
from io import BytesIO
from random import Random

import pygame
import pytest
from PIL import Image

from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from tests.tiled.editor import environment
from tests.tiled.sample_maps import CASES, draft, layer, objects, props, thing
from tests.tools import require

SIDE = 8
ORTHOGONAL = {"orientation": "orthogonal", "tilewidth": SIDE, "tileheight": SIDE}


def span(tiles, margin, spacing):
    return margin + tiles * (SIDE + spacing) - spacing


def noise(size, kind="PNG"):
    file = BytesIO()
    Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1])).save(file, kind)
    return file.getvalue()


def sheet_map(folder, cells, now, margin=0, spacing=0, name="t.png"):
    """Write a map whose tileset remembers 3 columns and 2 rows, in which tile 4 has a height."""
    (folder / name).write_bytes(noise(tuple(span(tiles, margin, spacing) for tiles in now)))
    sheet = f"""<tileset firstgid="1" name="t" tilewidth="{SIDE}" tileheight="{SIDE}"
        tilecount="6" columns="3" margin="{margin}" spacing="{spacing}">
        <image source="{name}" width="{span(3, margin, spacing)}" height="{span(2, margin, spacing)}"/>
        <tile id="4">{props(blocked="true")}</tile></tileset>"""
    return draft(folder, sheet, layer(cells, width=3, height=1), **ORTHOGONAL)


def areas(board):
    return {x: images[0].area for (x, _), images in board.looks.images.items()}


def test_a_sheet_that_gained_a_row_has_all_its_tiles():
    loaded = read_map(CASES / "values" / "grown-sheet" / "map.tmx")
    found = {images[0].area for images in loaded.board.looks.images.values()}
    assert found == {(64 * column, 32 * row, 64, 32) for column in range(4) for row in range(2)}
    assert loaded.warnings == ()


RESIZED = {
    "taller": ("2,5,9", (3, 3), 0, 0, []),
    "wider": ("2,5,8", (4, 2), 0, 0, ["resized-image"]),
    "narrower": ("2,5,6", (2, 3), 0, 0, ["resized-image"]),
    "taller, with gaps": ("2,5,9", (3, 3), 3, 2, []),
    "wider, with gaps": ("2,5,10", (5, 2), 1, 5, ["resized-image"]),
}


@pytest.mark.parametrize(("cells", "now", "margin", "spacing", "codes"), RESIZED.values(), ids=list(RESIZED))
def test_a_resized_sheet_is_cut_as_tiled_cuts_it(tmp_path, cells, now, margin, spacing, codes):
    path = sheet_map(tmp_path, cells, now, margin, spacing)
    loaded = read_map(path)
    assert ([notice.code for notice in loaded.warnings], loaded.board.blocked) == (codes, {(1, 0)})
    offscreen = environment(tmp_path / "home", QT_QPA_PLATFORM="offscreen")
    command = [require("tmxrasterizer"), path, tmp_path / "tiled.png"]
    subprocess.run(command, env=offscreen, check=True, capture_output=True, timeout=60)
    with Image.open(tmp_path / "tiled.png") as drawn, Image.open(tmp_path / "t.png") as sheet:
        theirs = [drawn.convert("RGB").crop((SIDE * x, 0, SIDE * x + SIDE, SIDE)) for x in range(3)]
        ours = [sheet.crop((x, y, x + SIDE, y + SIDE)) for x, y, _, _ in areas(loaded.board).values()]
    assert [each.tobytes() for each in ours] == [each.tobytes() for each in theirs]


def test_tiles_that_a_sheet_has_lost_keep_their_properties_and_are_warned_of(tmp_path):
    loaded = read_map(sheet_map(tmp_path, "1,5,6", (3, 1)))
    (notice,) = loaded.warnings
    assert (list(areas(loaded.board)), loaded.board.blocked, notice.code) == ([0], {(1, 0)}, "resized-image")
    assert "t.png is too small" in notice.message


def test_a_tile_that_a_sheet_never_had_is_refused(tmp_path):
    with pytest.raises(MapError, match=r'number 10 is in none.*image of tileset "t" has shrunk'):
        load_board(sheet_map(tmp_path, "1,1,10", (3, 3)))


def test_a_grown_sheet_that_cannot_be_read_names_the_cause(tmp_path):
    path = sheet_map(tmp_path, "1,1,9", (3, 3))
    (tmp_path / "t.png").write_bytes(b"")
    with pytest.raises(MapError, match=r"number 9 is in none.*the file is empty"):
        load_board(path)


def test_a_collections_image_has_the_size_that_it_has_now(tmp_path):
    (tmp_path / "t.png").write_bytes(noise((3 * SIDE, SIDE)))
    image = f"<image source='t.png' width='{SIDE}' height='{SIDE}'/>"
    part = f"<tile id='1' x='{4 * SIDE}' y='0' width='{SIDE}' height='{SIDE}'>{image}</tile>"
    tiles = f"<tileset firstgid='1' name='t' tilewidth='{SIDE}'><tile id='0'>{image}</tile>{part}</tileset>"
    unit = objects(thing("unit", 0, SIDE, gid=1))
    loaded = read_map(draft(tmp_path, tiles, layer("1,1,2"), unit, **ORTHOGONAL))
    assert (areas(loaded.board), loaded.board.spawns[0].tile) == ({0: None, 1: None}, (1, 0))
    assert [notice.code for notice in loaded.warnings] == ["resized-image"]


def test_a_git_lfs_pointer_is_warned_of():
    (notice,) = read_map(CASES / "values" / "lfs-pointer" / "map.tmx").warnings
    assert (notice.code, "t.png" in notice.message, "Git LFS" in notice.message) == (
        "missing-image",
        True,
        True,
    )


SIZE = 3 * SIDE, 2 * SIDE
PNG = noise(SIZE)
UNREADABLE = {
    "empty": (b"", "is empty"),
    "cut in its header": (PNG[:20], "cut short"),
    "cut in its pixels": (PNG[:-200], "cut short"),
    "changed in its pixels": (PNG[:200] + b"?!" + PNG[202:], "damaged"),
    "a cut JPEG": (noise(SIZE, "JPEG")[:-100], "cut short"),
    "copied as text to Linux": (PNG.replace(b"\r\n", b"\n"), "line ends"),
    "copied as text to Windows": (PNG.replace(b"\n", b"\r\n"), "line ends"),
    "a web page": (b"\n<!DOCTYPE html><html><svg/></html>", "web page"),
    "a Photoshop document": (b"8BPS\0\1" + bytes(40), "Photoshop"),
    "a TGA under another suffix": (noise(SIZE, "TGA"), "not a picture in a format"),
    "text": (b"../art/t.png", "not a picture in a format"),
}


@pytest.mark.parametrize(("data", "cause"), UNREADABLE.values(), ids=list(UNREADABLE))
def test_a_picture_that_cannot_be_read_is_warned_of_with_its_cause(tmp_path, data, cause):
    path = sheet_map(tmp_path, "1,5,2", (3, 2))
    (tmp_path / "t.png").write_bytes(data)
    loaded = read_map(path)
    (notice,) = loaded.warnings
    assert (notice.code, loaded.board.looks.images, loaded.board.blocked) == ("missing-image", {}, {(1, 0)})
    assert cause in notice.message
    assert tmp_path / "t.png" in loaded.sources


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    path = sheet_map(tmp_path, "1,1,1", (3, 2))
    (tmp_path / "t.png").unlink()
    os.mkfifo(tmp_path / "t.png")
    assert "not a file" in read_map(path).warnings[0].message


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "BMP", "WEBP", "TIFF", "PCX", "PPM", "QOI", "TGA"])
def test_another_format_under_the_suffix_is_drawn(tmp_path, kind):
    if kind == "QOI":
        pytest.importorskip("PIL", "11.3", reason="Pillow reads QOI, but writes it only from 11.3")
    name = "t.tga" if kind == "TGA" else "t.png"
    path = sheet_map(tmp_path, "1,5,9", (3, 2), name=name)
    (tmp_path / name).write_bytes(noise((3 * SIDE, 3 * SIDE), kind))
    loaded = read_map(path)
    assert (areas(loaded.board)[2], loaded.warnings) == ((2 * SIDE, 2 * SIDE, SIDE, SIDE), ())
    assert pygame.image.load(tmp_path / name).size == (3 * SIDE, 3 * SIDE)
