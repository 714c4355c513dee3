"""Chooses among a unit's options where it stands: its best strike, or its best way to wait."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.aiming import PROMISING_TILES
from game.ai.combat_tables import is_stance
from game.ai.effect_values import outcome
from game.ai.situation import Situation
from game.content.effects import GiveAction, GiveStatus
from game.content.traits import Stat, Status
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.abilities.reactions import is_watching
from game.rules.abilities.targeting import attacks_on
from game.rules.forecast import after_success
from game.rules.model.events import Stepped
from game.rules.model.options import Option
from game.rules.model.units import PINNED, Unit
from game.rules.model.view import View

# As shares of the worth of the unit concerned.
PIN = 0.06
PIN_ON_A_SHOOTER = 0.15
# How often an enemy that is near walks into a watcher's reach and is hit.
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


def best_strike(situation: Situation, view: View, options: list[Option]) -> Plan:
    """Return the best attack or aid among some options, in a view that may be a supposed one."""
    values = [(_strike_value(situation, view, option), option) for option in _strikes(situation, options)]
    # One that leaves the turn open goes first, and the best of the others can follow it.
    closing = max((value for value, option in values if option.ends_turn and value > 0), default=0.0)
    worths = ((value + (0 if option.ends_turn else closing), option) for value, option in values if value > 0)
    return best_of_targets([Plan(value, option, True, option.target, value) for value, option in worths])


def _strikes(situation: Situation, options: list[Option]) -> Iterator[Option]:
    """Leave out the stances, and the fixed rules' ways of getting about."""
    rules = situation.rules
    for option in options:
        ability = rules.content.abilities[option.action]
        if option.attack or (ability.effects and not is_stance(rules, ability)):
            yield option


def _strike_value(situation: Situation, view: View, option: Option) -> float:
    rules, value = situation.rules, outcome(situation, view, option)
    if rules.content.abilities[option.action].has(GiveAction):
        after = after_success(rules, view, option)
        unit = after.units[option.target or option.unit]
        attacks = [
            each
            for each in rules.actions(after, unit, PROMISING_TILES)
            if each.attack and each.action != option.action
        ]
        gain = max((outcome(situation, after, each) for each in _strikes(situation, attacks)), default=0)
        value += max(gain, 0) * (unit.side is view.side and unit.name != option.unit)
    return value


def pinning(situation: Situation, view: View, unit: Unit) -> float:
    """Weigh the enemies that a unit pins and nobody else does, which spreads a side over its enemies."""
    return sum(
        (PIN_ON_A_SHOOTER if situation.kind(foe).reach else PIN) * situation.kind(foe).worth
        for foe in situation.foes
        if squares_apart(foe.tile, unit.tile) == 1
        and PINNED not in foe.statuses
        and situation.rules.halts_at(view, foe, foe.tile)
    )


def reaction_fire(situation: Situation, unit: Unit, path: tuple[Tile, ...]) -> float:
    """Weigh the shots that known watchers would take at a unit on a path."""
    rules, view = situation.rules, situation.view
    watchers = {foe.name for foe in situation.foes if is_watching(rules, foe)}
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


def best_stance(situation: Situation, unit: Unit, options: list[Option]) -> Plan:
    """Return the best way for a unit to wait where it is."""
    content, plans = situation.rules.content, []
    for option in options if situation.foes else ():
        ability = content.abilities[option.action]
        if ability.effects and is_stance(situation.rules, ability):
            given = (
                content.statuses[each.status] for each in ability.effects if isinstance(each, GiveStatus)
            )
            value = sum(_waiting(situation, unit, option, status) for status in given)
            plans += [Plan(value / situation.boldness, option)] if value > 0 else []
    return best(plans)


def _waiting(situation: Situation, unit: Unit, option: Option, status: Status) -> float:
    value = _watching(situation, unit, status) if status.reacts_with else 0.0
    defences = {modifier.to for modifier in status.modifiers}
    sheltered = situation.arrays.shelter[situation.arrays.cell(unit.tile)]
    if Stat.BE_HIT in defences or (Stat.COVER_MULTIPLIER in defences and sheltered):
        spared = _fire_on(situation, after_success(situation.rules, situation.view, option), unit.name)
        value += (spared - _fire_on(situation, situation.view, unit.name)) * situation.skill.caution
    return value


def _watching(situation: Situation, unit: Unit, status: Status) -> float:
    rules, kind = situation.rules, situation.kind(unit)
    ability, attack = rules.content.abilities[status.reacts_with], rules.attacks(unit).get(status.reacts_with)
    sight = rules.sight_range(situation.view.board, unit)
    reach = min(sight, (attack.reach or sight) if attack else ability.furthest)
    return WATCH_PAYS * max(
        (
            situation.stake(kind, foe)
            for foe in situation.foes
            if distance_squared(foe.tile, unit.tile) <= (reach + foe.profile.move) ** 2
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
            shots = attacks_on(situation.rules, duel, shooter, target)
            value += min((outcome(situation, duel, shot) for shot in shots), default=0.0)
    return value
