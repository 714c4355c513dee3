"""Where an ability that is made of effects may be aimed, and the option that aims it there."""

from collections.abc import Iterator
from itertools import islice

from game.content.abilities import Ability, Roll, Target
from game.content.effects import ChangeTerrain, GiveAction, SpawnUnit
from game.content.limits import MAX_SPAWNS
from game.content.traits import Stat
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.abilities import conditions, effects, items, props, spawning
from game.rules.abilities.modifiers import Use
from game.rules.geometry.sight import tiles_seen
from game.rules.model.chance import D6
from game.rules.model.events import AbilitySpent, Acted, StatusSet, Stepped
from game.rules.model.options import Effects, Option, Refusal, Ruling, offered
from game.rules.model.units import RALLIED, REVEALED, Unit
from game.rules.model.view import View
from game.rules.refusals import in_range, why_levels_apart, why_out_of_range, why_unseen
from game.rules.ruleset import Payment, Ruleset, TileChoice
from game.text import tr, trn


def options(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, choice: TileChoice | None
) -> list[Option]:
    aims = _aims(rules, view, unit, ability, choice) if _is_ready(view, unit, ability) else ()
    legal = (aim for aim in aims if not why_not_at(rules, view, unit, ability, *aim))
    found = list(islice(legal, choice.most if choice and ability.target is Target.TILE else None))
    if not found or why_not_now(rules, view, unit, ability):
        return []
    payment = rules.payment(view, unit, ability)
    return [option(rules, view, unit, ability, *aim, payment) for aim in found]


def ruling(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, tile: Tile, other: Unit | None
) -> Ruling:
    if reason := why_not_now(rules, view, unit, ability) or why_not_at(
        rules, view, unit, ability, tile, other
    ):
        return Refusal(ability.id, reason)
    return option(rules, view, unit, ability, tile, other, rules.payment(view, unit, ability))


def attacks_on(rules: Ruleset, view: View, unit: Unit, victim: Unit) -> list[Option]:
    """Return a unit's options that would do damage to one enemy."""
    attacks = rules.attacks(unit)
    found = [option for option in offered(rules.rulings_on(view, unit, victim)) if option.action in attacks]
    for ability, _, _ in attacks.values():
        found += _by_its_edge(rules, view, unit, ability, victim) if ability.area else ()
    return found


def _by_its_edge(rules: Ruleset, view: View, unit: Unit, ability: Ability, victim: Unit) -> list[Option]:
    """Return the ways to catch a unit in an area's edge: from the user's own tile, or by aiming short."""
    tile = unit.tile
    if ability.target is Target.TILE:
        (x, y), area = victim.tile, ability.area
        tile = min(max(tile[0], x - area), x + area), min(max(tile[1], y - area), y + area)
    elif ability.target is not Target.SELF:
        return []
    caught = victim in effects.reached(rules, view, unit, ability, tile)
    return offered([ruling(rules, view, unit, ability, tile, view.unit_at(tile))]) if caught else []


def _aims(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, choice: TileChoice | None
) -> Iterator[tuple[Tile, Unit | None]]:
    """Yield each tile that might be aimed at, with the unit on it."""
    furthest = ability.furthest
    if ability.target is Target.SELF:
        yield unit.tile, unit
    elif ability.target is Target.TILE:
        tiles = choice.tiles(view, unit, ability) if choice else _tiles(rules, view, unit, ability)
        yield from ((tile, view.unit_at(tile)) for tile in tiles if in_range(unit.tile, tile, furthest))
    elif ability.target is Target.PROP:
        near = {
            prop.tile
            for prop in props.targets(rules, view, ability)
            if in_range(unit.tile, prop.tile, furthest)
        }
        yield from ((tile, None) for tile in sorted(near))
    else:
        for other in view.units.values():
            if (
                target_kind(unit, other) is ability.target
                and squares_apart(unit.tile, other.tile) <= furthest
            ):
                yield other.tile, other


