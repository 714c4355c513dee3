"""Feeds the music to a channel of the mixer from a thread, so that no frame waits for it.

`pygame.mixer.music` streams only one file, and a fight needs two that keep in step.
"""

from collections import deque
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

import pygame

from game.ui.music.pieces import FOLDER, Cue
from game.ui.music.stream import Stream

CHUNK_SECONDS = 0.4
"""One chunk plays while the next waits, so this is how long the thread can be held up without a gap."""
POLL_SECONDS = 0.05


class MusicPlayer:
    def __init__(self, channel: pygame.mixer.Channel | None, rate: int, folder: Path = FOLDER) -> None:
        """With no channel, as when there is no audio device, it is silent."""
        self._channel, self._rate, self._folder = channel, rate, folder
        self.cue: Cue | None = None
        """What should be heard. Screens set it as often as they like."""
        self.volume = 1.0
        """From 0 to 1. At 0 the music waits where it is, and nothing is decoded."""
        self._stopping = Event()
        self._thread: Thread | None = None

    def start(self) -> None:
        if self._channel and not self._thread:
            self._thread = Thread(target=self._feed, args=(self._channel,), name="music", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _feed(self, channel: pygame.mixer.Channel) -> None:
        # Holding the last few here spares the mixer's own thread the wait to free them.
        chunks: deque[pygame.mixer.Sound] = deque(maxlen=3)
        with closing(Stream(self._folder, self._rate)) as stream:
            while not self._stopping.wait(POLL_SECONDS):
                channel.set_volume(self.volume)
                if self.cue and self.volume > 0 and channel.get_queue() is None:
                    samples = stream.read(self.cue, round(CHUNK_SECONDS * self._rate))
                    chunks.append(pygame.mixer.Sound(buffer=samples.tobytes()))
                    channel.queue(chunks[-1])
