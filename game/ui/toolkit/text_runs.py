"""Splits a line into runs of one font and one direction, which is all that SDL_ttf can shape at a time."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional, category, name

from game.ui.toolkit.typefaces import is_ours, own_face, system_face

RIGHT_TO_LEFT = ("R", "AL")
# Unseen, but Persian and the Indic scripts cannot be spelt without them.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
AS_MARKS = "\N{VARIATION SELECTOR-13}\N{VARIATION SELECTOR-14}"
"""Stand in for the joiners while a line is reordered, since only marks stay behind their letter."""
SCRIPTS = {
    "GUJARATI": "Gujr", "GURMUKHI": "Guru", "KANNADA": "Knda", "KHMER": "Khmr", "LAO": "Laoo",
    "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "NKO": "Nkoo", "ORIYA": "Orya", "SYRIAC": "Syrc",
    "TAMIL": "Taml", "TIBETAN": "Tibt", "ARABIC": "Arab", "HEBREW": "Hebr", "BENGALI": "Beng",
    "DEVANAGARI": "Deva", "SINHALA": "Sinh", "TELUGU": "Telu", "THAANA": "Thaa", "THAI": "Thai",
}  # fmt: skip
"""Those whose letters change shape, by how the letters' names begin. SDL_ttf must be told which it has."""
VARIANTS = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"


class Run(NamedTuple):
    text: str
    """In the order in which it is read."""
    face: str
    right_to_left: bool = False
    script: str = ""


@lru_cache(maxsize=1024)
def runs_of(text: str, bold: bool) -> tuple[Run, ...]:
    """Return them from left to right."""
    if text.isascii() or all(map(is_ours, text)):
        return (Run(text, own_face(bold)),)
    runs: list[Run] = []
    for (backwards, script, ours), group in groupby(_from_the_left(text), _kind):
        clusters = list(group)
        whole = None if ours else system_face(_letters("".join(clusters)))
        faces = [own_face(bold) if ours else whole or _face_of(each, bold) for each in clusters]
        for face, pairs in groupby(zip(faces, clusters, strict=True), lambda pair: pair[0]):
            same = [cluster for _, cluster in pairs]
            runs.append(Run("".join(same[::-1] if backwards else same), face, backwards, script))
    return tuple(runs)


def _from_the_left(text: str) -> list[str]:
    """Return each letter with its marks, in the order in which they stand on the screen."""
    ways = list(map(bidirectional, text))
    backwards = sum(way in RIGHT_TO_LEFT for way in ways)
    if not backwards:
        return list(_clusters(text))

    from bidi import get_display

    # A name does not turn round the sentence that it begins.
    base = "R" if backwards > ways.count("L") else "L"
    shown = get_display(text.translate(str.maketrans(JOINERS, AS_MARKS)), base_dir=base)
    return list(_clusters(shown.translate(str.maketrans(AS_MARKS, JOINERS))))


def _is_mark(letter: str) -> bool:
    return category(letter).startswith("M") or letter in JOINERS


def _clusters(text: str) -> Iterator[str]:
    cluster = ""
    for letter in text:
        if cluster and not _is_mark(letter):
            yield cluster
            cluster = ""
        cluster += letter
    yield cluster


def _kind(cluster: str) -> tuple[bool, str, bool]:
    script = SCRIPTS.get(name(cluster[0], "").partition(" ")[0], "")
    return bidirectional(cluster[0]) in RIGHT_TO_LEFT, script, all(map(is_ours, _letters(cluster)))


def _letters(text: str) -> str:
    """Return those that need a glyph."""
    return "".join(sorted({each for each in text if category(each) != "Cf" and each not in VARIANTS}))


def _face_of(cluster: str, bold: bool) -> str:
    return system_face(_letters(cluster)) or own_face(bold)
