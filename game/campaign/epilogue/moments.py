"""Finds the moments of a run that are worth telling, each with its weight."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.campaign.epilogue import phrases
from game.campaign.epilogue.fates import an_enemy, how_fell
from game.campaign.epilogue.phrases import Voice
from game.campaign.party.state import Deed, DeedKind, Member, Run
from game.text import name_list, named, sentences, tr, trn

GREAT_FALL = 2
"""The fewest levels that make a fall worth telling."""
DEATHS_TOLD = 2
"""Of one battle. Any more are only named."""


class Weight(IntEnum):
    SLIGHT = 1
    NOTABLE = 2
    WAYSIDE = 3
    """An event on the road, or at the fire."""
    ESSENTIAL = 4
    """Never left out."""


class Order(IntEnum):
    """Within a leg."""

    BATTLE = 1
    """It follows a sentence that says where the party was."""
    AFTERWARDS = 2
    JOINING = 3


class Moment(NamedTuple):
    leg: int
    weight: Weight
    text: str
    order: Order = Order.BATTLE


def moments_of(run: Run, voice: Voice) -> Iterator[Moment]:
    """Yield them in the order in which those of one leg are told."""
    deeds = sorted(
        ((each, deed) for each in run.members for deed in each.deeds), key=lambda pair: pair[1].leg
    )
    # To have been got up is not worth telling of one who then died in the same battle.
    deaths = {(each.name, each.death.leg) for each in run.members if each.death}
    rescues = [
        (doer.name, deed.whom, deed.leg)
        for doer, deed in deeds
        if deed.kind is DeedKind.RESCUED and (deed.whom, deed.leg) not in deaths
    ]
    yield from _great_fall(deeds)
    for index, (name, friend, leg) in enumerate(rescues):
        earlier = [each[:2] for each in rescues[:index]]
        ways = phrases.RESCUED_AGAIN if (name, friend) in earlier else phrases.RESCUED
        ways = phrases.REPAID if earlier.count((friend, name)) == earlier.count((name, friend)) + 1 else ways
        yield Moment(leg, Weight.NOTABLE, voice.say(ways, name=name, friend=friend))
    # A boss's end is the climax of its battle, unless its slayer has a death still to be told.
    yield from _slayings([pair for pair in deeds if _fell_at(*pair)], voice)
    known = run.ruleset.content.traits
    for doer, deed in deeds:
        if deed.kind is DeedKind.SCARRED:
            own = known[deed.whom].story_text if deed.whom in known else ""
            # An author's text is not trusted to `format`.
            told = named(tr(own), name=doer.name) or voice.say(phrases.SCARRED, name=doer.name)
            yield Moment(deed.leg, Weight.SLIGHT, told)
    for leg in range(run.leg):
        if told := _deaths(run, leg, voice):
            yield Moment(leg, Weight.ESSENTIAL, told)
    yield from _slayings([pair for pair in deeds if not _fell_at(*pair)], voice)
    for leg in range(run.leg):
        if names := [each.name for each in run.members if each.joined == leg + 1]:
            yield Moment(
                leg, Weight.ESSENTIAL, voice.say(phrases.JOINED, names=name_list(names)), Order.JOINING
            )


def deed_line(run: Run, deed: Deed) -> str:
    """Tell one deed, for its doer's record."""
    place = run.title_of(deed.leg)
    match deed.kind:
        case DeedKind.RESCUED:
            return tr("Saved {friend} at {place}.", friend=deed.whom, place=place)
        case DeedKind.SLEW:
            return tr("Slew {enemy} at {place}.", enemy=an_enemy(deed.whom, boss=True), place=place)
        case DeedKind.SCARRED:
            return tr("Was scarred at {place}.", place=place)
        case DeedKind.THREW:
            return trn(
                "Threw {enemy} down {count} level at {place}.",
                "Threw {enemy} down {count} levels at {place}.",
                deed.levels,
                enemy=an_enemy(deed.whom, deed.boss),
                place=place,
            )


def _fell_at(doer: Member, deed: Deed) -> bool:
    return doer.death is not None and doer.death.leg == deed.leg


def _slayings(deeds: list[tuple[Member, Deed]], voice: Voice) -> Iterator[Moment]:
    for doer, deed in deeds:
        if deed.kind is DeedKind.SLEW:
            told = voice.say(phrases.SLEW, name=doer.name, enemy=an_enemy(deed.whom, boss=True))
            yield Moment(deed.leg, Weight.ESSENTIAL, told)


def _great_fall(deeds: list[tuple[Member, Deed]]) -> Iterator[Moment]:
    throws = [pair for pair in deeds if pair[1].kind is DeedKind.THREW and pair[1].levels >= GREAT_FALL]
    if throws:
        doer, deed = max(throws, key=lambda pair: pair[1].levels)
        told = trn(
            "{name} sent {enemy} over a drop of {count} level, the longest of the whole journey.",
            "{name} sent {enemy} over a drop of {count} levels, the longest of the whole journey.",
            deed.levels,
            name=doer.name,
            enemy=an_enemy(deed.whom, deed.boss),
        )
        yield Moment(deed.leg, Weight.ESSENTIAL, told)


def _deaths(run: Run, leg: int, voice: Voice) -> str:
    fallen = [(each, each.death) for each in run.members if each.death and each.death.leg == leg]
    fallen.sort(key=lambda pair: pair[1].round)
    told = [how_fell(member.name, death) for member, death in fallen[:DEATHS_TOLD]]
    if len(fallen) > DEATHS_TOLD:
        told.append(
            voice.say(phrases.ALSO_FELL, names=name_list(each.name for each, _ in fallen[DEATHS_TOLD:]))
        )
    elif len(fallen) == 1:
        [(member, death)] = fallen
        saved = {deed.whom for deed in member.deeds if deed.kind is DeedKind.RESCUED}
        debtors = [
            each for each in run.members if each.name in saved and (not each.death or each.death.leg > leg)
        ]
        if debtors:
            told.append(voice.say(phrases.DEBT, friend=debtors[0].name, name=member.name))
        elif death.unaided:
            told.append(voice.say(phrases.UNAIDED))
    return sentences(*told)
