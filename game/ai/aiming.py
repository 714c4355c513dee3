"""The few tiles worth aiming an ability at, of all that it reaches."""

from collections import defaultdict
from itertools import product

from game.content.abilities import Ability
from game.level.grid import Tile
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import TileChoice

# A tile beside a unit catches nobody, but is where to call up help or to build cover.
NEARNESS = 0.01


def _promising(view: View, user: Unit, ability: Ability) -> list[Tile]:
    """Order the tiles near units by how many of the right side's the area would catch."""
    scores: defaultdict[Tile, float] = defaultdict(float)
    span = range(-ability.area - 1, ability.area + 2)
    for unit in view.units.values():
        wanted = 1 if (unit.side is view.side) is not ability.hostile else -ability.hostile
        for dx, dy in product(span, span):
            caught = max(abs(dx), abs(dy)) <= ability.area
            scores[unit.tile[0] + dx, unit.tile[1] + dy] += wanted * caught + NEARNESS / (
                1 + dx * dx + dy * dy
            )
    return sorted(scores, key=scores.__getitem__, reverse=True)


PROMISING_TILES = TileChoice(_promising, most=10)
