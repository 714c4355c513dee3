"""The typeface, in two weights: measuring, fitting and rendering plain text."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.render.stage import Colour
from game.ui.toolkit.text_runs import Run, runs_of
from game.ui.toolkit.theme import INK
from game.ui.toolkit.typefaces import own_face

ELLIPSIS = "…"
CONTROLS = {code: " " if chr(code).isspace() else "?" for code in (*range(0x20), *range(0x7F, 0xA0))}
WORD = re.compile(r"[\S\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]+")


@lru_cache(maxsize=96)
def _font(path: str, pixels: int, right_to_left: bool = False, script: str = "") -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(path, pixels)
    if right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    if script:
        font.set_script(script)
    return font


def _font_of(run: Run, pixels: int) -> pygame.Font:
    return _font(run.face, pixels, run.right_to_left, run.script)


def _drawable(text: str) -> str:
    """SDL refuses a NUL and half of a surrogate pair, and no typeface has the other control characters."""
    return text.encode(errors="replace").decode().translate(CONTROLS)


def width_of(text: str, pixels: int, bold: bool) -> int:
    return sum(_font_of(run, pixels).size(run.text)[0] for run in runs_of(_drawable(text), bold))


@lru_cache(maxsize=1024)
def fitting_size(text: str, pixels: int, least: int, bold: bool, width: int) -> int:
    """Return the largest size, down to `least`, at which text is one line. If there is none, `pixels`."""
    text = _one_line(text, width)
    return next(
        (size for size in range(pixels, least - 1, -1) if width_of(text, size, bold) <= width), pixels
    )


def _one_line(text: str, width: int) -> str:
    # No glyph is under a pixel wide, so a map's endless title is never measured whole.
    return " ".join(WORD.findall(text))[: max(width, 1)]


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
    for word in WORD.findall(text):
        start = 0
        if width_of(word, pixels, bold) > width:
            for end in range(2, len(word) + 1):
                if width_of(word[start:end], pixels, bold) > width and end - start > 1:
                    yield word[start : end - 1]
                    start = end - 1
        yield word[start:]


@lru_cache(maxsize=768)
def rendered(text: str, pixels: int, bold: bool, colour: Colour, outlined: bool) -> pygame.Surface:
    face = _line(text, pixels, bold, colour)
    if not (outlined and face.width):
        return face
    edge, dark = max(1, pixels // 12), _line(text, pixels, bold, INK)
    surface = pygame.Surface(face.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    surface.fblits((dark, (x * edge, y * edge)) for x in range(3) for y in range(3))
    surface.blit(face, (edge, edge))
    return surface


def _line(text: str, pixels: int, bold: bool, colour: Colour) -> pygame.Surface:
    own, runs = _font(own_face(bold), pixels), runs_of(_drawable(text), bold)
    fonts = ((_font_of(run, pixels), run.text) for run in runs)
    # Each picture, and how far its top is below that of our own font when they share a baseline.
    parts = [
        (font.render(part, True, colour), own.get_ascent() - font.get_ascent())
        for font, part in fonts
        if font.size(part)[0]
    ]
    if len(parts) == 1 and runs[0].face == own_face(bold):
        return parts[0][0]
    # A taller script gets as much room above as below, since lines are placed by their middles.
    extra = max([0, *(max(-top, top + picture.height - own.get_height()) for picture, top in parts)])
    size = sum(picture.width for picture, _ in parts), own.get_height() + 2 * extra
    line, left = pygame.Surface(size, pygame.SRCALPHA), 0
    for picture, top in parts:
        line.blit(picture, (left, top + extra))
        left += picture.width
    return line
