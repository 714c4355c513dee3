"""A look with no bones. It squashes and leans where a beast would crouch and lunge."""

import math

from game.render.stage import Pose
from sprites.bake.figures import paints as p
from sprites.bake.figures.beast import POSTURES, Posture
from sprites.bake.figures.frames import Bust
from sprites.bake.figures.motions import RUNGS
from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import polar
from sprites.bake.shapes import Model, ball, box, limb, mirrored, place
from sprites.bake.space import scale, shift, spin, vector

OOZE = Material("58a030", "b4e04c", Pattern.TOP, amount=0.55, softness=0.5, gloss=1, glow=0.25)
HEIGHT = 0.42
"""Of its face."""
BLISTERS = ((35, 0.045), (135, 0.08), (170, 0.06), (300, 0.075))
"""The bearing and radius of each."""


class Slime:
    def posed(self, posture: Posture) -> Model:
        wave = 0 if posture.stride is None else math.sin(posture.stride)
        tall = posture.stand**1.5 * (1 + 0.12 * wave) * (1 - 0.8 * posture.keel)
        wide = min(tall**-0.35, 1.3)
        top = vector((2 * posture.surge - posture.rear / 250 + 0.04, posture.wag / 500, HEIGHT * tall))
        maw = ball(top + vector((0.24, 0, -0.07)), (0.13, 0.14, 0.025 + posture.gape / 450), "5a1420")
        body = [
            ball((0, 0, 0.05), (0.38 * wide, 0.36 * wide, 0.24 * tall), OOZE),
            ball(top, (0.25, 0.26, 0.24 * min(tall, 1)), OOZE).painted(maw),
            ball(top * (0.3, 1, 0.8) - (0.2, 0.08, 0), (0.18, 0.18, 0.17 * min(tall, 1)), OOZE),
            *(
                ball(
                    polar(72 * n + 20, (0.38 + 0.04 * wave * (-1) ** n) * wide, 0.02),
                    (0.11, 0.11, 0.06),
                    OOZE,
                )
                for n in range(5)
            ),
        ]
        if (lash := posture.fore[0]) > 0.1:
            body.append(
                limb(top * (1, 1, 0.5), (0.3 + 1.5 * lash, 0, 0.1 + posture.fore[2]), 0.12, 0.07, OOZE)
            )
        eye = ball((0.185, 0.105, 0.11 * tall), 0.068, p.ORANGE).painted(
            ball((0.245, 0.12, 0.125 * tall), (0.03, 0.018, 0.045), p.BLACK)
        )
        lid = box((0.185, 0.105, 0.11 * tall + 0.085), (0.1, 0.1, 0.05), "3c7424").turned(roll=-28)
        blisters = [ball(polar(b, 0.29 * wide, 0.2 * tall), r, OOZE) for b, r in BLISTERS]
        sockets = mirrored(ball((0.08, 0.036, 0.01), 0.03, p.BLACK))
        swallowed = [
            ball((0, 0, 0), 0.09, p.BONE)
            .painted(*sockets)
            .placed(shift(0, 0.32 * wide, 0.16 * tall) @ spin(pitch=-25, yaw=70)),
            limb((-0.15, -0.15, 0.1), (-0.34, -0.3, 0.42 * tall), 0.024, 0.024, p.BONE),
            *(ball((-0.34 + x, -0.3 - x, 0.44 * tall), 0.04, p.BONE) for x in (-0.022, 0.022)),
        ]
        eyes = place(mirrored(eye.painted(lid)), shift(*top)) if posture.keel < 1 else []
        model = [*(part.soft(0.1) for part in body), *eyes, *blisters, *swallowed]
        if posture.climbing:
            return place(model, shift(RUNGS, 0, 0.55) @ spin(pitch=-88) @ scale(1.1, 1, 0.85))
        return model

    def models(self, pose: Pose, facing: int) -> list[Model]:
        return [self.posed(posture) for posture in POSTURES[pose]]

    def bust(self) -> Bust:
        return Bust(self.posed(Posture(gape=16)), vector((0.08, 0, HEIGHT)), 0.82)
