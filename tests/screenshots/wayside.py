"""Scenes of events and traders, for the screenshot tests and the manual's pictures."""

import pygame

from game.terms import Biome
from tests.campaign.expedition.meetings import at_event, at_fire, at_trader
from tests.campaign.expedition.stages import seasoned
from tests.screenshots.expedition import opened


def event():
    pilot = opened(at_event(seasoned(), "rope_bridge", biome=Biome.CANYON))
    pilot.press(pygame.K_DOWN)
    return pilot


def campfire():
    pilot = opened(at_fire(seasoned("dungeon"), "quarrel"))
    pilot.click_on("Let them have it out")
    return pilot


def trader():
    return opened(at_trader(seasoned(), "tinker", biome=Biome.FOREST))