def _tiles(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> list[Tile]:
    """Leave out the tiles that plainly will not do, since wording a refusal for each is slow."""
    board = view.board
    if ability.furthest <= 1:
        tiles = [tile for tile in (unit.tile, *neighbours(unit.tile)) if board.contains(tile)]
    else:
        seen = tiles_seen(board, unit.tile, rules.sight_range(board, unit))
        reach = ability.reach(rules.level(board, unit.tile))
        tiles = [tile for tile in seen if in_range(unit.tile, tile, reach)]
    for condition in ability.requires:
        if condition in conditions.OF_PLACE:
            tiles = [tile for tile in tiles if conditions.holds_at(rules, view, condition, unit, tile)]
    return sorted(tiles)


def target_kind(unit: Unit, other: Unit) -> Target | None:
    """Say what one unit is to another's abilities. A downed enemy is no target."""
    if other.side is unit.side:
        return Target.DOWNED if other.downed else Target.FRIEND
    return None if other.downed else Target.ENEMY


def is_used_up(unit: Unit, ability: Ability) -> bool:
    return ability.charges is not None and unit.uses.get(ability.id, 0) >= ability.charges


def _is_ready(view: View, unit: Unit, ability: Ability) -> bool:
    return not is_used_up(unit, ability) and unit.cooldowns.get(ability.id, 0) <= view.round


def why_not_now(rules: Ruleset, view: View, unit: Unit, ability: Ability) -> str | None:
    """Say why a unit cannot use an ability at all, if so."""
    if is_used_up(unit, ability):
        return tr("It has no uses left in this battle.")
    if (wait := unit.cooldowns.get(ability.id, 0) - view.round) > 0:
        return trn("It is ready again in {count} round.", "It is ready again in {count} rounds.", wait)
    if ability.effects and isinstance(ability.effects[0], SpawnUnit) and spawning.is_full(view, unit.side):
        return tr("A side can call up no more than {most} units in a battle.", most=MAX_SPAWNS)
    return rules.why_unable(view, unit, ability)


def why_not_at(
    rules: Ruleset,
    view: View,
    unit: Unit,
    ability: Ability,
    tile: Tile,
    other: Unit | None,
    reacting: bool = False,
) -> str | None:
    """Say why an ability cannot be aimed at a tile, or at the unit on it."""
    for condition in ability.requires:
        # With nobody on the tile, height is judged as if somebody were.
        subject = other or Unit(tr("that tile"), unit.side, unit.profile, tile, unit.profile.health)
        if not conditions.holds(rules, view, condition, unit, subject, reacting):
            return tr(conditions.REFUSALS[condition], unit=unit.name, target=subject.name)
    if ability.roll is Roll.DIE:
        use = Use(rules, view, ability.id, unit, other or unit, reacting)
        if ability.needs - use.total(Stat.ROLL) > D6 and not use.total(Stat.NO_ROLL):
            return tr("Even a 6 would fail.")
    if other and RALLIED in other.statuses and isinstance(ability.effects[0], GiveAction):
        return tr("{target} has been given an action in this turn already.", target=other.name)
    if other and (reason := items.why_not_handed(rules, ability, unit, other)):
        return reason
    if ability.target is Target.SELF:
        return None
    return _why_beyond(rules, view, unit, ability, tile, other) or _why_in_vain(
        rules, view, unit, ability, tile
    )


def _why_in_vain(rules: Ruleset, view: View, unit: Unit, ability: Ability, tile: Tile) -> str | None:
    for effect in ability.effects:
        if not isinstance(effect, ChangeTerrain):
            return None
        if effects.ground_changes(rules, view, effect, unit.tile, tile, ability.area):
            return None
    return tr("It would change nothing there.")


def _why_beyond(
    rules: Ruleset, view: View, unit: Unit, ability: Ability, tile: Tile, other: Unit | None
) -> str | None:
    board, sight = view.board, rules.sight_range(view.board, unit)
    above = rules.levels_above(board, unit.tile, tile)
    if reason := why_out_of_range(unit, ability.reach(above), tile):
        return reason
    if ability.levels is not None:
        most = ability.levels + Use(rules, view, ability.id, unit, other or unit).total(Stat.LEVELS)
        if reason := why_levels_apart(above, most):
            return reason
    if other and ability.target is not Target.TILE:
        return why_unseen(board, unit, sight, other)
    return (
        None if tile in tiles_seen(board, unit.tile, sight) else tr("{unit} does not see it.", unit=unit.name)
    )


def option(
    rules: Ruleset,
    view: View,
    unit: Unit,
    ability: Ability,
    tile: Tile,
    other: Unit | None,
    payment: Payment,
    step: Stepped | None = None,
) -> Option:
    target = other.name if other and ability.target in (Target.FRIEND, Target.ENEMY, Target.DOWNED) else None
    check, results = effects.of_ability(rules, view, unit, ability, tile, other, step)
    spent: Effects = ()
    cooldown = max(ability.cooldown, payment.cooldown)
    if (cooldown or ability.charges) and step is None:
        spent = (AbilitySpent(unit.name, ability.id, view.round + cooldown),)
    spent += items.used_up(rules, unit, ability)
    if ability.hostile:
        spent += (StatusSet(unit.name, REVEALED, on=True),)
    return Option(
        unit.name,
        ability.id,
        tile,
        (*spent, *payment.effects, Acted(unit.name, ability.id, tile, target, step is not None), *results),
        target,
        check=check,
        price=payment.price,
        ends_turn=ability.ends_turn or payment.is_last,
        attack=ability.hostile,
    )
