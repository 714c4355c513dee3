"""Boards drawn as text.

A cell is its height (or `.` for a hole), then any marks:

    /  ramp      =  stairs     ^  ledge     #  ladder
    -  half cover              +  full cover            ~  blocked
    *  goal      >  exit       !  in the landmark
    A-Z  a unit of that name: S, A, B, C and D are the player's, any other is the enemy's
    o  boulder   k  keg        g  gabion    s  smoke      w  scalding pool
    a-z  any other prop, which `legend` names
    ?  the cell's unit or prop is a target
    @3 the cell's unit or prop arrives in round 3; this mark comes last
"""

from dataclasses import replace

import numpy as np

from game.level.board import HOLE, Board, Landmark
from game.level.layers import with_waves
from game.level.looks import Looks
from game.level.objects import Layer, PropSpawn, Spawn
from game.terms import Cover, LandmarkKind, Role, Side, Way

WAYS = {"/": Way.RAMP, "=": Way.RAMP, "^": Way.LEDGE, "#": Way.LADDER}
COVERS = {"-": Cover.HALF, "+": Cover.FULL}
PROPS = {"o": "boulder", "k": "keg", "g": "gabion", "s": "smoke", "w": "hot_pool"}
PLAYERS = "SABCD"


def sketch_board(drawing, units=None, legend=None, **properties):
    """Build a board. `units` maps a letter to its role, or to a dict of role, type, rope and overrides."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    marks = [(tile, mark) for tile, cell in cells.items() for mark in cell[1:]]

    def marked(wanted):
        return frozenset(tile for tile, mark in marks if mark == wanted)

    def placed(arriving):
        here = [(tile, mark) for tile, mark in marks if _round(cells[tile]) == arriving]
        kinds, targets = PROPS | (legend or {}), marked("?")
        return {
            "spawns": tuple(
                _spawn(mark, tile, (units or {}).get(mark), tile in targets)
                for tile, mark in here
                if mark.isupper()
            ),
            "props": tuple(
                PropSpawn(kinds[mark], tile, tile in targets) for tile, mark in here if mark.islower()
            ),
        }

    rounds = sorted({_round(cell) for cell in cells.values()} - {0})
    parts = {
        "heights": np.array([[HOLE if cell[0] == "." else int(cell[0]) for cell in row] for row in rows]),
        "ways": {tile: WAYS[mark] for tile, mark in marks if mark in WAYS},
        "covers": {tile: COVERS[mark] for tile, mark in marks if mark in COVERS},
        "blocked": marked("~"),
        "goal": marked("*"),
        "exit": marked(">"),
        "landmark": Landmark(LandmarkKind.TOR, marked("!")) if marked("!") else None,
        "looks": Looks(stairs=marked("=")),
        **placed(0),
    }
    waves = [(number, Layer(f"Round {number}", **placed(number))) for number in rounds]
    return replace(with_waves(Board(**parts), waves), **properties)


def _round(cell):
    return int(cell.partition("@")[2] or 0)


def _spawn(letter, tile, given, target):
    overrides = {"role": given} if isinstance(given, str) else dict(given or {})
    role, kind = Role(overrides.pop("role", "shooter")), overrides.pop("type", None)
    items = {"rope": overrides.pop("rope")} if "rope" in overrides else {}
    items |= dict.fromkeys(overrides.pop("items", ()), True)
    side = Side.PLAYER if letter in PLAYERS else Side.ENEMY
    behaviour = overrides.pop("behaviour", None)
    return Spawn(letter, side, role, tile, overrides, items, kind, target, behaviour=behaviour)
