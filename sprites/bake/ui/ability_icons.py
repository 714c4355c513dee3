"""The icons of Squad's abilities."""

from collections.abc import Mapping

from sprites.bake.ui.marks import (
    Mark,
    arc,
    around,
    arrow,
    block,
    disc,
    erased,
    filled,
    flipped,
    in_front,
    line,
    moved,
    shape,
    star,
    turned,
)
from sprites.bake.ui.motifs import CRATE, FLAME, GROUND, KEG, LADDER, PERSON, ROCK, SHIELD, SWORD, waves

_TUSK = shape(22, 56, 11, 51, 4, 38, 4, 22, 12, 5, 13, 22, 16, 35, 24, 42)
_JAW = (arc(32, 22, 26, 100, 195, 6), shape(7, 14, 24, 14, 7, 26), shape(8, 27, 26, 26, 13, 39))
_BOMB = (line(32, 20, 32, 42, width=22), shape(19, -2, 32, 6, 45, -2, 40, 16, 24, 16))
_CALTROP = (*around(3, shape(32, 0, 39, 32, 25, 32, width=3)), disc(32, 32, 8))

ABILITY_ICONS: Mapping[str, tuple[Mark, ...]] = {
    "revive": (*moved(22, 37, 0.8, *PERSON), *in_front(*arrow(line(50, 55, 50, 19, width=9), 12))),
    "smash": (
        *turned(-40, *moved(33, 34, 0.95, block(15, 4, 49, 22), line(32, 20, 32, 60, width=8))),
        star(15, 49, 14, 6, 6),
    ),
    "potshot": (
        arc(32, 32, 25, width=5),
        *around(4, line(32, 3, 32, 10, width=6)),
        *moved(32, 32, 0.5, *CRATE),
    ),
    "heave": (
        disc(45, 40, 17),
        *in_front(disc(19, 13, 7), line(28, 27, 16, 26, width=7), gap=2.5),
        line(16, 27, 11, 41, width=9),
        line(11, 41, 20, 47, 18, 57, width=6),
        line(10, 42, 4, 57, width=6),
    ),
    "kick_ladder": (
        block(3, 30, 15, 60),
        *moved(41, 36, 0.78, *turned(32, *LADDER)),
        *arrow(line(5, 14, 19, 14, width=7), 11),
    ),
    "raise_ladder": (*moved(19, 32, 1, *LADDER), *arrow(line(50, 56, 50, 18, width=8), 12)),
    "lunge": (shape(3, 60, 3, 30, 36, 60), *moved(36, 29, 0.95, *turned(132, *SWORD))),
    "brace": (
        GROUND,
        line(8, 55, 44, 19, width=6),
        shape(60, 3, 53, 22, 42, 21, 41, 10),
        line(29, 35, 41, 56, width=6),
    ),
    "suppress": (
        GROUND,
        *(line(x - 9, 6, x - 3, 27, width=6) for x in (15, 35, 55)),
        *(
            shape(x - 8, 41, x - 2, 46, x, 36, x + 3, 46, x + 8, 41, x + 4, 56, x - 4, 56)
            for x in (12, 32, 52)
        ),
    ),
    "heavy_ball": (
        disc(42, 32, 19),
        *(line(x, y, x + 13, y, width=6) for x, y in ((8, 17), (3, 32), (8, 47))),
    ),
    "set_ladder": (
        *moved(20, 32, 1, *LADDER),
        *in_front(line(50, 7, 50, 29, width=8), line(39, 18, 60, 18, width=8), gap=2),
        block(41, 42, 60, 60),
    ),
    "smoke": (
        disc(16, 28, 13),
        disc(33, 19, 16),
        disc(49, 29, 12),
        block(16, 28, 49, 40),
        line(12, 49, 40, 49, width=5),
        line(26, 58, 54, 58, width=5),
    ),
    "ether": (
        disc(28, 42, 19),
        block(22, 10, 34, 28),
        line(19, 9, 37, 9, width=6),
        *erased(filled(arc(28, 42, 13, 185, 355))),
        disc(51, 21, 5),
        disc(55, 8, 4),
    ),
    "breach": (
        shape(4, 60, 60, 60, 60, 12, 52, 12),
        *in_front(star(22, 24, 22, 10, 7)),
    ),
    "gabion": (
        disc(20, 16, 8),
        disc(33, 12, 9),
        disc(45, 17, 7),
        *in_front(shape(8, 23, 56, 23, 51, 59, 13, 59), gap=3),
        *erased(
            *(line(x, 32, x + lean, 52, width=3.5) for x, lean in ((17, 15), (32, 15), (32, -15), (47, -15)))
        ),
    ),
    "drag": (
        shape(
            4,
            8,
            12,
            3,
            16,
            10,
            32,
            10,
            59,
            14,
            55,
            27,
            49,
            19,
            43,
            26,
            37,
            19,
            24,
            25,
            38,
            33,
            43,
            30,
            47,
            34,
            54,
            31,
            51,
            39,
            18,
            39,
            4,
            33,
        ),
        *erased(disc(22, 16, 3)),
        *arrow(line(56, 52, 18, 52, width=7), 10),
    ),
    "pounce": (
        filled(arc(32, 46, 16, 180, 360), line(50, 55, 42, 59, 32, 56, 22, 59, 14, 55)),
        *(
            mark
            for angle in (-52, -18, 18, 52)
            for mark in moved(
                32, 42, 1, *turned(angle, line(32, 6, 32, 10, width=11), shape(29, 3, 32, -7, 35, 3))
            )
        ),
    ),
    "throw_keg": (
        *moved(41, 23, 0.66, *turned(40, *KEG)),
        arc(48, 62, 42, 186, 218, 5),
        arc(52, 66, 30, 194, 222, 5),
    ),
    "set_keg": (*moved(25, 41, 0.72, *KEG), line(25, 22, 27, 13, 38, 12, width=5), star(50, 13, 12, 5, 6)),
    "hook": (
        arc(40, 10, 6, width=5),
        line(40, 17, 40, 42, width=8),
        arc(26, 42, 14, 0, 190, 8),
        shape(8, 40, 12, 20, 24, 37),
    ),
    "caltrops": (*moved(21, 26, 0.7, *_CALTROP), *moved(44, 48, 0.62, *_CALTROP)),
    "bash": (star(44, 28, 20, 10, 8), *in_front(*moved(21, 34, 0.76, *turned(-12, SHIELD)))),
    "guard": (
        filled(arc(32, 36, 32, 200, 340)),
        *(mark for x in (17, 47) for mark in moved(x, 47, 0.52, *PERSON)),
    ),
    "spot": turned(
        -30,
        block(2, 28, 14, 36),
        block(20, 25, 34, 39),
        shape(40, 22, 58, 18, 58, 46, 40, 42),
        line(10, 32, 44, 32, width=4),
    ),
    "parting_shot": (
        line(6, 17, 22, 17, width=5),
        filled(line(31, 26, 31, 8), arc(49, 17, 9, -90, 90)),
        *arrow(line(56, 46, 21, 46, width=9), 14),
    ),
    "fire_pot": (
        *moved(32, 16, 0.52, FLAME[0]),
        *in_front(
            line(19, 32, 45, 32, width=6),
            shape(22, 34, 42, 34, 52, 43, 51, 52, 43, 60, 21, 60, 13, 52, 12, 43),
            gap=2.5,
        ),
        *erased(line(20, 46, 44, 46, width=3.5)),
    ),
    "sweep": (arc(32, 36, 26, 160, 360, 6), *moved(32, 40, 0.64, *SWORD), shape(52, 36, 63, 36, 56, 50)),
    "horn": (
        shape(
            3,
            24,
            8,
            22,
            14,
            36,
            23,
            42,
            32,
            38,
            36,
            29,
            35,
            16,
            60,
            34,
            49,
            39,
            41,
            50,
            29,
            55,
            17,
            52,
            8,
            42,
        ),
        *erased(line(30, 36, 41, 52, width=3)),
        line(46, 12, 48, 4, width=5),
        line(53, 17, 59, 10, width=5),
    ),
    "mortar": (
        *moved(
            26,
            38,
            1,
            *turned(38, line(32, 32, 32, 37, width=24), block(21, 16, 43, 34), block(18, 13, 46, 18)),
        ),
        *in_front(shape(5, 60, 11, 51, 43, 51, 49, 60), gap=2),
        disc(52, 11, 8),
    ),
    "drum": (
        block(9, 29, 55, 59),
        *erased(line(6, 35, 58, 35, width=3), line(11, 37, 21, 54, 32, 37, 43, 54, 53, 37, width=3.5)),
        line(6, 5, 22, 17, width=5),
        line(58, 5, 42, 17, width=5),
        disc(24, 19, 5.5),
        disc(40, 19, 5.5),
    ),
    "harpoon": (
        *turned(
            45,
            shape(32, -8, 46, 18, 35, 12, 35, 20, 44, 32, 32, 27, 20, 32, 29, 20, 29, 12, 18, 18),
            line(32, 16, 32, 64, width=6),
        ),
        line(11, 54, 22, 58, 33, 52, 44, 57, 57, 51, width=4),
    ),
    "net": turned(
        45,
        *(line(at, 10, at, 54, width=4.5) for at in (17, 32, 47)),
        *(line(10, at, 54, at, width=4.5) for at in (17, 32, 47)),
        *around(4, disc(32, 6, 5)),
    ),
    "dart": (
        *moved(
            28,
            32,
            0.9,
            *turned(
                -135,
                shape(32, -4, 36, 16, 28, 16),
                line(32, 16, 32, 44),
                shape(32, 36, 43, 52, 43, 64, 32, 57, 21, 64, 21, 52),
            ),
        ),
        filled(arc(50, 52, 9, -30, 210), line(50, 34)),
    ),
    "snare": (*_JAW, *flipped(*_JAW), line(12, 57, 52, 57, width=6), disc(32, 49, 7)),
    "gust": (
        line(5, 23, 30, 23, width=6),
        arc(30, 14, 9, -170, 90, 6),
        line(5, 35, 50, 35, width=6),
        arc(50, 26, 9, -130, 90, 6),
        line(11, 47, 38, 47, width=6),
        arc(38, 53, 6.5, -90, 140, 6),
    ),
    "gore": (
        _TUSK,
        *flipped(_TUSK),
        *in_front(line(29, 46, 35, 46, width=23), gap=2.5),
        *erased(line(27, 44, 27, 48, width=5), line(37, 44, 37, 48, width=5)),
        line(22, 20, 27, 25, width=5),
        line(42, 20, 37, 25, width=5),
    ),
    "hurl_rock": (
        *moved(41, 41, 0.74, ROCK),
        line(5, 5, 19, 19, width=6),
        line(25, 4, 34, 13, width=5),
        line(4, 25, 13, 34, width=5),
    ),
    "stamp": (
        shape(22, 3, 42, 3, 42, 24, 48, 36, 48, 45, 16, 45, 16, 36, 22, 24),
        *erased(line(27, 38, 27, 48, width=3), line(37, 38, 37, 48, width=3)),
        line(4, 55, 20, 55, 26, 60, 32, 53, 38, 60, 44, 55, 60, 55, width=5),
        line(4, 35, 9, 44, width=5),
        line(60, 35, 55, 44, width=5),
    ),
    "barrage": tuple(mark for x, y in ((11, 22), (32, 45), (53, 22)) for mark in moved(x, y, 0.62, *_BOMB)),
    "geyser": (
        shape(27, 50, 25, 18, 39, 18, 37, 50),
        disc(32, 12, 10),
        arc(17, 24, 11, 170, 340, 6),
        arc(47, 24, 11, 200, 370, 6),
        disc(7, 38, 4),
        disc(57, 38, 4),
        *in_front(shape(8, 60, 22, 49, 42, 49, 56, 60), gap=2),
    ),
    "undertow": (waves(8, 6), waves(22, 6), *arrow(line(32, 35, 32, 44, width=10), 15)),
    "uproot": (
        shape(24, 3, 38, 6, 38, 28, 44, 36, 18, 36, 24, 28),
        line(22, 35, 12, 42, 6, 54, width=6),
        line(29, 36, 24, 48, 27, 59, width=6),
        line(39, 35, 44, 47, 55, 55, width=6),
        *arrow(line(53, 34, 53, 15, width=6), 9),
        line(25, 20, 11, 10, width=6),
    ),
}
