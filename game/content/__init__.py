"""The game's content as data: the pack format, its loader and the built-in pack."""
