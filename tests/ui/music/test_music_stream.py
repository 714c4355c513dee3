"""Playing the music, with files whose every sample is known."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.ui.music.pieces import Cue, Piece
from game.ui.music.stream import FADE_OUT_SECONDS, LAYER_IN_SECONDS, LAYER_OUT_SECONDS, Stream
from game.ui.sound import SAMPLE_RATE

RATE = 1000
LENGTH = 2345
WAVE = 0.25 - 0.15 * np.cos(np.arange(LENGTH) * 2 * np.pi / LENGTH)
CALM, FIGHT = Cue(Piece.WOODS), Cue(Piece.WOODS, fighting=True)
# Plays through the real mixer, whose `disk` driver writes what the speakers would get.
LISTEN = """
import os, sys, threading, time
from pathlib import Path
import pygame
from game.ui.music.pieces import Cue, Piece
from game.ui.music.player import MusicPlayer
from game.ui.sound import SAMPLE_RATE, Sound
sound = Sound()
sound.music = MusicPlayer(pygame.mixer.Channel(2), SAMPLE_RATE, Path(sys.argv[1]))
sound.music.cue, sound.music.volume = Cue(Piece.TITLE), 0.5
sound.music.start()
while os.path.getsize(os.environ["SDL_DISKAUDIOFILE"]) < 2 * 4 * SAMPLE_RATE:
    time.sleep(0.05)
sound.close()
assert threading.active_count() == 1
"""


def write(path, left, right, rate=RATE):
    soundfile.write(path, np.stack([left, right], axis=1), rate, "FLOAT", format="WAV")


@pytest.fixture
def stream(tmp_path):
    """The woods are on the left, and their fight layer on the right."""
    write(tmp_path / "woods.ogg", WAVE, 0 * WAVE)
    write(tmp_path / "woods_fight.ogg", 0 * WAVE, WAVE)
    write(tmp_path / "victory.ogg", -WAVE, -WAVE)
    stream = Stream(tmp_path, RATE)
    yield stream
    stream.close()


def listen(stream, cue, seconds):
    return np.concatenate([stream.read(cue, RATE // 2) for _ in range(round(seconds * 2))]) / 32767


def test_the_layer_comes_and_goes_in_step_and_the_piece_keeps_its_place(stream):
    spans = [(CALM, 3), (FIGHT, LAYER_IN_SECONDS + 2), (CALM, LAYER_OUT_SECONDS + 1)]
    calm, fight, after = heard = [listen(stream, cue, seconds) for cue, seconds in spans]
    whole = np.concatenate(heard)
    assert whole[100:, 0] == pytest.approx(np.resize(WAVE, len(whole))[100:], abs=1e-4)
    assert not calm[:, 1].any()
    assert (fight[-RATE:, 1] == fight[-RATE:, 0]).all()
    assert not after[-RATE // 2 :, 1].any()
    assert np.abs(np.diff(whole[100:, 1] / whole[100:, 0])).max() < 0.01


def test_one_piece_fades_out_before_the_next_and_an_ending_plays_once(stream):
    listen(stream, CALM, 0.5)
    heard = listen(stream, Cue(Piece.VICTORY), 8)[:, 0]
    begins = np.argmax(heard < 0)
    assert FADE_OUT_SECONDS * RATE <= begins < (FADE_OUT_SECONDS + 0.6) * RATE
    assert np.abs(np.diff(heard[:begins])).max() < 0.001
    assert heard[0] > 0.1
    assert heard[begins - 1] == 0
    assert heard[begins + LENGTH - 10] < -0.09
    assert not heard[begins + LENGTH :].any()


def test_a_change_of_mind_during_the_fade_does_not_restart_the_piece(stream):
    listen(stream, CALM, 0.5)
    listen(stream, Cue(Piece.VICTORY), 0.5)
    assert listen(stream, CALM, 1)[-1, 0] == pytest.approx(WAVE[1999], abs=1e-4)


@pytest.mark.parametrize("length", [1000, 1050])
def test_a_step_at_a_loops_seam_is_smoothed_wherever_in_a_chunk_it_falls(stream, tmp_path, length):
    slope = np.linspace(0.2, 0.22, length)
    write(tmp_path / "camp.ogg", slope, slope)
    assert np.abs(np.diff(listen(stream, Cue(Piece.CAMP), 2)[100:, 0])).max() < 0.0002


@pytest.mark.parametrize("fault", ["missing", "garbage", "empty", "mono"])
def test_a_bad_file_is_silent_and_the_next_piece_plays(stream, tmp_path, fault):
    path = tmp_path / "camp.ogg"
    if fault == "garbage":
        path.write_bytes(b"OggS" * 99)
    elif fault != "missing":
        soundfile.write(path, WAVE if fault == "mono" else np.zeros((0, 2)), RATE, format="WAV")
    assert not listen(stream, Cue(Piece.CAMP), 1).any()
    assert listen(stream, CALM, 3).any()


def test_the_mixer_gets_every_sample_once_at_the_chosen_volume(tmp_path):
    tone = 0.5 + 0.25 * np.sin(np.arange(SAMPLE_RATE // 2) * 2 * np.pi * 6 / SAMPLE_RATE)
    write(tmp_path / "title.ogg", tone, tone, SAMPLE_RATE)
    output = tmp_path / "heard.raw"
    environment = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(output)}
    root = Path(__file__).parents[3]
    subprocess.run(
        [sys.executable, "-c", LISTEN, tmp_path], env=environment, cwd=root, check=True, timeout=60
    )
    heard = np.trim_zeros(np.fromfile(output, np.int16)[::2] / 32767)[SAMPLE_RATE // 10 :]
    assert len(heard) > SAMPLE_RATE
    assert (heard.min(), heard.max()) == pytest.approx((0.125, 0.375), abs=0.001)
    assert np.abs(np.diff(heard)).max() < 0.0003
