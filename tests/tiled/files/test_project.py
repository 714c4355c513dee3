"""What Tiled's property panel shows is what the game reads, wherever Tiled keeps it."""

import json
import os
import shutil
from random import Random

import pytest

from game.assets import MAPS
from game.battle.map_watcher import MapWatcher
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, load_boards, read_map
from tests.packs import MANIFEST
from tests.tiled.comparing import contents
from tests.tiled.editor import export
from tests.tiled.sample_maps import CASES, FLAT, attributes, draft, layer, objects, props, thing, tileset
from tests.tiled.test_fuzz import mutate
from tests.tools import symlink

CLIFFS = tileset().replace("</tileset>", "<tile id='1' type='Cliff'/></tileset>") + layer("1,2,1")
TYPES_XML = """<objecttypes><objecttype name="Cliff" color="#000000">
<property name="height" type="int" default="2"/></objecttype></objecttypes>"""
TYPES_JSON = json.dumps([{"name": "Cliff", "properties": [{"name": "height", "type": "int", "value": 2}]}])


def class_(name, uses, **members):
    """A member is its value, or a dict of what Tiled saves about it."""
    kinds = {bool: "bool", int: "int", str: "string"}
    listed = [
        {"name": key, **(value if isinstance(value, dict) else {"type": kinds[type(value)], "value": value})}
        for key, value in members.items()
    ]
    return {"name": name, "type": "class", "members": listed} | ({"useAs": uses.split()} if uses else {})


def enum(name, values, flags=False):
    return {"name": name, "type": "enum", "storageType": "int", "values": values, "valuesAsFlags": flags}


def project(folder, *types, name="my", **more):
    path = folder / f"{name}.tiled-project"
    path.write_text(json.dumps({"folders": ["."], "propertyTypes": types} | more))
    return path


def typed(name, kind, value=None, propertytype=None, inside=""):
    given = {"name": name, "type": kind, "value": value, "propertytype": propertytype}
    return f"<properties><property{attributes(given)}>{inside}</property></properties>"


def with_tile(inside):
    return CLIFFS.replace("type='Cliff'/>", f">{inside}</tile>")


def heights(path):
    return load_board(path).heights.tolist()[0]


def warnings(path):
    return [(notice.code, notice.message) for notice in read_map(path).warnings]


def folder_in(parent, name):
    (parent / name).mkdir(parents=True)
    return parent / name


CLIFF = class_("Cliff", "tile", height=2)


def test_a_tiles_class_gives_its_height():
    loaded = read_map(CASES / "values" / "class-defaults" / "map.tmx")
    assert loaded.board.heights.tolist() == [[2, 0, 0, 0], [0] * 4] * 2
    assert loaded.warnings == ()


@pytest.mark.parametrize(
    ("file", "text", "reference"),
    [
        ("types.xml", TYPES_XML, "types.xml"),
        ("types.json", "\ufeff" + TYPES_JSON, "types.json"),
        ("data/types.xml", TYPES_XML.replace("\n", "\r\n"), "data\\types.xml"),
        ("objecttypes.xml", TYPES_XML, None),
        ("ObjectTypes.json", TYPES_JSON, None),
    ],
    ids=["xml", "json", "from Windows", "xml with no project", "json with no project"],
)
def test_object_types_count_as_classes(tmp_path, file, text, reference):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_bytes(text.encode())
    if reference:
        project(tmp_path, class_("Cliff", "tile", height=4), objectTypesFile=reference)
    assert heights(draft(tmp_path, CLIFFS)) == [0, 2, 0]


def test_object_types_that_the_project_has_left_behind_do_not_count(tmp_path):
    (tmp_path / "objecttypes.xml").write_text(TYPES_XML)
    project(tmp_path)
    assert heights(draft(tmp_path, CLIFFS)) == [0, 0, 0]


