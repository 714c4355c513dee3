"""Writes the pages of one ruleset's codex. Their text is translated."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.content.abilities import FIXED_RULES, Ability
from game.content.effects import PlaceProp
from game.content.props import PropType
from game.content.random_events import RandomEvent
from game.content.traits import Item, Promotion, Trait, UnitTrait
from game.content.units import Profile
from game.generate.factions import factions
from game.level.names import role_name
from game.rules import builds
from game.rules.abilities import tooltips
from game.rules.model.events import Tether
from game.rules.model.units import PINNED, Unit
from game.rules.ruleset import ActionButton, Ruleset
from game.terms import Side
from game.text import alphabetical, sentences, tr
from game.ui.screens.codex import facts
from game.ui.screens.codex.topics import Definition, Kind, Topic, definitions, named_by, usual_side
from game.ui.screens.setup.type_card import alone

LONGEST_SUMMARY = 150
"""In characters, which is about two lines beside a link."""
GIVERS = (Kind.ITEM, Kind.PROMOTION, Kind.TRAIT)
"""What may give a unit an ability."""


class Link(NamedTuple):
    topic: Topic
    summary: str = ""


class Section(NamedTuple):
    heading: str
    links: list[Link]


class Listing(NamedTuple):
    """How a topic is shown in the list, and in a link."""

    title: str
    icon: str
    look: str
    """Its figure, if it has one."""
    tag: str
    """What tells it from its neighbours: a unit's faction, or whose an ability is that shares its title."""
    profile: Profile | None = None


@dataclass
class Page:
    blurb: str
    facts: list[str]
    numbers: Mapping[str, str] = field(default_factory=dict)
    sections: list[Section] = field(default_factory=list)


