import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.assets import SPRITES
from game.content.packs import art_names
from game.terms import Biome
from game.ui.sound import CHANNELS, Effect, Sound

WHOLE_LIFE = """
import sys
from game.content.packs import art_names
from game.terms import Biome
from game.ui.sound import Effect, Sound
sound = Sound()
sound.set_volumes(0.01, 0.01)
sound.ambience(Biome.COAST)
sound.play(Effect.DICE)
sound.ambience(None)
sound.close()
print("still heard", file=sys.stderr)
"""


@pytest.fixture
def sound():
    pygame.mixer.quit()
    sound = Sound()
    yield sound
    sound.close()


def playing():
    channels = map(pygame.mixer.Channel, range(CHANNELS))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def wait_until(condition):
    give_up = time.monotonic() + 15
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


@pytest.mark.parametrize("driver", [None, "alsa", "no such driver"])
def test_a_missing_device_makes_no_error_and_no_noise(driver):
    environment = {name: value for name, value in os.environ.items() if name != "SDL_AUDIODRIVER"}
    if driver:
        environment["SDL_AUDIODRIVER"] = driver
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", WHOLE_LIFE], env=environment, cwd=root, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "still heard\n")


@pytest.mark.parametrize("effect", sorted({*Effect, *art_names("sounds")}))
def test_every_effect_plays(sound, effect, monkeypatch):
    # The shortest effects can end before a busy machine looks at the mixer.
    played = []

    class Watched(pygame.mixer.Sound):
        def play(self):
            played.append(super().play())

    monkeypatch.setattr(pygame.mixer, "Sound", Watched)
    sound.play(effect)
    assert [type(channel) for channel in played] == [pygame.mixer.Channel]


def test_a_repeated_effect_changes_its_take(sound):
    sound.play(Effect.GUNSHOT)
    sound.play(Effect.GUNSHOT)
    first, second = playing()
    assert first.get_raw() != second.get_raw()


def test_volumes_reach_new_effects_and_the_loop_that_is_playing(sound):
    sound.ambience(Biome.MARSH)
    sound.set_volumes(0.5, 0.25)
    sound.play(Effect.VICTORY)
    assert [each.get_volume() for each in playing()] == [0.25, 0.5]


def test_volumes_out_of_range_are_clamped(sound):
    sound.set_volumes(-1, 7)
    sound.ambience(Biome.MARSH)
    sound.play(Effect.VICTORY)
    assert [each.get_volume() for each in playing()] == [1.0]


def test_naming_the_same_biome_does_not_restart_its_loop(sound):
    sound.ambience(Biome.FOREST)
    (loop,) = playing()
    sound.ambience(Biome.FOREST)
    assert playing() == [loop]


def test_going_back_to_the_last_biome_does_not_decode_its_loop_again(sound):
    sound.ambience(Biome.FOREST)
    (loop,) = playing()
    sound.ambience(Biome.COAST)
    sound.ambience(Biome.FOREST)
    assert loop in playing()


def test_a_new_loop_starts_over_the_old_one_which_then_ends(sound):
    sound.ambience(Biome.FOREST)
    (old,) = playing()
    wait_until(lambda: pygame.mixer.Channel(1).get_volume() > 0)
    sound.ambience(Biome.COAST)
    (new,) = set(playing()) - {old}
    assert old in playing()
    wait_until(lambda: playing() == [new])


def test_no_biome_fades_to_silence(sound):
    sound.ambience(Biome.FOREST)
    sound.ambience(None)
    wait_until(lambda: not playing())


def test_hurrying_through_biomes_leaves_one_loop_at_full_volume(sound):
    for biome in (Biome.FOREST, Biome.COAST, Biome.MARSH):
        sound.ambience(biome)
    wait_until(lambda: len(playing()) == 1 and pygame.mixer.Channel(1).get_volume() == 1)


def test_a_flood_of_effects_does_not_take_the_loops_channel(sound):
    sound.ambience(Biome.ALPINE)
    (loop,) = playing()
    for _ in range(3 * CHANNELS):
        sound.play(Effect.DEFEAT)
    assert loop in playing()
    # The next loop's channel and the music's stay free.
    assert len(playing()) == CHANNELS - 2


def test_missing_and_damaged_files_are_silent(tmp_path):
    (tmp_path / "effects").mkdir()
    (tmp_path / "effects" / "step_0.ogg").write_text("not a sound")
    shutil.copy(SPRITES / "sounds" / "effects" / "victory_0.ogg", tmp_path / "effects")
    pygame.mixer.quit()
    sound = Sound(tmp_path)
    sound.ambience(Biome.COAST)
    for effect in (Effect.STEP, Effect.DICE, Effect.VICTORY):
        sound.play(effect)
    assert len(playing()) == 1
    sound.close()


def test_a_closed_sound_ignores_everything(sound):
    sound.close()
    sound.play(Effect.CLICK)
    sound.ambience(Biome.COAST)
    sound.set_volumes(1, 1)
    assert pygame.mixer.get_init() is None
