"""Turns the effects that an ability lists into the effects that an option carries.

This is the one place that knows what each `do` means.
"""

from itertools import takewhile

from msgspec.structs import replace

from game.content import effects as do
from game.content.abilities import Ability, Roll, Target
from game.content.traits import Stat
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.abilities import pushes, spawning, statuses, terrain
from game.rules.abilities.modifiers import Use
from game.rules.model.chance import Check
from game.rules.model.events import MeterSet, StatusSet, Stepped
from game.rules.model.options import Apply, Attempt, Deferred, Effects, Harm, Mend, Reshape, Spread, Summon
from game.rules.model.units import RALLIED, Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


def of_ability(
    rules: Ruleset,
    view: View,
    unit: Unit,
    ability: Ability,
    tile: Tile,
    other: Unit | None,
    step: Stepped | None,
) -> tuple[Check | None, Effects]:
    """Return an ability's first roll, and all that it does."""
    check = None
    if ability.area or ability.target is Target.TILE:
        results: Effects = (Spread(unit.name, ability.id, tile, step),)
        if ability.roll is Roll.ATTACK and (found := reached(rules, view, ability, tile)):
            check = rules.hit_check(view, unit, ability, found[0], step)
    else:
        assert other is not None
        results = _on_unit(rules, view, unit, ability, other, unit.tile, step)
        check = next((each.check for each in results if isinstance(each, Attempt)), None)
    if ability.has(do.TileEffect):
        # Those that are listed before any effect on a unit come first, and the rest last.
        early = len(list(takewhile(lambda each: isinstance(each, do.TileEffect), ability.effects)))
        on_tile = [
            _on_tile(unit, ability, tile, each) for each in ability.effects if isinstance(each, do.TileEffect)
        ]
        results = (*on_tile[:early], *results, *on_tile[early:])
    if ability.roll is Roll.DIE:
        use = Use(rules, view, ability.id, unit, other or unit, step is not None)
        if not use.total(Stat.NO_ROLL):
            check = Check.for_ability(ability.id, ability.needs, use.named(Stat.ROLL))
            results = (Attempt(unit.name, check, results),)
    return check, results


def expand(rules: Ruleset, view: View, effect: Deferred) -> Effects:
    """Work out what an effect does, with the units that a view holds where they now stand."""
    match effect:
        case Apply():
            return _apply(rules, view, effect) if effect.unit in view.units else ()
        case Summon():
            return spawning.summon(rules, view, effect)
        case Reshape():
            return terrain.reshape(rules, view, effect)
    ability, unit = rules.content.abilities[effect.ability], view.units.get(effect.unit)
    if unit is None or not ability.has(do.UnitEffect):
        return ()
    source = effect.tile if ability.area else unit.tile
    return tuple(
        replace(result, against=other.name) if isinstance(result, Attempt) else result
        for other in reached(rules, view, ability, effect.tile)
        for result in _on_unit(rules, view, unit, ability, other, source, effect.step)
    )


def reached(rules: Ruleset, view: View, ability: Ability, tile: Tile) -> list[Unit]:
    """Return the units in an ability's area, the one at its centre first."""
    found = [
        unit
        for unit in view.units.values()
        if squares_apart(unit.tile, tile) <= ability.area
        and abs(rules.levels_above(view.board, unit.tile, tile)) <= terrain.AREA_LEVELS
    ]
    # The outermost are pushed first, to make room for the rest.
    sign = -1 if ability.has(do.Push) else 1
    return sorted(
        found, key=lambda unit: (unit.tile != tile, sign * distance_squared(unit.tile, tile), unit.tile)
    )


def _on_unit(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, other: Unit, source: Tile, step: Stepped | None
) -> Effects:
    results: Effects = tuple(
        Apply(other.name, unit, ability.id, effect, source, step)
        for effect in ability.effects
        if isinstance(effect, do.UnitEffect)
    )
    if ability.roll is Roll.ATTACK and results:
        return (Attempt(unit.name, rules.hit_check(view, unit, ability, other, step), results),)
    return results


def _apply(rules: Ruleset, view: View, apply: Apply) -> Effects:
    unit, user = view.units[apply.unit], view.units.get(apply.user.name, apply.user)
    match effect := apply.effect:
        case do.Damage():
            rolled = rules.content.abilities[apply.ability].roll is Roll.ATTACK
            use = Use(rules, view, apply.ability, user, unit, apply.step is not None)
            return (_harm(use, effect, rules.least_hit if rolled else 0),)
        case do.Heal():
            return (Mend(unit.name, effect.amount),)
        case do.Push() | do.Pull():
            return pushes.displace(rules, view, unit, apply.source, effect)
        case do.GiveStatus():
            return statuses.give(rules, view, unit, effect.status, effect.rounds)
        case do.GiveAction():
            return _extra_action(view, unit)


def _on_tile(unit: Unit, ability: Ability, tile: Tile, effect: do.TileEffect) -> Deferred:
    if isinstance(effect, do.SpawnUnit):
        return Summon(unit.side, effect.unit, tile)
    return Reshape(tile, ability.area, effect)


def _harm(use: Use, effect: do.Damage, least: int) -> Harm:
    above = max(0, use.rules.levels_above(use.view.board, use.unit.tile, use.other.tile))
    resisted = sum(getattr(use.other.profile, name) for name in effect.less)
    bonus = effect.amount.bonus + effect.per_level * above - resisted
    return use.with_extra_damage(Harm(use.other.name, replace(effect.amount, bonus=bonus, least=least)))


def _extra_action(view: View, unit: Unit) -> Effects:
    """Once a turn for each unit, or two could keep each other going for ever."""
    if RALLIED in unit.statuses or unit.side is not view.acting:
        return ()
    more = MeterSet(unit.name, Meter.ACTIONS, unit.left(Meter.ACTIONS) + 1)
    return more, StatusSet(unit.name, RALLIED, True, view.round)