class Codex:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._definitions = definitions(rules.content)
        self._units = {
            name: rules.new_unit(name, usual_side(rules.content, name), name, (0, 0))
            for name in rules.content.units
        }
        self._named = {topic: self._named_by(topic) for topic in self._definitions}
        self._sources: dict[Topic, list[Topic]] = {topic: [] for topic in self._definitions}
        for topic, named in self._named.items():
            for other in named:
                self._sources[other].append(topic)
        titles = Counter((topic.kind, each.title) for topic, each in self._definitions.items())
        self.listings = {
            topic: self._listing(topic, shared=titles[topic.kind, each.title] > 1)
            for topic, each in self._definitions.items()
        }
        ordered = sorted(self.listings, key=self._place)
        chapters = {kind: [topic for topic in ordered if topic.kind is kind] for kind in Kind}
        self.chapters = {kind: topics for kind, topics in chapters.items() if topics}

    def page(self, topic: Topic) -> Page:
        page, definition = self._text(topic), self._definitions[topic]
        unit = self._units[topic.id] if topic.kind is Kind.UNIT else None
        named = [Link(each, self._summary(each, unit)) for each in self._named[topic]]
        own = [link for link in named if not (unit and self._is_common(link.topic))]
        sections = (
            Section(tr("Has") if unit else tr("Brings"), own),
            *(self._branches(unit) if unit and unit.side is Side.PLAYER else ()),
            Section(tr("Like others"), [Link(link.topic) for link in named if link not in own]),
            Section(tr("Comes from"), self._links([] if self._is_common(topic) else self._sources[topic])),
            Section(tr("See also"), self._links(self._related(definition))),
        )
        page.sections = [section for section in sections if section.links]
        return page

    def _branches(self, unit: Unit) -> Iterator[Section]:
        suited = self.rules.promotions(unit)
        for branch in builds.branches_of(self.rules.content, unit):
            names = (name for tier in branch.promotions for name in tier if name in suited)
            yield Section(tr(branch.title), [Link(Topic(Kind.PROMOTION, name)) for name in names])

    def _text(self, topic: Topic, user: Unit | None = None) -> Page:
        """An ability's numbers may depend on its `user`."""
        rules, definition = self.rules, self._definitions[topic]
        match definition:
            case Profile():
                numbers = {tr("Health"): str(definition.health), **rules.statistics(self._units[topic.id])}
                unit = self._units[topic.id]
                branches = builds.branches_of(rules.content, unit) if unit.side is Side.PLAYER else []
                ways = [
                    tr("{title}: {about}", title=tr(it.title), about=tr(it.hint))
                    for it in branches
                    if it.hint
                ]
                return Page(tr(definition.blurb), ways, numbers)
            case Ability():
                told = list(self._ability_facts(definition, user))
                told += [each for each in facts.ability_conditions(definition) if each not in told]
                page = Page(tr(definition.hint), told)
            case Trait():
                blurb = definition.hint or rules.wording.statuses.get(topic.id, "")
                page = Page(tr(blurb), list(facts.trait_facts(rules, definition)))
            case PropType():
                numbers = {tr("Health"): str(definition.health)} if definition.health else {}
                page = Page(tr(definition.hint), list(facts.prop_facts(rules, definition)), numbers)
            case RandomEvent():
                page = Page(tr(definition.hint), list(facts.event_facts(definition)))
        page.facts = [each for each in page.facts if each and each != page.blurb]
        return page

    def _ability_facts(self, ability: Ability, user: Unit | None) -> Iterator[str]:
        # A prop's numbers would read as the ability's own, and it has a page for them.
        placed = [each for each in ability.effects if isinstance(each, PlaceProp)]
        ability = replace(ability, effects=tuple(each for each in ability.effects if each not in placed))
        sources = self._sources[Topic(Kind.ABILITY, ability.id)]
        users = [self._units[each.id] for each in sorted(sources, key=self._place) if each.kind is Kind.UNIT]
        if ability.id in FIXED_RULES[self.rules.name]:
            unit = user or next(iter(users), None)
            if unit and (button := self._fixed_button(unit, ability)):
                yield from button.facts
                if not user and len(users) > 1:
                    yield tr("These are the numbers of one unit: {unit}.", unit=tr(unit.profile.title))
        elif users or not sources or any(each.kind in GIVERS for each in sources):
            view, unit = alone(user or next(iter(users or self._units.values())), ability.power)
            yield from tooltips.button(self.rules, view, unit, ability).facts
        else:
            # Nobody aims or pays for what a prop, an event or a reaction does.
            yield from tooltips.effect_sentences(self.rules, Side.ENEMY, ability)
        for each in placed:
            yield tr("Leaves: {prop}.", prop=tr(self.rules.content.props[each.prop].title))

    def _fixed_button(self, unit: Unit, ability: Ability) -> ActionButton | None:
        """Some have a button only for a unit that is pinned, or while an item is tied."""
        view, unit = alone(unit, ability.power)
        tethers = tuple(
            Tether(name, unit.side, unit.tile, unit.tile, unit.name, goes_up=True)
            for name in self.rules.content.starting_items
        )
        pinned = replace(unit, statuses=frozenset({PINNED} & self.rules.content.statuses.keys()))
        buttons = self.rules.buttons(replace(view.with_unit(pinned), tethers=tethers), pinned)
        return next((each for each in buttons if each.action == ability.id), None)

    def _summary(self, topic: Topic, user: Unit | None) -> str:
        page = self._text(topic, user)
        told = list(filter(None, (page.blurb, *page.facts)))
        while len(told) > 1 and len(sentences(*told)) > LONGEST_SUMMARY:
            told.pop()
        return sentences(*told)

    def _named_by(self, topic: Topic) -> list[Topic]:
        # A unit's weapons and its side give it abilities that its type does not list.
        definition = self._units[topic.id].profile if topic.kind is Kind.UNIT else self._definitions[topic]
        return [each for each in named_by(definition) if each in self._definitions]

    def _related(self, definition: Definition) -> Iterator[Topic]:
        if isinstance(definition, Ability):
            yield from (Topic(Kind.PROP, name) for name in definition.props)
        elif isinstance(definition, Promotion):
            for name, unit in self._units.items():
                if unit.side is Side.PLAYER and definition.id in builds.all_promotions(self.rules, unit):
                    yield Topic(Kind.UNIT, name)
        elif isinstance(definition, Trait):
            yield from (Topic(Kind.ABILITY, name) for each in definition.modifiers for name in each.abilities)
        if isinstance(definition, Trait):
            yield from (Topic(Kind.ABILITY, name) for each in definition.changes for name in each.abilities)
        # An item that hangs between tiles is used by the fixed rule of the same name.
        if isinstance(definition, Item) and definition.look:
            yield Topic(Kind.ABILITY, definition.look)

    def _links(self, topics: Iterable[Topic]) -> list[Link]:
        return [Link(each) for each in sorted(set(topics) & self._definitions.keys(), key=self._place)]

    def _is_common(self, topic: Topic) -> bool:
        definition = self._definitions[topic]
        return isinstance(definition, Ability) and definition.given_to is not None

    def _listing(self, topic: Topic, shared: bool) -> Listing:
        definition = self._definitions[topic]
        if isinstance(definition, Profile):
            return Listing(
                tr(definition.title), "target", definition.look, self._people(topic.id), definition
            )
        source = next(iter(self._sources[topic]), None) if shared else None
        look = definition.figure if isinstance(definition, PropType) else ""
        tag = tr(self._definitions[source].title) if source else ""
        if isinstance(definition, UnitTrait) and definition.kind in facts.TRAIT_KINDS:
            tag = tr(facts.TRAIT_KINDS[definition.kind])
        return Listing(tr(definition.title), definition.icon or "ability", look, tag)

    def _people(self, unit_type: str) -> str:
        for faction in factions().values():
            members = (*faction.groups, faction.siege, faction.hunters, faction.bosses.values())
            if any(unit_type in some for some in members):
                return tr(faction.title)
        return tr(self.rules.wording.sides[self._units[unit_type].side].name)

    def _place(self, topic: Topic) -> tuple[int, bool, str, str, str]:
        """Units go by side and faction, and all else by title."""
        listing, is_unit = self.listings[topic], topic.kind is Kind.UNIT
        hostile = is_unit and self._units[topic.id].side is Side.ENEMY
        people = listing.tag if is_unit else ""
        return list(Kind).index(topic.kind), hostile, people, alphabetical(listing.title), topic.id

    def labels(self, topic: Topic) -> list[str]:
        """Return the few words that go under a page's title."""
        definition, tag = self._definitions[topic], self.listings[topic].tag
        if isinstance(definition, Profile):
            return [tag, role_name(definition.role), *([tr("Boss")] if definition.boss else [])]
        return [tag] if tag else []
