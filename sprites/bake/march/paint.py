"""The colour of a surface: its material under a warm sun and a cool sky."""

import math

from sprites.bake.march.field import moved_into, to_shape
from sprites.bake.march.jit import Vec, compiled
from sprites.bake.march.maths import along, between, clamp, dot, ease, noise, normalised, times, triple
from sprites.bake.march.tables import NO_PATTERN, Row, Table
from sprites.bake.material import Pattern
from sprites.bake.shapes import Edit

SUNLIGHT = (0.66, 0.55, 0.34)
SKYLIGHT = (0.50, 0.55, 0.70)
BOUNCE = (0.40, 0.35, 0.38)
FILL = (0.20, 0.19, 0.17)
"""A little light from the eye, so that a face turned from the sun can still be read."""
RIM = (0.55, 0.72, 0.95)
GLINT = (1.0, 0.96, 0.86)
BLACK = (0.0, 0.0, 0.0)


@compiled
def finish_at(parts: Table, points: Table, index: int, point: Vec) -> int:
    """Return whose material shows at a point: the part's own, or that of a tool that paints it."""
    shown = index
    for tool in range(parts[index].first_edit, parts[index].last_edit):
        if parts[tool].edit == Edit.PAINT.value and to_shape(parts[tool], points, point) < 0:
            shown = tool
    return shown


@compiled
def pigment(part: Row, finish: Row, point: Vec, normal: Vec) -> Vec:
    colour, local = triple(finish.colour), moved_into(part, point)
    if finish.pattern != NO_PATTERN:
        sample = along(times(local, triple(finish.frequency)), (1.0, 1.0, 1.0), part.seed)
        level = 0.7 * noise(sample) + 0.3 * noise(along(sample, sample, 1.3))
        if finish.pattern == Pattern.STRATA.value:
            level = 0.5 + 0.5 * math.sin(math.tau * point[2] * finish.frequency[2] + 3 * level)
        elif finish.pattern == Pattern.TOP.value:
            level = normal[2] + 0.7 * (level - 0.5)
        elif finish.pattern == Pattern.RISE.value:
            level = 0.5 + 0.5 * local[2] / part.extent[2]
        else:
            level = 0.5 + 1.8 * (level - 0.5)
        share = ease(-finish.softness, finish.softness, level - 1 + finish.amount)
        colour = between(colour, triple(finish.second), share)
    if finish.grain > 0:
        colour = along(colour, colour, finish.grain * (2 * noise(along(BLACK, local, 38.0)) - 1))
    return colour


@compiled
def lit(colour: Vec, finish: Row, normal: Vec, eye: Vec, sun: Vec, sunlight: float, skylight: float) -> Vec:
    facing, towards_sun = clamp(dot(normal, eye)), dot(normal, sun)
    direct = (0.6 * ease(-0.08, 0.35, towards_sun) + 0.4 * clamp(towards_sun)) * sunlight
    ambient = along(between(BOUNCE, SKYLIGHT, 0.55 + 0.45 * normal[2]), FILL, facing)
    light = along(along(BLACK, ambient, 0.42 + 0.62 * skylight), SUNLIGHT, direct * (0.7 + 0.3 * skylight))
    # Like a painter's wash, recesses deepen in hue as well as darken.
    washed = between(colour, times(colour, colour), 0.35 * (1 - skylight) + 0.12 * (1 - direct))
    shade = times(washed, light)
    if finish.metal > 0:
        mirror = along(along(BLACK, normal, 2 * facing), eye, -1.0)
        sheen = 0.5 + 0.55 * ease(-0.35, 0.45, mirror[2]) + 0.45 * ease(0.1, 0.9, dot(mirror, sun))
        shade = between(shade, along(BLACK, washed, sheen * (0.5 + 0.5 * skylight)), 0.7 * finish.metal)
    shine = max(finish.gloss, finish.metal)
    if shine > 0:
        glint = ease(0.90, 0.985, dot(normal, normalised(along(sun, eye, 1.0))))
        shade = along(shade, GLINT, 0.5 * shine * glint * (0.25 + 0.75 * sunlight))
    rim = ease(0.45, 0.9, 1 - facing) * clamp(normal[2] + 0.55) * skylight
    shade = along(shade, between(RIM, GLINT, direct), 0.17 * rim)
    return between(shade, along(colour, GLINT, 0.4 * facing**4), finish.glow)
