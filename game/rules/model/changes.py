"""How an event changes the units, tethers and props that the referee and a forecast both keep."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.rules.model import events as ev
from game.rules.model.props import Prop
from game.rules.model.units import DOWNED, Meter, Unit


def changed_by(unit: Unit, event: ev.UnitFact) -> Unit:
    """Return a unit as an event about it leaves it."""
    match event:
        case ev.MeterSet(meter=meter, value=value):
            return replace(unit, meters={**unit.meters, meter: value})
        case ev.Stepped() | ev.Acted():
            return _turned(unit, event)
        case ev.Downed(until=until):
            meters = {**unit.meters, Meter.ACTIONS: 0, Meter.SQUARES: 0, Meter.ESCAPES: 0}
            down = changed_by(unit, ev.StatusSet(unit.name, DOWNED, True, until))
            return replace(down, meters=meters, was_downed=True)
        case ev.StatusSet(status=status, on=on, until=until):
            timers = {name: last for name, last in unit.timers.items() if name != status}
            until = until and max(until, unit.timers.get(status, 0))
            statuses = unit.statuses | {status} if on else unit.statuses - {status}
            return replace(unit, statuses=statuses, timers=timers | {status: until} if until else timers)
    return _counted(unit, event)


def _turned(unit: Unit, event: ev.Stepped | ev.Acted) -> Unit:
    match event:
        case ev.Stepped(origin=(x, y), tile=tile, gait=gait):
            # One who is pushed goes backwards.
            sign = -1 if gait in ev.FORCED else 1
            facing = sign * (tile[0] - x), sign * (tile[1] - y)
            behaviour = unit.behaviour and unit.behaviour.after_step(tile)
            return replace(unit, tile=tile, facing=facing, behaviour=behaviour)
        case ev.Acted(tile=tile) if tile != unit.tile:
            return replace(unit, facing=(tile[0] - unit.tile[0], tile[1] - unit.tile[1]))
    return unit


def _counted(unit: Unit, event: ev.UnitFact) -> Unit:
    """Apply an event that changes what a unit has: health, items, abilities or uses."""
    match event:
        case ev.Hurt(amount=amount):
            return replace(unit, health=max(0, unit.health - amount))
        case ev.Healed(amount=amount):
            return replace(unit, health=unit.health + amount)
        case ev.Found(item=item) if item:
            return replace(unit, statuses=unit.statuses | {item})
        case ev.Granted(abilities=abilities):
            return replace(unit, granted=abilities)
        case ev.EscapeSet(tile=tile):
            return replace(unit, escaped_from=tile)
        case ev.AbilitySpent(ability=ability, ready=ready):
            uses = {**unit.uses, ability: unit.uses.get(ability, 0) + 1}
            return replace(unit, cooldowns={**unit.cooldowns, ability: ready}, uses=uses)
    return unit


def units_after(units: Mapping[str, Unit], event: ev.UnitFact) -> Mapping[str, Unit]:
    unit = units[event.unit]
    if isinstance(event, ev.Handed):
        giver = changed_by(unit, ev.StatusSet(unit.name, event.item, on=False))
        taker = changed_by(units[event.to], ev.StatusSet(event.to, event.item, on=True))
        return {**units, giver.name: giver, taker.name: taker}
    helped = units.get(event.target or "") if isinstance(event, ev.Acted) else None
    # Turning towards a friend would show the other side where that one is hidden.
    if helped and helped.side is unit.side:
        return units
    return {**units, unit.name: changed_by(unit, event)}


def tethers_after(tethers: tuple[ev.Tether, ...], event: ev.TetherSet) -> tuple[ev.Tether, ...]:
    others = tuple(each for each in tethers if (each.side, each.item) != (event.side, event.item))
    return (*others, event.tether) if event.tether else others


def props_after(props: Mapping[int, Prop], event: ev.PropFact) -> Mapping[int, Prop]:
    if isinstance(event, ev.PropPlaced):
        return {**props, event.prop.id: event.prop}
    prop = props[event.prop]
    if isinstance(event, ev.PropMoved):
        return {**props, prop.id: replace(prop, tile=event.path[-1])}
    if isinstance(event, ev.PropHurt):
        return {**props, prop.id: replace(prop, health=max(0, prop.health - event.amount))}
    return {number: each for number, each in props.items() if each is not prop}
