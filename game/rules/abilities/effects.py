"""Turns the effects that an ability lists into the effects that an option carries.

This is the one place that knows what each `do` means.
"""

from itertools import takewhile

from msgspec.structs import replace

from game.content import effects as do
from game.content.abilities import Ability, Roll, Target
from game.content.traits import Stat
from game.level.board import TileState
from game.level.grid import Tile, distance_squared, squares_apart
from game.level.objects import PropSpawn
from game.rules.abilities import items, props, pushes, rolling, spawning, statuses, terrain, traps
from game.rules.abilities.modifiers import Use
from game.rules.abilities.ways import restorable_ways
from game.rules.model.chance import Check
from game.rules.model.events import Halted, MeterSet, Opened, PropRemoved, StatusSet, Stepped, Trapped
from game.rules.model.options import (
    Apply,
    ApplyToProp,
    ApplyToTile,
    Attempt,
    Deferred,
    Effects,
    Expire,
    Harm,
    Land,
    Loot,
    Mend,
    Spread,
)
from game.rules.model.props import Prop
from game.rules.model.units import DOWNED, RALLIED, Meter, Unit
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
    if ability.area or other is None or ability.target is Target.TILE:
        results: Effects = (Spread(unit, ability.id, tile, step),)
        if ability.roll is Roll.ATTACK and (found := reached(rules, view, unit, ability, tile)):
            check = rules.hit_check(view, unit, ability, found[0], step)
    else:
        results = _on_unit(rules, view, unit, ability, other, None, step)
        check = next((each.check for each in results if isinstance(each, Attempt)), None)
    if ability.has(do.TileEffect):
        # Those that are listed before any effect on a unit come first, and the rest last.
        early = len(list(takewhile(lambda each: isinstance(each, do.TileEffect), ability.effects)))
        on_tile = [
            ApplyToTile(unit, ability.id, each, tile)
            for each in ability.effects
            if isinstance(each, do.TileEffect)
        ]
        results = (*on_tile[:early], *results, *on_tile[early:])
    if ability.roll is Roll.DIE:
        use = Use(rules, view, ability.id, unit, other or unit, step is not None)
        if not use.total(Stat.NO_ROLL):
            check = Check.for_ability(ability.id, ability.needs, use.named(Stat.ROLL))
            results = (Attempt(unit.name, check, results),)
    return check, results


def burst(rules: Ruleset, view: View, prop: Prop) -> Effects:
    """Take a prop off the board, with whatever it does as it goes."""
    ability = props.burst_of(rules, prop)
    if ability is None:
        return (PropRemoved(prop.id),)
    _, results = of_ability(rules, view, props.as_user(prop), ability, prop.tile, None, None)
    return PropRemoved(prop.id, ability.id), *results


def next_to_break(rules: Ruleset, view: View) -> Effects:
    """Break one prop that has no health left. Callers repeat this until it gives nothing."""
    return next((burst(rules, view, prop) for prop in view.props.values() if not prop.health), ())


def expand(rules: Ruleset, view: View, effect: Deferred) -> Effects:
    """Work out what an effect does, with the units that a view holds where they now stand."""
    match effect:
        case Apply():
            return _apply(rules, view, effect) if effect.unit in view.units else ()
        case ApplyToProp():
            return rolling.affect(rules, view, effect)
        case ApplyToTile():
            return _on_tile(rules, view, effect)
        case Land():
            unit = view.units.get(effect.unit)
            return traps.on_landing(rules, view, unit, effect.forced) if unit else ()
        case Expire():
            due = (prop for prop in props.expiring(view) if prop.id == effect.prop)
            return next((burst(rules, view, prop) for prop in due), ())
    return _spread(rules, view, effect)


def _spread(rules: Ruleset, view: View, spread: Spread) -> Effects:
    ability, unit = rules.ability(spread.user, spread.ability), view.units.get(spread.user.name, spread.user)
    if not ability.has(do.UnitEffect) or (spread.user.name and spread.user.name not in view.units):
        return ()
    source = spread.tile if ability.area else None
    on_units = (
        replace(result, against=other.name) if isinstance(result, Attempt) else result
        for other in reached(rules, view, unit, ability, spread.tile)
        for result in _on_unit(rules, view, unit, ability, other, source, spread.step)
    )
    on_props = (
        ApplyToProp(prop.id, effect, source or unit.tile)
        for prop in view.props.values()
        if prop.solid and prop.health and _is_in_area(rules, view, ability, spread.tile, prop.tile)
        for effect in ability.effects
        if isinstance(effect, do.Damage | do.Push)
    )
    return *on_units, *(() if ability.affects == "friends" else on_props)


def reached(rules: Ruleset, view: View, user: Unit, ability: Ability, tile: Tile) -> list[Unit]:
    """Return the units in an ability's area, the one at its centre first."""
    found = [
        unit
        for unit in view.units.values()
        if _is_in_area(rules, view, ability, tile, unit.tile)
        and (not unit.downed or ability.has(do.Revive))
        and props.affects(ability, user.side, unit.side)
        and (ability.area or ability.target is not Target.PROP)
    ]
    # The outermost are pushed first, to make room for the rest.
    sign = -1 if ability.has(do.Push) else 1
    return sorted(
        found, key=lambda unit: (unit.tile != tile, sign * distance_squared(unit.tile, tile), unit.tile)
    )


