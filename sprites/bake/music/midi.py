"""Writes a performance as a MIDI file."""

import io
from collections.abc import Iterator, Sequence

import mido

from sprites.bake.music.instruments import DRUMS, Instrument
from sprites.bake.music.performance import Note

LEAD_IN_SECONDS = 0.25
"""Room for the notes that start just ahead of the first beat."""
TAIL_SECONDS = 5.0
TICKS_A_SECOND = 1000
DRUM_CHANNEL = 9
VOLUME, PAN, EXPRESSION, REVERB = 7, 10, 11, 91
SWELL = (112, 116, 120, 124, 127, 127, 125, 122, 118, 114, 109, 104)
"""The expression through a long note, which grows and then eases."""
LONG_SECONDS = 0.9
GAP_SECONDS = 0.004

Timed = tuple[float, mido.Message]


def midi_file(notes: Sequence[Note], seconds: float) -> bytes:
    instruments = sorted({note.instrument for note in notes} - {DRUMS})
    free = [channel for channel in range(16) if channel != DRUM_CHANNEL]
    if len(instruments) > len(free):
        raise ValueError(f"{len(instruments)} instruments do not fit MIDI's {len(free)} pitched channels")
    timed: list[Timed] = []
    for instrument, channel in [*zip(instruments, free, strict=False), (DRUMS, DRUM_CHANNEL)]:
        own = sorted(note for note in notes if note.instrument == instrument)
        timed += [*_setup(instrument, channel), *_keys(own, channel)]
        if instrument.sustains:
            timed += _swells(own, channel)
    timed.append((seconds + TAIL_SECONDS, _control(0, VOLUME, 0)))

    track, now = mido.MidiTrack(), 0
    for time, message in sorted(timed, key=lambda each: each[0]):
        tick = round((time + LEAD_IN_SECONDS) * TICKS_A_SECOND)
        message.time, now = tick - now, tick
        track.append(message)
    written = io.BytesIO()
    # A file with no tempo has two beats a second.
    mido.MidiFile(ticks_per_beat=TICKS_A_SECOND // 2, tracks=[track]).save(file=written)
    return written.getvalue()


def _control(channel: int, control: int, value: float) -> mido.Message:
    return mido.Message("control_change", channel=channel, control=control, value=round(value))


def _setup(instrument: Instrument, channel: int) -> Iterator[Timed]:
    for message in (
        mido.Message("program_change", channel=channel, program=instrument.program),
        # MIDI's volume is the square root of the amplitude.
        _control(channel, VOLUME, 127 * 10 ** (instrument.decibels / 40)),
        _control(channel, PAN, 64 + 63 * instrument.pan),
        _control(channel, REVERB, 90),
    ):
        yield -LEAD_IN_SECONDS, message


def _keys(notes: Sequence[Note], channel: int) -> Iterator[Timed]:
    next_start: dict[int, float] = {}
    for note in reversed(notes):
        # A key that came up after it was next struck would cut the new note short.
        end = min(note.end, next_start.get(note.key, note.end + 1) - GAP_SECONDS)
        next_start[note.key] = note.start
        if end > note.start:
            yield note.start, mido.Message("note_on", channel=channel, note=note.key, velocity=note.velocity)
            yield end, mido.Message("note_off", channel=channel, note=note.key)


def _swells(notes: Sequence[Note], channel: int) -> Iterator[Timed]:
    """Shape the time from each note to the next, since a sample held level sounds like an organ."""
    for note, following in zip(notes, [*notes[1:], None], strict=True):
        length = (min(note.end, following.start) if following else note.end) - note.start
        shape = SWELL if length > LONG_SECONDS else SWELL[:1]
        for step, value in enumerate(shape):
            yield note.start + length * step / len(shape), _control(channel, EXPRESSION, value)