@pytest.mark.parametrize(
    ("defined", "body", "height"),
    [
        (CLIFF, CLIFFS.replace("type=", "class="), 2),
        (CLIFF, CLIFFS.replace("'Cliff'/>", f"'Cliff'>{props(Height=1)}</tile>"), 1),
        (CLIFF, CLIFFS.replace("'Cliff'/>", f"'Cliff'>{props(height='none')}</tile>"), 0),
        (CLIFF, CLIFFS.replace("Cliff", "cliff"), 0),
        (class_("Cliff", "object layer", height=2), CLIFFS, 0),
        (class_("Cliff", None, height=2), CLIFFS, 0),
        (class_("Up", "layer", height=3), FLAT + layer("0,1,0", **{"class": "Up"}), 3),
        (class_("Up", "layer", height=3), FLAT + layer("0,1,0", props(height=1), **{"class": "Up"}), 1),
        (class_("Up", "layer", height=3), FLAT + f"<group class='Up'>{layer('0,1,0')}</group>", 3),
    ],
    ids=[
        *("saved by 1.9", "the tile's own", "the tile's own none", "another name", "not for tiles"),
        *("only for properties in 1.8", "a layer", "the layer's own", "a group"),
    ],
)
def test_a_class_applies_where_tiled_applies_it(tmp_path, defined, body, height):
    project(tmp_path, defined)
    assert heights(draft(tmp_path, body)) == [0, height, 0]


def test_a_maps_class_gives_its_properties(tmp_path):
    project(tmp_path, class_("Crawl", "map", rules="dungeon", title="A crawl", briefing="Down.\r\n\r\nGo."))
    board = load_board(draft(tmp_path, props(title="Mine"), FLAT, **{"class": "Crawl"}))
    assert (board.rules, board.title, board.briefing) == ("dungeon", "Mine", "Down.\n\nGo.")


def test_a_tilesets_class_is_pointed_out_as_its_own_property_is(tmp_path):
    project(tmp_path, class_("Hills", "tileset", height=2))
    sheet = {"type": "tileset", "class": "Hills", "tilewidth": 64, "tileheight": 32, "image": "tiles.png"}
    (tmp_path / "set.tsj").write_text(json.dumps(sheet))
    path = draft(tmp_path, "<tileset firstgid='1' source='set.tsj'/>", layer("1,1,1"))
    assert [code for code, _ in warnings(path)] == ["misplaced-property"]


def inheriting(folder):
    """Write a unit to which its class, its tile, its template and itself each give one number fewer."""
    members = "".join(
        f"<property name='{name}' type='int' default='1'/>" for name in ("health", "move", "sight", "aim")
    )
    (folder / "objecttypes.xml").write_text(
        f"<objecttypes><objecttype name='unit' color='#000000'>{members}</objecttype></objecttypes>"
    )
    (folder / "set.tsx").write_text(tileset({"type": "unit", "move": 2, "sight": 2, "aim": 2}, firstgid=None))
    sheet = "<tileset firstgid='1' source='set.tsx'/>"
    (folder / "one.tx").write_text(
        f"<template>{sheet}{thing(None, inside=props(sight=3, aim=3), gid=1)}</template>"
    )
    unit = thing(None, inside=props(aim=4), template="one.tx")
    return draft(folder, sheet, layer("2,2,2", width=3, height=1), objects(unit))


def test_an_object_comes_before_its_template_its_tile_and_its_class(tmp_path):
    (spawn,) = load_board(inheriting(tmp_path)).spawns
    assert spawn.overrides == {"health": 1, "move": 2, "sight": 3, "aim": 4}


def test_tiled_ranks_the_template_and_the_tile_alike(tmp_path):
    ours, theirs = inheriting(folder_in(tmp_path, "ours")), folder_in(tmp_path, "theirs") / "map.tmx"
    # Its command line reads no project, so the class is left to the game.
    shutil.copy(ours.with_name("objecttypes.xml"), theirs.parent)
    export(ours, theirs, "--detach-templates", "--resolve-types-and-properties")
    assert load_board(theirs).spawns == load_board(ours).spawns


def test_an_object_of_another_class_takes_nothing_from_its_tiles_class(tmp_path):
    project(tmp_path, class_("Cliff", "tile object", health=9), class_("unit", "object", side="enemy"))
    (spawn,) = load_board(draft(tmp_path, CLIFFS, objects(thing("unit", gid=2)))).spawns
    assert (spawn.side, spawn.overrides) == ("enemy", {})


