"""The image files of one map: their sizes, the shapes of their tiles, and what in them cannot be drawn."""

import warnings
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game.level.grid import Tile
from game.level.looks import (
    MOST_FILE_PIXELS,
    ORTHOGONAL_WIDTH,
    TALLEST,
    WIDEST,
    AnimationFrame,
    Area,
    TileImage,
)
from game.text import tr
from game.tiled.errors import Notice, printable
from game.tiled.limits import (
    MAX_DRAWN_PIXELS,
    MAX_EMBEDDED_KB,
    MAX_FRAMES,
    MAX_MEASURED_TILES,
    MAX_OPENED_PIXELS,
)
from game.tiled.read.leniency import MOST_NOTICES
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.images import FORMATS
from game.tiled.read.parse.tilesets import TileRef
from game.tiled.read.parse.values import fold
from game.tiled.read.pictures.shapes import Shape, shape_of
from game.tiled.read.pictures.styles import number

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[float, float]
READ = (*FORMATS, "TGA")
MEASURED_SIDE = 256
"""A larger picture is shrunk to this before its shape is measured."""


class Library:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.notices: dict[Notice, None] = {}
        self._outlines: dict[tuple[Path, bytes | None, str | None], Image | None] = {}
        self._too_large: set[tuple[Path, bytes | None]] = set()
        self._tiles: dict[tuple[TileRef, int], TileImage | None] = {}
        self._shapes: dict[TileImage, Shape | None] = {}
        self._drawn: set[TileImage] = set()
        self._embedded: dict[bytes, Image] = {}
        self._opened_pixels = self._drawn_pixels = 0.0

    def warn(self, code: str, message: str, tile: Tile | None = None) -> None:
        if len(self.notices) < MOST_NOTICES:
            self.notices[Notice(code, message, tile)] = None

    def tile(self, tile: TileRef, gid: int) -> TileImage | None:
        """Return a tile's picture with its animation, or None if there is none that can be drawn."""
        if (tile, gid) not in self._tiles:
            image = self.usable(tile.picture(gid), tile.label)
            self._tiles[tile, gid] = image and self._animated(image, tile)
        return self._tiles[tile, gid]

    def usable(self, image: TileImage | None, label: str) -> TileImage | None:
        """Return a picture as a board can hold it, or else warn and return None."""
        if image is None or (self._outline(image) is None and (image.path, image.data) in self._too_large):
            return None
        if image.data is None:
            is_flat = image.area and image.area[3] <= self._document.cell_size[1]
            if self._outline(image) is None and not is_flat:
                message = tr(
                    "the image {path} may be drawn out of place, as its format cannot be measured. "
                    "Export it as a PNG",
                    path=printable(str(image.path)),
                )
                self.warn("not-drawn", message)
            return image
        # Every save holds a copy, so it is cut down to the part that is used.
        data = self._outline(image) and self._cut_out(image.data, image.area)
        if data and len(data) <= MAX_EMBEDDED_KB << 10:
            return replace(image, area=None, data=data)
        message = tr(
            "the picture embedded in {label} is not drawn: it is damaged, or over {most} KB. Give it a file",
            label=label,
            most=MAX_EMBEDDED_KB,
        )
        self.warn("not-drawn", message)
        return None

    def size(self, image: TileImage) -> Size:
        """Return a picture's size in its file, before any flip."""
        outline = self._outline(image)
        return image.area[2:] if image.area else outline.size if outline else self._document.cell_size

    def drawn_size(self, image: TileImage) -> Size:
        width, height = self.size(image)
        return image.size or ((height, width) if image.flip_diagonal else (width, height))

    def scaled(self, image: TileImage, tile: TileRef, box: Size) -> TileImage:
        """Fit a tile's picture to a box as Tiled does, which scales its tileset's offset too."""
        width, height = self.size(image)
        across, down = box[0] / width, box[1] / height
        if fold(tile.tileset.node.get("fillmode", "")) == "preserve-aspect-fit":
            across = down = min(across, down)
        size, room = (width * across, height * down), box
        if image.flip_diagonal:
            size, room = size[::-1], room[::-1]
        x = image.offset[0] * across + (room[0] - size[0]) / 2
        y = image.offset[1] * down - (room[1] - size[1]) / 2
        return replace(image, offset=(round(x), round(y)), size=image.size if across == down == 1 else size)

    def shape(self, image: TileImage) -> Shape | None:
        """Measure a picture where its offset puts it. Return None if it is clear, or cannot be measured."""
        if image not in self._shapes and len(self._shapes) < MAX_MEASURED_TILES:
            self._shapes[image] = self._measure(image)
        elif image not in self._shapes:
            message = tr(
                "it has more than {most} different pictures, and the rest may be drawn out of place. "
                "Use fewer",
                most=MAX_MEASURED_TILES,
            )
            self.warn("not-drawn", message)
        return self._shapes.get(image)

    def admits(self, image: TileImage, label: str) -> bool:
        """Say whether there is room in memory for a picture that is drawn whole, and warn if there is not."""
        (width, height), (cell_width, cell_height) = self.drawn_size(image), self._document.cell_size
        across = (128 if self._document.isometric else ORTHOGONAL_WIDTH) / cell_width
        width, height = width * across, height * (64 / cell_height if self._document.isometric else across)
        if width > WIDEST or height > TALLEST:
            message = tr("{label} is so large that only a part of it is drawn. Split it up", label=label)
            self.warn("huge-picture", message)
        if image.rotation:
            width = height = width + height
        pixels = min(width, WIDEST) * min(height, TALLEST)
        alike = replace(image, offset=(0, 0), spot=(0, 0))
        if alike not in self._drawn and pixels > 256 * 256:
            if self._drawn_pixels + pixels > MAX_DRAWN_PIXELS:
                message = tr(
                    "{label} is not drawn, as the map has too many different large pictures. Use fewer",
                    label=label,
                )
                self.warn("huge-picture", message)
                return False
            self._drawn.add(alike)
            self._drawn_pixels += pixels
        return True

    def _animated(self, image: TileImage, tile: TileRef) -> TileImage:
        node = tile.tileset.tiles.get(tile.id)
        entries = [] if node is None else node.findall("animation/frame")
        frames = []
        for entry in entries[:MAX_FRAMES]:
            other = TileRef(tile.tileset, int(number(entry, "tileid", -1)))
            is_known = other.id >= 0 and tile.tileset.owns(other.id)
            if is_known and (shown := self.usable(other.picture(0), other.label)):
                milliseconds = int(min(max(number(entry, "duration"), 0), 10**8))
                frames.append(AnimationFrame(shown.path, shown.area, milliseconds, shown.data))
                # Tiled draws every frame at the size of the tile itself.
                if self.size(shown) != self.size(image):
                    image = replace(image, size=self.drawn_size(image))
        if len(frames) < len(entries):
            message = tr(
                "some frames of {label} are not played: they have no picture, or it has more than {most}",
                label=tile.label,
                most=MAX_FRAMES,
            )
            self.warn("not-drawn", message)
        return replace(image, frames=tuple(frames)) if frames else image

    def _outline(self, image: TileImage) -> "Image | None":
        """Return the alpha of a picture's whole file."""
        key = image.path, image.data, image.transparent
        if key not in self._outlines:
            self._outlines[key] = self._open(image)
        return self._outlines[key]

    def _open(self, image: TileImage) -> "Image | None":
        # Only a map with pictures of its own pays for the import.
        from PIL import Image

        try:
            source = BytesIO(image.data) if image.data else image.path
            with warnings.catch_warnings(action="ignore"), Image.open(source, formats=READ) as file:
                pixels = file.width * file.height
                if pixels <= min(MOST_FILE_PIXELS, MAX_OPENED_PIXELS - self._opened_pixels):
                    self._opened_pixels += pixels
                    picture = file.convert("RGBA")
                    if image.data:
                        self._embedded[image.data] = picture
                    return _alpha(picture, image.transparent)
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError, ValueError, IndexError, EOFError):
            return None
        self._too_large.add((image.path, image.data))
        message = tr(
            "the image {path} is not drawn: it is too large, alone or with the map's others. Make it smaller",
            path=printable(str(image.path)),
        )
        self.warn("huge-picture", message)
        return None

    def _cut_out(self, data: bytes, area: Area | None) -> bytes | None:
        if not area:
            return data
        if (part := _part(self._embedded[data], area)) is None:
            return None
        part.save(file := BytesIO(), "PNG")
        return file.getvalue()

    def _measure(self, image: TileImage) -> Shape | None:
        (width, height), (cell_width, cell_height) = self.drawn_size(image), self._document.cell_size
        for first in image.frames[:1]:
            image = replace(image, path=first.path, area=first.area, data=first.data)
        outline = self._outline(image)
        outline = outline and _part(outline, image.area)
        if outline is None:
            return None
        if max(outline.size) > MEASURED_SIDE:
            outline = outline.resize((min(outline.width, MEASURED_SIDE), min(outline.height, MEASURED_SIDE)))
        alpha = np.asarray(outline).T if image.flip_diagonal else np.asarray(outline)
        mask = alpha[:: -1 if image.flip_y else 1, :: -1 if image.flip_x else 1] > alpha.max() // 2
        corner = image.offset[0] / cell_width - 0.5, (image.offset[1] - height) / cell_height + 0.5
        return shape_of(mask, (*corner, width / cell_width, height / cell_height))


def _part(picture: "Image", area: Area | None) -> "Image | None":
    left, top, width, height = area or (0, 0, *picture.size)
    right, bottom = min(left + width, picture.width), min(top + height, picture.height)
    return picture.crop((left, top, right, bottom)) if left < right and top < bottom else None


def _alpha(picture: "Image", transparent: str | None) -> "Image":
    from PIL import Image

    if not transparent:
        return picture.getchannel("A")
    pixels = np.asarray(picture)
    shown = (pixels[..., :3] != np.frombuffer(bytes.fromhex(transparent), np.uint8)).any(axis=2)
    return Image.fromarray(pixels[..., 3] * shown)
