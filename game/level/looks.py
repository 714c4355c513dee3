"""What a map says about its appearance. The rules never read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from game.level.grid import Tile

LEVEL_PIXELS = 48
"""With 32 or 64, a raised tile would line up with one further back."""
MOST_LEVEL_PIXELS = 256
MOST_FILE_PIXELS = 2**26
"""The largest image file that is opened: 8,192 pixels square."""
WIDEST, TALLEST = 1536, 1536
"""How much of one picture is drawn, where a tile is 128 pixels wide."""
ORTHOGONAL_WIDTH = 90
"""How wide a cell of an orthogonal map is drawn on what stands upright: as wide as a tile's side is long."""

Area = tuple[int, int, int, int]
"""Left, top, width and height within a file."""
Tint = tuple[int, int, int, int]
"""What red, green, blue and alpha are multiplied by, out of 255."""
UNTINTED: Tint = (255, 255, 255, 255)


class Placement(StrEnum):
    """How a picture meets the ground, and so what becomes of it as the camera turns."""

    GROUND = "ground"
    """It is the top of its tile, or lies within that. What hangs lower covers the tile's cliffs."""
    WAY = "way"
    """A ramp or a ladder. It can face only one way, so from other sides the game's own is drawn."""
    FLAT = "flat"
    """It lies on the ground, and may reach over other tiles."""
    UPRIGHT = "upright"
    """It stands, and always faces the camera."""
    OVERLAY = "overlay"
    """An image layer, of which each tile shows its own part."""
    SURROUND = "surround"
    """The rest of an image layer, which lies round the board."""
    BACKDROP = "backdrop"
    """The same of one that is under all the tiles, such as a sky. It does not turn."""


@dataclass(frozen=True)
class AnimationFrame:
    path: Path
    area: Area | None
    milliseconds: int
    data: bytes | None = None


@dataclass(frozen=True)
class TileImage:
    """A picture of the author's own, as one tile shows it. Lengths are in the map's pixels."""

    path: Path
    area: Area | None = None
    """None for the whole file."""
    offset: tuple[int, int] = (0, 0)
    """Of its bottom left corner, from that of the box round its tile's top. An image layer's is from that of
    tile (0, 0)."""
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    transparent: str | None = None
    """A colour, as `rrggbb`, that the tileset treats as clear."""
    size: tuple[float, float] | None = None
    """What it is scaled to, once flipped. None leaves it as it is."""
    rotation: float = 0
    """In degrees clockwise, about its middle."""
    tint: Tint = UNTINTED
    frames: tuple[AnimationFrame, ...] = ()
    """If it is animated, these take turns in place of `path`, `area` and `data`."""
    data: bytes | None = None
    """A picture that was embedded in the file at `path`."""
    placement: Placement = Placement.GROUND
    level: int | None = None
    """The height of a block's top. The highest block in a tile is always at the tile's own height."""
    spot: tuple[float, float] = (0, 0)
    """How far it is moved along the board's axes, in tiles."""
    repeats: tuple[bool, bool] = (False, False)
    """Whether an image layer repeats across, and down."""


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
