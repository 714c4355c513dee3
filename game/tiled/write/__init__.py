"""Writes boards and projects as Tiled's files."""
