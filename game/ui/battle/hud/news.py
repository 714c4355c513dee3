"""What is worth a card of its own as it happens: a random event, and what a chest held."""

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.rules.model import events as ev
from game.text import tr, trn
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Heading, Note, Row
from game.ui.toolkit.theme import Size

GOLD_ICON = "gold"


def news_rows(content: Content, seen: SeenEvent) -> list[Row]:
    match event := seen.event:
        case ev.Happened():
            kind = content.events[event.event]
            rows: list[Row] = [
                Heading(tr(kind.title), tr("Event"), kind.icon, theme.ACCENT, figure_colour=theme.MUTED)
            ]
            return [*rows, Note(tr(kind.hint), colour=theme.TEXT, size=Size.BODY)] if kind.hint else rows
        case ev.Found():
            rows = [Note(_found(content, event), GOLD_ICON, theme.ACCENT, Size.BODY)]
            item = content.items.get(event.item)
            return [*rows, Note(tr(item.hint), item.icon, theme.TEXT)] if item and item.hint else rows
    return []


def news_text(content: Content, seen: SeenEvent) -> str:
    """Return the same in a line, for the log."""
    match event := seen.event:
        case ev.Happened():
            return tr("Event: {title}.", title=tr(content.events[event.event].title))
        case ev.Found():
            return _found(content, event)
    return ""


def _found(content: Content, event: ev.Found) -> str:
    unit, gold = event.unit, event.gold
    if not event.item:
        if not gold:
            return tr("{unit} finds nothing.", unit=unit)
        return trn("{unit} finds {count} gold.", "{unit} finds {count} gold.", gold, unit=unit)
    item = tr(content.items[event.item].title)
    if not gold:
        return tr("{unit} finds: {item}.", unit=unit, item=item)
    return trn(
        "{unit} finds {count} gold, and: {item}.",
        "{unit} finds {count} gold, and: {item}.",
        gold,
        unit=unit,
        item=item,
    )
