"""Tiles worth trying in full for the sake of an ability that the combat tables say nothing of."""

from collections.abc import Iterator, Sequence

from game.ai.situation import Situation
from game.content.abilities import Ability, Target
from game.content.effects import Heal, Pull, Push
from game.level.grid import Tile, distance_squared
from game.rules.abilities.pushes import ends_in_a_fall
from game.rules.abilities.targeting import why_not_now
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.refusals import in_range

FALLS_TRIED = 2


def posts(situation: Situation, unit: Unit, tiles: Sequence[Tile]) -> Iterator[Tile]:
    """Yield a few of some tiles, which are listed best first."""
    for ability in situation.kind(unit).specials:
        if why_not_now(situation.rules, situation.view, unit, ability):
            continue
        if ability.target is Target.FRIEND or ability.has(Heal):
            yield from _first_in_reach(situation, unit, ability, tiles, _needy(situation, ability))
            continue
        if ability.has(Push | Pull) and not ability.area:
            yield from _over_edges(situation, ability, tiles)
        if not all(isinstance(effect, Push | Pull) for effect in ability.effects) or ability.area:
            nearest = sorted(situation.foes, key=lambda foe: distance_squared(foe.tile, unit.tile))
            yield from _first_in_reach(situation, unit, ability, tiles, nearest[:2])


def _needy(situation: Situation, ability: Ability) -> list[Unit]:
    hurt = [friend for friend in situation.own if 3 * friend.health <= 2 * friend.profile.health]
    return [max(hurt, key=situation.wound_price)] if hurt and ability.has(Heal) else []


def _first_in_reach(
    situation: Situation, unit: Unit, ability: Ability, tiles: Sequence[Tile], targets: Sequence[Unit]
) -> Iterator[Tile]:
    board = situation.view.board
    for target in targets:
        seen = tiles_seen(board, target.tile, situation.rules.sight_range(board, unit))
        found = (tile for tile in tiles if tile in seen and _reaches(situation, ability, tile, target))
        if tile := next(found, None):
            yield tile


def _over_edges(situation: Situation, ability: Ability, tiles: Sequence[Tile]) -> list[Tile]:
    board, found = situation.view.board, []
    for foe in (foe for foe in situation.foes if board.height(foe.tile)):
        falls = (
            tile
            for tile in tiles
            if _reaches(situation, ability, tile, foe) and ends_in_a_fall(board, ability, tile, foe.tile)
        )
        if tile := next(falls, None):
            found.append(tile)
    return found[:FALLS_TRIED]


def _reaches(situation: Situation, ability: Ability, tile: Tile, target: Unit) -> bool:
    if ability.target is Target.SELF:
        return in_range(tile, target.tile, ability.area)
    if not in_range(tile, target.tile, ability.furthest):
        return False
    above = situation.rules.levels_above(situation.view.board, tile, target.tile)
    return in_range(tile, target.tile, ability.reach(above)) and (
        ability.levels is None or abs(above) <= ability.levels
    )
