"""A stranger's zip, and the zip that `pack` writes."""

import json
import os
import stat
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile, ZipInfo

import pytest
from PIL import Image

from game.cli.main import main
from game.packs import zips
from game.packs.errors import PackError
from game.packs.installed import install, packs_folder
from game.tiled.read.parse.images import FORMATS
from tests.sharing.small_packs import pack_files, tmx, tree, write_files, write_zip

PROJECT = json.dumps({"commands": [{"command": "harm"}], "extensionsPath": "art", "propertyTypes": []})


def refusal(zip_file):
    """Return why a zip is refused, having seen that it leaves nothing anywhere."""
    packs_folder().mkdir(parents=True, exist_ok=True)
    before = tree(zip_file.parent)
    with pytest.raises(PackError) as refused:
        install(zip_file)
    assert tree(zip_file.parent) == before
    return str(refused.value)


def files_of(folder):
    return {name: data.decode() for name, data in tree(folder).items() if data is not None}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        *((name, "outside") for name in ("../a.txt", "art/../../a.txt", "..\\a.txt", "/a.txt", "\\a.txt")),
        *((name, "outside") for name in ("C:/a.txt", "C:a.txt", "__MACOSX/../../a.txt", "../folder/")),
        *((name, "Windows") for name in ("nul", "art/CON.png", "aux/a.txt", "com1 .txt", "art./a.txt")),
        *((name, "Windows") for name in ("art/c:a.txt", "a?.txt", "a\x1b[2J.txt", "a\0.txt")),
        *((name, "same name") for name in ("ONE.tmx", "Maps/three.tmx", "maps", "maps\\two.tmx")),
        ("a/" * 100 + "a.txt", "longer"),
    ],
)
def test_a_name_that_is_not_safe_on_every_system(home, tmp_path, name, words):
    said = refusal(write_zip(tmp_path / "a.zip", pack_files() | {name: "x"}))
    assert words in said
    assert said.isprintable()


def test_a_link(home, tmp_path):
    link = ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "is a link" in refusal(
        write_zip(tmp_path / "a.zip", pack_files() | {link: "..", "art/a.txt": "x"})
    )


@pytest.mark.parametrize("spelling", ["{}", "./{}", "My pack/{}", "a/b/{}", "My pack\\{}"])
def test_zips_as_people_make_them(home, tmp_path, spelling):
    slash = "\\" if "\\" in spelling else "/"
    litter = dict.fromkeys((".DS_Store", "maps/Thumbs.db", ".git/config", "maps/", "one.tmx~"), "")
    files = {
        spelling.format(name.replace("/", slash)): data for name, data in (litter | pack_files()).items()
    }
    folder = install(write_zip(tmp_path / "A.ZIP", files | {"__MACOSX/My pack/._pack.toml": "x"}))
    assert files_of(folder) == pack_files()


def test_a_name_from_macos_keeps_its_accents(home, tmp_path):
    path = write_zip(tmp_path / "a.zip", pack_files() | {"cafe##.tmx": tmx()})
    path.write_bytes(path.read_bytes().replace(b"cafe##", "cafe\u0301".encode()))
    assert "caf\u00e9.tmx" in tree(install(path))


def test_nothing_that_could_run_is_unpacked(home, tmp_path):
    script = ZipInfo("run")
    script.external_attr = (stat.S_IFREG | 0o4755) << 16
    programs = dict.fromkeys(("extensions/a.js", "art/a.MJS", "a.exe", "a.bat", "a.tiled-session"), "x")
    files = pack_files() | programs | {script: "x", "a.Tiled-Project": PROJECT}
    folder = install(write_zip(tmp_path / "a.zip", files))
    assert files_of(folder) == pack_files() | {"run": "x", "a.Tiled-Project": '{"propertyTypes": []}'}
    assert not (folder / "run").stat().st_mode & (0o111 | stat.S_ISUID)


