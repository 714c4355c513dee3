"""Which rooms may still hold sleepers, and so which doors are not to be opened lightly."""

from game.level.board import HOLE
from game.level.grid import Tile, neighbours
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


def undisturbed(rules: Ruleset, view: View) -> frozenset[Tile]:
    """Return the tiles of the known rooms that the side has neither entered nor opened a door to."""
    opened = {kind.leaves for kind in rules.content.props.values() if kind.opaque}
    doorways = (prop.tile for prop in view.props.values() if prop.type in opened)
    noisy = {unit.tile for unit in view.own}.union(*view.trail)
    noisy.update(tile for doorway in doorways for tile in neighbours(doorway) if view.board.is_floor(tile))
    rooms = view.board.rooms if view.board.explore else ()
    return frozenset().union(*filter(noisy.isdisjoint, rooms))


def hides_a_room(view: View, door: Tile) -> bool:
    board = view.board
    return board.explore and any(
        board.contains(tile) and board.height(tile) == HOLE for tile in neighbours(door)
    )


def waking_doors(view: View, undisturbed: frozenset[Tile]) -> frozenset[Tile]:
    return frozenset(
        door
        for door in view.board.opaque
        if hides_a_room(view, door)
        or any(tile in undisturbed and view.board.is_floor(tile) for tile in neighbours(door))
    )
