"""What it is worth to place a prop, to harm one, or to take a way down."""

from game.ai.estimates.ability_summary import only_halts
from game.ai.estimates.hazards import harmed_tiles
from game.ai.estimates.hit_fields import threat
from game.ai.situation import Situation, nearest
from game.level.board import TileState
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.terms import Side

TARGET_POINT = 1.2
"""What each point of a target's health is worth, where an ordinary unit is worth about 5."""
# How much of a trap's damage to count against an enemy that it lies in front of.
IN_THE_WAY_OF_A_BLADE = 0.1
IN_THE_WAY_OF_A_GUN = 0.03
# As shares of the worth of the unit concerned.
COVER = 0.06
CUT_OFF = 0.15
SMOKED = 0.35
BLOW_DELAYED = 0.6
SNARED = 0.35


def target_harm(view: View, prop: Prop, amount: int) -> float:
    value = TARGET_POINT * min(amount, prop.health) * prop.target
    return value if view.side is Side.PLAYER else -value


def placed(situation: Situation, view: View, prop: Prop, aim: Tile) -> float:
    """`aim` is the middle of the patch of which the prop is one."""
    if not prop.health or any(each.type == prop.type for each in view.props_at(prop.tile)):
        return 0.0
    if prop.smoke:
        hidden = view.unit_at(aim) if prop.tile == aim else None
        return _hiding(situation, hidden) if hidden and hidden.side is view.side else 0.0
    near = nearest([unit for unit in view.units.values() if not unit.downed], prop.tile)
    if prop.solid:
        return sum(sheltering(situation, view, unit, prop.tile) for unit in near) if prop.cover else 0.0
    if (
        prop.tile == aim
        and aim in view.board.ways
        and only_halts(situation.rules, situation.rules.content.props[prop.type])
    ):
        return _way_snared(situation, view, aim)
    harmed = {side: dict(harmed_tiles(situation.arrays, prop, side)) for side in Side}
    value = 0.0
    for unit in near:
        tiles, own = harmed[unit.side], unit.side is view.side
        if unit.tile in tiles and not situation.rules.content.props[prop.type].entered:
            stays = own or situation.is_held(unit)
            loss = min(tiles[unit.tile], unit.health) * (1 if stays else situation.skill.denial)
        elif not own and prop.tile in tiles and _lies_ahead(view, unit, prop.tile):
            loss = tiles[prop.tile] * (
                IN_THE_WAY_OF_A_GUN if situation.kind(unit).reach else IN_THE_WAY_OF_A_BLADE
            )
        else:
            continue
        value += loss * situation.wound_price(unit) * (-1 if own else 1)
    return value


def _way_snared(situation: Situation, view: View, way: Tile) -> float:
    """Weigh the blow that a blade would lose, if it has to take a way to get at anyone."""
    height, own = view.board.height, nearest(situation.own, way, 1)[0]
    coming = (
        foe
        for foe in situation.foes
        if not situation.kind(foe).reach
        and height(foe.tile) != height(own.tile)
        and not situation.is_held(foe)
        and _lies_ahead(view, foe, way, foe.profile.move)
    )
    return SNARED * max((situation.stake(situation.kind(foe), own) for foe in coming), default=0.0)


def _lies_ahead(view: View, unit: Unit, tile: Tile, within: int = 2) -> bool:
    """Say whether a tile is close in front of a unit that is making for its nearest enemy."""
    return squares_apart(unit.tile, tile) <= within and any(
        distance_squared(tile, foe.tile) < distance_squared(unit.tile, foe.tile)
        for foe in nearest(view.foes_of(unit), unit.tile, 1)
    )


def _hiding(situation: Situation, unit: Unit) -> float:
    """Weigh the shots that smoke would keep off a friend who has gone where it means to."""
    arrays, height = situation.arrays, situation.view.board.height
    if situation.is_fresh(unit):
        return 0.0
    return SMOKED * sum(
        threat(arrays, kind, foe.tile, True).item(arrays.cell(unit.tile)) * situation.stake(kind, unit)
        for foe in nearest(situation.foes, unit.tile)
        if (kind := situation.kind(foe)).reach and height(foe.tile) <= height(unit.tile)
    )


def sheltering(situation: Situation, view: View, unit: Unit, tile: Tile) -> float:
    """Weigh cover on a tile by the shots that it would keep off one unit."""
    dx, dy = tile[0] - unit.tile[0], tile[1] - unit.tile[1]
    if abs(dx) + abs(dy) != 1 or not situation.rules.wording.has_cover:
        return 0.0
    if view.board.height(tile) != view.board.height(unit.tile):
        return 0.0
    offsets = (
        (foe.tile[0] - unit.tile[0], foe.tile[1] - unit.tile[1])
        for foe in view.foes_of(unit)
        if situation.kind(foe).reach
    )
    share = COVER * any(dx * east + dy * south > 0 for east, south in offsets)
    return share * situation.kind(unit).worth * (1 if unit.side is view.side else -1)


def way_removed(situation: Situation, view: View, foot: TileState) -> float:
    """Weigh the blow that each blade below would lose, less the delay to each friend still to come up."""
    value = 0.0
    if view.board.explore and view.side is Side.PLAYER:
        # The party has to get at its enemies, so its own blades would only put the way back.
        return value
    for unit in view.units.values():
        kind = situation.kind(unit)
        if (
            view.board.height(unit.tile) > foot.height
            or squares_apart(unit.tile, foot.tile) > unit.profile.move
        ):
            continue
        if unit.side is view.side:
            value -= CUT_OFF * kind.worth
        elif unit.active and not kind.reach:
            value += BLOW_DELAYED * situation.stake(kind, nearest(situation.own, foot.tile, 1)[0])
    return value
