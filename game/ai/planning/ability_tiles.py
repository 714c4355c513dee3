"""Tiles worth trying in full for the sake of an ability that the combat tables say nothing of."""

from collections.abc import Iterator, Sequence

from game.ai.estimates.ability_summary import summary_of
from game.ai.situation import Situation, nearest
from game.content.abilities import Ability, Condition, Target
from game.content.effects import HandOver, Heal, OpenProp, Pull, Push, StepBack
from game.level.grid import AROUND, Tile, squares_apart
from game.rules.abilities import props, rolling
from game.rules.abilities.pushes import Ending, course
from game.rules.abilities.targeting import why_not_now
from game.rules.geometry.sight import tiles_seen
from game.rules.model.events import PropMoved
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.refusals import in_range
from game.terms import Side

FALLS_TRIED = 2
PROP_TO_ENEMY = 8
"""How near an enemy must be to a prop, for rolling it to be worth a thought."""


def tiles_to_try(situation: Situation, unit: Unit, tiles: Sequence[Tile]) -> Iterator[Tile]:
    """Yield a few of some tiles, which are listed best first."""
    rules, view = situation.rules, situation.view
    foes = nearest(situation.foes, unit.tile, situation.skill.targets)
    common = (each for each in rules.common_abilities if each.id in unit.abilities)
    granted = (each for name in unit.granted if not (each := rules.ability(unit, name)).has(HandOver))
    for ability in (*situation.kind(unit).specials, *common, *granted):
        summary = summary_of(rules, ability)
        if ability.target is Target.PROP:
            found = _by_props(situation, unit, ability, tiles)
        elif ability.target is Target.DOWNED:
            downed = [each.tile for each in view.units.values() if each.downed and each.side is unit.side]
            found = _first_in_reach(situation, unit, ability, tiles, downed)
        elif ability.target is Target.FRIEND or ability.has(Heal):
            found = _first_in_reach(situation, unit, ability, tiles, _needy(situation, ability))
        elif summary.against_enemies:
            found = _against(situation, unit, ability, tiles, foes)
        else:
            continue
        if not why_not_now(rules, view, unit, ability):
            yield from found


def _against(
    situation: Situation, unit: Unit, ability: Ability, tiles: Sequence[Tile], foes: Sequence[Unit]
) -> Iterator[Tile]:
    force = summary_of(situation.rules, ability).force
    if force and not ability.area:
        yield from _over_edges(situation, ability, force, tiles, nearest(situation.foes, unit.tile))
    if not all(isinstance(effect, Push | Pull) for effect in ability.effects) or ability.area:
        yield from _first_in_reach(situation, unit, ability, tiles, [foe.tile for foe in foes])


def _by_props(situation: Situation, unit: Unit, ability: Ability, tiles: Sequence[Tile]) -> Iterator[Tile]:
    rules, view = situation.rules, situation.view
    if ability.props or ability.has(OpenProp):
        return
    for prop in props.targets(rules, view, ability):
        if squares_apart(prop.tile, unit.tile) > unit.profile.move + ability.furthest:
            continue
        burst = props.burst_of(rules, prop)
        blast = burst.area if burst else 0
        clear = [tile for tile in tiles if squares_apart(tile, prop.tile) > blast]
        apart = min((squares_apart(foe.tile, prop.tile) for foe in situation.foes), default=PROP_TO_ENEMY + 1)
        if ability.has(Push):
            if apart <= PROP_TO_ENEMY:
                yield from _behind(situation, prop, blast, tiles)
        elif prop.target and unit.side is Side.PLAYER:
            yield from _first_in_reach(situation, unit, ability, clear + list(tiles), [prop.tile])
        elif apart <= blast:
            yield from _first_in_reach(situation, unit, ability, clear, [prop.tile])


def _behind(situation: Situation, prop: Prop, blast: int, tiles: Sequence[Tile]) -> Iterator[Tile]:
    """Yield the tiles from which a prop would roll into an enemy, or near enough for its blast."""
    for dx, dy in AROUND:
        if (post := (prop.tile[0] - dx, prop.tile[1] - dy)) in tiles:
            results = rolling.roll(situation.rules, situation.view, prop, (dx, dy))
            ends = (each.path[-1] for each in results if isinstance(each, PropMoved))
            if any(squares_apart(end, foe.tile) <= blast for end in ends for foe in situation.foes):
                yield post


def _needy(situation: Situation, ability: Ability) -> list[Tile]:
    hurt = [friend for friend in situation.own if 3 * friend.health <= 2 * friend.profile.health]
    return [max(hurt, key=situation.wound_price).tile] if hurt and ability.has(Heal) else []


def _first_in_reach(
    situation: Situation, unit: Unit, ability: Ability, tiles: Sequence[Tile], targets: Sequence[Tile]
) -> Iterator[Tile]:
    board = situation.view.board
    for target in targets:
        if squares_apart(unit.tile, target) > unit.profile.move + ability.furthest + ability.area:
            continue
        seen = tiles_seen(board, target, situation.rules.sight_range(board, unit))
        found = (tile for tile in tiles if tile in seen and _reaches(situation, ability, tile, target))
        if tile := next(found, None):
            yield tile


def _over_edges(
    situation: Situation, ability: Ability, force: Push | Pull, tiles: Sequence[Tile], foes: Sequence[Unit]
) -> list[Tile]:
    """Return tiles from which an enemy would be sent over an edge, or into a prop's harm."""
    board, found = situation.view.board, []
    pulls, room = isinstance(force, Pull), 1 + ability.has(StepBack)
    hazards = situation.hazards(situation.view.side.opponent)

    def hurts(tile: Tile, foe: Unit) -> bool:
        source = (foe.tile[0] + room * (tile[0] - foe.tile[0]), foe.tile[1] + room * (tile[1] - foe.tile[1]))
        path, ending, _ = course(board, foe.tile, source, force.tiles, pulls)
        into_harm = (
            bool(path)
            and hazards.item(situation.arrays.cell(path[-1]))
            > hazards.item(situation.arrays.cell(foe.tile)) + 1
        )
        return ending is Ending.FALLS or into_harm

    for foe in foes if situation.view.props else (foe for foe in foes if board.height(foe.tile)):
        near = (tile for tile in tiles if squares_apart(tile, foe.tile) <= ability.furthest)
        harmful = (tile for tile in near if _reaches(situation, ability, tile, foe.tile) and hurts(tile, foe))
        if tile := next(harmful, None):
            found.append(tile)
    return found[:FALLS_TRIED]


def _reaches(situation: Situation, ability: Ability, tile: Tile, target: Tile) -> bool:
    if ability.target is Target.SELF:
        return squares_apart(tile, target) <= ability.area
    if not in_range(tile, target, ability.furthest):
        return False
    above = situation.rules.levels_above(situation.view.board, tile, target)
    return (
        in_range(tile, target, ability.reach(above))
        and (ability.levels is None or abs(above) <= ability.levels)
        and (above > 0 or Condition.ABOVE not in ability.requires)
        and (above < 0 or Condition.BELOW not in ability.requires)
    )
