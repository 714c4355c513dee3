"""Walls lit and seen from above, cut into a strip for each tile, with rubble of the same rock."""

import numpy as np

from game.level.board import MAX_HEIGHT
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL
from game.render.props.coasts import BUTTRESSES
from game.render.props.rubble import FEET
from game.render.terrain.cliffs import MARGIN, PHASES
from sprites.bake.material import Material, Pattern, mix
from sprites.bake.render import render
from sprites.bake.shapes import Model, box, crag
from sprites.bake.sheet import write_sheet
from sprites.bake.space import SUN, unit
from sprites.bake.sprite import Sprite
from sprites.bake.terrain import cliffs
from sprites.bake.terrain.fields import Chance, Field, blurred, finished, smooth
from sprites.bake.terrain.rocks import COLUMN, ROW, SAMPLES, SIZE, Wall

WARM = np.array([0.74, 0.66, 0.5])
SKY = np.array([0.52, 0.55, 0.66])
BOUNCE = unit((0.75, -0.35, 0.55))
"""A weak light from the shaded side, without which its relief would be flat."""


def _lit(wall: Wall, side: int) -> Field:
    down, along = np.gradient(blurred(wall.depth, 0.6, 0.8), ROW, COLUMN)
    # A wall's columns run to the right on screen: along +x in the sun, and along -y in the shade.
    normal = np.stack([-along, np.ones(SIZE), down] if side else [np.ones(SIZE), along, down], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    hollow = blurred(wall.depth, 0.035 / COLUMN, 0.035 / ROW) - wall.depth
    open_air = 1 - 0.62 * wall.opacity * smooth(hollow, 0, 0.04)
    overhung = np.zeros(SIZE)
    for n in range(1, 14):
        nearer = np.roll(wall.depth, (4 * n, n * side), (0, 1))
        overhung = np.maximum(overhung, smooth(nearer - wall.depth - 4 * n * ROW * 0.75, 0, 0.015))
    sun = smooth(normal @ SUN, -0.15, 1.0) * (1 - 0.75 * wall.opacity * overhung) * (1.3 if side else 0.75)
    bounce = np.clip(normal @ BOUNCE, 0, 1) ** 2 * (1 - 0.6 * overhung) * (0.05 if side else 0.3)
    sky = (0.88 if side else 0.7) + 0.25 * normal[..., 2]
    light = (WARM * sun[..., None] + SKY * sky[..., None] + bounce[..., None]) * open_air[..., None]
    edge = smooth(-hollow, 0.006, 0.03) * 0.1
    return np.asarray(wall.colour * (light + edge[..., None]) * _banding(wall))


def _banding(wall: Wall) -> Field:
    """Shade every course alike, from a bright brow to a dark foot: one band for each level."""
    gloom = 0.3 * smooth(wall.up, 0.8, 0) + 0.3 * smooth(wall.up, 0.13, 0.03)
    brow = 0.06 + 0.14 * smooth(wall.up, 0.76, 0.9)
    return np.asarray(1 + brow[..., None] - (wall.opacity * gloom)[..., None] * np.array([1.05, 1.02, 0.86]))


def _strip(wall: Wall, lit: Field, side: int, phase: int) -> Sprite:
    """Project one tile of a wall. What stands out lies lower on screen, and hides what is under it."""
    width, height = HALF_WIDTH + 2 * MARGIN, HALF_HEIGHT + MARGIN + (MAX_HEIGHT + 2) * LEVEL
    anchor = (MARGIN + HALF_WIDTH * side, MARGIN // 2)
    rows = (np.arange(height * SAMPLES) + 0.5) / SAMPLES - anchor[1]
    picture = np.empty((len(rows), width * SAMPLES, 3))
    first = ((phase if side else -phase) * HALF_WIDTH - MARGIN) * SAMPLES
    for column in range(width * SAMPLES):
        source, x = (first + column) % SIZE[1], (column + 0.5) / SAMPLES - anchor[0]
        rim = (HALF_WIDTH + (x if side else -x)) / 2
        down = (
            rim
            + (MAX_HEIGHT - wall.level[:, source]) * LEVEL
            + (wall.depth[:, source] - 0.035) * 2 * HALF_HEIGHT
        )
        seen = down >= np.maximum.accumulate(down)
        for channel in range(3):
            picture[:, column, channel] = np.interp(rows, down[seen], lit[seen, source, channel])
    return finished(picture, SAMPLES, anchor)


def _rubble(chance: Chance, colour: str, side: int) -> Model:
    stones = []
    for along in chance.uniform(-0.42, 0.42, 2):
        for n in range(chance.integers(2, 5)):
            size = chance.uniform(0.05, 0.1) / (1 + 0.55 * n)
            out, beside = (
                -0.47 + 0.045 * n * chance.uniform(0.4, 1.4),
                along + chance.uniform(-0.12, 0.12) * min(n, 1),
            )
            centre = (beside, out, size * 0.35) if side else (out, beside, size * 0.35)
            stones.append(crag(centre, size, Material(colour, grain=0.1), int(chance.integers(999)), 12))
    return stones


def _buttress(chance: Chance, colour: str, height: float) -> Model:
    """Piles of crags that stand in the water against a wall at -x, dark where the waves wet them."""
    wet = box((0, 0, 0), (2, 2, 0.17), mix(colour, "2c3a34", 0.7)).rough(0.05, 6)
    finish = Material(colour, mix(colour, "4a4640", 0.3), Pattern.STRATA, 0.35, 5, grain=0.2)
    piles = [
        (-0.5, 0.12, 0.36, 1.0),
        (-0.36, -0.26, 0.3, 0.62),
        (-0.22, 0.26, 0.25, 0.34),
        (0.02, -0.12, 0.17, 0.1),
    ]
    flip, model = chance.choice([-1, 1]), []
    for x, y, wide, tall in piles:
        for z in np.arange(height * tall - 0.2, -0.3, -0.27).tolist():
            centre, radius = (x - 0.05 * z, y * flip + chance.uniform(-0.04, 0.04), z), wide * (1 - 0.18 * z)
            model.append(
                crag(centre, (radius, radius, 0.34), finish, int(chance.integers(999)), 14).painted(wet)
            )
    return model


def bake_face(name: str) -> None:
    wall = Wall(name)
    getattr(cliffs, name)(wall)
    wall.colour *= 1 + 0.025 * wall.noise(0.006, 0.006)[..., None]
    typical = np.median(wall.colour.reshape(-1, 3), axis=0)
    frames: dict[str, Sprite] = {}
    for side in (0, 1):
        lit = _lit(wall, side)
        frames |= {f"{side}/{phase}": _strip(wall, lit, side, phase) for phase in range(PHASES)}
        # Stones at the foot of the shaded side lie in its shadow.
        colour = bytes(
            np.rint(np.minimum(typical, 1) * (235 if side else np.array([150, 158, 186]))).astype(np.uint8)
        ).hex()
        frames |= {
            f"foot/{side}/{n}": render(_rubble(wall.chance, colour, side), outline=0.6) for n in range(FEET)
        }
    colour = bytes(np.rint(np.minimum(typical, 1) * 222).astype(np.uint8)).hex()
    for variant, height in enumerate(np.linspace(0.25, 1.6, BUTTRESSES).tolist()):
        model = _buttress(wall.chance, colour, height)
        frames |= {f"buttress/{side}/{variant}": render(model, 90 * side) for side in range(4)}
    write_sheet(f"terrain/face_{name}", frames, colours=255)
