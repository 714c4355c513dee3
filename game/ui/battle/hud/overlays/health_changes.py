"""What the order that is pointed at would take from, or give to, everyone that it touches."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from game.analysis.aiming import suggestions
from game.content.abilities import Target
from game.input.orders import Orders
from game.rules.forecast import Forecast, forecast
from game.ui.battle.hud.preview import Preview

CERTAIN = 1 - 1e-9


class HealthChange(NamedTuple):
    least: int
    most: int
    healing: bool = False
    fatal: bool = False
    """Whether it is sure to take the last of the unit's health."""
    thrown: bool = False
    """Whether its figure is shown where the unit would land, rather than at its bar."""


HealthChanges = Mapping[str, HealthChange]


def of_preview(preview: Preview) -> HealthChanges:
    """A move counts what it sets off, and what awaits at its end."""
    changes = _of_forecast(preview.forecast, preview.forecast.forced_paths())
    if preview.chosen and (dangers := [each for each in preview.dangers if each.damage[1]]):
        name = preview.chosen.mover or preview.chosen.unit
        own = changes[name] if name in changes and not changes[name].healing else HealthChange(0, 0)
        least = own.least + sum(each.damage[0] for each in dangers if each.certain)
        changes[name] = own._replace(least=least, most=own.most + sum(each.damage[1] for each in dangers))
    return changes


def of_button(orders: Orders, slot: int) -> HealthChanges:
    """Return those of the order that a button of the action bar would offer first."""
    rules, view = orders.rules, orders.view
    action = orders.abilities[slot].action if slot < len(orders.abilities) else None
    options = [option for option in orders.options if option.action == action]
    if action is None or not options:
        return {}
    if len(options) > 1 and rules.content.abilities[action].target is Target.TILE:
        options = suggestions(rules, view, options, None)[:1]
    return _of_forecast(forecast(rules, view, max(options, key=lambda option: option.chance)), ())


def _of_forecast(foreseen: Forecast, thrown: Container[str]) -> dict[str, HealthChange]:
    return {
        name: HealthChange(
            each.least, each.most, each.healing, each.death >= CERTAIN, name in thrown and not each.healing
        )
        for name, each in foreseen.prospects.items()
        if each.most
    }
