"""The typeface, in two weights: measuring, fitting and rendering plain text."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import pygame
import pygame.freetype

from game.render.stage import Colour
from game.ui.toolkit.theme import INK

ELLIPSIS = "…"
CONTROLS = {code: " " if chr(code).isspace() else "?" for code in (*range(0x20), *range(0x7F, 0xA0))}
# Tried in order, for scripts that our typeface lacks.
SYSTEM_FALLBACKS = (
    "notosanscjksc", "notosanscjkjp", "microsoftyahei", "pingfangsc", "malgungothic", "arialunicodems",
    "nirmalaui", "segoeui", "dejavusans", "freesans", "unifont",
)  # fmt: skip


@lru_cache(maxsize=64)
def _font(path: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(path, pixels)


@lru_cache(maxsize=1024)
def _face(text: str, bold: bool) -> str:
    own = str(
        Path(font_source_sans_pro.font_directory, f"SourceSansPro-{'Semibold' if bold else 'Regular'}.ttf")
    )
    if text.isascii() or _covers(own, text):
        return own
    installed = filter(None, map(pygame.font.match_font, SYSTEM_FALLBACKS))
    return next((path for path in installed if _covers(path, text)), own)


def _covers(path: str, text: str) -> bool:
    pygame.freetype.init()
    face = pygame.freetype.Font(path, 16)
    return None not in face.get_metrics(text)


def _drawable(text: str) -> str:
    """SDL refuses a NUL and half of a surrogate pair, and no typeface has the other control characters."""
    return text.encode(errors="replace").decode().translate(CONTROLS)


def width_of(text: str, pixels: int, bold: bool) -> int:
    text = _drawable(text)
    return _font(_face(text, bold), pixels).size(text)[0]


@lru_cache(maxsize=1024)
def fitting_size(text: str, pixels: int, least: int, bold: bool, width: int) -> int:
    """Return the largest size, down to `least`, at which text is one line. If there is none, `pixels`."""
    text = _one_line(text, width)
    return next(
        (size for size in range(pixels, least - 1, -1) if width_of(text, size, bold) <= width), pixels
    )


def _one_line(text: str, width: int) -> str:
    # No glyph is under a pixel wide, so a map's endless title is never measured whole.
    return " ".join(text.split())[: max(width, 1)]


@lru_cache(maxsize=1024)
def fitted(text: str, pixels: int, bold: bool, width: int) -> str:
    """Return text as one line, cut short with an ellipsis if it is too wide."""
    text = _one_line(text, width)
    if width_of(text, pixels, bold) <= width:
        return text
    while text and width_of(text + ELLIPSIS, pixels, bold) > width:
        text = text[:-1]
    return text.rstrip() + ELLIPSIS


@lru_cache(maxsize=512)
def wrapped(text: str, pixels: int, bold: bool, width: int, most_lines: int) -> tuple[str, ...]:
    lines = [""]
    for word in _words(text[: width * most_lines], pixels, bold, width):
        longer = f"{lines[-1]} {word}".strip()
        if len(lines) < most_lines and width_of(longer, pixels, bold) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return (*lines[:-1], fitted(lines[-1], pixels, bold, width))


def _words(text: str, pixels: int, bold: bool, width: int) -> Iterator[str]:
    """Split at spaces, and inside what is too long for a line: a path, or a script without spaces."""
    for word in text.split():
        start = 0
        if width_of(word, pixels, bold) > width:
            for end in range(2, len(word) + 1):
                if width_of(word[start:end], pixels, bold) > width and end - start > 1:
                    yield word[start : end - 1]
                    start = end - 1
        yield word[start:]


@lru_cache(maxsize=768)
def rendered(text: str, pixels: int, bold: bool, colour: Colour, outlined: bool) -> pygame.Surface:
    text = _drawable(text)
    font = _font(_face(text, bold), pixels)
    if not font.size(text)[0]:
        return pygame.Surface((0, font.get_height()), pygame.SRCALPHA)
    face = font.render(text, True, colour)
    if not outlined:
        return face
    edge, dark = max(1, pixels // 12), font.render(text, True, INK)
    surface = pygame.Surface(face.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    surface.fblits((dark, (x * edge, y * edge)) for x in range(3) for y in range(3))
    surface.blit(face, (edge, edge))
    return surface
