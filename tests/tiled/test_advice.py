"""Following what `check` advises about a near miss gives a valid map."""

import pytest

from game.tiled.read.loader import read_map
from tests.packs import MANIFEST
from tests.tiled.sample_maps import CASES, FLAT, draft, layer, objects, props, thing, tileset

HOLDERS = {
    "map": lambda given: props(**given) + FLAT,
    "layer": lambda given: tileset() + layer("1,1,1", props(**given)),
    "tile": lambda given: tileset({}, given) + layer("1,2,1"),
    "unit": lambda given: FLAT + objects(thing("unit", inside=props(**given))),
    "prop": lambda given: FLAT + objects(thing("prop", inside=props(**given))),
}
# What has the property, its name and value, the advice, and the name and value once that is followed.
ADVISED = [
    ("unit", "aimm", 70, 'Rename it "aim"', "aim", 70),
    ("unit", "behavior", "guard", 'Rename it "ai"', "ai", "guard"),
    ("unit", "behavior", "patrol", 'Replace it with "ai", set to "guard"', "ai", "guard"),
    ("unit", "speed", "fast", 'Replace it with "move", set to a whole number from 0 to 99', "move", 5),
    ("unit", "team", "red", 'Replace it with "side", set to player or enemy', "side", "enemy"),
    ("unit", "enemy", "true", 'Replace it with "side", set to enemy', "side", "enemy"),
    ("unit", "unittype", "Hedge Mage", 'Rename it "unit_type"', "unit_type", "Hedge Mage"),
    ("unit", "unittype", "gobbo", 'Replace it with "unit_type", set to "goblin"', "unit_type", "goblin"),
    ("prop", "proptype", "kegs", 'Replace it with "prop_type", set to "keg"', "prop_type", "keg"),
    ("tile", "ramp", "true", 'Replace it with "way", set to ramp', "way", "ramp"),
    ("tile", "walkable", "false", 'Replace it with "blocked", set to true', "blocked", "true"),
    ("tile", "collision", "box", 'Replace it with "blocked", set to true or false', "blocked", "true"),
    ("layer", "heigt", 9, 'Replace it with "height", set to a whole number from 0 to 4', "height", 4),
    ("map", "ruleset", "chess", 'Replace it with "rules", set to squad or dungeon', "rules", "squad"),
]


def messages(folder, body):
    return [notice.message for notice in read_map(draft(folder, body)).warnings]


@pytest.mark.parametrize(("holder", "name", "value", "advice", "ours", "mended"), ADVISED)
def test_advice_suits_the_value(tmp_path, holder, name, value, advice, ours, mended):
    (tmp_path / "pack.toml").write_text(MANIFEST)
    (message,) = messages(tmp_path, HOLDERS[holder]({name: value}))
    assert message.endswith(advice)
    assert messages(tmp_path, HOLDERS[holder]({ours: mended})) == []


@pytest.mark.parametrize(
    ("holder", "given"),
    [
        ("unit", {"aims": "the gate"}),
        ("unit", {"powers": "flight"}),
        ("unit", {"rops": "hemp"}),
        ("unit", {"routes": "north"}),
        ("unit", {"enemy": "false"}),
        ("tile", {"covers": 3}),
        ("tile", {"block": "stone"}),
        ("layer", {"cover": "grass"}),
        ("map", {"explorer": "Ada"}),
    ],
    ids=str,
)
def test_a_value_that_the_game_could_not_take_shows_a_property_to_be_the_authors(tmp_path, holder, given):
    assert messages(tmp_path, HOLDERS[holder](given)) == []


def test_a_guard_is_not_told_to_aim():
    assert read_map(CASES / "values" / "ai-near-miss" / "map.tmx").warnings == ()


def test_two_properties_are_not_given_one_name(tmp_path):
    assert len(messages(tmp_path, HOLDERS["unit"]({"hp": 3, "helth": 4}))) == 1


LANDMARK = thing("landmark", 0, 0, width=32, height=32)


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        (FLAT + objects(thing("spawn")), 'Set its type to "unit"'),
        (FLAT + objects(thing("Goblin", inside=props(side="enemy", role="scout"))), 'its type to "unit"'),
        (FLAT + objects(thing("spawn", y=99)), "Move it to free ground"),
        (FLAT + objects(thing("unit"), thing("spawn")), "Move it to free ground"),
        (FLAT + objects(thing("spawn", inside=props(side="red"))), 'Set its "side" to player or enemy'),
        (FLAT + objects(thing("gaol", inside="<point/>")), "Draw it as a rectangle over some cells"),
        (FLAT + objects(LANDMARK, LANDMARK.replace("landmark", "tor")), "Remove the other landmark"),
        (HOLDERS["tile"]({"solid": "true"}) + objects(thing("unit", 48)), "such as the one at (1, 0)"),
    ],
    ids=["enough", "own class", "off the board", "taken", "bad value", "a point", "a second", "under a unit"],
)
def test_advice_names_every_step(tmp_path, body, ending):
    (message,) = messages(tmp_path, body)
    assert message.endswith(ending)


def test_a_property_of_a_terrain_is_pointed_out(tmp_path):
    terrain = f"<wangsets><wangset><wangcolor name='hill'>{props(height=2)}</wangcolor></wangset></wangsets>"
    (message,) = messages(tmp_path, tileset(inside=terrain) + layer("1,1,1"))
    assert message.startswith('the terrain "hill" of tileset "set" has a property "height"')
