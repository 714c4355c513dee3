"""Scenes of the party's people: their records, names and cairns, and the hall."""

import os

from game.campaign.party.state import Ending
from game.saves.hall import FOLDER, Hall
from game.saves.listing import SaveFolder
from game.ui.screens.expedition.hall import HallScreen
from tests.campaign.expedition.stages import changed
from tests.campaign.storied import storied
from tests.pilot import Pilot
from tests.screenshots.expedition import opened


def clicked(pilot, *labels):
    for label in labels:
        pilot.click_on(label)
    return pilot


def record(_):
    return clicked(opened(changed(storied(), 0, items=("bayonet", "spyglass"))), "Record and name")


def naming(_):
    return clicked(opened(storied()), "Record and name", "Rename")


def cairn(_):
    return clicked(opened(state := storied()), state.fallen[0].name)


def volunteers(_):
    return clicked(opened(storied("dungeon")), "1 empty place", "Hire a volunteer")


def story(saves):
    return opened(storied(ending=Ending.WON), saves=saves)


def roll(_):
    return clicked(opened(storied("dungeon", ending=Ending.WON)), "The party")


def stocked(saves, *runs):
    """Put some runs in the hall, the latest last."""
    for age, run in enumerate(runs):
        before = set((saves / FOLDER).glob("*"))
        Hall(SaveFolder(saves)).add(run)
        [path] = set((saves / FOLDER).glob("*")) - before
        os.utime(path, (1_000_000 + age,) * 2)
    return saves


def in_hall(saves, scale=100):
    def opening(context):
        context.preferences.interface_scale = scale
        return HallScreen(context, None)

    return Pilot(opening, saves=saves)


def hall(saves):
    runs = storied("dungeon", 3, Ending.ABANDONED), storied(seed=41, ending=Ending.ABANDONED)
    return in_hall(stocked(saves, *runs, storied(seed=1203, ending=Ending.WON)))
