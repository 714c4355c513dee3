"""A small crawl in the window, with content of its own, so that tuning the game's changes no test."""

from dataclasses import replace
from itertools import product

import msgspec

from game.battle.referee.dice import SeededDice
from game.battle.session import Session
from game.input.intents import Slot
from game.rules.registry import ruleset
from game.ui.screens.skirmish import resume_skirmish
from tests.packs import pack_of
from tests.pilot import Pilot
from tests.sketch import sketch_board

SPELLS = [f"charm_{number}" for number in range(1, 7)]
TRINKETS = [f"trinket_{number}" for number in range(1, 12)]
MEND = '[{ do = "heal", amount = 1 }]'
CHARMS = "\n".join(
    f'{name} = {{ title = "Charm {cost}", target = "self", power = {cost}, effects = {MEND} }}'
    for cost, name in enumerate(SPELLS, 3)
)
ODDMENTS = "\n".join(f'{name} = {{ title = "Trinket {count}" }}' for count, name in enumerate(TRINKETS, 1))
NEVER = "\n".join(
    f'{name} = {{ ability = "rumble", weight = 0 }}' for name in ruleset("dungeon").content.events
)
CONTENT = f"""
[dungeon.units]
guard = {{ like = "fighter", title = "Guard", move = 4, health = 20 }}
bowman = {{ like = "shooter", title = "Bowman", move = 4, health = 20 }}
witch = {{ like = "caster", title = "Witch", move = 4, health = 20, power = 3, abilities = {SPELLS} }}
lump = {{ like = "fighter", title = "Lump", move = 4, health = 1 }}

[dungeon.abilities]
quaff = {{ title = "Quaff", target = "self", ends_turn = false, effects = [{{ do = "heal", amount = 3 }}] }}
rumble = {{ effects = [{{ do = "place", prop = "dust" }}] }}
sting = {{ title = "Sting", affects = "enemies", effects = [{{ do = "damage", amount = 1 }}] }}
{CHARMS}

[dungeon.items]
seven_league = {{ move = 6 }}
tonic = {{ title = "Tonic", hint = "It mends.", abilities = ["quaff"], used_up = true, worth = 15 }}
{ODDMENTS}

[dungeon.props]
dust = {{ title = "Dust", figure = "prop_smoke" }}
nails = {{ title = "Nails", figure = "prop_caltrops", entered = "sting" }}
stinger = {{ title = "Stinger", figure = "prop_chest", opens = true, opened = "sting" }}

[dungeon.props.coffer]
title = "Coffer"
figure = "prop_chest"
opens = true
leaves = "open_chest"
gold = "1d6+20"
loot = ["tonic"]

[dungeon.events]
{NEVER}
tremor = {{ title = "A tremor", hint = "Dust falls from the roof.", ability = "rumble", from_round = 2 }}
"""
PARTY = {
    "A": {"type": "guard"},
    "B": {"type": "witch"},
    "C": {"type": "bowman"},
    "D": {"type": "guard"},
    "T": {"type": "lump"},
    "U": {"type": "lump"},
}
LEGEND = {"d": "door", "c": "coffer", "n": "nails", "x": "stinger", "f": "fire"}
HALL = """
    0A 0B 0  0  0  0  0  0  0  0  0  0+ 0  0
    0  0  0  0  0  0  0  0  0  0  0  0d 0  0T
    0D 0C 0  0c 0  0  0  0  0  0  0  0+ 0  0
"""
DOOR, CHEST = (11, 1), (3, 2)


class Loaded(SeededDice):
    """Shows some faces, and then 4s."""

    def __init__(self, faces):
        super().__init__(0)
        self._faces = iter(faces)

    def roll(self, sides):
        return min(next(self._faces, 4), sides)


def crawl_board(drawing=HALL, rooms=((0, 10), (12, 13)), items=None, tiles=None, **more):
    """`rooms` are spans of columns, unless `tiles` lists them. `items` are by their carriers' letters."""
    rows = range(len(drawing.strip().splitlines()))
    rooms = tuple(map(frozenset, tiles or (product(range(a, b + 1), rows) for a, b in rooms)))
    settings = {"explore": True, "rules": "dungeon", "biome": "dungeon", "pack": pack_of(CONTENT)} | more
    board = sketch_board(drawing, PARTY, LEGEND, rooms=rooms, **settings)
    held = {name: dict.fromkeys(own, True) for name, own in (items or {}).items()}
    return replace(board, spawns=tuple(replace(each, items=held.get(each.name, {})) for each in board.spawns))


def crawl(*board, faces=(), size=(1280, 720), hotseat=False, changes=None, **more):
    """The first Power roll is 4, and `faces` are the rolls that follow it. `changes` are to units."""
    board = crawl_board(*board, **more)
    units = changes and [
        msgspec.structs.replace(unit, **changes.get(unit.name, {}))
        for unit in ruleset(board.rules, board.pack).recruit(board.spawns)
    ]
    session = Session(board, hotseat=hotseat, seed=4, units=units)
    session._referee.dice = Loaded(faces)
    pilot = Pilot(lambda context: resume_skirmish(context, session), size)
    pilot.settle()
    return pilot


def press_button(pilot, label):
    slot = Slot([button.label for button in pilot.orders.abilities].index(label))
    pilot.click(next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == slot))
