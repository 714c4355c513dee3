"""The pictures of tiles that come from someone else's tileset, fitted to our tiles."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame

from game.level.grid import Tile
from game.level.looks import Looks, TileImage
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.sprites.sprite import Sprite, blank, resized, with_alpha

LARGEST = pygame.Rect(-256, -480, 512, 608)
"""What is kept of a picture, around its tile's centre."""
STANDS_FROM = 14
"""A picture that rises more than this many pixels over its tile is a thing, not a floor."""


class OwnImages:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._file = cache(_load)
        self.picture = cache(self._picture)

    def stands(self, tile: Tile) -> bool:
        picture = self.picture(self._looks.images.get(tile, ()))
        if not picture or not self._looks.isometric:
            return False
        layered = len(self._looks.images[tile]) + (tile in self._looks.grounds) > 1
        return layered or picture.anchor[1] > HALF_HEIGHT + STANDS_FROM

    def _picture(self, images: tuple[TileImage, ...]) -> Sprite | None:
        """Return a tile's layers as one sprite at zoom 1, or None if none of them can be read."""
        fit = self._isometric if self._looks.isometric else _sheared
        layers = [fit(surface, image) for image in images if (surface := self._cut(image))]
        rects = [layer.rect_at((0, 0)) for layer in layers]
        bounds = rects[0].unionall(rects[1:]).clip(LARGEST) if rects else None
        if not bounds:
            return None
        whole = Sprite(blank(bounds.size), (-bounds.x, -bounds.y))
        for layer in layers:
            whole.stamp(layer)
        used = whole.surface.get_bounding_rect()
        anchor = (whole.anchor[0] - used.x, whole.anchor[1] - used.y)
        return Sprite(whole.surface.subsurface(used).copy(), anchor) if used else None

    def _cut(self, image: TileImage) -> pygame.Surface | None:
        file = self._file(image.path, image.transparent)
        area = file.get_rect().clip(image.area or file.get_rect()) if file else None
        if not file or not area:
            return None
        surface = file.subsurface(area)
        if image.flip_diagonal:
            surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
        return pygame.transform.flip(surface, image.flip_x, image.flip_y)

    def _isometric(self, surface: pygame.Surface, image: TileImage) -> Sprite:
        cell_width, cell_height = self._looks.cell_size
        across, down = 2 * HALF_WIDTH / cell_width, 2 * HALF_HEIGHT / cell_height
        # Only the bottom left can show, and a huge picture on a tiny grid must not fill the memory.
        kept = pygame.Rect(0, 0, LARGEST.width / across + 1, LARGEST.height / down + 1)
        kept.bottom = surface.height
        surface = surface.subsurface(kept.clip(surface.get_rect()))
        size = max(round(surface.width * across), 1), max(round(surface.height * down), 1)
        # Pixel art stays crisp when it grows.
        surface = (pygame.transform.scale if across >= 1 else resized)(surface, size)
        # Tiled stands a picture on the bottom left corner of its cell's box.
        anchor = HALF_WIDTH - image.offset[0] * across, size[1] - HALF_HEIGHT - image.offset[1] * down
        return Sprite(surface, (round(anchor[0]), round(anchor[1])))


def _load(path: Path, transparent: str | None) -> pygame.Surface | None:
    try:
        image = with_alpha(pygame.image.load(path)) if path.is_file() else None
        if image and transparent:
            clear = pygame.Color(f"#{transparent.removeprefix('#')}")[:3]
            pygame.surfarray.pixels_alpha(image)[(pygame.surfarray.array3d(image) == clear).all(axis=2)] = 0
    except (pygame.error, OSError, ValueError):
        return None
    return image


def _sheared(surface: pygame.Surface, image: TileImage) -> Sprite:
    """Lay a picture that was drawn from above onto the diamond."""
    down, across = np.mgrid[-HALF_HEIGHT:HALF_HEIGHT, -HALF_WIDTH:HALF_WIDTH] + 0.5
    x, y = (
        (down / HALF_HEIGHT + across / HALF_WIDTH + 1) / 2,
        (down / HALF_HEIGHT - across / HALF_WIDTH + 1) / 2,
    )
    pixels = np.frombuffer(pygame.image.tobytes(surface, "BGRA"), np.uint8).reshape(*surface.size[::-1], 4)
    columns = np.clip(x * surface.width, 0, surface.width - 1).astype(int)
    rows = np.clip(y * surface.height, 0, surface.height - 1).astype(int)
    laid = pixels[rows, columns] * (np.maximum(np.abs(x - 0.5), np.abs(y - 0.5)) < 0.52)[..., None]
    return Sprite(pygame.image.frombytes(laid.tobytes(), x.shape[::-1], "BGRA"), (HALF_WIDTH, HALF_HEIGHT))
