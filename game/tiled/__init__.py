"""Tiled maps in and out. The only package that imports pytmx."""
