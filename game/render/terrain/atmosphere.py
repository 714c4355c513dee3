"""Each biome's light and air."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from game.render.stage import Colour
from game.terms import Biome

Tint = tuple[float, float, float]
"""What red, green and blue are multiplied by."""
USUAL_SATURATION = 0.92


class Atmosphere(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    sky: tuple[Colour, Colour]
    """The backdrop, beyond the board and before it."""
    sun: Tint
    shadow_length: float
    """Of a shadow on screen, for each pixel of the height that casts it."""
    shade: Tint = (0.5, 0.58, 0.78)
    low: Tint = (0.66, 0.76, 0.88)
    high: Tint = (1.33, 1.25, 1.12)
    """The tints of the lowest and the highest level. The others lie between."""
    clouds: float = 0.6
    """How patchy the sunlight is."""
    saturation: float = USUAL_SATURATION
    """Of the ground, which is kept duller than the figures on it."""
    mist: float = 0.0
    """How opaque it gets over the lowest level."""
    mist_colour: Colour = (200, 214, 226)
    water: Colour | None = None
    """The local colour of fresh water."""
    frozen: bool = False
    firelight: float = 0.45
    weather: Literal["snow", "shafts"] | None = None
    underground: bool = False
    """The board sinks into the dark, rather than standing on a plinth."""


@cache
def atmospheres() -> dict[Biome, Atmosphere]:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[Biome, Atmosphere])
