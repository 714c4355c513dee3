"""The interface's colours and measures. Measures are in points: pixels in a 1280x720 window."""

from enum import IntEnum

GRID = 8
MARGIN = 2 * GRID
CORNER = 6
# A line that is too wide, as a translation often is, may shrink to this share of its size, and to this size.
MOST_SHRINKING = 0.72
SMALLEST_TYPE = 10

PANEL = (15, 19, 29, 222)
SOLID_PANEL = (17, 21, 32, 246)
RAISED = (40, 48, 66, 235)
EDGE = (255, 255, 255, 30)
SHADE = (8, 10, 17, 150)
INK = (17, 19, 27)

TEXT = (238, 240, 244)
MUTED = (166, 176, 193)
FAINT = (104, 113, 131)
NARRATION = (236, 222, 186)
ACCENT = (250, 203, 94)

# Blue against orange, and never red against green, so that colour-blind players lose nothing.
GOOD = (140, 214, 255)
BAD = (255, 150, 110)
DANGER = (255, 84, 64)
"""Only ever on the ground, in stripes."""
MOVE_RANGE = (110, 200, 255)
DASH_RANGE = (255, 214, 110)
OTHER_WAYS = (214, 176, 255)
OBJECTIVE = (255, 250, 235)


class Size(IntEnum):
    """Type sizes."""

    TINY = 11
    SMALL = 13
    BODY = 15
    HEADING = 18
    LARGE = 26
    BANNER = 40
    TITLE = 68
