"""Scenes of a pack's campaign, for the screenshot tests."""

from msgspec.structs import replace

from game.campaign.party.state import Member
from game.rules.model.events import Died, Hurt
from game.saves.format import Game
from game.terms import Role
from game.ui.screen import Go
from game.ui.screens.campaign.entry import open_campaign, resume_campaign
from tests.campaign.story.tales import after, begun, changed, tale
from tests.pilot import Pilot


def opened(campaign, battle=None, size=(1280, 720), scale=100, saves=None):
    def opening(context):
        context.preferences.interface_scale = scale
        return resume_campaign(context, Game(battle, campaign=campaign))

    return Pilot(opening, size, saves)


def laden(folder, more=2):
    """Return a party that is about to go underground, with much to carry."""
    campaign = after(begun(tale(folder, rules="dungeon")), Hurt("Wren", 2))
    campaign = changed(
        campaign, "Wren", merit=6, promotions=("mountaineer", "lookout"), items=("oil_flask", "goat_boots")
    )
    campaign = changed(campaign, "Bram", items=("runed_blade", "silvered_mail"))
    names = ("Odo", "Tilda", "Corin", "Maud", "Perrin", "Una", "Tuck", "Noll", "Kit", "Yara")[:more]
    others = (Member(name, list(Role)[number % 5]) for number, name in enumerate(names, 3))
    stash = ("healing_draught", "healing_draught", "shadow_cloak", "jade_idol")
    return replace(campaign, members=(*campaign.members, *others), stash=stash)


def outset(folder):
    return Pilot(lambda context: open_campaign(context, Go.TITLE, tale(folder), seed=1))


def camp(folder):
    return opened(laden(folder))


def items(folder):
    pilot = camp(folder)
    pilot.click_on("Items")
    return pilot


def ending(folder):
    return opened(after(laden(folder), Died("Odo"), Hurt("Bram", 4)))
