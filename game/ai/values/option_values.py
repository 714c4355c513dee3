"""Chooses among a unit's options where it stands: its best strike, or its best way to wait."""

from collections.abc import Callable, Iterable, Iterator
from heapq import nlargest
from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.estimates.ability_summary import is_stance, summary_of
from game.ai.situation import NEAREST, Situation, nearest
from game.ai.values.effect_values import outcome
from game.content.effects import GiveAction, GiveStatus, Halt, HandOver, OpenProp
from game.content.traits import Stat, Status
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.abilities.reactions import is_watching
from game.rules.abilities.targeting import attacks_on
from game.rules.content_rules import LONGEST_BLOW
from game.rules.forecast import after_success
from game.rules.model.events import MeterSet, Stepped
from game.rules.model.options import Apply, Option
from game.rules.model.units import PINNED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

# As shares of the worth of the unit concerned.
PIN = 0.06
PIN_ON_A_SHOOTER = 0.15
# How often an enemy that is near walks into a watcher's reach and is hit.
WATCH_PAYS = 0.25
BRACE_PAYS = 0.6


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
    values = [
        (_strike_value(situation, view, option), option) for option in _strikes(situation, view, options)
    ]
    # One that leaves the turn open goes first, and the best of the others can follow it.
    closers = [(value, option) for value, option in values if option.ends_turn and value > 0]
    worths = (
        (value + (0 if option.ends_turn else _following(view, option, closers)), option)
        for value, option in values
        if value > 0
    )
    return best_of_targets([Plan(value, option, True, option.target, value) for value, option in worths])


def _following(view: View, first: Option, closers: list[tuple[float, Option]]) -> float:
    """Return the best of some values whose option the round's Power still pays for, after a first."""
    spent = _power_spent(view, first)
    left = max(view.units[first.unit].left(Meter.POWER) - spent, 0)
    return max(
        (value for value, each in closers if not spent or _power_spent(view, each) <= left), default=0.0
    )


def _power_spent(view: View, option: Option) -> int:
    payments = (each for each in option.effects if isinstance(each, MeterSet))
    return sum(
        view.units[each.unit].left(each.meter) - each.value
        for each in payments
        if each.meter in (Meter.POWER, Meter.RESERVE)
    )


def _strikes(situation: Situation, view: View, options: list[Option]) -> Iterator[Option]:
    """Leave out the stances, the fixed rules' ways of getting about, and all but the likeliest targets."""
    rules = situation.rules
    for action, group in groupby(options, key=lambda option: option.action):
        ability, aims = rules.content.abilities[action], list(group)
        if len(aims) > NEAREST:
            aims = nlargest(
                NEAREST,
                aims,
                key=lambda option: (
                    option.chance / (view.units[option.target].health + 1 if option.target else 1)
                ),
            )
        if aims[0].attack or (
            ability.effects and not is_stance(rules, ability) and not ability.has(HandOver | OpenProp)
        ):
            yield from aims


def _strike_value(situation: Situation, view: View, option: Option) -> float:
    rules, value = situation.rules, outcome(situation, view, option)
    if rules.ability(view.units[option.unit], option.action).has(GiveAction):
        after = after_success(rules, view, option)
        unit = after.units[option.target or option.unit]
        if unit.side is view.side and unit.name != option.unit:
            value += _best_attack(situation, after, unit, lambda each: each.action != option.action)
    elif not option.ends_turn and _places_what_rolls(rules, option):
        after, unit = after_success(rules, view, option), view.units[option.unit]
        if follow_up := _best_attack(
            situation, after, after.units[unit.name], lambda each: each.tile == option.tile
        ):
            # What is done to the prop takes the place of the attack that would otherwise close the turn.
            value += follow_up - _best_attack(situation, view, unit, lambda each: each.ends_turn)
    return value


def _places_what_rolls(rules: Ruleset, option: Option) -> bool:
    prop = summary_of(rules, rules.content.abilities[option.action]).places
    return bool(prop and prop.health and prop.rolls)


def _best_attack(situation: Situation, view: View, unit: Unit, wanted: Callable[[Option], bool]) -> float:
    attacks = (each for each in situation.actions(unit, view) if each.attack and wanted(each))
    return max([0.0, *(outcome(situation, view, each) for each in attacks)])


