"""The instruments and the struck, rubbed and swung things that sounds are built from."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from sprites.bake.sounds.waves import RATE, Wave, band, clock, contour, noise, shaped, swept_noise, tone

# The overtones of a struck thing: each one's ratio to the lowest, and its strength.
Modes = Sequence[tuple[float, float]]
WOOD: Modes = ((1, 1), (2.57, 0.5), (4.2, 0.25), (6.3, 0.1))
CHIME: Modes = ((1, 1), (2, 0.3), (3.01, 0.14), (4.17, 0.08), (5.43, 0.04))
STEEL: Modes = ((1, 1), (1.47, 0.8), (2.09, 0.7), (2.76, 0.5), (3.9, 0.3))
STRING: Modes = tuple((number, 1 / number**1.3) for number in range(1, 11))


def struck(pitch: float, modes: Modes, decay: float) -> Wave:
    """Higher overtones die sooner, as they do in real things."""
    time = clock(decay * 7)
    wave = np.zeros(len(time))
    for ratio, strength in modes:
        if pitch * ratio < RATE / 2:
            wave += strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time * ratio**0.7 / decay)
    return shaped(wave, 0.001)


def thud(pitch: float, decay: float) -> Wave:
    """A soft, heavy impact, whose pitch drops. Its overtones let small speakers carry it."""
    time = clock(decay * 7)
    return shaped(tone(pitch * (1 + 1.2 * np.exp(-time / (decay * 0.4))), (1, 0.35, 0.15)), 0.002, decay)


def burst(chance: Generator, low: float, high: float, decay: float, attack: float = 0.001) -> Wave:
    return shaped(noise(chance, attack + decay * 7, low, high), attack, decay)


def crunch(chance: Generator, low: float, high: float, decay: float) -> Wave:
    """A burst broken into grains: grit, cloth or tearing fibre."""
    wave = burst(chance, low, high, decay, 0.005)
    return wave * np.abs(noise(chance, len(wave) / RATE, 30, 260)) * 3


def whoosh(chance: Generator, seconds: float, pitches: Sequence[float], width: float = 0.6) -> Wave:
    return shaped(
        swept_noise(chance, contour(seconds, pitches), width), seconds * 0.45, release=seconds * 0.55
    )


def creak(chance: Generator, seconds: float, rates: Sequence[float], pitch: float) -> Wave:
    """Something that sticks and slips so many times a second, ringing near `pitch`."""
    slips = np.diff(np.floor(np.cumsum(contour(seconds, rates)) / RATE), prepend=0)
    wave = band(slips * chance.uniform(0.5, 1, len(slips)), pitch * 0.7, pitch * 1.4)
    return shaped(wave / float(np.abs(wave).max()), seconds * 0.3, release=seconds * 0.4)


def horn(pitch: float, seconds: float, brightness: float = 0.7) -> Wave:
    """Two players not quite in tune, whose upper harmonics speak late."""
    time = clock(seconds)
    vibrato = (
        1 + 0.004 * np.sin(2 * np.pi * 5.2 * time) * np.minimum(time / 0.4, 1) - 0.02 * np.exp(-time / 0.025)
    )
    wave = np.zeros(len(time))
    for number in range(1, 10):
        pair = tone(pitch * number * vibrato) + 0.5 * tone(pitch * number * 1.003 * vibrato)
        wave += (
            shaped(pair, 0.015 + 0.007 * number, 3.0 / number, min(seconds * 0.4, 0.3)) * brightness**number
        )
    return wave * 0.5


def whistle(seconds: float, pitches: Sequence[float], harmonics: Sequence[float] = (1, 0.08)) -> Wave:
    return shaped(tone(contour(seconds, pitches), harmonics), seconds * 0.25, release=seconds * 0.5)
