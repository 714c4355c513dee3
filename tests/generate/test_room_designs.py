"""The shipped room designs, and what happens to those that an author adds."""

import pytest

from game.generate.dungeon import crawl, designs
from game.generate.dungeon.designs import Purpose, load_designs
from game.generate.errors import GenerateError
from game.generate.generator import generate
from game.terms import Biome, RulesName
from game.tiled.write.writer import write_board
from tests.generate.fairness import faults, props_of
from tests.sketch import sketch_board

SHIPPED = load_designs()
GUARDED = [design for design in SHIPPED if design.purpose is Purpose.GUARDED]


def drawn(drawing):
    return sketch_board(drawing, legend={"d": "door"}, biome=Biome.DUNGEON, rules=RulesName.DUNGEON)


def test_twenty_guarded_rooms_each_have_levels_and_a_great_chest():
    assert len({design.board.heights.tobytes() for design in GUARDED}) >= 20
    for design in GUARDED:
        assert len({design.board.height(tile) for tile in design.board.standable_tiles()}) > 1
        assert props_of(design.board, "great_chest")


@pytest.mark.parametrize("first", range(0, len(GUARDED), 4))
def test_the_shipped_designs_make_fair_dungeons_four_at_a_time(first, monkeypatch):
    kit = (GUARDED * 2)[first : first + 4]
    for purpose in (Purpose.ENTRANCE, Purpose.FINAL):
        ends = [design for design in SHIPPED if design.purpose is purpose]
        kit.append(ends[first // 4 % len(ends)])
    monkeypatch.setattr(crawl, "load_designs", lambda: kit)
    board = generate("dungeon", seed=1, size=48, foes=15)
    assert (len(props_of(board, "great_chest")), faults(board)) == (4, [])


def test_a_design_saved_in_the_folder_is_used(tmp_path, monkeypatch):
    write_board(drawn("0 0 0 0 0 \n 0d 0 0E 0 0d \n 0 0 0g 0 0"), tmp_path / "mine.tmx")
    (design,) = load_designs(tmp_path)
    ends = [each for each in SHIPPED if each not in GUARDED]
    monkeypatch.setattr(crawl, "load_designs", lambda: (design, *ends))
    assert len(props_of(generate("dungeon", foes=6), "gabion")) == 1


FAULTS = {
    "too few door sites":           "0d 0 0E",
    "not on the map's edge":        "0d 0 0 \n 0 0d 0 \n 0 0 0E",
    "no walk joins this door":      "0d 0E 1d",
    "to this unit":                 "0d 0 0d \n 1E 1 1",
    "neither walk nor jump out":    "1d 1E 1d \n 1 0 1",
    "has no Monster":               "0d 0 0d",
}  # fmt: skip


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_faulty_design_is_refused_by_name(complaint, tmp_path, monkeypatch):
    monkeypatch.setattr(
        designs, "load_stamps", lambda folder: {folder / "mine.tmx": drawn(FAULTS[complaint])}
    )
    with pytest.raises(GenerateError, match=rf"mine\.tmx: .*{complaint}"):
        load_designs(tmp_path)


@pytest.mark.parametrize(
    ("purpose", "complaint"),
    [(Purpose.ENTRANCE, "to be the entrance"), (Purpose.GUARDED, "add another"), (Purpose.FINAL, "a target")],
)
def test_a_kit_that_lacks_a_kind_of_room_says_what_to_add(purpose, complaint, monkeypatch):
    monkeypatch.setattr(
        crawl, "load_designs", lambda: [each for each in SHIPPED if each.purpose is not purpose]
    )
    with pytest.raises(GenerateError, match=complaint):
        generate("dungeon")
