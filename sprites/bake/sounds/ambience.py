"""Each biome's loop: beds of wind and water that repeat exactly, and calls that wrap round the seam."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from game.terms import Biome
from sprites.bake.sounds.voices import burst, creak, whistle
from sprites.bake.sounds.waves import RATE, Wave, clock, echoing, layered, noise, swept_noise, wrapped

SECONDS = 24.0
Layer = Callable[[Generator], Wave]


def _swell(chance: Generator, pace: float) -> Wave:
    """Wander between 0 and 1, about `pace` times a second, and end where it began."""
    cycles = np.arange(1, round(pace * SECONDS) + 2)
    spectrum = np.concatenate([[0], np.exp(2j * np.pi * chance.random(len(cycles))) / np.sqrt(cycles)])
    wave = np.fft.irfft(spectrum, round(SECONDS * RATE))
    return (wave - float(wave.min())) / float(np.ptp(wave))


def wind(pitch: float, chance: Generator, width: float = 0.8) -> Wave:
    """Gusts rise in pitch as they strengthen; a narrow one howls."""
    gusts = _swell(chance, 0.25)
    return swept_noise(chance, pitch * 2 ** (gusts - 0.5), width) * (0.12 + 0.5 * gusts**2)


def rustle(pitch: float, chance: Generator) -> Wave:
    return (
        noise(chance, SECONDS, pitch / 2, pitch)
        * (0.15 + _swell(chance, 0.3) ** 2)
        * (0.5 + _swell(chance, 14))
    )


def surf(waves: int, chance: Generator) -> Wave:
    """Each wave builds, breaks and hisses away."""
    breakers = []
    for index in range(waves):
        start, size = (index + chance.uniform(0, 0.3)) * SECONDS / waves, chance.uniform(0.65, 1)
        breakers.append((start, burst(chance, 90, 700, 4 / waves, 6 / waves) * size))
        breakers.append((start + 4 / waves, burst(chance, 700, 3400, 5.5 / waves, 3 / waves) * size * 0.5))
    return wrapped(layered(*breakers), SECONDS) + noise(chance, SECONDS, 70, 500) * 0.2


def insects(pitch: float, pulses: int, chance: Generator) -> Wave:
    trill = (0.5 + 0.5 * np.sin(2 * np.pi * pulses * clock(SECONDS))) ** 2
    return noise(chance, SECONDS, pitch * 0.95, pitch * 1.05) * trill * _swell(chance, 0.2) ** 2


def calls(call: Layer, count: int, echo: float, chance: Generator) -> Wave:
    """Scatter a call through the loop, near and far."""
    starts = (np.arange(count) + chance.uniform(0, 0.8, count)) * SECONDS / count
    chorus = layered(*((start, call(chance) * chance.uniform(0.35, 1)) for start in starts.tolist()))
    return wrapped(echoing(chance, chorus, echo, 0.6), SECONDS)


def songbird(pitch: float, chance: Generator) -> Wave:
    notes, start = [], 0.0
    for _ in range(chance.integers(2, 4)):
        length, tune = chance.uniform(0.05, 0.16), (pitch * chance.uniform(0.75, 1.3, 3)).tolist()
        for _ in range(chance.integers(1, 5)):
            notes.append((start, whistle(length, tune)))
            start += length * 1.45
    return layered(*notes)


def curlew(chance: Generator) -> Wave:
    low = chance.uniform(1250, 1400)
    return layered(
        *((i * 0.75, whistle(0.6, (low, low * 1.04, low * 1.12, low * 1.55, low * 1.6))) for i in range(2))
    )


def hawk(chance: Generator) -> Wave:
    cry = whistle(0.9, (2100, 2750, 2600, 2350, 1950), (1, 0.25))
    return cry * (1 + noise(chance, 0.9, 60, 220))


def gull(chance: Generator) -> Wave:
    top = chance.uniform(1050, 1300)
    cries = [
        whistle(0.3 - 0.03 * i, (top * 0.7, top, top * 0.92, top * 0.66), (0.5, 0.7, 0.3, 0.12)) * 0.8**i
        for i in range(chance.integers(2, 5))
    ]
    return layered(*((0.34 * i, cry) for i, cry in enumerate(cries)))


def frog(chance: Generator) -> Wave:
    throat = chance.uniform(500, 1100)
    return layered(
        *((i * 0.3, creak(chance, 0.2, (42, 64, 50), throat)) for i in range(chance.integers(2, 4)))
    )


def drip(pitch: float, chance: Generator) -> Wave:
    """A bubble's pitch rises as it nears the surface."""
    low = pitch * chance.uniform(0.7, 1.4)
    return whistle(chance.uniform(0.035, 0.06), (low, low * 1.15, low * 1.7))


