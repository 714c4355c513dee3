"""A pack as its author would expect it to load."""

import json
import shutil

import pytest

from game.api import Battle, MapError, load_board
from game.assets import SPRITES
from game.check.checks import check_map
from game.content.load.build import TABLES
from game.content.packs import BUILT_IN, built_in, read_pack
from game.terms import RulesName, Side
from game.tiled.read.loader import read_map
from game.tiled.write.writer import write_board
from tests.packs import MANIFEST, SLINGER, pack_of, write_pack
from tests.sketch import sketch_board


def map_in(folder, **units):
    folder.mkdir(parents=True, exist_ok=True)
    write_board(sketch_board("1S 0 0 0T", units), folder / "map.tmx")
    return folder / "map.tmx"


def common_abilities(unit):
    on_props = "potshot" if unit.profile.ranged else "smash"
    opens = ("open",) if unit.side is Side.PLAYER else ()
    return "revive", "heave", on_props, "kick_ladder", "raise_ladder", *opens


def units_of(content):
    return pack_of(content).content[RulesName.SQUAD].units


def test_the_built_in_pack_is_a_pack_like_any_other(tmp_path):
    copy = read_pack(shutil.copytree(BUILT_IN, tmp_path / "copy") / "pack.toml", set())
    for rules in RulesName:
        for table in TABLES:
            assert getattr(copy.content[rules], table) == getattr(built_in(rules), table)


@pytest.mark.parametrize(("name", "inherited_aim"), [("S", "marksman"), ("T", "deadeye")])
def test_a_map_deep_in_a_pack_gets_its_types_on_either_side(tmp_path, name, inherited_aim):
    write_pack(tmp_path, SLINGER)
    board = load_board(map_in(tmp_path / "maps" / "one", **{name: {"role": "brute", "type": "slinger"}}))
    unit = Battle(board).units[name]
    assert (unit.type, unit.role, unit.health) == ("slinger", "shooter", 6)
    parent = built_in(RulesName.SQUAD).units[inherited_aim][unit.side]
    assert unit.abilities == (*parent.abilities, "heavy_stone", *common_abilities(unit))
    assert unit.profile.ranged == parent.ranged
    assert {spawn.name: spawn.role for spawn in board.spawns}[name] == "shooter"


def test_under_rules_that_lack_a_type_it_is_its_roles_default_and_the_map_still_overrides(tmp_path):
    write_pack(tmp_path, SLINGER)
    board = load_board(map_in(tmp_path, S={"type": "slinger", "health": 21}))
    assert [
        (unit.type, unit.health) for unit in (Battle(board, rules).units["S"] for rules in RulesName)
    ] == [
        ("slinger", 21),
        ("archer", 21),
    ]


def test_the_nearest_pack_wins_and_replaces_for_its_own_maps_alone(tmp_path):
    write_pack(tmp_path / "outer", "[squad.units.marksman]\nhealth = 50")
    write_pack(tmp_path / "outer" / "inner", "[squad.units.marksman]\nhealth = 60")
    folders = (tmp_path / "outer" / "inner", tmp_path / "outer", tmp_path)
    usual = built_in(RulesName.SQUAD).units["marksman"][Side.PLAYER].health
    assert [Battle(load_board(map_in(each))).units["S"].health for each in folders] == [60, 50, usual]


@pytest.mark.parametrize("like", ["", 'like = "marksman"', 'like = "shooter"'])
def test_a_type_may_start_from_the_one_that_it_replaces(like):
    marksman = units_of(f"[squad.units.marksman]\n{like}\nhealth = 9")["marksman"][Side.PLAYER]
    assert (marksman.health, marksman.title, marksman.role) == (9, "Marksman", "shooter")


def test_like_follows_a_chain_in_any_order_and_adds_abilities():
    chain = """
        [squad.units.c]
        like = "b"
        abilities = ["heal", "shove"]
        [squad.units.b]
        like = "reaver"
        move = 2
    """
    unit = units_of(chain)["c"][Side.PLAYER]
    assert (unit.move, unit.title, unit.abilities) == (2, "Reaver", ("melee", "shove", "hunker", "heal"))


def test_a_replaced_ability_is_the_packs_for_every_unit_that_has_it():
    pack = pack_of(
        '[squad.abilities.shove]\nrange = 3\neffects = [{ do = "pull" }]\n'
        '[squad.abilities.melee]\ntitle = "Cut"'
    )
    battle = Battle(sketch_board("0S 0 0 0T", {"S": "fighter"}, pack=pack))
    battle.do(next(option for option in battle.options("S") if option.action == "shove"))
    assert battle.units["T"].tile == (2, 0)
    melee = pack.content[RulesName.SQUAD].abilities["melee"]
    assert (melee.title, melee.icon) == ("Cut", "melee")


