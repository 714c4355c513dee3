"""The epilogue of a pack's campaign."""

from game.campaign.epilogue import phrases
from game.campaign.epilogue.telling import Chapter, Part, Teller
from game.campaign.story.state import Campaign
from game.text import name_list

BATTLES_A_CHAPTER = 4


def campaign_epilogue(campaign: Campaign) -> list[Chapter]:
    teller, legs = Teller(campaign, campaign.battles), range(campaign.leg)
    names = [each.name for each in teller.founders]
    ways = phrases.BEGAN if len(names) > 1 else phrases.BEGAN_ALONE
    opening = teller.voice.say(ways, names=name_list(names)) if names else ""
    return teller.tell(
        opening, (Part("", legs[at : at + BATTLES_A_CHAPTER]) for at in legs[::BATTLES_A_CHAPTER])
    )
