"""Reads the author's own art: which pictures each cell shows, and where."""
