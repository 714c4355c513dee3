"""Bad content gets one line: the file, the id, the key, and the nearest valid word."""

import os
from random import Random

import pytest
from PIL import Image

from game.api import Battle, MapError, load_board
from game.content import limits
from game.content.load.errors import ContentError
from game.content.packs import read_pack
from tests.content.test_packs import map_in
from tests.packs import EVERYTHING, SLINGER, write_pack
from tests.sketch import sketch_board
from tests.tools import symlink

UNIT, STONE = "[squad.units.slinger]", "[squad.abilities.heavy_stone]"

# What is typed in place of what, and the words that the refusal must hold.
SLIPS = {
    "a unit's key":      ("health", "helth", [UNIT, "helth", '"health"']),
    "an ability's key":  ("cooldown", "cool_down", [STONE, "cool_down", '"cooldown"']),
    "an effect's key":   ("tiles = 1", "tile = 1", [STONE, "effects[2].tile", '"tiles"']),
    "a status's key":    ("move = -2", "mov = -2", ["[squad.statuses.winded]", "mov", '"move"']),
    "an effect":         ('"push"', '"psh"', [STONE, "effects[2].do", '"push"']),
    "no do":             ('do = "push", ', "", [STONE, "effects[2].do", "missing"]),
    "a missing key":     ('amount = "1d2+1", ', "", [STONE, "effects[1].amount", "missing"]),
    "a target":          ('"enemy"', '"enemies"', [STONE, "target", '"enemy"?']),
    "a like":            ('"shooter"', '"shoter"', [UNIT, "like", '"shooter"']),
    "an ability's id":   ('["heavy_stone"]', '["heavy_ston"]', [UNIT, "abilities[1]", '"heavy_stone"']),
    "a status's id":     ('status = "winded"', 'status = "windy"', [STONE, "effects[3].status", '"winded"']),
    "a spawn's id":      ('"push", tiles = 1', '"spawn", unit = "hund"', [STONE, "unit", '"hound"']),
    "an icon":           ("range = 4", 'icon = "shot"', [STONE, "icon", '"shoot"']),
    "a placeholder":     ("range = 4", 'log = "{unit} hits {taget}"', [STONE, "log", '"target"']),
    "a ruleset":         ("squad.statuses", "sqad.statuses", ["sqad", '"squad"']),
    "a table":           ("squad.statuses", "squad.status", ["status", '"statuses"']),
    "dice":              ("1d2+1", "1d", [STONE, "amount", '"2d4+1"']),
    "too many dice":     ("1d2+1", "999d999", [STONE, "amount", "limits"]),
    "no sides":          ("1d2+1", "1d0", [STONE, "amount", "limits"]),
    "a fraction":        ("health = 6", "health = 6.5", [UNIT, "health", "whole number"]),
    "true for a number": ("health = 6", "health = true", [UNIT, "health", "whole number"]),
    "no health":         ("health = 6", "health = 0", [UNIT, "health", "from 1 to"]),
    "not a number":      ("health = 6", "health = nan", [UNIT, "health", "whole number"]),
    "a huge area":       ("range = 4", "area = 500", [STONE, "area", "0 to 8"]),
    "a number for text": ('"Slinger"', "7", [UNIT, "title", "text"]),
    "a null in text":    ('"Slinger"', '"a\\u0000"', [UNIT, "title", "control"]),
    "a word for a truth": ("range = 4", 'ends_turn = "no"', [STONE, "ends_turn", "true, false"]),
    "a key twice":       ("health = 6", "health = 6\nHealth = 7", [UNIT, "health", "twice"]),
    "a no-break space":  ("health = 6", "health =\u00a06", ["line 5", "no-break space"]),
    "curly quotes":      ('"shooter"', "\u201cshooter\u201d", ["line 3", "curly"]),
    "old Mac line ends": ("\nhealth = 6\n", "\rhelth = 6\r", [UNIT, '"health"']),
    "bad TOML":          ("health = 6", "health 6", ["line 5"]),
    "like itself":       ('"shooter"', '"slinger"', [UNIT, "like", "slinger > slinger"]),
    "a loop of like":    ('"shooter"', '"b"\n[squad.units.b]\nlike = "slinger"', [UNIT, "> b > slinger"]),
    "no ruleset":        ("squad.statuses", "statuses", ['"squad.statuses"']),
    "an empty figure":   ("art/slinger.png", "", [UNIT, "figure"]),
    "idle terrain":      ('"push", tiles = 1', '"terrain"', [STONE, "effects[2]", "changes nothing"]),
    "a long stance":     ('"winded", rounds = 1', '"hunkered", rounds = 2', [STONE, "rounds"]),
    "a default's role":  ("aim = -15", '[squad.defaults.enemy]\nbrute = "slinger"', ["brute", "role"]),
    "an item's id":      ("aim = -15", "[squad.items.side]", ["[squad.items.side]", "Choose another"]),
    "a role, and no more": ('like = "shooter"', 'role = "shooter"', [UNIT, "move", "missing"]),
    "a reserved id":     ("heavy_stone", "move", ["[squad.abilities.move]", "Choose another"]),
    "a fixed rule":      ("heavy_stone", "melee", ["[squad.abilities.melee]", "target", "fixed rule"]),
    "a promotion's id":  ("winded", "lookout", ["[squad.statuses.lookout]", "promotions"]),
    "a missing picture": ("slinger.png", "slingr.png", [UNIT, "figure", '"art/slinger.png"']),
    "a built-in look":   ("art/slinger.png", "squad_enemy_brut", [UNIT, "figure", '"squad_enemy_brute"']),
    "a path upward":     ("art/slinger.png", "../art/slinger.png", [UNIT, "figure", "leaves the pack"]),
    "an absolute path":  ("art/slinger.png", "/art/slinger.png", [UNIT, "figure", "leaves the pack"]),
    "a drive":           ("art/slinger.png", "C:/slinger.png", [UNIT, "figure", "leaves the pack"]),
    "no picture":        ("art/slinger.png", "pack.toml", [UNIT, "figure", "PNG"]),
}  # fmt: skip


