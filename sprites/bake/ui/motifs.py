"""Things that several icons show. Each fills the grid, to be moved and scaled into place."""

from sprites.bake.ui.marks import Mark, arc, around, block, disc, erased, filled, flipped, line, shape, turned


def paired(*marks: Mark) -> tuple[Mark, ...]:
    return (*marks, *flipped(*marks))


KEG = (
    shape(17, 5, 47, 5, 53, 18, 55, 32, 53, 46, 47, 59, 17, 59, 11, 46, 9, 32, 11, 18),
    *erased(line(12, 17, 52, 17, width=5), line(12, 47, 52, 47, width=5)),
)
FLAME = (
    filled(arc(32, 40, 21, -20, 200), line(17, 19, 23, 27, 26, 13, 36, 2, 38, 15, 46, 24)),
    *erased(filled(arc(32, 48, 8, -20, 200), line(33, 32))),
)
LADDER = (
    line(21, 5, 21, 59, width=6),
    line(43, 5, 43, 59, width=6),
    *(line(21, y, 43, y, width=6) for y in (16, 32, 48)),
)
SHIELD = shape(
    32, 6, 43, 11, 54, 12, 54, 30, 51, 41, 43, 51, 32, 58, 21, 51, 13, 41, 10, 30, 10, 12, 21, 11, width=5
)
PERSON = (disc(32, 16, 13), filled(arc(32, 58, 24, 180, 360)))
CRATE = (block(6, 6, 58, 58), *erased(line(18, 18, 46, 46, width=8), line(46, 18, 18, 46, width=8)))
ROCK = shape(22, 6, 44, 7, 59, 26, 54, 49, 34, 59, 12, 52, 5, 27)
SWORD = (shape(32, -6, 38, 3, 37, 44, 27, 44, 26, 3), line(20, 46, 44, 46), line(32, 46, 32, 62))
GROUND = line(5, 58, 59, 58, width=5)
DOOR = filled(arc(32, 26, 22, 180, 360), line(54, 60, 10, 60))
CHEST = (
    filled(arc(20, 25, 15, 180, 270), arc(44, 25, 15, 270, 360), line(59, 55, 5, 55)),
    *erased(line(4, 30, 60, 30, width=4), line(32, 28, 32, 37, width=17)),
    line(32, 28, 32, 37, width=9),
)
HAND = (
    line(4, 36, 16, 27, 34, 29, width=8),
    line(5, 42, 18, 39, 38, 43, 58, 28, width=9),
    shape(4, 36, 16, 27, 22, 38, 5, 42),
)
"""Held out, with its palm up."""
WEB = around(
    6,
    line(32, 32, 32, 3, width=3.5),
    line(32, 7, 42, 14.5, 53.5, 19.5, width=3.5),
    line(32, 19, 37, 23, 43, 25.5, width=3.5),
)
EYE = (
    filled(arc(32, 46, 33, -155, -25), arc(32, 18, 33, 25, 155)),
    *erased(disc(32, 32, 13)),
    disc(32, 32, 7.5),
)
BOOT = (
    shape(15, 7, 36, 7, 35, 29, 42, 35, 53, 38, 58, 44, 58, 47, 12, 47, 12, 38, 16, 29),
    shape(12, 53, 58, 53, 56, 58, 33, 58, 30, 55, 25, 55, 25, 58, 12, 58),
    *erased(line(27, 17, 38, 17, width=4), line(27, 26, 38, 26, width=4)),
)
SKULL = (
    disc(32, 27, 24),
    block(19, 42, 45, 59),
    *erased(disc(21.5, 30, 7), disc(42.5, 30, 7), shape(32, 39, 35, 45, 29, 45)),
    *erased(line(27, 54, 27, 62, width=3), line(37, 54, 37, 62, width=3)),
)
BOLT = shape(39, 3, 11, 37, 29, 37, 24, 61, 53, 26, 35, 26)
ROPE = turned(
    -45,
    *(line(x - 7, 39, x - 3, 37, x + 3, 27, x + 7, 25, width=7.5) for x in (14, 27, 40, 53)),
    *(line(2, 32 + spread / 2, -4, 32 + spread, width=3.5) for spread in (-7, 0, 7)),
)
CROSS = (block(24, 7, 40, 57), block(7, 24, 57, 40))
DROP = filled(arc(32, 41, 20, -30, 210), line(32, 2))
ARROW = (
    line(32, 14, 32, 54, width=6),
    shape(32, 0, 42, 19, 22, 19),
    shape(32, 44, 40, 52, 40, 63, 32, 57, 24, 63, 24, 52),
)
SPIDER = (
    disc(32, 42, 13),
    disc(32, 23, 8),
    *paired(
        line(28, 24, 17, 15, 19, 3, width=4.5),
        line(27, 28, 10, 24, 3, 14, width=4.5),
        line(26, 32, 10, 36, 3, 46, width=4.5),
        line(26, 36, 14, 48, 15, 61, width=4.5),
    ),
)


def waves(y: float, width: float = 5) -> Mark:
    """A line of water across the grid."""
    crests = [arc(x, y - 7, 10, 155, 25).points for x in (14, 32, 50)]
    return Mark(tuple(point for crest in crests for point in crest), width)
