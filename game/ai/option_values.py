"""What an option is worth, read from its own effects."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.situation import Situation
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.forecast import after_success, prospects
from game.rules.model.actions import ATTACKS, Action
from game.rules.model.events import MeterSet, Stepped
from game.rules.model.options import Option
from game.rules.model.units import Meter, Status, Unit
from game.rules.model.view import View

# As shares of the worth of the unit concerned.
RESERVE_POINT = 0.015
PIN = 0.06
PIN_ON_A_SHOOTER = 0.15
# Health that is given back can be lost again.
HEALING = 0.6
# How often an enemy that is near walks into a watcher's sight and is hit.
WATCH_PAYS = 0.25


class Plan(NamedTuple):
    value: float
    order: Option | None = None
    """Its first order; None to do nothing."""
    strikes: bool = False
    """Whether it ends in an attack or in aid to a friend."""
    target: str | None = None
    lead: float = 0.0
    """How much less the unit would gain with any other target."""


def best(plans: Iterable[Plan]) -> Plan:
    """Return the first of the most valuable plans, or one to do nothing."""
    return max(plans, key=lambda plan: plan.value, default=Plan(0.0))


def best_of_targets(plans: list[Plan]) -> Plan:
    """Return the best plan, with how far it leads the best that has another target."""
    chosen = best(plans)
    others = (
        plan.value - (plan.lead if plan.target == chosen.target else 0) for plan in plans if plan.strikes
    )
    return chosen._replace(lead=chosen.value - max(others, default=0))


def best_strike(situation: Situation, view: View, actions: list[Option]) -> Plan:
    """Return the best attack or aid among some deeds, in a view that may be a supposed one."""
    values = (
        (_strike_value(situation, view, option), option)
        for option in actions
        if option.target and not option.path
    )
    return best_of_targets(
        [Plan(value, option, True, option.target, value) for value, option in values if value > 0]
    )


def outcome(situation: Situation, view: View, option: Option) -> float:
    """Weigh the health that an option may take and give, on both sides, and the reserve it spends."""
    value = 0.0
    for name, prospect in prospects(view, option).items():
        unit = view.units[name]
        change = prospect.expected * situation.wound_price(unit)
        if prospect.healing:
            value += HEALING * change
        else:
            loss = change + prospect.death * situation.death_price(unit)
            value += -loss if unit.side is view.side else loss
    for effect in option.effects:
        if isinstance(effect, MeterSet) and effect.meter is Meter.RESERVE:
            payer = view.units[effect.unit]
            value -= RESERVE_POINT * situation.kind(payer).worth * (payer.left(Meter.RESERVE) - effect.value)
    return value


def _strike_value(situation: Situation, view: View, option: Option) -> float:
    value = outcome(situation, view, option)
    if option.action is Action.RALLY and option.target:
        after = after_success(situation.rules, view, option)
        value += best_strike(
            situation, after, situation.rules.actions(after, after.units[option.target])
        ).value
    return value


def pinning(situation: Situation, view: View, unit: Unit) -> float:
    """Weigh the enemies that a unit pins and nobody else does, which spreads a side over its enemies."""
    return sum(
        (PIN_ON_A_SHOOTER if situation.kind(foe).reach else PIN) * situation.kind(foe).worth
        for foe in situation.foes
        if squares_apart(foe.tile, unit.tile) == 1
        and Status.PINNED not in foe.statuses
        and situation.rules.halts_at(view, foe, foe.tile)
    )


def reaction_fire(situation: Situation, unit: Unit, path: tuple[Tile, ...]) -> float:
    """Weigh the shots that known watchers would take at a unit on a path."""
    rules, view = situation.rules, situation.view
    watchers = {foe.name for foe in situation.foes if Status.OVERWATCH in foe.statuses}
    value = 0.0
    for tile in path:
        if not watchers:
            break
        step = Stepped(unit.name, unit.tile, tile, rules.gait(view.board, unit, unit.tile, tile))
        unit = replace(unit, tile=tile)
        there = view.with_unit(unit)
        for shot in rules.reactions(there, step):
            if shot.unit in watchers:
                watchers.remove(shot.unit)
                value += outcome(situation, there, shot)
    return value


def best_stance(situation: Situation, unit: Unit, actions: list[Option]) -> Plan:
    """Return the best way for a unit to wait where it is."""
    plans = []
    for option in actions:
        if option.action is Action.OVERWATCH:
            plans.append(Plan(_watching(situation, unit) / situation.boldness, option))
        elif option.action is Action.HUNKER and situation.arrays.shelter[situation.arrays.cell(unit.tile)]:
            spared = _fire_on(situation, after_success(situation.rules, situation.view, option), unit.name)
            spared -= _fire_on(situation, situation.view, unit.name)
            if spared > 0:
                plans.append(Plan(spared * situation.skill.caution / situation.boldness, option))
    return best(plans)


def _watching(situation: Situation, unit: Unit) -> float:
    kind = situation.kind(unit)
    sight = situation.rules.sight_range(situation.view.board, unit)
    return WATCH_PAYS * max(
        (
            situation.stake(kind, foe)
            for foe in situation.foes
            if distance_squared(foe.tile, unit.tile) <= (sight + foe.profile.move) ** 2
        ),
        default=0.0,
    )


def _fire_on(situation: Situation, view: View, name: str) -> float:
    """Weigh every shot that the enemy has at one unit from where they stand."""
    target, value = view.units[name], 0.0
    for foe in situation.foes:
        kind = situation.kind(foe)
        if kind.reach:
            shooter = replace(kind.unit, name=foe.name, tile=foe.tile)
            duel = replace(view, units={name: target, foe.name: shooter})
            shots = [option for option in situation.rules.actions(duel, shooter) if option.action in ATTACKS]
            value += min((outcome(situation, duel, shot) for shot in shots), default=0.0)
    return value
