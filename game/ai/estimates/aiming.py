"""The few tiles worth aiming an ability at, of all that it reaches."""

from collections import defaultdict
from functools import partial
from itertools import product

from game.ai.estimates.ability_summary import only_halts, summary_of
from game.content.abilities import Ability
from game.level.grid import Tile, distance_squared, neighbours, squares_apart
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset, TileChoice
from game.terms import Way

# A tile beside a unit catches nobody, but is where to call up help or to build cover.
NEARNESS = 0.01
A_WAY = 0.9
"""A snare on a way is nearly as good as one that catches somebody."""
TILES_TRIED = 4
UNITS_AIMED_ROUND = 8
CLOSE_QUARTERS = 9
"""How near an enemy must be for anything to be worth putting down beside the user."""


def promising_tiles(rules: Ruleset) -> TileChoice:
    return TileChoice(partial(_promising, rules), TILES_TRIED)


def _promising(rules: Ruleset, view: View, user: Unit, ability: Ability) -> list[Tile]:
    """Order the tiles near units by how many of the right side's the area would catch."""
    summary = summary_of(rules, ability)
    if ability.furthest <= 1 and (summary.places or summary.builds_ways or not summary.against_enemies):
        return _at_hand(rules, view, user, ability)
    furthest = ability.reach(view.board.height(user.tile)) + summary.area + 1
    near = sorted(
        (apart, unit.name)
        for unit in view.units.values()
        if (apart := squares_apart(unit.tile, user.tile)) <= furthest and not unit.downed
    )
    wanted = [name for _, name in near if (view.units[name].side is user.side) is not summary.against_enemies]
    scores: defaultdict[Tile, float] = defaultdict(float)
    if only_halts(rules, summary.places):
        scores.update(
            {way: A_WAY for way in sorted(view.board.ways) if squares_apart(way, user.tile) < furthest}
        )
    margin = summary.area + (not summary.against_enemies)
    for name in wanted[:UNITS_AIMED_ROUND]:
        x, y = view.units[name].tile
        for dx, dy in product(range(-margin, margin + 1), repeat=2):
            caught = max(abs(dx), abs(dy)) <= summary.area
            scores[x + dx, y + dy] += caught + NEARNESS / (1 + dx * dx + dy * dy)
    if summary.damage and ability.affects == "all":
        friends = [view.units[name] for _, name in near if view.units[name].side is user.side]
        for friend, tile in product(friends, scores):
            scores[tile] -= squares_apart(tile, friend.tile) <= summary.area
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _at_hand(rules: Ruleset, view: View, user: Unit, ability: Ability) -> list[Tile]:
    """Order the tiles round the user: those with a ladder or a cliff, or else those towards the enemy."""
    board, summary, around = view.board, summary_of(rules, ability), [user.tile, *neighbours(user.tile)]
    if ability.given_to:
        return [tile for tile in around if board.ways.get(tile) is Way.LADDER]
    if summary.builds_ways:
        return around if len({board.height(tile) for tile in around}) > 1 else []
    apart, foe = min(
        ((squares_apart(each.tile, user.tile), each.tile) for each in view.foes_of(user)), default=(0, None)
    )
    if foe is None or apart > CLOSE_QUARTERS:
        return []
    return sorted(around, key=partial(distance_squared, foe))
