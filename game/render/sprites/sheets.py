"""Sprite sheets, loaded when they are first needed."""

import json
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.assets import SPRITES
from game.render.people.layers import LayerSheet
from game.render.sprites.own_figures import OwnFigure
from game.render.sprites.sprite import Sprite, with_alpha
from game.render.sprites.store import Store, bytes_of

Made = TypeVar("Made")

SIGNATURE_BYTES = 8
COLOUR_TYPE_AT, INDEXED = 25, 3
KEPT_ATLAS_BYTES = 64 << 20
KEPT_FRAME_BYTES = 16 << 20
KEPT_LAYER_BYTES = 32 << 20
KEPT_COMPOSED_BYTES = 24 << 20
KEPT_DERIVED = 28
USUAL_STATURE, HEAD_WIDTH = 122, 36


class Atlas:
    """A sheet's picture, kept as small as its file allows until a frame is cut from it."""

    def __init__(self, path: Path) -> None:
        # SDL widens a PNG whose palette has alpha to four bytes a pixel, so it is not shown the alpha.
        data, self._alphas = _without_palette_alpha(path.read_bytes())
        self._image = pygame.image.load(BytesIO(data), "png")
        if self._alphas and self._image.get_bitsize() != 8:
            self._image, self._alphas = pygame.image.load(path), b""
        self.bytes = bytes_of(self._image)

    def cut(self, area: pygame.Rect) -> pygame.Surface:
        part = self._image.subsurface(area)
        if not self._alphas:
            return with_alpha(part)
        pixels = self._palette.take(pygame.surfarray.pixels2d(part).T)
        return pygame.image.frombytes(pixels.tobytes(), area.size, "BGRA")

    @cached_property
    def _palette(self) -> NDArray[np.uint32]:
        colours = zip(self._image.get_palette(), self._alphas.ljust(256, b"\xff"), strict=False)
        return np.array([(each.b, each.g, each.r, alpha) for each, alpha in colours], np.uint8).view(
            np.uint32
        )


def _without_palette_alpha(png: bytes) -> tuple[bytes, bytes]:
    start = SIGNATURE_BYTES
    while png[COLOUR_TYPE_AT] == INDEXED and start < len(png):
        # A chunk is its length, its name, its contents and a checksum.
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] == b"tRNS":
            return png[:start] + png[end:], png[start + 8 : end - 4]
        start = end
    return png, b""


def _stature(sprite: Sprite) -> int:
    widths = (pygame.surfarray.array_alpha(sprite.surface) > 127).sum(axis=0)
    feet = sprite.anchor[1]
    return max(min(feet, USUAL_STATURE), feet - int(np.argmax(widths >= HEAD_WIDTH)))


class Sheets:
    def __init__(self, root: Path = SPRITES) -> None:
        self._root = root
        self._places: dict[str, Mapping[str, list[int]]] = {}
        self._images: Store[Atlas] = Store(KEPT_ATLAS_BYTES, lambda atlas: atlas.bytes)
        self._frames: Store[Sprite] = Store(KEPT_FRAME_BYTES, lambda sprite: bytes_of(sprite.surface))
        self._derived: Store[Any] = Store(KEPT_DERIVED, lambda _: 1)
        self._layers: Store[LayerSheet] = Store(KEPT_LAYER_BYTES, lambda sheet: sheet.bytes)
        self._composed: Store[Sprite] = Store(KEPT_COMPOSED_BYTES, lambda sprite: bytes_of(sprite.surface))
        self._own: dict[str, OwnFigure] = {}
        self._statures: dict[Hashable, int] = {}

    def add_figure(self, look: str, png: bytes, frames: Mapping[str, Sequence[int]] | None) -> None:
        """Make an author's sheet, or with no `frames` one picture, into the sheet `figures/<look>`."""
        known = self._own.get(f"figures/{look}")
        if known is None or (known.png, known.frames) != (png, frames):
            self._own[f"figures/{look}"] = OwnFigure(png, frames)

    def names(self, sheet: str) -> tuple[str, ...]:
        """Return the names of a sheet's frames; none if there is no such sheet."""
        return tuple(self._own[sheet].makers if sheet in self._own else self._index(sheet))

    def has(self, sheet: str, name: str) -> bool:
        return name in (self._own[sheet].makers if sheet in self._own else self._index(sheet))

    def is_lone_picture(self, sheet: str) -> bool:
        """Say whether a sheet is made up from one picture of an author's."""
        return sheet in self._own and not self._own[sheet].frames

    def frame(self, sheet: str, name: str) -> Sprite:
        """Return a frame at zoom 1. It is shared, so copy it before drawing on it."""
        return self._frames.get((self._own.get(sheet, sheet), name), self._cut, sheet, name)

    def own_portrait(self, look: str) -> pygame.Surface | None:
        own = self._own.get(f"figures/{look}")
        return own.as_portrait if own else None

    def stature(self, look: str) -> int:
        """Return the height of a figure's head, in pixels at zoom 1. A spear or a banner may rise past it."""
        sheet = f"figures/{look}"
        key = self._own.get(sheet, sheet)
        if key not in self._statures:
            self._statures[key] = _stature(self.frame(sheet, "idle/0/0"))
        return self._statures[key]

    def derived(self, make: Callable[..., Made], *arguments: Hashable) -> Made:
        """Return `make(self, *arguments)`. It is kept here, where it goes when the sheets do."""
        made: Made = self._derived.get((make, arguments), make, self, *arguments)
        return made

    def has_layers(self, sheet: str) -> bool:
        return sheet in self._layered

    def layers(self, sheet: str) -> LayerSheet:
        """Return one of the sheets under `people`."""
        return self._layers.get(sheet, LayerSheet, self._root / "people" / f"{sheet}.json")

    def composed(self, make: Callable[..., Sprite], *arguments: Hashable) -> Sprite:
        """Return `make(self, *arguments)`, a picture that is put together from layers. It is shared."""
        return self._composed.get((make, arguments), make, self, *arguments)

    @cached_property
    def _layered(self) -> frozenset[str]:
        return frozenset(f"{path.parent.name}/{path.stem}" for path in self._root.glob("people/*/*.json"))

    def _cut(self, sheet: str, name: str) -> Sprite:
        if not self.has(sheet, name):
            raise KeyError(f"the sheet {sheet} has no frame {name!r}")
        if sheet in self._own:
            return self._own[sheet].makers[name]()
        atlas = self._images.get(sheet, Atlas, self._root / f"{sheet}.png")
        x, y, width, height, anchor_x, anchor_y = self._index(sheet)[name]
        return Sprite(atlas.cut(pygame.Rect(x, y, width, height)), (anchor_x, anchor_y))

    def _index(self, sheet: str) -> Mapping[str, list[int]]:
        if sheet not in self._places:
            path = self._root / f"{sheet}.json"
            self._places[sheet] = json.loads(path.read_bytes())["frames"] if path.is_file() else {}
        return self._places[sheet]
