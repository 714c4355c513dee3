import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from game.api import Battle
from game.assets import MAPS
from game.cli.main import main
from game.content.packs import built_in
from game.files import data_folder
from game.level.objects import PropSpawn, Trigger
from game.terms import Objective, Role, RulesName, Side, When
from game.tiled.catalogue import PROPS
from game.tiled.property_types import MAP_CLASS
from game.tiled.read.loader import load_board, read_map
from game.tiled.write.project import PROJECT, project_file
from tests.sharing.small_packs import GROUND, manifest, pack_files, tmx, write_files
from tests.tiled.comparing import contents
from tests.tiled.sample_maps import FLAT, draft, layer, objects, props, thing


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "made"
    assert main(["new", str(folder)]) == 0
    return folder.rename(folder.with_name("moved"))


@pytest.fixture
def project(made, tmp_path):
    return shutil.copytree(made, tmp_path / "copied away")


def test_the_starters_are_self_contained_and_pass_check(project, capsys):
    capsys.readouterr()
    starters = [project / "starter.tmx", project / "starter_crawl.tmx"]
    assert main(["check", *map(str, starters)]) == 0
    assert capsys.readouterr().out == ""
    assert [load_board(path).explore for path in starters] == [False, True]
    for path in project.rglob("*.tmx"):
        assert all(source.is_relative_to(project) and source.is_file() for source in read_map(path).sources)


