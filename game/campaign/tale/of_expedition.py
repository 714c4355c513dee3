"""The tale of an expedition."""

from game.campaign.expedition.state import Expedition
from game.campaign.tale import phrases
from game.campaign.tale.telling import Chapter, Part, Teller
from game.text import and_list


def expedition_tale(expedition: Expedition) -> list[Chapter]:
    teller = Teller(expedition, [visit.battle for visit in expedition.history])
    names = and_list(each.name for each in teller.founders)
    opening = teller.voice.say(phrases.SET_OUT, names=names, place=expedition.road[-1][0].title)
    return teller.tell(opening, [Part("", range(expedition.leg))])