def test_the_games_own_project_changes_no_map(tmp_path):
    """That is why the game's packs, which lie under it, can do without it."""
    trigger = thing("trigger", inside=props(when="round", round=2, show="late"))
    zones = [thing(kind, 0, 0, width=32, height=32) for kind in ("landmark", "goal", "deploy")]
    things = objects(thing("unit"), thing("prop"), thing("trigger"), trigger, *zones)
    late = objects(thing("prop", 48, inside=props(prop_type="keg")), name="late")
    path = draft(tmp_path, FLAT, things, late)
    bare = read_map(path)
    for name in ("highground.tiled-project", "objecttypes.xml"):
        shutil.copy(MAPS / name, tmp_path)
    assert contents(load_board(path)) == contents(bare.board)
    assert read_map(path).warnings == bare.warnings


def test_a_default_does_not_hide_a_misspelt_property(tmp_path):
    project(tmp_path, class_("unit", "object", side="player", role=""), CLIFF)
    cliffs = CLIFFS.replace("'Cliff'/>", f"'Cliff'>{props(hieght=1)}</tile>")
    path = draft(tmp_path, cliffs, objects(thing("unit", inside=props(team="enemy", job="scout"))))
    assert [message.split()[-1] for _, message in warnings(path)] == ['"height"', '"side"', '"role"']


COVERS = enum("Cover", ["none", "half", "full"])


@pytest.mark.parametrize(
    ("defined", "saved", "cover"),
    [
        (COVERS, typed("cover", "int", 2, "Cover"), "full"),
        (COVERS, typed("cover", "int", 0, "Cover"), None),
        (COVERS, typed("cover", None, "Half", "Cover"), "half"),
        (enum("Cover", ["half", "full"], flags=True), typed("cover", "int", 2, "Cover"), "full"),
        (enum("Cover", ["half", "full"], flags=True), typed("cover", "int", 0, "Cover"), None),
    ],
)
def test_an_enum_reads_as_its_word(tmp_path, defined, saved, cover):
    project(tmp_path, defined)
    assert load_board(draft(tmp_path, with_tile(saved))).covers.get((1, 0)) == cover


def test_a_numbered_enum_reads_as_its_word_in_json_and_in_a_class(tmp_path):
    half = {"type": "int", "propertyType": "Cover", "value": 1}
    project(tmp_path, class_("Hedge", "tile", cover=half), COVERS)
    full = {"name": "cover", "type": "int", "propertytype": "Cover", "value": 2}
    tiles = [{"id": 0, "type": "Hedge"}, {"id": 1, "properties": [full]}]
    (tmp_path / "set.tsj").write_text(json.dumps({"tiles": tiles}))
    board = load_board(draft(tmp_path, "<tileset firstgid='1' source='set.tsj'/>", layer("1,2,0")))
    assert board.covers == {(0, 0): "half", (1, 0): "full"}


@pytest.mark.parametrize(
    ("types", "height"),
    [([enum("Level", ["low", "high"])], 1), ([enum("Level", ["2", "4"])], 4), ([], 1)],
    ids=["called by words", "called by numbers", "with no project"],
)
def test_a_height_from_an_enum_is_a_number(tmp_path, types, height):
    project(tmp_path, *types)
    assert heights(draft(tmp_path, with_tile(typed("height", "int", 1, "Level")))) == [0, height, 0]


def test_a_numbered_enum_that_has_lost_its_project_says_so(tmp_path):
    with pytest.raises(MapError, match="number 2 of Cover, which no Tiled project here defines"):
        load_board(draft(tmp_path, with_tile(typed("cover", "int", 2, "Cover"))))


@pytest.mark.parametrize("inside", ["", props(health=7)], ids=["its default", "its own"])
def test_a_member_with_one_of_the_games_names_is_pointed_out(tmp_path, inside):
    body = {"type": "class", "propertyType": "Body", "value": {}}
    project(tmp_path, class_("Stats", None, body=body), class_("Body", None, health=5, again=body, size=2))
    path = draft(
        tmp_path, FLAT, objects(thing("unit", inside=typed("stats", "class", None, "Stats", inside)))
    )
    ((code, message),) = warnings(path)
    assert (code, load_board(path).spawns[0].overrides) == ("misplaced-property", {})
    assert '"health" inside its property "stats"' in message


