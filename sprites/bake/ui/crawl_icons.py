"""The icons of what a party finds in a dungeon, and of what befalls it there."""

from collections.abc import Mapping

from sprites.bake.ui.marks import (
    Mark,
    arc,
    arrow,
    block,
    disc,
    erased,
    in_front,
    line,
    moved,
    shape,
    star,
)
from sprites.bake.ui.motifs import CHEST, DOOR, HAND, ROCK, WEB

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
}
