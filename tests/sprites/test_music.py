"""The committed music, measured. Nothing here runs the synthesiser."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

import pyloudnorm

from game.terms import Biome
from game.ui.music.pieces import BIOME_PIECES, ENDINGS, FOLDER, Piece
from game.ui.music.stream import Track
from game.ui.sound import SAMPLE_RATE
from sprites.bake.music import score_of, tracks_of
from sprites.bake.music.recording import is_current

LAYERED = {*BIOME_PIECES.values(), Piece.BOSS}
SECOND, HALF, MOMENT = SAMPLE_RATE, SAMPLE_RATE // 2, SAMPLE_RATE // 20


def decibels(wave):
    return 10 * np.log10(np.mean(np.square(wave)) + 1e-12)


def lufs(wave):
    return pyloudnorm.Meter(SAMPLE_RATE).integrated_loudness(wave)


def played(path):
    """Return a file as the game decodes it, with half a second more."""
    with closing(Track(path, loops=True)) as track:
        return track.read(soundfile.info(path).frames + HALF)


def assert_seamless(around):
    """A seam, in the middle of this second, may be no sharper than the music beside it, and leave no gap."""
    # A click is a sudden bend in the wave.
    bends = np.abs(np.diff(around, 2, axis=0)).max(axis=1)
    at_seam = np.arange(HALF - 2, HALF)
    assert bends[at_seam].max() <= np.delete(bends, at_seam).max()
    before, after = decibels(around[HALF - MOMENT : HALF]), decibels(around[HALF : HALF + MOMENT])
    assert min(before, after) > -50
    assert after > before - 6


def test_the_score_is_long_enough_and_small_enough():
    names = {piece.file for piece in Piece} | {piece.fight_file for piece in LAYERED}
    assert {path.name for path in FOLDER.iterdir()} == names | {"LICENSE.txt"}
    assert set(BIOME_PIECES) == set(Biome)
    assert sum(soundfile.info(FOLDER / piece.file).duration for piece in Piece) >= 12 * 60
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 15_000_000


@pytest.mark.parametrize("piece", Piece)
def test_the_files_were_recorded_from_the_score_as_it_stands(piece):
    for name, track in tracks_of(piece).items():
        assert is_current(FOLDER / name, track), f"bake music/{piece}"
        assert not is_current(FOLDER / name, track._replace(midi=track.midi[:-1]))


@pytest.mark.parametrize("piece", Piece)
def test_loudness_peaks_and_seams(piece):
    waves = []
    for name in [piece.file, piece.fight_file] if piece in LAYERED else [piece.file]:
        info, heard = soundfile.info(FOLDER / name), played(FOLDER / name)
        wave = heard[:-HALF]
        assert (info.samplerate, info.channels) == (SAMPLE_RATE, 2)
        assert np.abs(wave).max() < 0.89
        if piece in ENDINGS:
            assert max(decibels(wave[:100]), decibels(wave[-HALF:])) < -70
        else:
            assert_seamless(heard[-SECOND:])
            assert min(decibels(wave[at : at + 2 * SECOND]) for at in range(0, len(wave), SECOND)) > -50
        waves.append(wave)
    calm = lufs(waves[0])
    assert -24 < calm < -20
    assert calm == pytest.approx(score_of(piece).lufs, abs=0.5)
    if piece in LAYERED:
        assert waves[0].shape == waves[1].shape
        assert np.abs(sum(waves)).max() < 0.89
        assert 2 < lufs(sum(waves)) - calm < 4


def test_the_seam_check_hears_a_loop_that_is_cut_short():
    wave = soundfile.read(FOLDER / Piece.CAMP.file, frames=12 * SECOND)[0]
    with pytest.raises(AssertionError):
        assert_seamless(np.concatenate([wave[-HALF:], wave[:HALF]]))