@pytest.mark.parametrize("options", [[], ["--pack"]], ids=["maps", "pack"])
def test_a_project_holds_no_absolute_path(tmp_path, options):
    assert main(["new", str(tmp_path), *options]) == 0
    places = [tmp_path, MAPS.parent, sys.prefix, data_folder()]
    for path in (each for each in tmp_path.rglob("*.*") if each.suffix != ".png"):
        text = path.read_text("utf-8")
        assert not any(json.dumps(str(place))[1:-1] in text for place in places), path
        # "/c" is a switch of Windows's cmd.
        assert not re.search(r'"(/(?!c )\w|\w:[/\\])', text), path


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has another command")
def test_the_check_command_needs_nothing_on_the_path(tmp_path, monkeypatch):
    for name in ("HIGHGROUND_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "my home"))
    assert main(["new", str(tmp_path)]) == 0
    commands = {each["name"]: each for each in json.loads((tmp_path / PROJECT).read_text())["commands"]}
    arguments = commands["Check"]["arguments"].replace("%mapfile", '"no map.tmx"').replace('"""', '\\"')
    command = [commands["Check"]["command"], *shlex.split(arguments)]
    done = subprocess.run(command, cwd=tmp_path, env={"HOME": os.environ["HOME"]}, capture_output=True)
    assert done.stdout.startswith(b"no map.tmx: error: there is no such file")


def test_a_new_pack_passes_check_and_has_all_that_it_promises(tmp_path, capsys):
    folder = tmp_path / "wren's_long-road"
    assert main(["new", str(folder), "--pack"]) == 0
    capsys.readouterr()
    assert main(["pack", str(folder), "-o", str(tmp_path / "a.zip")]) == 0
    assert main(["check", str(tmp_path / "a.zip")]) == 0
    assert capsys.readouterr().out == f"{tmp_path / 'a.zip'}\n"
    first, second = (load_board(folder / name) for name in ("first.tmx", "second.tmx"))
    assert (first.pack.title, first.next, bool(second.deploy)) == ("Wren's long road", "second.tmx", True)
    battle = Battle(first, "squad", 1)
    assert "heavy_stone" in battle.units["Wren"].abilities
    assert [speaker for speaker, _ in battle.dialogue] == ["Wren"]
    assert [spawn.side for spawn in first.all_spawns[len(first.spawns) :]] == [Side.ENEMY] * 2


def test_force_in_a_pack_offers_its_own_types_and_keeps_the_authors_work(tmp_path, capsys):
    content = '[dungeon.units.imp]\nlike = "goblin"\n[squad.props.crate]\nhealth = 2'
    mine = pack_files() | {"content/more.toml": content}
    weather = {"name": "Weather", "type": "enum", "values": ["rain"]}
    write_files(tmp_path, mine | {PROJECT: json.dumps({"propertyTypes": [weather]})})
    assert main(["new", str(tmp_path), "--pack"]) == 1
    assert main(["new", str(tmp_path), "--pack", "--force"]) == 0
    assert {name: (tmp_path / name).read_text() for name in mine} == mine
    assert sorted(tmp_path.glob("*.tmx")) == [tmp_path / "one.tmx"]
    lists = drop_downs(tmp_path)
    assert ("imp" in lists["UnitType"], "crate" in lists["PropType"], lists["Weather"]) == (
        True,
        True,
        ["rain"],
    )
    (tmp_path / "one.tmx").write_text(tmx(thing(None, template="templates/dungeon/enemy_imp.tx")))
    imp = load_board(tmp_path / "one.tmx").spawns[0]
    assert (imp.type, imp.side) == ("imp", Side.ENEMY)


def drop_downs(project):
    types = json.loads((project / PROJECT).read_text())["propertyTypes"]
    return {each["name"]: each["values"] for each in types if each["type"] == "enum"}


def test_every_unit_has_a_template(project):
    for side in Side:
        for role in Role:
            (spawn,) = load_board(
                draft(project, FLAT, objects(thing(None, template=f"templates/{side}_{role}.tx")))
            ).spawns
            assert (spawn.side, spawn.role, spawn.tile) == (side, role, (0, 0))


def test_the_defaults_that_tiled_shows_are_the_loaders(project):
    def loaded(with_defaults):
        things = []
        for kind in ElementTree.parse(project / "objecttypes.xml").getroot():
            defaults = {entry.get("name"): entry.get("default") for entry in kind if with_defaults}
            things.append(thing(kind.get("name"), 0, 0, props(**defaults), width=32, height=32))
        return contents(load_board(draft(project, props(biome="marsh"), FLAT, objects(*things))))

    assert loaded(with_defaults=True) == loaded(with_defaults=False)
    lists = drop_downs(project)
    for entry in ElementTree.parse(project / "objecttypes.xml").iterfind(".//*[@propertytype]"):
        assert entry.get("default") in lists[entry.get("propertytype")]


def test_every_prop_has_a_template_and_the_triggers_needs_only_a_layer(project):
    for prop in PROPS:
        late = objects(thing(None, 48, template=f"templates/prop_{prop}.tx"), name="late")
        trigger = thing(None, inside=props(show="late"), template="templates/trigger_round.tx")
        loaded = read_map(draft(project, FLAT, late, objects(trigger)))
        assert loaded.board.triggers == (Trigger("round", 3, show=(0,)),)
        assert loaded.board.layers[0].props == (PropSpawn(prop, (1, 0)),)
        assert loaded.warnings == ()


@pytest.mark.parametrize("when", list(When))
def test_each_triggers_template_needs_only_what_it_watches_and_does(project, when):
    (project / "pack.toml").write_text(manifest(start=""))
    watched = {When.SEEN: 1, When.DEATH: 1, When.OPEN: 2}.get(when)
    given = props(say="Look up.", **({"unit": watched} if watched else {}))
    things = (
        thing(None, 16, 16, props(ai="patrol", route=3), id=1, template="templates/squad/enemy_reaver.tx"),
        thing(None, 112, id=2, template="templates/prop_chest.tx"),
        thing(None, 16, 16, id=3, template="templates/patrol.tx"),
        thing(None, 0, 0, given, template=f"templates/trigger_{when}.tx"),
        thing(None, 0, 32, template="templates/deploy.tx"),
    )
    ground = GROUND + layer(",".join("1" * 16), width=4, height=4)
    loaded = read_map(draft(project, ground, objects(*things), width=4, height=4, **{"class": MAP_CLASS}))
    (trigger,), (reaver,) = loaded.board.triggers, loaded.board.spawns
    assert (trigger.when, trigger.say, trigger.end, trigger.objective) == (
        when,
        (("", "Look up."),),
        None,
        None,
    )
    assert (reaver.type, reaver.behaviour.kind, len(loaded.board.deploy)) == ("reaver", "patrol", 9)
    assert loaded.warnings == ()


def test_a_maps_class_changes_nothing_by_its_defaults(project):
    plain = contents(load_board(draft(project, FLAT)))
    assert contents(load_board(draft(project, FLAT, **{"class": MAP_CLASS}))) == plain


def test_the_drop_downs_hold_every_objective_and_unit_type(project):
    lists = drop_downs(project)
    assert lists["Objective"] == list(Objective)
    assert set(lists["UnitType"]) == {
        "none",
        *(name for rules in RulesName for name in built_in(rules).units),
    }


def test_nothing_is_overwritten_without_force(project, capsys):
    (project / "starter.tmx").write_text("a week's work")
    (project / "mine.tmx").write_text("another week's")
    (project / "rules.txt").unlink()
    assert main(["new", str(project)]) == 1
    assert "--force" in capsys.readouterr().err
    assert (project / "starter.tmx").read_text() == "a week's work"
    assert not (project / "rules.txt").exists()

    assert main(["new", str(project), "--force"]) == 0
    assert load_board(project / "starter.tmx").spawns
    assert (project / "mine.tmx").read_text() == "another week's"


def test_an_edited_crawl_is_not_overwritten_either(project, capsys):
    (project / "starter.tmx").rename(project / "mine.tmx")
    (project / "starter_crawl.tmx").write_text("a week's work")
    assert main(["new", str(project)]) == 1
    assert "starter_crawl.tmx" in capsys.readouterr().err
    assert (project / "starter_crawl.tmx").read_text() == "a week's work"


def test_a_folder_of_generated_maps_can_become_a_project(tmp_path):
    assert main(["generate", "--biome", "marsh", "--board", "classic", "-o", str(tmp_path / "fen.tmx")]) == 0
    assert main(["new", str(tmp_path)]) == 0


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_a_file_in_the_way_is_one_clear_line(tmp_path, capsys, name):
    (tmp_path / "file").write_text("mine")
    assert main(["new", str(tmp_path / name)]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert (tmp_path / "file").read_text() == "mine"


def test_the_shipped_maps_are_such_a_project():
    shipped, fresh = json.loads((MAPS / PROJECT).read_text()), json.loads(project_file(["highground"]))
    assert shipped["propertyTypes"] == fresh["propertyTypes"]
    assert [command["name"] for command in shipped["commands"]] == ["Play", "Check"]