def test_a_member_that_is_plainly_the_authors_own_is_not(tmp_path):
    assert warnings(draft(tmp_path, with_tile(typed("hitbox", "class", None, "Box", props(height=32))))) == []


def test_a_file_property_counts_from_the_file_that_holds_it(tmp_path):
    project(tmp_path, class_("Part", "map", next={"type": "file", "value": "maps/end/last.tmx"}))
    nothing = typed("next_if_lost", "file", ".")
    board = load_board(draft(folder_in(tmp_path, "maps"), nothing, FLAT, **{"class": "Part"}))
    assert (board.next, board.next_if_lost) == ("end/last.tmx", "")


def test_a_reference_to_no_object_is_unset(tmp_path):
    assert load_board(draft(tmp_path, typed("next", "object", 0), FLAT)).next == ""


@pytest.mark.parametrize(
    "saved",
    [
        "<properties><property name='briefing'>One.\r\n\r\nTwo.</property></properties>",
        "<properties><property name='briefing' value=''>One.\n\nTwo.</property></properties>",
        "<properties><property name='briefing' value='One.&#13;&#10;&#13;&#10;Two.'/></properties>",
        props(briefing="One.\u2028\u2029Two."),
        typed("briefing", "list", inside="<item value='One.'/><item value=''/><item>Two.</item>"),
    ],
)
def test_text_keeps_its_paragraphs(tmp_path, saved):
    assert load_board(draft(tmp_path, saved, FLAT)).briefing == "One.\n\nTwo."


def test_a_briefing_is_read_whole(tmp_path):
    sample = load_board(CASES / "values" / "multiline" / "map.tmx")
    assert sample.briefing == 'Line one.\n\nLine two & "three".'
    long = "\n\n".join(f"Paragraph {number}." for number in range(2000))
    assert load_board(draft(tmp_path, props(briefing=long), FLAT)).briefing == long


def test_the_nearest_project_above_the_map_counts(tmp_path):
    (tmp_path / "set.tsx").write_text(CLIFFS.partition("<layer")[0])
    project(tmp_path, class_("Cliff", "tile", height=4))
    project(folder_in(tmp_path, "near"), CLIFF)
    body = "<tileset firstgid='1' source='../../set.tsx'/>" + layer("1,2,1")
    paths = [draft(folder_in(tmp_path, f"{name}/maps"), body) for name in ("near", "far")]
    assert [board.heights.max() for board in load_boards(paths)] == [2, 4]


def test_projects_in_one_folder_add_up(tmp_path):
    project(tmp_path, class_("Cliff", "tile", blocked=True), name="a")
    project(tmp_path, CLIFF, name="b")
    project(tmp_path, class_("Cliff", "tile", height=4), name="another folder's", folders=["other"])
    (tmp_path / "._a.tiled-project").write_bytes(b"\0\5\26\7")
    loaded = read_map(draft(tmp_path, CLIFFS))
    assert (loaded.board.heights.max(), loaded.board.blocked, loaded.warnings) == (2, {(1, 0)}, ())


def test_projects_that_disagree_are_pointed_out(tmp_path):
    project(tmp_path, CLIFF, class_("Unused", "tile", height=1), name="a")
    project(tmp_path, class_("Cliff", "tile", height=4), class_("Unused", "tile", height=2), name="b")
    path = draft(tmp_path, CLIFFS)
    ((code, message),) = warnings(path)
    assert (code, heights(path)) == ("several-projects", [0, 2, 0])
    assert 'a.tiled-project and b.tiled-project disagree about "Cliff"' in message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"propertyTypes": [', "damaged or cut short"),
        ("", "empty"),
        ('{"propertyTypes": 3}', "not laid out"),
        ("<map infinite='1'/>", "not laid out"),
        ('{"objectTypesFile": "gone.xml"}', "gone.xml.*no such file"),
    ],
)
def test_a_damaged_project_is_warned_of_and_in_a_pack_refused(tmp_path, text, cause):
    (tmp_path / "my.tiled-project").write_text(text)
    path = draft(tmp_path, CLIFFS)
    ((code, message),) = warnings(path)
    assert (code, heights(path)) == ("unread-project", [0, 0, 0])
    (tmp_path / "pack.toml").write_text(MANIFEST)
    with pytest.raises(MapError, match=cause) as refusal:
        load_board(path)
    assert message.endswith(str(refusal.value).rpartition(": ")[2])


