"""What a figure does with its body as it uses an ability. It faces its target, and keeps to its tile."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import atan2, cos, hypot, pi, sin, tau
from typing import NamedTuple

from game.content.abilities import Animation
from game.render.camera import Spot
from game.render.playback.clip import posed
from game.render.stage import Figure, Pose

Animate = Callable[[Figure, float], Figure]


class Gesture(NamedTuple):
    """The wind-up leads to the moment at which the blow lands or the missile leaves."""

    wind_up: Animate
    wind_up_seconds: float
    follow: Animate
    follow_seconds: float


def shifted(figure: Figure, forward: float = 0.0, up: float = 0.0) -> Figure:
    (x, y, z), (dx, dy) = figure.at, figure.heading
    share = forward / (hypot(dx, dy) or 1)
    figure = replace(figure, at=Spot(x + dx * share, y + dy * share, z + up))
    # A jump leaves its ring on the ground.
    return replace(figure, pose=Pose.JUMP, step=((round(x), round(y)),) * 2) if up > 0 else figure


def _turned(figure: Figure, turns: float) -> Figure:
    angle = atan2(figure.heading[1], figure.heading[0]) + tau * turns
    return replace(figure, heading=(cos(angle), sin(angle)))


def _part(pose: Pose, first: float, last: float, start: float = 0.0, end: float = 0.0) -> Animate:
    """Play part of a pose, sliding between two distances ahead."""
    return lambda figure, t: shifted(posed(pose, first, last, figure, t), start + (end - start) * t)


def _charge(figure: Figure, t: float) -> Figure:
    back, rush = min(t / 0.7, 1), max(t - 0.7, 0) / 0.3
    crouched = replace(figure, pose=Pose.CROUCH) if t < 0.7 else posed(Pose.ATTACK, 0.3, 0.55, figure, rush)
    return shifted(crouched, -0.25 * sin(back * pi / 2) + 0.7 * rush)


def _hop(forward: float, height: float) -> Animate:
    def hop(figure: Figure, t: float) -> Figure:
        if t < 0.3:
            return replace(figure, pose=Pose.CROUCH)
        air = (t - 0.3) / 0.7
        return shifted(replace(figure, phase=air), forward * air, height * sin(pi * air**1.4))

    return hop


def _whirl(figure: Figure, t: float) -> Figure:
    return _turned(replace(figure, pose=Pose.ATTACK, phase=0.5), t)


def _toil(figure: Figure, t: float) -> Figure:
    """Stoop and rise twice, and end stooped."""
    return shifted(replace(figure, pose=Pose.IDLE if int(t * 5) % 2 else Pose.CROUCH), 0.22 * min(t * 5, 1))


def lean_back(figure: Figure, t: float) -> Figure:
    return shifted(replace(figure, pose=Pose.HIT, phase=0.0), -0.2 * sin(pi * min(t * 0.7 + 0.15, 1)))


def look_about(figure: Figure, t: float) -> Figure:
    return _turned(replace(figure, pose=Pose.ATTACK, phase=0.2), 0.14 * sin(tau * t))


_RAISE, _LOWER = _part(Pose.CAST, 0, 0.4), _part(Pose.CAST, 0.4, 1)
GESTURES: Mapping[Animation, Gesture] = {
    Animation.STRIKE: Gesture(
        lambda figure, t: shifted(posed(Pose.ATTACK, 0, 0.55, figure, t), 0.22 * t**4),
        0.3,
        _part(Pose.ATTACK, 0.55, 1, 0.22),
        0.14,
    ),
    Animation.SHOOT: Gesture(_part(Pose.ATTACK, 0, 0.4), 0.22, _part(Pose.ATTACK, 0.4, 1), 0.2),
    Animation.THROW: Gesture(_part(Pose.HIT, 1, 0, 0, -0.15), 0.22, _part(Pose.CAST, 0.4, 1, 0.15), 0.2),
    Animation.BOLT: Gesture(_RAISE, 0.22, _LOWER, 0.2),
    Animation.CAST: Gesture(_RAISE, 0.2, _LOWER, 0.35),
    Animation.LUNGE: Gesture(_charge, 0.4, _part(Pose.ATTACK, 0.55, 1, 0.45), 0.16),
    Animation.LEAP: Gesture(_hop(0.45, 1.5), 0.55, _part(Pose.ATTACK, 0.45, 1, 0.45), 0.16),
    Animation.HAUL: Gesture(_part(Pose.ATTACK, 0, 0.55, 0, 0.2), 0.25, _part(Pose.ATTACK, 0.55, 1, 0.2), 0.3),
    Animation.SPIN: Gesture(_whirl, 0.45, _part(Pose.ATTACK, 0.55, 1), 0.14),
    Animation.STAMP: Gesture(_hop(0.15, 0.9), 0.45, _part(Pose.CROUCH, 0, 1, 0.15), 0.18),
    Animation.WORK: Gesture(_toil, 0.55, _part(Pose.CROUCH, 0, 1, 0.22), 0.16),
    Animation.BRACE: Gesture(
        _part(Pose.ATTACK, 0, 0.55, 0, -0.15), 0.25, _part(Pose.CROUCH, 0, 1, -0.15), 0.25
    ),
    Animation.POINT: Gesture(_RAISE, 0.2, _part(Pose.ATTACK, 0.45, 0.55, 0.1), 0.3),
}
