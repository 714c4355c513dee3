import io
import json
import sys
from dataclasses import replace

import pytest

from game.cli.main import main
from game.tiled.write.writer import write_board
from tests.sketch import sketch_board
from tests.tiled.sample_maps import CASES


@pytest.fixture
def saved(tmp_path):
    def save(board):
        write_board(board, tmp_path / "mine.tmx")
        return str(tmp_path / "mine.tmx")

    return save


def test_a_sound_map_prints_no_result(saved, capsys):
    path = saved(sketch_board("0S 0/ 1 1"))
    assert main(["check", path]) == 0
    assert capsys.readouterr() == ("", "")
    assert main(["check", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == []


def test_warnings_alone_pass(saved, capsys):
    path = saved(sketch_board("0S 0/ 0"))
    assert main(["check", path]) == 0
    results, messages = capsys.readouterr()
    assert results.startswith(f"{path}: warning: the ramp at (1, 0) leads nowhere")
    assert messages == "Checked 1 map: 0 errors, 1 warning.\n"


def test_json_gives_the_cell_that_tiled_shows(saved, capsys):
    path = saved(sketch_board("0S 0 4~", origin=(-20, 7)))
    assert main(["check", "--json", path]) == 1
    (report,) = json.loads(capsys.readouterr().out)
    assert "(-18, 7)" in report.pop("message")
    assert report == {"file": path, "level": "error", "code": "height-four", "tile": [-18, 7]}


def test_a_map_that_cannot_be_read_does_not_stop_the_rest(capsys):
    names = [str(CASES / "bad-05.tmx"), "no_such_map", str(CASES / "missing-image.tmx")]
    assert main(["check", "--json", *names]) == 1
    first, second, *rest = json.loads(capsys.readouterr().out)
    assert (first["file"], first["code"], first["tile"]) == (names[0], "unreadable", [5, 2])
    assert (second["file"], second["level"], second["tile"]) == (names[1], "error", None)
    assert "missing-image" in [report["code"] for report in rest]


def test_a_shipped_map_is_checked_by_name():
    assert main(["check", "tor"]) == 0


def test_a_hostile_name_stays_plain_text_on_any_console(saved, monkeypatch):
    board = sketch_board("0S 0 0E")
    name = "<b>\u9ad8{0}\nother.tmx: error: forged\x9b2J"
    path = saved(replace(board, spawns=(replace(board.spawns[0], name=name), board.spawns[1])))
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert main(["check", path]) == 0
    (line,) = console.buffer.getvalue().decode().splitlines()
    assert r'"<b>\u9ad8{0}\nother.tmx: error: forged\x9b2J"' in line
