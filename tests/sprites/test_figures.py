"""The committed figure sheets hold all that the game asks of them."""

import json
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.render.stage import Pose

ROOT = Path(__file__).parents[2]
FIGURES = ROOT / "sprites" / "figures"
ROLES = ("fighter", "lancer", "shooter", "scout", "caster", "brute", "crawler")
DEFAULTS = [
    *(
        f"{rules}_{side}_{role}"
        for rules in ("squad", "dungeon")
        for side in ("player", "enemy")
        for role in ROLES
    ),
    "dungeon_enemy_skulker",
]
BOSSES = ["squad_cairn_king", "squad_siege_master", "squad_steam_witch", "squad_old_tusker"]
RANGERS = ["squad_grenadier", "squad_gaffer", "squad_warden", "squad_surveyor"]
ASH_CLANS = ["hornblower"]
IRON_COMPANY = ["pavisier", "mortarman", "ladderman", "musketeer", "bombardier", "drummer", "ironclad"]
MIREFOLK = ["harpooner", "netter", "darter", "trapper", "fogcaller", "boar"]
ENEMIES = [f"squad_{name}" for name in (*ASH_CLANS, *IRON_COMPANY, *MIREFOLK)]
SPECIALISTS = [*RANGERS, *ENEMIES, *BOSSES]
CRAWL_BOSSES = ["dungeon_ogre_king", "dungeon_brood_mother", "dungeon_hex_queen"]
VERMIN = ["web_spinner", "ceiling_lurker", "cave_slime"]
UPRIGHT = ["hook_goblin", "pot_goblin", "bone_archer", "ghoul", "grave_caller", "stone_sentinel"]
MONSTERS = [f"dungeon_{name}" for name in (*VERMIN, *UPRIGHT)]
CRAWL = ["dungeon_captive", *MONSTERS, *CRAWL_BOSSES]
LOOKS = [*DEFAULTS, *SPECIALISTS, *CRAWL, "villager"]
SQUAD = [look for look in LOOKS if look.startswith("squad")]
DUNGEON = [look for look in LOOKS if look.startswith("dungeon")]
MOST_OVERLAP = 0.65
FRAMES = {
    Pose.IDLE: 4,
    Pose.WALK: 6,
    Pose.CLIMB: 4,
    Pose.JUMP: 2,
    Pose.ATTACK: 5,
    Pose.CAST: 3,
    Pose.HIT: 2,
    Pose.CROUCH: 1,
    Pose.PRONE: 1,
    Pose.DEATH: 4,
}


def places(look):
    return json.loads((FIGURES / f"{look}.json").read_text())["frames"]


def looks_named_in(table):
    for key, value in table.items():
        if key == "figure":
            yield value
        elif isinstance(value, dict):
            yield from looks_named_in(value)


def test_every_unit_has_a_sheet():
    rosters = (ROOT / "game" / "content" / "builtin").glob("content/**/*.toml")
    wanted = {look for roster in rosters for look in looks_named_in(tomllib.loads(roster.read_text()))}
    wanted = {look for look in wanted if not look.startswith("prop_")}
    assert len(wanted) >= 28
    assert {*SPECIALISTS, *CRAWL} <= wanted
    assert wanted <= set(LOOKS) == {path.stem for path in FIGURES.glob("*.png") if "prop_" not in path.stem}


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_has_every_pose_in_every_facing(look):
    expected = {
        f"{pose}/{facing}/{n}"
        for pose in Pose
        for facing in range(0, 8, 1 if pose in (Pose.IDLE, Pose.WALK, Pose.ATTACK) else 2)
        for n in range(FRAMES[pose])
    }
    assert set(places(look)) == expected | {"portrait"}
    assert places(look)["portrait"][2:4] == [96, 96]


