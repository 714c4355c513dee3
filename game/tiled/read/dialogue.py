"""Splits a trigger's `say` into lines, and tells who speaks each."""

import re
from collections.abc import Iterator, Mapping

from game.tiled.read.parse.values import fold

# The colon of a time, a ratio or an address is no speaker's.
COLON = re.compile(r"[:\uff1a](?!//)(?!(?<=\d.)\d)")
NOT_IN_NAMES = re.compile(r"[,;!?\"\u201c\u201d\u2026]|\.$")
LONGEST_NAME = 40
WORDS_IN_ANY_NAME, WORDS_IN_A_TITLE = 2, 5


def read_lines(say: str, units: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield each line's speaker and text. `units` holds the map's units' names, by their folded forms."""
    for line in filter(None, map(str.strip, say.splitlines())):
        name, *rest = map(str.strip, COLON.split(line, maxsplit=1))
        if not any(rest):
            yield "", line
        elif fold(name) in units:
            yield units[fold(name)], rest[0]
        elif not name or _is_a_name(name):
            yield name, rest[0]
        else:
            yield "", line


def _is_a_name(text: str) -> bool:
    """Tell "Old woman" and "Captain of the Guard" from "The sign reads"."""
    words = text.split()
    if len(text) > LONGEST_NAME or NOT_IN_NAMES.search(text.strip("?")):
        return False
    most = WORDS_IN_ANY_NAME if words[-1][0].islower() else WORDS_IN_A_TITLE
    return len(words) <= most
