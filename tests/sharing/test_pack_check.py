"""`highground check PACK`."""

import json
from pathlib import Path

import pytest

from game.cli.main import main
from tests.sharing.small_packs import (
    SLINGER,
    deploy,
    manifest,
    pack_files,
    tmx,
    trigger,
    unit,
    write_files,
    write_zip,
)

TWO = "maps/two.tmx"
PAIR = (unit("Wren", 0), unit("Bo", 1, unit_type="slinger"))
FORK = tmx(unit("Wren", 0), trigger(when="round", round=2, next="three.tmx"), next=TWO)
BROKEN_FORK = FORK.replace("three", "maps/too")

CASES = {
    "clean": ({}, []),
    "links as people type them": ({"one.tmx": tmx(next=" MAPS\\Two ")}, []),
    "a missing start": (
        {"pack.toml": manifest(start="on.tmx")},
        [("pack.toml", "broken-link", '"one.tmx"?')],
    ),
    "a missing next": ({"one.tmx": tmx(next="two.tmx")}, [("one.tmx", "broken-link", f'"{TWO}"?')]),
    "a missing next_if_lost": (
        {TWO: tmx(deploy(1), next_if_lost="one.tmx")},
        [(TWO, "broken-link", '"../one.tmx"?')],
    ),
    "a trigger's missing next": ({"one.tmx": BROKEN_FORK}, [("one.tmx", "broken-link", '"fork": next')]),
    "a nameless trigger's missing next": (
        {"one.tmx": BROKEN_FORK.replace("fork", "")},
        [("one.tmx", "broken-link", "trigger number 1: next")],
    ),
    "a link out": ({"one.tmx": tmx(next="../one.tmx")}, [("one.tmx", "broken-link", "leaves the pack")]),
    "a map never reached": ({"a/b/Spare.TMX": tmx()}, [("a/b/Spare.TMX", "unreached-map", "never")]),
    "a map reached by a trigger": ({"one.tmx": FORK, "three.tmx": tmx()}, []),
    "a map reached by losing": ({"one.tmx": tmx(next=TWO, next_if_lost="three"), "three.tmx": tmx()}, []),
    "a circle": ({TWO: tmx(deploy(1), next="../one.tmx")}, [(TWO, "no-end", "no end")]),
    "a circle left only by losing": (
        {"one.tmx": tmx(next="one.tmx", next_if_lost=TWO)},
        [("one.tmx", "no-end", "no end")],
    ),
    "a circle left by a trigger": ({"one.tmx": FORK, TWO: tmx(next="../one"), "three.tmx": tmx()}, []),
    "a small deploy zone": (
        {"one.tmx": tmx(*PAIR, next=TWO), TWO: tmx(deploy(1))},
        [(TWO, "small-deploy", "1 free tile, for a party of up to 2")],
    ),
    "one of the party placed by name": (
        {"one.tmx": tmx(*PAIR, next=TWO), TWO: tmx(deploy(1), unit("WREN", 2))},
        [],
    ),
    "a party that outgrows a zone": (
        {TWO: tmx(deploy(1), unit("Bo", 2), next="../three"), "three.tmx": tmx(deploy(1))},
        [("three.tmx", "small-deploy", "up to 2")],
    ),
    "a type that the next rules lack": (
        {"one.tmx": tmx(*PAIR, next=TWO), TWO: tmx(deploy(2), rules="dungeon")},
        [(TWO, "rules-differ", "[dungeon.units.slinger]")],
    ),
    "a type under both rules": (
        {
            "one.tmx": tmx(*PAIR, next=TWO),
            TWO: tmx(deploy(2), rules="dungeon"),
            "content/more.toml": SLINGER.replace("squad", "dungeon"),
        },
        [],
    ),
    "links and no start": ({"pack.toml": manifest(start="")}, [("pack.toml", "no-start", "one.tmx")]),
    "only skirmishes": ({"pack.toml": manifest(start=""), "one.tmx": tmx()}, []),
    "a torn map hides no other fault and invents none": (
        {"one.tmx": "<map", TWO: tmx(next="gone")},
        [("one.tmx", "unreadable", "damaged"), (TWO, "broken-link", "gone")],
    ),
    "bad content is told once": ({"content/more.toml": "[squad.unit.a]"}, [(".", "unreadable", '"units"?')]),
    "what is not a map of the pack": (
        {
            **dict.fromkeys(
                ("templates/a.tmx", "AutoMap/a.tmx", "walls.tmx", "._one.tmx", "inner/a.tmx"), "x"
            ),
            "rules.txt": "# Walls\r\n.\\walls.tmx\r\n",
            "inner/pack.toml": manifest(),
        },
        [],
    ),
}


