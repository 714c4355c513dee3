"""The file that one game keeps itself in."""

from contextlib import suppress
from pathlib import Path

from game.files import is_read_only
from game.saves.format import Game, GameKind
from game.saves.listing import SaveFolder, is_autosave
from game.saves.store import write_save


class Autosave:
    """It replaces only what it has read or written. If anything else changes the file, it takes a new one."""

    def __init__(self, save_folder: SaveFolder, loaded_from: Path | None = None) -> None:
        self._save_folder = save_folder
        self.path: Path | None = None
        self.worth_keeping = False
        """Whether the game has been played, and not merely opened."""
        self._data = b""
        self._kind: GameKind = "battle"
        with suppress(OSError):
            if loaded_from and is_autosave(loaded_from) and loaded_from.parent.samefile(save_folder.folder):
                self.path, self._data, self.worth_keeping = loaded_from, loaded_from.read_bytes(), True

    def write(self, game: Game, picture: bytes, before: "Autosave | None") -> None:
        """Raises SaveError. `before` is the game that was open before this one."""
        self._kind = game.kind
        old = self._own_file()
        path = old or self._save_folder.new_autosave(game.kind)
        self._data, self.path = write_save(path, game, picture=picture, ours=True), path
        if old is None:
            # Or games that were only opened would soon push out those that were played.
            if before and not before.worth_keeping and before._kind == self._kind:
                before._remove()
            self._save_folder.tidy()

    def _remove(self) -> None:
        if path := self._own_file():
            with suppress(OSError):
                path.unlink()

    def _own_file(self) -> Path | None:
        with suppress(OSError):
            path = self.path
            if path and path.stat().st_size == len(self._data) and not is_read_only(path):
                return path if path.read_bytes() == self._data else None
        return None
