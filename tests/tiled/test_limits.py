"""Input past a limit is refused before memory is taken. tests/benchmarks/loading.py times the same files."""

import os
import tracemalloc

import pytest

from game.tiled.errors import MapError
from game.tiled.read.loader import load_board
from tests.tiled.oversized_maps import OVERSIZED_MAPS, packed_layer
from tests.tiled.sample_maps import FLAT, draft, layer, objects, thing, tileset

MOST_BYTES = 20 << 20


@pytest.mark.parametrize("name", OVERSIZED_MAPS)
def test_input_past_a_limit_is_refused_cheaply(tmp_path, name):
    write, words = OVERSIZED_MAPS[name]
    path = write(tmp_path)
    tracemalloc.start()
    try:
        with pytest.raises(MapError) as refusal:
            load_board(path)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert words in str(refusal.value).removeprefix(str(path))
    assert peak < MOST_BYTES


def test_a_map_at_every_limit_loads(tmp_path):
    units = objects(*(thing("unit", 32 * n) for n in range(200)))
    layers = packed_layer("zlib", [b"\1\0\0\0" * 512]) * 255
    path = draft(tmp_path, tileset(), "<group>" * 32, layers, units, "</group>" * 32, width=512)
    board = load_board(path)
    assert (board.columns, len(board.spawns)) == (512, 200)
    assert len(board.looks.images[0, 0]) == 16


def test_an_infinite_maps_nominal_size_does_not_count(tmp_path):
    chunk = "<chunk x='9000' y='0' width='1' height='1'>1</chunk>"
    assert load_board(draft(tmp_path, tileset(), layer(chunk), infinite=1, width=9999)).columns == 1


def test_a_huge_claimed_sheet_costs_nothing(tmp_path):
    sheet = tileset(tilewidth=1, tileheight=1, tilecount=10**12).replace('"896"', '"1000000000"')
    assert load_board(draft(tmp_path, sheet, layer("1,1,1"))).columns == 3


def test_a_flood_of_small_things_is_refused(tmp_path):
    with pytest.raises(MapError, match="too much"):
        load_board(draft(tmp_path, FLAT, objects("<object/>" * 300_000)))


def test_a_flood_of_cells_or_of_different_tiles_is_refused(tmp_path):
    with pytest.raises(MapError, match='layer "ground": its data holds more'):
        load_board(draft(tmp_path, tileset(), layer("<tile/>" * 270_000)))
    all_different = layer(",".join(map(str, range(1, 512 * 200 + 1))))
    with pytest.raises(MapError, match="different tiles"):
        load_board(draft(tmp_path, tileset(tilecount=None), all_different, width=512, height=200))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_tileset_that_would_never_end_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    with pytest.raises(MapError, match="not a file"):
        load_board(draft(tmp_path, "<tileset firstgid='1' source='pipe.tsx'/>", layer("1,1,1")))