def pinning(situation: Situation, view: View, unit: Unit) -> float:
    """Weigh the enemies that a unit pins and nobody else does, which spreads a side over its enemies."""
    return sum(
        (PIN_ON_A_SHOOTER if situation.kind(foe).reach else PIN) * situation.kind(foe).worth
        for foe in situation.foes
        if squares_apart(foe.tile, unit.tile) == 1
        and PINNED not in foe.statuses
        and situation.rules.halts_at(view, foe, foe.tile)
    )


def reaction_fire(situation: Situation, unit: Unit, path: tuple[Tile, ...]) -> tuple[float, bool]:
    """Weigh what known watchers and traps would do on a path, and say whether they would cut it short."""
    rules, view = situation.rules, situation.view
    watchers = {foe.name for foe in situation.foes if foe.statuses and is_watching(rules, foe)}
    littered = {prop.tile for prop in view.props.values()}
    value = 0.0
    for origin, tile in pairwise((unit.tile, *path)):
        if not watchers and tile not in littered:
            continue
        step = Stepped(unit.name, origin, tile, rules.gait(view.board, unit, origin, tile))
        there = view.with_unit(replace(unit, tile=tile))
        for shot in rules.reactions(there, step):
            if shot.unit in watchers or shot.unit == unit.name:
                watchers.discard(shot.unit)
                value += outcome(situation, there, shot)
                if any(isinstance(each, Apply) and isinstance(each.effect, Halt) for each in shot.effects):
                    return value, tile != path[-1]
    return value, False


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
            if value > 0:
                plans.append(Plan(value / situation.boldness, option))
    return best(plans)


def best_watch(situation: Situation, unit: Unit, options: list[Option]) -> float:
    """Weigh lying in wait where a unit would be after a move."""
    content = situation.rules.content
    effects = (
        effect
        for option in options
        if option.tile == unit.tile
        for effect in content.abilities[option.action].effects
    )
    given = (content.statuses[each.status] for each in effects if isinstance(each, GiveStatus))
    return (
        max((_watching(situation, unit, each) for each in given if each.reacts_with), default=0.0)
        / situation.boldness
    )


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
    ability, attack = rules.ability(unit, status.reacts_with), rules.attacks(unit).get(status.reacts_with)
    sight = rules.sight_range(situation.view.board, unit)
    reach = min(sight, (attack.reach or sight) if attack else ability.furthest)
    # Only a blade has to come within reach of a blade.
    close = reach <= LONGEST_BLOW
    if close and situation.in_the_open:
        return BRACE_PAYS * _charge_met(situation, unit)
    return (BRACE_PAYS if close else WATCH_PAYS) * max(
        (
            situation.stake(kind, foe)
            for foe in nearest(situation.foes, unit.tile)
            if not (close and situation.kind(foe).reach)
            if distance_squared(foe.tile, unit.tile) <= (reach + foe.profile.move) ** 2
        ),
        default=0.0,
    )


def _charge_met(situation: Situation, unit: Unit) -> float:
    """Weigh a hit on a blade that has yet to close, and that has nobody nearer to go for."""
    if any(squares_apart(foe.tile, unit.tile) == 1 for foe in situation.foes):
        return 0.0
    return max(
        (
            likelihood * situation.stake(situation.kind(unit), foe)
            for foe, likelihood, _ in situation.threats_to(unit)
            if not situation.kind(foe).reach and not situation.is_held(foe)
        ),
        default=0.0,
    )


def _fire_on(situation: Situation, view: View, name: str) -> float:
    """Weigh every shot that the enemy has at one unit from where they stand."""
    target, value = view.units[name], 0.0
    for foe in nearest(situation.foes, target.tile):
        kind = situation.kind(foe)
        if kind.reach:
            shooter = replace(kind.unit, name=foe.name, tile=foe.tile)
            duel = replace(view, units={name: target, foe.name: shooter})
            shots = attacks_on(situation.rules, duel, shooter, target)
            value += min((outcome(situation, duel, shot) for shot in shots), default=0.0)
    return value
