"""What an option is worth, read from its forecast. Nothing here knows one ability from another."""

from game.ai.combat_tables import kind_of
from game.ai.situation import Situation
from game.content.traits import Stat, Status
from game.level.board import TileState
from game.level.grid import distance_squared
from game.rules.forecast import forecast
from game.rules.model import events as ev
from game.rules.model.options import Option
from game.rules.model.units import PRONE, Meter, Unit
from game.rules.model.view import View

# As shares of the worth of the unit concerned.
RESERVE_POINT = 0.015
CHARGE = 0.02
LEVEL_HELD = 0.04
STANCE = 0.04
COVER = 0.06
NEWCOMER = 0.6
# For each round of a status.
MOVE_POINT = 0.015
SIGHT_POINT = 0.004
CERTAIN_HIT = 0.4
DAMAGE_POINT = 0.04
OTHER_MODIFIER = 0.03
HELPLESS = 0.15
ROUNDS_FORESEEN = 3
# Health that is given back can be lost again, and a status may end with its bearer.
HEALING = 0.6
LINGERING_DAMAGE = 0.8


def outcome(situation: Situation, view: View, option: Option) -> float:
    """Weigh all that an option may do, to both sides, less what it spends."""
    found, value = forecast(situation.rules, view, option), 0.0
    for name, prospect in found.prospects.items():
        if unit := view.units.get(name):
            change = prospect.expected * situation.wound_price(unit)
            gain = (
                HEALING * change
                if prospect.healing
                else -change - prospect.death * situation.death_price(unit)
            )
            value += gain if unit.side is view.side else -gain
    for event, chance in found.events:
        if isinstance(event, ev.MeterSet):
            if event.meter is Meter.RESERVE:
                payer = view.units[event.unit]
                value -= (
                    RESERVE_POINT * situation.kind(payer).worth * (payer.left(Meter.RESERVE) - event.value)
                )
        elif situation.foes and not isinstance(event, ev.Acted):
            at_stake = found.prospects.get(event.unit) if isinstance(event, ev.UnitFact) else None
            survives = 1 - at_stake.death if at_stake else 1
            # A side that has waited long must fight, and not go on preparing to.
            value += chance * survives * _event(situation, view, event) / situation.boldness
    return value


def _event(situation: Situation, view: View, event: ev.Event) -> float:
    if isinstance(event, ev.Spawned):
        nearest = min(distance_squared(event.unit.tile, foe.tile) for foe in situation.foes)
        return kind_of(situation.rules, event.unit).worth * (NEWCOMER + LEVEL_HELD / (1 + nearest))
    if isinstance(event, ev.TerrainChanged):
        return sum(_ground(situation, view, state) for state in event.tiles)
    if not isinstance(event, ev.UnitFact) or (unit := view.units.get(event.unit)) is None:
        return 0.0
    worth, board, gain = situation.kind(unit).worth, view.board, 0.0
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED | ev.Gait.PUSHED_OFF):
            gain = worth * LEVEL_HELD * (board.height(event.tile) - board.height(event.origin))
        case ev.StatusSet() if status := situation.rules.content.statuses.get(event.status):
            if not event.on:
                gain = -worth * STANCE if status.stance and unit.side is not view.side else 0.0
                gain -= _status(situation, unit, status) if status.id in unit.timers else 0.0
            elif status.id not in unit.statuses:
                rounds = min(
                    max((event.until or 0) - view.round + (unit.side is not view.side), 1), ROUNDS_FORESEEN
                )
                gain = rounds * _status(situation, unit, status)
        case ev.AbilitySpent() if situation.rules.content.abilities[event.ability].charges:
            gain = -worth * CHARGE
    return gain if unit.side is view.side else -gain


def _status(situation: Situation, unit: Unit, status: Status) -> float:
    """Return what one round of a status is worth to its bearer."""
    rules = situation.rules
    to_hit = 0 if rules.wording.shows_dice else status.aim
    share = MOVE_POINT * max(status.move, -unit.profile.move) + SIGHT_POINT * max(
        status.sight, -unit.profile.sight
    )
    for modifier in status.modifiers:
        if modifier.to in (Stat.HIT, Stat.BE_HIT):
            to_hit += modifier.by if modifier.to is Stat.HIT else -modifier.by
        elif modifier.to is Stat.DAMAGE:
            share += DAMAGE_POINT * (3 * modifier.dice or modifier.by)
        else:
            share += OTHER_MODIFIER
    share += CERTAIN_HIT * min(max(to_hit * rules.chance_per_point, -1), 1)
    share += STANCE * bool(status.reacts_with) - HELPLESS * (status.id == PRONE)
    damage = min(sum(status.damage.span) / 2, unit.health) if status.damage else 0
    return share * situation.kind(unit).worth - LINGERING_DAMAGE * damage * situation.wound_price(unit)


def _ground(situation: Situation, view: View, state: TileState) -> float:
    """Weigh one changed tile by the height of whoever is on it, and the cover of whoever is beside it."""
    board, (x, y), value = view.board, state.tile, 0.0
    shelters = situation.rules.wording.has_cover and (state.cover is not None) - (state.tile in board.covers)
    for unit in view.units.values():
        dx, dy, share = x - unit.tile[0], y - unit.tile[1], 0.0
        if not (dx or dy):
            share = LEVEL_HELD * (state.height - board.height(state.tile))
        elif shelters and abs(dx) + abs(dy) == 1 and state.height == board.height(unit.tile):
            offsets = ((foe.tile[0] - unit.tile[0], foe.tile[1] - unit.tile[1]) for foe in view.foes_of(unit))
            share = COVER * shelters * any(dx * east + dy * south > 0 for east, south in offsets)
        value += share * situation.kind(unit).worth * (1 if unit.side is view.side else -1)
    return value
