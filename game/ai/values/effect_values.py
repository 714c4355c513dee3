"""What an option is worth, read from its forecast. Nothing here knows one ability from another."""

from typing import TypeGuard

from game.ai.estimates.combat_tables import damage_per_hit, kind_of
from game.ai.estimates.hazards import harmed_tiles
from game.ai.situation import Situation, nearest
from game.ai.values import prop_values
from game.content.traits import Stat, Status
from game.level.board import TileState
from game.level.grid import Tile, distance_squared
from game.rules.forecast import Forecast, forecast, leads_to
from game.rules.model import events as ev
from game.rules.model.options import Option
from game.rules.model.units import ASLEEP, DOWNED, PRONE, Meter, Unit
from game.rules.model.view import View
from game.terms import Side

# As shares of the worth of the unit concerned.
RESERVE_POINT = 0.015
ITEM = 0.04
TYING = 0.007
CHARGE = 0.02
CHARGE_FOR_LATER = 0.012
LEVEL_HELD = 0.04
STANCE = 0.04
REVIVAL = 0.7
NEWCOMER = 0.6
# For each round of a status.
SIGHT_POINT = 0.004
DAMAGE_POINT = 0.04
OTHER_MODIFIER = 0.03
HELPLESS = 0.15
ROUNDS_FORESEEN = 3
# A status counts for this little on a unit that is too far off to fight.
FAR_OFF = 0.2
ENGAGED = 0.7
# Health that is given back can be lost again, and a status may end with its bearer.
HEALING = 0.6
LINGERING_DAMAGE = 0.8
# A friend who is helped up under attack is likely to be killed, and for good.
RASH_REVIVAL = 3.0


def outcome(situation: Situation, view: View, option: Option) -> float:
    """Weigh all that an option may do, to both sides, less what it spends."""
    found, value = forecast(situation.rules, view, option), 0.0
    if _is_too_cruel(situation, view, option, found) or (
        situation.sleepers and _wakes_a_sleeper(view, found)
    ):
        return 0.0
    for name, prospect in found.prospects.items():
        if unit := view.units.get(name):
            change = prospect.expected * situation.wound_price(unit)
            gain = (
                HEALING * change
                if prospect.healing
                else -change - prospect.death * situation.death_price(unit)
            )
            value += gain if unit.side is view.side else -gain
    if situation.frugality > 1:
        value -= _wanted_later(situation, view, option)
    for event, chance in found.events:
        if _is_a_payment(event, situation):
            value -= situation.frugality * _spending(situation, view, event)
        elif isinstance(event, ev.PropHurt) and event.prop in view.props:
            value += chance * prop_values.target_harm(view, view.props[event.prop], event.amount)
        elif isinstance(event, ev.StatusSet) and event.status == DOWNED:
            value += _revival(situation, view.units[event.unit])
        elif isinstance(event, ev.PropPlaced):
            value += (
                chance * prop_values.placed(situation, view, event.prop, option.tile) / situation.boldness
            )
        elif situation.foes and not isinstance(event, ev.Acted):
            at_stake = found.prospects.get(event.unit) if isinstance(event, ev.UnitFact) else None
            survives = 1 - at_stake.death if at_stake else 1
            # A side that has waited long must fight, and not go on preparing to.
            value += chance * survives * _event(situation, view, event) / situation.boldness
    for name, path in found.forced_paths().items() if view.props else ():
        value += _into_harm(situation, view, view.units.get(name), path)
    return value


def _wanted_later(situation: Situation, view: View, option: Option) -> float:
    """Weigh what later fights lose by a charge, or by tying a tether that may then break."""
    share = CHARGE_FOR_LATER * bool(situation.rules.content.abilities[option.action].charges)
    share += TYING * (not view.tethers and leads_to(option, ev.TetherSet))
    return situation.frugality * share * situation.kind(view.units[option.unit]).worth


def _revival(situation: Situation, unit: Unit) -> float:
    """A party with more fights to come waits for a safe moment, for as long as the downed can."""
    view, risk = situation.view, 0.0
    if view.board.explore and unit.timers.get(DOWNED, 0) > view.round:
        risk = sum(chance for _, _, chance in situation.threats_to(unit))
        risk += situation.hazards(unit.side).item(situation.arrays.cell(unit.tile)) > 0
    return REVIVAL * situation.kind(unit).worth * (1 - RASH_REVIVAL * risk)


