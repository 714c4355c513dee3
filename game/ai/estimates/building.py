"""Ways that a unit can build or put back up, and where they would take it."""

from collections.abc import Iterator
from functools import lru_cache

from game.ai.estimates.ability_summary import summary_of
from game.content.effects import ChangeTerrain
from game.level.grid import Tile, squares_apart
from game.rules.abilities.targeting import is_used_up
from game.rules.abilities.ways import heads, restorable_ways
from game.rules.forecast import forecast
from game.rules.model.events import TerrainChanged
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


def can_build(rules: Ruleset, unit: Unit) -> bool:
    return any(
        summary_of(rules, each).builds_ways and not is_used_up(unit, each) for each in rules.abilities(unit)
    )


@lru_cache(maxsize=8)
def wall_items(rules: Ruleset) -> frozenset[str]:
    """Return the items that the party starts with, and those that build a way."""
    return frozenset(
        name
        for name, item in rules.content.items.items()
        if item.starts
        or any(summary_of(rules, rules.content.abilities[each]).builds_ways for each in item.abilities)
    )


def far_ends(rules: Ruleset, view: View, option: Option) -> Iterator[Tile]:
    """Yield the tiles on other levels that the ways built by an option would join its user to."""
    if not rules.content.abilities[option.action].has(ChangeTerrain):
        return
    board, user = view.board, view.units[option.unit]
    events = (event for event, _ in forecast(rules, view, option).events if isinstance(event, TerrainChanged))
    states = [state for event in events for state in event.tiles]
    level = board.height(user.tile)
    heights = {state.tile: state.height for state in states}
    for state in states:
        if state.way in rules.ways and state.way is not board.ways.get(state.tile):
            tops = heads(board, state, heights)
            if level <= state.height <= level + 1:
                yield from tops
            elif any(board.height(top) == level and squares_apart(top, user.tile) <= 1 for top in tops):
                yield state.tile


def fallen_ways(rules: Ruleset, view: View) -> Iterator[tuple[Tile, Tile]]:
    """Yield the foot and the head of each way that anyone could put back up."""
    for foot, way in restorable_ways(rules, view).items():
        yield from ((foot, head) for head in heads(view.board, view.board.tile_state(foot)._replace(way=way)))
