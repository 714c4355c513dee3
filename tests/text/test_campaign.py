"""Every screen of a pack's campaign goes through translation, and has room for it."""

import pygame

from game.assets import shipped_campaign
from game.rules.model.events import Died
from game.text import tr
from game.ui.screen import Go
from game.ui.screens.campaign.entry import open_campaign
from tests.campaign.policy import fought
from tests.campaign.story.tales import after, begun, marched, tale, unit, zone
from tests.pilot import Pilot
from tests.screenshots.campaign import laden, opened, outset
from tests.sharing.small_packs import pack_files, write_zip
from tests.ui.dialogues import until_spoken
from tests.ui.screens.test_campaigns_screen import SKIRMISHES, campaigns, drop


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


def test_a_battle_won_lost_and_begun_again(proofreader, tmp_path):
    proofreader.allow("The Long Climb", "The Ford", "The Tor", "Giant", "Slinger", "Heavy stone")
    fighting, session = marched(
        begun(tale(tmp_path, zone(), unit("Giant", 4, 4, side="enemy", health=999), deadline=1))
    )
    pilot = opened(fighting, fought(session).record())
    pilot.settle()
    fighting, session = marched(after(begun(tmp_path)))
    pilot = opened(fighting, fought(session).record())
    pilot.settle()
    click(pilot, "Try again", "March on", "Begin")
    pilot.press(pygame.K_ESCAPE)
    click(pilot, "Restart the battle")
    proofreader.approve()


def test_the_opening_of_the_games_own_campaign(proofreader):
    pilot = Pilot(lambda context: open_campaign(context, Go.TITLE, shipped_campaign(), seed=1))
    click(pilot, "Begin")
    for _ in range(3):
        until_spoken(pilot)
        pilot.wait(1)
        pilot.press(pygame.K_RETURN)
    proofreader.approve()


def test_installing_and_removing_packs(proofreader, home, tmp_path):
    proofreader.allow("The Road", "Ann", "Duels", "torn.zip", "road.zip")
    (tmp_path / "torn.zip").write_text("PK")
    pilot = campaigns(home)
    drop(pilot, tmp_path / "torn.zip")
    click(pilot, "OK")
    for about in ("1", "2"):
        drop(pilot, write_zip(tmp_path / "road.zip", pack_files(about=about)))
    click(pilot, "Replace")
    pilot.press(pygame.K_RETURN)
    click(pilot, "Remove", "Remove")
    drop(pilot, write_zip(tmp_path / "duels.zip", SKIRMISHES))
    click(pilot, "Maps for Skirmish")
    proofreader.approve()
