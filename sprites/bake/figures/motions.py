"""The stances of every pose, for anyone on two legs."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from game.render.stage import Pose
from sprites.bake.figures.rig import Stance, Triple, blended
from sprites.bake.figures.styles import Style

RUNGS = 0.2
"""How far in front of a climber the ladder is."""


def cycle(frames: int) -> list[float]:
    return [math.tau * n / frames for n in range(frames)]


def _moved(point: Triple, x: float = 0, y: float = 0, z: float = 0) -> Triple:
    return point[0] + x, point[1] + y, point[2] + z


def _breathing(style: Style, angle: float) -> Stance:
    ready = style.ready
    sink, lag = 0.5 - 0.5 * math.cos(angle), math.sin(angle)
    sway = 0.012 * lag * style.empty_handed
    return replace(
        ready,
        hips=_moved(ready.hips, z=-0.018 * sink),
        lean=ready.lean + 1.5 * sink,
        hand=_moved(ready.hand, x=sway),
        off_hand=_moved(ready.off_hand, x=sway),
        weapon=_moved(ready.weapon, x=1.3 * lag),
        off_item=_moved(ready.off_item, x=2 * lag * style.off_handed),
        flare=ready.flare + 2 + 2.5 * lag,
    )


def _striding(ready: Stance, angle: float) -> Stance:
    swing, lift = math.cos(angle), math.sin(angle)
    free = 1 if ready.grip is None else 0.25
    return replace(
        ready,
        hips=(0.01, 0, 0.435 + 0.04 * abs(lift)),
        lean=ready.lean + 9,
        twist=ready.twist * (1 - 0.7 * free) + 11 * swing,
        right_foot=(0.22 * swing - 0.02, 0.09, 0.15 * max(-math.sin(angle + 0.5), 0)),
        left_foot=(-0.22 * swing - 0.02, -0.09, 0.15 * max(math.sin(angle + 0.5), 0)),
        hand=_moved(ready.hand, x=-0.1 * swing * free),
        weapon=_moved(ready.weapon, x=8 + 5 * swing * free),
        off_hand=_moved(ready.off_hand, x=0.11 * swing - 0.04),
        flare=14 + 6 * math.cos(2 * angle),
    )


def _climbing(angle: float) -> Stance:
    pull = math.cos(angle + math.pi / 4) * 1.2
    drawing_back = 0.03 * math.sin(angle + math.pi / 4)
    return Stance(
        hips=(-0.06, 0.02 * pull, 0.5),
        lean=5,
        twist=-9 * pull,
        nod=-26,
        right_foot=(RUNGS - 0.09 + drawing_back, 0.1, 0.12 - 0.12 * pull),
        left_foot=(RUNGS - 0.09 - drawing_back, -0.1, 0.12 + 0.12 * pull),
        hand=(RUNGS + 0.03 - drawing_back, 0.19, 0.17 + 0.17 * pull),
        off_hand=(RUNGS + 0.03 + drawing_back, -0.19, 0.17 - 0.17 * pull),
        stowed=True,
    )


def _arms_wide(ready: Stance, height: float) -> Stance:
    return replace(
        ready,
        twist=0,
        grip=None,
        hand=(0.08, 0.4, height),
        weapon=(30, 90, 0),
        off_hand=(0.08, -0.4, height),
        off_item=(0, -55, 0),
    )


def _jump(style: Style) -> list[Stance]:
    rising = replace(_arms_wide(style.ready, 0.06), hips=(0, 0, 0.52), lean=12, flare=12)
    falling = replace(_arms_wide(style.ready, 0.14), hips=(0, 0, 0.49), lean=4, flare=38)
    return [
        replace(rising, left_foot=(0.17, -0.1, 0.24), right_foot=(-0.22, 0.1, 0.08)),
        replace(falling, left_foot=(0.14, -0.12, 0.05), right_foot=(-0.05, 0.12, 0.14)),
    ]


def _cast(style: Style) -> list[Stance]:
    raised = replace(
        style.ready,
        lean=-8,
        twist=8,
        nod=-24,
        grip=None,
        hand=(0.14, 0.34, 0.06),
        weapon=(12, 50, 20),
        off_hand=(-0.02, -0.33, 0.36),
        off_item=(0, -70, 0),
        flare=18,
    )
    return [
        blended(style.ready, raised, 0.5),
        replace(raised, casting=True),
        blended(style.ready, raised, 0.75),
    ]


def _reeling(ready: Stance) -> Stance:
    return replace(
        _arms_wide(ready, -0.04),
        hips=(-0.07, 0, 0.44),
        lean=-22,
        twist=-12,
        nod=-34,
        left_foot=(0.17, -0.12, 0.05),
        flare=8,
    )


def _crouch(style: Style) -> list[Stance]:
    ready = style.ready
    return [
        replace(
            ready,
            hips=(-0.08, 0, 0.23),
            lean=24,
            nod=2,
            left_foot=(0.14, -0.13, 0),
            right_foot=(-0.24, 0.12, 0.03),
            hand=_moved(ready.hand, y=-0.04, z=0.06),
            off_hand=(0.25, -0.1, -0.03),
            off_item=(0, -10, 0),
            flare=-10,
        )
    ]


_FACE_DOWN = Stance(
    hips=(-0.12, 0, 0.13),
    recline=86,
    lean=-17,
    nod=-72,
    right_foot=(-0.52, 0.13, 0.05),
    left_foot=(-0.42, -0.19, 0.05),
    hand=(0.2, 0.27, -0.17),
    weapon=(89, -62, 90),
    off_hand=(0.2, -0.25, -0.17),
    off_item=(-80, 0, 0),
    flare=-14,
)
_FALLEN = Stance(
    hips=(0.12, 0, 0.11),
    recline=-90,
    lean=2,
    nod=8,
    glance=38,
    lifeless=True,
    right_foot=(0.52, 0.17, 0),
    left_foot=(0.43, -0.15, 0),
    hand=(0.1, 0.42, -0.06),
    weapon=(90, -8, 90),
    off_hand=(-0.08, -0.42, -0.06),
    off_item=(-88, -20, 0),
    flare=-16,
)


def _death(style: Style) -> list[Stance]:
    struck = _reeling(style.ready)
    buckling = replace(struck, hips=(-0.04, 0, 0.3), recline=-22, lean=-10, nod=-12, weapon=(48, 50, 30))
    landing = replace(
        blended(buckling, _FALLEN, 0.7), right_foot=(0.42, 0.15, 0.13), left_foot=(0.36, -0.13, 0.2)
    )
    return [struck, buckling, landing, _FALLEN]


MOTIONS: Mapping[Pose, Callable[[Style], list[Stance]]] = {
    Pose.IDLE: lambda style: [_breathing(style, angle) for angle in cycle(4)],
    Pose.WALK: lambda style: [_striding(style.ready, angle) for angle in cycle(6)],
    Pose.CLIMB: lambda _: [_climbing(angle) for angle in cycle(4)],
    Pose.JUMP: _jump,
    Pose.ATTACK: Style.attack,
    Pose.CAST: _cast,
    Pose.HIT: lambda style: [_reeling(style.ready), blended(_reeling(style.ready), style.ready, 0.55)],
    Pose.CROUCH: _crouch,
    Pose.PRONE: lambda _: [_FACE_DOWN],
    Pose.DEATH: _death,
}
