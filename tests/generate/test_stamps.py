"""The shipped stamps, and what happens to those that an author adds."""

import pytest

from game.generate import stamps
from game.generate.errors import GenerateError
from game.generate.generator import generate
from game.terms import Biome, BoardKind
from game.tiled.write.writer import write_board
from tests.generate.fairness import faults
from tests.sketch import sketch_board

SHIPPED = stamps.load_kit()
AWKWARD_STAMPS = {
    "a sealed room": "0+ 0+ 0+ 0+ 0+\n0+ 0 0 0 0+\n0+ 0 0 0 0+\n0+ 0+ 0+ 0+ 0+",
    "a platform with no way up": "2 2\n2 2",
    "a tower too sheer for a ladder": "3 3\n3 3",
    "an island": "0~ 0~ 0~ 0~\n0~ 0 0 0~\n0~ 0 0 0~\n0~ 0~ 0~ 0~",
    "a top with only a ledge": "1 1\n1 1\n0^ 0",
    "nothing to stand on": "0+ 0-",
}


def use_only(monkeypatch, stamp):
    others = tuple(other for other in SHIPPED if other.kind is not stamp.kind)
    monkeypatch.setattr(stamps, "load_kit", lambda: (stamp, *others))


def test_the_kit_has_a_dozen_stamps_and_none_over_three():
    assert len(SHIPPED) >= 12
    assert max(stamp.heights.max() for stamp in SHIPPED) <= 3


@pytest.mark.parametrize("stamp", SHIPPED, ids=lambda stamp: stamp.title)
def test_each_shipped_stamp_makes_a_fair_board(stamp, monkeypatch):
    use_only(monkeypatch, stamp)
    assert faults(generate(stamp.biome, stamp.kind, seed=1)) == []


@pytest.mark.parametrize("kind", [BoardKind.CLASSIC, BoardKind.PLACE])
@pytest.mark.parametrize("drawing", AWKWARD_STAMPS.values(), ids=list(AWKWARD_STAMPS))
def test_an_awkward_stamp_is_mended(drawing, kind, monkeypatch):
    use_only(monkeypatch, sketch_board(drawing, kind=kind))
    assert faults(generate(Biome.STEPPE, kind, seed=4)) == []


def test_a_stamp_saved_in_the_folder_is_used_in_the_local_art(tmp_path, monkeypatch):
    write_board(sketch_board("3+ 3- 3\n3 3 3", kind=BoardKind.PLACE, title="Plinth"), tmp_path / "plinth.tmx")
    use_only(monkeypatch, *stamps.load_kit(tmp_path))
    board = generate(Biome.MARSH, BoardKind.PLACE)
    assert board.title.startswith("Plinth")
    on_top = {piece for tile, piece in board.looks.pieces.items() if board.height(tile) == 3}
    assert on_top == {"standing_stone", "stump"}


@pytest.mark.parametrize(
    ("drawing", "complaint"), [("0 4", "no higher than 3"), ("0 " * 14, "13 tiles a side at most")]
)
def test_a_stamp_that_breaks_the_limits_is_refused_by_name(drawing, complaint, tmp_path):
    write_board(sketch_board(drawing), tmp_path / "mine.tmx")
    with pytest.raises(GenerateError, match=rf"mine\.tmx: .*{complaint}"):
        stamps.load_kit(tmp_path)


def test_the_largest_stamp_fits_the_least_board(monkeypatch):
    square = "\n".join(["0 " * stamps.LARGEST_STAMP] * stamps.LARGEST_STAMP)
    use_only(monkeypatch, sketch_board(square, kind=BoardKind.CAMP))
    assert faults(generate(Biome.COAST, BoardKind.CAMP, size=22)) == []


def test_a_kit_with_no_camp_says_what_to_add(monkeypatch):
    monkeypatch.setattr(stamps, "load_kit", tuple)
    with pytest.raises(GenerateError, match="no stamp has board = camp"):
        generate(Biome.STEPPE, BoardKind.CAMP)
