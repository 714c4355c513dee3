"""Installing, replacing and removing packs."""

import shutil
from itertools import count

import pytest

from game.packs import installed
from game.packs.errors import PackError
from game.packs.installed import NamesakeError, all_packs, install, installed_folders, packs_folder, remove
from tests.sharing.small_packs import manifest, pack_files, tmx, tree, write_files, write_zip
from tests.tools import symlink

NEWER = pack_files() | {"one.tmx": tmx(title="Newer")}
del NEWER["maps/two.tmx"]


@pytest.fixture
def zipped(home, tmp_path):
    return lambda files: write_zip(tmp_path / "pack.zip", files)


def listing():
    return [(each.title, each.fault) for each in all_packs() if not each.shipped]


def test_the_same_zip_twice_is_one_pack(zipped):
    assert install(zipped(pack_files())) == install(zipped(pack_files()))
    assert listing() == [("The Road", "")]


@pytest.mark.parametrize("other", [{"author": "Bo"}, {"title": "The Road!"}, {"title": "../../nul"}])
def test_another_pack_of_the_same_file_name_or_title_goes_beside_it(zipped, other):
    first = install(zipped(pack_files()))
    before = tree(first)
    assert install(zipped(pack_files(**other))).parent == first.parent
    assert (tree(first), len(listing())) == (before, 2)


def test_a_namesake_replaces_a_pack_only_when_told_to(zipped):
    folder = install(zipped(pack_files()))
    before = tree(packs_folder())
    with pytest.raises(NamesakeError) as asked:
        install(zipped(NEWER))
    assert (asked.value.installed.folder, tree(packs_folder())) == (folder, before)
    assert install(zipped(NEWER), replacing=folder) == folder
    assert ("maps/two.tmx" in tree(folder), installed_folders()) == (False, [folder])
    assert install(zipped(pack_files()), keep_both=True) != folder
    assert b"Newer" in tree(folder)["one.tmx"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"pack.toml": "format = 2\ntitle = 'a'"}, "newer Highground"),
        ({"pack.toml": manifest(start="won.tmx")}, 'Did you mean "one.tmx"'),
        ({"content/units.toml": "[squad.units.a]\nhelth = 1"}, "helth"),
        ({"maps/two.tmx": "<map"}, "two.tmx: the file is damaged"),
        ({"maps/two.tmx": tmx(next="../../out.tmx")}, "leaves the pack"),
    ],
)
def test_a_broken_copy_never_takes_the_place_of_a_good_one(zipped, change, words):
    folder = install(zipped(pack_files()))
    before = tree(packs_folder())
    with pytest.raises(PackError, match=words) as refused:
        install(zipped(pack_files() | change), replacing=folder)
    assert tree(packs_folder()) == before
    assert str(packs_folder()) not in str(refused.value)


def test_an_install_that_is_killed_at_any_step_leaves_one_whole_pack(zipped, monkeypatch, tmp_path):
    folder = install(zipped(pack_files()))
    old, rename, moments = tree(folder), installed.rename, count()

    def watched(source, target):
        """Keep the disk as a kill before or after each step would leave it."""
        shutil.copytree(packs_folder(), tmp_path / f"moment {next(moments)}" / "packs")
        rename(source, target)
        shutil.copytree(packs_folder(), tmp_path / f"moment {next(moments)}" / "packs")

    with monkeypatch.context() as patch:
        patch.setattr(installed, "rename", watched)
        new = tree(install(zipped(NEWER), replacing=folder))
    outcomes = []
    for moment in sorted(tmp_path.glob("moment *")):
        monkeypatch.setenv("HIGHGROUND_HOME", str(moment))
        assert installed_folders() == list(packs_folder().iterdir()) == [packs_folder() / folder.name]
        outcomes.append(tree(packs_folder() / folder.name))
    assert outcomes == [old] * 3 + [new] * 3


def test_a_disk_that_refuses_the_last_step_gives_the_old_pack_back(zipped, monkeypatch):
    folder = install(zipped(pack_files()))
    before, rename = tree(packs_folder()), installed.rename

    def refusing(source, target):
        if source.name.startswith(installed.TEMPORARY):
            raise OSError(28, "No space left on device")
        rename(source, target)

    monkeypatch.setattr(installed, "rename", refusing)
    with pytest.raises(PackError, match="No space"):
        install(zipped(NEWER), replacing=folder)
    assert tree(packs_folder()) == before


def test_a_broken_pack_is_listed_with_its_reason_beside_the_others(home):
    write_files(packs_folder() / "a", pack_files(title="Good"))
    write_files(packs_folder() / "b", pack_files() | {"pack.toml": "title ="})
    write_files(packs_folder() / "c", pack_files(title="Torn") | {"one.tmx": "<map"})
    write_files(packs_folder() / "d", pack_files(title="Typo") | {"content/units.toml": "["})
    assert [(title, fault.partition(":")[0]) for title, fault in listing()] == [
        ("b", "pack.toml"),
        ("Good", ""),
        ("Torn", "one.tmx"),
        ("Typo", "content/units.toml"),
    ]


def test_removing_takes_only_what_was_installed(zipped, tmp_path):
    mine = write_files(tmp_path / "mine", pack_files())
    before = tree(mine)
    remove(install(zipped(pack_files())))
    symlink(packs_folder() / "linked", mine)
    remove(packs_folder() / "linked")
    with pytest.raises(PackError):
        remove(mine)
    assert (tree(packs_folder()), tree(mine)) == ({}, before)
