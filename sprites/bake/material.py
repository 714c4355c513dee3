"""What a part is made of. Colours are six hex digits."""

from dataclasses import dataclass
from enum import IntEnum


class Pattern(IntEnum):
    """Where a material shows its second colour."""

    NOISE = 0
    """In patches that move with the part."""
    STRATA = 1
    """In level, wavering bands."""
    TOP = 2
    """On what faces up, as moss and snow do."""
    RISE = 3
    """Fading in towards the part's own +z end."""


@dataclass(frozen=True)
class Material:
    colour: str
    second: str | None = None
    pattern: Pattern = Pattern.NOISE
    amount: float = 0.5
    """About how much of the surface takes the second colour."""
    frequency: float | tuple[float, float, float] = 8.0
    """Patches or bands per unit; three numbers stretch them along the part's own axes."""
    softness: float = 0.1
    """How gradually one colour becomes the other."""
    grain: float = 0.0
    """Fine light and dark speckle; 0.2 is plain to see."""
    gloss: float = 0.0
    metal: float = 0.0
    glow: float = 0.0
    """At 1 it ignores the light."""
    tint: int | None = None
    """Which of a person's own colours it takes in the game. Its colour here then only shades that."""


Finish = Material | str


def material(finish: Finish) -> Material:
    return Material(finish) if isinstance(finish, str) else finish


def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def mix(first: str, second: str, share: float) -> str:
    """Return the colour that is `share` of the way from the first to the second."""
    pairs = zip(rgb(first), rgb(second), strict=True)
    return bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()