def _is_a_payment(event: ev.Event, situation: Situation) -> TypeGuard[ev.MeterSet | ev.StatusSet]:
    """Say whether an event sets a meter, or uses up an item."""
    item = (
        isinstance(event, ev.StatusSet) and not event.on and situation.rules.content.items.get(event.status)
    )
    return isinstance(event, ev.MeterSet) or bool(item and item.used_up)


def _spending(situation: Situation, view: View, event: ev.MeterSet | ev.StatusSet) -> float:
    """Weigh the loss of an item, or of some of a caster's reserve."""
    if isinstance(event, ev.MeterSet) and event.meter is not Meter.RESERVE:
        return 0.0
    payer = view.units[event.unit]
    share = (
        RESERVE_POINT * (payer.left(Meter.RESERVE) - event.value) if isinstance(event, ev.MeterSet) else ITEM
    )
    return share * situation.kind(payer).worth


def _wakes_a_sleeper(view: View, found: Forecast) -> bool:
    named = {*found.prospects, *(event.unit for event, _ in found.events if isinstance(event, ev.UnitFact))}
    return any(ASLEEP in view.units[name].statuses for name in named if name in view.units)


def _is_too_cruel(situation: Situation, view: View, option: Option, found: Forecast) -> bool:
    """No weapon downs a healthy unit in one hit, and short of Hard the enemy lets no prop do so either."""
    user = view.units[option.unit]
    if situation.skill.ruthless or view.side is Side.PLAYER or user.side is Side.PLAYER or user.profile.boss:
        return False
    events = [event for event, _ in found.events]
    if not any(isinstance(event, ev.PropMoved | ev.PropRemoved) for event in events):
        return False
    falling = {
        event.unit for event in events if isinstance(event, ev.Stepped) and event.gait is ev.Gait.PUSHED_OFF
    }
    return any(
        prospect.death
        and unit.side is Side.PLAYER
        and unit.health == unit.profile.health
        and name not in falling
        for name, prospect in found.prospects.items()
        if (unit := view.units.get(name))
    )


def _into_harm(situation: Situation, view: View, unit: Unit | None, path: list[Tile]) -> float:
    """Weigh leaving an enemy under one of its own side's marks, which lands before it can move."""
    if unit is None or unit.side is view.side:
        return 0.0
    marks = (prop for prop in view.props.values() if prop.until and prop.side is unit.side and not prop.smoke)
    harmed = [pair for prop in marks for pair in harmed_tiles(situation.arrays, prop, unit.side)]
    before, after = (sum(damage for each, damage in harmed if each == tile) for tile in (path[0], path[-1]))
    return min(after - before, unit.health) * situation.wound_price(unit)


def _event(situation: Situation, view: View, event: ev.Event) -> float:
    if isinstance(event, ev.Spawned):
        apart = min(distance_squared(event.unit.tile, foe.tile) for foe in situation.foes)
        return kind_of(situation.rules, event.unit).worth * (NEWCOMER + LEVEL_HELD / (1 + apart))
    if isinstance(event, ev.TerrainChanged):
        return sum(_ground(situation, view, state) for state in event.tiles)
    if not isinstance(event, ev.UnitFact) or (unit := view.units.get(event.unit)) is None:
        return 0.0
    worth, board, gain = situation.kind(unit).worth, view.board, 0.0
    match event:
        case ev.Stepped(gait=ev.Gait.PUSHED | ev.Gait.PUSHED_OFF):
            gain = worth * situation.skill.shoving * (board.height(event.tile) - board.height(event.origin))
        case ev.StatusSet() if status := situation.rules.content.statuses.get(event.status):
            if not event.on:
                gain = -worth * STANCE if status.stance and unit.side is not view.side else 0.0
                gain -= _status(situation, view, unit, status) if status.id in unit.timers else 0.0
            elif status.id not in unit.statuses and unit.side is view.side and _is_ward(situation, status):
                gain = _harm_warded_off(situation, unit, status)
            elif status.id not in unit.statuses:
                lasts = (event.until or 0) - view.round + (unit.side is not view.side)
                gain = min(max(lasts, 1), ROUNDS_FORESEEN) * _status(situation, view, unit, status)
                gain *= _engagement(situation, view, unit, status)
        case ev.AbilitySpent():
            charges = situation.rules.content.abilities[event.ability].charges
            wait = min(event.ready - view.round, ROUNDS_FORESEEN)
            gain = -worth * (CHARGE * bool(charges) + situation.skill.thrift * wait)
        case ev.Stepped() if unit.side is view.side:
            gain = worth * LEVEL_HELD * (board.height(event.tile) - board.height(event.origin))
    return gain if unit.side is view.side else -gain


