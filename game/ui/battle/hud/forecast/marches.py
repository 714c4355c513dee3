"""The rows of a forecast that say how long a march takes, and what it risks."""

from collections.abc import Iterator

from game.analysis.march import March, shut_prop
from game.input.intents import Choose
from game.input.orders import Orders
from game.rules.model.options import MOVE, Refill
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import name_list, tr, trn
from game.ui.battle.hud import labels
from game.ui.battle.hud.preview import Preview
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Entry, Heading, Note, Row
from game.ui.toolkit.widgets import percent


def march_rows(orders: Orders, preview: Preview) -> Iterator[Row]:
    for index, march in enumerate(preview.marches):
        chosen = march is preview.march
        yield Heading(
            _title(march, preview.tile is not None and shut_prop(orders.view, preview.tile) is not None),
            orders.rules.wording.turn.counted(march.rounds + 1),
            labels.action_icon(orders.rules.content, march.given[-1].action if march.opener else MOVE),
            theme.ACCENT if chosen else theme.TEXT,
            Choose(index) if orders.pending else None,
        )
        if chosen:
            yield from _details(orders.rules, orders.view, march)


def _title(march: March, to_a_prop: bool) -> str:
    if march.opener is None:
        return tr("Only gather") if to_a_prop else tr("Walk the party")
    return tr("Gather and open") if len(march.paths) > 1 else tr("{unit} opens it", unit=march.opener)


def _details(rules: Ruleset, view: View, march: March) -> Iterator[Row]:
    if march.rounds:
        yield Entry(tr("New rounds on the way"), str(march.rounds))
        if chance := _event_chance(rules, view):
            yield Entry(tr("Chance of an event"), percent(1 - (1 - chance) ** march.rounds), theme.BAD)
        yield Note(tr("It stops as soon as anything happens."))
    if march.opener and len(march.paths) > 1:
        yield Note(tr("{unit} opens it.", unit=march.opener))
    if names := march.left_behind:
        text = trn(
            "{names} cannot walk there, and stays.",
            "{names} cannot walk there, and stay.",
            len(names),
            names=name_list(names),
        )
        yield Note(text, "warning", theme.BAD)
    if march.wakes:
        yield Note(
            trn("Wakes {count} sleeper", "Wakes {count} sleepers", len(march.wakes)), "warning", theme.BAD
        )
    for tether in march.left_tied:
        item = rules.content.items[tether.item]
        yield Note(tr("The {item} stays tied where it is.", item=tr(item.title)), item.icon, theme.BAD)


def _event_chance(rules: Ruleset, view: View) -> float:
    """Return the chance that a round brings one, which is that of its Power roll's lowest face."""
    rolls = (effect.amount for effect in rules.start_round(view) if isinstance(effect, Refill))
    return sum(1 / roll.sides for roll in rolls) if rules.content.events else 0.0
