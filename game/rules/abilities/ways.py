"""The ways up that must stay usable, those that have been knocked down among them."""

from collections.abc import Mapping
from functools import lru_cache

from game.content.effects import ChangeTerrain
from game.level.board import Board, TileState
from game.level.grid import AROUND, STRAIGHT, Tile, neighbours
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Way


def heads(board: Board, foot: TileState, heights: Mapping[Tile, int] | None = None) -> list[Tile]:
    """Return the tiles that a tile's way leads up to. `heights` are any that differ from the board's."""
    return [
        tile
        for tile in neighbours(foot.tile, AROUND if foot.way is Way.RAMP else STRAIGHT)
        if foot.way
        and board.is_ground(tile)
        and (heights or {}).get(tile, board.height(tile)) == foot.height + foot.way.rise
    ]


@lru_cache(maxsize=8)
def way_props(rules: Ruleset) -> Mapping[str, Way]:
    """Return the types of prop from which anyone can put up a way, each with that way."""
    return {
        prop: Way(effect.way)
        for ability in rules.common_abilities
        for prop in ability.props
        for effect in ability.effects
        if isinstance(effect, ChangeTerrain) and effect.way not in (None, "none")
    }


def restorable_ways(rules: Ruleset, view: View) -> dict[Tile, Way]:
    """Return the ways that are down, but that anyone can put up again from the props that they left."""
    builds = way_props(rules)
    return {prop.tile: builds[prop.type] for prop in view.props.values() if prop.type in builds}


def has_way(board: Board, tile: Tile) -> bool:
    """Say whether a way is painted on a tile, or the map's ledges everywhere lead up from it."""
    return tile in board.ways or bool(heads(board, board.tile_state(tile)._replace(way=board.way(tile))))


def ways_ending_at(rules: Ruleset, view: View, tile: Tile) -> set[Way]:
    """Return the kinds of way, standing or down, that have their foot or their head on a tile."""
    board, down = view.board, restorable_ways(rules, view)
    found = set()
    for foot in (tile, *neighbours(tile)):
        way = down.get(foot) or board.ways.get(foot)
        if way and (foot == tile or tile in heads(board, board.tile_state(foot)._replace(way=way))):
            found.add(way)
    return found


def is_joined(rules: Ruleset, board: Board, one: Tile, other: Tile) -> bool:
    """Say whether two tiles have one height or one level, or a way leads from one up to the other."""
    foot, head = sorted((one, other), key=board.height)
    if board.height(foot) == board.height(head) or not rules.levels_above(board, foot, head):
        return True
    return board.way(foot) in rules.ways and head in heads(
        board, board.tile_state(foot)._replace(way=board.way(foot))
    )
