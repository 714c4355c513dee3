"""Maps with triggers, drawn as text and loaded from real files.

A tile layer's cell is a height, or `.` for no tile, or one of MARKS.
"""

from game.api import Battle
from game.tiled.read.loader import read_map
from tests.tiled.sample_maps import draft, layer, objects, props, thing, tileset

MARKS = {
    **{str(height): {"height": height, "ground": "biome"} for height in range(4)},
    "+": {"cover": "full", "piece": "biome"},
    "-": {"cover": "half", "piece": "crates"},
    "/": {"way": "ramp", "piece": "biome"},
    "=": {"way": "stairs", "piece": "biome"},
    "#": {"way": "ladder", "piece": "biome"},
    "~": {"blocked": "true"},
    "o": {"blocked": "false"},
    "s": {"ground": "sand"},
    "p": {"note": "its own picture"},
}
TILESET = tileset(*MARKS.values())
CELL = 32


def tiles(drawing, name="ground", **given):
    gids = ("0" if mark == "." else str(list(MARKS).index(mark) + 1) for mark in "".join(drawing.split()))
    return layer(",".join(gids), name=name, **given)


def group(name, *parts):
    return f"<group name='{name}'>{''.join(parts)}</group>"


def placed(kind, name, x, y, id=None, **given):
    return thing(kind, CELL * x + CELL // 2, CELL * y + CELL // 2, props(**given), name=name, id=id)


def friend(name, x, y=0, **given):
    return placed("unit", name, x, y, **given)


def foe(name, x, y=0, **given):
    return placed("unit", name, x, y, side="enemy", **given)


def prop(kind, name, x, y=0, **given):
    return placed("prop", name, x, y, prop_type=kind, **given)


def zone(kind, x, y=0, columns=1, rows=1, inside="", **given):
    return thing(kind, CELL * x, CELL * y, inside, width=CELL * columns, height=CELL * rows, **given)


def trigger(when, name=None, at=(0, 0), id=None, **given):
    return zone("trigger", *at, inside=props(when=when, **given), name=name, id=id)


def write(folder, ground, *parts, **properties):
    """`parts` are layers and objects. The objects go on one layer, above the rest."""
    rows = ground.split()
    loose = [part for part in parts if part.startswith("<object ")]
    layers = [part for part in parts if not part.startswith("<object ")]
    body = props(**properties), TILESET, tiles(ground), *layers, objects(*loose)
    return draft(folder, *body, width=len(rows[0]), height=len(rows))


def load(folder, ground, *parts, **properties):
    return read_map(write(folder, ground, *parts, **properties)).board


def start(folder, ground, *parts, **properties):
    return Battle(load(folder, ground, *parts, **properties), seed=1)


def order(battle, name, action, tile):
    return battle.do(
        next(each for each in battle.options(name) if (each.action, each.tile) == (action, tile))
    )


def move(battle, name, x, y=0):
    return order(battle, name, "move", (x, y))


def next_round(battle):
    battle.end_turn()
    battle.end_turn()


def said(battle):
    return [text for _, text in battle.dialogue]