def _drone(chance: Generator) -> Wave:
    # Each pitch fits a whole number of cycles into the loop, and the close pair beats slowly.
    hum = layered(*((0, np.sin(2 * np.pi * pitch * clock(SECONDS))) for pitch in (73.5, 110, 110.25, 147)))
    return noise(chance, SECONDS, 70, 320) * (0.3 + _swell(chance, 0.15)) + 0.06 * hum


def _howl(pitch: float) -> Layer:
    return partial(wind, pitch, width=0.25)


def _birds(pitch: float, count: int) -> Layer:
    return partial(calls, partial(songbird, pitch), count, 0.9)


def _drips(pitch: float, count: int, echo: float) -> Layer:
    return partial(calls, partial(drip, pitch), count, echo)


LAYERS: dict[Biome, tuple[tuple[float, Layer], ...]] = {
    Biome.STEPPE: ((1, partial(wind, 380)), (0.15, partial(rustle, 3600)), (0.14, _birds(4200, 3))),
    Biome.SCRUB: ((0.8, partial(wind, 320)), (0.35, partial(insects, 4600, 38)), (0.14, _birds(3000, 2))),
    Biome.HIGHLAND: ((1, partial(wind, 340)), (0.25, _howl(620)), (0.18, partial(calls, curlew, 2, 1.6))),
    Biome.ALPINE: ((0.8, partial(wind, 450)), (0.9, _howl(820)), (0.07, partial(rustle, 5200))),
    Biome.CANYON: ((0.9, partial(wind, 220)), (0.7, _howl(330)), (0.17, partial(calls, hawk, 1, 2.6))),
    Biome.DESERT_RIM: (
        (1, partial(wind, 280)),
        (0.12, partial(rustle, 6000)),
        (0.2, partial(insects, 3900, 14)),
    ),
    Biome.COAST: ((1.6, partial(surf, 4)), (0.3, partial(wind, 420)), (0.2, partial(calls, gull, 3, 1.0))),
    Biome.BRINE_SHORE: ((1.1, partial(surf, 8)), (0.5, partial(wind, 300)), (0.1, _drips(700, 20, 0.3))),
    Biome.SALT_FLAT: ((0.8, partial(wind, 520)), (0.08, partial(rustle, 4400)), (0.3, _drips(330, 70, 0.3))),
    Biome.MARSH: (
        (0.5, partial(wind, 260)),
        (1.1, partial(calls, frog, 11, 0.6)),
        (0.25, partial(insects, 4200, 22)),
        (0.14, _drips(520, 12, 0.4)),
    ),
    Biome.FOREST: (
        (0.6, partial(wind, 280)),
        (0.25, partial(rustle, 3000)),
        (0.22, _birds(3300, 6)),
        (0.14, _birds(2100, 3)),
    ),
    Biome.PARKLAND: (
        (0.6, partial(wind, 360)),
        (0.2, partial(rustle, 3800)),
        (0.2, _birds(2600, 5)),
        (0.12, _birds(4400, 5)),
    ),
    Biome.DUNGEON: ((0.4, _drone), (0.2, _howl(300)), (0.32, _drips(1250, 9, 2.4))),
}


def loop(biome: Biome, chance: Generator) -> Wave:
    return layered(*((0, strength * layer(chance)) for strength, layer in LAYERS[biome]))
