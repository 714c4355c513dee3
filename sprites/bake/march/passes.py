"""Whole images: a model's colour and depth, its ink lines, and its shadow on the ground."""

from sprites.bake.march.field import FAR
from sprites.bake.march.jit import Vec, compiled
from sprites.bake.march.maths import along, between, clamp, dot, ease, times, triple
from sprites.bake.march.paint import finish_at, lit, pigment
from sprites.bake.march.rays import Scratch, covers, first_hit, normal_at, skylight, sunlight
from sprites.bake.march.tables import Table

INK = (0.075, 0.06, 0.105)
DEPTH_BREAK = 0.05


@compiled
def _on_screen(view: Table, x: float, y: float) -> Vec:
    return along(along((0.0, 0.0, 0.0), triple(view[0]), x), triple(view[1]), y)


@compiled
def trace(
    tables: tuple[Table, Table, Table],
    bounds: tuple[Table, Table, Table],
    axes: tuple[Table, Table],
    grid: tuple[Table, Table],
    samples: int,
    floor: bool,
    scratch: Scratch,
    image: Table,
    depth: Table,
    owners: Table,
) -> None:
    """Draw whatever is nearer than `depth`. `grid` holds where each column and row of samples is on screen.

    `owners` is given the part or the tool whose material each sample shows.
    """
    parts, finishes, points = tables
    screen_bounds, sun_bounds, world_bounds = bounds
    view, sun_view = axes
    columns, rows = grid
    (nearby, listed), crossings = (scratch[0][0], scratch[0][1]), scratch[1]
    eye, sun = triple(view[2]), triple(sun_view[2])
    forward = (-eye[0], -eye[1], -eye[2])
    for top in range(0, len(rows), samples):
        for left in range(0, len(columns), samples):
            count = 0
            for index in range(len(screen_bounds)):
                if covers(screen_bounds, index, columns[left], rows[top], 0.0):
                    nearby[count] = index
                    count += 1
            lit_part, sunny, airy = -1, 1.0, 1.0
            for sample in range(samples * samples if count else 0):
                row, column = top + sample // samples, left + sample % samples
                start = _on_screen(view, columns[column], rows[row])
                limit = min(start[2] / eye[2] if floor else FAR, depth[row, column])
                travelled, hit, touching = first_hit(
                    parts, points, nearby[:count], (listed, crossings), start, forward, limit
                )
                if hit < 0:
                    continue
                point = along(start, forward, travelled)
                normal = normal_at(parts, points, listed[:touching], point)
                # Soft light changes slowly, so the samples of one part in one pixel share it.
                if hit != lit_part:
                    lit_part, sunny, lifted = hit, 0.0, along(point, normal, 0.008)
                    if dot(normal, sun) > -0.2:
                        sunny = sunlight(parts, points, sun_bounds, sun_view, lifted)
                    airy = skylight(parts, points, world_bounds, listed, point, normal)
                    airy *= 0.6 + 0.4 * ease(0.0, 0.12, point[2]) if floor else 1.0
                shown = finish_at(parts, points, hit, point)
                colour = pigment(parts[shown], finishes[shown], point, normal)
                colour = lit(colour, finishes[shown], normal, eye, sun, sunny, airy)
                _put(image[row, column], colour, 1.0)
                depth[row, column], owners[row, column] = travelled, shown


@compiled
def _put(pixel: Table, colour: Vec, alpha: float) -> None:
    for channel in range(3):
        pixel[channel] = clamp(colour[channel]) * alpha
    pixel[3] = alpha


@compiled
def _outline_sample(image: Table, depth: Table, row: int, column: int, width: float) -> None:
    """Ink an empty sample that is within `width` of the model, in a dark shade of what it borders."""
    reach, least, colour = int(width + 0.5), FAR, INK
    for y in range(row - reach, row + reach + 1):
        for x in range(column - reach, column + reach + 1):
            gap = (y - row) ** 2 + (x - column) ** 2
            if depth[y, x] < FAR and gap < least:
                least, colour = gap, triple(image[y, x])
    if least <= (width + 0.3) ** 2:
        _put(image[row, column], between(INK, times(colour, colour), 0.12), 1.0)


@compiled
def ink(image: Table, depth: Table, width: float, samples: int, lines: float) -> None:
    """Outline the model, and darken what lies just behind a nearer edge. The border must be clear."""
    border, reach = max(int(width + 0.5), samples), max(1, round(samples * 0.7))
    for row in range(border, depth.shape[0] - border):
        for column in range(border, depth.shape[1] - border):
            here = depth[row, column]
            if here >= FAR:
                if width > 0:
                    _outline_sample(image, depth, row, column, width)
                continue
            step = 0.0
            for y, x in ((reach, 0), (-reach, 0), (0, reach), (0, -reach)):
                # Allowing for the slope on the other side keeps a steep surface from counting as a break.
                slope = min(max(depth[row - y, column - x] - here, 0.0), 0.03)
                step = max(step, here - depth[row + y, column + x] - slope)
            share = lines * ease(DEPTH_BREAK * 0.5, DEPTH_BREAK * 1.6, step)
            _put(image[row, column], between(triple(image[row, column]), INK, share), 1.0)


@compiled
def ground_shade(
    tables: tuple[Table, Table],
    bounds: tuple[Table, Table],
    sun_view: Table,
    ground: Table,
    scratch: Table,
    shade: Table,
) -> None:
    """Fill `shade` with how dark the model makes each point of `ground`."""
    parts, points = tables
    sun_bounds, world_bounds = bounds
    for index in range(len(ground)):
        point = triple(ground[index])
        sunny = sunlight(parts, points, sun_bounds, sun_view, point)
        airy = skylight(parts, points, world_bounds, scratch, point, (0.0, 0.0, 1.0))
        shade[index] = 0.75 * (1 - sunny) + 0.45 * (1 - airy)
