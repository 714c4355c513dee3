"""How content is refused."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from game.text import sentences, tr

LONGEST_QUOTE = 60


class ContentError(Exception):
    """Its text is one line: the file, the id, the key, what is wrong and the nearest valid word."""


class Place(NamedTuple):
    """Where a value is in a pack."""

    file: str
    table: str = ""
    """Such as `squad.units.slinger`."""
    key: str = ""

    def at(self, key: str) -> "Place":
        return Place(self.file, self.table, f"{self.key}.{key}" if self.key else key)

    def within(self, name: str) -> "Place":
        return self._replace(table=f"{self.table}.{name}" if self.table else name)

    def error(self, fault: str) -> ContentError:
        inside = f"{f'[{self.table}]' if self.table else ''} {self.key}".strip()
        return ContentError(": ".join(filter(None, (self.file, inside, fault))))

    def unknown(self, fault: str, word: str, valid: Iterable[str]) -> ContentError:
        """Return an error for a word that is none of the valid ones, naming the nearest."""
        nearest = get_close_matches(word[:LONGEST_QUOTE], sorted(valid), n=1, cutoff=0)
        return self.error(
            sentences(fault, tr("Did you mean {word}?", word=quoted(nearest[0]))) if nearest else fault
        )


def quoted(value: object) -> str:
    text = str(value)
    return f'"{text[:LONGEST_QUOTE]}{"..." if len(text) > LONGEST_QUOTE else ""}"'
