"""A look that goes on four legs or eight: a body, a head, a tail and legs that find the ground."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.render.stage import Pose
from sprites.bake.figures.frames import Bust
from sprites.bake.figures.motions import RUNGS, cycle
from sprites.bake.figures.rig import Triple, joint
from sprites.bake.material import Finish
from sprites.bake.shapes import Model, ball, limb, place
from sprites.bake.space import Matrix, carry, scale, shift, spin, vector


class Leg(NamedTuple):
    """One of a pair, on the right."""

    root: Triple
    """From the middle of the body."""
    foot: tuple[float, float]
    bone: float
    bend: Triple
    radii: Triple
    """At the root, the knee and the foot."""
    upper: Finish
    lower: Finish
    paw: float = 0.0


@dataclass(frozen=True)
class Posture:
    surge: float = 0
    stand: float = 1
    """The body's height, as a share of the usual."""
    rear: float = 0
    """How far the front is pitched up."""
    nod: float = 0
    gape: float = 0
    wag: float = 0
    stride: float | None = None
    """Where in the walking cycle it is."""
    fore: Triple = (0, 0, 0)
    hind: Triple = (0, 0, 0)
    """How far the foremost and hindmost feet are from their places."""
    climbing: bool = False
    keel: float = 0
    """How far it has fallen over, from 0 to 1."""


_STRUCK = Posture(surge=-0.08, rear=14, nod=-18, gape=26, wag=25, fore=(-0.02, 0, 0.08))
_HOWL = Posture(stand=0.95, rear=20, nod=-32, gape=30)
POSTURES: Mapping[Pose, Sequence[Posture]] = {
    Pose.IDLE: [
        Posture(
            stand=0.98 + 0.02 * math.cos(a),
            nod=2 * math.sin(a),
            gape=9 - 5 * math.cos(a),
            wag=12 * math.sin(a),
        )
        for a in cycle(4)
    ],
    Pose.WALK: [
        Posture(
            stand=0.95 + 0.04 * math.cos(2 * a),
            rear=3 * math.sin(a),
            nod=6,
            gape=12,
            wag=14 * math.cos(a),
            stride=a,
        )
        for a in cycle(6)
    ],
    Pose.CLIMB: [
        Posture(stand=0.72, nod=20, wag=18 * math.cos(a), stride=a + 0.7, climbing=True) for a in cycle(4)
    ],
    Pose.JUMP: [
        Posture(stand=1.2, rear=18, gape=14, fore=(0.16, 0, 0.26), hind=(-0.14, 0, 0.03)),
        Posture(stand=1.2, rear=-14, nod=-12, fore=(0.12, 0, 0.04), hind=(-0.12, 0, 0.24)),
    ],
    Pose.ATTACK: [
        Posture(surge=-0.05, stand=0.88, rear=-4, gape=14),
        Posture(surge=-0.1, stand=0.76, rear=-8, nod=-8, gape=26, wag=20),
        Posture(surge=0.14, stand=1.16, rear=18, nod=8, gape=44, fore=(0.3, 0, 0.27)),
        Posture(surge=0.16, stand=0.94, rear=-5, nod=14, wag=-20, fore=(0.2, 0, 0)),
        Posture(surge=0.06, nod=6, gape=8, fore=(0.06, 0, 0.04)),
    ],
    Pose.CAST: [replace(_HOWL, rear=9, nod=-14, gape=12), _HOWL, replace(_HOWL, rear=14, gape=20)],
    Pose.HIT: [_STRUCK, Posture(surge=-0.04, stand=0.9, rear=5, nod=-6, gape=12)],
    Pose.CROUCH: [Posture(stand=0.64, rear=-5, nod=6, fore=(0.08, 0.02, 0))],
    Pose.PRONE: [Posture(stand=0.46, nod=16, fore=(0.18, 0.08, 0), hind=(-0.16, 0.08, 0))],
    Pose.DEATH: [_STRUCK, *(Posture(gape=20, nod=14 * keel, keel=keel) for keel in (0.3, 0.75, 1))],
}


@dataclass(frozen=True)
class Beast:
    height: float
    """Of the middle of its body."""
    body: Model
    neck: Triple
    head: Model
    """About the end of the neck."""
    jaw: Model
    """About the same point, which it hinges on."""
    rump: Triple
    tail: Model
    legs: Sequence[Leg]
    """From front to back."""
    size: float = 1.0
    dies_at: float = 86
    """How far it rolls when it dies."""
    portrait_span: float = 0.62

    def _leg(self, index: int, side: int, body: Matrix, posture: Posture) -> Model:
        leg, mirror = self.legs[index], vector((1, side, 1))
        offsets = {0: posture.fore, len(self.legs) - 1: posture.hind}
        foot = (vector((*leg.foot, leg.radii[2])) + offsets.get(index, (0, 0, 0))) * mirror
        if posture.stride is not None:
            angle = posture.stride + math.pi * (index + (side > 0))
            foot += (0.13 * math.cos(angle), 0, 0.09 * max(-math.sin(angle), 0))
        root = carry(body, mirror * leg.root)
        foot += (root - (0, 0, leg.bone * 1.2) - foot) * posture.keel * 0.6
        knee = joint(root, foot, leg.bone, mirror * leg.bend)
        thigh, shin, toe = leg.radii
        parts = [limb(root, knee, thigh, shin, leg.upper), limb(knee, foot, shin, toe, leg.lower)]
        if leg.paw:
            parts.append(
                ball(
                    foot + vector((leg.paw * 0.4, 0, 0)), (leg.paw * 1.3, leg.paw, leg.paw * 0.75), leg.lower
                )
            )
        return parts

    def _frames(self, posture: Posture) -> tuple[Matrix, Matrix]:
        body = shift(posture.surge, 0, self.height * posture.stand) @ spin(pitch=-posture.rear)
        return body, body @ shift(*self.neck) @ spin(pitch=posture.nod - 6)

    def posed(self, posture: Posture) -> Model:
        body, head = self._frames(posture)
        model = [
            *place(self.body, body),
            *place(self.head, head),
            *place(self.jaw, head @ spin(pitch=posture.gape)),
            *place(self.tail, body @ shift(*self.rump) @ spin(yaw=posture.wag)),
            *(
                part
                for n in range(len(self.legs))
                for side in (1, -1)
                for part in self._leg(n, side, body, posture)
            ),
        ]
        resting = self.height + (0.16 - self.height) * posture.keel
        whole = shift(z=resting) @ spin(roll=-self.dies_at * posture.keel) @ shift(z=-self.height)
        whole = scale(self.size) @ whole
        return place(model, shift(RUNGS, 0, 0.62) @ spin(pitch=-88) @ whole if posture.climbing else whole)

    def models(self, pose: Pose, facing: int) -> list[Model]:
        return [self.posed(posture) for posture in POSTURES[pose]]

    def bust(self) -> Bust:
        posture = Posture(nod=10, gape=14)
        centre = carry(scale(self.size) @ self._frames(posture)[1], (0.07, 0, 0.02))
        return Bust(self.posed(posture), centre, self.portrait_span * self.size)
