"""Battles and expeditions as files: their format, and the folder that holds them."""
