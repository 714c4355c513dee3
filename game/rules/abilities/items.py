"""What units carry: the abilities that items give, using them up, and handing them over."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.content.abilities import Ability
from game.content.effects import HandOver
from game.content.library import Content, hand_over_id
from game.content.traits import Item, Slot
from game.rules.model.events import Event, Granted, Handed, StatusSet
from game.rules.model.options import Effects
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import tr, tr_noop

SLOTS = {Slot.WEAPON: 1, Slot.WORN: 1, Slot.PACK: 2}
"""How many items each holds."""
SLOT_NAMES = {Slot.WEAPON: tr_noop("Weapon"), Slot.WORN: tr_noop("Worn"), Slot.PACK: tr_noop("Pack")}
SLOT_FACTS = {
    Slot.WEAPON: tr_noop("It takes the weapon slot."),
    Slot.WORN: tr_noop("It is worn."),
    Slot.PACK: tr_noop("It goes in the pack."),
}
SLOT_FULL = {
    Slot.WEAPON: tr_noop("{unit} has no hand free for another weapon."),
    Slot.WORN: tr_noop("{unit} is wearing something else."),
    Slot.PACK: tr_noop("The pack of {unit} is full."),
}


def carried(rules: Ruleset, unit: Unit) -> list[Item]:
    return [each for each in rules.bonuses(unit).traits if isinstance(each, Item)]


def why_no_room(content: Content, carrier: str, held: Iterable[str], item: str) -> str | None:
    """Say why one who holds some items cannot take another. Those that a party starts with need no slot."""
    new, others = content.items[item], [content.items[name] for name in held if name in content.items]
    if new in others:
        return tr("{unit} has one already.", unit=carrier)
    if (
        not new.starts
        and sum(each.slot is new.slot and not each.starts for each in others) >= SLOTS[new.slot]
    ):
        return tr(SLOT_FULL[new.slot], unit=carrier)
    return None


def held_by(rules: Ruleset, view: View, side: Side) -> set[str]:
    """Return the items that a side carries, or has tied up."""
    units = (unit for unit in view.units.values() if unit.side is side)
    tied = {tether.item for tether in view.tethers if tether.side is side}
    return tied | {item.id for unit in units for item in carried(rules, unit)}


def haul(rules: Ruleset, view: View) -> int:
    """Return a side's gold, with the worth of all that its living carry."""
    units = (unit for unit in view.units.values() if unit.side is view.side)
    return view.gold + sum(item.worth for unit in units for item in carried(rules, unit))


def granted(rules: Ruleset, unit: Unit) -> tuple[str, ...]:
    items = carried(rules, unit)
    names = [name for item in items for name in item.abilities if name not in unit.profile.abilities]
    return (*dict.fromkeys(names), *(hand_over_id(item.id) for item in items if not item.starts))


def used_up(rules: Ruleset, unit: Unit, ability: Ability) -> Effects:
    """Return the loss of the item that gives a unit an ability, unless one that lasts gives it too."""
    if ability.id not in unit.granted:
        return ()
    givers = [item for item in carried(rules, unit) if ability.id in item.abilities]
    if not givers or not all(item.used_up for item in givers):
        return ()
    spent = givers[0].id
    return StatusSet(unit.name, spent, on=False), *on_carrying(rules, unit, spent, carries=False)


def why_not_handed(rules: Ruleset, ability: Ability, unit: Unit, other: Unit) -> str | None:
    for effect in ability.effects:
        if not isinstance(effect, HandOver):
            continue
        if effect.item not in unit.statuses:
            return tr("{unit} does not carry it.", unit=unit.name)
        if reason := why_no_room(rules.content, other.name, other.statuses, effect.item):
            return reason
    return None


def hand_over(rules: Ruleset, view: View, giver: Unit, taker: Unit, item: str) -> Effects:
    if giver.name not in view.units or item not in giver.statuses:
        return ()
    if why_no_room(rules.content, taker.name, taker.statuses, item):
        return ()
    moves = *on_carrying(rules, giver, item, carries=False), *on_carrying(rules, taker, item)
    return Handed(giver.name, item, taker.name), *moves


def on_carrying(rules: Ruleset, unit: Unit, item: str, carries: bool = True) -> Effects:
    """Keep a unit's remaining movement in step with its `move`, so that what it has spent stays spent."""
    move = rules.content.items[item].move
    return rules.on_move_changed(unit, move if carries else -move) if move else ()


def upkeep(rules: Ruleset, view: View) -> Iterator[Event]:
    """Bring out a spare for an item that is lost, and give each unit the abilities of what it carries."""
    brought_out = set()
    for unit in view.units.values():
        for item in carried(rules, unit) if unit.statuses else ():
            lacked = item.spare_for and item.spare_for not in held_by(rules, view, unit.side)
            if lacked and (unit.side, item.spare_for) not in brought_out:
                brought_out.add((unit.side, item.spare_for))
                yield from (StatusSet(unit.name, item.id, False), StatusSet(unit.name, item.spare_for, True))
                if faster := rules.content.items[item.spare_for].move - item.move:
                    yield from rules.on_move_changed(unit, faster)
                unit = replace(unit, statuses=unit.statuses - {item.id} | {item.spare_for})
        if (abilities := granted(rules, unit) if unit.statuses else ()) != unit.granted:
            yield Granted(unit.name, abilities)
