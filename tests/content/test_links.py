"""A campaign's links find their map however they are typed, and never leave the pack."""

import pytest

from game.content.links import resolve_link
from game.content.load.errors import ContentError, Place
from tests.tools import symlink


@pytest.fixture
def root(tmp_path):
    for name in ("pack/maps/one.tmx", "pack/Deep/Two.TMX", "outside.tmx"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path / "pack"


@pytest.mark.parametrize(
    "link", ["../Deep/Two.TMX", "..\\deep\\two.tmx", " ./../DEEP//two ", "../maps/../Deep/Two.tmx"]
)
def test_a_link_finds_its_map_however_it_is_typed(root, link):
    found = resolve_link(root, root / "maps", link, Place("one.tmx"))
    # As text, since Windows takes paths for equal whatever their case.
    assert found.relative_to(root).as_posix() == "Deep/Two.TMX"


@pytest.mark.parametrize("link", ["../../outside.tmx", "/outside.tmx", "C:\\maps\\one.tmx", "out.tmx"])
def test_a_link_cannot_leave_the_pack(root, link):
    if link == "out.tmx":
        symlink(root / "maps/out.tmx", root.parent / "outside.tmx")
    with pytest.raises(ContentError, match="leaves the pack"):
        resolve_link(root, root / "maps", link, Place("one.tmx"))


@pytest.mark.parametrize("link", ["two.tmx", "../Deep", "Two.TMX" * 99, "Deep/Two\0.TMX", "\0/Deep/Two.TMX"])
def test_a_missing_map_is_named_with_the_nearest(root, link):
    with pytest.raises(ContentError, match=r"one\.tmx: next: the pack has no map .* Did you mean"):
        resolve_link(root, root / "maps", link, Place("one.tmx").at("next"))
