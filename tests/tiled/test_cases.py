import subprocess
import sys

import pytest

from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from tests.tiled.comparing import reading
from tests.tiled.sample_maps import CASES, EXPECTED

REFUSED = EXPECTED["refused"]


@pytest.mark.parametrize("name", EXPECTED["same"])
def test_every_way_of_saving_one_board_reads_alike(name):
    assert reading(load_board(CASES / name)) == EXPECTED["reading"]


@pytest.mark.parametrize("name", REFUSED, ids=[case["fault"] for case in REFUSED.values()])
def test_a_bad_file_is_refused_in_one_line_that_names_its_fault(name):
    with pytest.raises(MapError) as refusal:
        load_board(CASES / name)
    message = str(refusal.value)
    assert message.isprintable()
    assert [word for word in [name, *REFUSED[name]["message_has"]] if word not in message] == []


def test_sources_are_every_file_that_a_map_depends_on():
    def sources(name):
        return {path.relative_to(CASES).as_posix() for path in read_map(CASES / name).sources} - {name}

    assert sources("json-tileset.tmx") == {"sets/json-tileset.tsj", "tiles.png"}
    assert sources("templates.tmx") == {"sets/templates-0.tx", "sets/templates-1.tx", "tiles.png"}
    assert sources("missing-image.tmx") == {"gone.png"}


def test_a_refusal_names_the_missing_file_among_its_sources():
    with pytest.raises(MapError) as refusal:
        load_board(CASES / "bad-11.tmx")
    assert refusal.value.sources == {CASES / "bad-11.tmx", CASES / "gone.tsx"}


def test_an_infinite_map_keeps_its_origin():
    assert load_board(CASES / "infinite.tmx").origin == (-19, -3)


def test_loading_prints_nothing(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT")
    script = f"from game.tiled.read.loader import load_board; load_board({str(CASES / 'clean.tmx')!r})"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