def _is_ward(situation: Situation, status: Status) -> bool:
    """Say whether a status only shields its bearer from the next turn's attacks, where no cover could."""
    shields = [each.to in (Stat.BE_HIT, Stat.BE_HURT) and each.by < 0 for each in status.modifiers]
    return status.stance and bool(shields) and all(shields) and situation.in_the_open


def _harm_warded_off(situation: Situation, unit: Unit, status: Status) -> float:
    rules, value = situation.rules, 0.0
    for foe, likelihood, chance in situation.threats_to(unit):
        kind = situation.kind(foe)
        for modifier in status.modifiers:
            if modifier.to is Stat.BE_HIT:
                spared = min(-modifier.by * rules.chance_per_point, chance)
            else:
                spared = (
                    chance
                    * -modifier.by
                    / max(damage_per_hit(rules, kind, situation.kind(unit)), -modifier.by)
                )
            value += likelihood * spared * situation.stake(kind, unit)
    return value


def _engagement(situation: Situation, view: View, unit: Unit, status: Status) -> float:
    """Return how much of a status's worth will tell. An enemy's stance ends before that enemy acts."""
    if status.stance and unit.side is not view.side:
        return min(sum(bool(each.left(Meter.ACTIONS)) for each in nearest(situation.own, unit.tile)) - 1, 2)
    for foe in nearest(view.foes_of(unit), unit.tile, 2):
        reach = max(situation.kind(each).striking_distance for each in (unit, foe))
        if distance_squared(unit.tile, foe.tile) <= (ENGAGED * reach) ** 2:
            return 1.0
    return 1.0 if status.damage else FAR_OFF


def _status(situation: Situation, view: View, unit: Unit, status: Status) -> float:
    """Return what one round of a status is worth to its bearer."""
    rules = situation.rules
    to_hit = 0 if rules.wording.shows_dice else status.aim
    be_hit = 0
    move, sight = max(status.move, -unit.profile.move), max(status.sight, -unit.profile.sight)
    share = situation.skill.hindering * move + SIGHT_POINT * sight
    for modifier in status.modifiers:
        if modifier.to is Stat.HIT:
            to_hit += modifier.by
        elif modifier.to is Stat.BE_HIT:
            be_hit += modifier.by
        elif modifier.to is Stat.DAMAGE:
            share += DAMAGE_POINT * (3 * modifier.dice or modifier.by)
        elif modifier.to is Stat.BE_HURT:
            share -= DAMAGE_POINT * modifier.by
        else:
            share += OTHER_MODIFIER
    share += STANCE * bool(status.reacts_with) - HELPLESS * (status.id == PRONE)
    damage = min(status.damage.midpoint, unit.health) if status.damage else 0
    value = share * situation.kind(unit).worth - LINGERING_DAMAGE * damage * situation.wound_price(unit)
    for foe in nearest(view.foes_of(unit), unit.tile, 1) if to_hit or be_hit else ():
        better, worse = (min(max(each * rules.chance_per_point, -1), 1) for each in (to_hit, be_hit))
        dealt, taken = situation.stake(situation.kind(unit), foe), situation.stake(situation.kind(foe), unit)
        value += better * dealt - worse * taken
    return value


def _ground(situation: Situation, view: View, state: TileState) -> float:
    """Weigh a changed tile by its way, the height of whoever is on it, and the cover of those beside it."""
    board, value = view.board, 0.0
    if state.tile in board.ways and not state.way:
        value += prop_values.way_removed(situation, view, state)
    shelters = (state.cover is not None) - (state.tile in board.covers)
    for unit in view.units.values():
        if unit.tile == state.tile:
            rise = state.height - board.height(state.tile)
            value += LEVEL_HELD * rise * situation.kind(unit).worth * (1 if unit.side is view.side else -1)
        elif shelters:
            value += shelters * prop_values.sheltering(situation, view, unit, state.tile)
    return value
