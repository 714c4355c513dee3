"""Follows the authors' guides from a first unit to a zip, with commands and values taken from the pages."""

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

UNIT, CAMPAIGN, SHARING = (
    (Path(__file__).parents[2] / "docs/authors" / name).read_text("utf-8")
    for name in ("first-unit.md", "first-campaign.md", "sharing.md")
)
GUIDE = UNIT + CAMPAIGN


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
    [copy] = re.findall(r"save a copy as `(.*?)`", GUIDE)
    [link] = re.findall(r"set `next` to `(.*?)`", GUIDE)
    text = path.read_text("utf-8").replace("</map>", f"{added}</map>")
    path.with_name(copy).write_text(text, "utf-8")
    path.write_text(re.sub(r'(name="next" type="file" value=")', rf"\g<1>{link}", text), "utf-8")


def follow(guide):
    for language, block in re.findall(r"```(sh|toml)\n(.*?)```", guide, re.DOTALL):
        if language == "toml":
            Path(re.search(r"Save this as `(.*?)`", guide)[1]).write_text(block, "utf-8")
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            assert (program, main(arguments)) == ("highground", 0)


@pytest.fixture
def installed(home, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "show", lambda *_: 0)
    follow(UNIT)
    [project] = re.findall(r"open `(\S*\.tiled-project)`", UNIT)
    assert Path(project).is_file()
    edit_in_tiled(Path(project).with_name("second.tmx"))
    follow(CAMPAIGN + SHARING)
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
    campaign = begun(installed)
    for _ in ("second", "third"):
        campaign, session = marched(after(campaign))
        party = sorted(unit.name for unit in session.view(Side.PLAYER).own)
        assert party == ["Brenna", "Isolde", "Maud", "Wren"]

    ford.write_text(ford.read_text("utf-8").replace('value="wave"', 'value="waev"'), "utf-8")
    assert main(["check", str(ford)]) == 1
    assert capsys.readouterr().out.replace(str(ford), ford.name) in GUIDE
