"""What a side can tell of who sleeps, and of where it would wake them."""

from game.level.grid import Tile
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import ASLEEP, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side


def is_calm(view: View) -> bool:
    """Say whether a party that explores sees no enemy who is awake. It cannot know of others."""
    exploring = view.board.explore and view.side is Side.PLAYER
    return exploring and not any(unit.active for unit in view.units.values() if unit.side is not view.side)


def waking_tiles(rules: Ruleset, view: View, unit: Unit) -> dict[str, frozenset[Tile]]:
    """Return, for each known sleeper, the tiles on which a unit would wake it by stopping.

    Those are its room, and wherever the unit would see anyone in that room other than from above.
    """
    board, reach = view.board, rules.sight_range(view.board, unit)
    sleepers = [foe for foe in view.foes_of(unit) if ASLEEP in foe.statuses]
    in_sight = {
        foe.name: [
            tile
            for tile in tiles_seen(board, foe.tile, reach)
            if rules.levels_above(board, tile, foe.tile) <= 0
        ]
        for foe in sleepers
    }
    found = {}
    for foe in sleepers:
        room = frozenset([foe.tile]).union(*(room for room in board.rooms if foe.tile in room))
        found[foe.name] = room.union(*(in_sight[each.name] for each in sleepers if each.tile in room))
    return found


def woken_at(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> tuple[str, ...]:
    return tuple(name for name, tiles in waking_tiles(rules, view, unit).items() if tile in tiles)
