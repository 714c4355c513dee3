"""The icons of the items in chests. An ability or a status that an item gives shows the same one."""

from collections.abc import Mapping

from sprites.bake.ui.marks import (
    Mark,
    arc,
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
    BOLT,
    BOOT,
    CROSS,
    DROP,
    FLAME,
    ROPE,
    paired,
)

_SHEET = (block(11, 8, 53, 56), line(5, 7, 53, 7, width=10), line(11, 57, 59, 57, width=10))


def _scroll(*sign: Mark) -> tuple[Mark, ...]:
    return (*_SHEET, *erased(*moved(32, 32, 0.64, *sign)))


ITEM_ICONS: Mapping[str, tuple[Mark, ...]] = {
    "healing_draught": (
        disc(32, 40, 22),
        block(26, 9, 38, 22),
        line(23, 6, 41, 6),
        *erased(*moved(32, 40, 0.5, *CROSS)),
    ),
    "giants_brew": (
        arc(44, 39, 12, -90, 90),
        block(9, 25, 43, 59),
        *erased(line(20, 35, 20, 51, width=4), line(32, 35, 32, 51, width=4)),
        *in_front(disc(13, 16, 8), disc(26, 12, 10), disc(39, 16, 8), gap=2.5),
    ),
    "quicksilver": (
        *moved(
            41,
            32,
            1,
            *turned(
                20,
                line(32, 16, 32, 51, width=19),
                line(21, 8, 43, 8, width=7),
                *erased(line(32, 18, 32, 28, width=8)),
            ),
        ),
        *(line(x, y, x + 14, y, width=5) for x, y in ((12, 17), (7, 30), (3, 43))),
    ),
    "smelling_salts": (
        shape(19, 31, 45, 31, 43, 38, 54, 45, 51, 60, 13, 60, 10, 45, 21, 38),
        *(line(x, 23, x - 3, 17, x + 3, 10, x, 4, width=5) for x in (18, 32, 46)),
    ),
    "oil_flask": (
        shape(19, 15, 31, 15, 30, 27, 44, 37, 44, 50, 36, 60, 14, 60, 6, 50, 6, 37, 20, 27),
        *erased(*moved(25, 44, 0.4, DROP)),
        line(25, 12, 30, 6, 37, 10, width=4),
        *in_front(*moved(50, 17, 0.52, *FLAME), gap=2),
    ),
    "caltrop_bag": (
        disc(32, 40, 22),
        shape(19, 4, 45, 4, 36, 20, 28, 20),
        *erased(line(20, 17, 44, 17, width=3.5), star(32, 43, 19, 5, 3)),
    ),
    "spare_rope": (*moved(29, 29, 0.95, *ROPE), *moved(49, 49, 0.52, *CROSS)),
    "folding_ladder": (
        *paired(line(28, 5, 9, 59)),
        *(line(32 - half, y, 32 + half, y, width=6) for half, y in ((4, 6), (10, 23), (14, 37), (19, 50))),
    ),
    "thunder_scroll": _scroll(disc(32, 32, 9), *paired(arc(32, 32, 23, 125, 235, 9))),
    "lightning_scroll": _scroll(BOLT),
    "mending_scroll": _scroll(*CROSS),
    "runed_blade": (
        *turned(
            45,
            shape(32, -9, 40, 2, 39, 46, 25, 46, 24, 2),
            line(17, 48, 47, 48),
            line(32, 48, 32, 66),
            *erased(line(34, 6, 30, 15, 34, 24, 30, 35, width=3.5)),
        ),
        star(14, 14, 12, 4, 4),
        star(52, 50, 10, 3.5, 4),
    ),
    "duelling_gloves": (
        *(line(x, 28, x + (x - 35) / 6, top, width=8) for x, top in ((22, 10), (31, 6), (40, 7), (48, 14))),
        shape(19, 26, 51, 26, 47, 45, 23, 45),
        line(23, 39, 9, 28, width=9),
        shape(23, 51, 47, 51, 53, 61, 17, 61),
    ),
    "falcon_arrows": (*turned(-35, *ARROW), *in_front(*turned(35, *ARROW), gap=2)),
    "ram_maul": (
        line(32, 24, 32, 60, width=8),
        shape(22, 5, 42, 5, 38, 34, 26, 34),
        *paired(*in_front(disc(14, 18, 13), gap=1.5), *erased(arc(14, 19, 6, 20, 300, 3.5))),
    ),
    "rowan_wand": (
        line(7, 58, 35, 29),
        *in_front(star(44, 21, 19, 8.5, 5), gap=2),
        disc(14, 18, 4.5),
        disc(50, 52, 4.5),
    ),
    "silvered_mail": (
        shape(21, 6, 43, 6, 61, 21, 53, 32, 48, 27, 50, 59, 14, 59, 16, 27, 11, 32, 3, 21),
        *erased(
            disc(32, 4, 8),
            *(
                arc(x, y, 5, 0, 180, 3)
                for x, y in ((27, 21), (37, 21), (22, 33), (32, 33), (42, 33), (27, 45), (37, 45))
            ),
        ),
    ),
    "shadow_cloak": (
        shape(32, 2, 44, 12, 45, 25, 52, 33, 59, 60, 5, 60, 12, 33, 19, 25, 20, 12),
        *erased(shape(32, 12, 39, 22, 32, 29, 25, 22), shape(32, 38, 39, 63, 25, 63)),
    ),
    "warding_charm": (
        *paired(line(10, 4, 16, 17, 30, 26, width=4.5)),
        disc(32, 43, 19),
        *erased(star(32, 44, 13, 5.5, 5)),
    ),
    "goat_boots": (
        *moved(33, 23, 0.76, *BOOT),
        shape(3, 61, 14, 48, 21, 55, 33, 45, 44, 55, 51, 49, 61, 61),
    ),
    "striding_boots": (
        *moved(39, 35, 0.82, *BOOT),
        *in_front(shape(29, 33, 26, 17, 2, 5, 6, 17, 13, 21, 5, 23, 11, 31, 18, 31, 14, 37), gap=2.5),
    ),
    "troll_ring": (arc(32, 41, 17, width=8), *in_front(shape(23, 3, 41, 3, 48, 12, 32, 28, 16, 12), gap=2.5)),
    "silver_goblet": (
        filled(arc(32, 14, 21, 0, 180), line(11, 5, 53, 5)),
        *erased(line(8, 14, 56, 14, width=3.5)),
        line(32, 34, 32, 54),
        disc(32, 43, 6),
        shape(32, 50, 49, 60, 15, 60),
    ),
    "jade_idol": (
        shape(14, 2, 23, 9, 32, 2, 41, 9, 50, 2, 47, 30, 39, 35, 25, 35, 17, 30),
        shape(21, 40, 43, 40, 45, 49, 57, 54, 55, 61, 9, 61, 7, 54, 19, 49),
        *erased(*paired(disc(25, 18, 4.5)), line(27, 28, 37, 28, width=3.5), star(32, 50, 7, 4, 4)),
    ),
}
