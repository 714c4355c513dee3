import json
import subprocess
from xml.etree import ElementTree

import pytest

from game.assets import MAPS
from game.cli.main import main
from game.content.packs import built_in
from game.level.board import PropSpawn, Trigger
from game.terms import Objective, Role, RulesName, Side
from game.tiled.catalogue import PROPS
from game.tiled.read.loader import load_board, read_map
from game.tiled.write.project import PROJECT, project_file
from tests.tiled.comparing import contents
from tests.tiled.sample_maps import FLAT, draft, objects, props, thing


@pytest.fixture
def project(tmp_path):
    assert main(["new", str(tmp_path / "made")]) == 0
    return (tmp_path / "made").rename(tmp_path / "moved away")


def test_the_starters_are_self_contained_and_pass_check(project, capsys):
    capsys.readouterr()
    starters = [project / "starter.tmx", project / "starter_crawl.tmx"]
    assert main(["check", *map(str, starters)]) == 0
    assert capsys.readouterr().out == ""
    assert [load_board(path).explore for path in starters] == [False, True]
    for path in project.rglob("*.tmx"):
        assert all(source.is_relative_to(project) and source.is_file() for source in read_map(path).sources)


def test_the_check_command_needs_nothing_on_the_path(project):
    commands = {each["name"]: each for each in json.loads((project / PROJECT).read_text())["commands"]}
    arguments = commands["Check"]["arguments"].replace("%mapfile", "gone.tmx").split()
    done = subprocess.run(
        [commands["Check"]["command"], *arguments], cwd=project, env={}, capture_output=True
    )
    assert done.stdout.startswith(b"gone.tmx: error: there is no such file")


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
    lists = {
        each["name"]: each["values"] for each in json.loads((project / PROJECT).read_text())["propertyTypes"]
    }
    for entry in ElementTree.parse(project / "objecttypes.xml").iterfind(".//*[@propertytype]"):
        assert entry.get("default") in lists[entry.get("propertytype")]


def test_every_prop_has_a_template_and_the_triggers_needs_only_a_layer(project):
    for prop in PROPS:
        late = objects(thing(None, 48, template=f"templates/prop_{prop}.tx"), name="late")
        trigger = thing(None, inside=props(show="late"), template="templates/trigger.tx")
        loaded = read_map(draft(project, FLAT, late, objects(trigger)))
        assert loaded.board.triggers == (Trigger("trigger", 3, show=(0,)),)
        assert loaded.board.layers[0].props == (PropSpawn(prop, (1, 0)),)
        assert loaded.warnings == ()


def test_the_drop_downs_hold_every_objective_and_unit_type(project):
    lists = {
        each["name"]: each["values"] for each in json.loads((project / PROJECT).read_text())["propertyTypes"]
    }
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
