"""Things that several icons show. Each fills the grid, to be moved and scaled into place."""

from sprites.bake.ui.marks import Mark, arc, block, disc, erased, filled, line, shape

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


def waves(y: float, width: float = 5) -> Mark:
    """A line of water across the grid."""
    crests = [arc(x, y - 7, 10, 155, 25).points for x in (14, 32, 50)]
    return Mark(tuple(point for crest in crests for point in crest), width)
