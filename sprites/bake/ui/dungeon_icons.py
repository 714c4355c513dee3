"""The icons of Dungeon's abilities, traits and statuses."""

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
    in_front,
    line,
    moved,
    shape,
    star,
    turned,
)
from sprites.bake.ui.motifs import (
    ARROW,
    BOOT,
    DROP,
    EYE,
    GROUND,
    HAND,
    PERSON,
    SHIELD,
    SKULL,
    SPIDER,
    paired,
)

_LEG = line(22, 6, 35, 28, 25, 54, 41, 56, width=11)
_AXE = (line(32, 6, 32, 62), *paired(shape(30, 16, 16, 4, 9, 21, 16, 38, 30, 27)))

DUNGEON_ICONS: Mapping[str, tuple[Mark, ...]] = {
    "shield_wall": (
        *paired(*moved(14, 27, 0.55, SHIELD)),
        *in_front(*moved(32, 36, 0.72, SHIELD), gap=3),
    ),
    "diving_thrust": (
        *moved(
            38, 32, 1.05, *turned(160, line(32, 24, 32, 60, width=5), shape(32, 3, 39, 20, 32, 28, 25, 20))
        ),
        block(3, 40, 18, 61),
        *arrow(line(10, 6, 15, 20, width=5), 8),
    ),
    "arrow_rain": tuple(
        mark for x, y in ((11, 24), (32, 40), (53, 24)) for mark in moved(x, y, 0.72, *turned(180, *ARROW))
    ),
    "laming_shot": (
        *moved(34, 38, 0.85, *BOOT),
        *in_front(*moved(22, 19, 0.72, *turned(135, *ARROW)), gap=2.5),
    ),
    "grapnel": (
        line(32, 6, 32, 46),
        arc(32, 53, 7, width=5),
        *paired(arc(19, 20, 13, 170, 350, 6), shape(1, 22, 13, 22, 9, 36)),
    ),
    "trip_up": (
        disc(51, 13, 8),
        line(40, 22, 26, 32, width=11),
        line(26, 32, 6, 24, width=7),
        line(26, 32, 17, 44, width=7),
        line(40, 24, 54, 35, width=6),
        *arrow(line(58, 54, 22, 54, width=6), 8),
    ),
    "whirlwind": (
        *moved(32, 33, 0.58, *turned(30, *_AXE)),
        *around(2, *arrow(arc(32, 32, 26, 160, 275, 5), 7)),
    ),
    "battle_rage": (
        shape(6, 6, 19, 14, 32, 2, 45, 14, 58, 6, 54, 40, 43, 60, 21, 60, 10, 40),
        *erased(*paired(shape(15, 23, 29, 32, 18, 34)), shape(26, 42, 38, 42, 42, 53, 22, 53)),
    ),
    "face_leap": (
        *moved(45, 48, 0.6, *PERSON),
        block(3, 42, 16, 62),
        *arrow(arc(26, 24, 17, 150, 325, 7), 10),
    ),
    "ankle_nip": (
        shape(
            4,
            6,
            16,
            14,
            24,
            12,
            40,
            18,
            60,
            20,
            59,
            27,
            53,
            35,
            48,
            27,
            42,
            34,
            37,
            28,
            24,
            33,
            35,
            44,
            42,
            39,
            45,
            47,
            53,
            43,
            52,
            54,
            30,
            56,
            4,
            48,
        ),
        *erased(disc(27, 21, 3.5)),
    ),
    "bind_wounds": turned(
        -45,
        line(7, 32, 57, 32, width=24),
        *erased(
            *paired(line(20, 18, 20, 46, width=3.5)), *(disc(x, y, 2.5) for x in (28, 36) for y in (28, 36))
        ),
    ),
    "fireburst": (
        disc(41, 41, 20),
        shape(3, 3, 29, 17, 27, 4, 53, 25, 25, 53, 4, 27, 17, 29),
        *erased(arc(41, 41, 11, width=4.5)),
    ),
    "stone_skin": (
        *PERSON,
        *erased(
            line(8, 46, 56, 46, width=3),
            line(32, 33, 32, 46, width=3),
            *paired(line(22, 46, 22, 60, width=3)),
        ),
        *erased(line(36, 2, 31, 12, 37, 18, width=3)),
        *paired(star(8, 14, 8, 3, 4)),
    ),
    "light_feet": (
        shape(58, 4, 56, 24, 44, 42, 17, 48, 16, 30, 31, 12),
        *erased(line(17, 47, 44, 18, width=3.5), line(56, 29, 41, 31, width=3)),
        line(6, 59, 20, 44, width=5),
    ),
    "drop_down": (
        line(32, 2, 32, 14, width=4),
        *moved(32, 22, 0.66, *turned(180, *SPIDER)),
        line(18, 48, 32, 59, 46, 48),
    ),
    "driving_arrow": (*moved(26, 32, 0.8, *turned(90, *ARROW)), line(52, 12, 60, 32, 52, 52, width=6)),
    "festering_bite": (
        line(8, 9, 56, 9, width=11),
        *paired(shape(7, 10, 23, 10, 17, 42)),
        *moved(32, 46, 0.52, DROP),
    ),
    "raise_bones": (*moved(22, 28, 0.72, *SKULL), GROUND, *arrow(line(53, 48, 53, 16, width=6), 9)),
    "grave_chill": around(6, line(32, 32, 32, 3, width=5), line(23, 7, 32, 16, 41, 7, width=4.5)),
    "acid_spit": (
        *moved(36, 20, 0.6, DROP),
        disc(12, 22, 5),
        disc(55, 32, 4),
        block(4, 45, 60, 60),
        *erased(disc(35, 43, 11), disc(18, 44, 6)),
    ),
    "royal_toss": (
        block(3, 42, 22, 61),
        *moved(
            41,
            30,
            0.78,
            *turned(
                130,
                disc(32, 8, 9),
                line(32, 24, 32, 38, width=13),
                *paired(line(30, 24, 12, 16), line(29, 40, 19, 59)),
            ),
        ),
        arc(28, 33, 21, 180, 245, 5),
    ),
    "hatch_brood": (
        filled(arc(32, 40, 21, -10, 190), line(20, 44, 26, 35, 33, 44, 40, 35, 46, 43)),
        *moved(32, 17, 0.52, *SPIDER),
    ),
    "beckon": (*moved(32, 46, 1, *HAND), *arrow(arc(34, 26, 17, 360, 215, 6), 9), star(35, 26, 8, 3, 4)),
    "black_rain": (
        line(13, 23, 51, 23, width=17),
        disc(27, 15, 12),
        disc(42, 17, 9),
        *(mark for x, y in ((13, 45), (32, 51), (51, 45)) for mark in moved(x, y, 0.36, DROP)),
    ),
    "bare_ribs": (
        line(32, 4, 32, 60, width=6),
        *paired(*(line(32, y, x + 6, y, x, y + 7, width=6) for x, y in ((9, 10), (7, 24), (12, 38)))),
    ),
    "blood_scent": (DROP, *erased(arc(32, 41, 11, 10, 90, 4))),
    "poisoned": (DROP, *erased(*moved(32, 41, 0.5, *SKULL[:2])), *paired(disc(27, 40, 3.5))),
    "lamed": (
        *moved(24, 32, 0.95, _LEG),
        *erased(line(12, 22, 24, 28, 28, 22, 42, 30, width=4)),
        *arrow(line(52, 12, 52, 42, width=6), 9),
    ),
    "blinded": (*EYE, *in_front(line(9, 56, 55, 8, width=6), gap=3)),
    "distracted": (
        *moved(22, 40, 0.72, *PERSON),
        arc(50, 13, 8, 190, 440, 6),
        line(51, 21, 51, 26, width=6),
        disc(51, 36, 4),
    ),
    "asleep": (line(6, 32, 30, 32, 6, 57, 30, 57), line(39, 7, 58, 7, 39, 27, 58, 27, width=6)),
}
