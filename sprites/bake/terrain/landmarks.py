"""What moves on a sea stack and a hot spring."""

import math

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.camera import LEVEL
from game.render.terrain.landmarks import FRAMES, SHEET, VARIANTS
from sprites.bake.material import Material, Pattern
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, cone, crag, limb, mirrored, place, torus
from sprites.bake.sheet import write_sheet
from sprites.bake.space import scale, shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import Field, chance_for, finished, noise, ramp, rough_noise, smooth

WHITE = Material("ffffff", glow=0.35)
GREY = Material("b4c0d0", glow=0.2)
TWIGS = Material("b08a50", "6f4f2c", frequency=30)
ROOST = Material("8a867e", "e8e6da", Pattern.NOISE, amount=0.25, frequency=(9, 9, 3), grain=0.15)


def _gull(flap: float | None) -> Model:
    """A gull facing +x, with its wings folded or `flap` of the way up."""
    rise = 0.0 if flap is not None else 0.07
    body = [
        ball((0, 0, 0), (0.12, 0.052, 0.052), WHITE),
        limb((0.06, 0, 0), (0.115, 0, 0.015 + rise), 0.038, 0.036, WHITE),
        cone((0.14, 0, 0.015 + rise), (0.2, 0, 0.005 + rise), 0.016, 0.004, "f5b030"),
        limb((-0.08, 0, 0), (-0.18, 0, 0.01), 0.03, 0.014, WHITE),
    ]
    if flap is None:
        return body + mirrored(ball((-0.04, 0.035, 0.02), (0.12, 0.026, 0.036), GREY))
    elbow, tip = (0.03, 0.17, 0.05 + 0.07 * flap), (-0.06, 0.38, 0.02 + 0.2 * flap)
    hand = limb(elbow, tip, 0.038, 0.01, WHITE).painted(ball(tip, 0.07, "30343f"))
    return body + mirrored(limb((0, 0.03, 0.01), elbow, 0.042, 0.038, WHITE), hand)


def _perch(variant: int) -> Model:
    if variant == 0:
        eggs = [
            ball((x, y, 0.08), 0.045, Material("d8f0e8", gloss=0.4))
            for x, y in ((0.1, 0.05), (0.03, 0.11), (0.02, 0.02))
        ]
        nest = [
            torus((0.05, 0.05, 0.05), 0.17, 0.06, TWIGS).rough(0.025, 28),
            ball((0.05, 0.05, 0), (0.17, 0.17, 0.05), TWIGS),
        ]
        return nest + eggs + place(_gull(None), shift(-0.2, 0.27, 0.08) @ spin(yaw=-30) @ scale(1.2))
    height = 0.2 + 0.13 * variant
    rocks = [
        crag((-0.05, -0.05, 0.03), (0.42, 0.4, height), ROOST, variant),
        crag((0.24, 0.2, 0), 0.19, ROOST, 7 + variant),
    ]
    return rocks + place(
        _gull(None), shift(-0.05, -0.05, height + 0.03) @ spin(yaw=170 * variant - 40) @ scale(1.2)
    )


def _flying(variant: int, phase: float) -> Sprite:
    """A gull that hangs in the wind beside the stack."""
    swing = math.tau * (phase + variant / VARIANTS)
    x, y, z = ((-0.6, 0.7, 1.15), (0.75, -0.6, 0.9), (0, -0.3, 1.7))[variant]
    spot = shift(x + 0.04 * math.cos(swing), y, z + 0.04 * math.sin(swing))
    return render(
        place(_gull(math.sin(2 * swing)), spot @ spin(roll=8 * math.cos(swing), yaw=20 + 35 * variant)),
        outline=0.7,
    )


def _white(alpha: Field, anchor: tuple[int, int]) -> Sprite:
    return finished(np.ones((*alpha.shape, 3)), 1, anchor, alpha * (alpha > 0.025)).trimmed()


