"""What a map says about its appearance. The rules never read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.level.grid import Tile

LEVEL_PIXELS = 48
"""With 32 or 64, a raised tile would line up with one further back."""
MOST_LEVEL_PIXELS = 256


@dataclass(frozen=True)
class TileImage:
    """One tile's own picture, from a tileset that names none of our art."""

    path: Path
    area: tuple[int, int, int, int] | None = None
    """Left, top, width and height within the file; None for all of it."""
    offset: tuple[int, int] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    transparent: str | None = None
    """A colour, as `rrggbb`, that the tileset treats as clear."""


@dataclass(frozen=True)
class Looks:
    """Art names by tile. A tile that names nothing gets its own images, else its biome's art."""

    grounds: Mapping[Tile, str] = field(default_factory=dict)
    pieces: Mapping[Tile, str] = field(default_factory=dict)
    stairs: frozenset[Tile] = frozenset()
    """The ramps that are drawn with steps."""
    images: Mapping[Tile, tuple[TileImage, ...]] = field(default_factory=dict)
    """Lowest layer first."""
    cell_size: tuple[int, int] = (128, 64)
    """The map's tile width and height, which `images` were drawn for."""
    isometric: bool = True
    level_pixels: int = LEVEL_PIXELS
    """How tall a level is drawn, where a tile is 128 pixels wide."""
