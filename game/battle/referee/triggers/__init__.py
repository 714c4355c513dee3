"""Runs a map's triggers."""
