"""Reads an author's own picture at given points only, so that no size or offset can fill the memory."""

import warnings
from io import BytesIO
from math import ceil, cos, radians, sin
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.looks import MOST_FILE_PIXELS, UNTINTED, TileImage
from game.render.sprites.pixels import Pixels, as_pixels, as_surface
from game.render.sprites.sprite import blank, resized, with_alpha
from game.render.sprites.store import Store, bytes_of

Points = NDArray[Any]

KEPT_FILE_BYTES = 8 * MOST_FILE_PIXELS
KEPT_SHRUNK_BYTES = 128 << 20
FARTHEST = 1e15


class OwnFiles:
    """Points are in the map's pixels, from the middle of the picture's cell."""

    def __init__(self, cell_size: tuple[int, int]) -> None:
        self._cell_size = cell_size
        self._files: Store[pygame.Surface] = Store(KEPT_FILE_BYTES, bytes_of)
        self._shrunk: Store[pygame.Surface] = Store(KEPT_SHRUNK_BYTES, bytes_of)

    def corners(self, image: TileImage) -> tuple[Points, Points] | None:
        """Return the x and y of a picture's corners, or None if it cannot be read."""
        if (cut := self._cut(image)) is None:
            return None
        x, y, width, height = self._box(image, cut)
        across, down = np.array([-1, 1, 1, -1]) * width / 2, np.array([-1, -1, 1, 1]) * height / 2
        across, down = _turned(across, down, image.rotation)
        return x + across, y + down

    def sample(self, image: TileImage, x: Points, y: Points, scale: float) -> Pixels:
        """Return a picture's pixels at some points, of which there are `scale` to one of the map's pixels."""
        if (cut := self._cut(image)) is None:
            return np.zeros(np.broadcast(x, y).shape, np.uint32)
        middle_x, middle_y, width, height = self._box(image, cut)
        x, y = np.broadcast_arrays(*_turned(x - middle_x, y - middle_y, -image.rotation))
        u, v = x / width + 0.5, y / height + 0.5
        u, v = u % 1 if image.repeats[0] else u, v % 1 if image.repeats[1] else v
        inside = (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
        u, v = 1 - u if image.flip_x else u, 1 - v if image.flip_y else v
        if image.flip_diagonal:
            u, v, width, height = v, u, height, width
        # Pixel art stays crisp when it grows, and any art is smoothed when it shrinks.
        size = min(ceil(width * scale), cut.width), min(ceil(height * scale), cut.height)
        if size != cut.size:
            key = image.path, image.data, image.area, image.transparent, size
            cut = self._shrunk.get(key, resized, cut, size)
        rows = (v * cut.height).clip(0, cut.height - 1).astype(np.intp)
        columns = (u * cut.width).clip(0, cut.width - 1).astype(np.intp)
        pixels: Pixels = np.ascontiguousarray(as_pixels(cut)[rows, columns] * inside)
        if image.tint != UNTINTED:
            as_surface(pixels).fill(image.tint, special_flags=pygame.BLEND_RGBA_MULT)
        return pixels

    def _cut(self, image: TileImage) -> pygame.Surface | None:
        key = image.path, image.data, image.transparent
        file = self._files.get(key, _load, *key)
        left, top, width, height = image.area or file.get_rect()
        right, bottom = min(left + width, file.width), min(top + height, file.height)
        is_inside = 0 <= left < right and 0 <= top < bottom
        return file.subsurface(left, top, right - left, bottom - top) if is_inside else None

    def _box(self, image: TileImage, cut: pygame.Surface) -> tuple[float, float, float, float]:
        """Return the middle of a picture, and its size before any rotation."""
        width, height = image.size or (cut.size[::-1] if image.flip_diagonal else cut.size)
        right, down = (min(max(each, -FARTHEST), FARTHEST) for each in image.offset)
        # Tiled stands a picture on the bottom left corner of its cell's box.
        return (
            right + (width - self._cell_size[0]) / 2,
            down + (self._cell_size[1] - height) / 2,
            width,
            height,
        )


def _turned(x: Points, y: Points, degrees: float) -> tuple[Points, Points]:
    if not degrees:
        return x, y
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    return x * cosine - y * sine, x * sine + y * cosine


def _load(path: Path, data: bytes | None, transparent: str | None) -> pygame.Surface:
    """Return a surface with no pixels for a file that cannot be read."""
    try:
        image = _decode(path if data is None else BytesIO(data)) if data or path.is_file() else blank((0, 0))
        if image.width and transparent:
            pixels = as_pixels(image)
            pixels[pixels & 0xFFFFFF == int(transparent.removeprefix("#"), 16)] = 0
    except (pygame.error, OSError, SyntaxError, ValueError, OverflowError):
        return blank((0, 0))
    return image


def _decode(source: Path | BytesIO) -> pygame.Surface:
    # Pillow tells a picture's size before unpacking it, and pygame does not.
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(source) as file:
            if file.width * file.height > MOST_FILE_PIXELS:
                return blank((0, 0))
            unpacked = bytearray(file.convert("RGBA").tobytes("raw", "BGRA"))
            return pygame.image.frombuffer(unpacked, file.size, "BGRA")
    except Image.DecompressionBombError:
        return blank((0, 0))
    except UnidentifiedImageError:
        # Such as SVG.
        return with_alpha(pygame.image.load(source)) if isinstance(source, Path) else blank((0, 0))
