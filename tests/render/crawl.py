"""A dungeon of three rooms, with walls all round them, that no tuning of the generator changes."""

from dataclasses import replace

from game.level.looks import Looks
from game.terms import Biome, RulesName
from tests.sketch import sketch_board

PLAN = """
2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+
2+ 1  1  1c 0  0  2+ 0  0  0  2  2e 2+
2+ 1  1  1  0  0A 2+ 0  0T 0  2  2  2+
2+ 0= 0B 0  0  0S 0d 0  0  0= 1  1U 2+
2+ 0  0  0  0  0  2+ 0  0  0  0  0  2+
2+ 0  0  0- 0  0  2+ 0- 0  0  0  0  2+
2+ 2+ 0d 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+ 2+
2+ 0  0  0  0  2+ .  .  .  .  .  .  .
2+ 0  0  0V 0c 2+ .  .  .  .  .  .  .
2+ 2+ 2+ 2+ 2+ 2+ .  .  .  .  .  .  .
"""
FLOORS = ((1, 1, 5, 5), (7, 1, 11, 5), (1, 7, 4, 8))
"""Each room's left, top, right and bottom."""
EAST_DOOR, SOUTH_DOOR, CHEST = (6, 3), (2, 6), (3, 1)
LEGEND = {"d": "door", "c": "chest", "e": "great_chest"}
TYPES = {"S": "fighter", "A": "scout", "B": "caster", "T": "fighter", "U": "shooter", "V": "crawler"}


def crawl_board(plan=PLAN, floors=FLOORS, units=None, **properties):
    rooms = tuple(
        frozenset((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
        for left, top, right, bottom in floors
    )
    given = {"explore": True, "rooms": rooms, "biome": Biome.DUNGEON, "rules": RulesName.DUNGEON}
    board = sketch_board(plan, TYPES | (units or {}), LEGEND, **given | properties)
    pieces = {tile: "wall" if cover == "full" else "brazier" for tile, cover in board.covers.items()}
    return replace(board, looks=Looks(pieces=pieces, stairs=board.looks.stairs))