def _is_in_area(rules: Ruleset, view: View, ability: Ability, centre: Tile, tile: Tile) -> bool:
    return (
        squares_apart(tile, centre) <= ability.area
        and abs(rules.levels_above(view.board, tile, centre)) <= terrain.AREA_LEVELS
    )


def _on_unit(
    rules: Ruleset,
    view: View,
    unit: Unit,
    ability: Ability,
    other: Unit,
    source: Tile | None,
    step: Stepped | None,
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
    # Reviving is all that works on the downed, and it works on nobody else.
    if unit.downed != isinstance(apply.effect, do.Revive):
        return ()
    match apply.effect:
        case do.Revive(amount=amount):
            return StatusSet(unit.name, DOWNED, on=False), Mend(unit.name, replace(amount, least=1))
        case do.Damage() as damage:
            rolled = rules.content.abilities[apply.ability].roll is Roll.ATTACK
            use = Use(rules, view, apply.ability, user, unit, apply.step is not None)
            return (_harm(use, damage, rules.least_hit if rolled else 0),)
        case do.Heal(amount=amount):
            return (Mend(unit.name, amount),)
        case do.Push() | do.Pull() as force:
            return pushes.displace(rules, view, unit, apply.source or user.tile, force)
        case do.ThrowBack() if apply.step:
            return pushes.throw_back(rules, view, unit, apply.step)
        case do.Halt() if apply.step:
            return (Halted(unit.name),)
        case do.GiveStatus(status=status, rounds=rounds):
            return statuses.give(rules, view, unit, status, rounds)
        case do.GiveAction():
            return _extra_action(view, unit)
        case do.HandOver(item=item):
            return items.hand_over(rules, view, user, unit, item)
    return ()


def _on_tile(rules: Ruleset, view: View, apply: ApplyToTile) -> Effects:
    ability, user = rules.ability(apply.user, apply.ability), view.units.get(apply.user.name, apply.user)
    match effect := apply.effect:
        case do.SpawnUnit():
            return spawning.summon(
                rules, view, effect.side or user.side, effect.unit, apply.tile, effect.names
            )
        case do.ChangeTerrain():
            changes = ground_changes(rules, view, effect, user.tile, apply.tile, ability.area)
            return terrain.reshape(rules, view, changes)
        case do.PlaceProp():
            placed = props.place(rules, view, user.side, effect.prop, apply.tile, ability.area)
            return *placed, *(each for event in placed for each in rolling.off_ramp(view, event.prop))
        case do.RemoveProp():
            aimed_at = (prop for prop in props.targets(rules, view, ability) if prop.tile == apply.tile)
            return tuple(PropRemoved(prop.id) for prop in aimed_at)
        case do.OpenProp() if user.name in view.units:
            shut = (prop for prop in view.props_at(apply.tile) if prop.shut)
            return tuple(each for prop in shut for each in _opening(rules, view, user, prop))
        case do.StepBack() if user.name in view.units:
            return pushes.step_back(rules, view, user, apply.tile, effect.tiles)
    return ()


def _opening(rules: Ruleset, view: View, user: Unit, prop: Prop) -> Effects:
    kind = rules.content.props[prop.type]
    results: Effects = (Opened(user.name, prop.id), PropRemoved(prop.id))
    if kind.leaves:
        results += tuple(props.set_out(rules, view, [PropSpawn(kind.leaves, prop.tile)]))
    if kind.gold or kind.loot:
        held = items.held_by(rules, view, user.side)
        results += (Loot(user.name, kind.gold, tuple(item for item in kind.loot if item not in held)),)
    if kind.opened:
        ability = rules.content.abilities[kind.opened]
        results += (Trapped(user.name, kind.id, ability.id),)
        results += of_ability(rules, view, props.as_user(prop), ability, user.tile, None, None)[1]
    return results


def ground_changes(
    rules: Ruleset, view: View, change: do.ChangeTerrain, user: Tile, target: Tile, area: int
) -> tuple[TileState, ...]:
    """No other way is built where one lies fallen, since raising that would take it away again."""
    down = restorable_ways(rules, view)
    changes = terrain.changes(rules, view.board, change, user, target, area)
    return tuple(each for each in changes if each.tile not in down or each.way in (None, down[each.tile]))


def _harm(use: Use, effect: do.Damage, least: int) -> Harm:
    board, user, victim = use.view.board, use.unit, use.other
    above = max(0, use.rules.levels_above(board, user.tile, victim.tile))
    descent = max(user.left(Meter.HEIGHT) - board.height(victim.tile), above)
    resisted = sum(getattr(victim.profile, name) for name in effect.less)
    bonus = effect.amount.bonus + effect.per_level * above + effect.per_descent * descent - resisted
    harm = Harm(victim.name, replace(effect.amount, bonus=bonus, least=least))
    # Neither a unit's skill nor its armour counts when a prop does the harm.
    return use.with_extra_damage(harm) if user.name else harm


def _extra_action(view: View, unit: Unit) -> Effects:
    """Once a turn for each unit, or two could keep each other going for ever."""
    if RALLIED in unit.statuses or unit.side is not view.acting:
        return ()
    more = MeterSet(unit.name, Meter.ACTIONS, unit.left(Meter.ACTIONS) + 1)
    return more, StatusSet(unit.name, RALLIED, True, view.round)
