"""How a whole pack, or its zip, is refused."""

from game.tiled.errors import printable


class PackError(Exception):
    """Its text is one line, written to follow the name of the folder or the zip."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))
