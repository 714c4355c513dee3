"""The instruments and the struck, rubbed and swung things that sounds are built from."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from sprites.bake.sounds.waves import (
    RATE,
    Wave,
    band,
    clock,
    contour,
    layered,
    noise,
    pitch,
    shaped,
    swept_noise,
    tone,
)

# The overtones of a struck thing: each one's ratio to the lowest, and its strength.
Modes = Sequence[tuple[float, float]]
WOOD: Modes = ((1, 1), (2.57, 0.5), (4.2, 0.25), (6.3, 0.1))
CHIME: Modes = ((1, 1), (2, 0.3), (3.01, 0.14), (4.17, 0.08), (5.43, 0.04))
STEEL: Modes = ((1, 1), (1.47, 0.8), (2.09, 0.7), (2.76, 0.5), (3.9, 0.3))
STRING: Modes = tuple((number, 1 / number**1.3) for number in range(1, 11))


def about(chance: Generator, value: float) -> float:
    return value * chance.uniform(0.88, 1.12)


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


def chimes(semitones: Sequence[int], gap: float, decay: float) -> Wave:
    return layered(*((i * gap, struck(pitch(note), CHIME, decay)) for i, note in enumerate(semitones)))


def horns(notes: Sequence[tuple[float, int, float]], brightness: float) -> Wave:
    """Play notes given by their start, semitone and length."""
    return layered(*((start, horn(pitch(note), length, brightness)) for start, note, length in notes))


def scattered(chance: Generator, count: int, seconds: float, make: Callable[[], Wave]) -> Wave:
    """Many small sounds that thin out and fade, as debris does."""
    shares = np.sort(chance.uniform(0, 1, count) ** 1.5).tolist()
    return layered(*((share * seconds, make() * (1 - 0.8 * share)) for share in shares))


def stones(chance: Generator, count: int, seconds: float) -> Wave:
    def stone() -> Wave:
        ring = chance.uniform(350, 1300)
        return layered((0, burst(chance, ring, ring * 3, 0.012)), (0, struck(ring, WOOD, 0.007) * 0.3))

    return scattered(chance, count, seconds, stone)


def bubbles(chance: Generator, count: int, seconds: float, size: float = 500) -> Wave:
    """Each rises in pitch from about `size` as it bursts."""

    def bubble() -> Wave:
        low = size * chance.uniform(0.6, 1.8)
        return shaped(tone(contour(0.06, (low, low * 1.9))), 0.004, 0.02)

    return scattered(chance, count, seconds, bubble)


def hiss(chance: Generator, seconds: float, low: float, high: float, attack: float = 0.03) -> Wave:
    return shaped(noise(chance, seconds, low, high), attack, release=seconds * 0.7)


def roll(chance: Generator, seconds: float, low: float, high: float, rate: float = 14) -> Wave:
    """Noise that surges about `rate` times a second: thunder, fire or a rolling stone."""
    surges: Wave = 0.4 + 2 * np.abs(noise(chance, seconds, rate / 2, rate * 1.5))
    return hiss(chance, seconds, low, high, 0.06) * surges


def boom(chance: Generator, depth: float, decay: float) -> Wave:
    """Powder going off."""
    return layered(
        (0, burst(chance, 900, 6000, decay / 9) * 1.5),
        (0, burst(chance, 120, 1100, decay * 0.6) * 2.2),
        (0, thud(depth, decay * 0.7) * 0.8),
        (0.03, roll(chance, decay * 5, 60, 380) * 0.7),
    )


def growl(chance: Generator, seconds: float, pitches: Sequence[float], mouth: float) -> Wave:
    """A rough voice, whose vowel rings near `mouth`."""
    wavering = contour(seconds, pitches) * (1 + 0.25 * noise(chance, seconds, 20, 90))
    throat = tone(wavering, [1 / number**0.6 for number in range(1, 30)]) + noise(chance, seconds, 200, 3000)
    voice = band(throat, mouth * 0.6, mouth * 1.3) + band(throat, mouth * 2, mouth * 2.8) * 0.5
    rasp = 1 + 0.5 * np.sin(2 * np.pi * 31 * clock(seconds))
    return shaped(voice * rasp / float(np.abs(voice).max()), seconds * 0.15, release=seconds * 0.45)


def knock(chance: Generator, ring: float, decay: float = 0.03) -> Wave:
    """Wood on wood."""
    return layered((0, struck(about(chance, ring), WOOD, decay)), (0, burst(chance, 600, 3500, 0.006)))


def clang(chance: Generator, ring: float, decay: float) -> Wave:
    return layered(
        (0, struck(about(chance, ring), STEEL, decay) * 0.4), (0, burst(chance, 1500, 7000, 0.005))
    )


def grunt(chance: Generator, seconds: float = 0.22) -> Wave:
    return growl(chance, seconds, (115, 135, 100), 520) * 0.5


def fuse(chance: Generator, seconds: float) -> Wave:
    return roll(chance, seconds, 3500, 9000, 45)


def squeak(chance: Generator, high: float) -> Wave:
    return whistle(0.07, (high * 0.8, about(chance, high * 1.2), high), (1, 0.3))
