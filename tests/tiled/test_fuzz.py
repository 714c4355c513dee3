"""Damages the sample maps at random. The only allowed failure is a MapError of one line."""

import os
import re
import shutil
from random import Random

import pytest

from game.tiled.errors import MapError
from game.tiled.read.loader import read_map
from tests.tiled.sample_maps import CASES, EXPECTED

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "30"))
ODD_VALUES = [
    *(b"", b" ", b"-1", b"0", b"1", b"2.5", b"1e400", b"nan", b"4294967296", b"9" * 5000, b"true", b"none"),
    *(b"unit", b"landmark", b"class", b"zstd", b"base64", b".", b"..", b"&#10;", b"\\u0000", b"\\ud800"),
    "\u202e\u0663\u00b2".encode(),
]
ODD_JSON = [b"null", b"[]", b"{}", b"[[1]]", b'{"a": 1}', b"1e999", b"true", b'"x"']
TAGS = [b"tile", b"data", b"chunk", b"layer", b"group", b"object", b"image", b"polygon", b"tileset", b"map"]


def replace_one(rng, data, pattern, choose):
    matches = list(re.finditer(pattern, data))
    if not matches:
        return data
    match = rng.choice(matches)
    return data[: match.start()] + choose(match[0]) + data[match.end() :]


def mutate(rng, data):
    pattern, choose = rng.choice(
        [
            (rb'(?<==")[^"]*|(?<=: ")[^"]*', lambda _: rng.choice(ODD_VALUES)),
            (rb'(?<==")[-0-9.]+', lambda _: rng.choice(ODD_VALUES[:10])),
            (rb' \w+="[^"]*"', lambda _: b""),
            (rb"[0-9]+(?=,)", lambda _: rng.choice(ODD_VALUES + ODD_JSON)),
            (rb"<\w+[^<>]*/>", lambda old: rng.choice([b"", old * 2, b"<%s/>" % rng.choice(TAGS)])),
            (rb"(?s)<(?!map)(\w+)[^<>]*[^/]>.*?</\1>", lambda old: rng.choice([b"", old * 2])),
            (rb"(?<=<)\w+(?=[^<>]*/>)", lambda _: rng.choice(TAGS)),
            (rb"(?s)\[[^\[\]]*\]|\{[^{}]*\}", lambda _: rng.choice(ODD_JSON)),
            (rb"(?s).{1,40}", lambda old: rng.choice([b"", rng.randbytes(3), old[::-1]])),
        ]
    )
    return replace_one(rng, data, pattern, choose)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return shutil.copytree(CASES, tmp_path_factory.mktemp("fuzz") / "cases")


@pytest.mark.parametrize("name", EXPECTED["same"])
def test_a_damaged_map_loads_or_is_refused(cases, name):
    rng = Random(name)
    files = sorted(path for path in read_map(cases / name).sources if path.suffix != ".png")
    refusals = []
    for _ in range(ROUNDS):
        victim = rng.choice(files)
        sound = damaged = victim.read_bytes()
        for _ in range(rng.randint(1, 3)):
            damaged = mutate(rng, damaged)
        victim.write_bytes(damaged)
        try:
            read_map(cases / name)
        except MapError as error:
            refusals.append(str(error))
        victim.write_bytes(sound)
    assert 0 < len(refusals) < ROUNDS
    assert all(message.isprintable() and name in message and len(message) < 1000 for message in refusals)
