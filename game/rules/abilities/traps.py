"""What the props on a tile do to whoever comes on to it, or stays."""

from collections.abc import Iterator

from game.content.effects import UnitEffect
from game.level.grid import Tile
from game.rules.abilities.props import affects, as_user
from game.rules.model.events import PropRemoved, Stepped, Trapped
from game.rules.model.options import Apply, ApplyToTile, Effects, Land, Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


def on_step(rules: Ruleset, view: View, step: Stepped) -> list[Option]:
    """Return what the traps on a tile do about a step on to it, each as an option of the walker's."""
    unit = view.units[step.unit]
    return [
        Option(unit.name, ability, step.tile, effects)
        for ability, effects in _sprung(rules, view, unit, entering=True, step=step)
    ]


def on_arrival(view: View, unit: Unit, tile: Tile) -> Effects:
    """Return what follows a jump, a climb or the like on to a tile."""
    return (Land(unit.name, forced=False),) if view.props_at(tile) else ()


def on_landing(rules: Ruleset, view: View, unit: Unit, forced: bool) -> Effects:
    found = [*_sprung(rules, view, unit, entering=True)]
    found += _sprung(rules, view, unit, entering=False) if forced else ()
    return tuple(effect for _, effects in found for effect in effects)


def on_turn_end(rules: Ruleset, view: View) -> Effects:
    found = (trap for unit in view.own for trap in _sprung(rules, view, unit, entering=False))
    return tuple(effect for _, effects in found for effect in effects)


def _sprung(
    rules: Ruleset, view: View, unit: Unit, entering: bool, step: Stepped | None = None
) -> Iterator[tuple[str, Effects]]:
    """Yield the ability of each prop that acts on a unit, with its effects. Two of a kind act once."""
    used = set()
    for prop in () if unit.downed else view.props_at(unit.tile):
        kind, user = rules.content.props[prop.type], as_user(prop)
        ability = rules.content.abilities.get(kind.entered if entering else kind.stood_on)
        if ability and ability.id not in used and affects(ability, user.side, unit.side):
            used.add(ability.id)
            results = (
                Apply(unit.name, user, ability.id, each, None, step)
                if isinstance(each, UnitEffect)
                else ApplyToTile(user, ability.id, each, prop.tile)
                for each in ability.effects
            )
            spent = (PropRemoved(prop.id),) if kind.once else ()
            yield ability.id, (Trapped(unit.name, kind.id, ability.id), *spent, *results)
