"""The icons of statuses, props and objectives."""

from collections.abc import Mapping

from sprites.bake.ui.marks import (
    Mark,
    arc,
    around,
    block,
    disc,
    erased,
    filled,
    in_front,
    line,
    moved,
    shape,
    star,
    turned,
)
from sprites.bake.ui.motifs import FLAME, GROUND, KEG, LADDER, PERSON, waves

MARKER_ICONS: Mapping[str, tuple[Mark, ...]] = {
    "downed": (
        disc(11, 50, 8),
        line(27, 52, 57, 52, width=12),
        block(29, 5, 39, 35),
        block(19, 15, 49, 25),
    ),
    "report": (
        block(15, 8, 49, 56),
        line(9, 10, 49, 10, width=12),
        line(15, 54, 55, 54, width=12),
        *erased(*(line(23, y, 41, y, width=4.5) for y in (22, 32, 42))),
    ),
    "target": (
        *around(4, line(5, 19, 5, 5, 19, 5, width=6)),
        *moved(32, 31, 0.66, *PERSON),
    ),
    "shield": (
        shape(13, 11, 24, 8, 32, 3, 40, 8, 51, 11, 53, 59, 11, 59, width=3),
        *erased(line(25, 16, 25, 52, width=4), line(39, 16, 39, 52, width=4)),
    ),
    "plate": (
        filled(arc(13, 23, 11, 150, 330)),
        filled(arc(51, 23, 11, 210, 390)),
        *in_front(
            shape(19, 6, 45, 6, 45, 19, 51, 28, 44, 44, 51, 55, 32, 60, 13, 55, 20, 44, 13, 28, 19, 19),
            gap=2.5,
        ),
        *erased(disc(32, 4, 9), line(17, 43, 32, 48, 47, 43, width=3.5), line(32, 21, 32, 39, width=3.5)),
    ),
    "dazed": (
        arc(30, 33, 6, 0, 180, 6),
        arc(36, 33, 12, 180, 360, 6),
        arc(30, 33, 18, 0, 180, 6),
        arc(36, 33, 24, 180, 290, 6),
        star(55, 15, 9, 4, 4),
        star(9, 55, 9, 4, 4),
    ),
    "deadline": (
        block(6, 4, 42, 8),
        block(6, 56, 42, 60),
        shape(10, 13, 38, 13, 36, 21, 26, 32, 36, 43, 38, 51, 10, 51, 12, 43, 22, 32, 12, 21),
        line(55, 13, 55, 36, width=8),
        disc(55, 50, 5),
    ),
    "arrivals": (
        *moved(46, 28, 0.6, *PERSON),
        *in_front(*moved(31, 42, 0.7, *PERSON), gap=3),
        line(12, 5, 12, 23, width=6),
        line(3, 14, 21, 14, width=6),
    ),
    "boulder": (
        disc(32, 29, 25),
        *erased(line(38, 3, 35, 16, 43, 24, 41, 32, width=3.5), arc(32, 29, 16, 160, 230, 3.5)),
        *in_front(shape(3, 60, 3, 45, 24, 60), shape(61, 60, 61, 45, 40, 60), gap=2.5),
    ),
    "keg": (*KEG, *erased(star(32, 32, 10, 5, 6))),
    "powder_store": (
        line(4, 22, 32, 5, 60, 22, width=6),
        *moved(18, 44, 0.58, *KEG),
        *moved(46, 44, 0.58, *KEG),
    ),
    "war_totem": (
        block(27, 30, 37, 60),
        line(14, 46, 50, 46, width=6),
        arc(32, 6, 22, 5, 175, 6),
        disc(32, 24, 14),
        *erased(disc(26, 23, 4), disc(38, 23, 4)),
    ),
    "gabion": (
        *(line(x, 7, x, 20, width=6) for x in (14, 32, 50)),
        *(line(10, y, 54, y, width=11) for y in (23, 38, 53)),
        *erased(
            *(
                line(x, y - 6, x, y + 6, width=3)
                for x, y in ((23, 23), (41, 23), (32, 38), (23, 53), (41, 53))
            )
        ),
    ),
    "fallen_ladder": (GROUND, *moved(32, 35, 0.92, *turned(80, *LADDER))),
    "scald": (
        waves(53, 6),
        *(
            line(x + 3, 5, x - 3, 14, x - 2, 20, x + 3, 27, x + 2, 32, x - 2, 38, width=6)
            for x in (14, 32, 50)
        ),
    ),
    "fire": FLAME,
    "boss": (
        shape(6, 18, 20, 31, 32, 11, 44, 31, 58, 18, 52, 46, 12, 46),
        block(12, 52, 52, 58),
        disc(6, 16, 4.5),
        disc(32, 9, 5),
        disc(58, 16, 4.5),
    ),
}
