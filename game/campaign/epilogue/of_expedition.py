"""The epilogue of an expedition, with a chapter for each stretch of its road."""

from collections.abc import Iterator

from game.campaign.epilogue import phrases
from game.campaign.epilogue.moments import Moment, Order, Weight
from game.campaign.epilogue.telling import Chapter, Part, Teller
from game.campaign.expedition.state import BattleStop, Expedition, SideGoal
from game.campaign.expedition.tables.regions import region_of
from game.text import name_list, tr, tr_noop

SIDE_GOALS = {
    SideGoal.CHEST: tr_noop("In the middle of it all, somebody went up for a chest."),
    SideGoal.CAPTIVE: tr_noop("They found time to climb to a cage, and open it."),
    SideGoal.LOOKOUT: tr_noop("One of them climbed to the lookout, and saw the road ahead."),
}


def expedition_epilogue(expedition: Expedition) -> list[Chapter]:
    teller = Teller(expedition, [visit.battle for visit in expedition.history])
    names = name_list(each.name for each in teller.founders)
    opening = teller.voice.say(phrases.SET_OUT, names=names, place=expedition.road[-1][0].place)
    return teller.tell(opening, _parts(expedition), [*_battles(expedition), *_events(expedition)])


def _parts(expedition: Expedition) -> Iterator[Part]:
    for stretch in range(expedition.stretch + 1):
        region = region_of(expedition, stretch)
        legs = [leg for leg in expedition.legs_of(stretch) if leg < expedition.leg]
        yield Part(tr(region.title) if region else "", legs)


def _events(expedition: Expedition) -> Iterator[Moment]:
    known = expedition.ruleset.content.road_events
    leads = {
        lead.casefold() for each in expedition.meetings if each.id in known for lead in known[each.id].after
    }
    for leg, visit in enumerate(expedition.history):
        meeting = visit.meeting
        event = known.get(meeting.id) if meeting else None
        choice = event.choices.get(meeting.choice) if event and meeting else None
        if not (meeting and event and choice):
            continue
        # A later version may have given the event other parts.
        if len(meeting.cast) != len(event.cast) or choice.has_member != (meeting.who is not None):
            continue
        parts = {**dict(zip(("first", "second"), meeting.cast, strict=False)), "who": meeting.who}
        names = {part: expedition.members[place].name for part, place in parts.items() if place is not None}
        if text := tr(choice.failed_story_text if meeting.failed else choice.story_text, **names):
            # A sequel makes no sense without what led to it.
            linked = event.after or f"{meeting.id}.{meeting.choice}" in leads
            yield Moment(leg, Weight.ESSENTIAL if linked else Weight.WAYSIDE, text, Order.AFTERWARDS)


def _battles(expedition: Expedition) -> Iterator[Moment]:
    told = set()
    for leg, visit in enumerate(expedition.history):
        stop = expedition.visited(leg)
        if visit.side_goal and isinstance(stop, BattleStop) and stop.side_goal and stop.side_goal not in told:
            told.add(stop.side_goal)
            yield Moment(leg, Weight.SLIGHT, tr(SIDE_GOALS[stop.side_goal]))
        if visit.relieved:
            text = tr("That would have been the end, if help had not come and found some of them breathing.")
            yield Moment(leg, Weight.ESSENTIAL, text, Order.AFTERWARDS)
