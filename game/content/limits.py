"""The most that a pack may ask for. docs/authors/packs/README.md lists these."""

MAX_FILES = 1000
MAX_FILE_KB = 512
MAX_TOTAL_KB = 4096
MAX_FOLDER_ENTRIES = 10_000
MAX_DOTS_IN_A_LINE = 100
"""The time that TOML takes to read a dotted key grows with the square of its depth."""
MAX_DEFINITIONS = 2000
"""In each table of each ruleset."""
MAX_LIKE_DEPTH = 32
MAX_ABILITIES = 24
MAX_EFFECTS = 12
MAX_RANGE = 32
MAX_AREA = 8
MAX_LIST = 32
MAX_DICE = 12
MAX_DICE_TOTAL = 240
MAX_PICTURE_MB = 8
MAX_PICTURES_MB = 24
MAX_PICTURE_SIDE = 4096
MAX_PLACED_PROPS = 200
"""The props that one side's abilities may have on the board at once."""
MAX_SPAWNS = 40
"""The units that one side's abilities may add in a battle."""
MOST_MOVE = 99
