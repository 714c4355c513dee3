"""Sentences about definitions that no tooltip has room for."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.abilities import Ability, Condition
from game.content.props import PropType
from game.content.random_events import RandomEvent
from game.content.traits import Item, Modifier, Promotion, Stat, Status, Trait, TraitKind
from game.rules.abilities.tooltips import item_sentences, prop_sentences, status_numbers
from game.rules.ruleset import Ruleset
from game.terms import Side
from game.text import or_list, sentences, tr, tr_noop, trn
from game.ui.toolkit.widgets import signed

GIVEN_TO = {
    "everyone": tr_noop("Every unit has it."),
    "player": tr_noop("Every unit of the player's side has it."),
    "melee": tr_noop("Every unit without a ranged weapon has it."),
    "ranged": tr_noop("Every unit with a ranged weapon has it."),
}
TRAIT_KINDS = {TraitKind.PERSONAL: tr_noop("Personal"), TraitKind.SCAR: tr_noop("Scar")}
TRIGGERS = {
    "bursts": tr_noop("When it breaks, or its time is up: {ability}."),
    "entered": tr_noop("To whoever steps on it: {ability}."),
    "stood_on": tr_noop("To whoever ends a turn on it, or is pushed on to it: {ability}."),
    "opened": tr_noop("When it is opened: {ability}."),
}
CHANGES = {
    Stat.HIT: tr_noop("Its rolls to hit are at {change}."),
    Stat.BE_HIT: tr_noop("Attacks on it are at {change}."),
    Stat.DAMAGE: tr_noop("Damage {change}."),
    Stat.BE_HURT: tr_noop("The damage that it takes from attacks changes by {change}."),
    Stat.COVER_IGNORED: tr_noop("Its shots ignore {amount} of the penalty for cover."),
    Stat.COVER_MULTIPLIER: tr_noop("Its cover counts {times} times over."),
    Stat.LEVELS: tr_noop("The levels that it reaches change by {change}."),
    Stat.ROLL: tr_noop("Its rolls, other than to hit, are at {change}."),
    Stat.NO_ROLL: tr_noop("It needs no roll."),
    Stat.POWER_COST: tr_noop("What it pays for an ability changes by {change}."),
    Stat.SQUARES_COST: tr_noop("The squares that it pays to cross: {amount}."),
    Stat.KEEP_REACTION: tr_noop("A reaction that does not miss can be used again."),
}
CONDITIONS = {
    Condition.ABOVE: tr_noop("Only from above."),
    Condition.BELOW: tr_noop("Only from below."),
    Condition.NOT_BELOW: tr_noop("Not from below."),
    Condition.OFF_LADDER: tr_noop("Not from a ladder's tile."),
    Condition.ON_HIGH: tr_noop("Only at height 2 or more."),
    Condition.WOUNDED: tr_noop("Only at half health or less."),
    Condition.BESIDE_FRIEND: tr_noop("Only beside a friend."),
    Condition.ALONE: tr_noop("Only with no friend within 2 tiles."),
    Condition.REACTING: tr_noop("Only in a reaction."),
    Condition.OTHER_HURT: tr_noop("Only if the other unit is hurt."),
    Condition.OTHER_RAN: tr_noop("Only if the other unit spent its whole turn moving."),
    Condition.OTHER_ROLE: tr_noop("Only if the other unit has a different role."),
    Condition.OTHER_PINNED_BY_FRIEND: tr_noop("Only if a friend pins the other unit."),
    Condition.OTHER_IN_FRONT: tr_noop("Only to the front."),
    Condition.OTHER_ON_LADDER: tr_noop("Only at a ladder."),
    Condition.OTHER_OFF_WAYS: tr_noop("Not at the foot or the head of a way up."),
    Condition.OTHER_OFF_LADDERS: tr_noop("Not at the foot or the head of a ladder."),
    Condition.OTHER_BARE: tr_noop("Only on bare ground."),
    Condition.OTHER_EMPTY: tr_noop("Only where nobody stands."),
    Condition.OTHER_JOINED: tr_noop("Only on the same level, or along a way to it."),
}


def ability_conditions(ability: Ability) -> Iterator[str]:
    yield from (tr(CONDITIONS[each]) for each in ability.requires)
    if ability.given_to:
        yield tr(GIVEN_TO[ability.given_to])


def trait_facts(rules: Ruleset, trait: Trait) -> Iterator[str]:
    """Of a trait, a status, an item or a promotion."""
    if isinstance(trait, Item):
        yield from item_sentences(rules, Side.PLAYER, trait)
    else:
        yield from status_numbers(rules, trait)
    # A hint says what the modifiers do in better words than these.
    if not trait.hint:
        yield from (_modifier(rules, each) for each in trait.modifiers)
        if trait.steps:
            yield tr("It can take steps up or down that others cannot.")
    match trait:
        case Status():
            if trait.reacts_with:
                name = tr(rules.content.abilities[trait.reacts_with].title)
                yield tr("Used on the first enemy to step into reach: {ability}.", ability=name)
            if trait.reacts_to_leaving:
                yield tr("A step out of reach sets it off too.")
            if trait.stance:
                yield tr("It ends as the unit's next turn starts, or when the unit is pushed or pulled.")
        case Item(starts=True):
            yield tr("The party begins every battle with one, and it is never handed over.")
        case Item():
            yield tr("It can be handed to a neighbour who has room for it.")
            if trait.price and trait.useful:
                yield tr("A trader asks {gold} gold for it.", gold=trait.price)
        case Promotion():
            yield tr("It is earned on an expedition or in a campaign.")
            yield from _places_in_branches(rules, trait)


def _places_in_branches(rules: Ruleset, promotion: Promotion) -> Iterator[str]:
    by_tier: dict[int, list[str]] = {}
    for branch in rules.content.branches.values():
        for before, tier in enumerate(branch.promotions):
            if promotion.id in tier:
                by_tier.setdefault(before, []).append(tr(branch.title))
    for before, titles in sorted(by_tier.items()):
        if before:
            yield trn(
                "Offered after {count} promotion in {branch}.",
                "Offered after {count} promotions in {branch}.",
                before,
                branch=or_list(titles),
            )
        else:
            yield tr("Offered from the start in {branch}.", branch=or_list(titles))


def prop_facts(rules: Ruleset, kind: PropType) -> Iterator[str]:
    for key, text in TRIGGERS.items():
        if name := getattr(kind, key):
            yield tr(text, ability=tr(rules.content.abilities[name].title))
    # The link to each of those abilities gives its numbers.
    yield from prop_sentences(rules, replace(kind, **dict.fromkeys(TRIGGERS, "")))
    if kind.opens:
        yield tr("It fills its tile until it is opened, and nothing harms it.")
    elif kind.health:
        yield tr("It fills its tile, and can be broken.")
    elif not kind.rolls:
        yield tr("It does not block the way.")
    if kind.opaque:
        yield tr("It blocks sight.")
    if kind.cover and rules.wording.has_cover:
        yield tr("It gives cover.")
    if kind.rolls:
        yield trn(
            "A push sends it {count} tile on the level.",
            "A push sends it {count} tiles on the level.",
            kind.rolls,
        )
    if kind.rounds == 0:
        yield tr("It breaks as soon as it comes to rest.")
    elif kind.rounds:
        yield trn("It lasts {count} round.", "It lasts {count} rounds.", kind.rounds)
    if kind.once:
        yield tr("It works once.")


def event_facts(event: RandomEvent) -> Iterator[str]:
    if not event.weight:
        yield tr("It never comes.")
        return
    yield tr("In a crawl, a Power roll of 1 may bring it.")
    if event.from_round > 1:
        yield tr("Not before round {round}.", round=event.from_round)
    if event.once:
        yield tr("It comes once in a battle at most.")


def _modifier(rules: Ruleset, modifier: Modifier) -> str:
    by = modifier.by
    change = tr(CHANGES[modifier.to], change=signed(by), amount=by, times=by + 1)
    if modifier.dice:
        change = trn("{count} more die of damage.", "{count} more dice of damage.", modifier.dice)
    titles = dict.fromkeys(tr(rules.content.abilities[name].title) for name in modifier.abilities)
    return sentences(
        change,
        tr("That is multiplied by the modifier for height.") if modifier.per else "",
        tr("Only for {abilities}.", abilities=or_list(titles)) if titles else "",
        *(tr(CONDITIONS[each]) for each in modifier.when),
    )
