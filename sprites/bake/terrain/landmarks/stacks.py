"""Sea stacks: a pillar for each rock and height, which stands in the water in place of a square column."""

import math
from random import Random

import numpy as np

from game.level.board import MAX_HEIGHT
from game.level.grid import STRAIGHT
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.props.coasts import GULLS_FROM
from game.render.props.stacks import ARCH_SPAN, PILLARS, STACKS
from game.render.terrain.tile_art import STACK_ROCKS
from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, bearings, jitter, polar
from sprites.bake.pieces.stone import block
from sprites.bake.pieces.undergrowth import OLIVE, tuft
from sprites.bake.render import render
from sprites.bake.shapes import Model, ball, box, place, plate
from sprites.bake.sheet import write_sheet
from sprites.bake.space import LEVEL_HEIGHT, Floats, scale, shift, spin
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, finished, mist, noise, smooth
from sprites.bake.terrain.landmarks.surf import gull
from sprites.bake.terrain.landmarks.towers import CHALK, GUANO, TURF, tide_marked, tower

CRESTS = (0.0, 0.3, 0.55, 0.8)
"""By height, how far a pillar's tip rises over its level. Nobody stands on one, so it need not be flat."""
BED = 0.62
SWAY = 12
ARCH_CUT = 112
"""Pixels from a tower's middle to the line that parts it from its arch."""
REFLECTED = 0.55
"""How tall a reflection is, beside its rock. A true one would reach across too much of the sea."""

Top = tuple[Floats, float]
"""The middle of a ledge, and its radius."""


def _chalk_spire(chance: Random, foot: Floats, radius: float, height: float) -> tuple[Model, Top]:
    """Beds of chalk that taper and lean, undercut by the waves, with a seam of flint at each level."""
    lean, beds = polar(chance.uniform(0, 360), 0.035) - foot * 0.1, max(round(height / BED), 1)
    flints = [
        box((0, 0, level * LEVEL_HEIGHT), (2, 2, 0.011), "77767c").rough(0.024, 11.0).turned(3, -2)
        for level in range(1, MAX_HEIGHT + 2)
    ]
    parts, centre, half = [], foot, radius
    for index in range(beds):
        rise = (index + 0.5) / beds
        notch = 0.9 if index == 0 and beds > 2 else 1
        half = radius * notch * (1 - 0.46 * rise**1.8) * chance.uniform(0.93, 1.07)
        centre = foot + (UP + lean) * height * rise + jitter(chance, 0.025) * (1, 1, 0)
        faces = block(chance, centre, (half * 1.22, half * 1.08, 1.3), CHALK, 26).rough(0.035, (9, 9, 2.2))
        slab = block(chance, centre, (1.0, 1.0, height / beds * 0.8), CHALK, 40).rough(0.03, 6.0)
        bed = faces.clipped(slab).painted(*flints)
        parts.append(tide_marked(bed, CHALK.colour))
    return parts, (centre + UP * height / beds * 0.64, half)


def chalk(chance: Random, height: float) -> tuple[Model, list[Top]]:
    spires = [(UP * 0, 0.52, height)]
    for bearing, share in zip(bearings(chance, 5), (0.72, 0.25, 0.52, 0.14, 0.38), strict=True):
        spires.append((polar(bearing, 0.52 - 0.16 * share), 0.2 + 0.1 * share, height * share))
    parts, tops = [], []
    for spire in spires:
        beds, (top, radius) = _chalk_spire(chance, *spire)
        if top[2] > 0.75:
            cap = ball(top + UP * 0.04, (radius * 1.15, radius * 1.15, 0.2), TURF).rough(0.12, (12, 12, 2))
            beds[-1] = beds[-1].painted(cap)
            parts += tuft(chance, top + polar(chance.uniform(0, 360), radius * 0.7, -0.02), OLIVE)
            tops.append((top, radius))
        parts += beds
    return parts, tops


def basalt(chance: Random, height: float) -> tuple[Model, list[Top]]:
    """A sheaf of six-sided columns, broken off lower the further out they stand."""
    parts, tops, count = [], [], 24
    outline = [(0.135 * math.cos(angle), 0.135 * math.sin(angle)) for angle in np.arange(6) * math.tau / 6]
    for index in range(count):
        out = math.sqrt(index / count)
        foot = polar(index * GOLDEN_ANGLE, 0.58 * out)
        tall = max(height * (1 - out**1.9 * chance.uniform(0.75, 1.1)), 0.1)
        top, drums, yaw = foot + UP * tall, math.ceil(tall / LEVEL_HEIGHT), chance.uniform(-12, 12)
        for drum in range(drums):
            colour = mix("6c6a76", chance.choice(("a8a4a4", "45424e")), chance.uniform(0, 0.4))
            finish = Material(colour, mix(colour, "e3dcd2", 0.45), Pattern.TOP, 0.5, 8.0, 0.2, grain=0.12)
            pose = shift(*foot + UP * tall * (drum + 0.5) / drums) @ spin(yaw=yaw) @ spin(roll=90)
            column = plate(outline, tall / drums - 0.012, finish).placed(pose).rough(0.006, 10.0)
            if index % 3 == 0 and tall > 0.75:
                column = column.painted(ball(top, (0.15, 0.15, 0.12), GUANO).rough(0.12, (26, 26, 1.5)))
            parts.append(tide_marked(column, colour))
        if index % 6 == 0 and tall > 0.75:
            tops.append((top, 0.12))
    return parts, tops


