"""Keeps the game that is being played, writing it on a thread so that no frame waits for the disk."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.saves.autosave import Autosave
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.hall import Hall, PastRuns
from game.saves.listing import SaveFolder
from game.saves.store import write_save
from game.text import capitalised
from game.tiled.errors import printable

PICTURE_SIZE = (320, 180)
# The middle of the window, where the camera keeps the action.
PICTURE_SHARE = 0.6


class SaveWriter:
    def __init__(self, folder: Path | None = None) -> None:
        """With no folder, nothing is written."""
        self.save_folder = SaveFolder(folder) if folder else None
        self._hall = Hall(self.save_folder) if self.save_folder else None
        self.game: Game | None = None
        self.trouble: str | None = None
        """Why the last autosave failed."""
        self._file: Autosave | None = None
        self._before: Autosave | None = None
        self._picture: pygame.Surface | None = None
        self.wants_picture = False
        self._waiting: dict[Autosave, tuple[Game, pygame.Surface | None]] = {}
        self._writer = ThreadPoolExecutor(1, "autosave")
        self.start()

    @property
    def autosave(self) -> Path | None:
        """The file that the game was last written to."""
        return self._file.path if self._file else None

    def secure(self) -> bool:
        """Have the present game outlast the opening of another, and say whether it is on the disk."""
        if self.autosave and not self.autosave.exists():
            self._queue()
        self.flush()
        # One that was only opened from a save is in that save already, unless that has since been deleted.
        if self._file and not (self._loaded_from and self._loaded_from.exists()):
            self._file.worth_keeping = True
        return self.autosave is not None and self.trouble is None

    def start(self, loaded_from: Path | None = None) -> None:
        """Begin keeping another game. It gets an autosave of its own, unless it came from one."""
        if self.game:
            self._before = self._file
        self._file = Autosave(self.save_folder, loaded_from) if self.save_folder else None
        self._loaded_from = loaded_from
        self.game = self._picture = self.trouble = None
        self.wants_picture = False

    def keep(self, game: Game) -> None:
        if self._file and self.game:
            self._file.worth_keeping = True
        self.game, self.wants_picture = game, True
        self._queue()

    def photograph(self, surface: pygame.Surface) -> None:
        """Take the save's picture from a frame, if the game has changed since the last one."""
        if self.wants_picture and self.save_folder:
            self.wants_picture = False
            area = pygame.Rect((0, 0), PICTURE_SIZE).fit(surface.get_rect().scale_by(PICTURE_SHARE))
            self._picture = pygame.transform.smoothscale(surface.subsurface(area), PICTURE_SIZE)
            self._queue()

    def look_away(self) -> None:
        """The game has left the screen, so no later frame is a picture of it."""
        self.wants_picture = False

    def save_as(self, path: Path, name: str) -> None:
        """Write the game to a slot now. Raises SaveError."""
        assert self.game is not None
        write_save(path, self.game, name, _jpeg(self._picture))

    def flush(self) -> None:
        """Wait until all that has been kept is on the disk. An autosave that had failed is tried again."""
        if self.trouble:
            self._queue()
        self._writer.submit(lambda: None).result()

    def past_runs(self) -> PastRuns:
        """Return what the hall holds, with all that has been kept so far."""
        self.flush()
        return self._hall.read() if self._hall else PastRuns()

    def _queue(self) -> None:
        if self._file and self.game:
            # On a slow disk, a later state replaces one that is still waiting.
            self._waiting[self._file] = (self.game, self._picture)
            self._writer.submit(self._write, self._file, self._before)

    def _write(self, file: Autosave, before: Autosave | None) -> None:
        if waiting := self._waiting.pop(file, None):
            game, picture = waiting
            try:
                # A new autosave may push out the only record of a run that ended as the game was killed.
                if self._hall and file.path is None:
                    self._hall.gather()
                file.write(game, _jpeg(picture), before)
                # Only now, or a kill could leave a run both in the hall and still to be finished.
                if self._hall and game.expedition:
                    self._hall.add(game.expedition)
            # A thread has nobody to raise to, and no failure to save may go unsaid.
            except Exception as error:
                self.trouble = _told(error)
            else:
                self.trouble = None


def _told(error: Exception) -> str:
    """The reason comes first, since a long path may be cut short."""
    if isinstance(error, SaveError):
        return f"{capitalised(error.reason)} ({printable(str(error.path))})"
    return repr(error)


@lru_cache(maxsize=1)
def _jpeg(picture: pygame.Surface | None) -> bytes:
    """A game is saved without its picture rather than not at all."""
    # pygame never lets go of a file object that it has saved to, so it is given a path.
    with suppress(OSError, pygame.error), TemporaryDirectory() as folder:
        if picture:
            pygame.image.save(picture, path := Path(folder, "picture.jpg"))
            return path.read_bytes()
    return b""
