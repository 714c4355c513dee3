"""Adds up what a unit's traits, statuses, items and promotions do to its numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.abilities import Ability
from game.content.library import Content
from game.content.traits import Modifier, Stat, Trait
from game.rules.abilities.conditions import holds
from game.rules.model.options import Harm
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Bonuses, Ruleset


def sum_of(content: Content, unit: Unit) -> Bonuses:
    held = {*unit.statuses, *unit.profile.traits, *unit.profile.promotions}
    traits = tuple(trait for name, trait in content.all_traits.items() if name in held)
    modifiers: dict[Stat, list[tuple[Trait, Modifier]]] = {}
    for trait in traits:
        for modifier in trait.modifiers:
            modifiers.setdefault(modifier.to, []).append((trait, modifier))
    changed: dict[str, Ability] = {}
    for change in (change for trait in traits for change in trait.changes):
        for name in change.abilities:
            changed[name] = change.applied_to(changed.get(name, content.abilities[name]))
    move, sight, initiative, fall, footing = (
        sum(getattr(each, number) for each in traits)
        for number in ("move", "sight", "initiative", "fall", "footing")
    )
    return Bonuses(traits, move, sight, initiative, fall, footing, modifiers, changed)


class Use(NamedTuple):
    """One use of an ability. Where it has no target, `other` is the user."""

    rules: Ruleset
    view: View
    ability: str
    unit: Unit
    other: Unit
    reacting: bool = False

    def modifiers(self, stat: Stat, defending: bool = False) -> Sequence[tuple[Trait, Modifier]]:
        """Return the user's modifiers that apply or, if `defending`, the target's."""
        bearer, other = (self.other, self.unit) if defending else (self.unit, self.other)
        found = self.rules.bonuses(bearer).modifiers.get(stat, ())
        return found and [
            (trait, modifier)
            for trait, modifier in found
            if (not modifier.abilities or self.ability in modifier.abilities)
            and all(
                holds(self.rules, self.view, each, bearer, other, self.reacting) for each in modifier.when
            )
        ]

    def total(self, stat: Stat, defending: bool = False) -> int:
        return sum(modifier.by for _, modifier in self.modifiers(stat, defending))

    def named(self, stat: Stat, height: int = 0) -> dict[str, int]:
        """Return what each trait adds to a roll, by its id. HIT takes in the target's BE_HIT too."""
        found = [*self.modifiers(stat), *(self.modifiers(Stat.BE_HIT, True) if stat is Stat.HIT else ())]
        named: dict[str, int] = {}
        for trait, modifier in found:
            named[trait.id] = named.get(trait.id, 0) + modifier.by * (height if modifier.per else 1)
        return named

    def with_extra_damage(self, harm: Harm) -> Harm:
        for trait, modifier in self.modifiers(Stat.DAMAGE):
            harm = harm.plus(trait.title, modifier.dice, 0 if modifier.dice else modifier.by)
        for trait, modifier in self.modifiers(Stat.BE_HURT, defending=True):
            harm = harm.plus(trait.title, bonus=modifier.by)
        return harm
