"""People have faces of their own: drawn from a seed, set by a pack, and held in saves."""

import shutil
from itertools import combinations
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import asdict, replace

from game.api import Battle, MapError, load_board
from game.campaign.party.members import with_faces
from game.campaign.party.state import Death, Member
from game.content.appearance import Appearance, Beard, Cloth, Hair, HairStyle, Scar, Skin
from game.content.faces import appearance_from_name, draw_appearance, scarred
from game.packs.campaign_check import campaign_faults
from game.packs.pack_reader import PackReader
from game.render.people.portraits import portrait_of
from game.render.playback.resting import add_figures
from game.render.sprites.sheets import Sheets
from game.saves.store import read_save
from game.terms import Role
from tests.content.test_packs import map_in
from tests.packs import write_pack

WREN = """
[squad.units.wren]
like = "pathfinder"
appearance = { Skin = "Brown ", hair = "grey", hair_style = "braid", cloth = "teal" }
[squad.units.old_wren]
like = "wren"
appearance = { hair = "white" }
portrait = "art/slinger.png"
"""
NAMES = ("Maren", "Oswin", "Tilda", "Corin", "Kit", "Bram", "Freya", "Garth", "Wren", "Una")


def battle_in(folder, content=WREN, **units):
    write_pack(folder, content)
    return Battle(load_board(map_in(folder, **units)))


def test_ten_who_join_one_after_another_all_differ_plainly():
    for seed in range(60):
        party = []
        for name in NAMES:
            party.append(draw_appearance(f"{seed} {name}", party, name=name))
        assert len({each.cloth for each in party}) == 10
        assert len({each.skin for each in party[:6]}) == 6
        for one, other in combinations(map(asdict, party), 2):
            assert sum(one[key] != other[key] for key in one) >= 3


def test_however_many_die_a_new_hire_is_nothing_like_the_last_of_them():
    for seed in range(8):
        members = with_faces([Member(name, Role.FIGHTER) for name in NAMES[:5]], seed)
        for leg in range(20):
            members[leg] = fallen = replace(members[leg], death=Death(leg, 1, ""))
            # The same name draws the same gender, which leaves the fewest styles to choose from.
            members += with_faces([Member(fallen.name, fallen.role)], seed, members)
            old, new = asdict(fallen.appearance), asdict(members[-1].appearance)
            assert [
                key for key in ("skin", "hair", "hair_style", "face", "cloth") if old[key] == new[key]
            ] == []
            assert len({member.appearance.cloth for member in members if not member.death}) == 5


def test_a_seed_gives_one_whole_appearance_and_another_seed_another():
    drawn = [draw_appearance(str(seed)) for seed in range(100)]
    assert drawn[7] == draw_appearance("7")
    assert len(set(drawn)) > 95
    assert all(None not in asdict(each).values() for each in drawn)


def test_only_a_mans_name_draws_a_beard():
    def beards(name):
        return {draw_appearance(str(seed), name=name).beard for seed in range(80)}

    assert beards("Sergeant BRAM") == set(Beard)
    assert beards("Mabel") == beards("Xochitl") == {Beard.NONE}


def test_a_scar_changes_nothing_else_and_stays_where_it_is():
    unmarked = appearance_from_name("Maren")
    marked = scarred(unmarked)
    assert marked.scar is not Scar.NONE
    assert replace(marked, scar=Scar.NONE) == unmarked
    assert scarred(marked) == marked


def test_a_types_words_are_kept_and_inherited_and_the_rest_come_from_the_name(tmp_path):
    units = battle_in(tmp_path, S={"type": "wren"}, T={"type": "old_wren"}).units
    for name, hair in (("S", Hair.GREY), ("T", Hair.WHITE)):
        said = Appearance(skin=Skin.BROWN, hair=hair, hair_style=HairStyle.BRAID, cloth=Cloth.TEAL)
        assert units[name].profile.appearance == appearance_from_name(name, said)
        assert said.over(units[name].profile.appearance) == units[name].profile.appearance


def test_a_named_player_unit_has_a_face_only_on_a_packs_map(tmp_path):
    units = battle_in(tmp_path / "pack").units
    assert units["S"].profile.appearance == appearance_from_name("S")
    assert units["T"].profile.appearance is None
    assert Battle(load_board(map_in(tmp_path / "loose"))).units["S"].profile.appearance is None


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"grey"', '"gray"', ["[squad.units.wren]", "appearance.hair", '"grey"']),
        ("hair_style", "hairstyle", ["appearance.hairstyle", '"hair_style"']),
        ('{ hair = "white" }', '"old"', ["[squad.units.old_wren]", "appearance", "table"]),
        ("art/slinger", "art/slingr", ["[squad.units.old_wren]", "portrait", "art/slinger.png"]),
        ("art/slinger", "../slinger", ["portrait", "leaves the pack"]),
    ],
)
def test_a_slip_gets_one_line_with_the_nearest_word(tmp_path, right, wrong, words):
    with pytest.raises(MapError) as raised:
        battle_in(tmp_path, WREN.replace(right, wrong))
    assert "\n" not in str(raised.value)
    assert [word for word in ["things.toml", *words] if word not in str(raised.value)] == []


def test_a_save_keeps_faces_and_an_own_portrait_with_the_pack_gone(tmp_path):
    battle = battle_in(tmp_path / "pack", T={"type": "old_wren"})
    battle.save(tmp_path / "save.json")
    shutil.rmtree(tmp_path / "pack")
    loaded = Battle.load(tmp_path / "save.json")
    assert [unit.profile for unit in loaded.units.values()] == [it.profile for it in battle.units.values()]
    assert loaded.board.spawns == battle.board.spawns
    sheets = Sheets()
    add_figures(sheets, read_save(tmp_path / "save.json").battle.rules.content)
    portrait = portrait_of(sheets, loaded.units["T"].profile, 128)
    assert portrait.size == (48, 48)
    assert portrait.get_at((24, 14))[:3] == (240, 200, 160)


def test_the_manual_lists_every_word():
    manual = (Path(__file__).parents[2] / "docs/authors/packs/art.md").read_text("utf-8")
    for key, hint in get_type_hints(Appearance).items():
        assert f"| `{key}` | " + ", ".join(f"`{word}`" for word in get_args(hint)[0]) in manual


@pytest.mark.parametrize(("like", "codes"), [("boar", ["unseen-appearance"]), ("musketeer", [])])
def test_a_check_says_when_a_figure_cannot_show_an_appearance(tmp_path, like, codes):
    write_pack(tmp_path, f'[squad.units.villain]\nlike = "{like}"\nappearance = {{ hair = "red" }}')
    map_in(tmp_path, T={"type": "villain"})
    assert [finding.code for _, finding in campaign_faults(PackReader(tmp_path))] == codes
