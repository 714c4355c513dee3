"""How a save is refused."""

from pathlib import Path

from game.tiled.errors import printable

LONGEST_REASON = 240


class SaveError(Exception):
    """A save that cannot be read or written. Its text is one line: the file, and the reason."""

    def __init__(self, path: Path, reason: str) -> None:
        self.path = path
        self.reason = printable(reason[:LONGEST_REASON])
        super().__init__(path, self.reason)

    def __str__(self) -> str:
        return f"{printable(str(self.path))}: {self.reason}"
