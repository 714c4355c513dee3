"""How an event's parts, conditions and consequences are put to the player."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.expedition.meeting import Change, Kind
from game.campaign.expedition.state import Expedition
from game.campaign.expedition.wayside.events import Bar, Option
from game.campaign.party.members import unit_of
from game.content.traits import Item, Trait, TraitKind
from game.content.wayside import State, Who
from game.render.stage import Colour
from game.rules.abilities.tooltips import item_sentences, status_numbers
from game.terms import Side
from game.text import capitalised, name_list, or_list, sentences, tr, tr_noop, trn
from game.ui.screens.camp.texts import SUPPLIES_ICON
from game.ui.toolkit import theme

NOBODY = {
    State.WOUNDED: tr_noop("Nobody is wounded."),
    State.SCARRED: tr_noop("Nobody has a scar."),
    State.FALLEN: tr_noop("Nobody has fallen."),
}


class Line(NamedTuple):
    text: str
    icon: str = ""
    colour: Colour = theme.MUTED


def told(run: Expedition, text: str, cast: Sequence[int], who: int | None = None) -> str:
    """Translate an event's text, and put the members' names in it."""
    names = {part: run.members[place].name for part, place in zip(("first", "second"), cast, strict=False)}
    if who is not None:
        return tr(text, who=run.members[who].name, **names)
    named = tr(text, who=tr("someone"), **names)
    return capitalised(named) if tr(text).startswith("{who}") else named


def refusal(run: Expedition, option: Option) -> str:
    match option.bar:
        case Bar.NOBODY:
            return _wanted(run, option.choice.who or Who())
        case Bar.PRICE:
            return trn("It takes {count} supply.", "It takes {count} supplies.", option.choice.price)
        case Bar.NO_ROOM:
            return tr("The party has no room for another.")
    return tr("The party would gain nothing by it.")


def advice(run: Expedition, option: Option) -> str:
    """Say who would have had better odds, if the party has no such member."""
    expert = option.choice.expert
    if not expert or option.chance == option.choice.expert_chance:
        return ""
    return tr("The odds would be better with {things}.", things=or_list(_qualities(run, expert)))


def merit_of(run: Expedition, option: Option) -> str:
    """Name what a choice's member was picked for, if for anything."""
    fit, choice = option.fit, option.choice
    asked = choice.expert if choice.expert and option.chance == choice.expert_chance else choice.who
    if fit and fit.by:
        return tr(run.ruleset.content.all_traits[fit.by].title)
    if fit and asked and (asked.roles or asked.types):
        return tr(unit_of(run, run.members[fit.member]).profile.title)
    return ""


def _wanted(run: Expedition, who: Who) -> str:
    if qualities := _qualities(run, who):
        return tr("It needs {things}.", things=or_list(qualities))
    return tr(NOBODY[who.state]) if who.state in NOBODY else tr("There is nobody else to do it.")


def _qualities(run: Expedition, who: Who) -> list[str]:
    content = run.ruleset.content
    types = (*(content.defaults[Side.PLAYER][role][0] for role in who.roles), *who.types)
    titles = [content.units[name][Side.PLAYER].title for name in types]
    titles += (content.all_traits[name].title for name in (*who.traits, *who.promotions, *who.items))
    return [tr(title) for title in titles]


def consequences(run: Expedition, changes: Sequence[Change]) -> list[Line]:
    """`run` is as the changes left it. What befell several members alike is said once."""
    alike: dict[object, list[Change]] = defaultdict(list)
    for number, change in enumerate(changes):
        together = change.kind in (Kind.HEALTH, Kind.MERIT, Kind.SUPPLIES)
        alike[(change.kind, change.amount > 0) if together else number].append(change)
    return [line for group in alike.values() if (line := _line(run, group))]


