"""Whole packs: their files, their check, their zips, and those that the player has installed."""
