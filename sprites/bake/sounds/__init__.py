"""Every effect and ambience, synthesised from noise and sine waves."""

import io
from collections.abc import Callable
from functools import partial

import numpy as np
import soundfile

from game.terms import Biome
from sprites.bake.sheet import SPRITES
from sprites.bake.sounds.ambience import SECONDS, loop
from sprites.bake.sounds.attacks import ATTACKS
from sprites.bake.sounds.crawl import CRAWL
from sprites.bake.sounds.effects import EFFECTS
from sprites.bake.sounds.gear import GEAR
from sprites.bake.sounds.hazards import HAZARDS
from sprites.bake.sounds.monsters import MONSTERS
from sprites.bake.sounds.warriors import WARRIORS
from sprites.bake.sounds.waves import RATE, Wave, band, levelled, shaped

RECIPES = EFFECTS | ATTACKS | GEAR | HAZARDS | CRAWL | WARRIORS | MONSTERS
EFFECT_WINDOW = 0.15
"""About how long the ear takes to judge how loud something is."""
AMBIENCE_DECIBELS = -40.0
COMPRESSION = 0.85
INAUDIBLE = 3e-4
LEAD_IN = RATE // 200


def _write(name: str, wave: Wave) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", compression_level=COMPRESSION) as stream:
        # The encoder keeps a whole write on the stack.
        for start in range(0, len(wave), RATE):
            stream.write(wave[start : start + RATE])
    encoded.seek(0)
    path = SPRITES / "sounds" / f"{name}.ogg"
    # Every Ogg stream gets a random serial number, so a file that sounds the same is left alone.
    if not path.exists() or not np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())


def _bake_effect(effect: str) -> None:
    make, decibels, takes = RECIPES[effect]
    for take in range(takes):
        wave = make(np.random.default_rng([take, *effect.encode()]))
        # The filter rings ahead of an attack, and that would wrap round to the end of an unpadded wave.
        filtered = band(np.pad(wave, RATE // 4), 35, 14000)[RATE // 4 - LEAD_IN :]
        wave = levelled(filtered, decibels, EFFECT_WINDOW)
        audible = wave[: np.flatnonzero(np.abs(wave) > INAUDIBLE)[-1]]
        _write(f"effects/{effect}_{take}", shaped(audible, 0.003))


def _bake_ambience(biome: Biome) -> None:
    wave = loop(biome, np.random.default_rng(list(biome.encode())))
    _write(f"ambience/{biome}", levelled(wave, AMBIENCE_DECIBELS, SECONDS))


def recipes() -> dict[str, Callable[[], None]]:
    return {
        **{str(effect): partial(_bake_effect, effect) for effect in RECIPES},
        **{biome.value: partial(_bake_ambience, biome) for biome in Biome},
    }
