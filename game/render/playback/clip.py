"""A clip: a stretch of time in which one figure does one thing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.battle.seen_events import SeenEvent
from game.level.grid import Tile
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.playback.effects import VisualEffect
from game.render.playback.resting import Heading
from game.render.stage import Figure, Pose
from game.rules.model.view import View

# In levels above a figure's feet.
CHEST, OVERHEAD = 1.4, 3.0
WHITE, WOUND, MENDING, GOLD = (245, 245, 245), (255, 112, 84), (140, 232, 214), (255, 214, 110)
SMOKE, DUST, MAGIC = (222, 220, 214), (206, 190, 160), (200, 170, 255)


@dataclass(frozen=True)
class Clip:
    view: View
    """What the HUD and the other figures show meanwhile."""
    seconds: float = 0.0
    actor: str | None = None
    animate: Callable[[Figure, float], Figure] | None = None
    heading: Heading | None = None
    """Where the actor faces from now on."""
    focus: tuple[Spot, ...] = ()
    """What the camera keeps in view. The last wins if it cannot show them all."""
    seen: SeenEvent | None = None
    """What is announced as the clip starts."""
    effects: tuple[VisualEffect, ...] = ()
    cue: str | None = None
    """The name of its sound."""


def over(view: View, tile: Tile, levels: float = 0.0) -> Spot:
    feet = standing_spot(view.board, tile)
    return feet._replace(z=feet.z + levels)


def posed(pose: Pose, first: float, last: float, figure: Figure, t: float) -> Figure:
    return replace(figure, pose=pose, phase=first + (last - first) * t)
