"""The notation and the score, which need no synthesiser."""

import io

import numpy as np
import pytest

from tests.tools import HAS_EVERYTHING

if not HAS_EVERYTHING:
    pytest.importorskip("numba", reason="needs the bake dependency group")

import mido

from game.ui.music.pieces import Piece
from sprites.bake.music import instruments as the
from sprites.bake.music import recording, score_of
from sprites.bake.music.harmony import OPENING, parallels, voiced
from sprites.bake.music.midi import LEAD_IN_SECONDS, midi_file
from sprites.bake.music.notation import Part, Score, Section, hold
from sprites.bake.music.performance import perform
from sprites.bake.sounds.waves import RATE


def played(chords, part, slowing=0.0):
    """An eighth lasts a second."""
    return perform(Score(4, 30, [Section(chords, [part], slowing=slowing)]))


def spelt(chords, part):
    return sorted((round(note.start), int(note.end), note.key) for note in played(chords, part).calm)


def test_lengths_carry_on_and_ties_cross_the_bar():
    part = Part(the.FLUTE, "c4:1 bb4 r f#4+a4 | -:2 c5", "mf", 12)
    assert spelt("C | C", part) == [(0, 1, 72), (1, 2, 82), (3, 6, 78), (3, 6, 81), (6, 8, 84)]


def test_a_figure_repeats_and_follows_the_chords():
    notes = spelt("Dm | Gm/Bb:1 A", Part(the.CELLOS, "L:1 L H:2", "mf"))
    assert [key for *_, key in notes] == [38, 38, 50, 46, 45, 57]


def test_a_held_part_ties_what_two_chords_share():
    notes = spelt("Dm | Bb", hold(the.STRINGS, "1+2+3", "p"))
    assert notes == [(0, 4, 57), (0, 8, 62), (0, 8, 65), (4, 8, 58)]


def test_chords_a_step_apart_are_voiced_whole_and_without_parallels():
    before = voiced("F", OPENING)
    for symbol, tones in (("G", {7, 11, 2}), ("Am", {9, 0, 4}), ("Bb", {10, 2, 5})):
        after = voiced(symbol, before)
        assert {key % 12 for key in (after.bass, *after.upper)} == tones
        assert parallels(before, after) == 0
        before = after
    assert parallels(before, before._replace(bass=before.bass + 2, upper=[key + 2 for key in before.upper]))


def test_dynamics_swell_and_the_beat_slows():
    seconds, notes, _ = played("C | C | C", Part(the.HARP, "c4:4", "p f"), slowing=0.5)
    assert notes[0].velocity < notes[1].velocity < notes[2].velocity
    assert notes[1].start == pytest.approx(4, abs=0.02)
    assert seconds == pytest.approx(14.25)


@pytest.mark.parametrize(
    ("chords", "notes", "complaint"),
    [
        ("C", "c4:3", "has 3 eighths, not 4"),
        ("C", "h4:4", "'h4' is not a note"),
        ("C", "c4;4", "'c4;4' is not a note"),
        ("C", "-:4", "no note to tie"),
        ("C", "c3:4", "out of range for the flute"),
        ("C | C | C", "c4:4 | d4", "2 bars of flute do not fill 3"),
        ("Cmin", "c4:4", "'Cmin' is not a chord"),
        ("C:3 G:3", "c4:4", "does not have 4 eighths"),
    ],
)
def test_a_slip_of_the_pen_is_named(chords, notes, complaint):
    with pytest.raises(ValueError, match=complaint):
        played(chords, Part(the.FLUTE, notes, "mf"))


def test_a_key_is_released_before_it_is_struck_again():
    seconds, notes, _ = played("C", Part(the.HARP, "c4:2 c4", "mf"))
    messages = mido.MidiFile(file=io.BytesIO(midi_file(notes, seconds)))
    assert [each.type for each in messages if "note" in each.type] == ["note_on", "note_off"] * 2


def test_a_loop_rings_on_into_its_own_start():
    lead_in = round(LEAD_IN_SECONDS * RATE)
    wave = np.zeros((lead_in + 2 * RATE, 2))
    wave[[lead_in - 1, lead_in, lead_in + RATE + 5], 0] = 1, 2, 3
    loop = recording.trimmed(wave, recording.Track(b"", 1, True, -23, 0.5))
    assert (len(loop), loop[-1, 0], loop[0, 0], loop[5, 0], loop.sum()) == (RATE, 1, 2, 3, 6)


def test_without_the_soundfont_the_baker_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "SOUNDFONT", tmp_path / "missing.sf2")
    with pytest.raises(SystemExit, match="fluid-soundfont-gm"):
        recording.record(tmp_path / "title.ogg", recording.Track(b"", 1, True, -23, 0.5))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("piece", Piece)
def test_no_two_parts_of_a_section_share_a_midi_channel(piece):
    for section in score_of(piece).sections:
        for parts in (section.parts, section.fight):
            assert len({part.instrument for part in parts}) == len(parts)