SPELLINGS = {
    "byte order mark and Windows line ends": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "capitals in ids and words": lambda text: (
        text.replace("squad.units.slinger", "Squad.Units.SLINGER")
        .replace('"shooter"', '"Shooter"')
        .replace('["heavy_stone"]', '["Heavy_Stone"]')
        .replace('"damage"', '"DAMAGE"')
        .replace("1d2", "1D2")
        .replace('"enemy"', '"Enemy"')
        .replace("health", "Health")
    ),
    "spaces": lambda text: text.replace('"1d2+1"', '" 1d2 + 1 "').replace('"winded"', '"winded "'),
    "numbers in quotes, or with a point": lambda text: text.replace("= 6", '= "6"').replace("= 4", "= 4.0"),
    "one id for a list": lambda text: text.replace('["heavy_stone"]', '"heavy_stone"'),
    "a Windows path": lambda text: text.replace('"art/slinger.png"', r"'.\Art\Slinger.PNG'"),
    "no suffix": lambda text: text.replace("slinger.png", "slinger"),
}


@pytest.mark.parametrize("respell", SPELLINGS.values(), ids=list(SPELLINGS))
def test_a_file_as_people_type_it_is_the_same_pack(respell):
    assert respell(SLINGER) != SLINGER
    clean, typed = (pack_of(text).content[RulesName.SQUAD] for text in (SLINGER, respell(SLINGER)))
    assert (typed.units, typed.abilities, typed.statuses) == (clean.units, clean.abilities, clean.statuses)


def test_files_in_any_letter_case_and_folder_load_and_hidden_ones_do_not(tmp_path):
    write_pack(tmp_path, SLINGER, "\ufeff" + MANIFEST).rename(tmp_path / "Pack.TOML")
    (tmp_path / "content").rename(tmp_path / "Content")
    (tmp_path / "Content" / "deep").mkdir()
    (tmp_path / "Content" / "things.toml").rename(tmp_path / "Content" / "deep" / "Things.TOML")
    (tmp_path / "Content" / "._Things.toml").write_bytes(b"\0\5\26\7")
    (tmp_path / "Content" / "empty.toml").touch()
    assert Battle(load_board(map_in(tmp_path, S={"type": " Slinger "}))).units["S"].type == "slinger"


def test_a_figure_may_be_a_built_in_look_or_a_sheet(tmp_path):
    manifest = write_pack(
        tmp_path, '[squad.units.a]\nfigure = "Dungeon_Enemy_Brute"\n[squad.units.b]\nfigure = "art/own.json"'
    )
    for suffix in (".png", ".json"):
        shutil.copy(SPRITES / "figures" / f"squad_enemy_scout{suffix}", tmp_path / "art" / f"own{suffix}")
    content = read_pack(manifest, set()).content[RulesName.SQUAD]
    assert content.units["a"][Side.PLAYER].look == "dungeon_enemy_brute"
    frames = content.pictures[content.units["b"][Side.PLAYER].look].frames
    assert frames.keys() == json.loads((tmp_path / "art" / "own.json").read_bytes())["frames"].keys()


def test_an_unknown_type_is_refused_in_a_pack_and_only_warned_of_outside_one(tmp_path):
    path = map_in(tmp_path, S={"role": "scout", "type": "slingr"}, T={"type": "wrecker"})
    assert [unit.type for unit in Battle(load_board(path)).units.values()] == ["pathfinder", "wrecker"]
    assert "unknown-unit-type" in [finding.code for finding in check_map(read_map(path))]
    write_pack(tmp_path, SLINGER)
    with pytest.raises(MapError, match=r'map\.tmx: .*"slingr" is not defined\. Did you mean "slinger"\?'):
        load_board(path)


def test_a_map_depends_on_its_packs_files_even_when_they_are_faulty(tmp_path):
    manifest, content = write_pack(tmp_path, SLINGER), tmp_path / "content" / "things.toml"
    assert {manifest, content, tmp_path / "art" / "slinger.png"} <= read_map(map_in(tmp_path)).sources
    content.write_text("[")
    with pytest.raises(MapError) as refusal:
        read_map(tmp_path / "map.tmx")
    assert content in refusal.value.sources


def test_a_blank_title_is_the_same_as_none():
    content = pack_of(SLINGER.replace('"Heavy stone"', '" "').replace('"Slinger"', '""')).content[
        RulesName.SQUAD
    ]
    assert (content.abilities["heavy_stone"].title, content.units["slinger"][Side.PLAYER].title) == (
        "Heavy stone",
        "Marksman",
    )


def test_a_new_default_may_be_like_the_role_that_it_takes_over():
    pack = pack_of(SLINGER + '[squad.defaults.enemy]\nshooter = "slinger"')
    assert [unit.type for unit in Battle(sketch_board("0S 0 0T", pack=pack)).units.values()] == [
        "marksman",
        "slinger",
    ]
