import os
import re
import sys
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings

from game.cli import launcher
from game.cli.main import main
from game.level.looks import Looks
from game.level.objects import PropSpawn, Trigger
from game.tiled.catalogue import PROPS, TILES_IN_ROW
from game.tiled.read.loader import load_board
from game.tiled.read.parse.document import read_document
from game.tiled.read.parse.files import Files
from game.tiled.write.project import PROJECT, STARTER, create_project
from game.tiled.write.writer import write_board
from tests.sketch import sketch_board
from tests.tiled.boards import dressed_boards
from tests.tiled.comparing import contents, reading
from tests.tiled.editor import editing, export
from tests.tiled.sample_maps import CASES, EXPECTED, draft, layer, objects, props, thing, tileset
from tests.tools import require

HILL = """
    0S 0/ 1/ 2  2+
    0  0  1- 2  4
    0# 2  2  2# 4~
    0  0^ 0  0= 0E
    0  1  0  1  0
"""


@pytest.fixture(autouse=True, scope="module")
def _tiled():
    require("tiled")


@settings(max_examples=6, phases=[Phase.generate])
@given(board=dressed_boards())
def test_a_board_survives_being_saved_by_tiled(tmp_path_factory, board):
    folder = tmp_path_factory.mktemp("saved")
    write_board(board, folder / "ours.tmx")
    export(folder / "ours.tmx", folder / "theirs.tmx")
    assert "tiledversion" in (folder / "theirs.tmx").read_text("utf-8")
    assert contents(load_board(folder / "theirs.tmx")) == contents(board)


@pytest.mark.parametrize("name", ["templates.tmx", "infinite.tmx", "json-tileset.tmx"])
def test_tiled_reads_a_sample_as_we_do(tmp_path, name):
    export(CASES / name, tmp_path / name, "--detach-templates", "--embed-tilesets")
    assert reading(load_board(tmp_path / name)) == EXPECTED["reading"]


def test_tiled_keeps_what_the_templates_of_props_and_triggers_mean(tmp_path):
    create_project(tmp_path, ["highground"])
    placed = [thing(None, 16 + 32 * x, template=f"templates/prop_{prop}.tx") for x, prop in enumerate(PROPS)]
    trigger = thing(None, inside=props(show="late"), template="templates/trigger_round.tx")
    ground = tileset() + layer(",".join("1" * len(PROPS)), width=len(PROPS), height=1)
    ours = draft(tmp_path, ground, objects(*placed, name="late"), objects(trigger), width=len(PROPS))
    export(ours, tmp_path / "theirs.tmx", "--detach-templates")
    late = tuple(PropSpawn(prop, (x, 0)) for x, prop in enumerate(PROPS))
    board = load_board(tmp_path / "theirs.tmx")
    assert (board.triggers, board.all_props) == ((Trigger("round", 3, show=(0,)),), late)


def painted_tiles(path):
    """Return the tileset and the id of each cell's tile, for each layer."""
    return [
        [
            (used.tile.tileset.label, used.tile.id) if (used := layer.used_tiles.get(index)) else None
            for index in layer.cell_grid.cells.flat
        ]
        for layer in read_document(path, Files(), {}).tile_layers
    ]


def flattened(text):
    """Repaint a written map as an author would: flat numbers, and unlifted pieces and ways facing any way."""

    def repaint(match):
        tileset, tile = divmod(int(match[0]) - 1, 1000)
        row, height = divmod(tile, TILES_IN_ROW)
        if tileset == 0:
            return str(1001 + height)
        return str(1 + 1000 * tileset + TILES_IN_ROW * (row // 4 * 4 if tileset == 2 else row))

    return re.sub(r"(?s)(?<=csv\">).*?(?=</data>)", lambda data: re.sub(r"[1-9]\d*", repaint, data[0]), text)


def test_the_projects_automapping_and_commands_work_in_the_editor(tmp_path, monkeypatch):
    folder, log = tmp_path / "my maps", tmp_path / "commands.log"
    recorder = tmp_path / "record.py"
    recorder.write_text(f"import sys\nprint(*sys.argv[1:], sep='|', file=open({str(log)!r}, 'a'))")
    log.touch()
    # As from the desktop, where no virtual environment is on the PATH.
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "the player's folder"))
    monkeypatch.setattr(launcher, "_this_program", lambda: [sys.executable, str(recorder)])
    assert main(["new", str(folder)]) == 0
    board = sketch_board(HILL)
    write_board(
        replace(board, looks=Looks(pieces={(4, 0): "pine"}, stairs=board.looks.stairs)), folder / STARTER
    )
    wanted = painted_tiles(folder / STARTER)
    (folder / STARTER).write_text(flattened((folder / STARTER).read_text()))
    assert painted_tiles(folder / STARTER) != wanted

    with editing(folder / PROJECT, tmp_path / "home") as press_until:
        press_until(
            ["ctrl+m", "F5"], lambda: "play" in log.read_text() and painted_tiles(folder / STARTER) == wanted
        )
        press_until(["F6"], lambda: "check" in log.read_text())
    assert set(log.read_text().splitlines()) == {
        f"play|{folder / STARTER}|--reload",
        f"check|{folder / STARTER}",
    }
