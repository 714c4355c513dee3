"""Turns the text of Tiled's files into plain records, before any of it means a board."""
