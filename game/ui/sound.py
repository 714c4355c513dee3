"""Effects, ambience and music. Without an audio device, everything here is silent and harmless."""

from collections import Counter
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.assets import SPRITES
from game.content.packs import art_names
from game.terms import Biome
from game.ui.app.terminal import quiet_terminal
from game.ui.music.player import MusicPlayer

SAMPLE_RATE = 44100
CHANNELS = 17
BUFFER_FRAMES = 2048
"""Long enough for the mixer to wait for the interpreter's lock, as it does between chunks of music."""
CROSS_FADE_MS = 1200


class Effect(StrEnum):
    """The effects that the game itself plays. Content may name these, and any other in the folder."""

    STEP = auto()
    CLIMB = auto()
    LAND = auto()
    SWING = auto()
    BLOW = auto()
    GUNSHOT = auto()
    BOW = auto()
    MISS = auto()
    SPELL = auto()
    HEAL = auto()
    SNAP = auto()
    DEATH = auto()
    DICE = auto()
    ALERT = auto()
    TURN = auto()
    VICTORY = auto()
    DEFEAT = auto()
    CLICK = auto()
    SELECT = auto()
    REFUSE = auto()


def _open_device() -> bool:
    try:
        if not pygame.mixer.get_init():
            _forget_decoded()
        with quiet_terminal():
            # Mixing at the rate of the files keeps a resampler from putting a tick in each loop.
            pygame.mixer.init(SAMPLE_RATE, buffer=BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


def _load(path: Path) -> pygame.mixer.Sound | None:
    """A missing or damaged file is not worth stopping a battle for."""
    try:
        return pygame.mixer.Sound(path)
    except (pygame.error, OSError):
        return None


@cache
def _takes_of(folder: Path, effect: str) -> list[pygame.mixer.Sound]:
    paths = sorted((folder / "effects").glob(f"{effect}_*.ogg"))
    return [take for take in map(_load, paths) if take is not None]


# The title's and the battle's, since a player goes back and forth between them.
@lru_cache(maxsize=2)
def _loop_of(folder: Path, biome: Biome) -> pygame.mixer.Sound | None:
    return _load(folder / "ambience" / f"{biome}.ogg")


def _forget_decoded() -> None:
    """A decoded sound lasts as long as the mixer that it was decoded for."""
    _takes_of.cache_clear()
    _loop_of.cache_clear()


def _fade_out(channel: pygame.mixer.Channel) -> None:
    # The mixer refuses to fade a silent channel, so a loop that had only just begun would play on.
    if channel.get_volume() == 0:
        channel.stop()
    else:
        channel.fadeout(CROSS_FADE_MS)


def _fade_in(channel: pygame.mixer.Channel, loop: pygame.mixer.Sound) -> None:
    # A fade rises to the channel's present volume, which an unfinished fade may have lowered.
    channel.stop()
    channel.set_volume(1.0)
    channel.play(loop, loops=-1, fade_ms=CROSS_FADE_MS)


class Sound:
    """Owns the mixer. Create it before any `pygame.init()`, which would open the device noisily."""

    def __init__(self, folder: Path = SPRITES / "sounds") -> None:
        self._folder = folder
        self._plays: Counter[str] = Counter()
        self._biome: Biome | None = None
        self._effects_volume = self._ambience_volume = 1.0
        self._loop_channels: list[pygame.mixer.Channel] = []
        """The channel of the present loop, then that of the one fading out."""
        self._open = _open_device()
        if self._open:
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(3)
            self._loop_channels = [pygame.mixer.Channel(0), pygame.mixer.Channel(1)]
        self.music = MusicPlayer(pygame.mixer.Channel(2) if self._open else None, SAMPLE_RATE)

    def prepare(self) -> None:
        """Decode every effect now, so that no frame waits for one."""
        for effect in art_names("sounds") if self._open else ():
            _takes_of(self._folder, effect)

    def play(self, effect: str) -> None:
        """Play an effect's next take, so that a repeated one does not sound mechanical."""
        if not self._open or self._effects_volume == 0:
            return
        if takes := _takes_of(self._folder, effect):
            take = takes[self._plays[effect] % len(takes)]
            self._plays[effect] += 1
            take.set_volume(self._effects_volume)
            take.play()

    def ambience(self, biome: Biome | None) -> None:
        """Fade to a biome's loop, or to silence. Naming the present one again changes nothing."""
        if not self._open or biome == self._biome:
            return
        self._biome = biome
        _fade_out(self._loop_channels[0])
        loop = None if biome is None else _loop_of(self._folder, biome)
        if loop is not None:
            self._loop_channels.reverse()
            loop.set_volume(self._ambience_volume)
            _fade_in(self._loop_channels[0], loop)

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._effects_volume = min(max(effects, 0.0), 1.0)
        self._ambience_volume = min(max(ambience, 0.0), 1.0)
        # A fade drives its channel's volume, so the setting goes on the sound.
        for channel in self._loop_channels:
            if loop := channel.get_sound():
                loop.set_volume(self._ambience_volume)

    def close(self) -> None:
        self.music.close()
        if self._open:
            self._open = False
            _forget_decoded()
            self._loop_channels.clear()
            pygame.mixer.quit()
