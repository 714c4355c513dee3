import pygame
import pytest

from tests.screenshots import screens


def settings():
    pilot = screens.on_the_field((960, 540))
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Settings")
    return pilot


def keys():
    pilot = settings()
    pilot.click_on("Keys")
    pilot.click_on("T")
    pilot.press(pygame.K_g)
    return pilot


def gamepad_at_the_largest_scale():
    pilot = screens.ways_over_a_wall()
    pilot.app.context.preferences.interface_scale = 125
    pilot.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    pilot.wait(2)
    return pilot


def controls():
    pilot = screens.on_the_field()
    pilot.press(pygame.K_h)
    return pilot


@pytest.mark.parametrize(
    "scene", [settings, keys, gamepad_at_the_largest_scale, controls], ids=lambda s: s.__name__
)
def test_screen(scene, match_reference):
    match_reference(f"settings_{scene.__name__}", scene().surface)
