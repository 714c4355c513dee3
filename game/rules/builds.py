"""What a unit brings to a battle beyond its type: its promotions, personal traits, scars and items."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.content.library import Content
from game.content.traits import Branch, Item, Promotion, TraitKind, UnitTrait
from game.rules.abilities.items import granted
from game.rules.model.units import Unit
from game.rules.ruleset import Ruleset
from game.terms import Side

HEALTH_PER_RANK = 0.15


def outfitted(
    rules: Ruleset,
    unit: Unit,
    promotions: Iterable[str] = (),
    traits: Iterable[str] = (),
    items: Iterable[str] = (),
) -> Unit:
    """Return a newly recruited unit, unhurt, with these as well as what it has.

    Ids that the content lacks are left out, since a party may cross between rulesets. Every promotion
    adds health, whether it is left out or not.
    """
    content, profile = rules.content, unit.profile
    ranks = set(promotions) - profile.promotions
    health = profile.health + len(ranks) * max(1, round(profile.health * HEALTH_PER_RANK))
    profile = replace(
        profile,
        health=health,
        promotions=profile.promotions | (ranks & content.promotions.keys()),
        traits=tuple(dict.fromkeys((*profile.traits, *(name for name in traits if name in content.traits)))),
    )
    carried = unit.statuses | (set(items) & content.items.keys())
    return with_abilities(rules, replace(unit, profile=profile, health=health, statuses=carried))


def with_abilities(rules: Ruleset, unit: Unit) -> Unit:
    """Give a unit the abilities that come with its traits, its promotions and its items."""
    held = (each for each in rules.bonuses(unit).traits if isinstance(each, UnitTrait | Promotion))
    names = dict.fromkeys((*unit.profile.abilities, *(name for each in held for name in each.abilities)))
    unit = replace(unit, profile=replace(unit.profile, abilities=tuple(names)))
    return replace(unit, granted=granted(rules, unit))


def branches_of(content: Content, unit: Unit) -> list[Branch]:
    """A type with none of its own takes those of the player's default type for its role."""
    types = (unit.type, content.defaults[Side.PLAYER][unit.role][0])
    lists = (content.units[name][Side.PLAYER].branches for name in types if name in content.units)
    return [content.branches[name] for name in next(filter(None, lists), ())]


def branch_of(content: Content, unit: Unit, promotion: str) -> Branch | None:
    return next((each for each in branches_of(content, unit) if promotion in each.all_promotions), None)


def next_promotions(rules: Ruleset, unit: Unit) -> dict[str, Promotion]:
    """Return what an outfitted unit may take next, branch by branch, and then those in no branch."""
    content, held, suited = rules.content, unit.profile.promotions, rules.promotions(unit)
    names: list[str] = []
    for branch in branches_of(content, unit):
        # A tier that holds nothing of use is passed over, so that it does not close the branch.
        tiers = [tier for tier in branch.promotions if not suited.keys().isdisjoint(tier)]
        names += (name for tier in tiers[: len(held & branch.all_promotions) + 1] for name in tier)
    names += _unlisted(content)
    return {name: suited[name] for name in names if name in suited and name not in held}


def all_promotions(rules: Ruleset, unit: Unit) -> set[str]:
    """Return those that a unit could come to be offered."""
    own = (name for branch in branches_of(rules.content, unit) for name in branch.all_promotions)
    return {*own, *_unlisted(rules.content)} & rules.promotions(unit).keys()


def _unlisted(content: Content) -> list[str]:
    listed = {name for branch in content.branches.values() for name in branch.all_promotions}
    return [name for name in content.promotions if name not in listed]


def personal_traits(content: Content, unit: Unit) -> list[UnitTrait]:
    """Return a unit's own traits and its scars, without those of its type."""
    held = (content.traits[name] for name in unit.profile.traits)
    return [each for each in held if each.kind is not TraitKind.TYPE]


def traits_for(content: Content, kind: TraitKind, held: Collection[str] = ()) -> dict[str, UnitTrait]:
    """Return the personal traits, or the scars, that contradict none of those that a person has."""
    groups = {content.traits[name].group for name in held if name in content.traits} - {""}
    return {
        name: trait
        for name, trait in content.traits.items()
        if trait.kind is kind and name not in held and trait.group not in groups
    }


def wares(content: Content) -> dict[str, Item]:
    """Return the items that a trader might stock."""
    return {name: item for name, item in content.items.items() if item.price and item.useful}
