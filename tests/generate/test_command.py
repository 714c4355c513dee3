"""`highground generate`."""

import os
import subprocess

import pytest

from game.cli.main import main
from game.generate.generator import generate
from game.tiled.read.loader import load_board
from tests.tools import require

FACTS = "ways covers blocked spawns landmark rooms goal exit title briefing kind biome rules objective looks"


def run(path, *arguments):
    return main(["generate", *arguments, "-o", str(path)])


def assert_same(loaded, made):
    assert loaded.heights.tolist() == made.heights.tolist()
    for fact in FACTS.split():
        assert getattr(loaded, fact) == getattr(made, fact), fact


@pytest.mark.parametrize(
    ("biome", "kind"), [("coast", "big"), ("forest", "big"), ("scrub", "place"), ("dungeon", "place")]
)
def test_the_map_loads_back_unchanged(biome, kind, tmp_path):
    path = tmp_path / "new folder" / "board.tmx"
    assert run(path, "--biome", biome, "--board", kind, "--seed", "-7") == 0
    assert_same(load_board(path), generate(biome, kind, -7))


def test_the_map_survives_being_saved_by_tiled(tmp_path):
    require("tiled")
    run(tmp_path / "made.tmx", "--biome", "salt_flat")
    subprocess.run(
        ["tiled", "--export-map", "tmx", tmp_path / "made.tmx", tmp_path / "saved.tmx"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
    )
    assert_same(load_board(tmp_path / "saved.tmx"), generate("salt_flat"))


@pytest.mark.parametrize(
    ("biome", "kind", "rules"), [("alpine", "big", "squad"), ("dungeon", "classic", "dungeon")]
)
def test_the_default_kind_and_rules_suit_the_biome(biome, kind, rules, tmp_path):
    run(tmp_path / "board.tmx", "--biome", biome)
    board = load_board(tmp_path / "board.tmx")
    assert (board.kind, board.rules) == (kind, rules)


REFUSALS = {
    "--biome canyon --size 39": "too small for its mesa: use 40 or more",
    "--biome canyon --board classic --size -3": "too small for both sides: use 18 or more",
    "--biome canyon --size 513": "use 512 or less",
    "--biome dungeon --board big": "no landmark",
}


@pytest.mark.parametrize("arguments", REFUSALS)
def test_what_cannot_be_made_is_refused_in_one_line(arguments, tmp_path, capsys):
    assert run(tmp_path / "board.tmx", *arguments.split()) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert REFUSALS[arguments] in line
    assert not list(tmp_path.iterdir())


def test_a_file_is_only_overwritten_by_force(tmp_path, capsys):
    path = tmp_path / "mine.tmx"
    path.write_text("my work")
    assert run(path, "--biome", "dungeon") == 1
    assert "--force" in capsys.readouterr().err
    assert path.read_text() == "my work"
    assert run(path, "--biome", "dungeon", "--force") == 0
    assert load_board(path).biome == "dungeon"


@pytest.mark.parametrize("target", [".", "file/board.tmx"])
def test_a_path_that_cannot_be_written_is_named(target, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert run(tmp_path / target, "--biome", "dungeon", "--force") == 1
    assert str(tmp_path) in capsys.readouterr().err
