"""What a fall adds to its motion, in proportion to its height."""

from dataclasses import replace
from functools import partial
from math import cos, pi, sin, tau

from game.level.board import MAX_HEIGHT
from game.render.camera import Spot
from game.render.playback import effects as fx
from game.render.playback.clip import CHEST, DUST, WHITE, Clip, over, raised
from game.render.playback.motion import between, fall_seconds
from game.render.stage import Figure, Pose
from game.rules.model.units import Unit
from game.rules.model.view import View

LONG_FALL = 2
"""From this many levels the camera goes down with the one who falls, who lands flat."""
GRIT = (112, 100, 88)


def falling(name: str, top: Spot, foot: Spot, levels: int, seconds: float) -> tuple[fx.VisualEffect, ...]:
    """Return the effects of a clip that lasts so many seconds, and ends as the unit lands."""
    edge, drop = between(top, foot, 0.5)._replace(z=top.z), min(fall_seconds(levels), seconds)
    shown: list[fx.VisualEffect] = [
        fx.Puffs(edge, edge, DUST, 22, 4, seconds=0.6, delay=0.08),
        fx.Sparks(edge, GRIT, 18, -48 * levels, 7, seconds=drop + 0.1, delay=0.12),
    ]
    if levels >= LONG_FALL:
        shown += [
            fx.Framing(raised(top, CHEST), 1 + 0.1 * levels, name, seconds=seconds + 0.35 + 0.15 * levels),
            fx.Streaks(
                raised(edge, 2), raised(foot, 2), WHITE, seconds=0.6 * drop, delay=seconds - 0.45 * drop
            ),
        ]
    return tuple(shown)


def landing(view: View, unit: Unit, levels: int, hurts: bool) -> Clip:
    weight, foot = levels / MAX_HEIGHT, over(view, unit.tile)
    if not hurts:
        return Clip(view, effects=(fx.Puffs(foot, foot, DUST, 30, 5, seconds=0.6),), cue="land")
    shown: list[fx.VisualEffect] = [
        fx.Slowdown(0, seconds=0.04 * levels),
        fx.Shake(4 + 20 * weight, seconds=0.3 + 0.3 * weight),
        fx.Sparks(foot, GRIT, 50 + 90 * weight, 30, 6 * levels, seconds=0.6),
    ]
    for puff in range(3 * levels + 2):
        angle, out = tau * puff / (3 * levels + 2), 0.8 + weight * (0.9 + 0.3 * (puff % 2))
        end = Spot(foot.x + out * cos(angle), foot.y + out * sin(angle), foot.z)
        shown.append(fx.Puffs(between(foot, end, 0.55), end, DUST, 26 + 22 * weight, 2, seconds=0.6 + weight))
    if levels < LONG_FALL:
        return Clip(view, effects=tuple(shown), cue="land")
    shown += [
        fx.Flash(foot, WHITE, 60 * weight, seconds=0.08),
        fx.Ring(foot, WHITE, (0.4, 0.6 + 1.6 * weight), seconds=0.4),
        fx.FollowThrough(unit.name, partial(_sprawled, weight), 1, seconds=0.4 + 0.5 * weight),
    ]
    return Clip(view, effects=tuple(shown), cue="crush")


def _sprawled(weight: float, figure: Figure, t: float) -> Figure:
    """Land flat, bounce once, and get up."""
    at = raised(figure.at, 0.45 * weight * sin(pi * min(t / 0.3, 1)))
    rising = t > 0.8 and figure.pose is not Pose.PRONE
    return replace(figure, at=at, pose=Pose.CROUCH if rising else Pose.PRONE, phase=0.0)