def pillar(rock: str, levels: int, variant: int) -> Model:
    chance = Random(f"{rock}/{levels}/{variant}")
    height = levels * LEVEL_HEIGHT + CRESTS[levels - 1] * (1 - 0.45 * variant)
    parts, tops = {"chalk": chalk, "basalt": basalt}[rock](chance, height)
    for top, _ in tops[variant::2] if levels >= GULLS_FROM else ():
        parts += place(gull(None), shift(*top + UP * 0.06) @ spin(yaw=chance.uniform(0, 360)) @ scale(1.05))
    return parts


def reflection(model: Model, turn: float = 0) -> Sprite:
    """Draw a rock upside down, broken by ripples, and fading with distance from its foot."""
    under_water = box((0, 0, -9), (9, 9, 9))
    mirrored = [part.clipped(under_water) for part in place(model, scale(1, 1, -REFLECTED))]
    pixels, (x, y) = render(mirrored, turn, floor=False, outline=0, lines=0, samples=1, sun=(-0.6, 0.7, 0.1))
    picture = np.pad(pixels / 255, ((0, 0), (SWAY, SWAY), (0, 0)))
    chance, size = chance_for("reflection"), (picture.shape[0], picture.shape[1])
    down = np.clip((np.arange(size[0])[:, None] - y) / (size[0] - y), 0, 1)
    sway = np.clip(noise(chance, size, 40, 1.1) * (1.5 + 5 * down), -SWAY, SWAY).astype(int)
    picture = picture[np.arange(size[0])[:, None], (np.arange(size[1]) + sway) % size[1]]
    alpha = (
        picture[..., 3] * (0.8 - 0.42 * down) * smooth(noise(chance, size, 12, 1) - 1.6 * down, -1.9, -1.1)
    )
    return finished(picture[..., :3] * (0.84, 0.96, 1), 1, (x + SWAY, y), alpha).trimmed()


def _foam(radius: float) -> Sprite:
    """White water round a rock that is `radius` pixels wide."""
    reach = round(radius + 64)
    down, across = np.mgrid[-reach // 2 : reach // 2, -reach:reach]
    chance, size = chance_for("foam"), (down.shape[0], down.shape[1])
    churn = smooth(np.hypot(across, 2 * down) + 6 * noise(chance, size, 9, 5), reach - 10, radius - 10)
    lace = np.abs(noise(chance, size, 6, 3))
    return mist(smooth(churn * 1.7 - lace, -0.1, 0.45) * smooth(churn, 0, 0.35) * 0.9, (reach, reach // 2))


def _tower_frames(rock: str) -> dict[str, Sprite]:
    """The arch is cut from the tower by an upright line, so that each is sorted with its own tile."""
    plain, arched = tower(rock, arched=False), tower(rock, arched=True)
    frames = {}
    for turn in range(4):
        frames[f"{rock}/tower/{turn}"] = render(plain, 90 * turn)
        frames[f"{rock}/tower/{turn}/reflection"] = reflection(plain, 90 * turn)
        pixels, (x, y) = render(arched, 90 * turn)
        dx, dy = STRAIGHT[turn]
        beyond = ((np.arange(pixels.shape[1]) - x) * (dx - dy) > ARCH_CUT)[:, None]
        leg = (x + ARCH_SPAN * (dx - dy) * HALF_WIDTH, y + ARCH_SPAN * (dx + dy) * HALF_HEIGHT)
        frames[f"{rock}/arched/{turn}"] = Sprite(pixels * ~beyond, (x, y)).trimmed()
        frames[f"{rock}/leg/{turn}"] = Sprite(pixels * beyond, leg).trimmed()
        frames[f"{rock}/arched/{turn}/reflection"] = reflection(arched, 90 * turn)
    return frames


def bake_stacks() -> None:
    frames = {"foam/tower": _foam(100), "foam/pillar": _foam(52)}
    for rock in STACK_ROCKS:
        frames |= _tower_frames(rock)
        for levels, variant in np.ndindex(MAX_HEIGHT, PILLARS):
            model = pillar(rock, levels + 1, variant)
            for turn in range(4):
                name = f"{rock}/{levels + 1}/{variant}/{turn}"
                frames[name], frames[f"{name}/reflection"] = (
                    render(model, 90 * turn),
                    reflection(model, 90 * turn),
                )
    write_sheet(STACKS, frames, colours=255)
