"""Renders MIDI with FluidSynth, and writes the result as an Ogg file."""

import hashlib
import io
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from game.files import write_atomically
from sprites.bake.music.midi import LEAD_IN_SECONDS
from sprites.bake.sounds.waves import RATE, Wave

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
SETTINGS = (
    "synth.chorus.active=0",
    "synth.dynamic-sample-loading=1",
    "synth.reverb.damp=0.4",
    "synth.reverb.level=0.7",
    "synth.reverb.width=0.9",
)
COMPRESSION = 0.9
FADE_SECONDS = 1.5


class Track(NamedTuple):
    """All that decides how one file sounds."""

    midi: bytes
    seconds: float
    loops: bool
    lufs: float
    room: float

    @property
    def fingerprint(self) -> str:
        rest = (round(self.seconds, 3), self.loops, self.lufs, self.room, SETTINGS, COMPRESSION)
        return hashlib.sha256(self.midi + repr(rest).encode()).hexdigest()[:16]


def is_current(path: Path, track: Track) -> bool:
    """Say whether a file was recorded from this very track."""
    try:
        with soundfile.SoundFile(path) as stream:
            return bool(stream.comment == track.fingerprint)
    except soundfile.SoundFileError:
        return False


def record(path: Path, track: Track) -> None:
    # SciPy, which this needs, is slow to import, and most bakes record nothing.
    import pyloudnorm

    wave = trimmed(_synthesised(track), track)
    wave *= 10 ** ((track.lufs - pyloudnorm.Meter(RATE).integrated_loudness(wave)) / 20)
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 2, format="OGG", compression_level=COMPRESSION) as stream:
        stream.comment = track.fingerprint
        # The encoder keeps a whole write on the stack.
        for start in range(0, len(wave), RATE):
            stream.write(wave[start : start + RATE])
    write_atomically(path, encoded.getvalue())


def trimmed(wave: Wave, track: Track) -> Wave:
    """Fade out a piece that ends. For a loop, lay what sounds past either end over the other."""
    if not track.loops:
        left = np.arange(len(wave))[::-1, None]
        fade: Wave = np.minimum(left / (FADE_SECONDS * RATE), 1)
        return wave * fade
    length = round(track.seconds * RATE)
    laps = np.pad(wave, ((0, -len(wave) % length), (0, 0))).reshape(-1, length, 2)
    loop: Wave = np.roll(laps.sum(axis=0), -round(LEAD_IN_SECONDS * RATE), axis=0)
    return loop


def _synthesised(track: Track) -> Wave:
    if not (shutil.which("fluidsynth") and SOUNDFONT.exists()):
        raise SystemExit("bake: music needs `apt-get install fluidsynth fluid-soundfont-gm`")
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "in.mid"), Path(folder, "out.wav")
        source.write_bytes(track.midi)
        command = ["fluidsynth", "-niq", "-r", str(RATE), "-O", "float", "-F", str(result)]
        for setting in (*SETTINGS, f"synth.reverb.room-size={track.room}"):
            command += ["-o", setting]
        subprocess.run([*command, str(SOUNDFONT), str(source)], check=True)
        wave: Wave = soundfile.read(result)[0]
    return wave
