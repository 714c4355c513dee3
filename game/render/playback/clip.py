"""A clip: a stretch of time in which some figures and props each do one thing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeVar

from game.battle.seen_events import SeenEvent
from game.content.abilities import Tint
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.playback.effects import FloatingText, Line, Number, VisualEffect
from game.render.stage import Colour, Figure, NewRoom, Pose, PropFigure
from game.rules.model.units import Unit
from game.rules.model.view import View

Moved = TypeVar("Moved", Figure, PropFigure)

# In levels above a figure's feet.
CHEST, OVERHEAD, BOSS_EXTRA = 1.4, 3.0, 1.0
WHITE, WOUND, MENDING, GOLD = (245, 245, 245), (255, 112, 84), (140, 232, 214), (255, 214, 110)
SMOKE, DUST, MAGIC = (222, 220, 214), (206, 190, 160), (200, 170, 255)
TINTS: Mapping[Tint | None, Colour] = {
    Tint.WHITE: WHITE,
    Tint.GOLD: GOLD,
    Tint.RED: (255, 84, 64),
    Tint.GREEN: (140, 240, 150),
    Tint.BLUE: (110, 196, 255),
    Tint.VIOLET: MAGIC,
}


@dataclass(frozen=True)
class Motion(Generic[Moved]):
    animate: Callable[[Moved, float], Moved]
    """Given the figure or prop at rest, and a time from 0 to 1."""
    gesture: bool = False
    """Whether it is only for show. Reduced motion then keeps it in its place."""
    span: tuple[float, float] = (0.0, 1.0)
    """The part of it that this clip plays."""

    def at(self, resting: Moved, t: float) -> Moved:
        first, last = self.span
        return self.animate(resting, first + (last - first) * t)


class Tow(NamedTuple):
    """A line whose far end is tied to a unit, wherever that goes."""

    line: Line
    unit: str


@dataclass(frozen=True)
class Clip:
    view: View
    """What the HUD and the other figures show meanwhile."""
    seconds: float = 0.0
    figures: Mapping[str, Motion[Figure]] = field(default_factory=dict)
    props: Mapping[int, Motion[PropFigure]] = field(default_factory=dict)
    focus: tuple[Spot, ...] = ()
    """What the camera keeps in view. The last wins if it cannot show them all."""
    seen: SeenEvent | None = None
    """What is announced as the clip starts."""
    effects: tuple[VisualEffect, ...] = ()
    cue: str | None = None
    """The name of its sound."""
    tow: Tow | None = None
    new_room: Callable[[float], NewRoom] | None = None
    """Given a time from 0 to 1."""
    for_show: bool = False
    """Whether reduced motion leaves it out."""


def over(view: View, tile: Tile, levels: float = 0.0) -> Spot:
    return raised(standing_spot(view.board, tile), levels)


def overhead(view: View, unit: Unit) -> Spot:
    return over(view, unit.tile, OVERHEAD + BOSS_EXTRA * unit.profile.boss)


def text_over(view: View, unit: Unit, text: str, colour: Colour, seconds: float = 1.3) -> FloatingText:
    return FloatingText(overhead(view, unit), text, colour, unit=unit.name, seconds=seconds)


def number_on(view: View, unit: Unit, text: str, colour: Colour) -> Number:
    return Number(over(view, unit.tile, CHEST), text, colour, unit=unit.name, seconds=1.0)


def raised(spot: Spot, levels: float) -> Spot:
    return spot._replace(z=spot.z + levels)


def posed(pose: Pose, first: float, last: float, figure: Figure, t: float) -> Figure:
    return replace(figure, pose=pose, phase=first + (last - first) * t)
