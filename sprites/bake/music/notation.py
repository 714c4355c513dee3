"""The notation of the score, which docs/developers/music.md describes. Times are in eighth notes."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sprites.bake.music.harmony import Voicing, semitones
from sprites.bake.music.instruments import DRUM_KEYS, Instrument

EVENT = re.compile(r"([\w#+-]+)([!.~]*)(?::(\d*\.?\d+))?")
PITCH = re.compile(r"([a-g][#b]?)(\d)")
REST, TIE = "r", "-"
ACCENT, STACCATO, ROLL = "!", ".", "~"


class Part(NamedTuple):
    instrument: Instrument
    notes: str
    """Bars, which repeat until their section is full."""
    dynamics: str
    """Marks such as `p mf p`, spread evenly over the section and joined by hairpins."""
    shift: int = 0
    """In semitones."""
    held: bool = False


def hold(instrument: Instrument, voices: str, dynamics: str, shift: int = 0) -> Part:
    """Return a part that sustains some voices of each chord, and ties the notes that two chords share."""
    return Part(instrument, voices, dynamics, shift, held=True)


class Section(NamedTuple):
    chords: str
    parts: Sequence[Part]
    fight: Sequence[Part] = ()
    """The parts of the layer that is heard only in a fight."""
    slowing: float = 0.0
    """By what share the beat has lengthened at the end of the last two bars."""


class Score(NamedTuple):
    eighths: int
    """In a bar."""
    tempo: float
    """In quarter notes a minute."""
    sections: Sequence[Section]
    lufs: float = -23.0
    """Its loudness, without the fight layer."""
    room: float = 0.75
    """The size of the reverberation, from 0 to 1."""


class Event(NamedTuple):
    start: float
    length: float
    names: list[str]
    marks: str = ""


def bars_of(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def read_notes(text: str, eighths: int) -> list[Event]:
    """Read bars of notes. A note with no length is as long as the one before."""
    events: list[Event] = []
    time, length = 0.0, 1.0
    for number, bar in enumerate(bars_of(text), 1):
        for word in bar:
            if not (parts := EVENT.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note")
            length = float(parts[3] or length)
            if parts[1] != TIE:
                events.append(Event(time, length, [] if parts[1] == REST else parts[1].split("+"), parts[2]))
            elif events:
                events[-1] = events[-1]._replace(length=events[-1].length + length)
            else:
                raise ValueError(f"the bar {' '.join(bar)!r} has no note to tie")
            time += length
        if time != number * eighths:
            found = time - (number - 1) * eighths
            raise ValueError(f"the bar {' '.join(bar)!r} has {found:g} eighths, not {eighths}")
    return events


def read_chords(text: str, eighths: int) -> Iterator[tuple[float, str]]:
    """Yield each chord with its start. Those with no length share what is left of their bar."""
    for number, bar in enumerate(bars_of(text)):
        chords = [word.partition(":") for word in bar]
        left = eighths - sum(float(length or 0) for *_, length in chords)
        sharers = sum(not length for *_, length in chords)
        if left < 0 or bool(left) != bool(sharers):
            raise ValueError(f"the bar {' '.join(bar)!r} does not have {eighths} eighths")
        time = float(number * eighths)
        for symbol, _, length in chords:
            yield time, symbol
            time += float(length or left / sharers)


def key_of(name: str, part: Part, chord: Voicing) -> int:
    """Return the MIDI key of a pitch, a drum, or a voice of the chord."""
    instrument = part.instrument
    if name in DRUM_KEYS:
        return DRUM_KEYS[name]
    if pitch := PITCH.fullmatch(name):
        key = 12 * (int(pitch[2]) + 1) + semitones(pitch[1]) + part.shift
        if not instrument.lowest <= key <= instrument.highest:
            raise ValueError(f"{name}, shifted by {part.shift}, is out of range for the {instrument.name}")
        return key
    keys = (chord.bass, chord.middle, chord.bass + 12, *chord.upper, *(key + 12 for key in chord.upper))
    voices = dict(zip("LMH123456", keys, strict=True))
    if name not in voices:
        raise ValueError(f"{name!r} is not a note")
    key = voices[name] + part.shift
    while not instrument.lowest <= key <= instrument.highest:
        key += 12 if key < instrument.lowest else -12
    return key
