"""Each ability's animation comes from its definition."""

from collections import defaultdict

import pygame
import pytest

from game.content.abilities import Animation
from game.render.camera import Camera, Spot
from game.render.playback.effect_drawing import BURSTS, MISSILES, draw_effect
from game.render.playback.effects import Burst, FloatingText, Missile
from game.render.playback.missiles import GROWTHS
from game.rules.model.events import Acted
from game.rules.registry import ruleset
from tests.render.drawing import SHEETS
from tests.render.filming import cues, film, staged

FIELD = "0 0 0 0 0\n0 0S 0 0 0T\n0 0 0 0 0"
CAMERA = Camera((400, 300), Spot(2, 1, 1), 0.5)


def performed(referee, action, tile, **options):
    return film(referee, lambda: [Acted("S", action, tile)], frame=1 / 20, **options)


def painted(stills):
    """Draw every effect, and return what covers pixels."""
    surface = pygame.Surface(CAMERA.size, pygame.SRCALPHA)
    for effect, t in (each for still in stills for each in still.effects):
        draw_effect(surface, CAMERA, SHEETS, effect, t)
    return surface.get_bounding_rect()


def names_in(sheet):
    return sorted({name.partition("/")[0] for name in SHEETS.names(sheet)})


def test_no_two_of_squads_abilities_are_played_alike():
    referee, alike = staged(FIELD), defaultdict(list)
    content = ruleset("squad").content
    of_props = {
        each for prop in content.props.values() for each in (prop.bursts, prop.entered, prop.stood_on)
    }
    # Handing over is one ability, with an id for each item.
    for name in {each.partition(":")[0]: each for each in sorted(set(content.abilities) - of_props)}.values():
        stills = performed(referee, name, (1, 1) if content.abilities[name].target == "self" else (3, 1))
        seen = {
            effect for still in stills for effect, _ in still.effects if not isinstance(effect, FloatingText)
        }
        alike[frozenset(seen), tuple(still.figure("S") for still in stills)].append(name)
    assert [names for names in alike.values() if len(names) > 1] == []


@pytest.mark.parametrize("animation", Animation)
@pytest.mark.parametrize("keys", ["", 'missile = "hook"\nburst = "wind"\ntint = "red"\nvolley = 2\narea = 1'])
def test_any_animation_may_be_aimed_at_its_users_own_tile(animation, keys):
    stills = performed(staged(FIELD, art=f'animation = "{animation}"\n{keys}'), "it", (1, 1))
    assert painted(stills) or not keys or animation is Animation.SCRAMBLE
    assert {(round(still.figure("S").at.x), round(still.figure("S").at.y)) for still in stills} == {(1, 1)}
    assert stills[-1].figure("S").at == (1, 1, 0)


def test_an_ability_with_no_art_keys_is_seen_and_heard():
    stills = performed(staged(FIELD), "it", (3, 1))
    assert any(still.showing(Missile) for still in stills)
    assert cues(stills)


@pytest.mark.parametrize("name", names_in(BURSTS))
def test_a_burst_grows_with_its_area(name):
    def width(area):
        stills = performed(staged(FIELD, art=f'burst = "{name}"\narea = {area}'), "it", (3, 1))
        bursts = {burst for still in stills for burst in still.showing(Burst)}
        return painted([stills[0]._replace(effects=[(burst, 0.5) for burst in bursts])]).width

    assert width(1) > 1.1 * width(0) > 0
    assert set(GROWTHS) <= set(names_in(BURSTS))


@pytest.mark.parametrize(("end", "upright"), [(Spot(3, 0, 1), False), (Spot(3, 2, 1), True)])
def test_a_missile_of_one_frame_points_along_its_course(end, upright):
    assert "harpoon" in names_in(MISSILES)
    surface = pygame.Surface(CAMERA.size, pygame.SRCALPHA)
    draw_effect(surface, CAMERA, SHEETS, Missile(Spot(2, 1, 1), end, "harpoon"), 0.5)
    drawn = surface.get_bounding_rect()
    assert (drawn.height > 2 * drawn.width, drawn.width > 2 * drawn.height) == (upright, not upright)
