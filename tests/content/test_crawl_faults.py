"""A slip in a chest, an item or an event gets the usual one line, and letter case is no slip."""

import pytest

from game.content.packs import read_pack
from game.terms import RulesName
from tests.content.test_faults import refusal_of
from tests.packs import write_pack

HOARD = """
[dungeon.props.urn]
opens = true
leaves = "open_chest"
gold = "2d6"
loot = ["tonic", "twine"]
opened = "sting"

[dungeon.items.tonic]
abilities = ["sip"]
used_up = true

[dungeon.items.twine]
spare_for = "rope"
worth = 5

[dungeon.events.wasps]
at = "above"
weight = 2
ability = "swarm"

[dungeon.abilities]
sip = { target = "self", effects = [{ do = "heal", amount = 2 }] }
sting = { area = 0, effects = [{ do = "damage", amount = 1 }] }
swarm = { area = 1, effects = [{ do = "spawn", unit = "giant_rat", side = "enemy" }] }
"""
URN, TONIC, TWINE, WASPS = (
    f"[dungeon.{name}]" for name in ("props.urn", "items.tonic", "items.twine", "events.wasps")
)

SLIPS = {
    "loot's id":           ('["tonic", ', '["tonik", ', [URN, "loot[1]", '"tonic"']),
    "gold":                ('"2d6"', '"lots"', [URN, "gold", '"2d4+1"']),
    "it never opens":      ("opens = true", "", [URN, "opens = true"]),
    "it opens and breaks": ("opens = true", "opens = true\nhealth = 3", [URN, "health", "Remove"]),
    "it leaves a chest":   ('"open_chest"', '"chest"', [URN, "leaves", "lie flat"]),
    "a trap with a roll":  ("area = 0", 'roll = "die"', [URN, "opened", "no roll"]),
    "an item's ability":   ('["sip"]', '["sipp"]', [TONIC, "abilities[1]", '"sip"']),
    "a fixed rule":        ('["sip"]', '["levitate"]', [TONIC, "abilities[1]", "fixed rule"]),
    "used up by nothing":  ('abilities = ["sip"]', "", [TONIC, "used_up", "abilities"]),
    "a spare of a spare":  ('for = "rope"', 'for = "spare_rope"', [TWINE, "spare_for", "not a spare"]),
    "a debt":              ("worth = 5", "worth = -5", [TWINE, "worth", "from 0 to"]),
    "an event's place":    ('"above"', '"abov"', [WASPS, "at", '"above"']),
    "an event's key":      ("weight", "wieght", [WASPS, "wieght", '"weight"']),
    "no ability":          ('ability = "swarm"', "", [WASPS, "ability", "missing"]),
    "an event that rolls": ("area = 1", 'roll = "die"', [WASPS, "ability", "no roll"]),
    "a side":              ('"enemy"', '"monsters"', ["effects[1].side", "player"]),
    "an event in Squad":   (WASPS, f'[squad.events.a]\nability = "shove"\n{WASPS}', ["events.a", "Dungeon"]),
}  # fmt: skip


@pytest.mark.parametrize(("right", "wrong", "words"), SLIPS.values(), ids=list(SLIPS))
def test_a_slip_is_named(tmp_path, right, wrong, words):
    assert HOARD.count(right) == 1
    message = refusal_of(write_pack(tmp_path, HOARD.replace(right, wrong)))
    assert message.startswith("content/things.toml: ")
    assert [word for word in words if word not in message] == [], message


def test_capitals_and_windows_line_ends_read_the_same(tmp_path):
    shouted = "\ufeff" + HOARD.upper().replace("TRUE", '"True"').replace("\n", "\r\n")
    clean, typed = (
        read_pack(write_pack(tmp_path / name, text), set()).content[RulesName.DUNGEON]
        for name, text in (("clean", HOARD), ("typed", shouted))
    )
    for table in ("props", "items", "events", "abilities"):
        assert getattr(typed, table) == getattr(clean, table)
