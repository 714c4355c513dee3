"""The events that get a card of their own: a random event, a new objective, and what a chest held."""

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.content.random_events import LONG_QUIET
from game.rules.abilities.tooltips import item_sentences
from game.rules.model import events as ev
from game.rules.ruleset import Ruleset
from game.text import sentences, tr, trn
from game.ui.battle.hud.objectives import task
from game.ui.toolkit import theme
from game.ui.toolkit.cards import Heading, Note, Row
from game.ui.toolkit.theme import Size

GOLD_ICON = "gold"


def news_rows(rules: Ruleset, seen: SeenEvent) -> list[Row]:
    rows: list[Row] = []
    match event := seen.event:
        case ev.Happened():
            kind = rules.content.events[event.event]
            rows.append(Heading(tr(kind.title), icon=kind.icon, colour=theme.ACCENT))
            rows += [Note(tr(kind.hint), colour=theme.TEXT, size=Size.BODY)] if kind.hint else []
            if seen.before.quiet_rounds >= LONG_QUIET:
                rows.append(Note(tr("It has been quiet for so long that every round brings an event.")))
            else:
                rows.append(Note(tr("A Power roll of 1 brings an event."), "power"))
        case ev.ObjectiveChanged():
            rows.append(Heading(tr("New objective"), icon="flag", colour=theme.ACCENT))
            rows.append(Note(task(rules.wording, seen.after), colour=theme.TEXT, size=Size.BODY))
        case ev.Found():
            rows += [Note(text, GOLD_ICON, theme.ACCENT, Size.BODY) for text in _gold_found(event)]
            if item := rules.content.items.get(event.item):
                about = sentences(*item_sentences(rules, seen.before.units[event.unit].side, item))
                rows.append(Note(_item_found(rules.content, event), item.icon, theme.ACCENT, Size.BODY))
                rows += [Note(about, colour=theme.TEXT)] if about else []
    return rows


def news_lines(content: Content, seen: SeenEvent) -> list[str]:
    """Return the same in brief, for the log."""
    match event := seen.event:
        case ev.Happened():
            return [tr("Event: {title}.", title=tr(content.events[event.event].title))]
        case ev.Found():
            return [*_gold_found(event), *([_item_found(content, event)] if event.item else [])]
    return []


def _gold_found(event: ev.Found) -> list[str]:
    if event.gold:
        return [trn("{unit} finds {count} gold.", "{unit} finds {count} gold.", event.gold, unit=event.unit)]
    return [] if event.item else [tr("{unit} finds nothing.", unit=event.unit)]


def _item_found(content: Content, event: ev.Found) -> str:
    return tr("{unit} finds the {item}.", unit=event.unit, item=tr(content.items[event.item].title))
