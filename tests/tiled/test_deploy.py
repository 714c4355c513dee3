"""A map's deploy zone and links, and the force that it gets when played alone."""

import pytest

from game.api import Battle, MapError, load_board
from game.saves.records import board as saved
from game.tiled.read.loader import read_map
from tests.tiled.sample_maps import draft, layer, objects, props, thing, tileset

ZONE = thing("Deploy", x=64, y=0, width=160, height=32)
WREN = thing("unit", name="Wren", inside=props(role="scout"))


def strip(folder, *things, **properties):
    ground = layer(",".join("1" * 14))
    return draft(folder, props(**properties), tileset({}), ground, objects(*things), width=14)


def in_pack(folder, start="first.tmx"):
    (folder / "pack.toml").write_text(f'format = 1\ntitle = "Pack"\nstart = "{start}"\n')
    return folder


def players(path):
    units = Battle(load_board(path), "squad", 1).units.values()
    return {unit.name: unit.tile for unit in units if unit.side == "player"}


def test_the_zone_and_the_links_are_read_and_saved(tmp_path):
    board = load_board(strip(in_pack(tmp_path), ZONE, Next=" two.tmx ", next_if_lost="None"))
    for each in (board, saved.load_board(saved.save_board(board))):
        assert each.deploy == {(x, 0) for x in range(2, 7)}
        assert (each.next, each.next_if_lost, each.awaits_party) == ("two.tmx", "", True)


def test_played_alone_the_default_force_starts_in_the_zone(tmp_path):
    path = strip(tmp_path, ZONE)
    assert len(players(path)) == 4
    assert set(players(path).values()) <= load_board(path).deploy


def test_stand_ins_make_up_the_numbers_on_a_later_map_alone(tmp_path):
    path = strip(tmp_path, ZONE, WREN)
    assert list(players(path)) == ["Wren"]
    in_pack(tmp_path)
    assert list(players(path)) == ["Wren", "Maren", "Oswin", "Tilda"]
    in_pack(tmp_path, start="DRAFT")
    assert list(players(path)) == ["Wren"]


@pytest.mark.parametrize(
    "zone", [thing("deploy", inside="<point/>"), thing("deploy", y=99, width=9, height=9)]
)
def test_a_useless_zone_is_ignored_outside_a_pack_and_refused_in_one(tmp_path, zone):
    path = strip(tmp_path, zone)
    assert not read_map(path).board.deploy
    assert [notice.code for notice in read_map(path).warnings] == ["ignored-value"]
    in_pack(tmp_path)
    with pytest.raises(MapError, match="object"):
        load_board(path)


def test_a_rusher_makes_for_the_zone(tmp_path):
    rusher = thing("unit", x=400, inside=props(side="enemy", ai="rush"))
    assert load_board(strip(tmp_path, ZONE, rusher)).spawns[0].behaviour.tiles == ((4, 0),)
