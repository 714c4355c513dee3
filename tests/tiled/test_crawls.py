"""What a crawl adds to a map: `explore`, doors, chests and the items that units carry."""

from dataclasses import replace

import pytest

from game.api import Battle
from game.level.looks import Looks
from game.level.objects import PropSpawn
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from game.tiled.write.writer import write_board
from tests.tiled.comparing import contents
from tests.tiled.editor import export
from tests.tiled.sample_maps import FLAT, draft, objects, props, thing

CRAWL = props(explore="true", rules="dungeon")


def with_object(folder, kind, properties, head=CRAWL, **given):
    return read_map(draft(folder, head, FLAT, objects(thing(kind, inside=props(**properties), **given))))


def messages(loaded):
    return "\n".join(notice.message for notice in loaded.warnings)


@pytest.mark.parametrize(
    ("name", "value", "explored"),
    [("explore", "true", True), (" Explore", "YES ", True), ("explore", "0", False), ("explore", "", False)],
)
def test_explore_is_read_as_people_type_it(tmp_path, name, value, explored):
    loaded = read_map(draft(tmp_path, props(**{name: value}), FLAT))
    assert (loaded.board.explore, loaded.warnings) == (explored, ())


@pytest.mark.parametrize(
    ("given", "advice"),
    [({"explore": "caves"}, "Use true or false"), ({"exploration": "true"}, 'Rename it "explore"')],
)
def test_an_explore_that_cannot_be_used_is_ignored_with_advice(tmp_path, given, advice):
    loaded = read_map(draft(tmp_path, props(**given), FLAT))
    assert not loaded.board.explore
    assert advice in messages(loaded)


@pytest.mark.parametrize(
    "typed", ["great_chest", " Great Chest ", "GREAT-CHEST", "GreatChest", "great\u00a0chest"]
)
def test_a_prop_type_is_read_as_people_type_it(tmp_path, typed):
    loaded = with_object(tmp_path, "prop", {"prop_type": typed})
    assert (loaded.board.props, loaded.warnings) == ((PropSpawn("great_chest", (0, 0)),), ())


def test_a_unit_type_is_read_as_people_type_it(tmp_path):
    loaded = with_object(tmp_path, "unit", {"side": "enemy", "unit_type": "Ogre King"})
    assert (loaded.board.spawns[0].type, loaded.warnings) == ("ogre_king", ())


@pytest.mark.parametrize("typed", ["oil_flask", "Oil Flask", "oil-flask ", "Flask of oil"])
def test_an_item_is_named_by_its_id_or_its_title(tmp_path, typed):
    loaded = with_object(tmp_path, "unit", {typed: "Yes"})
    assert (loaded.board.spawns[0].items, loaded.warnings) == ({"oil_flask": True}, ())


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"quicksilver": "3"}, 'quicksilver is "3". Use true or false'),
        ({"healing draft": "true"}, 'Rename it "healing_draught"'),
        ({"items": "Troll Ring, potion"}, 'such as "troll_ring"'),
    ],
)
def test_an_item_that_cannot_be_used_is_ignored_with_advice(tmp_path, given, advice):
    loaded = with_object(tmp_path, "unit", given)
    assert loaded.board.spawns[0].items == {}
    assert advice in messages(loaded)


def test_a_pack_refuses_two_spellings_of_an_item_that_disagree(tmp_path):
    (tmp_path / "pack.toml").write_text('format = 1\ntitle = "Mine"')
    with pytest.raises(MapError, match="oil_flask is set both true and false"):
        with_object(tmp_path, "unit", {"oil_flask": "true", "Flask of oil": "false"})


MISTAKES = {
    "a door by its type":  ("door", {}, {}, 'its prop_type to "door"'),
    "a chest by its name": ("prop", {}, {"name": "Great chest"}, 'its prop_type to "great_chest"'),
    "gold on a chest":     ("prop", {"prop_type": "chest", "gold": "50"}, {}, "define one in a pack"),
}  # fmt: skip


@pytest.mark.parametrize(("kind", "properties", "given", "advice"), MISTAKES.values(), ids=list(MISTAKES))
def test_only_a_crawl_is_told_of_doors_and_chests_that_do_nothing(tmp_path, kind, properties, given, advice):
    assert advice in messages(with_object(tmp_path, kind, properties, **given))
    assert with_object(tmp_path, kind, properties, head="", **given).warnings == ()


def test_a_packs_own_chest_holds_what_its_author_says(tmp_path):
    (tmp_path / "pack.toml").write_text('format = 1\ntitle = "Mine"')
    (tmp_path / "content").mkdir()
    (tmp_path / "content" / "chests.toml").write_text(
        '[dungeon.props.kings_chest]\nopens = true\ngold = 200\nloot = ["runed_blade"]'
    )
    placed = objects(
        thing("unit", name="Maren"),
        thing("prop", 48, inside=props(prop_type="King's chest")),
        thing("unit", 80, inside=props(side="enemy")),
    )
    battle = Battle(load_board(draft(tmp_path, CRAWL, FLAT, placed)), "dungeon", 1)
    battle.do(next(option for option in battle.options("Maren") if option.action == "open"))
    assert "runed_blade" in battle.units["Maren"].statuses


def test_a_crawl_survives_being_written_and_then_saved_by_tiled(tmp_path):
    placed = objects(
        thing("unit", inside=props(**{"Flask of oil": "true", "rope": "false"})),
        thing("prop", 48, inside=props(prop_type="Door")),
        thing("prop", 80, inside=props(prop_type="Great Chest")),
        thing("room", 64, 0, width=32, height=32),
    )
    # The sample's own art is cut from a sheet, which Tiled 1.8 cannot keep.
    board = replace(load_board(draft(tmp_path, CRAWL, FLAT, placed)), looks=Looks())
    write_board(board, tmp_path / "ours.tmx")
    export(tmp_path / "ours.tmx", tmp_path / "theirs.tmx")
    assert board.explore
    assert contents(load_board(tmp_path / "theirs.tmx")) == contents(board)


@pytest.mark.parametrize("name", ["_rope", "rope?"])
def test_a_property_that_only_looks_like_the_rope_cannot_stop_a_map_loading(tmp_path, name):
    loaded = with_object(tmp_path, "unit", {name: "20 feet", "rope": "true"}, head="")
    assert loaded.board.spawns[0].items == {"rope": True}
