"""Tells road events from a crawl's in the table `events`, and finds the faults in them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.content.library import Tables
from game.content.load.errors import ContentError, Place, quoted
from game.content.load.values import PLACEHOLDER, folded
from game.content.random_events import RandomEvent
from game.content.wayside import Choice, MemberEffect, RoadEvent, State
from game.text import tr

FEWEST_CHOICES, MOST_CHOICES = 2, 4
ROAD_KEYS = frozenset(RoadEvent.__struct_fields__).difference(RandomEvent.__struct_fields__)


def is_road_event(value: Any) -> bool:
    """Any key that only a road event has will do, so that a misspelt `choices` gets the right advice."""
    return isinstance(value, Mapping) and not ROAD_KEYS.isdisjoint(map(folded, value))


def for_battles(tables: Tables) -> Tables:
    """Return the tables without what only the road uses, which a saved battle has no need of."""
    kept = {table: entries for table, entries in tables.items() if table not in ("events", "traders")}
    crawl = {name: value for name, value in tables.get("events", {}).items() if not is_road_event(value)}
    return {**kept, "events": crawl} if crawl else kept


def faults(event: RoadEvent, events: Mapping[str, RoadEvent], place: Place) -> Iterator[ContentError]:
    if not FEWEST_CHOICES <= len(event.choices) <= MOST_CHOICES:
        fault = tr("there must be from {least} to {most}.", least=FEWEST_CHOICES, most=MOST_CHOICES)
        yield place.at("choices").error(fault)
    if not any(choice.always_open for choice in event.choices.values()):
        fault = tr("one must be open to any party, with no member, price, chance or recruit.")
        yield place.at("choices").error(fault)
    if event.second and not event.first:
        yield place.at("first").error(tr("this key is missing."))
    taken = [f"{name}.{choice}" for name, other in events.items() for choice in other.choices]
    for earlier in event.after:
        if folded(earlier) not in taken:
            fault = tr("{value} is not an event and one of its choices.", value=quoted(earlier))
            yield place.at("after").unknown(fault, earlier, taken)
    if any(who.state is State.RETURNING for who in event.cast) and not event.after:
        yield place.at("after").error(tr("this key is missing."))
    parts = {"party", *("first", "second")[: len(event.cast)], *(["both"] if event.second else [])}
    yield from _uncast(PLACEHOLDER.findall(event.text), parts, place.at("text"))
    for name, choice in event.choices.items():
        yield from _choice_faults(choice, parts, place.at(f"choices.{name}"))


def _choice_faults(choice: Choice, parts: set[str], place: Place) -> Iterator[ContentError]:
    parts = parts | {"who"} if choice.has_member else parts
    for key in ("label", "text", "failed_text", "story_text", "failed_story_text"):
        yield from _uncast(PLACEHOLDER.findall(getattr(choice, key)), parts, place.at(key))
    for key in ("effects", "failed_effects"):
        named = [each.to for each in getattr(choice, key) if isinstance(each, MemberEffect) and each.to]
        yield from _uncast(named, parts, place.at(key))
    if choice.chance < 100 and not choice.failed_text:
        yield place.at("failed_text").error(tr("this key is missing."))
    if choice.chance == 100 and any(
        (choice.failed_text, choice.failed_story_text, choice.failed_effects, choice.expert)
    ):
        yield place.at("chance").error(tr("this key is missing."))
    if choice.spends and not (choice.who and choice.who.items):
        yield place.at("spends").error(tr('only a choice whose "who" lists items can spend one.'))


def _uncast(named: Iterable[str], parts: set[str], place: Place) -> Iterator[ContentError]:
    for name in named:
        if name not in parts:
            yield place.error(tr("nobody has the part {value} here.", value=quoted(name)))
