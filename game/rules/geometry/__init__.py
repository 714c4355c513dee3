"""Paths and lines of sight over a board."""
