"""Every screen of a pack's campaign goes through translation, and has room for it."""

import pygame

from game.rules.model.events import Died
from game.text import tr
from tests.campaign.story.tales import after
from tests.screenshots.campaign import laden, opened, outset


def click(pilot, *labels):
    for label in labels:
        pilot.click_on(tr(label))


def test_the_outset_the_camp_its_items_and_the_ending(proofreader, tmp_path):
    outset(tmp_path)
    campaign = laden(tmp_path)
    proofreader.allow(
        "A. Walker", "The Long Climb", "The Ford", *(member.name for member in campaign.members)
    )
    click(opened(after(campaign, Died("Odo"))), "The battles")
    pilot = opened(campaign)
    click(pilot, "Items")
    pilot.press(*[pygame.K_DOWN] * 9, pygame.K_RETURN)
    click(pilot, "Keep it", "Done")
    (tmp_path / "Deep/two.tmx").unlink()
    proofreader.allow("one.tmx", "next", "deep\\TWO.tmx")
    click(pilot, "March on")
    proofreader.approve()
