"""Authors' maps hold the shipped tilesets' names and ids, so those never change."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.level.scenery import scenery
from game.terms import Role
from game.tiled.catalogue import GROUNDS, PIECES, ROLES, TILESETS, images_of, rows_of
from game.tiled.read.parse.values import read_properties
from game.tiled.write.tileset_copies import SHIPPED

# Each row's name and the properties of its first tile, as released. Only ever append to it.
PINNED = json.loads(Path(__file__).with_name("pinned_tiles.json").read_text("utf-8"))


def shipped_tiles(name):
    root = ElementTree.parse(SHIPPED / f"{name}.tsx").getroot()
    return {int(tile.get("id")): read_properties(tile) for tile in root.iter("tile")}


@pytest.mark.parametrize("name", PINNED)
def test_every_released_tile_still_means_the_same(name):
    expected = {}
    for row, properties in enumerate(PINNED[name].values()):
        for height in range(5):
            expected[5 * row + height] = properties | (
                {"height": str(height)} if "height" in properties else {}
            )
    assert shipped_tiles(name) == expected
    assert [row.name for row in rows_of(name)] == list(PINNED[name])


def test_every_tileset_is_pinned():
    assert {path.stem for path in SHIPPED.glob("*.tsx")} == set(PINNED) == set(TILESETS)


def test_all_of_the_games_art_has_tiles():
    assert set(GROUNDS) == {"biome", *scenery().grounds}
    assert set(PIECES) == {"half", "full", *scenery().pieces}
    assert set(ROLES) == set(Role)


@pytest.mark.parametrize("name", TILESETS)
def test_each_image_has_the_size_that_its_tileset_says(name):
    root = ElementTree.parse(SHIPPED / f"{name}.tsx").getroot()
    images = list(root.iter("image"))
    assert [image.get("source") for image in images] == images_of(name)
    for image in images:
        header = (SHIPPED / image.get("source")).read_bytes()
        size = int.from_bytes(header[16:20]), int.from_bytes(header[20:24])
        assert size == (int(image.get("width")), int(image.get("height")))
