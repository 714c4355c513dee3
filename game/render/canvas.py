"""The pixels around one tile, with the point on the tile's plane that each of them shows."""

import numpy as np
import pygame

from game.level.grid import Tile
from game.render.camera import Pixel
from game.render.kit import Field, Kit, resized, step
from game.render.sprite import Sprite

NEIGHBOURHOOD: tuple[Tile, ...] = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1))
"""A pattern has one bit for each of these, from the lowest."""
CENTRE = NEIGHBOURHOOD.index((0, 0))

TEXTURE_PHASES = 8
"""A ground's texture repeats after this many half tiles, across and down the screen."""
NOISE_PHASES = 4
EFFECTS = "terrain/effects"


def anchor(kit: Kit, wide: bool = False) -> Pixel:
    return kit.anchors[wide]


def size(kit: Kit, wide: bool = False) -> Pixel:
    left, top = kit.anchors[wide]
    return 2 * left, 2 * top


def plane(kit: Kit, wide: bool) -> Field:
    """Return x and y, in tiles from the centre."""
    (width, height), (left, top) = size(kit, wide), anchor(kit, wide)
    across = (np.arange(width) + 0.5 - left)[None, :] / kit.half_width
    down = (np.arange(height) + 0.5 - top)[:, None] / kit.half_height
    return np.array([(down + across) / 2, (down - across) / 2], np.float32)


def diamond(kit: Kit, wide: bool) -> Field:
    """Return 1 on the tile and 0 off it. Every pixel of the plane is on exactly one tile."""
    return np.asarray((np.abs(kit.get(plane, wide)).max(axis=0) < 0.5).astype(np.float32))


def shares(kit: Kit, wide: bool, behind: float) -> Field:
    """Return how much each tile of the neighbourhood counts at each pixel, or a little way up the screen."""
    x, y = np.clip(kit.get(plane, wide), -0.5, 0.5) - np.float32(behind)
    weights = [step(np.abs(x - dx), 1, 0) * step(np.abs(y - dy), 1, 0) for dx, dy in NEIGHBOURHOOD]
    return np.array(weights, np.float32)


def presence(kit: Kit, pattern: int, wide: bool, behind: float = 0) -> Field:
    """Return a field that is 1 amid the pattern's tiles, and that runs on smoothly into the next tile."""
    each = kit.get(shares, wide, behind)
    field: Field = np.zeros_like(each[0])
    for bit in range(len(NEIGHBOURHOOD)):
        if pattern >> bit & 1:
            field += each[bit]
    return field


def _seamless(kit: Kit, sheet: str, name: str) -> Sprite:
    surface = kit.sheets.frame(sheet, name).surface
    scaled = resized(surface, (kit.pixels(surface.width), kit.pixels(surface.height)))
    # Copying is quicker than blending onto nothing.
    scaled.set_alpha(None)
    return Sprite(scaled, (0, 0))


def repeated(kit: Kit, sheet: str, name: str) -> Sprite:
    """Scale a seamless picture, and carry it on far enough that any tile can be cut from it whole."""
    one, (width, height) = kit.get(_seamless, sheet, name).surface, size(kit, wide=True)
    kit.check_time()
    many = pygame.Surface((one.width + width, one.height + height), pygame.SRCALPHA, 32)
    many.fblits([(one, (x, y)) for x in (0, one.width) for y in (0, one.height)])
    return Sprite(many, (0, 0))


def window(kit: Kit, across: int, down: int, wide: bool) -> pygame.Rect:
    """Return the part of a repeated picture that the tile at a phase shows."""
    (left, top), inset = kit.anchors[wide], 0 if wide else kit.margin
    return pygame.Rect(across * kit.half_width + inset, down * kit.half_height + inset, 2 * left, 2 * top)


def _noises(kit: Kit, across: int, down: int, wide: bool) -> Field:
    part = kit.get(repeated, EFFECTS, "noise").surface.subsurface(window(kit, across, down, wide))
    channels = pygame.surfarray.array3d(part).transpose(2, 1, 0)
    return np.ascontiguousarray(channels / 127.5 - 1, np.float32)


def noise(kit: Kit, across: int, down: int, wide: bool) -> Field:
    """Return three seamless noises from -1 to 1: ragged, smooth and fine."""
    return kit.get(_noises, across, down, wide)
