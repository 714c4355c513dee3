"""Decodes the music a little at a time, with its fades and its fight layer mixed in."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from game.ui.music.pieces import ENDINGS, Cue, Piece

FADE_OUT_SECONDS = 1.5
FADE_IN_SECONDS = 0.05
"""Each piece has an opening of its own, so this need only prevent a click."""
LAYER_IN_SECONDS = 1.0
# Long, so that an enemy who steps out of sight for a moment does not stop the drums.
LAYER_OUT_SECONDS = 6.0
JOIN_FRAMES = 400

Samples = NDArray[np.float32]


class Fader:
    def __init__(self, rise_frames: float, fall_frames: float, level: float) -> None:
        self._rise, self._fall = 1 / rise_frames, -1 / fall_frames
        self.level = level

    def gains(self, frames: int, on: bool) -> Samples:
        """Move towards full or silent, and return a column with the gain at each frame."""
        steps = np.arange(1, frames + 1, dtype=np.float32)[:, None]
        levels: Samples = np.clip(self.level + steps * (self._rise if on else self._fall), 0, 1)
        self.level = float(levels[-1, 0])
        # Loudness falls evenly to the ear when the amplitude falls faster at first.
        return levels * levels


def _join(end: Samples, start: Samples) -> None:
    """Bend a loop's start to meet its end. Compression leaves a small step there, which would tick."""
    step = 2 * end[-1] - end[-2] - start[0]
    bent = start[:JOIN_FRAMES]
    bent += step * np.linspace(1, 0, len(bent), dtype=np.float32)[:, None]


class Track:
    """One stereo file. A missing or damaged one is silent: it is not worth stopping a battle for."""

    def __init__(self, path: Path, loops: bool) -> None:
        self._loops = loops
        self._last: Samples = np.zeros((2, 2), np.float32)
        try:
            self._file = soundfile.SoundFile(path)
        except soundfile.SoundFileError:
            self._file = None

    def read(self, frames: int) -> Samples:
        samples = np.zeros((frames, 2), np.float32)
        if self._file is not None:
            try:
                filled = len(self._file.read(out=samples))
                if filled < frames and self._loops:
                    self._file.seek(0)
                    self._file.read(out=samples[filled:])
                    _join(np.concatenate([self._last, samples[:filled]]), samples[filled:])
            except (soundfile.SoundFileError, ValueError):
                self.close()
        self._last = samples[-2:].copy()
        return samples

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None


class Stream:
    """One piece fades out before the next begins, since two keys at once would clash."""

    def __init__(self, folder: Path, rate: int) -> None:
        self._folder = folder
        self._piece: Piece | None = None
        self._tracks: list[Track] = []
        """The piece, and its fight layer."""
        self._whole = Fader(FADE_IN_SECONDS * rate, FADE_OUT_SECONDS * rate, 0)
        self._layer = Fader(LAYER_IN_SECONDS * rate, LAYER_OUT_SECONDS * rate, 0)

    def read(self, cue: Cue, frames: int) -> NDArray[np.int16]:
        """Return the next stereo frames, on the way to what the cue asks for."""
        if cue.piece is not self._piece and self._whole.level == 0:
            self._open(cue)
        staying = cue.piece is self._piece
        # The layer is read even while it is silent, which keeps it in step.
        calm, fight = (track.read(frames) for track in self._tracks)
        mixed = calm + fight * self._layer.gains(frames, cue.fighting and staying)
        mixed *= self._whole.gains(frames, staying)
        return np.asarray(np.clip(mixed, -1, 1) * np.iinfo(np.int16).max, np.int16)

    def close(self) -> None:
        for track in self._tracks:
            track.close()

    def _open(self, cue: Cue) -> None:
        self.close()
        piece = self._piece = cue.piece
        self._tracks = [
            Track(self._folder / name, piece not in ENDINGS) for name in (piece.file, piece.fight_file)
        ]
        self._layer.level = float(cue.fighting)
