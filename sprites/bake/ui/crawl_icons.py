"""The icons of what a party finds in a dungeon, and of what befalls it there."""

from collections.abc import Mapping

from sprites.bake.ui.marks import (
    Mark,
    arc,
    arrow,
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
from sprites.bake.ui.motifs import (
    ARROW,
    CHEST,
    DOOR,
    DROP,
    GROUND,
    HAND,
    PERSON,
    ROCK,
    SKULL,
    SPIDER,
    WEB,
    paired,
)

CRAWL_ICONS: Mapping[str, tuple[Mark, ...]] = {
    "door": (DOOR, *erased(line(25, 10, 25, 62, width=3), line(39, 10, 39, 26, width=3), disc(43, 38, 5))),
    "open_door": (
        arc(32, 26, 21, 180, 360, 6),
        line(11, 26, 11, 58, width=6),
        line(53, 26, 53, 58, width=6),
        shape(53, 22, 35, 20, 35, 62, 53, 56),
    ),
    "chest": CHEST,
    "great_chest": (*moved(32, 41, 0.85, *CHEST), shape(19, 18, 15, 3, 25, 10, 32, 1, 39, 10, 49, 3, 45, 18)),
    "open_chest": (
        line(12, 30, 8, 9, 56, 9, 52, 30, width=5),
        block(6, 35, 58, 57),
        *erased(block(27, 33, 37, 44)),
    ),
    "gold": (
        *(line(8, y, 32, y, width=8) for y in (12, 23, 34, 45, 56)),
        *in_front(disc(44, 43, 17)),
        *erased(star(44, 43, 10, 4, 4)),
    ),
    "hand_over": (*moved(32, 44, 1, *HAND), *arrow(line(16, 14, 40, 14, width=7), 11)),
    "web": WEB,
    "cracked_floor": (
        shape(32, 11, 62, 32, 32, 53, 2, 32),
        *erased(
            line(27, 10, 35, 24, 27, 33, 37, 42, 33, 56, width=5),
            line(27, 33, 13, 29, width=4),
            line(35, 24, 48, 33, width=4),
        ),
    ),
    "rubble": (
        *moved(31, 26, 0.5, ROCK),
        *in_front(*moved(17, 45, 0.5, ROCK), gap=3),
        *in_front(*moved(46, 45, 0.55, ROCK), gap=3),
    ),
    "high_ambush": (
        block(3, 36, 24, 61),
        *moved(14, 17, 0.48, *PERSON),
        *moved(45, 38, 0.75, *turned(145, *ARROW)),
    ),
    "spider": SPIDER,
    "rat": (
        filled(arc(28, 44, 20, 180, 330), line(62, 44)),
        *in_front(disc(43, 24, 7), gap=1.5),
        *erased(disc(49, 38, 2.5)),
        line(10, 44, 4, 50, 9, 57, 28, 54, 46, 59, width=4),
        *(line(x, 44, x + 4, 48, width=4) for x in (20, 40)),
    ),
    "goblin": (
        disc(32, 35, 19),
        *paired(shape(18, 24, 1, 12, 5, 30, 15, 41)),
        *erased(*paired(shape(19, 28, 29, 34, 21, 36)), shape(22, 42, 42, 42, 32, 49)),
    ),
    "lurker": (
        block(3, 3, 61, 9),
        filled(arc(32, 9, 20, 0, 180)),
        *erased(*paired(shape(20, 14, 29, 19, 23, 22))),
        *paired(line(15, 18, 4, 32, 10, 50, width=5), line(24, 26, 18, 42, 25, 60, width=5)),
    ),
    "nest": (
        line(4, 60, 4, 4, 60, 4, width=5),
        line(4, 4, 26, 52, width=3.5),
        line(4, 4, 52, 26, width=3.5),
        *(
            line(4, r, r * 0.36, r * 0.82, r * 0.6, r * 0.6, r * 0.82, r * 0.36, r, 4, width=3.5)
            for r in (27, 48)
        ),
        *in_front(*moved(46, 46, 0.55, *SPIDER), gap=1.5),
    ),
    "cave_in": (
        shape(3, 3, 61, 3, 61, 16, 48, 18, 40, 8, 26, 10, 18, 19, 3, 15),
        *moved(37, 26, 0.34, ROCK),
        *moved(18, 33, 0.22, ROCK),
        shape(5, 60, 18, 48, 26, 49, 35, 41, 47, 48, 59, 60),
    ),
    "floor_drop": (*paired(block(3, 26, 15, 60)), block(22, 52, 42, 60), *arrow(line(32, 5, 32, 32), 10)),
    "loose_roof": (
        block(3, 4, 61, 24),
        *erased(line(34, 2, 27, 11, 37, 17, 31, 27, width=4.5), line(12, 26, 17, 15, width=3.5)),
        *(
            disc(x, y, r)
            for x, y, r in ((31, 34, 4), (34, 46, 4), (30, 58, 4), (14, 35, 3), (15, 47, 3), (51, 38, 3))
        ),
    ),
    "needles": (
        block(3, 52, 61, 60),
        *(shape(x - 5, 48, x, top, x + 5, 48) for x, top in ((13, 20), (32, 3), (51, 20))),
    ),
    "foul_air": (
        *(disc(x, y, r) for x, y, r in ((16, 30, 14), (32, 20, 17), (48, 30, 14), (32, 34, 15))),
        *erased(
            *paired(line(19, 22, 27, 30, width=4), line(27, 22, 19, 30, width=4)),
            line(27, 39, 37, 39, width=4),
        ),
        disc(20, 55, 5),
        disc(40, 58, 4),
    ),
    "guttering": (
        block(29, 34, 45, 56),
        line(20, 59, 54, 59, width=5),
        *moved(44, 18, 0.46, *turned(50, DROP)),
        line(4, 14, 24, 14, width=4.5),
        line(9, 25, 24, 25, width=4.5),
    ),
    "shackles": (
        *paired(arc(15, 46, 11, width=6), block(11, 28, 19, 35), line(15, 22, 18, 14, width=6)),
        line(27, 7, 37, 7, width=6),
    ),
    "key": (
        arc(19, 19, 12, width=8),
        line(28, 28, 56, 56, width=8),
        line(43, 43, 35, 51),
        line(53, 53, 47, 59),
    ),
    "grave": (
        filled(arc(32, 22, 19, 180, 360), line(51, 51, 13, 51)),
        *erased(*moved(32, 27, 0.5, *SKULL[:2])),
        *paired(disc(27, 26, 3.5)),
        GROUND,
    ),
    "claw_marks": tuple(
        mark
        for x, y in ((17, 25), (32, 32), (47, 39))
        for mark in moved(x, y, 0.82, shape(47, 3, 38, 34, 17, 61, 27, 29))
    ),
    "club": turned(
        40,
        line(32, 36, 32, 64),
        shape(29, 42, 35, 42, 42, 10, 22, 10),
        disc(32, 10, 11),
        *paired(shape(24, 5, 10, 8, 24, 14), shape(26, 21, 13, 25, 27, 29)),
    ),
}
