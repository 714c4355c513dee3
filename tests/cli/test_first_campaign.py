"""Follows docs/maps/first-campaign.md, with its commands, its content and its values taken from the page."""

import re
import shlex
from pathlib import Path

import pytest

from game.api import Battle, load_board
from game.cli import play
from game.cli.main import main
from game.packs.installed import installed_folders
from game.terms import Side
from tests.campaign.story.tales import after, begun, marched
from tests.scripted_maps import next_round
from tests.tiled.sample_maps import attributes, objects, props

GUIDE = (Path(__file__).parents[2] / "docs/maps/first-campaign.md").read_text("utf-8")


def placed(template, x, y, name=None, **values):
    """As Tiled saves what the Insert Template tool has placed."""
    [path] = re.findall(rf"`(templates/\S*{template}\.tx)`", GUIDE)
    return f"<object{attributes({'template': path, 'name': name, 'x': x, 'y': y})}>{props(**values)}</object>"


def edit_in_tiled(path):
    opening, warning = re.findall(r"Set its `say` to `(.*?)`", GUIDE)
    [shown] = re.findall(r"Set its `show` to `(.*?)`", GUIDE)
    [layer] = re.findall(r"Object Layer\*\*, and call it `(.*?)`", GUIDE)
    [name] = re.findall(r"set \*\*Name\*\* to `(.*?)`", GUIDE)
    added = objects(
        placed("drover", 396, 436, name),
        placed("start", 498, 322, say=opening),
        placed("round", 535, 166, say=warning, show=shown),
    ) + objects(placed("lancer", 427, 64), placed("lancer", 435, 21), name=layer)
    path.write_text(path.read_text("utf-8").replace("</map>", f"{added}</map>"), "utf-8")


@pytest.fixture
def installed(home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "show", lambda *_: 0)
    for language, block in re.findall(r"```(sh|toml)\n(.*?)```", GUIDE, re.DOTALL):
        if language == "toml":
            Path(re.search(r"Save this as `(.*?)`", GUIDE)[1]).write_text(block, "utf-8")
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "tiled":
                assert Path(arguments[0]).is_file()
                edit_in_tiled(Path(arguments[0]).with_name("second.tmx"))
            else:
                assert (program, main(arguments)) == ("highground", 0)
    assert "warning" not in capsys.readouterr().out
    [folder] = installed_folders()
    return folder


def test_the_guide_makes_a_campaign_with_a_unit_an_ability_a_line_and_a_wave(installed, capsys):
    ford = installed / "second.tmx"
    battle = Battle(load_board(ford), seed=1)
    maud = battle.units["Maud"]
    assert (maud.type, maud.health, "lasso" in maud.abilities) == ("drover", 8, True)
    assert battle.dialogue == [("Maud", "They took my herd up that bank. I mean to fetch them down.")]
    next_round(battle)
    before = set(battle.units)
    next_round(battle)
    assert [battle.units[name].role for name in set(battle.units) - before] == ["lancer"] * 2
    assert battle.dialogue[-1] == ("Maud", "More of them, along the river!")
    _, session = marched(after(begun(installed)))
    assert {unit.name for unit in session.view(Side.PLAYER).own} == {"Brenna", "Wren", "Isolde", "Maud"}

    ford.write_text(ford.read_text("utf-8").replace('value="wave"', 'value="waev"'), "utf-8")
    assert main(["check", str(ford)]) == 1
    assert capsys.readouterr().out.replace(str(ford), ford.name) in GUIDE