def findings(capsys, pack):
    status = main(["check", str(pack), "--json"])
    reports = json.loads(capsys.readouterr().out)
    assert status == any(report["level"] == "error" for report in reports)
    return [
        (Path(each["file"]).relative_to(pack).as_posix(), each["code"], each["message"]) for each in reports
    ]


@pytest.mark.parametrize(("change", "expected"), CASES.values(), ids=list(CASES))
def test_a_folder_and_its_zip_have_the_same_findings(tmp_path, capsys, change, expected):
    found = findings(capsys, write_files(tmp_path / "mine", pack_files() | change))
    assert [each[:2] for each in found] == [each[:2] for each in expected]
    assert all(wanted[2] in each[2] for each, wanted in zip(found, expected, strict=True)), found
    assert findings(capsys, write_zip(tmp_path / "mine.ZIP", pack_files() | change)) == found


def test_a_folder_with_no_pack_or_no_maps(tmp_path, capsys):
    assert "no pack.toml" in findings(capsys, tmp_path)[0][2]
    assert findings(capsys, write_files(tmp_path, {"pack.toml": manifest(start="")}))[0][1] == "no-maps"


def test_one_map_of_a_pack_has_its_own_links_checked(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, pack_files() | {"one.tmx": tmx(next="two.tmx")}) / "maps")
    assert main(["check", "../one.tmx"]) == 1
    assert f'Did you mean "{TWO}"?' in capsys.readouterr().out


@pytest.mark.parametrize("command", [["check"], ["play"], ["pack", "-o", "a.zip"]], ids=lambda each: each[0])
@pytest.mark.parametrize(
    "change",
    [
        {"content/more.toml": '[squad.units."\\u001b[2J\\u009b"]'},
        {"pack.toml": manifest(start="\\u009b2J\\u202e")},
        {"one.tmx": tmx(unit("\x9b2J\n", 7))},
    ],
    ids=["content", "manifest", "map"],
)
def test_a_packs_text_cannot_drive_the_terminal(tmp_path, capsys, monkeypatch, command, change):
    monkeypatch.chdir(write_files(tmp_path, pack_files() | change))
    assert main([*command, "."]) == 1
    said = "".join(capsys.readouterr())
    assert "\\x9b" in said
    assert all(line.isprintable() for line in said.split("\n"))


def test_a_content_file_stands_for_its_pack(tmp_path, capsys):
    write_files(tmp_path, pack_files() | {"content/more/a.toml": "[squad.units.a]\nhelth = 1"})
    assert main(["check", str(tmp_path / "content/more/a.toml")]) == 1
    assert 'Did you mean "health"?' in capsys.readouterr().out


@pytest.mark.parametrize("name", ["road", "road.zip", "road/pack.toml"])
def test_a_command_for_one_map_does_not_call_a_pack_damaged(tmp_path, capsys, name):
    write_files(tmp_path / "road", pack_files())
    write_zip(tmp_path / "road.zip", pack_files())
    assert main(["simulate", str(tmp_path / name)]) == 1
    assert "takes one map" in capsys.readouterr().err
