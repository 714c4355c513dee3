"""The tale of an expedition, with a chapter for each stretch of its road."""

from collections.abc import Iterator

from game.campaign.expedition.state import BattleStop, Expedition, SideGoal
from game.campaign.expedition.tables.regions import region_of
from game.campaign.tale import phrases
from game.campaign.tale.moments import Moment, Order, Weight
from game.campaign.tale.telling import Chapter, Part, Teller
from game.text import and_list, tr, tr_noop

SIDE_GOALS = {
    SideGoal.CHEST: tr_noop("In the middle of it all, somebody went up for a chest."),
    SideGoal.CAPTIVE: tr_noop("They found time to climb to a cage, and open it."),
    SideGoal.LOOKOUT: tr_noop("One of them climbed to the lookout, and saw the road ahead."),
}


def expedition_tale(expedition: Expedition) -> list[Chapter]:
    teller = Teller(expedition, [visit.battle for visit in expedition.history])
    names = and_list(each.name for each in teller.founders)
    opening = teller.voice.say(phrases.SET_OUT, names=names, place=expedition.road[-1][0].title)
    return teller.tell(opening, _parts(expedition), _moments(expedition))


def _parts(expedition: Expedition) -> Iterator[Part]:
    for stretch in range(expedition.stretch + 1):
        region = region_of(expedition, stretch)
        legs = [leg for leg in expedition.legs_of(stretch) if leg < expedition.leg]
        yield Part(tr(region.title) if region else "", legs)


def _moments(expedition: Expedition) -> Iterator[Moment]:
    told = set()
    for leg, visit in enumerate(expedition.history):
        stop = expedition.visited(leg)
        if visit.side_goal and isinstance(stop, BattleStop) and stop.side_goal and stop.side_goal not in told:
            told.add(stop.side_goal)
            yield Moment(leg, Weight.SLIGHT, tr(SIDE_GOALS[stop.side_goal]))
        if visit.relieved:
            text = tr("That would have been the end, if help had not come and found some of them breathing.")
            yield Moment(leg, Weight.ESSENTIAL, text, Order.AFTERWARDS)
