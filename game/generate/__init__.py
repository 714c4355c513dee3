"""Makes a fair board from a biome and a seed."""
