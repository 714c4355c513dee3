"""Ramps and stairs, traced as height fields, so that they lie exactly where the renderer drapes ranges."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL
from game.render.slopes import Form, Slope
from game.render.terrain.ways import PLANKS, RAMPS
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, SUN
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import Field, blurred, cells, chance_for, coat, finished, noise, ramp, smooth

SAMPLES = 2
GRID = 256
STEPS = 5
WARM, SKY = np.array([0.56, 0.5, 0.36]), np.array([0.58, 0.62, 0.73])


class Relief(NamedTuple):
    """Maps over the tile, indexed [y, x]."""

    height: Field
    colour: Field
    made: Field
    """1 where the colour shows, and 0 where the tile's own ground does."""
    underside: Field | None = None
    """Of something that is not solid down to the ground."""


def _axes(slope: Slope) -> tuple[Field, Field, Field]:
    """Return the rise, how far up the slope each point is, and how far to the side of its middle."""
    y, x = ((np.mgrid[:GRID, :GRID] + 0.5) / GRID - 0.5).astype(np.float32)
    rise = slope.rise(x, y)
    ahead, beside = slope.axes(x, y)
    if slope.form in (Form.HOLLOW, Form.CORNER):
        return rise, rise, (ahead - beside) * 0.42
    return rise, ahead + 0.5 if slope.form is Form.FLAT else rise, beside


def _track(slope: Slope) -> Relief:
    """Beaten earth between grassy verges, with logs pegged across it."""
    chance = chance_for("track")
    rise, up, aside = _axes(slope)
    lumps, grit = noise(chance, rise.shape, 12), noise(chance, rise.shape, 1.6)
    track = smooth(np.abs(aside) + 0.025 * lumps + 0.02 * grit, 0.41, 0.33)
    rut = smooth(np.abs(np.abs(aside) - 0.15) + 0.01 * lumps, 0.08, 0)
    colour = ramp(0.2 * lumps + 0.2 * grit + 0.45 - 0.5 * rut, "8d6c45", "b39260", "d0b482")
    log = np.sqrt(np.clip(1 - ((up * 4 % 1 - 0.5) / 0.115) ** 2, 0, 1)) * smooth(
        np.abs(aside + 0.03 * np.sin(up * 17)), 0.33, 0.31
    )
    colour = coat(colour, ramp(0.4 * lumps, "6f4f30", "8d6840"), smooth(log, 0.05, 0.3))
    height = rise + 0.05 * log - 0.015 * rut + 0.002 * grit
    return Relief(height, colour, np.maximum(track, smooth(log, 0.05, 0.3)))


def _stairs(slope: Slope) -> Relief:
    chance = chance_for("stairs")
    rise, up, aside = _axes(slope)
    lumps, grit = noise(chance, rise.shape, 14), noise(chance, rise.shape, 1.4)
    tread, within = np.divmod(np.clip(up, 0, 0.999) * STEPS, 1)
    joint = smooth(np.abs((aside * 2 + tread * 0.37) % 1 - 0.5), 0.025, 0.005)
    colour = ramp(0.16 * lumps + 0.08 * grit + 0.95 - 1.0 * within, "857c76", "c2b6a2", "ece0c8")
    colour = coat(colour, "5d5750", joint * 0.6)
    height = (tread + 0.8) / STEPS if slope.form is not Form.FLAT else 0.06 - 0.05 * smooth(within, 0.8, 1)
    if slope.form is Form.PLANE:
        kerb = np.abs(aside) > 0.41
        height = np.where(kerb, np.minimum(rise + 0.2, 1.04), height)
        colour = coat(colour, ramp(0.2 * lumps + 0.1 * grit, "989086", "bdb4a3"), kerb)
    return Relief(height - 0.01 * joint, colour, np.ones_like(rise))


def _plank(slope: Slope) -> Relief:
    """Boards with cleats across them, and nothing beneath."""
    chance = chance_for("plank")
    rise, up, aside = _axes(slope)
    lumps, grit = noise(chance, rise.shape, 16), noise(chance, rise.shape, 1.6)
    board, across = np.divmod(aside / 0.24 + 0.5, 1)
    joint = smooth(np.abs(across - 0.5), 0.42, 0.49)
    colour = ramp(0.18 * lumps + 0.12 * grit + 0.3 * np.cos(board * 2.6), "a87a46", "c89a5c", "e0bc80")
    cleat = smooth(np.abs(up * 4 % 1 - 0.5), 0.13, 0.09) * (np.abs(aside) < 0.33)
    colour = coat(coat(colour, "5a3c22", 0.3 * joint), ramp(0.3 * lumps, "6f4a2a", "8d6238"), cleat)
    height = np.where(np.abs(aside) < 0.36, rise + 0.04 + 0.05 * cleat, -1)
    return Relief(height, colour, np.ones_like(rise), rise - 0.09)


