"""The committed sounds, as the game's mixer decodes them."""

import numpy as np
import pygame
import pytest

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

from game.assets import SPRITES
from game.content.packs import art_names
from game.terms import Biome
from game.ui.sound import SAMPLE_RATE, Effect
from sprites.bake.sounds.attacks import ATTACKS
from sprites.bake.sounds.crawl import CRAWL
from sprites.bake.sounds.gear import GEAR
from sprites.bake.sounds.hazards import HAZARDS
from sprites.bake.sounds.monsters import MONSTERS
from sprites.bake.sounds.warriors import WARRIORS

SOUNDS = SPRITES / "sounds"
REPEATED = (Effect.STEP, Effect.CLIMB, Effect.SWING, Effect.BLOW, Effect.GUNSHOT, Effect.MISS, Effect.DICE)


@pytest.fixture(autouse=True, scope="module")
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(SAMPLE_RATE, channels=1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decoded(path):
    return pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768


def takes(effect):
    return [decoded(path) for path in sorted(SOUNDS.glob(f"effects/{effect}_*.ogg"))]


def loop(biome):
    return decoded(SOUNDS / "ambience" / f"{biome}.ogg")


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2))


def loudest(wave):
    """Return the level of the loudest 0.15 s."""
    count = round(0.15 * SAMPLE_RATE)
    energy = np.cumsum(np.pad(wave, count) ** 2)
    return 10 * np.log10((energy[count:] - energy[:-count]).max() / count)


@pytest.mark.parametrize("effect", sorted({*Effect, *art_names("sounds")}))
def test_an_effect_is_prompt_unclipped_and_free_of_clicks(effect):
    assert takes(effect)
    for wave in takes(effect):
        peak = np.abs(wave).max()
        assert 0.05 < peak < 0.9
        assert np.abs(wave[: SAMPLE_RATE // 10]).max() > peak / 30
        assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.005


@pytest.mark.parametrize("effect", REPEATED)
def test_what_repeats_has_different_takes_of_one_loudness(effect):
    assert len({wave.tobytes() for wave in takes(effect)}) >= 3
    assert np.ptp([loudest(wave) for wave in takes(effect)]) < 3


def test_a_shot_is_louder_than_a_step_and_a_step_than_the_wind():
    assert loudest(takes(Effect.GUNSHOT)[0]) > loudest(takes(Effect.STEP)[0]) + 8
    assert loudest(takes(Effect.STEP)[0]) > decibels(loop(Biome.HIGHLAND)) + 6


@pytest.mark.parametrize("biome", Biome)
def test_an_ambience_is_quiet_and_has_no_seam(biome):
    wave = loop(biome)
    assert len(wave) >= 20 * SAMPLE_RATE
    assert -43 < decibels(wave) < -35
    assert np.abs(wave).max() < 0.3
    assert abs(wave[0] - wave[-1]) < np.percentile(np.abs(np.diff(wave)), 99.9)
    edge = SAMPLE_RATE // 4
    assert abs(decibels(wave[:edge]) - decibels(wave[-edge:])) < 4


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 3_000_000


def test_no_effect_takes_another_s_files():
    names = art_names("sounds")
    assert not [(name, other) for name in names for other in names if other.startswith(f"{name}_")]


@pytest.mark.parametrize("effect", ATTACKS | GEAR | HAZARDS | CRAWL | WARRIORS | MONSTERS)
def test_an_ability_is_heard_over_a_step_and_none_over_an_explosion(effect):
    (wave,) = takes(effect)
    assert loudest(takes(Effect.STEP)[0]) < loudest(wave) <= loudest(takes("explosion")[0])
    assert len(wave) < 2 * SAMPLE_RATE
