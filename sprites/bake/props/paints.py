"""The colours of billows, from shaded to lit, or from cold to hot."""

SMOKE = ("787c8c", "bcbec6", "f4f3f0")
STEAM = ("b4ccd8", "eef6f8", "ffffff")
DUST = ("74624e", "c4b49a", "f6eedc")
VAPOUR = ("5cac78", "a8e8a4", "ecffd8")
WATER = ("3c8cbc", "9cdcec", "ffffff")
FIRE = ("8c8886", "5c5658", "3c3032", "a82c14", "f4701a", "ffc840", "fffbe0")
