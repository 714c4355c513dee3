"""Scenes of an expedition, for the screenshot tests and the manual's pictures."""

from game.saves.format import Game
from game.ui.screens.expedition.entry import resume_expedition
from tests.campaign.expedition.stages import advanced, begun, seasoned, victorious
from tests.pilot import Pilot


def opened(state, battle=None, size=(1280, 720), scale=100, saves=None):
    def opening(context):
        context.preferences.interface_scale = scale
        return resume_expedition(context, Game(battle, state))

    return Pilot(opening, size, saves)


def camp():
    return opened(seasoned(legs=3, scouted=(0,)))


def promotion():
    pilot = opened(state := seasoned("dungeon"))
    pilot.click_on(state.party[1].name)
    pilot.click_on("Choose a promotion")
    return pilot


def road():
    pilot = opened(advanced(begun(), 1))
    pilot.click_on("Take the road")
    return pilot


def ending():
    return opened(victorious())
