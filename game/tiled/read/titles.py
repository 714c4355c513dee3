"""Reads a map's title from the top of its file, for a list that must not wait for each map to load."""

from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from game.tiled.errors import MapError, printable
from game.tiled.read.parse.references import is_file
from game.tiled.read.parse.values import read_properties

BLOCK = 2**11
MOST_BLOCKS = 32
LONGEST_TITLE = 80


def title_of(path: Path) -> str:
    """Return the title or, if there is none to be had, the file's name."""
    title = ""
    with suppress(OSError, ParseError, LookupError, ValueError, MapError):
        if is_file(path) and (root := _top_of(path)) is not None:
            title = read_properties(root).get("title", "")
    title = title.strip() or path.stem.replace("_", " ").capitalize()
    return printable(" ".join(title.split())[:LONGEST_TITLE])


def _top_of(path: Path) -> Element | None:
    """Return the map's element once its own properties have been read. Tiled writes them first."""
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    root = None
    with path.open("rb") as file:
        for _ in range(MOST_BLOCKS):
            parser.feed(file.read(BLOCK))
            for event, node in parser.read_events():  # type: ignore[misc]
                assert isinstance(node, Element)
                root = node if root is None else root
                if event == "end" and node.tag == "properties" and node in root:
                    return root
    return None
