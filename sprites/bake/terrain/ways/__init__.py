"""The sheet of ways. A frame's number is the side that the higher tile is on, as an index into AROUND."""

import math

import numpy as np

from game.level.grid import AROUND
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.props.ways import HIDDEN_SIDES
from game.render.terrain.slopes import Form
from sprites.bake.render import render
from sprites.bake.shapes import place
from sprites.bake.sheet import write_sheet
from sprites.bake.space import scale, shift
from sprites.bake.sprite import Sprite
from sprites.bake.terrain.fields import chance_for, finished, noise, ramp, smooth
from sprites.bake.terrain.ways import climbs, slopes

SLOPES = {"ramp": slopes.ramp, "stairs": slopes.stairs, "plank": slopes.plank}
RAILS = {"ramp": slopes.ramp_rail, "stairs": slopes.stairs_rail}
LANDINGS = {"ramp": slopes.ramp_landing, "stairs": slopes.stairs_landing, "ladder": climbs.ladder_landing}
CORNER_LANDINGS = {"ramp": slopes.ramp_corner_landing, "stairs": slopes.stairs_landing}


def _worn_path(dx: int, dy: int) -> Sprite:
    """Bare earth that starts at one edge of a tile and peters out past its middle."""
    size, chance = (2 * HALF_HEIGHT, 2 * HALF_WIDTH), chance_for(f"path {dx} {dy}")
    down, across = np.mgrid[-HALF_HEIGHT:HALF_HEIGHT, -HALF_WIDTH:HALF_WIDTH] + 0.5
    x, y = (down / HALF_HEIGHT + across / HALF_WIDTH) / 2, (down / HALF_HEIGHT - across / HALF_WIDTH) / 2
    along, aside = x * dx + y * dy, x * dy - y * dx
    lumps, grit = noise(chance, size, 5, 2.5), noise(chance, size, 1, 0.7)
    wear = 0.22 + 0.3 * along - np.abs(aside) + 0.035 * lumps + 0.025 * grit
    alpha = smooth(wear, -0.08, 0.12) * smooth(along, -0.48, 0.1) * (np.maximum(np.abs(x), np.abs(y)) < 0.5)
    colour = ramp(wear * 5 - 0.7 + 0.2 * grit, "7c6040", "b89a68", "dcc290")
    return finished(colour, 1, (HALF_WIDTH, HALF_HEIGHT), alpha * 0.85).trimmed()


def _slope_frames() -> dict[str, Sprite]:
    frames = {}
    for look, build in SLOPES.items():
        for form in Form:
            model = build(form)
            for turn in range(1 if form is Form.FLAT else 4):
                frames[f"{look}/{form.name.lower()}/{turn}"] = render(model, 90 * turn, outline=0.7)
    for look, rail in RAILS.items():
        for turn in range(4):
            # A rail is named for the side of the tile that it runs along.
            frames |= {f"{look}/rail/{turn}/{(turn + y) % 4}": render(rail(y), 90 * turn) for y in (-1, 1)}
    return frames


def bake_ways() -> None:
    frames = _slope_frames()
    frames["ladder/unused"] = render(climbs.unused_ladder())
    frames["ledge/unused"] = render(climbs.shelf(0, 0, 0.08, 0.2))
    for side, (dx, dy) in enumerate(AROUND):
        turn, reach = math.degrees(math.atan2(dy, dx)), math.hypot(dx, dy) / 2
        frames[f"rope/stake/{side}"] = render(climbs.stake(reach), turn)
        frames |= {f"rope/{side}/{drop}": render(climbs.rope(reach, drop), turn) for drop in range(3)}
        if dx and dy:
            for look, build in CORNER_LANDINGS.items():
                narrowed = place(build(), shift(-0.05) @ scale(1, 0.55, 1))
                frames[f"{look}/landing/{side}"] = render(narrowed, turn, outline=0.7)
            continue
        frames |= {
            f"{look}/landing/{side}": render(build(), turn, outline=0.8, floor=look != "ramp")
            for look, build in LANDINGS.items()
        }
        for y in (-1, 1) if side in HIDDEN_SIDES else ():
            rail = slopes.ramp_landing_rail(y)
            frames[f"ramp/landing/{side}/{(side + y) % 4}"] = render(rail, turn, outline=0.8, floor=False)
        # Mirrored on two sides, where its line would run straight at the viewer.
        across = scale(1, (-1) ** side, 1)
        landing = place(climbs.ledge_landing(side in HIDDEN_SIDES), across)
        frames[f"ledge/landing/{side}"] = render(landing, turn, floor=False)
        frames[f"ladder/{side}"] = render(climbs.ladder(), turn)
        frames[f"ledge/{side}"] = render(place(climbs.ledge(), across), turn)
        frames[f"foothold/{side}"] = render(climbs.shelf(0.44, 0, 0.34, 0.13), turn)
        frames[f"path/{side}"] = _worn_path(dx, dy)
    write_sheet("terrain/ways", frames, colours=255)
