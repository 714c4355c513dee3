"""The committed figure sheets hold all that the game asks of them."""

import json
import tomllib
from pathlib import Path

import pygame
import pytest

from game.render.stage import Pose

ROOT = Path(__file__).parents[2]
FIGURES = ROOT / "sprites" / "figures"
ROLES = ("fighter", "lancer", "shooter", "scout", "caster", "brute", "crawler")
LOOKS = [
    *(
        f"{rules}_{side}_{role}"
        for rules in ("squad", "dungeon")
        for side in ("player", "enemy")
        for role in ROLES
    ),
    "dungeon_enemy_skulker",
]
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
    rosters = (ROOT / "game" / "content" / "builtin").glob("content/*/units.toml")
    wanted = {look for roster in rosters for look in looks_named_in(tomllib.loads(roster.read_text()))}
    assert len(wanted) >= 28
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


def test_the_sheets_keep_to_their_share_of_the_download():
    assert sum(path.stat().st_size for path in FIGURES.iterdir() if "prop_" not in path.stem) < 12 * 2**20
