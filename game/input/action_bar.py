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


class Key(NamedTuple):
    """A button as it is shown."""

    button: ActionButton
    usable: bool
    passing: bool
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
        self._pages: dict[str, list[Key]] = {}
        self._parents: dict[str, str] = {}
        """The page that each ability, and each other page, has its button on."""
        self._openers: dict[str, ActionButton] = {}
        keys = {button.action: self._key(button) for button in rules.buttons(view, unit)}
        items = [self._item_key(item, keys) for item in carried(rules, unit) if not item.starts]
        own = [key for action, key in keys.items() if action not in self._parents]
        lasting = self._with_spells_folded([key for key in own if not key.passing])
        if items:
            names = comma_list(key.button.label for key in items)
            opener = ActionButton(ITEMS, tr("Items"), "supplies", names, (), "", str(len(items)))
            lasting.append(self._add_page(opener, items)._replace(usable=True, passing=True))
        # Those that come and go are last, so that the others keep their keys.
        self._fill(MAIN, [*lasting, *(key for key in own if key.passing)])

    @property
    def keys(self) -> list[Key]:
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
        return next((slot for slot, key in enumerate(self.keys) if key.button.action == action), None)

    def obvious_slot(self) -> int | None:
        """Return the slot of an item's only use, while its page is shown and it can be used."""
        own = self.item.abilities if self.item else ()
        uses = [slot for slot, key in enumerate(self.keys) if key.usable and key.button.action in own]
        return uses[0] if len(uses) == 1 else None

    def _key(self, button: ActionButton) -> Key:
        unit, ability = self._unit, self._rules.ability(self._unit, button.action)
        paid = self._rules.payment(self._view, unit, ability).effects if Meter.POWER in unit.meters else ()
        cost = sum(
            unit.left(each.meter) - each.value
            for each in paid
            if isinstance(each, MeterSet) and each.meter in _POWERS
        )
        usable = button.action in self._usable
        after_a_walk = not usable and self._walk_helps(button.action)
        return Key(button, usable, ability.given_to is not None, cost, after_a_walk)

    def _item_key(self, item: Item, keys: dict[str, Key]) -> Key:
        own = [keys[action] for action in item.abilities if action in keys and action in self._unit.granted]
        if giving := keys.get(hand_over_id(item.id)):
            own.append(giving._replace(button=replace(giving.button, icon="hand_over")))
        about = sentences(*item_sentences(self._rules, self._unit.side, item))
        opener = ActionButton(item_page(item.id), tr(item.title), item.icon, about, (), "")
        return self._add_page(opener, own)._replace(usable=True)

    def _with_spells_folded(self, keys: list[Key]) -> list[Key]:
        abilities = self._rules.content.abilities
        spells = [key for key in keys if abilities[key.button.action].power]
        if len(spells) < FEWEST_FOLDED:
            return keys
        names = comma_list(key.button.label for key in spells)
        opener = self._add_page(ActionButton(SPELLS, tr("Spells"), "spell", names, (), ""), spells)
        return [opener if key is spells[0] else key for key in keys if key not in spells[1:]]

    def _add_page(self, opener: ActionButton, keys: list[Key]) -> Key:
        self._openers[opener.action] = opener
        self._fill(opener.action, keys)
        return Key(opener, any(key.usable or key.after_a_walk for key in keys), False, 0)

    def _fill(self, page: str, keys: list[Key]) -> None:
        if len(keys) > SLOTS:
            rest = [key._replace(passing=False) for key in keys[SLOTS - 1 :]]
            names = comma_list(key.button.label for key in rest)
            more = self._add_page(ActionButton(f"{page}:more", tr("More"), "menu", names, (), ""), rest)
            keys = [*keys[: SLOTS - 1], more._replace(passing=keys[SLOTS - 1].passing)]
        self._pages[page] = keys
        self._parents |= {key.button.action: page for key in keys}
