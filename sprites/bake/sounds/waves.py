"""Waves, filters and envelopes. Times are in seconds and pitches in hertz."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]


class Recipe(NamedTuple):
    make: Callable[[Generator], Wave]
    decibels: float
    """What repeats is quiet, and what decides a battle is loud."""
    takes: int = 1


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(semitones: float) -> float:
    """Return the pitch so many semitones above the D over middle C, the key of all the music."""
    return 293.66 * math.pow(2, semitones / 12)


def contour(seconds: float, values: Sequence[float]) -> Wave:
    """Pass through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def tone(pitches: Wave, harmonics: Sequence[float] = (1.0,)) -> Wave:
    """A tone that follows a pitch for each sample."""
    phase = np.cumsum(pitches) * math.tau / RATE
    wave = np.zeros(len(pitches))
    for number, strength in enumerate(harmonics, 1):
        wave += strength * np.sin(number * phase) * (number * pitches < RATE / 2)
    return wave


def _gains(samples: int, low: float, high: float) -> Wave:
    """A band's gain at each pitch of a spectrum. The narrower the band, the steeper its sides."""
    pitches = np.maximum(np.arange(samples // 2 + 1, dtype=np.float64) * RATE / samples, 1.0)
    steepness = min(4 + 6 / math.log2(high / low), 30)
    return 1 / np.sqrt((1 + (low / pitches) ** (steepness + 1)) * (1 + (pitches / high) ** steepness))


def band(wave: Wave, low: float, high: float) -> Wave:
    """Keep what is between two pitches. The filter wraps round, so a loop stays seamless."""
    return np.fft.irfft(np.fft.rfft(wave) * _gains(len(wave), low, high), len(wave))


def noise(chance: Generator, seconds: float, low: float, high: float) -> Wave:
    samples = round(seconds * RATE)
    gains = _gains(samples, low, high)
    wave = np.fft.irfft(gains * chance.standard_normal(2 * len(gains)).view(np.complex128), samples)
    return wave / float(wave.std()) / 3


def swept_noise(chance: Generator, centres: Wave, width: float = 0.5) -> Wave:
    """Noise that follows a pitch for each sample, `width` octaves wide."""
    octaves = np.log2(centres)
    wave = np.zeros(len(centres))
    for octave in np.arange(octaves.min() - width, octaves.max() + width * 1.5, width).tolist():
        strip = noise(chance, len(centres) / RATE, 2 ** (octave - width / 2), 2 ** (octave + width / 2))
        wave += strip * np.exp(-(((octaves - octave) / width) ** 2))
    return wave


def shaped(wave: Wave, attack: float, decay: float = math.inf, release: float = 0.01) -> Wave:
    """Ease a wave in, let it die away, and bring it to exactly nothing at its end."""
    time = np.arange(len(wave)) / RATE
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    envelope: Wave = np.sin(edges * math.pi / 2) ** 2 * np.exp(-np.maximum(time - attack, 0) / decay)
    return wave * envelope


def layered(*layers: tuple[float, Wave]) -> Wave:
    """Add waves, each starting at its own time."""
    starts = [round(start * RATE) for start, _ in layers]
    total = np.zeros(max(start + len(wave) for start, (_, wave) in zip(starts, layers, strict=True)))
    for start, (_, wave) in zip(starts, layers, strict=True):
        total[start : start + len(wave)] += wave
    return total


def wrapped(wave: Wave, seconds: float) -> Wave:
    """Fold what runs past `seconds` back onto the start."""
    length = round(seconds * RATE)
    folded: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(0)
    return folded


def echoing(chance: Generator, wave: Wave, seconds: float, wet: float) -> Wave:
    """Add a reverberation that lasts `seconds` and loses its highs first."""
    room = shaped(noise(chance, seconds, 150, 1800), 0.02, seconds / 6)
    room += shaped(noise(chance, seconds, 1800, 6000), 0.012, seconds / 12) * 0.7
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room / np.linalg.norm(room), size))
    return layered((0, wave), (0, tail[:length] * wet))


def loudness(wave: Wave, window: float) -> float:
    """Return the level in decibels of the loudest `window`, discounting the lows as the ear does."""
    count = round(window * RATE)
    energy = np.cumsum(band(np.pad(wave, count), 160, 10000) ** 2)
    return 10 * math.log10(float((energy[count:] - energy[:-count]).max()) / count)


def levelled(wave: Wave, decibels: float, window: float) -> Wave:
    """Bring a wave to a loudness, rounding off the peaks that would leave the encoder no headroom."""
    ceiling = 0.8
    for _ in range(3):
        wave = ceiling * np.tanh(wave * math.pow(10, (decibels - loudness(wave, window)) / 20) / ceiling)
    return wave