def refusal_of(manifest):
    with pytest.raises(ContentError) as refusal:
        read_pack(manifest, set())
    return str(refusal.value)


@pytest.mark.parametrize(("right", "wrong", "words"), SLIPS.values(), ids=list(SLIPS))
def test_a_slip_is_named(tmp_path, right, wrong, words):
    assert right in SLINGER
    message = refusal_of(write_pack(tmp_path, SLINGER.replace(right, wrong)))
    assert message.startswith("content/things.toml: ")
    assert [word for word in words if word not in message] == [], message


def test_a_map_is_refused_in_one_line_for_its_packs_fault(tmp_path):
    write_pack(tmp_path, SLINGER.replace("health", '"hel\\nth"'))
    with pytest.raises(MapError, match=r'things\.toml: \[squad\.units\.slinger\] .*"health"') as refusal:
        load_board(map_in(tmp_path))
    assert "\n" not in str(refusal.value)


MANIFESTS = {
    "no format": ('title = "a"', "format: this key is missing"),
    "no title": ("format = 1", "title: this key is missing"),
    "newer": ('format = 2\ntitle = "a"\nnovelty = 1', "Upgrade"),
    "a key": ('format = 1\ntitle = "a"\nauther = "b"', '"author"'),
}


@pytest.mark.parametrize(("text", "words"), MANIFESTS.values(), ids=list(MANIFESTS))
def test_a_bad_manifest(tmp_path, text, words):
    message = refusal_of(write_pack(tmp_path, "", text))
    assert message.startswith("pack.toml: ")
    assert words in message


def chain(length):
    return (
        "".join(f'[squad.units.u{n}]\nlike = "u{n + 1}"\n' for n in range(length))
        + f"[squad.units.u{length}]"
    )


