"""Plays a score as players would: with dynamics, phrasing and slightly uneven time."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from sprites.bake.music.harmony import OPENING, Voicing, voiced
from sprites.bake.music.instruments import Instrument
from sprites.bake.music.notation import (
    ACCENT,
    ROLL,
    STACCATO,
    Part,
    Score,
    Section,
    bars_of,
    key_of,
    read_chords,
    read_notes,
)

VELOCITIES = {"pp": 50, "p": 62, "mp": 75, "mf": 88, "f": 102, "ff": 114}
LOOSENESS_SECONDS = 0.012
STACCATO_SHARE = 0.65
LEGATO_SECONDS = 0.03
STROKE_SECONDS = 0.07

Chords = list[tuple[float, Voicing]]


class Written(NamedTuple):
    """A note of a section, in eighths."""

    start: float
    end: float
    key: int
    marks: str = ""


class Note(NamedTuple):
    """A note of a performance, in seconds."""

    start: float
    end: float
    key: int
    velocity: int
    instrument: Instrument


class Performance(NamedTuple):
    seconds: float
    calm: list[Note]
    fight: list[Note]


def perform(score: Score) -> Performance:
    calm: list[Note] = []
    fight: list[Note] = []
    seconds = 0.0
    for number, (section, chords) in enumerate(zip(score.sections, harmonised(score), strict=True)):
        clock = _clock(score, section, seconds)
        for notes, parts in ((calm, section.parts), (fight, section.fight)):
            for part in parts:
                chance = Random(f"{number} {part.instrument.name}")
                written = write_out(part, chords, score.eighths, len(clock) - 1)
                notes += _played(part, written, clock, score.eighths, chance)
        seconds = clock[-1]
    return Performance(seconds, calm, fight)


def harmonised(score: Score) -> Iterator[Chords]:
    """Yield the voiced chords of each section, with their starts."""
    voicing = OPENING
    for section in score.sections:
        chords = []
        for start, symbol in read_chords(section.chords, score.eighths):
            voicing = voiced(symbol, voicing)
            chords.append((start, voicing))
        yield chords


def write_out(part: Part, chords: Chords, eighths: int, length: int) -> list[Written]:
    """Return every note of a part, in a section of so many eighths."""
    if part.held:
        return _held(part, chords, length)
    span = len(bars_of(part.notes)) * eighths
    if length % span:
        raise ValueError(f"{span // eighths} bars of {part.instrument.name} do not fill {length // eighths}")
    starts, events = [start for start, _ in chords], read_notes(part.notes, eighths)
    written = []
    for repeat in range(0, length, span):
        for event in events:
            start = repeat + event.start
            chord = chords[bisect_right(starts, start) - 1][1]
            keys = sorted({key_of(name, part, chord) for name in event.names})
            written += [Written(start, start + event.length, key, event.marks) for key in keys]
    return written


def _held(part: Part, chords: Chords, length: int) -> list[Written]:
    written = []
    since: dict[int, float] = {}
    for time, chord in chords:
        keys = {key_of(name, part, chord) for name in part.notes.split("+")}
        written += [Written(start, time, key) for key, start in since.items() if key not in keys]
        since = {key: since.get(key, time) for key in sorted(keys)}
    return written + [Written(start, length, key) for key, start in since.items()]


def _clock(score: Score, section: Section, start: float) -> list[float]:
    """Return when each eighth of a section begins, and when the last ends."""
    length, slowed = len(bars_of(section.chords)) * score.eighths, 2 * score.eighths
    stretches = (1 + section.slowing * max(0, 1 - (length - 1 - at) / slowed) for at in range(length))
    return list(accumulate((30 / score.tempo * stretch for stretch in stretches), initial=start))


def _played(
    part: Part, written: list[Written], clock: list[float], eighths: int, chance: Random
) -> Iterator[Note]:
    instrument, length = part.instrument, len(clock) - 1
    levels = [VELOCITIES[mark] for mark in part.dynamics.split()]
    centre = sum(note.key for note in written) / len(written)
    for note in written:
        start, end = map(float, np.interp((note.start, note.end), range(length + 1), clock))
        velocity = float(np.interp(note.start, np.linspace(0, length, len(levels)), levels))
        velocity += 3 * (note.start % eighths == 0) + 12 * (ACCENT in note.marks) + chance.uniform(-3, 3)
        if instrument.sustains and not part.held:
            # A line grows as it rises.
            velocity += (note.key - centre) / 2
        if STACCATO in note.marks:
            end = start + (end - start) * STACCATO_SHARE
        else:
            end += LEGATO_SECONDS if instrument.sustains else instrument.ring
        start += chance.uniform(-LOOSENESS_SECONDS, LOOSENESS_SECONDS) - instrument.lag
        played = Note(start, end, note.key, min(round(velocity), 127), instrument)
        yield from _rolled(played, end - instrument.ring, chance) if ROLL in note.marks else [played]


def _rolled(note: Note, end: float, chance: Random) -> Iterator[Note]:
    """Yield the strokes of a roll that swells to the note's own strength."""
    strokes = int((end - note.start) / STROKE_SECONDS)
    for stroke in range(strokes):
        strength = 0.4 + 0.5 * stroke / strokes + chance.uniform(-0.04, 0.04)
        start = note.start + stroke * STROKE_SECONDS
        yield note._replace(start=start, velocity=round(note.velocity * strength))
