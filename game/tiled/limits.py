"""Limits on a map's size and contents."""

MAX_SIDE = 512
MAX_LAYERS = 256
MAX_GROUP_DEPTH = 32
MAX_UNITS = 200
MAX_PROPS = 500
"""Both count those that arrive later."""
MAX_TRIGGERS = 1000
MAX_CORNERS = 100
"""On a patrol's line."""
MAX_SIDE_NAME = 40
MAX_ROUND = 1000
MAX_FILE_MB = 64

# A file within the limits above could still fill the memory with small things.
MAX_ELEMENTS = 250_000
MAX_ATTRIBUTES = 1_000_000
MAX_PROPERTIES = 1000
MAX_MEMBER_DEPTH = 8
"""How far classes inside classes are looked into."""
MAX_TAG_MB = 4
MAX_DISTINCT_TILES = 100_000
"""Different tiles, counted again on each layer."""
MAX_ZONES = 1024
MAX_ZONE_CELLS = 4 * MAX_SIDE**2
MAX_SWITCHED_TILES = 4 * MAX_SIDE**2
"""Tiles and pictures, on any layer, in the cells that triggers change."""

# Art past these limits is left out with a warning, and the map still plays.
MAX_DECORATIONS = 10_000
MAX_EMBEDDED_KB = 256
MAX_FRAMES = 256
MAX_MEASURED_TILES = 20_000
MAX_OPENED_PIXELS = 2**27
"""In all of a map's image files."""
MAX_DRAWN_PIXELS = 2**25
"""In all the different large pictures that stand or lie on its board, at zoom 1."""
