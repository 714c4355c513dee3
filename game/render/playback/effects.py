"""Short-lived things over the board. Their sizes are in pixels at zoom 1, unless they say otherwise."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from game.level.grid import Tile
from game.render.camera import Spot
from game.render.stage import Colour, Figure


class Projectile(Enum):
    """The missiles that are drawn with lines, and need no sheet."""

    BULLET = auto()
    ARROW = auto()
    STONE = auto()
    BOLT = auto()


@dataclass(frozen=True, kw_only=True)
class VisualEffect:
    seconds: float = 0.4
    delay: float = 0.0
    """From the start of its clip."""


@dataclass(frozen=True)
class Missile(VisualEffect):
    start: Spot
    end: Spot
    kind: Projectile | str
    """A name is that of its frames in the missiles sheet."""
    arc: float = 0.0
    """The levels that it rises by."""
    trail: Colour | None = None
    line: Colour | None = None
    """The colour of a rope that it trails."""


@dataclass(frozen=True)
class Line(VisualEffect):
    start: Spot
    end: Spot
    colour: Colour
    missile: str = ""
    """What is on its end."""


@dataclass(frozen=True)
class Burst(VisualEffect):
    """An animation from the bursts sheet."""

    at: Spot
    name: str
    size: float = 1.0


@dataclass(frozen=True)
class Sparks(VisualEffect):
    at: Spot
    colour: Colour
    radius: float = 34
    lift: float = 0
    """What they rise by; they fall if it is negative."""
    count: int = 12


@dataclass(frozen=True)
class Streaks(VisualEffect):
    """Lines that run from one spot to another."""

    start: Spot
    end: Spot
    colour: Colour
    count: int = 3


@dataclass(frozen=True)
class Ring(VisualEffect):
    """A level circle that grows or shrinks. Its radii are in tiles."""

    at: Spot
    colour: Colour
    radii: tuple[float, float]
    sweep: bool = False
    """Shows only an arc, which runs round it."""


@dataclass(frozen=True)
class Shards(VisualEffect):
    """A prop's own picture, flying apart."""

    at: Spot
    look: str


@dataclass(frozen=True)
class Coins(VisualEffect):
    """A fountain of coins."""

    at: Spot
    count: int


@dataclass(frozen=True)
class Token(VisualEffect):
    """An icon on a disc, which glides from one spot to another."""

    start: Spot
    end: Spot
    icon: str
    arc: float = 0.0
    """The levels that it rises by."""
    colour: Colour = (255, 214, 110)


@dataclass(frozen=True)
class FloatingText(VisualEffect):
    """Text that rises from a unit. The HUD draws it, since it has the typeface."""

    at: Spot
    text: str
    colour: Colour
    large: bool = False
    row: int = 0
    """How many newer words are under it."""
    unit: str | None = None
    """Whose it is. It goes wherever that unit does."""
    figure: Figure | None = None
    """That unit as it is in this frame, which the playback fills in."""
    seconds: float = field(default=1.3, kw_only=True)


@dataclass(frozen=True)
class Number(FloatingText):
    """What a blow or a cure did. It is written on the body, for over the head is on whoever stands behind."""


@dataclass(frozen=True)
class Puffs(VisualEffect):
    """A soft cloud of dust or smoke, which swells and thins as it drifts from one spot to another."""

    start: Spot
    end: Spot
    colour: Colour
    radius: float
    count: int


@dataclass(frozen=True)
class Flash(VisualEffect):
    """A star of light, at a muzzle or where a blow lands."""

    at: Spot
    colour: Colour
    radius: float


@dataclass(frozen=True)
class FollowThrough(VisualEffect):
    """A figure's motion that goes on under the next clips, so that nothing has to wait for it."""

    unit: str
    animate: Callable[[Figure, float], Figure]
    priority: int = 0
    """A unit has one at a time: the latest of those with the highest priority."""


@dataclass(frozen=True)
class Slowdown(VisualEffect):
    """Slows the clips and the other effects. At a rate of 0 it is the stop as a blow lands."""

    rate: float


@dataclass(frozen=True)
class Shake(VisualEffect):
    """Shakes the camera."""

    pixels: float


@dataclass(frozen=True)
class Framing(VisualEffect):
    """The camera goes to a spot, or with a unit, scales the picture, and comes back."""

    at: Spot
    scale: float
    unit: str | None = None
    ease: float = 0.25
    """The share of its life that it takes to get there."""


@dataclass(frozen=True)
class FogLifting(VisualEffect):
    """The fog goes in a widening circle."""

    centre: Tile


STILLS = {FloatingText: 0.5, Number: 0.5, Burst: 0.4, Ring: 0.8, Token: 1.0}
"""The point in its life at which an effect is held, when motion is reduced."""
REAL_TIME = FloatingText | Slowdown | Shake | Framing
"""Those that a slowdown does not slow."""
AWAITED = FollowThrough | Slowdown | Shake | Framing | FogLifting
"""Those that move the picture itself. The playback is busy until they end, and a skip ends them."""
DECORATIONS = Sparks | Streaks | Shards | Coins | Puffs | Flash | Slowdown | Shake | Framing | FogLifting
"""Those that tell nothing, which reduced motion leaves out."""
