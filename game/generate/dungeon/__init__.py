"""Generates dungeons."""
