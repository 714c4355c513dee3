import pygame

from tests.campaign.expedition.meetings import at_event, at_fire, at_trader
from tests.campaign.expedition.stages import seasoned
from tests.text.test_screens import at_camp, click


def test_an_event_and_what_comes_of_it(proofreader):
    state = at_event(seasoned(), "rope_bridge")
    pilot = at_camp(proofreader, state)
    pilot.press(*[pygame.K_DOWN] * 5, pygame.K_RETURN)
    proofreader.approve()


def test_a_talk_at_the_fire(proofreader):
    click(at_camp(proofreader, at_fire(seasoned("dungeon"), "quarrel")), "Let them have it out")
    proofreader.approve()


def test_a_trader(proofreader):
    state = at_trader(seasoned("dungeon", stash=("jade_idol",)), "tinker")
    pilot = at_camp(proofreader, state)
    pilot.press(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    click(pilot, "Sell it")
    proofreader.approve()
