"""How the reader refuses a map, and how it warns about one that it could read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.level.grid import Tile

LONGEST_QUOTE = 80
NO_BREAK_SPACES = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
"""French punctuation needs them, though Python does not count them as printable."""


class MapError(Exception):
    """A map that cannot be understood. Its text is one line: where, what is wrong and what to do."""

    def __init__(
        self, message: str, sources: frozenset[Path] = frozenset(), cell: Tile | None = None
    ) -> None:
        super().__init__(printable(message))
        self.cell = cell
        """Where Tiled shows the fault, if it has a place."""
        self.sources = sources
        """The files that the map was known to depend on when it was refused, missing ones too."""


@dataclass(frozen=True)
class Notice:
    """Something in a map that is probably not what its author meant."""

    code: str
    message: str
    tile: Tile | None = None
    """A tile of the board. The message gives the coordinates that Tiled shows."""


@contextmanager
def error_context(place: str, cell: Tile | None = None) -> Iterator[None]:
    """Add a location to any MapError that the enclosed code raises."""
    try:
        yield
    except MapError as error:
        raise MapError(f"{place}: {error}", cell=cell or error.cell) from None


def printable(text: str, kept: str = NO_BREAK_SPACES) -> str:
    """Spell out line breaks and terminal controls, so that a map's text cannot forge a message."""
    return "".join(
        letter if letter.isprintable() or letter in kept else ascii(letter)[1:-1] for letter in text
    )


def quoted(text: str) -> str:
    shown = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."
    # In a name, a no-break space may be the very mistake.
    return '"' + printable(shown, kept="") + '"'


def tiled_coordinates(tile: Tile, origin: Tile) -> Tile:
    """Return the coordinates that Tiled shows for a board's tile."""
    return tile[0] + origin[0], tile[1] + origin[1]


def cell_name(tile: Tile, origin: Tile) -> str:
    return str(tiled_coordinates(tile, origin))
