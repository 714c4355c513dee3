"""The orchestra, as General MIDI programs of the FluidR3 soundfont."""

from typing import NamedTuple


class Instrument(NamedTuple):
    name: str
    program: int
    lowest: int
    """Like `highest`, a MIDI key that the real instrument can play. Middle C is 60."""
    highest: int
    pan: float
    """From -1, on the left, to 1."""
    decibels: float
    """Evens out the soundfont's levels, and sets accompanying instruments behind those that carry tunes."""
    ring: float = 0.0
    """How many seconds a plucked or struck note sounds past its written end."""
    lag: float = 0.0
    """How many seconds early a note must start to be heard on the beat."""

    @property
    def sustains(self) -> bool:
        return not self.ring


FLUTE = Instrument("flute", 73, 60, 96, -0.15, -7, lag=0.015)
OBOE = Instrument("oboe", 68, 58, 89, 0.15, -6.5, lag=0.01)
COR_ANGLAIS = Instrument("cor anglais", 69, 52, 81, 0.2, 0, lag=0.01)
CLARINET = Instrument("clarinet", 71, 50, 89, -0.25, -8, lag=0.01)
BASSOON = Instrument("bassoon", 70, 34, 72, 0.25, -4.5, lag=0.01)
HORNS = Instrument("horns", 60, 41, 77, -0.3, -5, lag=0.02)
TRUMPET = Instrument("trumpet", 56, 54, 82, 0.2, -1.5, lag=0.01)
TROMBONES = Instrument("trombones", 57, 40, 70, 0.35, -6, lag=0.015)
TUBA = Instrument("tuba", 58, 28, 58, 0.2, -6.5, lag=0.015)
VIOLINS = Instrument("violins", 48, 55, 96, -0.4, -1.5, lag=0.03)
VIOLAS = Instrument("violas", 48, 48, 81, 0.1, -2.5, lag=0.03)
CELLOS = Instrument("cellos", 48, 36, 72, 0.4, -0.5, lag=0.03)
SOLO_CELLO = Instrument("solo cello", 42, 36, 76, 0.3, -4, lag=0.03)
BASSES = Instrument("basses", 43, 28, 55, 0.25, -4, lag=0.03)
STRINGS = Instrument("soft strings", 49, 36, 91, -0.1, -10.5, lag=0.08)
TREMOLO = Instrument("tremolo strings", 44, 36, 91, -0.3, -8, lag=0.02)
CHOIR = Instrument("choir", 52, 43, 79, 0.0, -6, lag=0.06)
PIZZICATO = Instrument("pizzicato", 45, 28, 84, 0.2, -6.5, ring=0.2)
HARP = Instrument("harp", 46, 24, 103, -0.45, -7, ring=0.5)
GUITAR = Instrument("guitar", 24, 40, 83, -0.3, -6.5, ring=0.35)
DULCIMER = Instrument("dulcimer", 15, 50, 88, 0.4, 0, ring=0.3)
MARIMBA = Instrument("marimba", 12, 45, 96, -0.4, -5, ring=0.2)
CELESTA = Instrument("celesta", 8, 60, 108, 0.4, -4, ring=0.6)
BELLS = Instrument("tubular bells", 14, 60, 77, 0.35, -6, ring=2.0)
TIMPANI = Instrument("timpani", 47, 38, 57, -0.1, 0, ring=0.8)
TAIKO = Instrument("taiko", 116, 48, 67, 0.1, -6, ring=0.5)
DRUMS = Instrument("orchestral kit", 48, 35, 81, 0.0, -1, ring=1.0)

DRUM_KEYS = {
    "drum": 36,
    "snare": 38,
    "tambourine": 54,
    "cymbal": 57,
    "conga": 63,
    "tumba": 64,
    "shaker": 70,
    "block": 77,
    "triangle": 81,
}
