"""Damages a pack and its zip at random. The only allowed failure is a PackError of one line."""

import os
from contextlib import suppress
from random import Random
from zipfile import ZIP_DEFLATED, ZIP_STORED

from game.cli.check import check_pack
from game.packs.errors import PackError
from game.packs.installed import install, packs_folder, remove
from game.packs.pack_reader import PackReader
from game.tiled.read.titles import title_of
from game.tiled.write.project import TEMPLATES
from tests.sharing.small_packs import pack_files, write_files, write_zip
from tests.tiled.test_fuzz import ODD_VALUES, mutate, replace_one

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
ODD_TOML = [b"[]", b"{}", b"-1", b"1e999", b"nan", b"true", b'""', b"1979-05-27", b"[[1]]", b'"\\u0000"']
ODD_NAMES = [
    "..",
    ".",
    "",
    "/",
    "\\",
    "C:",
    "con",
    "maps",
    "PACK.TOML",
    "one.tmx",
    "\0",
    " ",
    "\u202e",
    "a" * 300,
]
FILES = {name: text.encode() for name, text in pack_files().items()} | {
    "content/units.toml": (TEMPLATES / "pack/content/slinger.toml").read_bytes(),
    "a.tiled-project": b'{"propertyTypes": [], "folders": ["."]}',
}


def odd_path(rng):
    return rng.choice("/\\").join(rng.choices(ODD_NAMES, k=rng.randint(1, 3)))


def damaged_text(rng, name, data):
    if not name.endswith(".toml") or rng.random() < 0.2:
        return mutate(rng, data)
    pattern, choose = rng.choice(
        [
            (rb"(?<= = )[^\n,}]+", lambda _: rng.choice(ODD_TOML)),
            (rb'(?<== ")[^"]*', lambda _: rng.choice([*ODD_VALUES, odd_path(rng).encode()])),
            (rb"[^\n]*\n", lambda old: rng.choice([b"", old * 2, old.upper()])),
        ]
    )
    return replace_one(rng, data, pattern, choose)


def test_a_damaged_pack_is_checked_or_refused(tmp_path):
    rng, checked = Random(1), 0
    for _ in range(ROUNDS):
        name = rng.choice(list(FILES))
        write_files(tmp_path, FILES | {name: damaged_text(rng, name, FILES[name])})
        assert title_of(tmp_path / "one.tmx").isprintable()
        with suppress(PackError):
            check_pack(PackReader(tmp_path), tmp_path)
            checked += 1
    assert 0 < checked < ROUNDS


def test_a_damaged_zip_is_installed_whole_or_not_at_all(home, tmp_path):
    rng, path, refusals = Random(2), tmp_path / "a.zip", []
    for _ in range(ROUNDS):
        extra = {odd_path(rng) + "x.txt"[: rng.choice([1, 5])]: b"x"} if rng.random() < 0.3 else {}
        data = bytearray(write_zip(path, FILES | extra, rng.choice([ZIP_STORED, ZIP_DEFLATED])).read_bytes())
        index = data.index(b"PK\1\2")
        for _ in range(0 if extra else rng.randint(1, 3)):
            at = rng.randrange(rng.choice([0, index]), len(data))
            data[at : at + 1] = rng.choice([b"\0", b"\xff", rng.randbytes(1), rng.randbytes(1), b""])
        path.write_bytes(data)
        try:
            remove(install(path))
        except PackError as error:
            refusals.append(str(error))
        assert set(tmp_path.rglob("*")) == {path, home, packs_folder()}
    assert 0 < len(refusals) < ROUNDS
    assert all(map(str.isprintable, refusals))
