import pytest

from game.tiled.read.loader import read_map
from tests.tiled.sample_maps import CASES, EXPECTED, FLAT, draft, layer, objects, props, thing, tileset

RAISED = tileset({"height": 2}) + layer("1,1,1")
GOAL = {"x": 0, "y": 0, "width": 64, "height": 32}

MISTAKES = {
    "hieght": (tileset({}, {"hieght": 1}) + layer("1,2,2"), "near-miss", '(1, 0), has a property "hieght"'),
    "elevation": (tileset() + layer("1,1,1", props(elevation=1)), "near-miss", '"height"'),
    "on the map": (props(boime="marsh") + FLAT, "near-miss", '"biome"'),
    "on a unit": (FLAT + objects(thing("unit", inside=props(team="enemy"))), "near-miss", '"side"'),
    "a misspelt type": (FLAT + objects(thing("landmrak")), "near-miss", '"landmark"'),
    "no type": (FLAT + objects(thing(None, inside=props(role="scout"))), "near-miss", '"unit"'),
    "cover on a layer": (tileset() + layer("1,1,1", props(cover="half")), "misplaced-property", "tiles"),
    "height on a tileset": (tileset(inside=props(height=2)) + layer("1,1,1"), "misplaced-property", "tiles"),
    "a lifted layer": (FLAT + layer("0,1,0", offsety=-16), "offset-layer", "no height"),
    "a lifted group": (FLAT + f"<group offsety='-16'>{layer('0,1,0')}</group>", "offset-layer", "no height"),
    "a shifted unit": (FLAT + objects(thing("unit"), offsetx=64), "offset-object", "(0, 0)"),
    "a turned goal": (FLAT + objects(thing("goal", **GOAL, rotation=90)), "rotated-object", "rotation"),
    "an aligned unit": (
        tileset(objectalignment="topleft") + layer("1,1,1") + objects(thing("unit", gid=1)),
        "object-alignment",
        "Alignment",
    ),
    "a goal between centres": (
        FLAT + objects(thing("goal", 1, 1, width=5, height=5)),
        "empty-zone",
        "no cell",
    ),
    "a piece as an object": (
        tileset({}, {"cover": "half"}) + layer("1,1,1") + objects(thing(None, 64, 32, gid=2)),
        "piece-as-object",
        "(1, 0)",
    ),
    "a painted unit": (tileset({}, {"type": "unit"}) + layer("1,1,2"), "unit-on-layer", "(2, 0)"),
    "a piece on a way": (
        tileset({"way": "ramp", "cover": "full"}) + layer("0,1,0"),
        "piece-on-way",
        "(1, 0)",
    ),
    "a piece in place of ground": (tileset({}, {"piece": "pine"}) + layer("1,2,1"), "no-ground", "(1, 0)"),
    "a missing image": (FLAT.replace("tiles.png", "lost.png"), "missing-image", "lost.png"),
}

HARMLESS = {
    "other games' properties": tileset({"weight": 1, "color": "red", "sound": "step"}) + layer("1,1,1"),
    "a slip on an unused tile": tileset({}, {"hieght": 1}) + layer("1,1,1"),
    "a lifted layer with a height": FLAT + layer("0,1,0", props(height=1), offsety=-16),
    "a lifted layer of pieces": tileset({}, {"cover": "half"}) + layer("1,1,1") + layer("0,2,0", offsety=-16),
    "units lifted onto their hill": RAISED + objects(thing("unit"), offsety=-40),
    "a turned point": FLAT + objects(thing("unit", inside="<point/>", rotation=45)),
    "other games' objects": FLAT + objects(thing("chest"), thing("door"), thing(None, name="note")),
}


@pytest.mark.parametrize(("body", "code", "words"), MISTAKES.values(), ids=list(MISTAKES))
def test_a_likely_mistake_is_pointed_out(tmp_path, body, code, words):
    (notice,) = read_map(draft(tmp_path, body)).warnings
    assert notice.code == code
    assert words in notice.message


@pytest.mark.parametrize("body", HARMLESS.values(), ids=list(HARMLESS))
def test_what_is_harmless_raises_no_alarm(tmp_path, body):
    assert read_map(draft(tmp_path, body)).warnings == ()


def test_no_way_of_saving_raises_an_alarm():
    assert [name for name in EXPECTED["same"] if read_map(CASES / name).warnings] == ["missing-image.tmx"]
