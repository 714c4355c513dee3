"""Sorts a unit's buttons into the pages of the action bar, so that each has a key however many there are."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.content.library import hand_over_id
from game.content.traits import Item
from game.input.keys import SLOTS
from game.rules.abilities.items import carried
from game.rules.abilities.tooltips import item_sentences
from game.rules.model.events import MeterSet
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Ruleset
from game.text import comma_list, sentences, tr

# A button that opens a page has the page's name as its action. The colon keeps it apart from every ability.
MAIN, SPELLS, ITEMS = "page:main", "page:spells", "page:items"
FEWEST_FOLDED = 4
"""Fewer spells than this stay on the main page."""
_POWERS = (Meter.POWER, Meter.RESERVE)


class BarEntry(NamedTuple):
    """A button in its place on the bar."""

    button: ActionButton
    usable: bool
    temporary: bool
    """Whether it is there only while it has something to work on."""
    cost: int
    """In Power."""
    after_a_walk: bool = False
    """Whether a walk would bring a target in reach, where none is now."""


def item_page(item: str) -> str:
    return f"page:item:{item}"


def power_left(unit: Unit) -> int:
    return sum(map(unit.left, _POWERS))


class ActionBar:
    def __init__(
        self,
        rules: Ruleset,
        view: View,
        unit: Unit,
        on_offer: Collection[str],
        walk_helps: Callable[[str], bool],
    ) -> None:
        self._rules, self._view, self._unit = rules, view, unit
        self._usable, self._walk_helps = set(on_offer), walk_helps
        self.page = MAIN
        self._pages: dict[str, list[BarEntry]] = {}
        self._parents: dict[str, str] = {}
        """The page that each ability, and each other page, has its button on."""
        self._openers: dict[str, ActionButton] = {}
        entries = {button.action: self._entry(button) for button in rules.buttons(view, unit)}
        items = [self._item_entry(item, entries) for item in carried(rules, unit) if not item.starts]
        own = [entry for action, entry in entries.items() if action not in self._parents]
        lasting = self._with_spells_folded([entry for entry in own if not entry.temporary])
        if items:
            names = comma_list(entry.button.label for entry in items)
            opener = ActionButton(ITEMS, tr("Items"), "supplies", names, (), "", str(len(items)))
            lasting.append(self._add_page(opener, items)._replace(usable=True, temporary=True))
        # Those that come and go are last, so that the others keep their keys.
        self._fill(MAIN, [*lasting, *(entry for entry in own if entry.temporary)])

    @property
    def entries(self) -> list[BarEntry]:
        return self._pages[self.page]

    @property
    def opener(self) -> ActionButton | None:
        """The button that leads to the page on show."""
        return self._openers.get(self.page)

    @property
    def item(self) -> Item | None:
        """The one whose page is on show."""
        return next(
            (item for item in carried(self._rules, self._unit) if item_page(item.id) == self.page), None
        )

    def open(self, page: str) -> bool:
        """Turn to a page, and say whether there is such a page."""
        self.page = page if page in self._pages else self.page
        return self.page == page

    def go_back(self) -> bool:
        """Turn to the page before, and say whether there was one."""
        return self.open(self._parents.get(self.page, ""))

    def slot_towards(self, action: str) -> int | None:
        """Return the slot that arms an ability or leads towards it; None where the way is back."""
        while action in self._parents and self._parents[action] != self.page:
            action = self._parents[action]
        return next((slot for slot, entry in enumerate(self.entries) if entry.button.action == action), None)

    def obvious_slot(self) -> int | None:
        """Return the slot of an item's only use, while its page is shown and it can be used."""
        own = self.item.abilities if self.item else ()
        uses = [
            slot for slot, entry in enumerate(self.entries) if entry.usable and entry.button.action in own
        ]
        return uses[0] if len(uses) == 1 else None

    def _entry(self, button: ActionButton) -> BarEntry:
        unit, ability = self._unit, self._rules.ability(self._unit, button.action)
        paid = self._rules.payment(self._view, unit, ability).effects if Meter.POWER in unit.meters else ()
        cost = sum(
            unit.left(each.meter) - each.value
            for each in paid
            if isinstance(each, MeterSet) and each.meter in _POWERS
        )
        usable = button.action in self._usable
        after_a_walk = not usable and self._walk_helps(button.action)
        return BarEntry(button, usable, ability.given_to is not None, cost, after_a_walk)

    def _item_entry(self, item: Item, entries: dict[str, BarEntry]) -> BarEntry:
        own = [
            entries[action] for action in item.abilities if action in entries and action in self._unit.granted
        ]
        if giving := entries.get(hand_over_id(item.id)):
            own.append(giving._replace(button=replace(giving.button, icon="hand_over")))
        about = sentences(*item_sentences(self._rules, self._unit.side, item))
        opener = ActionButton(item_page(item.id), tr(item.title), item.icon, about, (), "")
        return self._add_page(opener, own)._replace(usable=True)

    def _with_spells_folded(self, entries: list[BarEntry]) -> list[BarEntry]:
        abilities = self._rules.content.abilities
        spells = [entry for entry in entries if abilities[entry.button.action].power]
        if len(spells) < FEWEST_FOLDED:
            return entries
        names = comma_list(entry.button.label for entry in spells)
        opener = self._add_page(ActionButton(SPELLS, tr("Spells"), "spell", names, (), ""), spells)
        return [opener if entry is spells[0] else entry for entry in entries if entry not in spells[1:]]

    def _add_page(self, opener: ActionButton, entries: list[BarEntry]) -> BarEntry:
        self._openers[opener.action] = opener
        self._fill(opener.action, entries)
        return BarEntry(opener, any(entry.usable or entry.after_a_walk for entry in entries), False, 0)

    def _fill(self, page: str, entries: list[BarEntry]) -> None:
        if len(entries) > SLOTS:
            rest = [entry._replace(temporary=False) for entry in entries[SLOTS - 1 :]]
            names = comma_list(entry.button.label for entry in rest)
            more = self._add_page(ActionButton(f"{page}:more", tr("More"), "menu", names, (), ""), rest)
            entries = [*entries[: SLOTS - 1], more._replace(temporary=entries[SLOTS - 1].temporary)]
        self._pages[page] = entries
        self._parents |= {entry.button.action: page for entry in entries}
