"""What becomes of a value that the game cannot use in one of the format's newer properties.

Maps older than a property may use its name for something else, and must still load. A pack's maps have no
such excuse.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from game.level.grid import Tile
from game.text import tr
from game.tiled.errors import MapError, Notice

MOST_NOTICES = 200


class Leniency:
    def __init__(self, in_pack: bool) -> None:
        self._in_pack = in_pack
        self.notices: list[Notice] = []

    @property
    def is_full(self) -> bool:
        """Whether further warnings would not be shown, and so need not be worded."""
        return not self._in_pack and len(self.notices) >= MOST_NOTICES

    def warn(self, code: str, message: str, tile: Tile | None = None) -> None:
        self.notices.append(Notice(code, message, tile))

    def reject(self, code: str, label: str, fault: str, tile: Tile | None = None) -> None:
        """Raise MapError in a pack, and warn anywhere else. The caller's context gives an error its place."""
        if self._in_pack:
            raise MapError(fault)
        self.warn(code, tr("{label}: {fault}. Until then it is ignored", label=label, fault=fault), tile)

    @contextmanager
    def tolerating(self, label: str, tile: Tile | None = None) -> Iterator[None]:
        """Reject any MapError that the enclosed code raises."""
        try:
            yield
        except MapError as error:
            self.reject("ignored-value", label, str(error), tile)