def test_an_unusable_default_is_warned_of_and_in_a_pack_refused(tmp_path):
    project(tmp_path, class_("Cliff", "tile", height=96, side="north"))
    path = draft(tmp_path, CLIFFS)
    ((code, message),) = warnings(path)
    assert (code, heights(path)) == ("ignored-value", [0, 0, 0])
    assert 'the class "Cliff" in my.tiled-project sets height to "96"' in message
    (tmp_path / "pack.toml").write_text(MANIFEST)
    with pytest.raises(MapError, match='height is "96"'):
        load_board(path)


def test_a_number_that_nobody_filled_in_is_unset(tmp_path):
    (tmp_path / "pack.toml").write_text(MANIFEST)
    project(tmp_path, class_("unit", "object", health=0), class_("Battle", "map", deadline=0))
    loaded = read_map(draft(tmp_path, FLAT, objects(thing("unit")), **{"class": "Battle"}))
    assert (loaded.board.spawns[0].overrides, loaded.board.deadline, loaded.warnings) == ({}, None, ())


def test_a_pack_reads_no_project_outside_itself(tmp_path):
    outside, pack = project(tmp_path, CLIFF), folder_in(tmp_path, "pack")
    (pack / "pack.toml").write_text(MANIFEST)
    path = draft(pack, CLIFFS)
    ((code, message),) = warnings(path)
    assert (code, heights(path), "outside the pack" in message) == ("unread-project", [0, 0, 0], True)
    symlink(pack / outside.name, outside)
    with pytest.raises(MapError, match="links to a file outside the pack"):
        load_board(path)
    (pack / outside.name).unlink()
    project(pack, objectTypesFile="../types.xml")
    with pytest.raises(MapError, match=r"types\.xml: it is outside the pack"):
        load_board(path)


def test_reloading_watches_the_project_and_its_object_types(tmp_path):
    project(tmp_path, CLIFF)
    path = draft(tmp_path, CLIFFS)
    watcher = MapWatcher(path, read_map(path))
    project(tmp_path, objectTypesFile="types.xml")
    assert watcher.poll(1).board.heights.max() == 0
    (tmp_path / "types.xml").write_text(TYPES_XML)
    assert watcher.poll(1).board.heights.max() == 2


def test_a_project_damaged_at_random_loads_or_is_refused(tmp_path):
    stats = {"type": "class", "propertyType": "Stats", "value": {"inner": {"move": 2}}}
    cover = {"type": "int", "propertyType": "Cover", "value": 1}
    types = [
        class_("Cliff", "tile object", height=2, cover=cover),
        class_("unit", "object", side="enemy", stats=stats),
        class_("Stats", None, health=3, next={"type": "file", "value": "a.tmx"}),
        class_("Up", "layer map", height=1, next={"type": "file", "value": "a.tmx"}),
        COVERS,
    ]
    files = [project(tmp_path, *types, objectTypesFile="types.xml"), tmp_path / "types.xml"]
    files[1].write_text(TYPES_XML.replace("Cliff", "goal"))
    things = objects(thing("unit"), thing("goal", 0, 0, width=32, height=32), **{"class": "Up"})
    path, rng, messages = draft(folder_in(tmp_path, "maps"), CLIFFS, things), Random(1), []
    for number in range(rounds := int(os.environ.get("FUZZ_ROUNDS", "30")) * 4):
        if number == rounds // 2:
            (tmp_path / "pack.toml").write_text(MANIFEST)
        victim = rng.choice(files)
        sound = victim.read_bytes()
        victim.write_bytes(mutate(rng, mutate(rng, sound)))
        try:
            messages += [message for code, message in warnings(path) if code == "unread-project"]
        except MapError as error:
            messages.append(str(error))
        victim.write_bytes(sound)
    assert 0 < len(messages) < rounds
    assert all(message.isprintable() and len(message) < 1000 for message in messages)
