"""Reads Tiled's files into a board."""
