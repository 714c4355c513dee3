"""What moves round a sea stack: spray and gulls."""

import math

import numpy as np

from game.render.props.stacks import FRAMES, SURF, VARIANTS
from sprites.bake.material import Material
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, cone, limb, mirrored, place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, finished, mist, noise, ramp, rough_noise, smooth

WHITE = Material("ffffff", glow=0.35)
GREY = Material("b4c0d0", glow=0.2)


def gull(flap: float | None) -> Model:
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


def _flying(variant: int, phase: float) -> Sprite:
    """A gull that hangs in the wind beside the stack."""
    swing = math.tau * (phase + variant / VARIANTS)
    x, y, z = ((-0.95, 0.95, 1.5), (1.0, -0.8, 1.9), (0.6, -0.7, 2.9))[variant]
    spot = shift(x + 0.04 * math.cos(swing), y, z + 0.04 * math.sin(swing))
    return render(
        place(gull(math.sin(2 * swing)), spot @ spin(roll=8 * math.cos(swing), yaw=20 + 35 * variant)),
        outline=0.7,
    )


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
    return mist(alpha, anchor)


def _breaker(variant: int, phase: float) -> Sprite:
    """A sea that bursts up a tower: jets that fan out, hang, and fall back as rain."""
    size, anchor, chance = (210, 190), (95, 186), chance_for(f"breaker{variant}")
    down, across = np.mgrid[: size[0], : size[1]]
    x, up, age = across - anchor[0], anchor[1] - down, (phase + variant / VARIANTS) % 1
    flight = 0.06 + 0.94 * age
    height, density = math.sin(flight**0.75 * math.pi), np.zeros(size)
    for aside, high in chance.uniform((-1, 0.35), (1, 1), (13, 2)):
        for along in np.linspace(0.05, 1, 9).tolist():
            reach = 165 * high * (1 - 0.55 * aside**2) * along * height
            radius = (13 - 9 * along) * (0.8 + 0.7 * flight)
            offset = aside * (24 + 46 * along * flight**0.6)
            density += np.exp(-((x - offset) ** 2 + ((up - reach) * 0.7) ** 2) / radius**2)
    froth = rough_noise(chance, size, 3.5, 4.5, 3)
    body = np.minimum(density, 2.2) * smooth(age, 1.05, 0.45) * (1 + 0.2 * froth)
    alpha = np.maximum(smooth(body, 0.35, 1.3) * 0.92, smooth(body, 0.02, 0.6) * 0.4)
    for aside, high, radius in chance.uniform((-1, 0.3, 1), (1, 1, 2.4), (90, 3)):
        drop = np.hypot(x - aside * (22 + 66 * flight), up - 182 * high * (1 - 0.5 * aside**2) * height)
        alpha = np.maximum(alpha, smooth(radius - drop, -0.6, 0.6) * height**0.5)
    colour = ramp(-0.1 - x / 80 + up / 110 + 0.42 * froth, "5c9cc0", "b4d8e8", "f0f8fa")
    return finished(
        colour, 1, anchor, alpha * (alpha > 0.03) * smooth(up + 5 * froth - (x / 13) ** 2 / 2, -20, 16)
    ).trimmed()


def bake_surf() -> None:
    frames = {
        f"{name}/{variant}/{frame}": draw(variant, frame / FRAMES)
        for name, draw in (("gull", _flying), ("spray", _spray), ("breaker", _breaker))
        for variant, frame in np.ndindex(VARIANTS, FRAMES)
    }
    write_sheet(SURF, frames, colours=255)