def _steam(variant: int, phase: float) -> Sprite:
    size, anchor = (160, 112), (56, 148)
    down, across = np.mgrid[: size[0], : size[1]]
    up = (anchor[1] - down) / anchor[1]
    billows = np.roll(
        rough_noise(chance_for(f"steam{variant}"), (64, size[1]), 7, 7, 3), -round(phase * 64), 0
    )
    sway = 9 * up * np.sin(up * 7 - phase * math.tau + variant * 2) + 14 * up**2
    column = np.exp(-(((across - anchor[0] - sway + 6) / (17 + 14 * up)) ** 2))
    density = column * smooth(up, -0.08, 0.3) * smooth(up, 1, 0.3) * (1 + 0.38 * billows[down % 64, across])
    return _white(smooth(density, 0.08, 1.3) * 0.66, anchor)


def _spray(variant: int, phase: float) -> Sprite:
    """A wave that bursts, and the foam that it leaves."""
    size, anchor, chance = (112, 128), (64, 84), chance_for(f"spray{variant}")
    down, across = np.mgrid[: size[0], : size[1]]
    x, y, age = across - anchor[0], down - anchor[1], (phase + variant / VARIANTS) % 1
    lace = np.abs(noise(chance, size, 4.5, 2.2))
    pool = (
        smooth(np.hypot(x, 2.1 * y), 46 + 18 * age, 22) * (1 - 0.5 * age) * (0.6 + 0.4 * smooth(age, 0, 0.15))
    )
    alpha = smooth(pool * 1.5 - lace, -0.2, 0.5) * smooth(pool, 0, 0.4) * 0.85
    flight = min(age / 0.7, 1)
    plume = smooth(np.hypot(x / 24, (y + 20 * math.sin(flight * math.pi)) / 26), 1.2, 0)
    alpha = np.maximum(alpha, np.clip(plume * (0.8 - 0.2 * lace), 0, 1) * math.sin(flight * math.pi))
    for aside, high, radius in chance.uniform((-1, 0.1, 0.9), (1, 1, 2.6), (110, 3)):
        drop = np.hypot(
            x - aside * (14 + 18 * flight), y + high * (1.15 - abs(aside)) * 230 * flight * (1 - flight)
        )
        alpha = np.maximum(
            alpha, smooth(radius * (1.25 - high * 0.7) - drop, -0.6, 0.6) * math.sin(flight * math.pi) ** 0.5
        )
    return _white(alpha, anchor)


def _trickle(side: int, levels: int, phase: float) -> Sprite:
    """Water running down the wall behind a tile, anchored on that tile."""
    height = levels * LEVEL + 64
    anchor = (64, height - 16)
    down, across = np.mgrid[:height, :128]
    x = (across - anchor[0]) * (1 if side else -1) - 28
    foot = down - anchor[1] + 12 - x / 2
    fallen = foot + levels * LEVEL
    chance = chance_for("trickle")
    streaks = np.roll(noise(chance, (48, 128), 1.1, 5), round(phase * 96), 0)[down % 48, across]
    sheet = (
        smooth(np.abs(x) + 2.2 * noise(chance, (1, 128), 1.5) - fallen * 0.04, 12, 9)
        * smooth(fallen, -12, -4)
        * (foot < 0)
    )
    splash = smooth(np.hypot(x + 3, 2.4 * foot) + 2.5 * streaks, 21, 13)
    colour = ramp(0.5 * streaks + 0.9 * splash, "4fc3d8", "a8ecf0", "ffffff") * (1 if side else 0.9)
    return finished(colour, 1, anchor, np.maximum(sheet * 0.88, splash * 0.85)).trimmed()


def bake_landmarks() -> None:
    frames = {f"perch/{variant}": render(_perch(variant)) for variant in range(VARIANTS)}
    for frame in range(FRAMES):
        phase = frame / FRAMES
        for name, draw in (("gull", _flying), ("steam", _steam), ("spray", _spray)):
            frames |= {f"{name}/{variant}/{frame}": draw(variant, phase) for variant in range(VARIANTS)}
        for levels in range(1, MAX_HEIGHT + 1):
            frames |= {f"trickle/{side}/{levels}/{frame}": _trickle(side, levels, phase) for side in (0, 1)}
    write_sheet(SHEET, frames, colours=255)