def test_too_many_files(home, tmp_path):
    files = pack_files() | {f"{number}/a.txt": "" for number in range(zips.MOST_FILES // 2)}
    assert "limit of 5000" in refusal(write_zip(tmp_path / "a.zip", files, ZIP_STORED))


def test_an_index_too_long_to_read(home, tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MOST_INDEX_MB", 1)
    files = pack_files() | {f".{number}" + "a" * 60_000: "" for number in range(20)}
    assert "limit of 5000" in refusal(write_zip(tmp_path / "a.zip", files))


def with_header(path, offset, value):
    """Overwrite some bytes of the last file's entry in a zip's index."""
    data = bytearray(path.read_bytes())
    at = data.rindex(b"PK\1\2") + offset
    data[at : at + len(value)] = value
    path.write_bytes(data)
    return path


def test_too_many_bytes_whether_or_not_the_zip_admits_to_them(home, tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MOST_MB", 1)
    path = write_zip(tmp_path / "a.zip", pack_files() | {"zeros.png": bytes(2**21)})
    assert "limit of 1 MB" in refusal(path)
    assert '"zeros.png" is damaged' in refusal(with_header(path, 24, (10).to_bytes(4, "little")))


def test_zips_that_cannot_be_read(home, tmp_path):
    path = tmp_path / "a.zip"
    assert "no such file" in refusal(path)
    assert "password" in refusal(with_header(write_zip(path, pack_files()), 8, b"\1"))
    assert "Deflate" in refusal(write_zip(path, pack_files(), ZIP_BZIP2))
    assert "no pack.toml" in refusal(write_zip(path, {"one.tmx": tmx()}))
    assert "more than one pack" in refusal(write_zip(path, {"a/pack.toml": "", "b/c/pack.toml": ""}))
    assert "a.tiled-project" in refusal(write_zip(path, pack_files() | {"a.tiled-project": "{"}))
    path.write_bytes(write_zip(path, pack_files()).read_bytes()[:-30])
    assert "cut short" in refusal(path)


def pack(folder, output):
    return main(["pack", str(folder), "-o", str(output)])


def test_pack_writes_the_same_zip_each_time_and_no_clutter(home, tmp_path, capsys):
    litter = (".git/HEAD", "a.tiled-session", "one.tmx~", "one.tmx.bak", "maps/.two.tmx.swp", "art/hill.psd")
    folder = write_files(tmp_path / "mine", pack_files() | dict.fromkeys(litter, "x"))
    write_files(folder, {"a.tiled-project": PROJECT})
    assert pack(folder, folder / "mine.zip") == 0
    assert "art/hill.psd" in capsys.readouterr().err
    first = (folder / "mine.zip").read_bytes()
    os.utime(folder / "one.tmx", (1e9, 1e9))
    (folder / "one.tmx").chmod(0o700)
    folder = folder.rename(tmp_path / "moved")
    assert pack(folder, folder / "mine.zip") == 0
    assert (folder / "mine.zip").read_bytes() == first
    with ZipFile(folder / "mine.zip") as archive:
        assert set(archive.namelist()) == {*pack_files(), "a.tiled-project"}
        assert b"harm" not in archive.read("a.tiled-project")
    assert main(["check", str(folder / "mine.zip")]) == 0


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"one.tmx": tmx(next="gone.tmx")}, "has errors"),
        ({"content/units.toml": "[squad"}, "content/units.toml"),
        ({"what?.txt": ""}, "Windows"),
        ({"one.tmx": tmx(next=".old/two.tmx"), ".old/two.tmx": tmx()}, '".old/two.tmx" is needed'),
    ],
)
def test_pack_leaves_the_last_zip_alone_rather_than_write_a_bad_one(tmp_path, capsys, change, words):
    if os.name == "nt" and "what?.txt" in change:
        pytest.skip("Windows has no such file")
    (tmp_path / "a.zip").write_text("the last one")
    assert pack(write_files(tmp_path / "mine", pack_files() | change), tmp_path / "a.zip") == 1
    assert words in capsys.readouterr().err
    assert (tmp_path / "a.zip").read_text() == "the last one"


def test_pack_writes_over_nothing_but_a_zip(tmp_path):
    folder = write_files(tmp_path, pack_files())
    assert pack(folder, folder / "one.tmx") == 1
    assert files_of(folder) == pack_files()


UNMEASURED_PICTURES = {
    "svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="32"/>',
    "xpm": b"/* XPM */",
    "xcf": b"gimp xcf",
    "lbm": b"FORM\0\0\0\0ILBM",
}


@pytest.mark.parametrize("kind", [*FORMATS, "TGA", *UNMEASURED_PICTURES])
def test_every_picture_that_a_map_can_load_is_packed_and_installed(home, tmp_path, kind):
    name = f"hill.{kind.lower()}"
    backdrop = f"<imagelayer name='hill'><image source='{name}'/></imagelayer></map>"
    files = pack_files() | {"one.tmx": tmx().replace("</map>", backdrop), "sketch.xcf": "gimp xcf"}
    folder = write_files(tmp_path / "mine", files | {name: UNMEASURED_PICTURES.get(kind, b"")})
    if kind not in UNMEASURED_PICTURES:
        Image.new("RGB", (64, 32)).save(folder / name, kind)
    assert pack(folder, tmp_path / "a.zip") == 0
    installed = tree(install(tmp_path / "a.zip"))
    assert installed[name] == (folder / name).read_bytes()
    assert "sketch.xcf" not in installed