EXCESSES = {
    "a long file": ("#" * (limits.MAX_FILE_KB * 1024 + 1), "larger than the limit"),
    "nested lists": ("a = " + "[" * 100_000, "nested too deeply"),
    "a dotted key": ("a." * 100_000 + "a = 1", "nested too deeply"),
    "a dotted key in a table": ("a = { " + "a." * 100_000 + "a = 1 }", "nested too deeply"),
    "a long number": ("[squad.units.a]\nhealth = " + "9" * 100_000, "not valid TOML"),
    "many types": (
        "".join(f"[squad.units.u{n}]\n" for n in range(limits.MAX_DEFINITIONS + 1)),
        "limit of 2000",
    ),
    "a long chain": (chain(1500), "longer than the limit"),
    "many effects": ("[squad.abilities.a]\neffects = [" + '{ do = "push" },' * 13 + "]", "limit of 12"),
    "a long title": (f'[squad.units.a]\ntitle = "{"x" * 61}"', "limit of 60"),
    "no effects": ("[squad.abilities.a]", "at least one effect"),
}


@pytest.mark.parametrize(("content", "words"), EXCESSES.values(), ids=list(EXCESSES))
def test_what_is_past_a_limit_is_refused(tmp_path, content, words):
    assert words in refusal_of(write_pack(tmp_path, content))


def cut_short(folder):
    path = folder / "art" / "slinger.png"
    path.write_bytes(path.read_bytes()[:-40])


def linked_out(name):
    def spoil(folder):
        (folder / name).rename(folder.parent / "outside")
        symlink(folder / name, folder.parent / "outside")

    return spoil


def add_a_pipe(folder):
    if not hasattr(os, "mkfifo"):
        pytest.skip("needs named pipes")
    os.mkfifo(folder / "content" / "pipe.toml")


def index(text):
    return lambda folder: (folder / "art" / "slinger.json").write_text(text)


SPOILERS = {
    "a picture cut short": (cut_short, "cannot be read as a PNG"),
    "a JPEG by another name": (
        lambda it: Image.new("RGB", (9, 9)).save(it / "art/slinger.png", "JPEG"),
        "PNG",
    ),
    "a huge picture": (lambda it: Image.new("1", (5000, 9)).save(it / "art/slinger.png"), "4096 pixels"),
    "a picture linked from outside": (linked_out("art/slinger.png"), "outside the pack"),
    "a folder linked from outside": (linked_out("content"), "outside the pack"),
    "a bad index": (index("{"), "slinger.json is not a sheet's index"),
    "an index with no idle frame": (index('{"frames": {}}'), "idle/0/0"),
    "a frame off its sheet": (index('{"frames": {"idle/0/0": [0, 0, 99, 9, 0, 0]}}'), "outside its picture"),
    "UTF-16": (lambda it: (it / "content/things.toml").write_text(SLINGER, "utf-16"), "not UTF-8"),
    "a pipe": (add_a_pipe, "not a file"),
    "an id in two files": (
        lambda it: (it / "content/z.toml").write_text(UNIT.upper()),
        "also defined in content/",
    ),
    "many files": (lambda it: [(it / f"content/{n}.toml").touch() for n in range(1001)], "limit of 1000"),
}


@pytest.mark.parametrize(("spoil", "words"), SPOILERS.values(), ids=list(SPOILERS))
def test_a_bad_file_is_named(tmp_path, spoil, words):
    manifest = write_pack(tmp_path / "pack", SLINGER)
    spoil(manifest.parent)
    assert words in refusal_of(manifest)


def test_a_pack_with_any_one_value_changed_is_refused_or_plays(tmp_path):
    rng, played = Random(1), 0
    words = EVERYTHING.partition("[dungeon")[0].split(" ")
    places = [place for place in range(1, len(words)) if words[place - 1] == "="]
    for _ in range(150):
        changed, place = list(words), rng.choice(places)
        value = rng.choice(
            ["0", "8", "-1", '""', '"self"', '"tile"', '"imp"', "[]", "{}", "true", "1979-05-27"]
        )
        end = next((at for at, letter in enumerate(words[place]) if letter in ",\n"), len(words[place]))
        changed[place] = value + words[place][end:]
        try:
            pack = read_pack(write_pack(tmp_path, " ".join(changed)), set())
        except ContentError:
            continue
        played += 1
        battle = Battle(
            sketch_board("1S 1 0\n0 0 0T", {name: {"type": "wizard"} for name in "ST"}, pack=pack)
        )
        battle.play_ai()
        battle.play_ai()
    assert 10 < played < 140
