"""The paint box. The player's side is blue, cream and brass; every enemy wears red or orange."""

from sprites.bake.material import Material, Pattern

BLUE = "3479d6"
NAVY = "31509a"
SKY = "7fc0f0"
TEAL = "22a5ad"
CREAM = "f1e6c8"
WHITE = "f8f5ec"

RED = "e04a28"
MAROON = "9c2f2a"
ORANGE = "f58c28"
PLUM = "6a2c58"
SOOT = "463e4c"
BONE = "eadfc0"
BLACK = "1a1520"

LEATHER = "8a5733"
DARK_LEATHER = "523626"
TAN = "c4955a"
WOOD = "9c6636"
DARK_WOOD = "66402a"

FAIR = "f5c39c"
OLIVE = "dca272"
BROWN = "a86c48"
ASHEN = "dbb49a"
GREEN = "9cc044"
PINK = "eb9c98"

STEEL = Material("c3cfde", metal=1)
BRASS = Material("e8b13f", metal=0.9)
EDGE = Material("dbe6f2", metal=1, glow=0.35)
"""For blades, whose flat sides would otherwise go dull in the shade."""
IRON = Material("6b6879", metal=0.8)
RUST = Material("bcbfca", "b0602f", amount=0.24, frequency=12, softness=0.2, metal=0.8, glow=0.2)
FUR = Material("7a6656", "b7a48a", Pattern.TOP, amount=0.35, softness=0.3)

EMBER = Material("ffa526", glow=1)
FLAME = Material("ffd45a", glow=1)
FROST = Material("6fe6ff", glow=1)
HEX = Material("f05ad2", glow=1)
WISP = Material("8cf08c", glow=1)
RED_GLOW = Material("ff4a2a", glow=0.8)
STREAK = Material("f4f6ff", glow=1)

ROPE = Material("e2c88e", "a8844c", amount=0.35, frequency=45)
BRONZE = Material("d08a3c", metal=0.85, glow=0.1)
STONE = Material("8f8b88", "c2bdb2", Pattern.TOP, amount=0.4, grain=0.2)
VAPOUR = Material("ece9e2", glow=0.45)

BLACK_IRON = Material("48444a", metal=0.6)
RUST_RED = "9a3c28"
BUFF = "dcae62"

REED = Material("d2b060", "8c7034", amount=0.4, frequency=(42, 42, 2))
OCHRE = "f08018"
PEAT = "55402f"
CLAY = "b0a794"