def _light(height: Field) -> Field:
    along_y, along_x = np.gradient(height * LEVEL_HEIGHT, 1 / GRID)
    normal = np.dstack([-along_x, -along_y, np.ones_like(height)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    padded, shadow = np.pad(height, 64), np.zeros_like(height)
    for n in range(2, 64, 2):
        dx, dy = round(n * SUN[0] / 0.71), round(n * SUN[1] / 0.71)
        other = padded[64 + dy : 64 + dy + GRID, 64 + dx : 64 + dx + GRID]
        shadow = np.maximum(shadow, smooth(other - height - n / GRID * SUN[2] / 0.71 / LEVEL_HEIGHT, 0, 0.03))
    # The light wraps round, or a ramp on the shaded side would be lost against its cliff.
    sun = np.clip(normal @ SUN * 0.72 + 0.3, 0, 1) * (1 - 0.7 * shadow)
    return np.asarray(WARM * sun[..., None] + SKY * (0.8 + 0.2 * normal[..., 2:]))


def _traced(relief: Relief, dressed: bool) -> tuple[Sprite, Sprite]:
    """Return what is made, and the light on the verge that the tile's own ground is to fill."""
    anchor = (HALF_WIDTH, HALF_HEIGHT + LEVEL + 8)
    down, across = (
        np.mgrid[: (anchor[1] + HALF_HEIGHT) * SAMPLES, : 2 * HALF_WIDTH * SAMPLES] + 0.5
    ) / SAMPLES
    across, down = (across - anchor[0]) / HALF_WIDTH, down - anchor[1]
    hit, level = np.zeros(down.shape, np.bool_), np.zeros(down.shape)
    row, column = np.zeros((2, *down.shape), int)
    for z in np.linspace(1.12, -0.03, 150):
        depth = (down + z * LEVEL) / HALF_HEIGHT
        x, y = (((depth + across * sign) / 2 + 0.5) * GRID for sign in (1, -1))
        inside = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < GRID) & ~hit
        rows, columns = np.clip(y, 0, GRID - 1).astype(int), np.clip(x, 0, GRID - 1).astype(int)
        now = inside & (relief.height[rows, columns] >= z)
        if relief.underside is not None:
            now &= relief.underside[rows, columns] <= z
        row[now], column[now], level[now] = rows[now], columns[now], z
        hit |= now

    light = _light(relief.height)[row, column]
    # A ray that stops well under the surface has met a riser.
    light *= 1 - 0.36 * smooth(relief.height[row, column] - level, 0.012, 0.035)[..., None]
    colour, made = relief.colour[row, column] * light, relief.made[row, column]
    drop = relief.height[row, column] - level
    flank = (np.maximum(row, column) >= GRID - 3) & (drop > 0.02) & (relief.underside is None)
    sunny = (row > column)[..., None]
    wall = _flank(np.where(row > column, column, row) / GRID, level, dressed) * np.where(
        sunny, WARM * 0.6 + SKY * 0.9, SKY * 0.85
    )
    colour = np.where(flank[..., None], wall * (0.6 + 0.4 * smooth(drop, 0.03, 0.16))[..., None], colour)
    made = np.where(flank, 1, made)
    outline = (
        smooth(blurred(np.pad(hit * 1.0, 8), 1.5)[8:-8, 8:-8], 0.9, 0.6)
        * smooth(level, 0.03, 0.12)
        * smooth(level, 1, 0.9)
    )
    dark = (1 - 0.55 * outline)[..., None]
    return finished(colour * dark, SAMPLES, anchor, made * hit), finished(
        light * dark, SAMPLES, anchor, hit * 1.0
    )


def _flank(along: Field, level: Field, dressed: bool) -> Field:
    border, _, value = cells(
        chance_for("flank"),
        along,
        level,
        3 if dressed else 6,
        STEPS if dressed else 4,
        0.1 if dressed else 0.4,
    )
    stones = ramp(value * 0.6, "8d8478", "b5aa96") if dressed else ramp(value * 0.8, "86684a", "a89474")
    return coat(stones, "4f4238", smooth(border, 0.1, 0.02) * 0.7)


def _frames(look: str, shape: Callable[[Slope], Relief]) -> dict[str, Sprite]:
    frames = {}
    for form in Form:
        for turn in range(1 if form is Form.FLAT else 4):
            name = f"{look}/{form.name.lower()}/{turn}"
            frames[name], frames[f"{name}/verge"] = _traced(shape(Slope(form, turn)), look == "stairs")
    return frames


def bake_ramps() -> None:
    write_sheet(RAMPS, _frames("ramp", _track) | _frames("stairs", _stairs), colours=255)


def bake_planks() -> None:
    write_sheet(PLANKS, _frames("plank", _plank), colours=255)
