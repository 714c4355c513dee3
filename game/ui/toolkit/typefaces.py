"""Finds a font file for some letters: our own, or the plainest on the system that has them."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
import pygame.freetype

# Letters this close together in Unicode are nearly always of one script.
BLOCK = 128
NONCHARACTER = "\ufdd0"
"""Only a font of placeholders, which draws every letter as a box, claims to have it."""
PLAIN_STYLES = ("regular", "book", "normal", "roman", "medium")

_in_use: list[str] = []
"""Tried first, so that one script keeps to one font."""
_lacking: set[int] = set()
"""The blocks for which the system was searched in vain. Each search opens every font."""


@cache
def own_face(bold: bool) -> str:
    weight = "Semibold" if bold else "Regular"
    return str(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.ttf"))


@lru_cache(maxsize=4096)
def is_ours(letter: str) -> bool:
    return letter.isascii() or _covers(own_face(False), letter)


@lru_cache(maxsize=1024)
def system_face(letters: str) -> str | None:
    """Return a font that has all of these."""
    if known := next((path for path in _in_use if _covers(path, letters)), None):
        return known
    if any(ord(letter) // BLOCK in _lacking for letter in letters):
        return None
    found = next((path for path in _installed() if _covers(path, letters)), None)
    if found:
        _in_use.append(found)
    elif len(letters) == 1:
        _lacking.add(ord(letters) // BLOCK)
    return found


@cache
def _installed() -> list[str]:
    """It is asked only once a letter is missing, so most players never wait for it."""
    from find_system_fonts_filename import get_system_fonts_filename

    paths: set[str] = set()
    # It calls fontconfig, DirectWrite or Core Text, whose failures are of many kinds. Boxes are then drawn.
    with suppress(Exception):
        paths = get_system_fonts_filename()
    faces = ((path, _opened(path)) for path in sorted(paths))
    ranks = {
        path: _rank(face)
        for path, face in faces
        if face and face.scalable and not _covers(path, NONCHARACTER)
    }
    return sorted(ranks, key=ranks.__getitem__)


def _rank(face: pygame.freetype.Font) -> tuple[bool, bool, bool]:
    """Upright, proportional and without serifs comes first, as ours is."""
    plain = face.style_name.casefold() in PLAIN_STYLES
    return not plain, face.fixed_width, not re.search(r"Sans|\bUI\b|Gothic|Hei", face.name)


@lru_cache(maxsize=16)
def _opened(path: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(path, 16, ucs4=True)
    except (OSError, pygame.error):
        return None


def _covers(path: str, letters: str) -> bool:
    face = _opened(path)
    try:
        return face is not None and None not in face.get_metrics(letters)
    except pygame.error:
        return False
