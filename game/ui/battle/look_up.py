"""Which of the codex's pages tell of whatever the player points at."""

from game.input.action_bar import item_page
from game.input.intents import Choose, Intent, Select, ShowItem, Slot
from game.input.orders import Orders
from game.level.grid import Tile
from game.rules.builds import personal_traits
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.ui.battle.hud.labels import shown_statuses
from game.ui.screens.codex.topics import Kind, Topic

# Each function returns the page to open first, and then those that it should link to.


def of_control(orders: Orders, view: View, control: Intent | None) -> list[Topic]:
    """`control` is what a click on some part of the HUD would send."""
    match control:
        case Select(name):
            units = (unit for unit in (*view.units.values(), *view.fallen) if unit.name == name)
            return next((_of_unit(orders.rules, unit) for unit in units), [])
        case ShowItem(item):
            return [Topic(Kind.ITEM, item)]
        case Slot(index) if index < len(orders.abilities):
            return _of_action(orders.rules, orders.abilities[index].action)
        case Choose(index) if index < len(orders.shortlist):
            return _of_action(orders.rules, orders.shortlist[index].action)
    return []


def of_tile(rules: Ruleset, view: View, tile: Tile | None) -> list[Topic]:
    if tile is None:
        return []
    unit = view.unit_at(tile)
    props = [Topic(Kind.PROP, prop.type) for prop in view.props_at(tile)]
    return [*(_of_unit(rules, unit) if unit else ()), *props]


def of_order(orders: Orders, view: View) -> list[Topic]:
    """Return the item or ability in hand, then what the cursor is on, or failing those the selected unit."""
    rules, item = orders.rules, orders.bar and orders.bar.item
    action = orders.aiming or (orders.pending.action if orders.pending else "")
    found = [Topic(Kind.ITEM, item.id)] if item else []
    found += [*_of_action(rules, action), *of_tile(rules, view, orders.aim)]
    return found or (_of_unit(rules, orders.unit) if orders.unit else [])


def _of_unit(rules: Ruleset, unit: Unit) -> list[Topic]:
    content = rules.content
    held = (each.id for each in shown_statuses(rules, unit))
    return [
        Topic(Kind.UNIT, unit.type),
        *(Topic(Kind.ITEM if name in content.items else Kind.STATUS, name) for name in held),
        *(Topic(Kind.TRAIT, each.id) for each in personal_traits(content, unit)),
        *(Topic(Kind.PROMOTION, name) for name in sorted(unit.profile.promotions)),
    ]


def _of_action(rules: Ruleset, action: str) -> list[Topic]:
    if action in rules.content.abilities:
        return [Topic(Kind.ABILITY, action)]
    return [Topic(Kind.ITEM, name) for name in rules.content.items if item_page(name) == action]