def _line(run: Expedition, group: Sequence[Change]) -> Line | None:
    change, content = group[0], run.ruleset.content
    gain, count = change.amount > 0, abs(change.amount)
    colour = theme.GOOD if gain else theme.BAD
    name = "" if change.member is None else run.members[change.member].name
    match change.kind:
        case Kind.SUPPLIES:
            count = abs(sum(each.amount for each in group))
            won, lost = (
                trn("Gain {count} supply.", "Gain {count} supplies.", count),
                trn("Lose {count} supply.", "Lose {count} supplies.", count),
            )
            return Line(won if gain else lost, SUPPLIES_ICON, colour)
        case Kind.HEALTH:
            return Line(_health(run, group), "heal" if gain else "health", colour)
        case Kind.MERIT:
            return Line(_merit(run, group), "rally", colour)
        case Kind.ITEM if item := content.items.get(change.id):
            text = tr_noop("Gain: {item}.") if gain else tr_noop("Give up: {item}.")
            return Line(tr(text, item=tr(item.title)), item.icon, colour)
        case Kind.TRAIT if trait := content.traits.get(change.id):
            text = tr_noop("{name} gains: {trait}.") if gain else tr_noop("{name} loses: {trait}.")
            scar_colour = theme.BAD if gain else theme.GOOD
            colour = scar_colour if trait.kind is TraitKind.SCAR else theme.ACCENT
            return Line(tr(text, name=name, trait=tr(trait.title)), trait.icon, colour)
        case Kind.RECRUIT if change.member is not None:
            title = tr(unit_of(run, run.members[change.member]).profile.title)
            return Line(tr("{name} joins the party: {type}.", name=name, type=title), "summon", colour)
        case Kind.SCOUTED:
            return Line(tr("The road ahead is scouted."), "sight", colour)
        case Kind.ENEMIES:
            more, fewer = (
                trn(
                    "{count} more enemy in the next battle.",
                    "{count} more enemies in the next battle.",
                    count,
                ),
                trn(
                    "{count} enemy fewer in the next battle.",
                    "{count} fewer enemies in the next battle.",
                    count,
                ),
            )
            return Line(more if gain else fewer, "skull", theme.BAD if gain else theme.GOOD)
    return None


def _names(run: Expedition, group: Sequence[Change]) -> str:
    names = [run.members[each.member].name for each in group if each.member is not None]
    everyone = len(names) > 2 and set(names) == {member.name for member in run.party}
    return tr("All") if everyone else name_list(names)


def _health(run: Expedition, group: Sequence[Change]) -> str:
    amounts = {abs(each.amount) for each in group}
    if len(group) == 1:
        gain, loss = tr_noop("{names} recovers {amount} health."), tr_noop("{names} loses {amount} health.")
    else:
        gain, loss = tr_noop("{names} recover {amount} health."), tr_noop("{names} lose {amount} health.")
    amount = (
        tr("{least} to {most}", least=min(amounts), most=max(amounts)) if len(amounts) > 1 else max(amounts)
    )
    return tr(gain if group[0].amount > 0 else loss, names=_names(run, group), amount=amount)


def _merit(run: Expedition, group: Sequence[Change]) -> str:
    text = (
        tr_noop("{names} gains {amount} merit.")
        if len(group) == 1
        else tr_noop("{names} gain {amount} merit.")
    )
    return tr(text, names=_names(run, group), amount=group[0].amount)


def glossary(run: Expedition, changes: Sequence[Change]) -> Iterator[Line]:
    """Explain each item and trait that is gained."""
    content = run.ruleset.content
    for name in dict.fromkeys(
        each.id for each in changes if each.amount > 0 and each.id in content.all_traits
    ):
        thing = content.all_traits[name]
        yield Line(tr("{title}: {text}", title=tr(thing.title), text=described(run, thing)), thing.icon)


def described(run: Expedition, thing: Trait) -> str:
    if isinstance(thing, Item):
        # Its worth in gold is not what a trader would give.
        return sentences(*item_sentences(run.ruleset, Side.PLAYER, replace(thing, worth=0)))
    return sentences(*status_numbers(run.ruleset, thing))
