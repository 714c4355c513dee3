"""Turns chord symbols into a bass line and three upper voices that move smoothly."""

import re
from itertools import combinations
from typing import NamedTuple

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m6": (0, 3, 7, 9),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
    "m7b5": (0, 3, 6, 10),
}
SYMBOL = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
# In MIDI's key numbers, where middle C is 60.
BASS_KEYS, BASS_CENTRE = range(36, 53), 43
UPPER_KEYS, UPPER_CENTRE = range(53, 70), 61
FIFTH = 7


class Voicing(NamedTuple):
    bass: int
    middle: int
    """The chord's root or fifth, next above the bass."""
    upper: tuple[int, ...]


OPENING = Voicing(BASS_CENTRE, BASS_CENTRE + FIFTH, (57, 62, 65))


def semitones(name: str) -> int:
    """Return how far above C a note such as `f#` or `Bb` is."""
    return LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def voiced(symbol: str, before: Voicing) -> Voicing:
    """Return the voicing of a chord such as `Gm/Bb` that best follows another."""
    parts = SYMBOL.fullmatch(symbol)
    if not parts or parts[2] not in QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord")
    root, lowest = semitones(parts[1]) % 12, semitones(parts[3] or parts[1]) % 12
    tones = {(root + step) % 12 for step in QUALITIES[parts[2]]}
    frame = tones & {root, (root + FIFTH) % 12}
    bass = min(
        (key for key in BASS_KEYS if key % 12 == lowest),
        key=lambda key: abs(key - before.bass) + abs(key - BASS_CENTRE) / 2,
    )
    middle = next(key for key in range(bass + 3, bass + 15) if key % 12 in frame)
    # The fifth is the one tone that a chord can spare.
    needed = tones - {lowest, (root + FIFTH) % 12}
    choices = [
        Voicing(bass, middle, upper)
        for upper in combinations([key for key in UPPER_KEYS if key % 12 in tones], 3)
        if needed <= {key % 12 for key in upper} and upper[2] - upper[0] <= 12
    ]
    return min(choices, key=lambda choice: _awkwardness(before, choice, tones))


def parallels(before: Voicing, after: Voicing) -> int:
    """Count the pairs of voices that move in parallel fifths or octaves."""
    moves = zip((before.bass, *before.upper), (after.bass, *after.upper), strict=True)
    return sum(
        low != low_after and (high - low) % 12 == (high_after - low_after) % 12 in (0, FIFTH)
        for (low, low_after), (high, high_after) in combinations(moves, 2)
    )


def _awkwardness(before: Voicing, after: Voicing, tones: set[int]) -> float:
    low, middle, high = after.upper
    movement = sum(abs(new - old) for old, new in zip(before.upper, after.upper, strict=True))
    missing = len(tones - {key % 12 for key in (after.bass, *after.upper)})
    rubs = (middle - low == 1) + (high - middle == 1)
    drift = abs(sum(after.upper) / 3 - UPPER_CENTRE)
    return movement + drift + 6 * missing + 8 * rubs + 20 * parallels(before, after)