@pytest.mark.parametrize("look", LOOKS)
def test_no_frame_is_blank_or_a_copy_of_another_in_its_pose(look):
    sheet, seen = pygame.image.load(FIGURES / f"{look}.png"), {}
    for name, place in places(look).items():
        pixels = pygame.image.tobytes(sheet.subsurface(place[:4]), "RGBA")
        assert pixels[3::4].count(255) > 500, name
        assert seen.setdefault((name.partition("/")[0], pixels), name) == name


@pytest.mark.parametrize("look", LOOKS)
def test_a_figure_stands_on_its_anchor(look):
    for facing in range(8):
        _, _, width, height, anchor_x, anchor_y = places(look)[f"idle/{facing}/0"]
        assert 0 < anchor_x < width
        assert 0 < height - anchor_y < 32


@cache
def at_half_zoom(look):
    """The idle frame of each facing as RGBA, with the anchors on one spot."""
    sheet, frames = pygame.image.load(FIGURES / f"{look}.png"), []
    for facing in range(8):
        *area, anchor_x, anchor_y = places(look)[f"idle/{facing}/0"]
        canvas = pygame.Surface((320, 320), pygame.SRCALPHA)
        canvas.blit(sheet, (160 - anchor_x, 240 - anchor_y), area)
        frames.append(pygame.image.tobytes(pygame.transform.smoothscale(canvas, (160, 160)), "RGBA"))
    return np.frombuffer(b"".join(frames), np.uint8).reshape(8, -1, 4)


def silhouettes(look):
    return at_half_zoom(look)[..., 3] > 127


def overlap(first, second):
    """The share of two silhouettes that is in both, averaged over the facings."""
    a, b = silhouettes(first), silhouettes(second)
    return ((a & b).sum(1) / (a | b).sum(1)).mean()


@pytest.mark.parametrize("look", [*SPECIALISTS, *CRAWL])
def test_a_specialist_differs_in_outline_from_every_other_figure_of_its_rules(look):
    others = SQUAD if look in SQUAD else DUNGEON
    overlaps = {other: overlap(look, other) for other in others if other != look}
    assert {other: share for other, share in overlaps.items() if share > MOST_OVERLAP} == {}


def test_two_figures_that_differ_only_in_dress_overlap_too_much():
    assert overlap("squad_player_lancer", "squad_enemy_lancer") > MOST_OVERLAP


@pytest.mark.parametrize("look", [*SQUAD, *CRAWL])
def test_only_the_players_side_wears_blue(look):
    red, _, blue = at_half_zoom(look)[silhouettes(look)][:, :3].astype(int).T
    share = (blue > red + 50).mean()
    assert share > 0.1 if look in (*RANGERS, "dungeon_captive") or "player" in look else share < 0.01


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_is_larger_than_any_specialist_that_it_leads(boss):
    assert silhouettes(boss).sum() > max(silhouettes(look).sum() for look in ENEMIES)


@pytest.mark.parametrize("boss", CRAWL_BOSSES)
def test_a_dungeon_boss_is_a_quarter_larger_than_any_other_figure_there(boss):
    largest = max(silhouettes(look).sum() for look in DUNGEON if look not in CRAWL_BOSSES)
    assert silhouettes(boss).sum() > 1.25 * largest


@pytest.mark.parametrize(("looks", "megabytes"), [(DEFAULTS, 12), (SPECIALISTS, 13), (CRAWL, 7.7)])
def test_the_sheets_keep_to_their_share_of_the_download(looks, megabytes):
    assert sum(path.stat().st_size for path in FIGURES.iterdir() if path.stem in looks) < megabytes * 2**20


@pytest.mark.parametrize(("folder", "megabytes"), [("people", 8.5), ("portraits", 2)])
def test_faces_keep_to_their_share_of_the_download(folder, megabytes):
    assert sum(path.stat().st_size for path in (ROOT / "sprites" / folder).rglob("*.*")) < megabytes * 2**20


def test_every_look_has_a_large_portrait():
    assert {path.stem for path in (ROOT / "sprites" / "portraits").glob("*.png")} == set(LOOKS)
