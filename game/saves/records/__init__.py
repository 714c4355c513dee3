"""The format of a save, as types of its own, so that the running game cannot change it by chance."""
